"""The lines between cells, the map's border, and the gloom beyond it."""

from functools import lru_cache, reduce
from itertools import pairwise
from math import hypot

import numpy as np
from pygame import FRect, Surface

from engine.maps.chart import Chart
from engine.maps.geometry import Geometry
from game.ground.lattice import Run, lattices
from game.ground.paints import Ramp
from game.ground.pixels import Axis, Field, Patch

BORDER = 0.3  # pixels: clear of the lines between cells

# Both are keyed by pixels outside the nearest cell of the map.
LINES = Ramp({-1.1: "#94a8b800", -0.2: "#94a8b83e", BORDER: "#94a8b83e", 1: "#94a8b800"})
BEYOND = Ramp({BORDER: "#9db2c800", 1.1: "#9db2c890", 2.2: "#080c12e0", 6: "#0b1017c0", 20: "#0e131ab0"})

NO_LINES, FULL_LINES = 9, 36  # a cell's width in pixels
STRENGTH = {"hex": 1, "square": 0.55}  # long straight lines catch the eye more


class Gridlines:
    def __init__(self, chart: Chart, geometry: Geometry) -> None:
        self._size = chart.width, chart.height
        self._cell_width = min(geometry.cell_size)
        self._strength = STRENGTH[chart.grid.shape]
        self._lattices = [
            each
            for each in lattices(chart.grid, geometry.pitch)
            if each.across.first < chart.width and each.down.first < chart.height
        ]
        self._first_cell = geometry.centre(0, 0)
        self._sides = _lower_right_sides(geometry)

    def draw(self, picture: Surface, area: FRect, *, lines: bool) -> None:
        zoom = picture.width / area.width
        x, y = self._first_cell
        outside = self._outside(*Patch.of(area, picture.size).moved(-x, -y)) * np.float32(zoom)
        strength = self._strength * min((self._cell_width * zoom - NO_LINES) / (FULL_LINES - NO_LINES), 1)
        if lines and strength > 0:
            layer = LINES(outside)
            layer.set_alpha(round(255 * strength))
            picture.blit(layer)
        if outside.max() > BORDER:
            picture.blit(BEYOND(outside))

    def _outside(self, xs: Axis, ys: Axis) -> Field:
        """How far each pixel lies outside the nearest cell of the map: negative inside it."""
        distances = []
        for across, down in self._lattices:
            x, y = _from_centre(across, xs, self._size[0]), _from_centre(down, ys, self._size[1])[:, None]
            beyond_sides = [(x * right - reach) + y * below for right, below, reach in self._sides]
            distances.append(reduce(np.maximum, beyond_sides))
        nearest: Field = reduce(np.minimum, distances)
        return nearest


def _lower_right_sides(geometry: Geometry) -> list[tuple[float, float, float]]:
    """Which way each faces, and how far it is from the centre. A cell's other sides mirror these."""
    sides = []
    for (x, y), (next_x, next_y) in pairwise((*geometry.outline, geometry.outline[0])):
        length = hypot(next_x - x, next_y - y)
        right, below = (next_y - y) / length, (x - next_x) / length
        if right >= 0 and below >= 0:
            sides.append((right, below, x * right + y * below))
    return sides


@lru_cache(maxsize=128)  # chunks share their columns and rows
def _from_centre(run: Run, axis: Axis, count: int) -> Field:
    """How far each place is from the nearest line of centres that is on the map."""
    places = axis.places
    nearest = np.rint((places - run.start) / run.step).clip(0, (count - 1 - run.first) // run.stride)
    gaps: Field = abs(places - run.start - nearest * run.step).astype(np.float32)
    return gaps
