"""The map, and where vehicles are from each other (D20-1 to D20-8)."""

import pytest

from engine import FileError
from engine.maps.chart import Terrain
from engine.rulesets.d20maks.bearings import bearing, footprint
from engine.rulesets.d20maks.movement import Declare, Slip
from tests.engine.d20maks.fights import (
    AHEAD,
    ALL_OUT,
    ALLEY,
    CRUISE,
    DOWN,
    GUN,
    HIGHWAY,
    NE,
    RAM,
    SE,
    SEA,
    STEP,
    STILL,
    SW,
    UP,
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
    scenario,
)


@pytest.mark.parametrize(("scale", "feet"), [("character", 20), ("chase", 200), ("tactical", 2000)])
def test_d20_1_a_square_has_the_width_of_the_scale(scale, feet):
    assert bearing(blue(), red(at=(10, 16, 5)), scale).feet == feet


@pytest.mark.parametrize(
    ("heading", "pitch", "place"),
    [(N, 0, (10, 19, 5)), (SE, 0, (11, 21, 5)), (W, 1, (9, 20, 6)), (NE, -1, (11, 19, 4)), (S, 2, (10, 20, 6))],
)
def test_d20_2_a_step_follows_heading_and_pitch(heading, pitch, place):
    pose = Fight(blue(heading=heading, pitch=pitch)).go(STEP).blue.pose
    assert (pose.place, pose.heading) == (place, heading)


def test_d20_3_without_altitude_the_world_is_flat():
    fight = Fight.opened(scenario(blue(), tiles={(10, 19): Terrain("peak")}, altitude=False), 20, 1)
    fight.go(Declare(CRUISE), STEP)
    assert (fight.blue.pose.place, fight.blue.in_play, fight.blue.airborne) == ((10, 19, 0), True, True)
    assert not any(map(fight.offers, (UP, DOWN, Slip("up"), Slip("down"))))


def test_d20_3_a_unit_starts_above_its_square_and_below_its_top_speed():
    tiles = {(1, 1): Terrain("peak"), (2, 2): Terrain(elevation=18), (3, 3): Terrain("cloud"), (4, 4): Terrain("peak")}
    crafts = "f-16", "p-51", "ah-64", "truck"
    units = ({"side": "blue", "aircraft": craft, "at": at} for craft, at in zip(crafts, tiles, strict=True))
    started = [(unit.pose.z, unit.speed, unit.crew.name) for unit in deployed(*units, on=chart(tiles)).units[:4]]
    assert started == [(8, CRUISE, "Expert"), (20, ALL_OUT, "Expert"), (5, HIGHWAY, "Expert"), (3, STILL, "Skilled")]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"aircraft": "carrier"}, "cannot start on land"),
        ({"aircraft": "truck", "at": (9, 9)}, "cannot start on water"),
        ({"altitude": 0, "at": (9, 9)}, "cannot start on water"),
        ({"altitude": 21}, "above the ceiling of 20"),
        ({"speed": "Hypersonic"}, "no faster than Supersonic"),
        ({"damage": 54}, "less than its 54 hit points"),
        ({"at": (1, 1)}, "same square"),
    ],
)
def test_d20_3_an_impossible_start_is_refused(keys, cause):
    first = {"side": "blue", "aircraft": "f-16", "at": (1, 1)}
    with pytest.raises(FileError, match=cause):
        deployed(first, first | {"at": (2, 2)} | keys, on=chart({(9, 9): SEA}))


@pytest.mark.parametrize(("at", "squares"), [((13, 20, 5), 3), ((13, 23, 5), 4), ((11, 24, 14), 11), ((7, 17, 2), 4)])
def test_d20_4_distance_is_the_longest_side_and_half_the_next(at, squares):
    assert bearing(blue(), red(at=at), "tactical").feet == 500 * squares


def test_d20_4_nothing_blocks_a_shot():
    assert Fight(blue(), red(at=AHEAD), tiles={(10, 19): Terrain(elevation=15)}).offers(GUN)


@pytest.mark.parametrize(("scale", "feet"), [("chase", 20), ("tactical", 200)])
def test_d20_5_vehicles_share_a_square_freely(scale, feet):
    fight = Fight(blue(), red(at=AHEAD), scale=scale).go(STEP, STEP)
    assert (fight.blue.pose.place, bearing(fight.blue, fight.red, scale).feet) == (AHEAD, feet)


def test_d20_5_an_aircraft_passes_over_a_truck_even_at_character_scale():
    fight = Fight(blue(at=(10, 20, 0)), red("truck", (10, 19)), scale="character", altitude=False).go(STEP)
    assert (fight.blue.pose.cell, bearing(fight.blue, fight.red, "character").feet) == ((10, 19), 0)
    assert not fight.offers(RAM)


def test_d20_5_a_ship_does_not_strike_the_aircraft_on_its_deck():
    fight = Fight(blue("carrier", (10, 20), speed=ALLEY), on_deck(0), ground=SEA, scale="character").go(STEP)
    assert (fight.blue.pose.cell, fight["Blue 2"].pose.cell) == ((10, 19), (10, 18))


def test_d20_6_the_arcs_turn_with_the_nose():
    def seen(**pose):
        return [bearing(blue(**pose), red(at=at), "tactical").arc for at in ((10, 20, 9), (14, 20, 5), (10, 24, 5))]

    assert seen() == ["side", "side", "rear"]
    assert seen(pitch=2) == ["front", "side", "side"]
    assert seen(heading=W, pitch=-1) == ["rear", "rear", "side"]


def test_d20_7_the_later_arrival_is_just_short_of_the_earlier():
    fight = Fight(blue(), red(at=(11, 19, 5), heading=S)).go(Slip("right"))
    assert bearing(fight.blue, fight.red, "tactical").offset == (1, -1, 0)
    assert bearing(fight.red, fight.blue, "tactical").offset == (-1, 1, 0)


def test_d20_7_a_reinforcement_is_the_later_arrival():
    fight = Fight(blue(), red(at=(10, 14, 5), arrives=2)).finish(dice=[1])
    assert bearing(fight.red, fight.blue, "tactical").arc == "front"
    assert bearing(fight.blue, fight.red, "tactical").arc == "rear"


def test_d20_8_a_long_vehicle_lies_ahead_of_its_rear_square():
    assert footprint(blue("b-52", heading=E), "chase") == [(10, 20, 5), (11, 20, 5), (12, 20, 5)]
    assert footprint(blue("b-52", heading=SW), "chase") == [(10, 20, 5), (9, 21, 5)]
    assert [len(footprint(blue(craft={"length": feet}), "chase")) for feet in (1, 74, 75)] == [1, 1, 2]


def test_d20_8_range_runs_to_the_nearest_square_and_any_square_can_be_struck():
    fight = Fight(blue(), red("b-52", (8, 18, 5), E), scale="chase")
    assert bearing(fight.blue, fight.red, "chase").offset == (-1, -2, 0)
    assert fight.go(STEP, STEP).offers(RAM)
