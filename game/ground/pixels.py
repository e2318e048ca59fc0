"""Where a picture's pixels lie, and numbers for each of them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pygame import FRect

Field = NDArray[np.float32]
"""A number for each pixel, row by row."""

Lines = NDArray[np.intp]
"""The numbers of some columns, or of some rows."""


class Axis(NamedTuple):
    """The centres of a picture's columns, or of its rows."""

    start: float
    step: float
    length: int

    @property
    def places(self) -> NDArray[np.float64]:
        return self.start + self.step * np.arange(self.length, dtype=np.float64)

    def moved(self, by: float) -> "Axis":
        return Axis(self.start + by, self.step, self.length)

    def scaled(self, by: float) -> "Axis":
        return Axis(self.start * by, self.step * by, self.length)


class Patch(NamedTuple):
    across: Axis
    down: Axis

    @classmethod
    def of(cls, area: FRect, size: tuple[int, int], border: int = 0) -> "Patch":
        """A picture of part of the world, with so many more pixels on every side."""
        return cls._make(
            Axis(edge + (0.5 - border) * extent / count, extent / count, count + 2 * border)
            for edge, extent, count in zip(area.topleft, area.size, size, strict=True)
        )

    @property
    def pixel(self) -> float:
        return self.across.step

    def moved(self, x: float, y: float) -> "Patch":
        return Patch(self.across.moved(x), self.down.moved(y))

    def scaled(self, x: float, y: float) -> "Patch":
        return Patch(self.across.scaled(x), self.down.scaled(y))
