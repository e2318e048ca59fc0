"""The Fate Dogfight board, by mouse and keys."""

from random import Random

import pytest

from engine import Match, load_scenario
from game.screens.dialogs import ResultScreen
from game.session import PERSON
from game.ui import lettering
from tests.engine.fate_dogfight.fights import Fight, J
from tests.game.driver import Driver


def choices(driver):
    """The cards and chips that can be clicked."""
    foot = driver.ui.area.height - 160
    return [control for control in driver.ui.controls if control.key and control.click and control.rect.top > foot]


@pytest.mark.parametrize(("name", "red"), [("dawn-patrol", "rookie"), ("night-mail", PERSON)])
def test_a_whole_game_by_mouse_with_nothing_cut_short(name, red, monkeypatch):
    shortened, cut = lettering.shortened, set()

    def watched(text, *style):
        if (shown := shortened(text, *style)) != text:
            cut.add(text)
        return shown

    monkeypatch.setattr(lettering, "shortened", watched)
    driver, chance = Driver().battle(name, red=red), Random(2)
    while not isinstance(driver.app.screen, ResultScreen):
        driver.click_at(chance.choice(choices(driver)).rect.center)
        driver.settle()
    assert (driver.session.log.lines[-1].kind, cut) == ("result", set())


def test_an_aspect_is_picked_and_then_spent_by_keys():
    fight = Fight().go("Take position", "Take position", dice=[0, 1], stop="spend")
    driver = Driver().battle(fight.match, red=PERSON)
    driver.press("2")
    assert not driver.find("Re-roll").key  # the plain +1 buys none
    driver.press("1", "a")
    driver.settle()
    assert (fight.totals, fight.fate, driver.board.inspected) == ((6, 5), (2, 3), 1)


def test_a_greyed_card_says_why():
    driver = Driver().battle(Fight(hunter=J).match)
    assert "Line up first" in driver.find("Fire").tip.text


def test_a_scenario_needs_no_map_and_no_units(tmp_path):
    (tmp_path / "bare.yaml").write_text("title: Bare\nruleset: fate-dogfight\n")
    assert Driver().battle(Match(load_scenario(tmp_path / "bare.yaml"), 1)).find("Take position")
