"""Squares with height. A heading is 0 to 7, clockwise from north; a pitch is −2 to 2, in steps of 45°."""

from math import atan2, pi
from typing import Literal

from engine.maps.chart import Cell

Vector = tuple[int, int, int]
"""x east, y south, z up."""

Arc = Literal["front", "rear", "side"]
HEADINGS: tuple[Cell, ...] = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


def facing(heading: int, pitch: int) -> Vector:
    return (0, 0, pitch // 2) if abs(pitch) == 2 else (*HEADINGS[heading], pitch)


def pitched(heading: int, pitch: int) -> tuple[int, int]:
    """A pitch past the vertical comes out as the reverse heading."""
    if abs(pitch) <= 2:
        return heading, pitch
    return (heading + 4) % 8, (4 if pitch > 0 else -4) - pitch


def between(start: Vector, end: Vector) -> Vector:
    return end[0] - start[0], end[1] - start[1], end[2] - start[2]


def length(offset: Vector) -> int:
    """The longest side, and half of the next."""
    _, middle, longest = sorted((abs(offset[0]), abs(offset[1]), abs(offset[2])))
    return longest + middle // 2


def arc(nose: Vector, offset: Vector) -> Arc:
    """Front and rear are cones of 45° each way, edges included."""
    (a, b, c), (x, y, z) = nose, offset
    along = a * x + b * y + c * z
    if not along or 2 * along * along < (a * a + b * b + c * c) * (x * x + y * y + z * z):
        return "side"
    return "front" if along > 0 else "rear"


def heading_toward(start: Cell, end: Cell) -> int:
    return round(atan2(end[0] - start[0], start[1] - end[1]) * 4 / pi) % 8
