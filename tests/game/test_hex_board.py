"""Savage Skies in the window."""

import pygame
import pytest

from engine import Match, load_scenario
from engine.maps.hexes import distance
from engine.savefile import PERSON
from game.screens.briefing import BriefingScreen
from game.screens.debrief import DebriefScreen
from game.screens.missions import MissionsScreen
from game.screens.rulebook import RulebookScreen
from tests.game.driver import Driver

TAIL_CHASE = """
title: Tail chase
ruleset: savage-skies
map: savage-skies/channel.tmx
units:
  - {name: Kestrel, side: blue, aircraft: spitfire, at: [12, 18], facing: north}
  - {name: Adler, side: red, aircraft: bf-109, pilot: regular, at: [12, 12], facing: north}
"""
BLUE_FIRST = [40, 1]  # the picks that deal a queen and a two


@pytest.fixture
def chase(tmp_path):
    def start(*faces):
        (path := tmp_path / "chase.yaml").write_text(TAIL_CHASE)
        return Driver().battle(Match(load_scenario(path), 1, script=[*BLUE_FIRST, *faces]), red=PERSON)

    return start


def place(driver, col, row):
    return driver.match.position.chart.grid.cell(col, row)


def fly_a_turn(driver):
    """Attack if anyone is ringed; otherwise fly safely toward the enemy."""
    if question := driver.match.question:
        driver.click(question.choices[0].label)
        return
    sky, draft = driver.match.position, driver.board.draft
    driver.click_at(driver.on_map(sky.active.hex), pygame.BUTTON_RIGHT)
    enemies = sky.enemies_of(sky.active)
    if draft.targets:
        driver.click_cell(sky.enemy_named(draft.targets[0]).hex)
    elif sky.active.flies:
        chart = sky.chart
        driver.click_cell(
            max(
                draft.outlook,
                key=lambda cell: (
                    min(3, *chart.margins(cell).values()),
                    draft.outlook[cell][0],
                    -min(distance(cell, enemy.hex) for enemy in enemies),
                ),
            )
        )
    driver.click_at(next(control for control in driver.ui.controls if control.key == "return").rect.center)


def test_a_whole_game_is_played_from_the_title_to_the_result_by_mouse_alone(monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 7)
    driver = Driver()
    driver.click("Fly a mission")
    driver.click("Savage Skies")
    driver.click("First Blood")
    driver.click("Red: Veteran")
    driver.click("Wingmen: Off")
    driver.click("Take off")
    driver.settle()
    assert driver.session.players == {"blue": PERSON, "red": "veteran"}
    assert [unit.wound_limit for unit in driver.match.position.units] == [4, 4, 4, 4]
    for _ in range(200):
        if isinstance(driver.app.screen, DebriefScreen):
            break
        fly_a_turn(driver)
        driver.settle()
    assert driver.match.outcome
    assert any(event.kind == "shot" and event.side == "blue" for event in driver.match.events)
    driver.click("Another mission")
    assert isinstance(driver.app.screen, MissionsScreen)


def test_a_turn_with_a_shot_takes_three_clicks(chase):
    driver = chase(4, 4, 4, 4, *[1, 2] * 6)
    driver.click_cell(place(driver, 12, 13))
    driver.click_cell(place(driver, 12, 12))
    driver.click("Fly and fire")
    driver.settle()
    shot = next(event for event in driver.match.events if event.kind == "shot")
    assert driver.clicks == 3
    assert shot.facts["target"] == "Adler"
    assert driver.match.position.units[0].hex == place(driver, 12, 13)


def test_the_odds_card_lists_each_modifier_of_the_shot_and_does_not_cover_the_target(chase):
    driver = chase()
    driver.click_cell(place(driver, 12, 13))
    rows = [driver.find(label) for label in ("Large target", "Linked guns", "Recoil")]
    assert all(rows)
    driver.ui.pointer = driver.board.view.spot(place(driver, 12, 12))
    assert driver.ui.under_pointer().name == "Map"
    driver.click("Recoil")
    assert isinstance(driver.app.screen, RulebookScreen)
    assert driver.app.screen.rule.id == "SS-38"


