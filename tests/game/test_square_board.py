"""d20MAKS in the window."""

from math import dist

import pytest

from engine import Match, load_scenario
from engine.savefile import PERSON
from game.boards.d20maks import landing_guide
from game.boards.grid.board import BROKEN_OFF
from game.screens.debrief import DebriefScreen
from tests.game.driver import Driver

FIGHT = """
title: Tail chase
ruleset: d20maks
map: {map}
units:
  - {{name: Viper, side: blue, aircraft: {aircraft}, facing: north, {viper}}}
  - {{name: Sable, side: red, aircraft: mig-29, at: [20, 18], facing: north, speed: Supersonic}}
"""
SEA = """<map orientation="orthogonal" width="40" height="50" tilewidth="32" tileheight="32">
<properties><property name="style" value="painted"/></properties></map>"""
BLUE_FIRST = [20, 1]


@pytest.fixture
def chase(tmp_path):
    def start(*faces, viper="at: [20, 40]", aircraft="f-16"):
        (tmp_path / "sea.tmx").write_text(SEA)
        (path := tmp_path / "chase.yaml").write_text(FIGHT.format(map="sea.tmx", viper=viper, aircraft=aircraft))
        return Driver().battle(Match(load_scenario(path), 1, script=[*BLUE_FIRST, *faces]), red=PERSON)

    return start


def go(driver):
    driver.click_at(next(control for control in driver.ui.controls if control.key == "return").rect.center)
    if driver.find("Fly it anyway"):
        driver.click("Fly it anyway")
    driver.settle()


def kinds(driver):
    return [event.kind for event in driver.match.events]


def test_a_whole_game_is_played_from_the_title_to_the_result_by_mouse_alone(monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 3)
    driver = Driver()
    for name in "Fly a mission", "d20MAKS", "Duel", "Take off":
        driver.click(name)
    driver.settle()
    for _ in range(100):
        if isinstance(driver.app.screen, DebriefScreen):
            break
        battle, draft = driver.match.position, driver.board.draft
        for enemy in battle.enemies_of(battle.active):
            driver.click_cell(enemy.pose.cell)
        if not any(control.key == "return" for control in driver.ui.controls):
            driver.click_cell(min(draft.cells, key=lambda cell: dist(cell, battle.chart.centre)))
        go(driver)
    assert driver.match.ruleset.key == "d20maks"
    assert driver.match.outcome
    assert any(event.kind in ("gun", "guided") and event.side == "blue" for event in driver.match.events)


def test_a_supersonic_turn_with_a_lock_and_a_shot_takes_at_most_six_clicks(chase):
    driver = chase(20, 20)
    driver.click("Speed: Supersonic")
    driver.settle()
    driver.click_cell((20, 24))
    assert [str(strike) for strike in driver.board.draft.plan.strikes] == ["Lock on to Sable", "Fire Infrared at Sable"]
    go(driver)
    viper = driver.match.position.units[0]
    assert driver.clicks == 3
    assert (viper.pose.cell, viper.category.name, viper.gun("Infrared").ammunition) == ((20, 24), "Supersonic", 1)
    assert kinds(driver).index("lock") < kinds(driver).index("guided")


def test_the_odds_of_a_lock_and_then_a_missile_are_the_sheets(chase):
    """The sheet's eighth example: at Air cruise, six squares astern."""
    driver = chase(viper="at: [20, 30]")
    driver.click_cell((20, 24))
    draft = driver.board.draft
    hoped, feared, holds = draft.sketch(draft.plan).aided_shot
    assert [float(chance) for chance in (holds, hoped.chance, feared.chance)] == [11 / 20, 1 / 2, 1 / 20]


def test_a_failed_lock_saves_the_missile_and_hands_the_turn_back(chase):
    driver = chase(1, viper="at: [20, 30]")
    driver.click_cell((20, 24))
    go(driver)
    viper = driver.match.position.active
    assert (viper.name, viper.gun("Infrared").ammunition) == ("Viper", 2)
    assert driver.board.notice == BROKEN_OFF


def test_a_square_a_heading_and_a_level_are_chosen_and_the_route_is_found(chase):
    driver = chase()
    driver.click("Speed: Supersonic")
    driver.settle()
    for _ in range(3):
        driver.click("Climb")
    driver.click_cell((28, 30))
    driver.click("Face 2")
    go(driver)
    pose = driver.match.position.units[0].pose
    assert (pose.place, pose.heading, pose.pitch) == ((28, 30, 8), 2, 0)


