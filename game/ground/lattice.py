"""A map's cell centres as plain rectangular lattices, so that across and down can be worked out separately."""

from math import sqrt
from typing import NamedTuple

from engine.maps.chart import Grid


class Run(NamedTuple):
    """Every `stride`-th column, or row, from `first` on."""

    first: int
    stride: int
    start: float  # where the centres of the first one lie
    step: float


class Lattice(NamedTuple):
    across: Run
    down: Run


def lattices(grid: Grid, pitch: tuple[float, float]) -> list[Lattice]:
    """One for squares; two for hexes, the shifted lines and the others. Cell (0, 0) is centred on the origin."""
    cols, rows = (1, 1) if grid.shape == "square" else (1, 2) if grid.pointy else (2, 1)
    return [
        Lattice(
            Run(col, cols, centre(grid, col, row)[0] * pitch[0], cols * pitch[0]),
            Run(row, rows, centre(grid, col, row)[1] * pitch[1], rows * pitch[1]),
        )
        for col in range(cols)
        for row in range(rows)
    ]


def centre(grid: Grid, col: int, row: int) -> tuple[float, float]:
    """In columns and rows from the centre of cell (0, 0)."""
    shift = 0 if grid.shape == "square" else -0.5 if grid.even else 0.5
    return (col + row % 2 * shift, row) if grid.pointy else (col, row + col % 2 * shift)


def regular_pitch(grid: Grid) -> tuple[float, float]:
    """The pitch of columns and rows that puts all neighbours 1 apart."""
    if grid.shape == "square":
        return 1, 1
    return (1, sqrt(3) / 2) if grid.pointy else (sqrt(3) / 2, 1)
