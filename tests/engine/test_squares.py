"""Squares with height, against trigonometry and counting steps."""

from itertools import product
from math import acos, cos, degrees, hypot, radians, sin

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.maps.squares import HEADINGS, arc, between, facing, heading_toward, length, pitched

quickly = settings(max_examples=60, deadline=None, derandomize=True, database=None)
vectors = st.tuples(*[st.integers(-12, 12)] * 3)
headings, pitches = st.integers(0, 7), st.integers(-2, 2)


def angle(one, other):
    cosine = sum(a * b for a, b in zip(one, other, strict=True)) / (hypot(*one) * hypot(*other))
    return round(degrees(acos(max(-1, min(1, cosine)))), 4)


def pointing(heading, pitch):
    """Which way each coordinate goes."""
    around, up = radians(45 * heading), radians(45 * pitch)
    parts = sin(around) * cos(up), -cos(around) * cos(up), sin(up)
    return tuple((part > 0.01) - (part < -0.01) for part in parts)


def test_a_facing_points_where_its_angles_do_even_past_the_vertical():
    for heading, pitch in product(range(8), range(-5, 6)):
        folded = pitched(heading, pitch)
        assert abs(folded[1]) <= 2
        assert facing(*folded) == pointing(heading, pitch)


@quickly
@given(vectors)
def test_length_is_the_cost_of_walking_there_with_every_second_diagonal_double(offset):
    left, diagonals, steps = [abs(side) for side in offset], 0, 0
    while any(left):
        diagonals, steps = diagonals + (sum(map(bool, left)) > 1), steps + 1
        left = [max(0, side - 1) for side in left]
    assert length(offset) == steps + diagonals // 2


@quickly
@given(vectors, vectors)
def test_an_offset_leads_from_start_to_end_and_is_as_long_either_way(start, end):
    assert tuple(map(sum, zip(start, between(start, end), strict=True))) == end
    assert length(between(start, end)) == length(between(end, start))


@quickly
@given(headings, pitches, vectors.filter(any))
def test_front_and_rear_are_cones_of_45_degrees(heading, pitch, offset):
    off_the_nose = angle(facing(heading, pitch), offset)
    expected = "front" if off_the_nose <= 45 else "rear" if off_the_nose >= 135 else "side"
    assert arc(facing(heading, pitch), offset) == expected


def test_exactly_45_degrees_is_inside():
    arcs = [arc((0, -1, 0), (*way, 0)) for way in HEADINGS]
    assert arcs == ["front", "front", "side", "rear", "rear", "rear", "side", "front"]


@quickly
@given(vectors, vectors.filter(lambda offset: any(offset[:2])))
def test_the_heading_toward_a_square_is_the_nearest_of_the_eight(start, offset):
    end = start[0] + offset[0], start[1] + offset[1]
    assert angle(HEADINGS[heading_toward(start[:2], end)], offset[:2]) < 22.5
