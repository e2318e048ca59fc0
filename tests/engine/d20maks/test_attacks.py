"""Attacks and damage (D20-43 to D20-49)."""

import pytest
from msgspec.structs import replace

from engine.rulesets.d20maks.attacks import Fire
from engine.rulesets.d20maks.state import Lock
from engine.rulesets.d20maks.stunts import Dash
from tests.engine.d20maks.fights import (
    AHEAD,
    ALL_OUT,
    ALLEY,
    GUN,
    LOCK,
    MISSILE,
    STEP,
    STILL,
    STREET,
    SUPERSONIC,
    E,
    Fight,
    N,
    S,
    W,
    blue,
    red,
)

BOMBS = Fire("Bombs", "Red")


def weapons(fight):
    return {shot.weapon for shot in fight.offered(Fire)}


def shot_down(target, *others, damage=(2, 2, 2, 2), **setting):
    """Blue's gun has disabled Red."""
    return Fight(blue(speed=STILL, craft={"hovers": True}), target, *others, **setting).go(GUN, dice=[20, *damage])


def test_d20_43_an_attack_spends_ammunition():
    last_round = replace(blue().guns[0], ammunition=1)
    fight = Fight(blue(guns=(last_round,)), red(at=AHEAD)).go(GUN, dice=[1]).next_round()
    assert "no ammunition" in fight.refusal(GUN)


@pytest.mark.parametrize(("craft", "headings"), [("f-86", [N]), ("b-52", [S]), ("flak", [N, E, S, W])])
def test_d20_43_a_mount_covers_its_arc(craft, headings):
    assert [way for way in (N, E, S, W) if weapons(Fight(blue(craft, heading=way), red(at=AHEAD)))] == headings


def test_d20_43_a_weapon_strikes_its_own_kind_of_target():
    assert weapons(Fight(blue("a-10"), red(at=(10, 10, 5)))) == {"Heavy 30 mm", "Infrared"}
    assert weapons(Fight(blue("a-10"), red(at=(10, 10), speed=STILL))) == {"Heavy 30 mm", "AGM"}


@pytest.mark.parametrize(("at", "offered"), [((10, 20), True), ((11, 21), True), ((10, 18), False)])
def test_d20_43_bombs_reach_500_feet_along_the_ground(at, offered):
    assert Fight(blue("b-52"), red("truck", at)).offers(BOMBS) is offered


def test_d20_44_fire_control_helps_guns_and_countermeasures_hinder_missiles():
    fight = Fight(blue(), red(at=AHEAD))
    assert fight.needs(GUN) == (4 + 2 + 2 - 6 - 2, 12)
    assert fight.needs(MISSILE) == (4 + 2 - 6 - 7, 12)
    assert Fight(blue("b-52"), red("truck", (10, 20), speed=STILL)).needs(BOMBS) == (4 - 6 - 2, 8)


@pytest.mark.parametrize(
    ("fire_control", "face", "hits"), [(30, 1, False), (-30, 20, True), (2, 12, True), (2, 11, False)]
)
def test_d20_44_a_hit_reaches_defense_and_natural_1_and_20_count(fire_control, face, hits):
    fight = Fight(blue(craft={"fire_control": fire_control}), red(at=AHEAD))
    assert (fight.go(GUN, dice=[face, *[5] * 4 * hits]).red.hit_points < 58) is hits


@pytest.mark.parametrize(("squares", "penalty"), [(1, 0), (7, -8), (8, -10), (16, -20)])
def test_d20_45_each_full_increment_costs_two(squares, penalty):
    assert Fight(blue(), red(at=(10, 20 - squares, 5))).modifier(GUN, "D20-45") == penalty


