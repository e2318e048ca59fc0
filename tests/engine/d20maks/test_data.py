"""The speed table and the shipped figures, against a second copy."""

import pytest
from msgspec.structs import astuple

from engine.rulesets.d20maks.speed import CATEGORIES, UNLIMITED, top_speed
from tests.engine.d20maks.fights import (
    shipped,
)

SCALES = "character", "chase", "tactical"
ROUGH = "road", "dirt strip"
MISSILES = {"Infrared": 2, "Radar": 2}

# Top speeds, top and minimum category, size, maneuver, hardness, hit points, fire control, countermeasures, points.
FIGURES = {
    "p-51": ((769, 76, 7), 5, 3, -4, 1, 5, 46, 1, 0, 10),
    "spitfire": ((645, 64, 6), 5, 3, -4, 2, 5, 45, 1, 0, 9),
    "ah-64": ((304, 30, 3), 4, 0, -4, 0, 8, 59, 2, 6, 20),
    "a-10": ((739, 73, 7), 5, 3, -4, 1, 10, 56, 0, 6, 20),
    "f-86": ((1205, 120, 12), 6, 4, -4, 2, 5, 48, 2, 0, 16),
    "mig-15": ((1144, 114, 11), 6, 4, -4, 2, 5, 46, 1, 0, 16),
    "f-16": ((2640, 264, 26), 6, 4, -4, 4, 5, 54, 2, 8, 40),
    "fa-18": ((2090, 209, 20), 6, 4, -4, 3, 5, 58, 2, 8, 36),
    "mig-29": ((2624, 262, 26), 6, 4, -4, 3, 5, 58, 1, 7, 40),
    "x-15": ((7955, 795, 79), 7, 5, -4, -4, 5, 55, 0, 0, 20),
    "b-52": ((1122, 112, 11), 6, 4, -8, -8, 5, 108, 2, 8, 40),
    "truck": ((105, 10, 1), 3, 1, -2, -2, 5, 30, 0, 0, 6),
    "flak": ((52, 6, 1), 3, 1, -2, -2, 10, 40, 2, 0, 10),
    "sam": ((52, 6, 1), 3, 1, -2, -2, 5, 36, 0, 0, 16),
    "carrier": ((61, 6, 1), 3, 1, -8, -8, 15, 300, 2, 4, 100),
}
# Ammunition, the number of gunners, and the landing gear.
LOADS = {
    "p-51": ({"Machine guns": 12}, 0, (4, ROUGH)),
    "spitfire": ({"Machine guns": 10}, 0, (4, ROUGH)),
    "ah-64": ({"30 mm": 12, "AGM": 8}, 1, (10, ())),
    "a-10": ({"Heavy 30 mm": 10, "AGM": 4, "Infrared": 2}, 0, (4, ROUGH)),
    "f-86": ({"Machine guns": 12}, 0, (0, ())),
    "mig-15": ({"30 mm": 10}, 0, (0, ())),
    "f-16": ({"20 mm": 6} | MISSILES, 0, (0, ())),
    "fa-18": ({"20 mm": 6} | MISSILES, 0, (4, ("deck",))),
    "mig-29": ({"30 mm": 5} | MISSILES, 0, (0, ())),
    "x-15": ({}, 0, (4, ("dirt strip",))),
    "b-52": ({"Machine guns": 10, "Bombs": 4}, 2, (0, ())),
    "truck": ({}, 0, (0, ())),
    "flak": ({"Flak": 20}, 1, (0, ())),
    "sam": ({"SAM": 3}, 1, (0, ())),
    "carrier": ({"Flak": 20, "SAM": 8}, 2, (0, ())),
}


def test_d20_9_the_speed_table():
    assert [(*category[1:4], *map(category.at, SCALES)) for category in CATEGORIES] == [
        (0, 2, 1, (0, 0, 0), (0, 0, 0), (0, 0, 0)),
        (0, 2, 1, (1, 20, 1), (1, 2, 1), (0, 0, 0)),
        (1, 4, 1, (21, 50, 2), (3, 5, 1), (0, 0, 0)),
        (2, 8, 1, (51, 150, 4), (6, 15, 2), (1, 1, 1)),
        (4, 12, 1, (151, 500, 8), (16, 50, 2), (2, 5, 1)),
        (6, 20, 1, (501, 1000, 16), (51, 100, 4), (6, 10, 2)),
        (10, 3, 10, (1001, 5000, 32), (101, 500, 4), (11, 50, 2)),
        (18, 4, 10, (5001, UNLIMITED, 64), (501, UNLIMITED, 8), (51, UNLIMITED, 4)),
    ]


@pytest.mark.parametrize("key", FIGURES)
def test_a_vehicle_has_its_figures(key):
    craft = shipped(key).craft
    speeds = tuple(top_speed(craft.mph, scale) for scale in SCALES), craft.top_category, craft.least_category
    body = craft.bulk.modifier, craft.maneuver, craft.hardness, craft.full_hit_points
    assert (*speeds, *body, craft.fire_control, craft.countermeasures, craft.points) == FIGURES[key]


@pytest.mark.parametrize("key", LOADS)
def test_a_vehicle_has_its_weapons_and_gear(key):
    guns, craft = shipped(key).guns, shipped(key).craft
    gunners = {gun.gunner for gun in guns} - {""}
    gear = craft.gear_bonus, craft.gear_sites
    assert ({gun.name: gun.ammunition for gun in guns}, len(gunners), gear) == LOADS[key]


def test_the_weapons_have_their_figures():
    both = "air", "surface"
    assert {astuple(gun.weapon) for key in LOADS for gun in shipped(key).guns} == {
        ("Machine guns", "gun", "5d8", 800, 0, both),
        ("20 mm", "gun", "4d10", 800, 0, both),
        ("30 mm", "gun", "4d12", 800, 0, both),
        ("Heavy 30 mm", "gun", "6d12", 800, 0, both),
        ("Flak", "gun", "3d10", 1000, 0, both),
        ("Infrared", "guided", "7d6", 1500, 1000, ("air",)),
        ("Radar", "guided", "8d6", 3000, 5000, ("air",)),
        ("SAM", "guided", "10d6", 2000, 2000, ("air",)),
        ("AGM", "guided", "12d6", 1500, 1000, ("surface",)),
        ("Bombs", "bomb", "20d6", 2000, 0, ("surface",)),
    }


def test_the_crews_have_their_figures():
    assert [astuple(shipped("f-16", grade).crew) for grade in ("untrained", "normal", "skilled", "expert", "ace")] == [
        ("Untrained", -4, -2, 0, 0, 1),
        ("Normal", 2, 0, 0, 1, 1),
        ("Skilled", 4, 2, 0, 3, 1),
        ("Expert", 8, 4, 2, 5, 1),
        ("Ace", 12, 8, 2, 8, 2),
    ]
