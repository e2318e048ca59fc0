"""The forecasts against icepool, and against playing out every face of the die."""

from collections import Counter
from fractions import Fraction

import icepool
import pytest
from msgspec.structs import replace

from engine.dice import Dice
from engine.rulesets.d20maks.landing import Land
from engine.rulesets.d20maks.stunts import Bootleg, HardBrake, HardTurn
from tests.engine.d20maks.fights import (
    AHEAD,
    ALL_OUT,
    END,
    GUN,
    MISSILE,
    STREET,
    Fight,
    blue,
    red,
    strip,
)

FACES = range(1, 21)
every_crew = pytest.mark.parametrize("pilot", ["untrained", "skilled", "ace"])


def played_out(fight, action, faces=()):
    """The chance of each thing that becomes of Blue, over every face of each d20 that it rolls."""
    results = Counter()
    for face in FACES:
        trial = fight.copy()
        trial.state = replace(trial.state, dice=Dice(0, script=(*faces, face)))
        events = trial.play(action)
        if sum(event.kind in ("stunt", "control") for event in events) > len(faces) + 1:
            results += played_out(fight, action, (*faces, face))
        else:
            mishaps = {event.kind for event in events} & {"crashed", "spin"}
            result = "made" if events[0].throw.success else min(mishaps, default="missed")
            results[result] += Fraction(1, 20 ** (len(faces) + 1))
    return results


@every_crew
@pytest.mark.parametrize("stunt", [HardTurn("left"), HardBrake(1), Bootleg(4)], ids=str)
def test_a_risky_stunt_goes_as_forecast(pilot, stunt):
    fight = Fight(blue(pilot=pilot, run=1 if isinstance(stunt, HardTurn) else 2))
    results = played_out(fight, stunt)
    assert fight.odds(stunt) == [results["made"], results["spin"], results["crashed"]]


@every_crew
def test_a_stall_goes_as_forecast(pilot):
    fight = Fight(blue(pilot=pilot, speed=STREET))
    results = played_out(fight, END)
    assert fight.odds(END) == [results["made"], results["spin"], results["crashed"]]


@every_crew
@pytest.mark.parametrize("site", ["runway", "dirt strip"])
def test_a_landing_goes_as_forecast(pilot, site):
    fight = Fight(blue(at=(10, 20, 1), speed=ALL_OUT, pilot=pilot), tiles=strip(site))
    results = played_out(fight, Land())
    assert fight.odds(Land()) == [results["made"], results["missed"], results["crashed"]]


@pytest.mark.parametrize("hit_points", [1, 17, 40])
@pytest.mark.parametrize(
    ("shot", "fire_control", "bonus", "damage"),
    [
        (GUN, 2, 0, 4 @ icepool.d10),
        (GUN, 30, 28, 4 @ icepool.d10),
        (GUN, -30, -32, 4 @ icepool.d10),
        (MISSILE, 2, -7, 7 @ icepool.d6),
    ],
)
def test_an_attack_has_the_odds_of_its_dice(shot, fire_control, bonus, damage, hit_points):
    fight = Fight(blue(craft={"fire_control": fire_control}), red(at=AHEAD, hit_points=hit_points))
    hits = icepool.d20.map(lambda face: face == 20 or (face > 1 and face + bonus >= 12))
    blow = hits.if_else(damage - 5, 0)
    assert fight.odds(shot) == [hits.probability(True), blow.probability(">=", hit_points)]
