"""The planner, against flying its routes and against trying every move."""

from random import Random

import pytest

from engine.maps.chart import Terrain
from engine.rulesets.d20maks.movement import Slip
from engine.rulesets.d20maks.routes import Reach
from engine.rulesets.d20maks.stunts import HardBrake
from tests.engine.d20maks.fights import (
    ALL_OUT,
    ALLEY,
    END,
    HIGHWAY,
    HYPERSONIC,
    LAND,
    LEFT,
    NE,
    NW,
    RIGHT,
    SE,
    SEA,
    STEP,
    STILL,
    STOP,
    STREET,
    SUPERSONIC,
    E,
    Fight,
    N,
    W,
    blue,
    on_deck,
    red,
)

SIZE = 16, 16
HOME = 8, 9
FLAT_MOVES = STEP, LEFT, RIGHT, Slip("left"), Slip("right")
CLUTTER = SEA, Terrain("peak"), Terrain(elevation=5), Terrain(hazard="small", hazard_height=4), Terrain(site="road")


def cluttered(unit, *others, scale="tactical", ground=LAND, seed=0, clutter=CLUTTER, **options):
    chance = Random(seed)
    tiles = {(chance.randrange(16), chance.randrange(16)): chance.choice(clutter) for _ in range(30)}
    tiles.pop(unit.pose.cell, None)
    return Fight(unit, *others, red(at=(0, 0, 9)), tiles=tiles, ground=ground, size=SIZE, scale=scale, **options)


def flying(craft="f-16", z=4, **state):
    return blue(craft, (*HOME, z), **state)


def driving(craft, speed, **state):
    return blue(craft, HOME, speed=speed, **state)


CASES = {
    "all-out": lambda: cluttered(flying(speed=ALL_OUT)),
    "cruising on a diagonal": lambda: cluttered(flying(heading=NE, run=1)),
    "supersonic": lambda: cluttered(flying("f-86", speed=SUPERSONIC)),
    "hypersonic": lambda: cluttered(flying("x-15", speed=HYPERSONIC)),
    "one point": lambda: cluttered(flying(speed=HIGHWAY)),
    "crawling": lambda: cluttered(flying("ah-64", speed=STREET, pitch=1)),
    "stationary": lambda: cluttered(flying("ah-64", speed=STILL)),
    "climbing": lambda: cluttered(flying(pitch=1, run=0)),
    "diving straight down": lambda: cluttered(flying(pitch=-2, run=1)),
    "under the ceiling": lambda: cluttered(flying(pitch=1, run=0), ceiling=5),
    "in a corner": lambda: cluttered(blue(at=(15, 0, 4), heading=NW)),
    "in the other corner": lambda: cluttered(blue(at=(0, 15, 4), heading=SE)),
    "over a hazard": lambda: Fight(flying(speed=ALL_OUT), tiles={HOME: CLUTTER[3]}, size=SIZE),
    "no altitude": lambda: cluttered(flying(z=0), altitude=False),
    "half way": lambda: cluttered(flying(heading=NE), clutter=[SEA]).go(STEP, LEFT),
    "braking": lambda: cluttered(flying(speed=SUPERSONIC)).go(HardBrake(1), dice=[20]),
    "after the move": lambda: cluttered(flying(), clutter=[SEA]).go(*[STEP] * 6, STOP),
    "after braking late": lambda: cluttered(flying(), clutter=[SEA]).go(*[STEP] * 6, HardBrake(2), dice=[20]),
    "chase": lambda: cluttered(flying("ah-64", speed=STREET), scale="chase"),
    "chase, fast": lambda: cluttered(flying("p-51"), scale="chase"),
    "a truck": lambda: cluttered(driving("truck", HIGHWAY), scale="chase"),
    "a ship": lambda: cluttered(driving("carrier", STREET), scale="chase", ground=SEA),
    "taxiing": lambda: cluttered(driving("f-16", STREET), scale="chase", ground=Terrain(site="runway")),
    "character": lambda: cluttered(flying("ah-64", speed=ALLEY), blue(at=(4, 6, 4), heading=E), scale="character"),
    "character, on the ground": lambda: cluttered(
        driving("truck", STREET), blue("truck", (6, 6), E), scale="character"
    ),
    "character, with a deck": lambda: cluttered(
        driving("carrier", ALLEY), on_deck(0, at=(8, 8)), scale="character", ground=SEA, clutter=[LAND]
    ),
    "on a deck beyond the edge": lambda: cluttered(
        on_deck(1, at=(-6, 3), square=9), blue("carrier", (3, 3), W), scale="chase", ground=SEA
    ),
}


def all_ends(reach):
    return [end for cell in reach.cells() for end in reach.ends(cell)]


def on_the_map(pose):
    return 0 <= pose.x < SIZE[0] and 0 <= pose.y < SIZE[1]


@pytest.mark.parametrize("case", CASES)
def test_every_route_is_legal_needs_no_dice_and_ends_where_it_says(case):
    fight, chance, flown = CASES[case](), Random(1), 0
    for level in 1, 3, 4, 5, 8:
        reach = Reach(fight.position, level)
        ends = all_ends(reach)
        for end in chance.sample(ends, min(6, len(ends))):
            trial = fight.copy().go(*reach.route(end))
            pose = trial.blue.pose
            assert pose._replace(run=0) == end.pose._replace(run=0)
            assert end.pose.run == min(pose.run, reach.limits.turn_number)
            if on_the_map(pose) or trial.blue.berth:
                assert trial.offers(END) and trial.blue.speed == fight.blue.speed
                assert pose.z == reach.level or not trial.blue.airborne
            else:
                assert trial.blue.fate == "disengaged"
            flown += 1
    assert flown


def by_brute_force(fight):
    """Each square and heading where level flight can stop without a roll, with the least that it costs."""
    stops, seen, waiting = {}, set(), [fight]
    while waiting:
        here = waiting.pop()
        pose, gone = here.blue.pose, not here.blue.in_play
        if (key := pose._replace(run=min(pose.run, 2))) in seen:
            continue
        seen.add(key)
        if gone or here.offers(END):
            stops[pose.cell, pose.heading] = min(pose.spent, stops.get((pose.cell, pose.heading), 99))
        for move in () if gone else filter(here.offers, FLAT_MOVES):
            trial = here.copy()
            if not any(event.throw or event.kind == "halt" for event in trial.play(move)):
                waiting.append(trial)
    return stops


@pytest.mark.parametrize(
    "case",
    [
        "all-out",
        "cruising on a diagonal",
        "one point",
        "stationary",
        "in a corner",
        "over a hazard",
        "no altitude",
        "half way",
        "braking",
        "chase",
        "a truck",
        "a ship",
        "taxiing",
    ],
)
def test_level_flight_reaches_just_what_trying_every_move_does(case):
    fight = CASES[case]()
    ends = all_ends(Reach(fight.position))
    assert {(end.pose.cell, end.pose.heading): end.pose.spent for end in ends} == by_brute_force(fight)


@pytest.mark.parametrize(("level", "route"), [(5, [STEP] * 6), (6, [Slip("up"), STEP, STEP, STEP])])
def test_a_route_straight_ahead_is_the_plain_one(level, route):
    reach = Reach(Fight(blue()).position, level)
    assert list(reach.route(reach.end((10, 20 - len(route)), N))) == route


def test_a_square_out_of_reach_has_no_ends():
    reach = Reach(Fight(blue()).position)
    assert reach.ends((10, 9)) == reach.ends((10, 24)) == reach.ends((-40, 300)) == []
    assert (10, 10) in reach.cells(N) and (10, 10) not in reach.cells(E)
