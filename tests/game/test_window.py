"""What holds for every ruleset's board and every screen."""

from concurrent.futures import BrokenExecutor, Executor, Future

import pygame
import pytest

from engine import Match, load_scenario
from engine.catalogue import scenario_files
from game.screens.debrief import DebriefScreen
from game.screens.notice import Notice
from tests.game.driver import Driver

DUELS = sorted(name for name in scenario_files() if name.endswith("-duel"))


@pytest.mark.parametrize("name", DUELS)
def test_two_bots_can_be_watched_to_the_result(name):
    driver = Driver().battle(name, blue="veteran", red="rookie")
    assert isinstance(driver.app.screen, DebriefScreen)
    assert driver.session.log.lines[-1].kind == "result"


@pytest.mark.parametrize("name", DUELS)
def test_the_window_answers_while_a_bot_thinks(name):
    class NeverDone(Executor):
        def submit(self, work, /, *args, **kwargs):
            return Future()

    driver = Driver(thinker=NeverDone())
    driver.begin(Match(load_scenario(name), 1), "veteran", "veteran")
    assert all(driver.app.frame(0.05) for _ in range(20))
    driver.click("Menu")
    assert driver.find("Resume")


@pytest.mark.parametrize("name", DUELS)
def test_the_window_sleeps_while_it_waits_for_a_person(name):
    driver = Driver().battle(name)
    driver.picture()
    assert not all(driver.app.frame(0.05) for _ in range(100))


@pytest.mark.parametrize("name", DUELS)
def test_one_key_shows_each_card_in_turn(name):
    driver, shown = Driver().battle(name), []
    units = driver.match.position.units
    for _ in range(2 * len(units)):
        driver.press("i")
        shown.append(driver.board.inspected)
    cycle = list(dict.fromkeys(shown))
    assert shown == (cycle * len(shown))[: len(shown)]
    assert {unit.id for unit in units if unit.side == "blue"} < set(cycle)


def test_the_rulebook_can_be_searched():
    driver = Driver()
    driver.click("Rulebook")
    driver.click("Rulebook: Savage Skies")
    for letter in "overshoots":
        driver.send(pygame.TEXTINPUT, text=letter)
    driver.app.frame(0)
    assert driver.find("SS-24")
    assert not driver.find("SS-3")


def test_a_broken_mission_gives_a_message_and_hides_no_other(tmp_path, monkeypatch):
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path))
    (tmp_path / "maps").mkdir()
    (tmp_path / "maps" / "mine.yaml").write_text("title: <b>Mine\nruleset: savage-skies\nmap: nowhere.tmx\n")
    driver = Driver()
    driver.click("Fly a mission")
    driver.click("Savage Skies")
    assert driver.find("First Blood")
    driver.click("<b>Mine")
    assert isinstance(driver.app.screen, Notice)
    assert "line 3: the map 'nowhere.tmx'" in driver.app.screen.paragraphs[0]


def test_a_battle_goes_on_when_the_process_that_bots_think_in_dies():
    class Killed(Executor):
        def submit(self, work, /, *args, **kwargs):
            (future := Future()).set_exception(BrokenExecutor())
            return future

    assert Driver(thinker=Killed()).battle("savage-skies-duel", blue="rookie", red="random").match.outcome


def test_a_name_with_no_width_can_be_drawn():
    driver = Driver()
    assert driver.ui.text("\u200b", (10, 10)).width == 0
