"""Stunts, landing and taking off (D20-30 to D20-42)."""

import pytest
from msgspec.structs import replace

from engine.maps.chart import Terrain
from engine.rulesets.d20maks.attacks import Fire
from engine.rulesets.d20maks.landing import Land, TakeOff
from engine.rulesets.d20maks.movement import Declare
from engine.rulesets.d20maks.state import LineUp, Lock
from engine.rulesets.d20maks.stunts import Bootleg, Dash, HardBrake, HardTurn, LockOn, Sideswipe
from tests.engine.d20maks.fights import (
    AHEAD,
    ALL_OUT,
    ALLEY,
    CRUISE,
    END,
    GUN,
    HIGHWAY,
    LEFT,
    LOCK,
    MISSILE,
    NE,
    NW,
    RIGHT,
    SE,
    SEA,
    STEP,
    STILL,
    STOP,
    SUPERSONIC,
    E,
    Fight,
    N,
    S,
    W,
    blue,
    chart,
    deployed,
    on_deck,
    red,
    strip,
)


def carrier(at=(10, 20), speed=STILL, **state):
    return blue("carrier", at, speed=speed, **state)


def test_d20_30_a_lock_is_a_check_against_defense_and_costs_no_movement():
    fight = Fight(blue(), red(at=(10, 19, 5), stance="defensive"))
    assert fight.needs(LOCK) == (6, 14)
    assert fight.go(LOCK, dice=[7]).blue.lock is None
    assert (fight.go(LOCK, dice=[8]).blue.lock.target, fight.blue.pose.spent) == (1, 0)


def test_d20_30_it_needs_a_loaded_missile_that_could_reach():
    spent = tuple(replace(gun, ammunition=0) for gun in blue().guns)
    assert Fight(blue("a-10", (10, 40, 5)), red(at=(10, 10, 5))).offers(LOCK)
    for units in (
        (blue("a-10", (10, 41, 5)), red(at=(10, 10, 5))),
        (blue("f-86"), red(at=AHEAD)),
        (blue(guns=spent), red(at=AHEAD)),
        (blue(heading=E), red(at=AHEAD)),
        (blue(), red("truck", (10, 10))),
    ):
        assert "D20-30" in Fight(*units).refusal(LOCK)


def test_d20_30_it_may_be_tried_after_the_move_until_the_pilot_attacks():
    fight = Fight(blue(), red(at=(10, 9, 5))).go(*[STEP] * 6, STOP)
    assert fight.offers(LOCK)
    assert not fight.go(GUN, dice=[1]).offers(LOCK)


def test_d20_31_a_lock_lasts_to_the_end_of_the_next_turn():
    fight = Fight(blue(), red(at=(10, 16, 5))).go(LOCK, MISSILE, dice=[20, 1]).next_round()
    assert (fight.modifier(MISSILE, "D20-31"), fight.roll(MISSILE).target) == (6, 6)
    assert fight.go(LOCK, dice=[1]).blue.lock.target == 1
    assert fight.finish().blue.lock is None


def test_d20_31_a_success_replaces_the_lock_and_a_line_up_adds_nothing():
    fight = Fight(blue(lock=Lock(1, 1), line_up=LineUp(1, False)), red(at=AHEAD), red(at=(10, 15, 5)))
    assert fight.needs(MISSILE) == (4 + 2 - 7, 6)
    assert fight.go(LockOn("Red 2"), dice=[20]).modifier(MISSILE, "D20-31") == 0


def test_d20_32_a_hard_turn_needs_half_the_run():
    offered = [Fight(blue(run=run), scale="chase").offers(HardTurn("up")) for run in range(5)]
    assert offered == [False, False, True, True, False]
    pose = Fight(blue(run=1)).go(HardTurn("left"), dice=[9]).blue.pose
    assert (pose.cell, pose.heading, pose.spent) == ((10, 20), NW, 1)


def test_d20_32_a_failure_runs_wide_and_then_checks_control():
    fight = Fight(blue(run=2), scale="chase").go(HardTurn("left"), dice=[8, 9])
    assert (fight.blue.pose.cell, fight.blue.pose.heading, fight.blue.pose.spent) == ((10, 18), NW, 3)


