"""The Fate Dogfight board, by mouse and keys."""

from fractions import Fraction
from random import Random

import pygame
import pytest
from msgspec.structs import replace

from engine import Match, load_scenario
from engine.maps.chart import Terrain
from engine.rulesets.fate_dogfight.data import Aspect
from engine.rulesets.fate_dogfight.spending import boosts
from engine.savefile import PERSON
from game.boards.fate_dogfight import offers, tray
from game.boards.fate_dogfight.backdrop import Backdrop
from game.boards.fate_dogfight.goals import goals
from game.screens.debrief import DebriefScreen
from game.ui import lettering
from game.ui.odds_card import OddsCard
from tests.engine.fate_dogfight.fights import B, Fight, J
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
    while not isinstance(driver.app.screen, DebriefScreen):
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


def test_a_tie_is_enough_to_dodge():
    fight = Fight(hunter=B, variant="simple").go("Fire", dice=[0, 0], stop="spend")
    marks = [(goal.total, str(goal)) for goal in goals(fight.match.position, fight.dice, J)]
    assert (fight.totals, marks) == ((4, 6), [(6, "to stop them landing a hit"), (9, "to break free")])


def test_a_defenders_cards_say_what_they_prevent():
    fight = Fight().go("Take position", "Take position", dice=[-1, 2], stop="spend").match.position
    add, again, _ = offers.for_spending(fight, fight.units[J], boosts(fight, fight.units[J])[0])
    chance = again.rolls[0].prospects[0]
    assert add.about == "Enough to stop them getting behind."
    assert (chance.label, chance.chance) == ("to stop them", Fraction(50, 81))


def test_the_leads_risk_counts_the_pursuers_shot():
    fight = Fight().go("Break off")  # Pilot 4 against 5, with the faster plane
    risks = fight.action("Lead at difficulty 4").risks(fight.match.position)
    assert risks == (1 - Fraction(50, 81) * Fraction(31, 81), Fraction(15, 81))


def test_a_greyed_card_says_why():
    driver = Driver().battle(Fight(hunter=J).match)
    assert "Line up first" in driver.find("Fire").tip.text


def test_a_scenario_needs_no_map_and_no_units(tmp_path):
    (tmp_path / "bare.yaml").write_text("title: Bare\nruleset: fate-dogfight\n")
    assert Driver().battle(Match(load_scenario(tmp_path / "bare.yaml"), 1)).find("Take position")


def test_a_card_warns_that_a_trouble_is_about_to_strike():
    troubled = replace(Fight().units[J].pilot, trouble=Aspect("Sun in His Eyes", ("free-for-all",)))
    fights = [Fight(j={"pilot": troubled}, compels=compels).match.position for compels in (True, False)]
    assert [offers.for_moves(fight)[0].cost for fight in fights] == ["Trouble strikes: −2, or pay a point", offers.FREE]


def test_a_fleet_lies_only_on_open_water():
    fight = load_scenario("over-the-fleet").start
    inland = replace(fight.chart, legend=(Terrain("open"),), ground=bytes(len(fight.chart.ground)))

    def seen(chart, fleet):
        return pygame.image.tobytes(Backdrop(replace(fight, chart=chart, fleet=fleet)).picture((160, 90)), "RGB")

    assert seen(fight.chart, fleet=True) != seen(fight.chart, fleet=False)
    assert seen(inland, fleet=True) == seen(inland, fleet=False)


def test_the_odds_keep_off_the_dice_however_full_the_sky_is(monkeypatch):
    driver, cards = Driver().battle("over-the-fleet"), []
    monkeypatch.setattr(OddsCard, "draw", lambda card, ui, rect, open_roll: cards.append(rect))
    ladder = next(control.rect for control in driver.ui.controls if control.tip is tray.LADDER_TIP)
    monkeypatch.setattr(driver.board.scene, "bounds", lambda flyer: pygame.FRect(0, 0, 1280, ladder.top - 20))
    monkeypatch.setattr(type(driver.board.scene), "minion_bounds", [pygame.FRect(0, 0, 1280, 280)])
    for choice in choices(driver):
        driver.point(choice.rect.center)
        driver.app.frame(0)
    low = [card for card in cards if card.bottom > ladder.top]
    assert low
    assert all(ladder.left - 10 <= card.left and card.right <= ladder.right + 10 for card in low)