def test_single_steps_are_flown_by_key(chase):
    driver = chase()
    driver.press("up", "up", "right", "up", "up", "left", "down", "g", "return")
    driver.settle()
    pose = driver.match.position.units[0].pose
    assert (pose.cell, pose.heading) == ((22, 36), 1)


def test_a_stunt_shows_its_chances_of_success_spin_and_crash_before_the_click(chase):
    """The sheet's tenth example: a supersonic hard turn."""
    driver = chase()
    driver.press("r", "up", "right", "up", "x")
    assert driver.find("Hard turn right").tip.text.endswith("40% to succeed, 27% to spin, 9% to crash.")


@pytest.mark.parametrize(
    ("viper", "keys", "fate"),
    [("at: [20, 40], altitude: 2", ["j", "g"], "crashed"), ("at: [5, 2]", ["g"], "disengaged")],
)
def test_a_route_into_the_ground_or_off_the_map_asks_first(chase, viper, keys, fate):
    driver = chase(viper=viper)
    before = driver.match.state
    driver.press(*keys, "return")
    driver.click("Go back")
    driver.settle()
    assert driver.match.state == before
    go(driver)
    assert driver.match.position.units[0].fate == fate


def test_a_stunt_that_would_stall_the_aircraft_asks_first(chase):
    driver = chase()
    driver.press("x", "5", "return")
    assert "Too slow" in " ".join(driver.board.draft.sketch(driver.board.draft.plan).dangers)
    assert driver.find("Fly it anyway")


def test_a_change_of_stance_keeps_the_shot_that_was_chosen(chase):
    driver = chase(viper="at: [20, 34]")
    driver.click_cell((20, 28))
    driver.press("1")
    driver.click("Stance: Defensive")
    assert "Fire 20 mm at Sable" in map(str, driver.board.draft.plan.strikes)


def test_an_aircraft_out_of_sight_has_a_marker_at_the_edge(chase):
    driver = chase()
    driver.point(driver.on_map((20, 40)))
    driver.wheel(12)
    driver.app.frame(0)
    marker = next(c for c in driver.ui.controls if c.name == "Look at Sable" and not c.tip)
    assert marker.rect.top < 150


def test_squares_off_the_map_are_told_apart_from_safe_ones(chase):
    draft = chase(viper="at: [5, 7]").board.draft
    assert (5, -1) in draft.off_limits
    assert (5, 0) in draft.cells - draft.off_limits


def test_an_enemy_that_no_route_can_fire_on_is_shot_at_before_moving(chase):
    driver = chase(viper="at: [20, 19]")
    driver.click_cell((20, 18))
    plan = driver.board.draft.plan
    assert (plan.end, str(plan.strikes[-1])) == (None, "Fire 20 mm at Sable")


def test_a_click_on_an_enemy_out_of_reach_says_that_there_is_no_shot(chase):
    driver = chase(viper="at: [20, 12], speed: All-out, altitude: 20")
    driver.click_cell((20, 18))
    assert driver.board.notice.startswith("No shot at Sable")


def test_a_catapult_lights_the_squares_beyond_the_deck():
    driver = Driver().battle(Match(load_scenario("fleet-defense"), 1, script=[1, 1, 20, 2, 3]), red=PERSON)
    assert driver.match.position.active.berth
    driver.click("Catapult")
    assert driver.board.draft.cells
    assert driver.find("Take off")


def test_a_click_on_an_enemy_plans_even_a_shot_that_a_bot_would_think_wasted(chase):
    driver = chase(viper="at: [26, 20], altitude: 10", aircraft="f-86")
    driver.click_cell((20, 18))
    plan = driver.board.draft.plan
    assert plan.end
    assert str(plan.strikes[-1]) == "Fire Machine guns at Sable"


def test_coming_down_to_the_carriers_level_shows_how_to_land_on_it():
    driver = Driver().battle(Match(load_scenario("fleet-defense"), 1, script=[1, 20, 2, 3, 4]), red=PERSON)
    assert not landing_guide.sites(driver.board.draft)
    for _ in range(4):
        driver.click("Dive")
    assert landing_guide.advice(driver.board.draft) == "To land: level 1, All-out or slower, facing north"