def test_d20_32_a_failure_that_runs_out_of_movement_ends_unturned():
    fight = Fight(blue()).go(*[STEP] * 7, RIGHT, STEP, HardTurn("right"), dice=[8, 9])
    assert (fight.blue.pose.heading, fight.blue.pose.spent, fight.actions()) == (NE, 9, (END,))


def test_d20_33_a_dash_brings_the_new_limits_and_succeeds_once():
    fight = Fight(blue(speed=ALL_OUT)).go(LEFT, STEP, Dash(), dice=[7])
    assert fight.blue.speed == CRUISE
    assert not any(map(fight.offers, (END, LEFT, Dash())))


def test_d20_33_there_is_no_dash_past_the_top_or_the_cap():
    assert "D20-33" in Fight(blue(speed=SUPERSONIC)).refusal(Dash())
    assert "D20-33" in Fight(blue(), speed_cap="Air cruise").refusal(Dash())


def test_d20_34_a_hard_brake_ends_the_move_at_the_new_minimum():
    fight = Fight(blue()).go(HardBrake(1), STEP, dice=[9])
    assert (fight.blue.speed, fight.offers(END), fight.offers(HardBrake(1))) == (ALL_OUT, False, False)
    assert fight.go(STEP).actions() == (END,)


def test_d20_34_a_failure_keeps_the_speed_and_checks_control():
    fight = Fight(blue()).go(HardBrake(2), dice=[8, 9])
    assert (fight.blue.speed, fight.throws("control")[0].target) == (CRUISE, 15)


@pytest.mark.parametrize(("swing", "dc", "heading"), [(1, 5, NE), (-2, 10, W), (3, 15, SE), (-4, 20, S)])
def test_d20_35_a_bootleg_swings_round_and_stops(swing, dc, heading):
    fight = Fight(blue("ah-64", speed=ALL_OUT))
    assert fight.needs(Bootleg(swing)) == (4, dc)
    unit = fight.go(Bootleg(swing), dice=[dc - 4]).blue
    assert (unit.pose.heading, unit.pose.spent, unit.speed, fight.actions()) == (heading, 0, STILL, (END,))


def test_d20_35_a_failure_swings_45_degrees_and_checks_control_at_the_old_speed():
    fight = Fight(blue("ah-64", speed=ALL_OUT)).go(Bootleg(-4), dice=[15, 16])
    (check,) = fight.throws("control")
    assert (fight.blue.pose.heading, fight.blue.speed, check.total, check.target) == (NW, STILL, 20, 20)


@pytest.mark.parametrize("pose", [{"run": 1}, {"pitch": 1}])
def test_d20_35_it_needs_a_level_run(pose):
    assert Fight(blue(**pose)).offered(Bootleg) == []


@pytest.mark.parametrize(("face", "owes"), [(16, True), (15, False)])
def test_d20_36_a_sideswipe_costs_both_a_quarter(face, owes):
    fight = Fight(blue(), red("b-52", (10, 19, 5), speed=ALL_OUT)).go(STEP)
    assert fight.needs(Sideswipe("Red")) == (6 - 5 - 2, 15)
    fight.go(Sideswipe("Red"), dice=[face, *[5] * 16, 1])
    assert (fight.blue.hit_points, fight.red.hit_points) == (54 - 15, 108 - 15)
    assert (fight.blue.speed, fight.red.speed, fight.blue.pose.spent) == (CRUISE, ALL_OUT, 1)
    assert bool(fight.red.owes_check) is owes


def test_d20_36_at_character_scale_it_is_made_from_beside_for_a_point():
    swipe = Sideswipe("Red")
    assert not Fight(blue(), red(at=(11, 20, 5), heading=NE), scale="character").offers(swipe)
    assert not Fight(blue(), red(at=(12, 20, 5)), scale="character").offers(swipe)
    assert Fight(blue(), red(at=(11, 23, 5)), scale="character").go(swipe, dice=[1] * 18).blue.pose.spent == 1


