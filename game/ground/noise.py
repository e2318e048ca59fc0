"""Patterns that repeat without a seam and can be read smoothly at any scale."""

from functools import lru_cache
from math import floor, log2

import numpy as np

from game.ground.pixels import Axis, Field, Lines, Patch

TEXELS_PER_PIXEL = 1.5  # at most; any more would sparkle


class Texture:
    def __init__(self, texels: Field, width: float, height: float | None = None) -> None:
        """The square of texels repeats every `width` cells across and every `height` down."""
        self._period = width, height or width
        self._levels = [texels]
        while len(texels) > 1:
            rows = texels[::2] + texels[1::2]
            texels = (rows[:, ::2] + rows[:, 1::2]) * np.float32(0.25)
            self._levels.append(texels)

    def __call__(self, patch: Patch) -> Field:
        width, height = self._period
        crowding = len(self._levels[0]) * patch.pixel / width / TEXELS_PER_PIXEL
        texels = self._levels[min(max(floor(log2(crowding)) + 1, 0), len(self._levels) - 1)]
        side = len(texels)
        cols, col_taps, col_weights = _taps(patch.across.scaled(side / width), side)
        rows, row_taps, row_weights = _taps(patch.down.scaled(side / height), side)
        block = texels.take(rows, axis=0).T[cols]
        return _blend(_blend(block, col_taps, col_weights).T, row_taps, row_weights)


@lru_cache(maxsize=256)  # chunks share their columns and rows
def _taps(axis: Axis, side: int) -> tuple[Lines, Lines, Field]:
    """The lines of texels that the axis touches; which three of those each pixel blends; and by how much."""
    places = axis.places
    nearest = np.floor(places).astype(np.intp)
    past = (places - nearest).astype(np.float32)
    # A quadratic spline, since straight blends would show as facets once lit.
    weights = np.stack([(1 - past) ** 2 / 2, 0.5 + past * (1 - past), past**2 / 2], axis=1)
    return np.arange(nearest[0] - 1, nearest[-1] + 2) % side, (nearest - nearest[0])[:, None] + np.arange(3), weights


def _blend(rows: Field, taps: Lines, weights: Field) -> Field:
    blended: Field = np.einsum("it,itj->ij", weights, rows.take(taps, axis=0))
    return blended