def test_the_hexes_are_lit_with_the_sheets_chances(chase):
    driver = chase()
    chances = {cell: chance for cell, (chance, *_) in driver.board.draft.outlook.items()}
    assert chances[place(driver, 12, 14)] == 1
    assert chances[place(driver, 12, 17)] == pytest.approx(11 / 12)  # a stall
    assert chances[place(driver, 16, 19)] == pytest.approx(2 / 3)  # two facings
    assert chances[place(driver, 12, 21)] == pytest.approx(3 / 8)  # a reversal


def test_a_failed_turn_hands_back_the_movement_that_is_left(chase):
    driver = chase(2, 2, 3, 4)
    driver.click_cell(place(driver, 16, 19))
    driver.click("Fly")
    driver.settle()
    driver.click("Let it stand")
    driver.settle()
    sky = driver.match.position
    assert (sky.active.name, sky.active.facing, sky.turn.moved) == ("Kestrel", 1, 1)
    assert driver.session.waiting
    assert len(driver.board.draft.outlook) == 7  # here, and six more hexes straight on


def test_a_greyed_out_action_says_why_and_leads_to_its_rule(chase):
    driver = chase()
    driver.click_cell(place(driver, 12, 14))
    assert driver.find("Ram").tip.text == "Ram needs an enemy aircraft in the same hex."
    driver.click("Ram")
    assert driver.app.screen.rule.id == "SS-33"


def test_a_turn_can_be_flown_by_keys(chase):
    driver = chase()
    driver.press("e", "up", "right", "up", "up", "up", "return")
    driver.settle()
    unit = driver.match.position.units[0]
    assert (unit.hex, unit.facing, unit.evade) == (place(driver, 15, 15), 1, 2)


def test_undo_takes_back_a_move_but_not_a_roll(chase):
    driver = chase(2)
    before = driver.match.state
    driver.press("up", "right", "up", "up", "up", "return")
    driver.settle()
    assert driver.match.side == "red"
    driver.click("Undo")
    driver.settle()
    assert driver.match.state == before
    driver.click("Boost")
    driver.settle()
    driver.click("Undo")
    assert driver.match.position.turn.allowance == 9


def test_a_log_line_opens_to_its_modifiers_and_links_to_its_rule(chase):
    driver = chase(7, 1)
    driver.click_cell(place(driver, 16, 19))
    driver.click("Fly")
    driver.settle()
    assert not driver.find("Turning 2 facings")
    driver.click("Log line")
    driver.click("Turning 2 facings")
    assert driver.app.screen.rule.id == "SS-21"


def test_dragging_pans_and_the_wheel_zooms_about_the_pointer(chase):
    driver = chase()
    view, cell = driver.board.view, place(driver, 12, 15)
    start, size = view.spot(cell), view.cell_size
    driver.drag((60, 400), (110, 370))
    assert view.spot(cell).distance_to(start + (50, -30)) < 1
    assert driver.board.draft.orders is None
    driver.point(spot := view.spot(cell))
    driver.wheel(2)
    assert view.cell_size > 1.3 * size
    assert view.spot(cell).distance_to(spot) < 1


def test_pointing_at_any_unit_shows_its_card(chase):
    driver = chase()
    assert driver.find("Bennies  2")
    driver.point(driver.on_map(place(driver, 12, 12)))
    assert driver.find("Bennies  0")
    assert driver.find("Cannon")


def test_a_flee_drops_the_shots_that_would_come_after_it(chase):
    driver = chase()
    driver.click_cell(place(driver, 12, 16))
    assert driver.board.draft.orders.aims
    driver.click("Flee")
    assert [aim.means for aim in driver.board.draft.orders.aims] == ["Flee"]  # it is best before the guns bear


def test_an_unfinished_battle_that_is_left_can_be_continued(chase):
    driver = chase()
    position = driver.match.position
    driver.press("escape", "l")
    assert driver.find("Fly a mission")
    driver.click("Continue")
    assert driver.match.position == position


def test_quick_duel_opens_its_briefing():
    driver = Driver()
    driver.click("Quick duel")
    assert isinstance(driver.app.screen, BriefingScreen)
    assert driver.app.screen.scenario.name == "savage-skies-duel"
