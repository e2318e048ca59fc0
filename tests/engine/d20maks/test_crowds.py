"""Crowded battles, played at random with every option, which must end and keep their books straight."""

from itertools import product
from random import Random

import pytest

from engine import Match
from engine.briefing import Briefing
from engine.maps.chart import Terrain
from engine.maps.squares import COMPASS
from engine.rulebook import rulebook
from engine.rulesets.d20maks.actions import BOOTLEGS, MOVING_STUNTS, SLIPS, VEERS
from engine.rulesets.d20maks.attacks import Fire
from engine.rulesets.d20maks.bearings import footprint
from engine.rulesets.d20maks.movement import Declare, LineUpOn, Ram
from engine.rulesets.d20maks.stunts import LockOn, Sideswipe
from engine.scenario import Scenario
from tests.engine.d20maks.fights import (
    END,
    SEA,
    STEP,
    STOP,
    chart,
    deployed,
)

SIDE = 14
SHORE = 9  # the sea lies east of this column
LONGEST_GAME = 20_000
AIRCRAFT = "f-16", "mig-15", "ah-64", "a-10", "b-52", "fa-18", "x-15", "spitfire"
FEATURES = (
    Terrain("peak"),
    Terrain(site="road"),
    Terrain(site="runway", elevation=1),
    Terrain(hazard="small", hazard_height=3),
    Terrain(hazard="large"),
    Terrain(hazard="structure", hazard_height=2),
)
SPEEDS = {"character": ("Alley",), "chase": ("Alley", "Street", "Highway"), "tactical": ("Street", "All-out")}
SETTINGS = list(product(SPEEDS, (True, False), (True, False), (True, False)))


def crowd(chance, scale, altitude, min_airspeed, play_on):
    land = chance.sample(list(product(range(2, SHORE), range(2, SIDE - 2))), 40)
    sea = list(product(range(SHORE, SIDE), range(SIDE)))
    tiles = dict.fromkeys(sea, SEA) | {land.pop(): chance.choice(FEATURES) for _ in range(20)}
    units = []
    for side, ship, facing in ("blue", (10, 9), "north"), ("red", (12, 4), "south"):
        own = [
            {"aircraft": "carrier", "at": ship, "facing": facing, "damage": chance.choice((0, 295))},
            {"aircraft": chance.choice(AIRCRAFT), "at": ship, "altitude": 0},
            {"aircraft": chance.choice(AIRCRAFT), "at": land.pop(), "altitude": 0},
            {"aircraft": chance.choice(("truck", "flak", "sam")), "at": land.pop()},
        ]
        for arrives in 1, 1, 1, chance.randint(2, 4):
            flight = {"altitude": chance.randint(1, 2), "speed": chance.choice(SPEEDS[scale]), "arrives": arrives}
            own.append({"aircraft": chance.choice(AIRCRAFT), "at": land.pop(), "landing_points": 3} | flight)
        pilots = "untrained", "expert", "ace", "ace"
        units += [
            {"side": side, "pilot": chance.choice(pilots), "facing": chance.choice(COMPASS)} | unit for unit in own
        ]
    options = {"scale": scale, "altitude": altitude, "min_airspeed": min_airspeed, "play_on": play_on}
    limits = {"ceiling": 4, "round_limit": 6, "speed_cap": chance.choice(("All-out", "Hypersonic"))}
    start = deployed(*units, on=chart(tiles, size=(SIDE, SIDE)), options=options | limits, exits={"blue": ["north"]})
    return Scenario("crowd", Briefing(title="Crowd", ruleset="d20maks"), start)


def whim(chance, actions):
    """Each kind of action is as likely as another, or the eight bootlegs would crowd out the one ram."""
    kind = chance.choice(list(dict.fromkeys(map(type, actions))))
    return chance.choice([action for action in actions if type(action) is kind])


def check_the_books(battle):
    for unit in battle.units:
        assert 0 <= unit.speed <= battle.fastest(unit)
        assert all(gun.ammunition >= 0 for gun in unit.guns)
        assert all(battle.units[aim.target].in_play for aim in (unit.lock, unit.line_up) if aim)
        assert unit.on_map == unit.in_play or unit.fate == "disabled"
        if unit.on_map and unit.berth:
            assert unit.pose.place in footprint(battle.units[unit.berth.ship], battle.options.scale)
        elif unit.on_map:
            terrain = battle.chart.at(unit.pose.cell)
            assert terrain and (unit.hit_points > 0) == unit.in_play
            if not battle.options.altitude:
                assert unit.pose.z == unit.pose.pitch == 0
            elif unit.airborne:
                assert terrain.level < unit.pose.z <= battle.options.ceiling
            else:
                assert (unit.pose.z, unit.pose.pitch) == (terrain.level, 0)


def check_the_offer(match):
    """What is offered is just what has no reason to be refused."""
    battle = match.position
    actions = [STEP, STOP, END, *VEERS.values(), *SLIPS.values(), *MOVING_STUNTS, *BOOTLEGS, *map(Declare, range(8))]
    for other in battle.units:
        actions += [kind(other.name) for kind in (LockOn, LineUpOn, Ram, Sideswipe)]
        actions += [Fire(gun.name, other.name) for gun in battle.active.guns]
    assert [action for action in actions if (action in match.actions()) == bool(action.refusal(battle))] == []


def play(seed, setting, checks_every=10):
    chance = Random(seed)
    match = Match(crowd(chance, *setting), seed)
    while not match.outcome:
        assert len(match.steps) < LONGEST_GAME
        if len(match.steps) % checks_every == 0:
            check_the_offer(match)
        action = whim(chance, match.actions())
        match.forecast(action)
        match.play(action)
        check_the_books(match.position)
    return match


@pytest.mark.parametrize(("seed", "setting"), list(enumerate(SETTINGS)), ids=str)
def test_a_crowded_battle_ends(seed, setting):
    match = play(seed, setting)
    assert match.position.round <= 6
    assert {event.rule for event in match.events} <= set(rulebook("d20maks"))
    assert [event.text for event in match.events if set(event.text) & set("{?")] == []
