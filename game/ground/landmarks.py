"""What stands on the ground of a square map: strips to land on, and hazards to hit."""

from functools import lru_cache
from io import BytesIO
from math import ceil, floor

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from engine.folders import SHIPPED
from engine.maps.chart import Cell, Chart, Terrain
from game.ground.pixels import Axis, Patch
from game.ground.strips import Strips

FOLDER = SHIPPED / "sprites" / "landmarks"
MAST_HEIGHT = 3
SMALLEST_SQUARE = 2  # pixels; on smaller ones there is nothing to see, and a great deal to draw
REACH = 1.5  # cells from a square's centre that its landmark may cover
NUDGE = 0.513  # rounds like a half, but places seldom fall on it, so neighbouring chunks agree

BUILDINGS = ("houses", "hangar", "works")
ON_SOIL = {"small": "rocks", "medium": "trees", "large": "grove"}
ON_STONE = {"small": "rocks", "medium": "boulders", "large": "crag"}


def picture_name(terrain: Terrain, square: Cell) -> str | None:
    """The picture of the square's hazard, if it has one."""
    if terrain.hazard is None:
        return None
    if terrain.hazard == "structure":
        return BUILDINGS[hash(square) % len(BUILDINGS)]
    if terrain.hazard_height >= MAST_HEIGHT:
        return "mast"
    return (ON_STONE if terrain.kind in ("water", "peak") else ON_SOIL)[terrain.hazard]


class Landmarks:
    def __init__(self, chart: Chart) -> None:
        self._chart, self._strips = chart, Strips(chart)
        ground = np.frombuffer(chart.ground, np.uint8).reshape(chart.height, chart.width)
        self._marked: NDArray[np.bool_] = np.array([bool(each.site or each.hazard) for each in chart.legend])[ground]

    def draw(self, picture: Surface, patch: Patch) -> None:
        """The patch is in cells, and has one more pixel than the picture on every side."""
        if patch.pixel * SMALLEST_SQUARE <= 1 and (squares := self._marked_near(patch)):
            self._draw_strips(picture, patch, squares)
            self._draw_hazards(picture, patch, squares)

    def _marked_near(self, patch: Patch) -> list[Cell]:
        cols, rows = map(_lines_near, patch)
        return [(cols.start + col, rows.start + row) for row, col in np.argwhere(self._marked[rows, cols]).tolist()]

    def _draw_strips(self, picture: Surface, patch: Patch, squares: list[Cell]) -> None:
        if elements := self._strips.svg(squares):
            across, down = patch
            to_pixels = f"matrix({1 / across.step} 0 0 {1 / down.step} {_pixel(across, 0):f} {_pixel(down, 0):f})"
            width, height = picture.size
            svg = f'<svg width="{width}" height="{height}"><g transform="{to_pixels}">{elements}</g></svg>'
            picture.blit(pygame.image.load(BytesIO(svg.encode()), "strips.svg"))

    def _draw_hazards(self, picture: Surface, patch: Patch, squares: list[Cell]) -> None:
        side = floor(1 / max(patch.across.step, patch.down.step) + NUDGE)
        for square in squares:
            if (terrain := self._chart.at(square)) and (name := picture_name(terrain, square)):
                corner = [floor(_pixel(axis, at) - side / 2 + NUDGE) for axis, at in zip(patch, square, strict=True)]
                picture.blit(landmark(name, max(side, 1)), corner)


def _lines_near(axis: Axis) -> slice:
    first, last = axis.start - REACH, axis.start + axis.step * axis.length + REACH
    return slice(max(ceil(first), 0), max(ceil(last), 0))


def _pixel(axis: Axis, place: float) -> float:
    """How far a place is from the picture's edge, which lies half a pixel past the axis's start."""
    return (place - axis.start) / axis.step - 0.5


@lru_cache(maxsize=64)
def landmark(name: str, side: int) -> Surface:
    return pygame.image.load_sized_svg(FOLDER / f"{name}.svg", (side, side))
