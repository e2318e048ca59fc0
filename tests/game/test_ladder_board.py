"""Aces High: Altitude in the window."""

import pytest

from engine import Match, load_scenario
from game.screens.debrief import DebriefScreen
from game.session import PERSON
from tests.game.driver import Driver

FIGHT = """
title: Over the fields
ruleset: aces-altitude
options: {{terrain: fields, {options}}}
units:
  - {{name: Tawny, side: blue, aircraft: griffon}}
  - {{name: Spite, side: red, aircraft: manticore}}
"""
SCRAMBLE = [17, 9]  # altitudes 6 and 4


@pytest.fixture
def fight(tmp_path):
    def start(*faces, options="opening_die: false", scramble=True):
        (path := tmp_path / "fight.yaml").write_text(FIGHT.format(options=options))
        driver = Driver().battle(Match(load_scenario(path), 1, script=[*SCRAMBLE, *faces]), red=PERSON)
        for _ in range(2 * scramble):
            act(driver, "Keep")
        return driver

    return start


def act(driver, *names):
    for name in names:
        driver.click(name)
        driver.settle()


def test_a_whole_game_is_played_from_the_title_to_the_result_by_mouse_alone(monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 3)
    driver = Driver()
    act(driver, "Fly a mission", "Aces High: Altitude", "Duel", "Take off")
    for _ in range(400):
        if isinstance(driver.app.screen, DebriefScreen):
            break
        if question := driver.match.question:
            act(driver, question.choices[-1].label)
            continue
        enter = next(control for control in reversed(driver.ui.controls) if control.key == "return")
        driver.click_at(next(c for c in driver.ui.controls if c.rect and c.click is enter.click).rect.center)
        driver.settle()
    assert driver.match.outcome
    assert {"angle", "attack"} <= {event.kind for event in driver.match.events if event.side == "blue"}


def test_one_click_makes_the_best_grouping_of_angles(fight):
    driver = fight(1, 2, 3, 4, 4)
    act(driver, "Make 1 Angle")
    sky = driver.match.position
    assert (sky.turn.angles, sky.active.pool) == (1, (4, 4))


def test_three_dice_picked_up_make_an_angle_only_if_they_fit(fight):
    driver = fight(1, 2, 3, 4, 4)
    driver.press("1", "4", "4")
    assert driver.find("Make 1 Angle").tip.text == "An Angle is three dice alike, or three in a row."
    driver.press("2", "3", "4")
    act(driver, "Make 1 Angle")
    assert driver.match.position.active.pool == (1, 4)


def test_a_die_shows_where_it_leads_and_is_spent_by_clicking_there(fight):
    driver = fight(1, 1, 2, 2, 4)
    driver.point(driver.find("Die 2: 2").rect.center)
    rungs = [driver.find(name).rect.centery for name in ("Go: Climb 2", "Go: Dive 2")]
    assert rungs == pytest.approx([driver.board.ladder.y(8), driver.board.ladder.y(4)])
    act(driver, "Die 2: 2", "Go: Dive 2")
    unit = driver.match.position.active
    assert (unit.altitude, unit.dive_attack, unit.pool) == (4, 2, (1, 1, 2, 4))


@pytest.mark.parametrize(("clicks", "asked"), [(0, True), (2, False)], ids=["ask", "never"])
def test_a_gut_move_follows_its_standing_order(fight, clicks, asked):
    driver = fight(1, 1, 2, 2, 4, 1, 2, 19, 19, 3)
    act(driver, *["Orders: Evasive Action"] * clicks, "Action phase", "End turn", "Action phase")
    driver.press("2")  # the manticore's spikes
    driver.settle()
    assert bool(driver.match.question) == asked
    assert asked or driver.match.position.units[0].altitude == 5


def test_a_timed_scramble_keeps_the_die_when_five_seconds_are_up(fight, monkeypatch):
    now = [0.0]
    monkeypatch.setattr("game.boards.aces_altitude.clock.monotonic", lambda: now[0])
    driver = fight(options="scramble: timed", scramble=False)

    def wait(seconds):
        for _ in range(round(10 * seconds)):
            now[0] += 0.1
            driver.app.frame(0.1)

    assert driver.find("Re-roll").tip.text == "The die is still rolling."
    wait(4.8)
    assert (driver.match.side, driver.find("Re-roll").tip) == ("blue", None)
    wait(0.4)
    assert driver.match.side == "red"


def test_burning_daylight_ends_the_stunt_phase_after_a_minute(fight):
    driver = fight(1, 1, 2, 2, 4, options="opening_die: false, burning_daylight: true")
    driver.board.clock.spent = 60
    driver.app.frame(0)
    assert (driver.match.position.turn.phase, driver.match.position.active.pool) == ("action", (1, 1, 2, 2, 4))
