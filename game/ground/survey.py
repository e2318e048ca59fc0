"""A chart's cells, spread into smooth fields. Neighbouring cells are 1 apart, and cell (0, 0) is at the origin."""

from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.maps.chart import Chart, Terrain
from game.ground.lattice import Run, lattices, regular_pitch
from game.ground.pixels import Axis, Field, Lines, Patch

Cells = NDArray[np.uint8]
"""A share out of FULL for each cell, row by row."""

FULL = 255
BLUR = 0.4  # cells: enough to round off the corners of a coast
REACH = 4  # blurs, beyond which a cell has no say
SMALLEST_CELL = 1.8  # pixels; with smaller cells, only some are read
SMALL_PRODUCT = 2**18  # multiplications


class Fields(NamedTuple):
    """Each runs from 0 to 1."""

    land: Field
    inland: Field  # the share of land for some cells around
    height: Field
    upland: Field  # the mean height for some cells around
    cloud: Field


def height_of(terrain: Terrain) -> float:
    return 1 if terrain.kind == "peak" else 0


class Survey:
    def __init__(self, chart: Chart) -> None:
        self._lattices = lattices(chart.grid, regular_pitch(chart.grid))
        ground = np.frombuffer(chart.ground, np.uint8).reshape(chart.height, chart.width)
        table = [(each.kind != "water", height_of(each), each.kind == "cloud") for each in chart.legend]
        land, height, cloud = (np.array(table) * FULL).astype(np.uint8).T[:, ground]
        land = _guess_hidden(land, cloud > 0)
        # The last layer measures the weight that the others are divided by.
        self._layers = np.stack([land, _softened(land), height, _softened(height), cloud, np.full_like(land, FULL)])
        levels = np.array([each.level for each in chart.legend], np.uint8)[ground]
        self._levels = np.stack([levels, np.ones_like(levels)])
        self.top_level = int(levels.max())

    def fields(self, patch: Patch) -> Fields:
        return Fields(*self._spread(self._layers, patch))

    def cloud(self, patch: Patch) -> Field:
        [cloud] = self._spread(self._layers[-2:], patch)
        return cloud

    def level(self, patch: Patch, blur: float = BLUR) -> Field:
        [level] = self._spread(self._levels, patch, blur)
        return level

    def _spread(self, layers: Cells, patch: Patch, blur: float = BLUR) -> list[Field]:
        """Each layer's mean at each pixel, with every cell weighted by a bell curve."""
        skip = ceil(SMALLEST_CELL * patch.pixel)
        _, height, width = layers.shape
        downs, acrosses = [], []
        for lattice in self._lattices:
            cols, across = _bells(lattice.across, patch.across, skip, width, blur)
            rows, down = _bells(lattice.down, patch.down, skip, height, blur)
            downs.append(down)
            acrosses.append(_product(layers.take(rows, axis=1).take(cols, axis=2).astype(np.float32), across.T))
        sums = _product(np.concatenate(downs, axis=1), np.concatenate(acrosses, axis=1))
        sums[:-1] *= 1 / sums[-1]
        return list(sums[:-1])


@lru_cache(maxsize=128)  # chunks share their columns and rows
def _bells(run: Run, axis: Axis, skip: int, count: int, blur: float) -> tuple[Lines, Field]:
    """Every `skip`-th of the run's columns or rows near the axis, and the weight of each at each pixel."""
    places, step = (axis.places / skip - run.start) / blur, run.step / blur
    lines = np.arange(ceil((places[0] - REACH) / step), floor((places[-1] + REACH) / step) + 1)
    gaps = (places[:, None] - lines * step).astype(np.float32)
    # Exactly nothing at full reach, or leaving out the cells beyond it would make a seam.
    weights = np.exp(np.minimum(gaps * gaps, REACH**2) / -2) - np.exp(np.float32(REACH**2 / -2))
    return _mirrored((run.first + lines * run.stride) * skip, count), weights


def _mirrored(lines: Lines, count: int) -> Lines:
    """Beyond its edge the map goes on as its reflection."""
    last = count - 1
    return last - abs(lines % max(2 * last, 1) - last)


def _product(left: Field, right: Field) -> Field:
    """A matrix product, in slices too small for numpy to wake its threads, which stall a frame on a busy machine."""
    rows = max(1, SMALL_PRODUCT // (right.shape[-2] * right.shape[-1]))
    slices = [left[..., row : row + rows, :] @ right for row in range(0, left.shape[-2], rows)]
    return slices[0] if len(slices) == 1 else np.concatenate(slices, axis=-2)


def _guess_hidden(land: Cells, hidden: NDArray[np.bool_]) -> Cells:
    """Give each hidden cell the land or sea that most of the nearest visible cells have; sea if there are none."""
    votes = np.where(hidden, 0, np.where(land > 0, 1, -1))
    totals = np.pad(votes, (1, 0)).cumsum(axis=0).cumsum(axis=1)  # of all votes above and left of each corner
    height, width = land.shape
    radius = 1
    while radius < 2 * max(height, width):
        rows, cols = np.nonzero(votes == 0)
        top, bottom = np.maximum(rows - radius, 0), np.minimum(rows + radius + 1, height)
        left, right = np.maximum(cols - radius, 0), np.minimum(cols + radius + 1, width)
        votes[rows, cols] = totals[bottom, right] - totals[top, right] - totals[bottom, left] + totals[top, left]
        radius += 1 + radius // 2
    return np.where(votes > 0, FULL, 0).astype(np.uint8)


def _softened(cells: Cells) -> Cells:
    """The mean of each cell and the eight around it."""
    padded = np.pad(cells, 1, mode="edge").astype(np.uint16)
    rows = padded[:-2] + padded[1:-1] + padded[2:]
    means: Cells = ((rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:]) // 9).astype(np.uint8)
    return means
