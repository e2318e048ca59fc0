"""Autosaves, the list of saves, play by mail, and saves far from the files that they were made with."""

import gzip
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from engine import Match, load_scenario, make_bot
from engine.folders import SHIPPED
from engine.rulesets.aces_energy import catalogue
from engine.savefile import FRIEND, PERSON
from game import shelf
from game.mishap import rescue
from game.screens.battle import BattleScreen
from tests.game.driver import Driver

DUEL = "fate-dogfight-duel"
KEPT = Path(__file__).parents[1] / "saves"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def decide(driver):
    driver.session.play(make_bot("rookie", len(driver.match.steps)).choose(driver.match))
    run_on(driver)


def run_on(driver):
    session = driver.session
    while not (session.waiting or session.to_send or session.over):
        session.update(5)
    driver.app.frame(0)


def full_disk(_):
    raise OSError(28, "No space left on device")


def test_closing_the_window_saves_and_continue_goes_on_with_the_same_players():
    driver = Driver().battle(DUEL, red="rookie")
    decide(driver)
    state = driver.match.state
    driver.send(pygame.QUIT)
    driver = Driver()
    driver.click("Continue")
    assert (driver.match.state, driver.session.players) == (state, {"blue": PERSON, "red": "rookie"})
    driver.send(pygame.QUIT)
    assert len(shelf.saves_in(shelf.autosaves())) == 1


def test_two_windows_on_one_battle_each_keep_their_own_autosave():
    Driver().battle(DUEL).send(pygame.QUIT)
    windows = Driver(), Driver()
    for driver in windows:
        driver.click("Continue")
        run_on(driver)
        driver.app.screen.keeper.flush()
    decide(windows[0])
    states = {driver.match.state for driver in windows}
    for driver in windows:
        driver.send(pygame.QUIT)
    assert {Match.load(save.path).state for save in shelf.saves_in(shelf.autosaves())} == states


def test_a_full_disk_is_told_and_the_window_asks_before_closing(monkeypatch):
    driver = Driver().battle(DUEL)
    keeper, state = driver.app.screen.keeper, driver.match.state
    keeper.flush()
    monkeypatch.setattr(os, "fsync", full_disk)
    decide(driver)
    driver.send(pygame.QUIT)
    assert "No space left" in driver.app.screen.paragraphs[0]
    assert Match.load(keeper.path).state == state


def test_a_process_killed_while_it_writes_leaves_the_old_save(tmp_path):
    path = shutil.copy(KEPT / "fate-dogfight-1.furball", tmp_path)
    script = "import os, sys, engine; os.fsync = lambda _: os._exit(9); m = engine.Match.load(sys.argv[1])\n"
    script += "m.play(m.actions()[0]); m.save(sys.argv[1])"
    assert subprocess.run([sys.executable, "-c", script, path], cwd=SHIPPED, check=False).returncode == 9
    assert Path(path).read_bytes() == (KEPT / "fate-dogfight-1.furball").read_bytes()


def test_an_unexpected_error_saves_the_game_and_writes_a_log(home):
    driver = Driver().battle(DUEL)
    told = rescue(driver.app, ZeroDivisionError("gremlins"))
    [log], [save] = (home / "logs").iterdir(), shelf.saves_in(shelf.autosaves())
    assert str(log) in told
    assert str(save.path) in told
    assert "gremlins" in log.read_text()
    assert Match.load(save.path).state == driver.match.state


def test_the_list_saves_renames_reseats_and_deletes():
    driver = Driver().battle(DUEL)
    driver.press("f5", "return", "return", "escape", "l", "l")
    driver.click("Save: Duel")
    driver.click("Rename")
    driver.send(pygame.TEXTINPUT, text="Mine")
    driver.press("return")
    driver.click("Red: Person")
    driver.click("Load")
    assert driver.session.players == {"blue": PERSON, "red": PERSON}
    driver.press("escape", "o")
    driver.click("Save: Mine")
    driver.press("delete")
    assert shelf.path_for("Mine").exists()
    driver.press("y")
    assert shelf.saves_in(shelf.folder()) == []


def test_a_damaged_or_newer_save_is_listed_with_its_cause_and_left_alone():
    shelf.folder().mkdir(parents=True)
    contents = {"damaged": b"torn", "newer": gzip.compress(b'{"furball": 99}')}
    for name, content in contents.items():
        shelf.path_for(name).write_bytes(content)
    driver = Driver()
    assert not driver.find("Continue")
    driver.click("Load")
    for save in driver.app.screen.saves:
        driver.click(f"Save: {save.name}")
        driver.press("return", "p")
        assert save.name in save.label.cause
        assert save.path.read_bytes() == contents[save.name]
    assert not any(isinstance(screen, BattleScreen) for screen in driver.app.screens)


def send(driver):
    run_on(driver)
    while not driver.session.to_send:
        decide(driver)
    driver.click("Send this turn")
    driver.click("Close")
    return shelf.saves_in(shelf.outbox())[0].path


