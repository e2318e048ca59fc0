"""A map's objects: where each one stands, which are aircraft, and which have a picture."""

from collections.abc import Iterator
from math import cos, radians, sin

from engine.maps.geometry import Geometry, Point
from engine.maps.tiled.documents import MapError
from engine.maps.tiled.model import Box, Look, MapObject, Stamp, StampLayer, Tile
from engine.maps.tiled.parser import Parsed
from engine.maps.tiled.tidy import own_properties
from engine.maps.tiled.tilesets import Tilesets

AIRCRAFT = "aircraft"


def aircraft_in(group: Parsed, look: Look, tilesets: Tilesets, geometry: Geometry, extent: Box) -> Iterator[MapObject]:
    for thing in group:
        if thing.visible and _kind(thing) == AIRCRAFT:
            x, y = _stamp(thing, tilesets).centre if thing.gid else _shape_centre(thing)
            col, row = geometry.col_row_at(x + look.offset[0], y + look.offset[1])
            if not (0 <= col < extent.width and 0 <= row < extent.height):
                label = f"'{thing.name}' (object {thing.id})" if thing.name else f"that is object {thing.id}"
                raise MapError(f"The aircraft {label} is off the map, at column {col}, row {row}. Drag it onto a cell.")
            yield MapObject(
                thing.name or "", AIRCRAFT, col, row, float(thing.rotation), own_properties(thing.properties)
            )


def stamp_layer(group: Parsed, look: Look, tilesets: Tilesets) -> StampLayer:
    things = [thing for thing in group if thing.visible and thing.gid]
    if group.draworder == "topdown":
        things.sort(key=lambda thing: thing.y)
    return StampLayer(look, tuple(_stamp(thing, tilesets) for thing in things))


def _kind(thing: Parsed) -> str:
    """Its own class, or else its tile's, which pytmx files among the properties."""
    return str(thing.type or thing.properties.get("type", "")).strip().casefold()


def _stamp(thing: Parsed, tilesets: Tilesets) -> Stamp:
    gid = int(thing.flipped_gid)
    tile = tilesets.tile(gid)
    size = thing.width or tile.size[0], thing.height or tile.size[1]
    centre = _placed(thing, _tile_centre(tile, size, tilesets.alignment(gid)))
    return Stamp(tile, centre, size, thing.rotation, _kind(thing) == AIRCRAFT)


def _tile_centre(tile: Tile, size: tuple[float, float], alignment: str) -> Point:
    """From the point by which a tile object is placed to the middle of its picture."""
    across = 0.5 * (("left" in alignment) - ("right" in alignment)) + tile.offset[0] / max(tile.size[0], 1)
    down = 0.5 * (("top" in alignment) - ("bottom" in alignment)) + tile.offset[1] / max(tile.size[1], 1)
    return across * size[0], down * size[1]


def _shape_centre(thing: Parsed) -> Point:
    if points := getattr(thing, "points", None):
        xs, ys = zip(*points, strict=True)
        return _placed(thing, ((min(xs) + max(xs)) / 2 - thing.x, (min(ys) + max(ys)) / 2 - thing.y))
    return _placed(thing, (thing.width / 2, thing.height / 2))


def _placed(thing: Parsed, point: Point) -> Point:
    """Where a point of the object lies in its layer, once the object is turned about its own position."""
    (x, y), angle = point, radians(thing.rotation)
    return thing.x + x * cos(angle) - y * sin(angle), thing.y + x * sin(angle) + y * cos(angle)
