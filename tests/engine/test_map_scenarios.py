"""A map's objects place units, exits and runways."""

import re

import pytest

from engine import FileError, load_scenario
from engine.folders import SHIPPED
from engine.maps.hexes import compass
from engine.maps.squares import COMPASS
from engine.maps.tiled import glance, read_map
from tests.maps.samples import CASES, HEXES, write_map

POINTY = HEXES | {"tilewidth": 56, "tileheight": 64, "staggeraxis": "y"}


def thing(kind, place, inside="", **properties):
    listed = "".join(f'<property name="{name}" value="{text}"/>' for name, text in properties.items())
    return f'\n<object id="4" name="Kite" type="{kind}" {place}><properties>{listed}</properties>{inside}</object>'


def opening(folder, *things, **attributes):
    path = write_map(folder, "<objectgroup>", *things, "</objectgroup>", width=11, height=11, **attributes)
    return load_scenario(path).start


def paved(chart):
    return {cell: chart.at(cell).site for cell in chart.cells() if chart.at(cell).site}


@pytest.mark.parametrize(
    ("grid", "rotation", "facing"),
    [
        ({}, 90, "east"),
        ({}, -50, "north-west"),
        ({}, 360, "north"),
        (HEXES, 110, "south-east"),
        (HEXES, 180, "south"),
        (POINTY, 90, "east"),
        (POINTY, 10, "north-east"),
        (POINTY, -10, "north-west"),
    ],
)
def test_rotation_gives_the_nearest_facing(tmp_path, grid, rotation, facing):
    unit = thing("aircraft", f'x="40" y="40" rotation="{rotation}"', side="red", aircraft="zero" if grid else "f-86")
    start = opening(tmp_path, unit, **grid)
    faced = compass(start.chart.grid)[start.units[0].facing] if grid else COMPASS[start.units[0].pose.heading]
    assert faced == facing


def test_properties_beat_rotation_and_an_unturned_unit_faces_the_centre(tmp_path):
    keys = {"side": "Red", "aircraft": "F-86"}
    told = thing("aircraft", 'x="40" y="40" rotation="90"', Facing="West", Altitude=9, Grade="Ace", **keys)
    first, second, *_ = opening(tmp_path, told, thing("aircraft", 'x="176" y="16"', **keys)).units
    assert (COMPASS[first.pose.heading], first.pose.z, first.crew.name) == ("west", 9, "Ace")
    assert COMPASS[second.pose.heading] == "south"


@pytest.mark.parametrize("grid", [{}, HEXES])
def test_exits_open_the_nearest_edge_or_the_one_named(tmp_path, grid):
    exits = [
        thing("exit", 'x="0" y="-40" width="350" height="32"', side="blue"),
        thing("Exit", 'x="10" y="170"'),
        thing("exit", 'x="10" y="170"', side="red", edge="South"),
        thing("exit", 'x="10" y="170" visible="0"', edge="east"),
    ]
    start = opening(tmp_path, *exits, **grid)
    assert (start.exits.blue, start.exits.red) == (("north", "west"), ("west", "south"))


@pytest.mark.parametrize(
    ("place", "inside", "cells"),
    [
        ('x="32" y="64" width="96" height="32"', "", [(1, 2), (2, 2), (3, 2)]),
        ('x="32" y="66" width="96" height="4"', "", [(1, 2), (2, 2), (3, 2)]),
        ('x="64" y="32" width="64" height="32" rotation="90"', "", [(1, 1), (1, 2)]),
        ('x="0" y="0" width="64" height="64"', "", [(0, 0), (0, 1), (1, 0), (1, 1)]),
        ('x="16" y="16"', '<polyline points="0,0 64,64 96,64"/>', [(0, 0), (1, 1), (2, 2), (3, 2)]),
    ],
)
def test_a_runway_paves_the_squares_under_it(tmp_path, place, inside, cells):
    assert paved(opening(tmp_path, thing("runway", place, inside)).chart) == dict.fromkeys(cells, "runway")


def test_a_runway_may_be_another_kind_of_site(tmp_path):
    assert paved(opening(tmp_path, thing("runway", 'x="5" y="5"', site="Dirt Strip")).chart) == {(0, 0): "dirt strip"}


@pytest.mark.parametrize(
    ("kind", "properties", "mend"),
    [
        ("aircraft", {"side": "red", "aircraft": "mig15"}, "Did you mean 'mig-15'?"),
        ("aircraft", {"side": "bleu", "aircraft": "f-86"}, "Did you mean 'blue'?"),
        ("aircraft", {"aircraft": "f-86"}, "'side' is missing"),
        ("aircraft", {"side": "red", "aircraft": "f-86", "altitde": 3}, "Did you mean 'altitude'?"),
        ("aircraft", {"side": "red", "aircraft": "f-86", "altitude": "high"}, "whole number"),
        ("exit", {"edge": "nort"}, "Did you mean 'north'?"),
        ("runway", {"site": "hiway"}, "Did you mean 'highway'?"),
    ],
)
def test_a_refusal_names_the_file_the_line_the_object_and_the_mend(tmp_path, kind, properties, mend):
    with pytest.raises(FileError) as caught:
        opening(tmp_path, thing(kind, 'x="40" y="40"', **properties))
    assert (caught.value.path.name, caught.value.line) == ("sortie.tmx", 2)
    assert f"{kind} 'Kite' (object 4)" in caught.value.cause
    assert mend in caught.value.cause


def test_on_a_vast_map_the_default_forces_start_within_reach(tmp_path):
    units = load_scenario(write_map(tmp_path, width=20, height=1000)).start.units
    assert {(unit.side, unit.pose.y) for unit in units} == {("blue", 524), ("red", 475)}


def test_a_map_knows_every_file_that_it_was_read_from():
    sources = read_map(CASES / "templates" / "templates.tmx").sources
    assert {path.suffix for path in sources} >= {".tmx", ".tx", ".tsx", ".png"}


def test_a_glance_leaves_the_layers_unread(tmp_path):
    heading = '<properties><property name="Title" value="Dawn"/></properties>'
    assert glance(write_map(tmp_path, heading, "<layer><<<", **HEXES)) == ("hex", {"title": "Dawn"})


def test_the_references_example_plays_as_it_says(tmp_path):
    [example] = re.findall(r"```xml\n(.*?)```", (SHIPPED / "docs" / "maps.md").read_text(encoding="utf-8"), re.DOTALL)
    (tmp_path / "example.tmx").write_text(example)
    start = load_scenario(tmp_path / "example.tmx").start
    assert [(unit.pose.cell, COMPASS[unit.pose.heading]) for unit in start.units] == [
        ((3, 20), "east"),
        ((35, 5), "west"),
    ]
    assert (start.exits.red, set(paved(start.chart))) == (("east",), {(col, 20) for col in range(3, 13)})