@pytest.mark.parametrize(("hazard", "dc", "dice"), [("small", 5, 2), ("medium", 10, 4), ("large", 15, 8)])
def test_d20_37_a_hazard_is_avoided_or_struck(hazard, dc, dice):
    fight = Fight(blue(pilot="skilled"), tiles={(10, 19): Terrain(hazard=hazard, hazard_height=5)})
    assert fight.copy().go(STEP, dice=[dc - 2]).blue.hit_points == 54
    assert fight.go(STEP, dice=[dc - 3, *[4] * dice, 20]).blue.hit_points == 54 - (4 * dice - 5)


def test_d20_37_a_structure_or_having_no_stunt_left_means_a_collision():
    def low(hazard):
        return Fight(blue(at=(10, 20, 1)), tiles={(10, 19): Terrain(hazard=hazard)})

    assert low("structure").go(STEP, dice=[*[1] * 16, 20]).blue.hit_points == 54 - 11
    assert low("small").go(Dash(), Dash(), STEP, dice=[1, 1, 10, 10, 20]).blue.hit_points == 54 - 15


@pytest.mark.parametrize(
    ("altitude", "height", "met"), [(True, 3, True), (True, 2, False), (False, 1, True), (False, 0, False)]
)
def test_d20_37_a_hazard_reaches_only_so_high(altitude, height, met):
    mast = Terrain(elevation=2, hazard="small", hazard_height=height)
    assert bool(Fight(blue(), tiles={(10, 19): mast}, altitude=altitude).forecast(STEP)) is met


@pytest.mark.parametrize(
    ("site", "landing", "take_off", "gear"),
    [
        ("runway", 10, 5, 0),
        ("short runway", 15, 10, 0),
        ("highway", 15, 10, 0),
        ("road", 20, 15, 4),
        ("dirt strip", 25, 20, 4),
        ("deck", 20, 15, 0),
    ],
)
def test_d20_38_the_site_sets_the_dc(site, landing, take_off, gear):
    assert Fight(blue("p-51", (10, 20, 1), speed=ALL_OUT), tiles=strip(site)).needs(Land()) == (5 + gear, landing)
    assert Fight(blue("p-51", (10, 20), speed=ALL_OUT), tiles=strip(site)).needs(TakeOff()) == (5 + gear, take_off)


def test_d20_38_a_strip_is_used_either_way_and_a_friendly_deck_one_way():
    def headings(*others, **setting):
        fights = (Fight(blue(at=(10, 20, 1), heading=way, speed=ALL_OUT), *others, **setting) for way in range(8))
        return [fight.blue.pose.heading for fight in fights if fight.offers(Land())]

    assert headings(tiles=strip()) == [N, S]
    assert headings(carrier((9, 20), heading=E), ground=SEA) == [E]
    assert headings(red("carrier", (10, 20)), ground=SEA) == headings() == []


def test_d20_38_a_helicopter_lands_any_way_and_on_any_clear_land():
    helicopter = blue("ah-64", (10, 20, 1), E, STILL)
    assert Fight(helicopter, tiles=strip()).needs(Land()) == (18, 10)
    assert Fight(helicopter).needs(Land()) == (18, 25)
    assert not any(Fight(helicopter, ground=ground).offers(Land()) for ground in (SEA, Terrain(hazard="small")))


@pytest.mark.parametrize("wrong", [{"at": (10, 20, 2)}, {"pitch": -1}, {"speed": CRUISE}])
def test_d20_39_a_landing_needs_a_low_level_and_slow_approach(wrong):
    assert "D20-39" in Fight(blue(**{"at": (10, 20, 1), "speed": ALL_OUT} | wrong), tiles=strip()).refusal(Land())


def test_d20_39_a_landing_ends_the_move_and_a_near_miss_does_not():
    fight = Fight(blue("x-15", (10, 20, 1)), tiles=strip()).go(Land(), dice=[8])
    assert (fight.blue.airborne, fight.blue.pose.z, fight.offers(END)) == (True, 1, False)
    fight.go(STEP, Land(), dice=[12])
    assert (fight.blue.airborne, fight.blue.pose.z, fight.blue.speed, fight.actions()) == (False, 0, STILL, (END,))


