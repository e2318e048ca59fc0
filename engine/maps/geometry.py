"""Where Tiled puts a cell in its picture of the map, in its own pixels with y down."""

from functools import cached_property
from math import floor
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from engine.maps.chart import Grid

Point = tuple[float, float]
Index = TypeVar("Index", int, NDArray[np.intp])


class TileSize(NamedTuple):
    width: int
    height: int
    hex_side: int = 0


class Geometry:
    def __init__(self, grid: Grid, tile: TileSize) -> None:
        self.grid, self.tile = grid, tile
        if grid.shape == "square":
            side_x, side_y = tile.width, tile.height
        else:
            side_x, side_y = (0, tile.hex_side) if grid.pointy else (tile.hex_side, 0)
        # Tiled rounds these down, so a hex of odd size loses a pixel.
        self._slant = (tile.width - side_x) // 2, (tile.height - side_y) // 2
        self._reach = self._slant[0] + side_x, self._slant[1] + side_y
        self.cell_size = self._reach[0] + self._slant[0], self._reach[1] + self._slant[1]

    @cached_property
    def pitch(self) -> tuple[int, int]:
        """From one column to the next, and from one row to the next."""
        across, down = self._reach
        if self.grid.shape == "square":
            return across, down
        return (2 * across, down) if self.grid.pointy else (across, 2 * down)

    @cached_property
    def outline(self) -> tuple[Point, ...]:
        """A cell's corners, clockwise, measured from its centre."""
        (left, top), (right, bottom), (width, height) = self._slant, self._reach, self.cell_size
        corners = [(0, bottom), (0, top), (left, 0), (right, 0), (width, top), (width, bottom), (right, height)]
        return tuple((x - width / 2, y - height / 2) for x, y in dict.fromkeys([*corners, (left, height)]))

    def top_left(self, col: Index, row: Index) -> tuple[Index, Index]:
        """The corner of the box round a cell; or of many cells, given arrays."""
        x, y = col * self.pitch[0], row * self.pitch[1]
        if self.grid.shape == "square":
            return x, y
        if self.grid.pointy:
            return x + self._reach[0] * ((row + self.grid.even) % 2), y
        return x, y + self._reach[1] * ((col + self.grid.even) % 2)

    def centre(self, col: int, row: int) -> Point:
        x, y = self.top_left(col, row)
        return x + self.cell_size[0] / 2, y + self.cell_size[1] / 2

    def col_row_at(self, x: float, y: float) -> tuple[int, int]:
        """The cell whose centre is nearest. It may lie off the map."""
        col, row = floor(x / self.pitch[0]), floor(y / self.pitch[1])
        if self.grid.shape == "square":
            return col, row

        def gap(candidate: tuple[int, int]) -> float:
            centre_x, centre_y = self.centre(*candidate)
            return (centre_x - x) ** 2 + (centre_y - y) ** 2

        return min(((c, r) for c in (col - 1, col, col + 1) for r in (row - 1, row, row + 1)), key=gap)

    def size(self, width: int, height: int) -> tuple[int, int]:
        """The picture of a map of so many columns and rows."""
        corners = [
            self.top_left(col, row)
            for col in {max(0, width - 2), width - 1}
            for row in {max(0, height - 2), height - 1}
        ]
        return max(x for x, _ in corners) + self.cell_size[0], max(y for _, y in corners) + self.cell_size[1]
