"""A map's cell centres as plain rectangular lattices, so that across and down can be worked out separately."""

from math import sqrt
from typing import NamedTuple

import numpy as np
from pygame import FRect

from engine.maps.chart import Grid
from engine.maps.geometry import Geometry
from game.ground.noise import Axis


class Run(NamedTuple):
    """Every `stride`-th column, or row, from `first` on."""

    first: int
    stride: int
    start: float  # where the centres of the first one lie
    step: float


class Lattice(NamedTuple):
    across: Run
    down: Run


def lattices(geometry: Geometry, scale: tuple[float, float] = (1, 1)) -> list[Lattice]:
    """One for squares. Two for hexes: the shifted lines and the others."""
    grid = geometry.grid
    cols, rows = (1, 1) if grid.shape == "square" else (1, 2) if grid.pointy else (2, 1)
    return [
        Lattice(
            Run(col, cols, geometry.centre(col, row)[0] * scale[0], cols * geometry.pitch[0] * scale[0]),
            Run(row, rows, geometry.centre(col, row)[1] * scale[1], rows * geometry.pitch[1] * scale[1]),
        )
        for col in range(cols)
        for row in range(rows)
    ]


def regular_pitch(grid: Grid) -> tuple[float, float]:
    """The pitch of columns and rows that puts all neighbours 1 apart."""
    if grid.shape == "square":
        return 1, 1
    return (1, sqrt(3) / 2) if grid.pointy else (sqrt(3) / 2, 1)


def pixel_centres(area: FRect, size: tuple[int, int], border: int = 0) -> tuple[Axis, Axis]:
    """Where each column and each row of a picture of the area lies in the world."""
    cols, rows = (np.arange(-border, count + border, dtype=np.float64) + 0.5 for count in size)
    return area.x + cols * (area.width / size[0]), area.y + rows * (area.height / size[1])
