"""Movement and the simple maneuvers (D20-18 to D20-29)."""

import pytest

from engine.maps.chart import Terrain
from engine.rulesets.d20maks.attacks import Fire
from engine.rulesets.d20maks.landing import Land
from engine.rulesets.d20maks.movement import Declare, LineUpOn, Ram, Slip
from engine.rulesets.d20maks.state import LineUp
from engine.rulesets.d20maks.stunts import HardBrake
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
    LAND,
    LEFT,
    LINE_UP,
    LOCK,
    MISSILE,
    NE,
    NW,
    RAM,
    RIGHT,
    SEA,
    STEP,
    STILL,
    STOP,
    STREET,
    SUPERSONIC,
    UP,
    E,
    Fight,
    W,
    blue,
    red,
    strip,
)


def test_d20_18_movement_ends_between_the_minimum_and_the_top_speed():
    fight = Fight(blue("f-86", speed=SUPERSONIC)).go(*[STEP] * 10)
    assert "D20-18" in fight.refusal(END) and "D20-18" in fight.refusal(STOP)
    assert fight.go(STEP).offers(END)
    assert set(fight.go(STEP).actions()) & {STEP, LEFT, Slip("left"), END} == {END}


def test_d20_18_it_may_stop_short_when_a_step_would_cost_too_much():
    fight = Fight(blue("spitfire", run=1))
    fight.go(STEP, STEP, STEP, RIGHT, STEP)
    assert (fight.blue.pose.spent, fight.offers(STEP), fight.offers(END)) == (5, False, True)


def test_d20_19_diagonals_cost_one_and_two_by_turns_and_start_again_each_turn():
    fight = Fight(blue(heading=NE))
    spent = [fight.go(action).blue.pose.spent for action in (STEP, STEP, STEP, UP, STEP, STEP)]
    assert (spent, fight.blue.speed) == ([1, 3, 4, 5, 7, 8], CRUISE)
    assert fight.next_round().go(STEP).blue.pose.spent == 1


def test_d20_20_a_turn_needs_a_run_of_steps_which_carries_over():
    fight = Fight(blue()).go(*[STEP] * 4, LEFT, STEP)
    assert (fight.blue.pose.heading, fight.blue.pose.spent) == (NW, 6)
    assert "D20-20" in fight.next_round().refusal(LEFT)
    assert fight.go(STEP, LEFT).blue.pose.heading == W


@pytest.mark.parametrize(("way", "sign"), [(UP, 1), (DOWN, -1)])
def test_d20_21_passing_the_vertical_reverses_the_heading(way, sign):
    fight = Fight(blue(at=(10, 20, 10), heading=E, speed=SUPERSONIC))
    poses = [fight.go(way, STEP, STEP).blue.pose for _ in range(3)]
    assert [(pose.heading, pose.pitch) for pose in poses] == [(E, sign), (E, 2 * sign), (W, sign)]


def test_d20_21_nothing_on_the_surface_climbs():
    assert "D20-21" in Fight(blue(at=(10, 20))).refusal(UP)


@pytest.mark.parametrize(
    ("way", "place"), [("left", (10, 19, 5)), ("right", (11, 20, 5)), ("up", (11, 19, 6)), ("down", (11, 19, 4))]
)
def test_d20_22_a_sideslip_costs_three_and_is_no_diagonal(way, place):
    fight = Fight(blue(heading=NE, run=0)).go(Slip(way))
    pose = fight.blue.pose
    assert (pose.place, pose.heading, pose.pitch, pose.spent, pose.run) == (place, NE, 0, 3, 1)
    assert fight.go(STEP).blue.pose.spent == 4


def test_d20_22_a_sideslip_needs_level_flight():
    assert "D20-22" in Fight(blue(pitch=1)).refusal(Slip("left"))


def test_d20_23_a_stationary_vehicle_can_only_attack_and_lock():
    assert set(Fight(blue(speed=STILL), red(at=AHEAD)).actions()) == {GUN, MISSILE, LOCK, END}


@pytest.mark.parametrize("speed", [ALLEY, STREET])
def test_d20_23_a_crawl_has_one_free_turn(speed):
    fight = Fight(blue("ah-64", speed=speed, run=0))
    assert not fight.offers(STEP)
    assert "D20-23" in fight.go(LEFT).refusal(LEFT)
    assert fight.next_round().go(LEFT).blue.pose.heading == W


@pytest.mark.parametrize(("speed", "cost"), [(STREET, 0), (ALL_OUT, 1), (CRUISE, 2), (HYPERSONIC, 4)])
def test_d20_24_lining_up_costs_the_targets_turn_number(speed, cost):
    fight = Fight(blue(run=1), red("x-15", (10, 0, 5), speed=speed)).go(LINE_UP, dice=[1])
    assert (fight.blue.pose.place, fight.blue.pose.run, fight.blue.pose.spent) == ((10, 20, 5), 1, cost)
    assert "one try" in fight.refusal(LINE_UP)


def test_d20_24_it_needs_both_arcs_and_the_movement():
    assert not Fight(blue(), red(at=AHEAD, heading=E)).offers(LINE_UP)
    assert not Fight(blue(heading=E), red(at=AHEAD)).offers(LINE_UP)
    assert "too little" in Fight(blue(), red(at=(10, 2, 5))).go(*[STEP] * 9).refusal(LINE_UP)


def test_d20_24_a_new_line_up_replaces_the_old():
    fight = Fight(blue(), red(at=AHEAD), red(at=(10, 15, 5))).go(LINE_UP, LineUpOn("Red 2"), dice=[1, 20])
    assert fight.blue.line_up == LineUp(2, halved=True)


