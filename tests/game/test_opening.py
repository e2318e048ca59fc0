"""Opening the user's own files in the window, and following their changes."""

import os
import re
import shlex
import sys

import pygame
import pytest
from click.testing import CliRunner

from engine import Match, load_scenario
from engine.folders import SHIPPED
from engine.maps.generator import save_generated
from game import app, sprites, window
from game.cli import main
from game.screens.battle import BattleScreen
from game.screens.briefing import BriefingScreen
from game.screens.chooser import Chooser
from game.screens.messages import folded
from game.screens.skirmish import SkirmishScreen
from tests.game.driver import Driver


@pytest.fixture(autouse=True)
def maps(tmp_path, monkeypatch):
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path))
    save_generated(tmp_path / "maps" / "bay.tmx", "hex", starter=True)
    return tmp_path / "maps"


@pytest.fixture
def driver():
    return Driver()


def drop(driver, path):
    driver.send(pygame.DROPFILE, file=str(path))
    return driver.app.screen


def look(driver):
    driver.send(app.LOOK)
    driver.app.frame(0)


def edit(driver, path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))
    look(driver)


def test_a_dropped_map_leaves_the_battle_waiting(driver, maps):
    battle = driver.battle("savage-skies-duel").app.screen
    assert drop(driver, maps / "bay.tmx").scenario.title == "Bay"
    driver.click("Back to the battle")
    assert driver.app.screen is battle


def test_leaving_a_dropped_save_returns_to_the_battle(driver, maps):
    Match(load_scenario("first-blood"), 1).save(maps / "a.furball")
    battle = driver.battle("savage-skies-duel").app.screen
    assert drop(driver, maps / "a.furball").session.match.scenario.title == "First Blood"
    driver.press("escape", "l", "y")
    assert driver.app.screen is battle


@pytest.mark.parametrize("name", ["bad.tmx", "bad.yaml", "bad.furball", "bad.png", "absent.tmx", "tiles"])
def test_a_bad_file_gets_the_command_lines_message(driver, maps, name):
    if name.startswith("bad"):
        (maps / name).write_bytes(b"<map \0: [")
    [message] = drop(driver, maps / name).paragraphs
    assert name in message
    assert CliRunner().invoke(main, ["play", str(maps / name)]).stderr == f"Error: {message}\n"


def test_a_save_reloads_the_briefing_and_keeps_the_choices(driver, maps):
    briefing = drop(driver, maps / "bay.tmx")
    driver.click("Climb: Off")
    driver.click("Red: Veteran")
    edit(driver, maps / "templates" / "red-aircraft.tx", "spitfire", "zero")
    edit(driver, maps / "bay.tmx", '"Bay"', '"Bight"')
    start = briefing.scenario.start
    assert (briefing.scenario.title, start.options.climb, briefing.players["red"]) == ("Bight", False, "veteran")
    assert "Zero" in start.units[-1].name


def test_a_broken_save_keeps_the_last_good_version(driver, maps):
    briefing = drop(driver, maps / "bay.tmx")
    good = briefing.scenario
    edit(driver, maps / "tiles" / "hex.tsx", "water", "wter")
    assert "wter" in str(briefing.trouble)
    assert briefing.scenario is good
    edit(driver, maps / "tiles" / "hex.tsx", "wter", "water")
    assert briefing.trouble is None


def test_a_missing_aircraft_is_picked_up_once_it_is_written(driver, maps):
    briefing = drop(driver, maps / "bay.tmx")
    edit(driver, maps / "templates" / "blue-aircraft.tx", "spitfire", "moth")
    assert "moth" in str(briefing.trouble)
    CliRunner().invoke(main, ["new", "aircraft", "moth"])
    look(driver)
    edit(driver, maps.parent / "aircraft_data" / "savage-skies" / "moth.yaml", "Moth", "Tiger Moth")
    assert briefing.scenario.start.units[0].craft.name == "Tiger Moth"


def test_a_repainted_sprite_shows(driver, maps):
    path = maps.parent / "sprites" / "savage-skies" / "moth.svg"
    path.parent.mkdir(parents=True)
    path.write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0z" fill="red"/></svg>'
    )
    drop(driver, maps / "bay.tmx")
    assert sprites.sprite("savage-skies/moth", "blue", 20, 0).get_at((9, 9)).r > 250
    edit(driver, path, "red", "blue")
    assert sprites.sprite("savage-skies/moth", "blue", 20, 0).get_at((9, 9)).r == 0


def test_the_loop_sleeps_through_looks_that_find_nothing(driver, maps):
    drop(driver, maps / "bay.tmx")
    pygame.event.clear()
    for kind in app.LOOK, app.LOOK, pygame.QUIT:
        pygame.event.post(pygame.Event(kind))
    assert [event.type for event in window._sleep(driver.app)] == [pygame.QUIT]


