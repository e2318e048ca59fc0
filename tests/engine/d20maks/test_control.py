"""Collisions and losing control (D20-50 to D20-57)."""

import pytest

from engine.maps.chart import Terrain
from engine.rulesets.d20maks.stunts import HardBrake
from tests.engine.d20maks.fights import (
    ALL_OUT,
    ALLEY,
    CRUISE,
    END,
    HIGHWAY,
    NE,
    NW,
    RAM,
    SE,
    STEP,
    STILL,
    STREET,
    SUPERSONIC,
    SW,
    E,
    Fight,
    N,
    S,
    W,
    blue,
    red,
    strip,
)


def closing(**target):
    """Blue has just entered Red's square."""
    return Fight(blue(), red(at=(10, 19, 5), **target)).go(STEP)


def spun(face, unit=None, **setting):
    return Fight(unit or blue(), **setting).go(HardBrake(1), dice=[1, 1, face])


@pytest.mark.parametrize(
    ("heading", "speed", "save", "damage"),
    [
        (NE, CRUISE, 1, 8),
        (E, CRUISE, 1, 17),
        (SW, CRUISE, 1, 34),
        (SW, CRUISE, 20, 17),
        (S, STILL, 1, 17),
        (S, STILL, 20, 8),
    ],
)
def test_d20_50_the_angle_and_the_save_set_the_damage(heading, speed, save, damage):
    fight = closing(heading=heading, speed=speed, craft={"hardness": 7}).go(RAM, dice=[2, *[1] * 15, save, 20])
    assert (fight.blue.hit_points, fight.red.hit_points) == (54 - (damage - 5), 58 - (damage - 7))


def test_d20_50_the_smaller_sets_the_dice_and_the_faster_their_kind():
    sizes = "small", "medium", "large", "huge", "gargantuan", "colossal"
    rolls = [closing(speed=SUPERSONIC, craft={"size": size}).roll(RAM) for size in sizes]
    assert [roll.sides for roll in rolls] == [(3,) * number for number in (2, 4, 8, 12, 16, 16)]


def test_d20_51_both_slow_by_two_and_check_control():
    fight = Fight(blue(speed=SUPERSONIC), red(at=(10, 19, 5), craft={"size": "small"}))
    fight.go(STEP, RAM, dice=[1, 1, 1, 7])
    assert (fight.blue.speed, fight.red.speed, fight.throws("control")[0].total) == (ALL_OUT, HIGHWAY, 15)
    assert not fight.offers(END) and not fight.go(STEP).offers(STEP)
    assert fight.go(END, dice=[6]).throws("control")[1].total == 15


def test_d20_51_at_character_scale_the_striker_stays_in_the_square_before():
    fight = Fight(blue(), blue(at=(12, 19, 5), heading=W, speed=STILL), scale="character")
    fight.go(STEP, dice=[*[1] * 16, 20])
    assert (fight.blue.pose.cell, fight["Blue 2"].hit_points, fight.actions()) == ((10, 20), 54 - 11, (END,))


@pytest.mark.parametrize(
    ("dice", "fate", "mover"), [([13], "active", "Blue"), ([12, 1], "active", "Red"), ([4, 1], "active", "Red")]
)
def test_d20_52_failing_by_up_to_nine_is_a_spin(dice, fate, mover):
    fight = Fight(blue(speed=SUPERSONIC)).go(HardBrake(1), dice=[1, *dice])
    assert (fight.blue.fate, fight.mover) == (fate, mover)


def test_d20_52_failing_by_ten_is_a_crash_at_any_height():
    fight = Fight(blue(at=(10, 20, 20), speed=SUPERSONIC)).go(HardBrake(1), dice=[1, 3, *[1] * 16])
    assert fight.blue.fate == "crashed"


@pytest.mark.parametrize(("scale", "y"), [("tactical", 19), ("chase", 19), ("character", 4)])
def test_d20_53_a_spin_skids_ahead_and_ends_the_turn(scale, y):
    fight = spun(1, scale=scale)
    assert (fight.blue.pose.cell, fight.blue.speed, fight.blue.pose.run, fight.mover) == ((10, y), CRUISE, 0, "Red")


def test_d20_53_the_skid_meets_edges_and_hazards_unavoidably():
    assert Fight(blue(at=(10, 0, 5))).go(HardBrake(1), dice=[1, 1]).blue.fate == "disengaged"
    fight = Fight(blue(at=(10, 20, 1)), tiles={(10, 19): Terrain(hazard="small")})
    assert fight.go(HardBrake(1), dice=[1, 1, 10, 10, 20, 1]).blue.hit_points == 54 - 15


def test_d20_53_a_spin_from_an_owed_check_loses_the_whole_turn():
    fight = Fight(blue(), red(owes_check="collision", speed=ALLEY)).finish(dice=[1, 1])
    assert (fight.position.round, fight.mover, len(fight.throws("control"))) == (2, "Blue", 1)


def test_d20_54_a_flat_spin_rolls_a_d8():
    assert [spun(face, altitude=False).blue.pose.heading for face in range(1, 9)] == [N, NE, E, SE, S, SW, W, NW]
    assert spun(5, blue(at=(10, 20)), tiles=strip()).blue.pose.heading == S


def test_d20_55_a_spin_with_altitude_rolls_a_d12():
    facings = [spun(face).blue.pose[3:5] for face in range(1, 13)]
    assert facings[:7] == [(heading, 0) for heading in (N, NE, E, SE, SW, W, NW)]
    assert facings[7:] == [(N, 1), (N, 2), (S, 1), (N, -2), (N, -1)]


@pytest.mark.parametrize(
    ("pitch", "face", "facing"), [(1, 10, (S, 0)), (2, 10, (S, -1)), (-2, 11, (S, 0)), (-1, 9, (N, 1))]
)
def test_d20_55_the_swing_adds_to_the_pitch(pitch, face, facing):
    assert spun(face, blue(pitch=pitch)).blue.pose[3:5] == facing


def test_d20_56_a_crash_rolls_the_vehicles_own_dice_with_no_save():
    fight = Fight(blue("b-52", (10, 20, 1), speed=SUPERSONIC, pitch=-1))
    assert [roll.sides for roll in fight.forecast(STEP)] == [(3,) * 20]
    assert fight.go(STEP, dice=[1] * 20).blue.hit_points == 108 - 195
    assert (fight.blue.fate, fight.blue.crew_lost) == ("crashed", False)


def test_d20_57_the_dc_rises_by_five_for_each_category_short():
    assert [Fight(blue(speed=speed)).roll(END).target for speed in (STREET, ALLEY, STILL)] == [20, 25, 30]
    assert Fight(blue(speed=STREET), speed_cap="Street").roll(END).target == 20


def test_d20_57_some_are_spared_the_check():
    for fight in (
        Fight(blue(speed=ALL_OUT)).go(STEP, STEP),
        Fight(blue("ah-64", speed=STILL)),
        Fight(blue(at=(10, 20), speed=STILL)),
        Fight(blue(speed=STILL), min_airspeed=False),
    ):
        assert fight.forecast(END) == ()