@pytest.mark.parametrize(("speed", "halved", "left"), [(CRUISE, False, 0), (CRUISE, True, -3), (STREET, True, -1)])
def test_d20_25_a_save_leaves_half_the_penalty_rounded_up(speed, halved, left):
    fight = Fight(blue(speed=speed, line_up=LineUp(1, halved)), red(at=AHEAD), red(at=(10, 17, 5)))
    for shot in GUN, MISSILE:
        assert (fight.modifier(shot, "D20-9") + fight.modifier(shot, "D20-25"), fight.roll(shot).target) == (left, 12)
    assert fight.modifier(LOCK, "D20-25") == fight.modifier(Fire("20 mm", "Red 2"), "D20-25") == 0


def test_d20_25_there_is_no_save_at_character_scale():
    assert Fight(blue(), red(at=(10, 2, 5)), scale="character").go(LINE_UP).blue.line_up == LineUp(1, halved=False)


def test_d20_26_a_line_up_ends_with_the_arcs_and_does_not_come_back():
    fight = Fight(blue(speed=SUPERSONIC), red(at=(5, 10, 5))).go(LINE_UP, STEP, dice=[1])
    assert fight.blue.line_up
    assert fight.go(RIGHT, STEP, STEP, LEFT).blue.line_up is None


def test_d20_26_it_ends_when_the_target_turns_away_or_the_next_turn_begins():
    fight = Fight(blue(), red(at=(10, 13, 5), heading=NE)).go(LINE_UP, dice=[1]).finish().go(Declare(CRUISE))
    assert fight.blue.line_up and fight.copy().go(RIGHT).blue.line_up is None
    assert fight.go(LEFT).finish().blue.line_up is None


def test_d20_26_it_ends_when_the_target_lands_out_of_the_arc():
    chaser = red(at=(10, 21, 2), line_up=LineUp(0, halved=False))
    assert Fight(blue(at=(10, 20, 1), speed=ALL_OUT), chaser, tiles=strip()).go(Land(), dice=[20]).red.line_up is None


def test_d20_27_a_ram_is_declared_on_entering_an_enemys_square():
    fight = Fight(blue(), blue(at=(10, 19, 5)), red(at=AHEAD), red(at=(10, 18, 6)))
    assert fight.go(STEP).offered(Ram) == []
    assert fight.go(STEP).offered(Ram) == [RAM]
    assert "D20-27" in fight.go(LEFT).refusal(RAM)


def test_d20_27_avoiding_a_hazard_on_the_way_in_does_not_forbid_it():
    fight = Fight(blue(at=(10, 20, 1)), red(at=(10, 19, 1)), tiles={(10, 19): Terrain(hazard="small")})
    assert fight.go(STEP, dice=[20]).offers(RAM)


def test_d20_27_neither_landing_nor_stopping_at_the_shore_is_entering():
    truck = red("truck", (10, 19), speed=STILL)
    assert not Fight(blue(at=(10, 20, 1), speed=ALL_OUT), truck, tiles=strip()).go(STEP, Land()).offers(RAM)
    driving = Fight(blue("flak", (10, 20), speed=STREET), truck, tiles={(10, 18): SEA}, scale="chase")
    assert not driving.go(STEP, STEP).offers(RAM)


@pytest.mark.parametrize(("action", "elevation"), [(STEP, 5), (Slip("down"), 4)])
def test_d20_28_meeting_the_ground_is_a_crash(action, elevation):
    assert Fight(blue(), tiles={(10, 19): Terrain(elevation=elevation - 1)}).go(action).blue.in_play
    fight = Fight(blue(), tiles={(10, 19): Terrain(elevation=elevation)})
    assert fight.go(action, dice=[1] * 16).blue.fate == "crashed"


def test_d20_28_the_ceiling_levels_a_climb():
    fight = Fight(blue(pitch=1), ceiling=6).go(STEP)
    assert (fight.blue.pose.z, fight.blue.pose.pitch, fight.blue.pose.run, fight.blue.pose.spent) == (6, 0, 0, 1)
    fight.go(STEP, STEP)
    assert "D20-28" in fight.refusal(UP) and "D20-28" in fight.refusal(Slip("up"))


def test_d20_28_the_ceiling_levels_a_spin():
    assert Fight(blue(), ceiling=5).go(HardBrake(1), dice=[1, 1, 9]).blue.pose.pitch == 0


@pytest.mark.parametrize(("craft", "home", "beyond"), [("truck", LAND, SEA), ("carrier", SEA, LAND)])
def test_d20_29_the_shore_stops_trucks_and_ships(craft, home, beyond):
    fight = Fight(blue(craft, (10, 20), speed=HIGHWAY), ground=home, tiles={(10, 19): beyond}).go(STEP)
    assert (fight.blue.pose.cell, fight.blue.speed, fight.offers(END)) == ((10, 20), STILL, True)


def test_d20_29_a_truck_follows_the_ground():
    pose = Fight(blue("truck", (10, 20), speed=HIGHWAY), tiles={(10, 19): Terrain("peak")}).go(STEP).blue.pose
    assert (pose.place, pose.spent) == ((10, 19, 3), 1)


def test_d20_29_off_its_strip_an_aircraft_meets_a_large_hazard_unless_it_hovers():
    assert Fight(blue(at=(10, 18), speed=ALL_OUT), tiles=strip()).go(STEP).needs(STEP) == (8, 15)
    assert Fight(blue("ah-64", (10, 18), speed=ALL_OUT)).forecast(STEP) == ()


@pytest.mark.parametrize("water", [SEA, Terrain("water", hazard="small")])
def test_d20_29_an_aircraft_that_rolls_into_water_crashes(water):
    fight = Fight(blue(at=(10, 20), speed=HIGHWAY), tiles={(10, 19): water})
    assert fight.go(STEP, dice=[1] * 16).blue.fate == "crashed"