@pytest.mark.parametrize(
    ("squares", "usable"),
    [(1, {"20 mm"}), (9, {"20 mm", "Infrared"}), (10, {"20 mm", "Infrared", "Radar"}), (17, {"Infrared", "Radar"})],
)
def test_d20_45_a_weapon_has_a_longest_range_and_a_missile_a_shortest(squares, usable):
    assert weapons(Fight(blue(), red(at=(10, 20 - squares, 5)))) == usable


def test_d20_46_each_gunner_fires_once_at_any_point_of_the_move():
    fight = Fight(blue("b-52"), red("truck", (10, 19)), red(at=(10, 25, 5))).go(Dash(), Dash(), STEP, dice=[1, 1])
    assert weapons(fight) == {"Machine guns", "Bombs"}
    assert weapons(fight.go(BOMBS, dice=[1])) == {"Machine guns"}
    assert fight.offers(STEP)


def test_d20_46_an_ace_gunner_fires_again_at_minus_five_and_shares_the_lock():
    fight = Fight(blue("ah-64", speed=ALL_OUT, pilot="ace", lock=Lock(1, 1)), red("truck", (10, 14)))
    assert fight.needs(Fire("AGM", "Red")) == (8 - 4, 8)
    assert fight.go(Fire("30 mm", "Red"), dice=[1]).needs(Fire("AGM", "Red")) == (8 - 4 - 5, 8)
    assert weapons(fight.go(Fire("AGM", "Red"), dice=[1])) == set()


@pytest.mark.parametrize(("face", "left"), [(2, 56), (3, 54)])
def test_d20_47_hardness_comes_off_and_a_20_adds_nothing(face, left):
    assert Fight(blue(), red("a-10", AHEAD)).go(GUN, dice=[20, *[face] * 4]).red.hit_points == left


def test_d20_48_a_wreck_is_no_target_and_drifts_until_it_falls():
    fight = shot_down(red(at=AHEAD, speed=SUPERSONIC, hit_points=3), red(), min_airspeed=False)
    assert (fight.red.hit_points, fight.red.fate, fight.offers(LOCK)) == (0, "disabled", False)
    assert (fight.next_round().red.speed, fight.red.pose.cell) == (SUPERSONIC - 1, (10, 12))
    assert (fight.next_round().red.speed, fight.red.pose.cell) == (ALL_OUT, (10, 10))
    assert (fight.finish(dice=[1] * 16).red.fate, fight.red.on_map) == ("crashed", False)


def test_d20_48_a_helicopters_wreck_falls_at_stationary_and_a_trucks_stays():
    fight = shot_down(red("ah-64", AHEAD, speed=STREET, hit_points=1), red(), damage=[3] * 4).next_round()
    assert fight.red.on_map and fight.finish(dice=[1] * 16).red.fate == "crashed"
    fight = shot_down(red("truck", (10, 12), speed=ALLEY, hit_points=1), red()).next_round().next_round()
    assert (fight.red.on_map, fight.red.speed) == (True, STILL)


@pytest.mark.parametrize(("save", "blow"), [(1, 10), (20, 2)])
def test_d20_49_a_burning_wreck_explodes_and_harms_those_within_30_feet(save, blow):
    trucks = [red("truck", at, speed=STILL, hit_points=10) for at in ((10, 12), (10, 12), (11, 12))]
    fight = shot_down(*trucks, damage=[5, 5, 5, 5, 2], scale="chase").next_round()
    assert fight.red.fate == "disabled"
    fight.finish(dice=[*[6] * 10, save])
    assert (fight.red.fate, fight.red.on_map, fight.red.crew_lost) == ("destroyed", False, True)
    assert (fight["Red 2"].hit_points, fight["Red 3"].hit_points) == (10 - blow, 10)


def test_d20_49_a_crash_puts_the_fuse_out():
    fight = shot_down(red(at=AHEAD, speed=ALL_OUT, hit_points=1), red(), damage=[9, 9, 9, 9, 2])
    assert (fight.finish(dice=[1] * 16).next_round().finish().red.fate, fight.red.fuse) == ("crashed", 0)
