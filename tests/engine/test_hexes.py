"""The hex grid, in each of Tiled's four staggers."""

from itertools import pairwise
from math import atan2, degrees, dist, sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.maps.chart import Chart, Grid, Terrain
from engine.maps.hexes import ahead, compass, distance, facing_toward, facings_apart, lines_between, seen_from, within

GRIDS = [Grid("hex", pointy, even) for pointy in (False, True) for even in (False, True)]
BEARINGS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"]

every_grid = pytest.mark.parametrize("grid", GRIDS, ids=["flat-odd", "flat-even", "pointy-odd", "pointy-even"])
quickly = settings(max_examples=25, deadline=None, derandomize=True, database=None)
cells = st.tuples(st.integers(-30, 30), st.integers(-30, 30))
facings = st.integers(0, 5)


def drawn_at(grid, cell):
    """The centre of a cell on paper, with y down and neighbours one apart."""
    col, row = grid.col_row(cell)
    along, across = (row, col) if grid.pointy else (col, row)
    shifted = along % 2 != grid.even
    point = along * sqrt(3) / 2, across + shifted / 2
    return point[::-1] if grid.pointy else point


@every_grid
@quickly
@given(cells)
def test_columns_and_rows_become_cells_and_back(grid, place):
    assert grid.col_row(grid.cell(*place)) == place


@every_grid
@quickly
@given(cells)
def test_each_facing_leads_to_the_neighbour_that_its_name_says(grid, cell):
    x, y = drawn_at(grid, cell)
    for facing, name in enumerate(compass(grid)):
        next_x, next_y = drawn_at(grid, ahead(cell, facing))
        bearing = degrees(atan2(next_x - x, y - next_y))
        assert dist((x, y), (next_x, next_y)) == pytest.approx(1)
        assert round(bearing) % 360 == (60 * facing - 30 * grid.pointy) % 360
        assert BEARINGS[round(bearing / 45) % 8] == name


@every_grid
@quickly
@given(st.integers(1, 8), st.integers(1, 8), cells)
def test_a_chart_is_the_set_of_its_cells(grid, width, height, near):
    chart = Chart(grid, width, height, (Terrain(),), bytes(width * height))
    on_map = set(chart.cells())
    assert len(on_map) == width * height and chart.centre in on_map
    for cell in [near, *within(chart.centre, 5)]:
        assert (chart.at(cell) is not None) == (cell in on_map) == (min(chart.margins(cell).values()) >= 0)
    for cell in on_map:
        assert chart.on_border(cell) == any(ahead(cell, facing) not in on_map for facing in range(6))


@quickly
@given(cells)
def test_distance_is_the_fewest_steps(centre):
    reached = {centre}
    for steps in range(1, 6):
        ring = {ahead(cell, facing) for cell in reached for facing in range(6)} - reached
        reached |= ring
        assert {(distance(centre, cell), distance(cell, centre)) for cell in ring} == {(steps, steps)}
        assert sorted(within(centre, steps)) == sorted(reached)


@quickly
@given(cells, facings, facings, st.integers(0, 9), st.integers(0, 9))
def test_a_flight_looks_the_same_from_the_cockpit_whatever_its_heading(start, facing, turn, before, after):
    end = ahead(ahead(start, facing, before), (facing + turn) % 6, after)
    assert seen_from(start, facing, end) == ahead((0, -before), turn, after)
    assert facings_apart(facing, (facing + turn) % 6) == (0, 1, 2, 3, 2, 1)[turn]


@every_grid
@quickly
@given(cells, cells)
def test_facing_toward_a_hex_is_the_step_that_closes_most(grid, start, end):
    gaps = [dist(drawn_at(grid, ahead(start, facing)), drawn_at(grid, end)) for facing in range(6)]
    assert gaps[facing_toward(start, end)] == pytest.approx(min(gaps))


@quickly
@given(cells, cells)
def test_a_line_of_fire_is_unbroken_and_the_same_from_either_end(start, end):
    lines = lines_between(start, end)
    for line in lines:
        assert len(line) == max(0, distance(start, end) - 1)
        assert start == end or {distance(*pair) for pair in pairwise([start, *line, end])} == {1}
    assert sorted(line[::-1] for line in lines_between(end, start)) == sorted(lines)