def test_new_missions_appear_and_scroll_beside_broken_ones(driver, maps):
    driver.click("Fly a mission")
    (maps / "bad.yaml").write_text("title: [")
    for number in range(10, 30):
        save_generated(maps / f"sea-{number}.tmx", "hex", 6, 6)
    look(driver)
    assert driver.find("Bay")
    assert not driver.find("Sea 29")
    driver.press("down", "down", "down")
    assert driver.find("Sea 29")
    driver.click("Unreadable files: 1")
    assert "is not valid YAML" in driver.app.screen.paragraphs[0]


def test_a_bare_map_has_its_forces_chosen_in_the_game(driver, maps):
    save_generated(maps / "bare.tmx", "square")
    drop(driver, maps / "bare.tmx")
    driver.click("Change the forces")
    assert isinstance(driver.app.screen, SkirmishScreen)
    assert driver.app.screen.bench.scenario.map_path.name == "bare.tmx"


@pytest.mark.parametrize("title", ["W" * 60, r"a\0b\e[31m\n", "地形 Привет 😀", "<b>{x}</b> %s", r"\u200b"])
def test_any_words_are_drawn(driver, maps, title):
    words = f'title: "{title}"\nbriefing: "{title * 20}"\nobjectives: {{blue: "{title * 2}"}}\n'
    (maps / "odd.yaml").write_text(f"{words}ruleset: savage-skies\nmap: bay.tmx", encoding="utf-8")
    driver.click("Fly a mission")
    assert isinstance(drop(driver, maps / "odd.yaml"), BriefingScreen)
    driver.press("return")
    assert isinstance(driver.app.screen, BattleScreen)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_files_name_need_not_be_text(driver, maps):
    save_generated(path := maps / os.fsdecode(b"caf\xe9.tmx"), "hex")
    driver.click("Fly a mission")
    drop(driver, path)
    driver.press("return")
    assert driver.match.scenario.title == "Caf?"


def test_a_long_path_keeps_its_files_name(driver):
    message = "/a-long-folder" * 20 + "/bay.tmx: no."
    assert "".join(driver.ui.wrap(folded(driver.ui, message, 300), 300)).replace(" ", "") == message.replace(" ", "")


def test_the_chooser_opens_a_map_by_mouse(driver):
    for name in "Open a file", "maps", "bay.tmx":
        driver.click(name)
    assert driver.app.screen.scenario.title == "Bay"


def test_a_double_click_on_a_folder_opens_nothing_inside_it(driver, maps):
    (maps / "first" / "inner").mkdir(parents=True)
    driver.app.last_folder = maps
    driver.click("Open a file")
    spot = driver.pixel(driver.find("first").rect.center)
    for clicks in 1, 2:
        for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
            driver.send(kind, pos=spot, button=pygame.BUTTON_LEFT, clicks=clicks)
    assert driver.app.screen.folder == maps / "first"


def test_the_chooser_works_by_keyboard(driver, maps):
    for number in range(40):
        (maps / f"sea-{number:02}.tmx").touch()
    picked = []
    driver.app.open(Chooser(driver.app, "Open", [".tmx"], picked.append))
    driver.app.frame(0)
    driver.press("return", "return", "backspace", "end")
    assert driver.find("sea-39")
    driver.send(pygame.KEYDOWN, key=pygame.K_2, mod=0, unicode="2")
    driver.press("down", "return")
    assert picked == [maps / "sea-12.tmx"]


def test_the_chooser_survives_a_folder_that_cannot_be_read(driver, maps):
    driver.click("Open a file")
    maps.rename(maps.with_name("gone"))
    driver.click("maps")
    assert driver.app.screen.items == []
    driver.click("Up")
    assert driver.find("gone")


def test_the_tutorial_works(driver, maps):
    """Its map is the one that was drawn by following it in Tiled."""
    page = (SHIPPED / "docs" / "first-map.md").read_text(encoding="utf-8")
    drawn = (SHIPPED / "docs" / "pictures" / "the-narrows.tmx").read_text().replace("../../maps/", "")
    (maps / "the-narrows.tmx").write_text(drawn)
    flown = []
    for language, code in re.findall(r"^```(\w+)\n(.*?)^```", page, re.DOTALL | re.MULTILINE):
        if language != "sh":
            (maps.parent / re.search(r"`(aircraft_data/.*?)`", page)[1]).write_text(code)
        elif (words := shlex.split(code)[1:])[0] == "play":
            driver.app.open_file(words[1])
            flown.append(driver.app.screen.scenario.start.units[0].craft.name)
        else:
            assert CliRunner().invoke(main, words).exit_code == 0
    assert flown == ["Spitfire Mk I", "Whirlwind"]