@pytest.mark.parametrize("key", ["aces-altitude", "aces-energy", "savage-skies"])
def test_a_turn_goes_to_a_friend_and_comes_back(key, home, monkeypatch):
    blue = Driver()
    blue.begin(Match(load_scenario(f"{key}-duel"), 1), PERSON, FRIEND)
    letter, sent = send(blue), len(blue.match.steps)
    blue.session.play(blue.match.actions()[0])
    assert (len(blue.match.steps), blue.session.can_undo) == (sent, False)
    blue.app.open_file(letter)
    assert blue.app.screen.title == "You sent this turn"
    blue.app.back()

    monkeypatch.setenv("FURBALL_HOME", str(home.with_name("friend")))
    red = Driver()
    red.app.open_file(letter)
    assert (red.session.seen, red.session.players) == (0, {"blue": FRIEND, "red": PERSON})
    run_on(red)
    assert (red.session.waiting, red.session.can_undo) == (True, False)
    reply = send(red)

    monkeypatch.setenv("FURBALL_HOME", str(home))
    blue.app.open_file(reply)
    shown = []
    blue.session.on_event = shown.append
    run_on(blue)
    assert shown == [event for step in red.match.steps[sent:] for event in step.events]
    assert (blue.session.waiting, blue.match.side) == (True, "blue")
    blue.send(pygame.QUIT)
    assert len(shelf.saves_in(shelf.autosaves())) == 1


@pytest.mark.parametrize("folder", ["private", pytest.param(os.fsdecode(b"priv\xffate"), id="not UTF-8")])
def test_a_save_names_no_folder_and_outlives_its_map(tmp_path, folder):
    own = tmp_path / folder
    shutil.copytree(KEPT.parent / "maps" / "square-csv", own)
    tiled = (own / "square-csv.tmx").rename(own / f"{folder}.tmx")
    match, path = Match(load_scenario(tiled), 1), tmp_path / "fight.furball"
    match.save(path)
    assert tmp_path.name.encode() not in gzip.decompress(path.read_bytes())
    assert Match.load(path).scenario.map_path == tiled
    shutil.rmtree(own)
    driver = Driver().battle(Match.load(path), red=PERSON)
    assert driver.board.view.chart == match.position.chart


def test_a_map_that_has_changed_since_the_save_is_painted_from_the_saved_terrain(tmp_path):
    def ground():
        view = Driver().battle(Match.load(path), red=PERSON).board.view
        assert view.chart == match.position.chart
        return pygame.image.tobytes(view.ground.picture(view.camera.world, (80, 60)), "RGB")

    tiled = shutil.copytree(KEPT.parent / "maps" / "square-csv", tmp_path / "own") / "square-csv.tmx"
    match, path = Match(load_scenario(tiled), 1), tmp_path / "fight.furball"
    match.save(path)
    from_its_tiles = ground()
    tiled.write_text(tiled.read_text().replace("3,2,1,2,1,1,6,2,", "2,2,2,2,2,2,2,2,"))
    after_the_change = ground()
    tiled.unlink()
    assert from_its_tiles != after_the_change == ground()


def test_a_save_keeps_its_own_aircraft_and_outlives_its_sprite(tmp_path, home):
    folder, path = home / "aircraft_data" / "fate-dogfight", tmp_path / "fight.furball"
    shutil.copytree(SHIPPED / "aircraft_data" / "fate-dogfight", folder)
    for aircraft in folder.glob("*.yaml"):
        shutil.copy(SHIPPED / "sprites" / "icon.svg", aircraft.with_suffix(".svg"))
    match = Match(load_scenario(DUEL), 1)
    assert str(folder) in str(match.position)
    match.save(path)
    assert tmp_path.name.encode() not in gzip.decompress(path.read_bytes())
    assert Match.load(path).state == match.state
    shutil.rmtree(folder)
    assert Driver().battle(Match.load(path)).session.waiting


def test_a_plan_with_a_maneuver_that_has_left_the_rules_is_taken_back(tmp_path, monkeypatch):
    whole, path = Match.load(KEPT / "aces-energy-1.furball"), tmp_path / "fight.furball"
    plans = [[each.maneuver for each in getattr(step.state.position.turn, "plan", ())] for step in whole.steps]
    planned = next(number for number, plan in enumerate(plans) if "Pinning Shot" in plan)
    Match.from_steps(whole.scenario, whole.steps[: planned + 1]).save(path)
    monkeypatch.delitem(catalogue.abilities(), "Pinning Shot")
    monkeypatch.setattr(catalogue, "_repertoire", catalogue._repertoire.__wrapped__)
    others = tuple(each for each in catalogue.groups()["common"] if each.name != "Pinning Shot")
    monkeypatch.setitem(catalogue.groups(), "common", others)
    assert Match.load(path).state == whole.steps[planned - 1].state


def test_a_save_replays_and_plays_on_after_its_tactics_have_left_the_rules(monkeypatch):
    path = KEPT / "aces-energy-1.furball"
    before = Match.load(path)
    for name in {name for pilot in before.position.pilots for name in pilot.tactics}:
        monkeypatch.delitem(catalogue.abilities(), name)
    monkeypatch.setattr(catalogue, "_repertoire", catalogue._repertoire.__wrapped__)
    driver = Driver().battle(Match.load(path), red=PERSON)
    assert driver.match.events[: len(before.events)] == before.events
    loaded = len(driver.match.steps)
    decide(driver)
    assert len(driver.match.steps) > loaded
