"""The shipped data files against the tables that the game was designed with."""

import pytest

from engine.rulesets.savage_skies.rounds import wound_limit
from tests.engine.savage_skies.fights import blue, red, scenario, shipped

# mph, Hex Speed, minimum, Size, an Ace's Wound limit, Handling, Toughness, Armor, Climb, bombs; then the batteries
AIRCRAFT = {
    "gladiator": (253, 5, 3, 4, 4, 2, 14, 1, 2, 0, "F 4 MG"),
    "cr-42": (272, 5, 3, 4, 4, 2, 13, 1, 2, 0, "F 2 HMG"),
    "hurricane": (328, 6, 3, 6, 4, 1, 16, 2, 2, 0, "F 4 MG, F 4 MG"),
    "spitfire": (367, 7, 4, 6, 4, 1, 15, 2, 3, 0, "F 4 MG, F 4 MG"),
    "bf-109": (357, 6, 3, 6, 4, 1, 15, 2, 4, 0, "F 2 Cannon, F 2 MG"),
    "zero": (331, 6, 3, 6, 4, 2, 13, 1, 3, 0, "F 2 Cannon, F 2 MG"),
    "p-51": (437, 8, 4, 6, 4, 1, 15, 2, 3, 0, "F 4 HMG, F 2 HMG"),
    "defiant": (304, 6, 3, 6, 4, 0, 15, 2, 2, 0, "T 4 MG"),
    "bf-110": (336, 6, 3, 7, 4, -1, 17, 2, 2, 0, "F 2 Cannon, F 4 MG, P3 1 MG"),
    "ju-87": (232, 4, 2, 6, 4, 0, 16, 2, 1, 1, "F 2 MG, P3 1 MG"),
    "he-111": (249, 5, 3, 8, 5, -2, 20, 2, 1, 2, "P0 1 MG, P2 1 MG, P3 1 MG, P4 1 MG"),
    "b-17": (287, 5, 3, 10, 5, -2, 22, 2, 1, 3, "P0 2 HMG, T 2 HMG, T 2 HMG, P2 1 HMG, P3 2 HMG, P4 1 HMG"),
    "macon": (86, 2, 1, 16, 6, -4, 24, 2, 1, 0, "P0 2 MG, P2 2 MG, P4 2 MG, T 2 MG"),
}
# Size, Toughness, Armor, Wound limit, Heavy Armor, batteries
GROUND = {
    "flak": (3, 12, 2, 2, False, "T 1 Flak"),
    "trucks": (6, 14, 2, 3, False, ""),
    "bunker": (8, 22, 8, 4, True, ""),
}
# By listed range, range in hexes, damage, AP, Rate of Fire and Heavy
WEAPONS = {
    ((30, 60, 120), (1, 2, 4), "2d8+1", 2, 3, False): "MG",
    ((50, 100, 200), (2, 4, 7), "2d10", 4, 3, True): "HMG",
    ((50, 100, 200), (2, 4, 7), "2d12", 4, 3, True): "Cannon",
    ((75, 150, 300), (3, 5, 10), "3d8", 4, 3, True): "Flak",
    ((0, 0, 0), (0, 0, 0), "4d10", 6, 1, True): "Bomb",
}
GRADES = {
    "rookie": (False, "d6", "d6", "d6", 0, ()),
    "regular": (False, "d8", "d8", "d6", 0, ("Steady Hands",)),
    "veteran": (True, "d8", "d8", "d8", 2, ("Steady Hands",)),
    "legend": (True, "d10", "d10", "d8", 3, ("Steady Hands", "Ace")),
}


def kind_of(weapon):
    return WEAPONS[weapon.range, weapon.hex_ranges, weapon.damage, weapon.ap, weapon.rof, weapon.heavy]


def armament(unit):
    def mount(guns):
        return f"P{guns.offset}" if guns.mount == "pintle" else guns.mount[0].upper()

    return ", ".join(f"{mount(guns)} {guns.count} {kind_of(guns.weapon)}" for guns in unit.batteries)


def limit(unit):
    return wound_limit(scenario(blue(), red()).start.options, unit)


@pytest.mark.parametrize("name", AIRCRAFT)
def test_an_aircraft_has_its_figures(name):
    unit = shipped(name)
    craft = unit.craft
    flight = craft.mph, unit.hex_speed, unit.minimum, craft.size, limit(unit), unit.handling
    assert (*flight, craft.toughness, craft.armor, craft.climb, unit.bombs, armament(unit)) == AIRCRAFT[name]
    assert (craft.kind, craft.heavy_armor) == ("airship" if name == "macon" else "aeroplane", False)
    assert not unit.bombs or kind_of(unit.rack.weapon) == "Bomb"


@pytest.mark.parametrize("name", GROUND)
def test_a_ground_unit_has_its_figures(name):
    unit = shipped(name)
    craft = unit.craft
    assert (craft.size, craft.toughness, craft.armor, limit(unit), craft.heavy_armor, armament(unit)) == GROUND[name]
    assert (unit.flies, unit.crew.gunners) == (False, "d6")


@pytest.mark.parametrize("name", GRADES)
def test_a_grade_has_its_figures(name):
    unit = shipped("spitfire", name)
    crew = unit.crew
    assert (crew.wild_card, crew.piloting, crew.shooting, crew.gunners, unit.bennies, crew.edges) == GRADES[name]
