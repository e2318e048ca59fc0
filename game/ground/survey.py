"""A chart's cells, spread into smooth fields."""

from math import ceil, floor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.maps.chart import Chart, Terrain
from game.ground.lattice import Lattice, Run
from game.ground.noise import Axis, Field, Patch

Cells = NDArray[np.uint8]
"""A share out of FULL for each cell, row by row."""

FULL = 255
BLUR = 0.42  # cells: enough to round off the corners of a coast
PIN = 0.2  # cells: only the middle
REACH = 4  # blurs, beyond which a cell has no say
SHELF = 2  # cells from a coast to the deep sea
SMALLEST_CELL = 1.4  # pixels; with smaller cells, only some are read
SMALL_PRODUCT = 2**18  # multiplications


class Fields(NamedTuple):
    """Each runs from 0 to 1."""

    land: Field
    inland: Field  # the share of land for some cells around
    height: Field
    cloud: Field


def height_of(terrain: Terrain) -> float:
    return 1 if terrain.kind == "peak" else 0


class Survey:
    def __init__(self, chart: Chart, lattices: list[Lattice]) -> None:
        self._lattices = lattices
        ground = np.frombuffer(chart.ground, np.uint8).reshape(chart.height, chart.width)
        table = [(each.kind != "water", height_of(each), each.kind == "cloud") for each in chart.legend]
        land, height, cloud = (np.array(table) * FULL).astype(np.uint8).T[:, ground]
        self._land, self._cloud = _guess_hidden(land, cloud > 0), cloud
        inland = _mean_around(_mean_around(self._land, SHELF - 1), 1).round().astype(np.uint8)
        self._layers = np.stack([self._land, inland, height, cloud, np.full_like(land, FULL)])

    def fields(self, patch: Patch) -> Fields:
        sums = self._spread(self._layers, patch, BLUR)
        return Fields(*(sums[:-1] / sums[-1]))

    def pins(self, patch: Patch) -> Field:
        """1 in the middle of a land cell, -1 in the middle of a water cell, and about 0 along their sides."""
        land, every = self._spread(self._layers[::4], patch, PIN)
        pins: Field = (2 * land - every) / FULL
        return pins

    def overhead(self, patch: Patch) -> tuple[Field, Field]:
        """Just the height and the cloud, which cast shadows."""
        height, cloud, every = self._spread(self._layers[2:], patch, BLUR)
        return height / every, cloud / every

    def _spread(self, layers: Cells, patch: Patch, blur: float) -> Field:
        """For each layer, the sum of a bell curve on every cell."""
        skip = ceil(SMALLEST_CELL * patch.pixel)
        _, height, width = layers.shape
        downs, acrosses = [], []
        for lattice in self._lattices:
            cols, across = _bells(lattice.across, patch.xs, blur, skip)
            rows, down = _bells(lattice.down, patch.ys, blur, skip)
            block = layers[:, _mirrored(rows, height)[:, None], _mirrored(cols, width)].astype(np.float32)
            downs.append(down)
            acrosses.append(_product(block, across.T))
        return _product(np.concatenate(downs, axis=1), np.concatenate(acrosses, axis=1))


def _bells(run: Run, places: Axis, blur: float, skip: int) -> tuple[NDArray[np.intp], Field]:
    """The columns or rows near the places, and the weight of each at each place."""
    step, blur = run.step * skip, blur * skip
    low, high = places[0] - run.start - REACH * blur, places[-1] - run.start + REACH * blur
    lines = np.arange(floor(low / step), ceil(high / step) + 1)
    gaps = (((places - run.start) / blur)[:, None] - lines * (step / blur)).astype(np.float32)
    weights = np.exp(np.maximum(gaps * gaps * -0.5, -(REACH**2) / 2))
    weights -= weights.min()  # to exactly nothing at full reach, so a far cell does not matter to a seam
    return run.first + lines * (run.stride * skip), weights


def _mirrored(lines: NDArray[np.intp], count: int) -> NDArray[np.intp]:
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
    radius = 1
    while (votes == 0).any() and radius < 2 * max(land.shape):
        votes = np.where(votes == 0, np.sign(_mean_around(np.where(hidden, 0, votes), radius)), votes)
        radius *= 2
    return np.where(votes > 0, FULL, 0).astype(np.uint8)


def _mean_around(cells: NDArray[np.generic], radius: int) -> NDArray[np.float64]:
    """The mean of the cells within so many columns and rows of each."""
    means = cells.astype(np.float64)
    for _ in range(2):
        sums = np.pad(means, ((1, 0), (0, 0))).cumsum(axis=0)
        lines = np.arange(len(means))
        low, high = np.maximum(lines - radius, 0), np.minimum(lines + radius + 1, len(means))
        means = ((sums[high] - sums[low]) / (high - low)[:, None]).T
    return means
