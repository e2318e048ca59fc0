"""A Tiled map as plain values. Pixels are the map's own, counted from the top left of cell (0, 0)."""

from enum import IntFlag
from math import cos, radians, sin
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from engine.maps.chart import Chart
from engine.maps.geometry import Geometry, Point, TileSize

Wash = tuple[float, float, float, float]
"""What a layer's red, green, blue and alpha are multiplied by: its tint and its opacity together."""

NO_WASH: Wash = (1, 1, 1, 1)


class Flip(IntFlag):
    """The top four bits of a tile's number."""

    LEFT_RIGHT = 0x8000_0000
    TOP_BOTTOM = 0x4000_0000
    DIAGONAL = 0x2000_0000  # on hexes, a turn of 60 degrees instead
    TURN_120 = 0x1000_0000  # on hexes only


GID_MASK = 0x0FFF_FFFF


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int


class Image(Struct, frozen=True):
    path: Path
    size: tuple[int, int]
    transparent: tuple[int, int, int] | None = None  # a colour that is not drawn


class Slot(Struct, frozen=True):
    """A tile's place on a sheet. Only the real image can say how many columns there are."""

    index: int
    margin: int
    spacing: int


class Tile(Struct, frozen=True):
    image: Image
    cut: Slot | Box | None  # None takes the whole image
    size: tuple[int, int]
    offset: Point
    flip: Flip
    fills_cell: bool  # drawn at the size of the map's cells rather than its own
    keeps_shape: bool  # when resized, fitted rather than stretched


class Look(Struct, frozen=True):
    """How a layer is drawn, with the groups around it taken into account."""

    offset: Point = (0, 0)
    wash: Wash = NO_WASH

    def moved(self, by: Point) -> "Look":
        return Look((self.offset[0] + by[0], self.offset[1] + by[1]), self.wash)


class TileLayer(Struct, frozen=True, eq=False):
    look: Look
    tiles: tuple[Tile | None, ...]  # None is an empty cell
    cells: NDArray[np.integer]  # [row, col] gives an index into the tiles


class ImageLayer(Struct, frozen=True):
    look: Look
    image: Image
    repeats: tuple[bool, bool]  # across, down


class Stamp(Struct, frozen=True):
    """A tile placed freely, as an object."""

    tile: Tile
    centre: Point
    size: tuple[float, float]
    rotation: float
    is_marker: bool  # an aircraft or an exit, which the game draws in its own way


class Shape(Struct, frozen=True):
    """An object's outline. Its middle and its points are measured from its place, before it is turned."""

    kind: str  # rectangle, ellipse, point, polygon, polyline or text
    place: Point
    rotation: float  # degrees clockwise, about its place
    middle: Point
    size: tuple[float, float]
    points: tuple[Point, ...] = ()

    @property
    def centre(self) -> Point:
        return self.placed(self.middle)

    def placed(self, point: Point) -> Point:
        (x, y), angle = point, radians(self.rotation)
        return self.place[0] + x * cos(angle) - y * sin(angle), self.place[1] + x * sin(angle) + y * cos(angle)


class StampLayer(Struct, frozen=True):
    look: Look
    stamps: tuple[Stamp, ...]  # bottom first
    shapes: tuple[Shape, ...]  # which only Tiled's own picture shows
    colour: tuple[int, int, int]  # of the shapes


Layer = TileLayer | ImageLayer | StampLayer


class MapObject(Struct, frozen=True):
    name: str  # may be empty
    kind: str  # its class, case-folded
    col: int
    row: int
    rotation: float  # degrees clockwise
    properties: dict[str, str]  # names case-folded, values as written
    number: int = 0  # its ID in Tiled
    line: int | None = None  # JSON has none to give

    def __str__(self) -> str:
        if self.name:
            return f"{self.kind} '{self.name}' (object {self.number})"
        return f"{self.kind} that is object {self.number}"


class TiledMap(Struct, frozen=True):
    path: Path
    chart: Chart
    tile: TileSize
    properties: dict[str, str]  # names case-folded, values as written
    objects: tuple[MapObject, ...]  # the visible aircraft, in file order
    layers: tuple[Layer, ...]  # the visible ones, bottom first
    draw_order: tuple[int, int]  # across and down: 1 to draw cells in rising order, -1 in falling
    exits: tuple[MapObject, ...]  # the visible ones, which may lie off the map
    runways: Chart | None  # only the sites that objects lay, for which the map's art may have no picture
    frame: Box  # the pixels that Tiled exports as an image
    sources: tuple[Path, ...]  # the map, and its tilesets, templates and images

    @property
    def painted(self) -> bool:
        """Whether it asks the game to paint the ground from the terrain, in place of its own art."""
        return self.properties.get("style", "").casefold() == "painted"

    @property
    def geometry(self) -> Geometry:
        return Geometry(self.chart.grid, self.tile)
