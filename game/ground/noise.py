"""Patterns that repeat without a seam and can be read smoothly at any scale."""

from math import floor, log2
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float32]
"""A number for each pixel, row by row."""

Axis = NDArray[np.float64]
"""Evenly spaced places, one for each column or each row of pixels."""

SIDE = 512  # texels
TEXELS_PER_PIXEL = 1.5  # at most; any more would sparkle


class Patch(NamedTuple):
    """Where some pixels lie, in a space where neighbouring cells are 1 apart."""

    xs: Axis
    ys: Axis

    @property
    def pixel(self) -> float:
        return float(self.xs[1] - self.xs[0])

    def moved(self, x: float, y: float) -> "Patch":
        return Patch(self.xs + x, self.ys + y)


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
        xs, ys = patch.xs * (len(texels) / width), patch.ys * (len(texels) / height)
        if len(texels) == 1:
            return np.full((len(ys), len(xs)), texels[0, 0])
        (cols, xs), (rows, ys) = _span(xs, len(texels)), _span(ys, len(texels))
        block = texels.take(rows, axis=0).take(cols, axis=1)
        return _spline(np.ascontiguousarray(_spline(np.ascontiguousarray(block.T), xs).T), ys)


def _span(places: Axis, side: int) -> tuple[NDArray[np.intp], Axis]:
    """The texels that the places touch, and the places measured from the first of them."""
    first = floor(places[0]) - 1
    return np.arange(first, floor(places[-1]) + 2) % side, places - first


def _spline(rows: Field, places: Axis) -> Field:
    """Read between rows along a quadratic spline, since straight lines would show as facets once lit."""
    nearest = places.astype(np.intp)
    past = (places - nearest).astype(np.float32)[:, None]
    steps = rows[1:] - rows[:-1]
    before, after = steps.take(nearest - 1, axis=0), steps.take(nearest, axis=0)
    before *= (1 - past) ** 2 * -0.5
    after *= past**2 * 0.5
    after += before
    after += rows.take(nearest, axis=0)
    return after


def fractal(seed: int, longest: float, shortest: float, smoothness: float) -> Field:
    """Noise of mean 0 and deviation 1, made of waves between two lengths in texels."""
    down, across = np.fft.fftfreq(SIDE).astype(np.float32), np.fft.rfftfreq(SIDE).astype(np.float32)
    squared = down[:, None] ** 2 + across**2
    strength = (squared * longest**2 + 1) ** (-smoothness / 2) / (1 + (squared * shortest**2) ** 2)
    strength *= np.minimum(squared * longest**2, 1)
    waves = np.random.default_rng(seed).random((*squared.shape, 2), np.float32) - np.float32(0.5)
    return standardised(np.fft.irfft2(waves.view(np.complex64)[..., 0] * strength).astype(np.float32))


def standardised(field: Field) -> Field:
    result: Field = (field - field.mean()) / field.std()
    return result
