"""The replay viewer and the debrief."""

from functools import cache
from math import sqrt

import pygame
import pytest

from engine import Match, load_scenario, make_bot
from engine.debrief import Debrief, luck_of
from engine.events import SIDES, Event
from engine.rolls import Throw
from engine.ruleset import packages
from game.playback import Playback
from game.ui.spacing import spread
from tests.game.driver import Driver


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path))
    return tmp_path


@cache
def finished(key):
    match, bot = Match(load_scenario(f"{key}-duel"), 3), make_bot("rookie", 1)
    while not match.outcome:
        match.play(bot.choose(match))
    return match


def rolled(side, chance, success):
    throw = Throw("Shot", (), (), (0,), chance=chance, success=success)
    return Event(round=1, kind="shot", rule="", wording="", facts={}, side=side, throw=throw)


def test_luck_weighs_a_sides_successes_against_their_chances():
    events = [rolled("blue", 0.5, True), rolled("blue", 0.25, True), rolled("blue", 0.1, False)]
    events += [rolled("blue", None, None), rolled("red", 0.9, False)]
    blue, red = (luck_of(events, side) for side in SIDES)
    assert blue == pytest.approx((3, 2, 0.85, sqrt(0.25 + 0.1875 + 0.09)))
    assert (blue.reading, red.reading, red.swing) == ("Lucky", "Very unlucky", pytest.approx(-3))
    assert luck_of([], "red").reading == "No rolls"


@pytest.mark.parametrize("key", ["d20maks", "aces-altitude"])
def test_damage_taken_is_what_the_health_bars_lost(key):
    match = finished(key)
    board = Driver().battle(match).board
    for sortie in Debrief(match).sorties:
        left, whole = board.card(sortie.unit).health
        if (
            unit := match.position.units[sortie.unit]
        ).fate == "grounded":  # its bar is empty, however many hit points it has
            left = unit.body.hit_points
        assert sortie.taken == whole - left if left > 0 else sortie.taken >= whole


def test_energy_credits_the_kills_that_the_pilots_claim_and_lists_no_awacs():
    match = finished("aces-energy")
    debrief = Debrief(match)
    assert [sortie.kills for sortie in debrief.of_side("blue")] == [pilot.kills for pilot in match.position.pilots]
    assert match.position.awacs.name not in [sortie.name for sortie in debrief.sorties]


@pytest.mark.parametrize("key", packages())
def test_a_game_is_exported_watched_and_flown_on(key, home):
    match = finished(key)
    steps, driver = list(match.steps), Driver().battle(match)
    driver.press("down", "e", "escape")
    picture, log = sorted((home / "debriefs").iterdir())
    assert pygame.image.load(picture).width == 1920
    assert all(event.text in log.read_text(encoding="utf-8") for event in match.events[-20:])

    driver.click("Watch the replay")
    playback = driver.app.screen.playback
    assert playback.playing
    driver.press("end", "f")
    assert (playback.board.position, playback.playing) == (match.position, False)
    assert not driver.find("Go back")
    driver.click("Timeline")
    middle = playback.seen
    assert 1 < middle < len(steps)
    driver.press("left")
    assert playback.seen < middle
    driver.press("right")
    for _ in range(50):
        playback.update(5)
    assert (playback.seen, playback.board.position) == (middle, steps[middle - 1].state.position)
    line = driver.find("Timeline").rect
    driver.drag(line.center, line.midleft)
    assert playback.seen == 1

    driver.click("Timeline")
    driver.press("f")
    driver.click("Red: Person")
    driver.press("return")
    assert driver.match.steps[middle - 1].state.position == steps[middle - 1].state.position
    assert driver.match.state.dice.seed != match.state.dice.seed
    assert list(match.steps) == steps


def test_a_replay_makes_no_move_even_a_forced_one():
    whole = finished("aces-energy")
    cuts = (Match.from_steps(whole.scenario, whole.steps[:length]) for length in range(2, len(whole.steps)))
    match = next(cut for cut in cuts if cut.ruleset.obvious(cut.position, cut.question))
    playback = Playback(match, Driver().app.thinker)
    playback.jump(playback.last)
    for _ in range(20):
        playback.update(1)
    assert playback.match.steps == match.steps


@pytest.mark.parametrize(
    ("wanted", "places"),
    [([5, 60], [5, 60]), ([20, 20, 25], [20, 30, 40]), ([99, 100], [90, 100]), ([0] * 21, list(range(0, 101, 5)))],
)
def test_kills_that_fall_together_are_marked_apart(wanted, places):
    assert spread(wanted, 10, 0, 100) == places
