"""Twenty cases worked out on paper. Crews are Expert, at tactical scale, unless a case says otherwise."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from engine.rulesets.d20maks.attacks import Fire
from engine.rulesets.d20maks.bearings import bearing, footprint
from engine.rulesets.d20maks.landing import Land, TakeOff
from engine.rulesets.d20maks.movement import Slip
from engine.rulesets.d20maks.speed import top_category, top_speed
from engine.rulesets.d20maks.state import Lock
from engine.rulesets.d20maks.stunts import Dash, HardBrake, HardTurn
from tests.engine.d20maks.fights import (
    AHEAD,
    ALL_OUT,
    ALLEY,
    CRUISE,
    DOWN,
    END,
    GUN,
    HIGHWAY,
    HYPERSONIC,
    LINE_UP,
    LOCK,
    MISSILE,
    NE,
    NW,
    RAM,
    RIGHT,
    SE,
    STEP,
    STILL,
    STOP,
    SUPERSONIC,
    UP,
    E,
    Fight,
    N,
    S,
    blue,
    defense_of,
    red,
    scenario,
    shipped,
    strip,
)


def chances(text):
    return [Fraction(chance) for chance in text.split()]


def supersonic_chase():
    return Fight(blue(at=(10, 32, 5), speed=SUPERSONIC), red(at=AHEAD, speed=SUPERSONIC)).go(*[STEP] * 12)


def test_example_1_converting_speeds():
    scales = "character", "chase", "tactical"
    assert [top_speed(685, scale) for scale in scales] == [1205, 120, 12]
    assert [top_speed(570, scale) for scale in scales] == [1003, 101, 11]
    assert (top_category(570), top_speed(200, "character"), top_category(200)) == (SUPERSONIC, 352, ALL_OUT)


def test_example_2_initiative():
    fight = Fight.opened(scenario(blue(), red(pilot="ace"), red("b-52", (3, 3, 3), pilot="skilled")), 11, 7, 18)
    assert [throw.total for throw in fight.throws("initiative")] == [15, 15, 14]
    assert fight.position.order == (1, 0, 2)


def test_example_3_turning():
    cruise = Fight(blue(run=0)).go(STEP, STEP, RIGHT, STEP, STEP, STEP, RIGHT, STEP).blue.pose
    assert (cruise.place, cruise.heading, cruise.spent, cruise.run) == ((14, 15, 5), E, 9, 1)
    fast = Fight(blue(run=0, speed=SUPERSONIC)).go(*[STEP, STEP, RIGHT] * 4).blue.pose
    assert (fast.place, fast.heading, fast.spent) == ((16, 18, 5), S, 14)


def test_example_4_climbing_and_slipping():
    pose = Fight(blue("f-86", (5, 5, 3), E, run=2)).go(UP, STEP, STEP, DOWN, Slip("left")).blue.pose
    assert (pose.place, pose.heading, pose.pitch, pose.spent, pose.run) == ((8, 4, 5), E, 0, 8, 1)


@pytest.mark.parametrize(
    ("offset", "arc", "feet"),
    [
        ((3, -3, 0), "front", 2000),
        ((4, -3, 0), "side", 2500),
        ((2, -3, 2), "front", 2000),
        ((2, -3, 3), "side", 2000),
        ((0, 2, -2), "rear", 1500),
    ],
)
def test_example_5_arcs_and_ranges(offset, arc, feet):
    seen = bearing(blue(at=(0, 0, 0)), red(at=offset), "tactical")
    assert (seen.arc, seen.feet) == (arc, feet)


def test_example_6_a_lucky_shot():
    fight = Fight(blue(speed=SUPERSONIC), red(at=AHEAD, speed=SUPERSONIC))
    assert (fight.needs(GUN), fight.roll(GUN).chance) == ((-4, 16), Fraction(1, 20))
    assert fight.go(GUN, dice=[20, 3, 7, 8, 10]).red.hit_points == 35


def test_example_7_lining_up():
    saves = supersonic_chase().roll(LINE_UP).chance
    caught, jinked = (supersonic_chase().go(LINE_UP, STOP, dice=[save]) for save in (9, 10))
    assert caught.blue.pose.spent == 14
    assert (caught.roll(GUN).bonus, caught.roll(GUN).chance) == (6, Fraction(11, 20))
    assert (jinked.roll(GUN).bonus, jinked.roll(GUN).chance) == (1, Fraction(3, 10))
    assert saves * jinked.roll(GUN).chance + (1 - saves) * caught.roll(GUN).chance == Fraction(33, 80)


def test_example_8_lock_and_fire():
    fight = Fight(blue(), red(at=(10, 14, 5), speed=SUPERSONIC))
    locks, unlocked = fight.roll(LOCK).chance, fight.roll(MISSILE).chance
    assert (fight.needs(LOCK), locks) == ((6, 16), Fraction(11, 20))
    assert (fight.needs(MISSILE), unlocked) == ((-11, 16), Fraction(1, 20))
    fight.go(LOCK, dice=[10])
    assert (fight.needs(MISSILE), fight.roll(MISSILE).chance) == ((-5, 6), Fraction(1, 2))
    assert locks * fight.roll(MISSILE).chance + (1 - locks) * unlocked == Fraction(119, 400)
    assert fight.needs(GUN) == (-4, 16)


def test_example_9_a_hypersonic_target():
    def chasing(stance, **state):
        return Fight(blue(**state), red("x-15", (10, 12, 5), speed=HYPERSONIC, stance=stance))

    assert (chasing("normal").roll(LOCK).target, chasing("normal").odds(LOCK)) == (24, chances("3/20"))
    fight = chasing("total defense")
    assert (fight.roll(LOCK).target, fight.odds(LOCK)) == (28, [0])
    assert fight.go(LOCK, dice=[20]).blue.lock is None
    fight = chasing("total defense", lock=Lock(1, 1))
    assert (fight.needs(MISSILE), fight.roll(MISSILE).chance) == ((2, 10), Fraction(13, 20))


@pytest.mark.parametrize(
    ("speed", "bonus", "odds"), [(CRUISE, 6, "3/5 6/25 4/25 0"), (SUPERSONIC, 2, "2/5 6/25 27/100 9/100")]
)
def test_example_10_the_odds_of_a_hard_turn(speed, bonus, odds):
    fight = Fight(blue(speed=speed, run=1))
    made, spins, crashes = fight.odds(HardTurn("left"))
    assert fight.needs(HardTurn("left")) == (bonus, 15)
    assert [made, 1 - made - spins - crashes, spins, crashes] == chances(odds)


def test_example_11_a_hard_turn_gone_wrong():
    unit = Fight(blue(at=(10, 10, 6), heading=E, speed=SUPERSONIC, run=1)).go(HardTurn("right"), dice=[5, 8, 10]).blue
    assert (unit.pose.place, unit.pose.heading, unit.pose.pitch, unit.speed) == ((12, 11, 6), NW, 1, SUPERSONIC)


def test_example_12_dash_and_brake():
    fight = Fight(blue(), red(at=(10, 2, 5))).go(*[STEP] * 9, Dash(), dice=[9])
    assert (fight.blue.speed, fight.position.limits[:2], defense_of(fight.blue)) == (SUPERSONIC, (11, 26), 16)
    fight.go(*[STEP] * 5, HardBrake(2), dice=[13])
    assert (fight.blue.speed, defense_of(fight.blue), fight.actions()) == (ALL_OUT, 10, (END,))


def test_example_13_too_slow():
    highway, alley = Fight(blue("f-86", speed=HIGHWAY)).go(STEP), Fight(blue("f-86", speed=ALLEY))
    assert (highway.needs(END), highway.odds(END)) == ((8, 15), chances("7/10 3/10 0"))
    assert (alley.needs(END), alley.odds(END)) == ((10, 25), chances("3/10 9/20 1/4"))


def test_example_14_a_deck_landing():
    def approach(enemy):
        return Fight(blue("fa-18", (10, 20, 1), speed=ALL_OUT), blue("carrier", (10, 20), speed=STILL), enemy)

    fight = approach(red())
    assert (fight.needs(Land()), fight.odds(Land())) == ((11, 20), chances("3/5 1/5 1/5"))
    assert [approach(red()).go(Land(), dice=[face]).blue.airborne for face in (5, 8, 9)] == [True, True, False]
    assert approach(red()).go(Land(), dice=[4, *[1] * 16]).blue.fate == "crashed"
    calm = approach(red(arrives=5)).go(Land())
    assert (calm.events[0].facts["total"], calm.blue.airborne) == (21, False)


def test_example_15_a_dirt_strip():
    fight = Fight(blue("a-10", (10, 20), speed=HIGHWAY, pilot="skilled"), tiles=strip("dirt strip"))
    assert (fight.needs(TakeOff()), fight.odds(TakeOff())) == ((7, 20), chances("2/5"))
    assert not fight.copy().go(TakeOff(), dice=[12]).blue.airborne
    assert fight.go(TakeOff(), STEP, END, dice=[13]).blue.pose.z == 1


@pytest.mark.parametrize(("face", "hit_points", "crew_lost"), [(10, -101, True), (3, 11, False)])
def test_example_16_a_crash(face, hit_points, crew_lost):
    unit = Fight(blue(at=(10, 20, 1))).go(DOWN, STEP, dice=[face] * 16).blue
    assert (unit.hit_points, unit.crew_lost, unit.lost, unit.on_map) == (hit_points, crew_lost, True, False)


def test_example_17_a_ram():
    fight = Fight(blue("mig-15", heading=E), blue(at=(3, 3, 3)), red("b-52", (11, 20, 5), SE, SUPERSONIC))
    fight.go(STEP, RAM, dice=[*[1] * 8, *[3] * 8, 12, 4])
    assert (fight.blue.hit_points, fight.blue.fate, fight.blue.fuse, fight.blue.speed) == (-29, "disabled", 4, HIGHWAY)
    assert (fight.red.hit_points, fight.red.speed, bool(fight.red.owes_check)) == (33, ALL_OUT, True)


@pytest.mark.parametrize(
    ("dice", "result"),
    [
        ([*[1] * 19, 14], (-8, "disabled", 0)),
        ([*[1] * 19, 15, 6], (-9, "disabled", 6)),
        ([*[4] * 19, 7], (-58, "destroyed", 0)),
    ],
)
def test_example_18_disabled_burning_and_destroyed(dice, result):
    gun = shipped("f-16").guns[0]
    big_gun = replace(gun, weapon=replace(gun.weapon, damage="20d20"))
    unit = Fight(blue(guns=(big_gun,)), red(at=AHEAD, hit_points=20)).go(GUN, dice=[20, *dice]).red
    assert (unit.hit_points, unit.fate, unit.fuse) == result


def test_example_19_a_shared_square():
    def meeting(heading):
        return Fight(blue("f-86"), red("mig-15", (10, 14, 5), heading)).go(*[STEP] * 6)

    assert meeting(NE).offers(LINE_UP)
    fight = meeting(E)
    assert "D20-24" in fight.refusal(LINE_UP)
    assert bearing(fight.blue, fight.red, "tactical").feet == 200
    assert fight.go(STOP).needs(Fire("Machine guns", "Red")) == (2, 12)


def test_example_20_a_sam_and_a_carrier():
    fight, shot = Fight(blue("sam", (0, 0), speed=STILL), red("a-10", (7, 4, 6))), Fire("SAM", "Red")
    assert bearing(fight.blue, fight.red, "tactical").feet == 5000
    assert (fight.needs(LOCK), fight.odds(LOCK)) == ((4, 12), chances("13/20"))
    fight.go(LOCK, dice=[8])
    assert (fight.needs(shot), fight.roll(shot).chance) == ((-8, 6), Fraction(7, 20))
    cases = (N, "tactical"), (N, "chase"), (NE, "chase")
    assert [len(footprint(blue("carrier", heading=heading), scale)) for heading, scale in cases] == [2, 22, 15]
