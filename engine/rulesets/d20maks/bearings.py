"""Where one vehicle is from another: footprints, range and arcs (D20-4 to D20-8)."""

from typing import NamedTuple

from engine.maps.squares import HEADINGS, Arc, Vector, arc, between, length
from engine.rulesets.d20maks.speed import SHARED_SQUARE_FEET, SQUARE_FEET, Scale
from engine.rulesets.d20maks.state import Unit


class Bearing(NamedTuple):
    offset: Vector
    feet: int
    ground_feet: int  # leaving out height
    arc: Arc
    shared: bool  # they are in the same cell


def footprint(unit: Unit, scale: Scale) -> list[Vector]:
    """D20-8: from its anchor forward."""
    x, y, z, heading = unit.pose[:4]
    square = SQUARE_FEET[scale]
    squares = (2 * unit.craft.length + square) // (2 * square)
    if squares <= 1:
        return [(x, y, z)]
    dx, dy = HEADINGS[heading]
    return [(x + dx * ahead, y + dy * ahead, z) for ahead in range(-(-2 * squares // 3) if heading % 2 else squares)]


def bearing(viewer: Unit, other: Unit, scale: Scale) -> Bearing:
    here = viewer.pose.place
    offsets = [between(here, square) for square in footprint(other, scale)]
    offset = min(offsets, key=length) if len(offsets) > 1 else offsets[0]
    if offset == (0, 0, 0):
        # D20-7: the later arrival is just behind the earlier.
        offset = viewer.last_step if viewer.arrival >= other.arrival else between(other.last_step, offset)
        return Bearing(offset, SHARED_SQUARE_FEET[scale], 0, arc(viewer.pose.nose, offset), True)
    square = SQUARE_FEET[scale]
    return Bearing(
        offset,
        length(offset) * square,
        length((offset[0], offset[1], 0)) * square,
        arc(viewer.pose.nose, offset),
        False,
    )


def on_tail(unit: Unit, target: Unit, scale: Scale) -> bool:
    """D20-24."""
    return bearing(unit, target, scale).arc == "front" and bearing(target, unit, scale).arc == "rear"


def can_strike(unit: Unit, other: Unit) -> bool:
    """D20-5: whether the two would collide if they met."""
    return other.id != unit.id and other.in_play and other.airborne == unit.airborne and not other.is_aboard(unit)


def touches(place: Vector, unit: Unit, other: Unit, scale: Scale) -> bool:
    """Whether the unit, at this place, could strike the other."""
    return can_strike(unit, other) and place in footprint(other, scale)