def test_d20_40_a_take_off_needs_speed_and_the_move_goes_on():
    assert "D20-40" in Fight(blue(at=(10, 20), speed=STILL), tiles=strip()).refusal(TakeOff())
    fight = Fight(blue(at=(10, 20), speed=ALL_OUT), tiles=strip()).go(TakeOff(), dice=[1])
    assert (fight.blue.airborne, fight.blue.pose.z, fight.offers(END)) == (True, 1, False)


def test_d20_40_an_aircraft_on_the_ground_cannot_attack_or_lock():
    fight = Fight(blue(at=(10, 20), speed=STILL), red(at=(10, 10, 5)))
    assert "D20-40" in fight.refusal(GUN) and not fight.offers(LOCK)


def test_d20_41_an_aircraft_that_starts_on_a_deck_rides_with_the_ship():
    ship = {"side": "blue", "aircraft": "carrier", "at": (10, 20), "facing": "north", "speed": "Highway"}
    jet = {"side": "blue", "aircraft": "fa-18", "at": (10, 19), "altitude": 0}
    fight = Fight(*deployed(ship, jet, on=chart(ground=SEA)).units[:2], ground=SEA).go(RIGHT)
    assert fight["Blue 2"].pose[:4] == (11, 19, 0, NE)
    assert fight.next_round().go(STEP)["Blue 2"].pose[:4] == (12, 18, 0, NE)


def test_d20_41_it_is_lost_with_the_ship():
    fight = Fight(red("a-10", (10, 30, 1)), carrier(hit_points=1), on_deck(1), ground=SEA)
    assert fight.go(Fire("AGM", "Blue"), dice=[20, *[2] * 12])["Blue 2"].fate == "destroyed"


def test_d20_41_a_wreck_on_the_deck_rides_along_too():
    fight = Fight(red("a-10", (10, 30, 1)), carrier((10, 1), HIGHWAY), on_deck(1, at=(10, 0), hit_points=1), ground=SEA)
    fight.go(Fire("AGM", "Blue 2"), dice=[20, *[1] * 12]).finish().finish()
    assert fight["Blue 2"].pose.cell == (10, -1)
    fight.finish().go(Declare(HIGHWAY), STEP)
    assert (fight["Blue 2"].on_map, fight["Blue 2"].fate) == (False, "disabled")


def test_d20_41_the_catapult_launches_it_or_ends_its_turn():
    fight = Fight(on_deck(1), carrier(), ground=SEA, declared=False)
    assert {action.speed for action in fight.actions()} == {STILL, ALL_OUT}
    failed, launched = (fight.copy().go(Declare(ALL_OUT), dice=[face]) for face in (3, 4))
    assert (failed.blue.airborne, failed.blue.speed, failed.mover) == (False, STILL, "Blue 2")
    assert (launched.blue.pose.z, launched.blue.berth, launched.mover) == (1, None, "Blue")


@pytest.mark.parametrize(
    ("aircraft", "speeds"),
    [(on_deck(1, "ah-64"), {STILL}), (on_deck(1, craft={"mph": 25}), {STILL, ALLEY})],
)
def test_d20_41_a_helicopter_needs_no_catapult_and_the_slowest_aircraft_gets_one(aircraft, speeds):
    assert {action.speed for action in Fight(aircraft, carrier(), ground=SEA, declared=False).actions()} == speeds


def test_d20_41_nothing_takes_off_beyond_the_edge_of_the_map():
    fight = Fight(on_deck(1, at=(10, -1)), carrier((10, 0)), ground=SEA, declared=False)
    assert {action.speed for action in fight.actions()} == {STILL}
    assert not Fight(on_deck(1, "ah-64", (10, -1)), carrier((10, 0)), ground=SEA).offers(TakeOff())


@pytest.mark.parametrize(
    ("enemy", "site", "rolls"), [("truck", "highway", 0), ("flak", "highway", 1), ("truck", "road", 1)]
)
def test_d20_42_an_unthreatened_pilot_takes_10_when_that_is_enough(enemy, site, rolls):
    fight = Fight(blue(at=(10, 20, 1), speed=ALL_OUT), red(enemy, (50, 50)), tiles=strip(site))
    assert not fight.go(Land(), dice=[20] * rolls).blue.airborne
