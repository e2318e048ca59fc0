"""A map's objects: where each one stands, which mean something to the game, and how each is drawn."""

from collections.abc import Iterator
from pathlib import Path

from engine.errors import FileError
from engine.maps.geometry import Geometry, Point
from engine.maps.misspelling import meant_by
from engine.maps.tiled.layers import colour_of
from engine.maps.tiled.model import Look, MapObject, Shape, Stamp, StampLayer, Tile
from engine.maps.tiled.parser import Parsed
from engine.maps.tiled.tidy import own_properties
from engine.maps.tiled.tilesets import Tilesets

CLASSES = ("aircraft", "exit", "runway")
SHAPE_GREY = 160, 160, 164


def pieces_in(
    path: Path, group: Parsed, look: Look, tilesets: Tilesets, geometry: Geometry
) -> Iterator[tuple[MapObject, Shape]]:
    """The objects of the game's classes, with their shapes on the map."""
    for thing in (thing for thing in group if thing.visible):
        kind, line = _kind(thing), int(getattr(thing, "line", 0)) or None
        if kind in CLASSES:
            shape, properties = _shape(thing, tilesets, look.offset), own_properties(thing.properties)
            col, row = geometry.col_row_at(*shape.centre)
            yield MapObject(thing.name or "", kind, col, row, shape.rotation, properties, thing.id, line), shape
        elif kind and (meant := meant_by(kind, CLASSES)):
            cause = f"Object {thing.id} has the class '{kind}', which the game does not know. Did you mean '{meant}'?"
            raise FileError(path, cause, line)


def stamp_layer(group: Parsed, look: Look, tilesets: Tilesets) -> StampLayer:
    things = [thing for thing in group if thing.visible]
    if group.draworder == "topdown":
        things.sort(key=lambda thing: thing.y)
    stamps = tuple(_stamp(thing, tilesets) for thing in things if thing.gid)
    shapes = tuple(_shape(thing, tilesets) for thing in things if not thing.gid)
    return StampLayer(look, stamps, shapes, colour_of(group.color) or SHAPE_GREY)


def _kind(thing: Parsed) -> str:
    """Its own class, or else its tile's, which pytmx files among the properties."""
    kind = str(thing.type or thing.properties.get("type", "")).strip().casefold()
    is_unit = own_properties(thing.properties).keys() >= {"aircraft", "side"}  # whose class was forgotten
    return "aircraft" if is_unit and kind not in CLASSES else kind


def _stamp(thing: Parsed, tilesets: Tilesets) -> Stamp:
    shape = _shape(thing, tilesets)
    is_marker = _kind(thing) in ("aircraft", "exit")
    return Stamp(tilesets.tile(int(thing.flipped_gid)), shape.centre, shape.size, shape.rotation, is_marker)


def _shape(thing: Parsed, tilesets: Tilesets, offset: Point = (0, 0)) -> Shape:
    place, size = (thing.x + offset[0], thing.y + offset[1]), (thing.width, thing.height)
    middle = size[0] / 2, size[1] / 2
    if thing.gid:
        tile = tilesets.tile(gid := int(thing.flipped_gid))
        size = thing.width or tile.size[0], thing.height or tile.size[1]
        middle = _tile_centre(tile, size, tilesets.alignment(gid))
    elif corners := tuple((x - thing.x, y - thing.y) for x, y in getattr(thing, "points", ())):
        xs, ys = zip(*corners, strict=True)
        size, middle = (max(xs) - min(xs), max(ys) - min(ys)), ((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)
        return Shape(thing.form, place, float(thing.rotation), middle, size, corners)
    return Shape(thing.form, place, float(thing.rotation), middle, size)


def _tile_centre(tile: Tile, size: tuple[float, float], alignment: str) -> Point:
    """From the point by which a tile object is placed to the middle of its picture."""
    across = 0.5 * (("left" in alignment) - ("right" in alignment)) + tile.offset[0] / max(tile.size[0], 1)
    down = 0.5 * (("top" in alignment) - ("bottom" in alignment)) + tile.offset[1] / max(tile.size[1], 1)
    return across * size[0], down * size[1]
