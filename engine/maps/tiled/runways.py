"""The cells that a runway object paves."""

from itertools import pairwise
from math import cos, radians, sin

import numpy as np
from numpy.typing import NDArray

from engine.maps.geometry import Geometry, Point
from engine.maps.tiled.limits import LONGEST_SIDE, RUNWAY_CORNERS
from engine.maps.tiled.model import Box, Shape

Paved = NDArray[np.bool_]


def paved_by(shape: Shape, geometry: Geometry, extent: Box) -> Paved:
    """A line paves the cells along it, and anything else those whose centres lie in its box."""
    paved = np.zeros((extent.height, extent.width), np.bool_)
    cell = min(geometry.cell_size)
    if shape.kind == "polyline":
        RUNWAY_CORNERS.check(len(shape.points))
        _trace(paved, [shape.placed(point) for point in shape.points], geometry)
    elif min(shape.size) < cell:  # it could slip between the centres
        (x, y), (width, height) = shape.middle, shape.size
        reach = max(0, max(width, height) - cell) / 2
        across, down = (reach, 0.0) if width > height else (0.0, reach)
        _trace(paved, [shape.placed((x - across, y - down)), shape.placed((x + across, y + down))], geometry)
    else:
        _cover(paved, shape, geometry)
    return paved


def _trace(paved: Paved, points: list[Point], geometry: Geometry) -> None:
    ends = np.array([geometry.col_row_at(*point) for point in points])
    for start, end in pairwise(ends):
        steps = min(int(abs(end - start).max()), 4 * LONGEST_SIDE)
        cells = np.floor(np.linspace(start, end, steps + 1) + 0.5).astype(np.intp)
        cols, rows = cells[((cells >= 0) & (cells < paved.shape[::-1])).all(axis=1)].T
        paved[rows, cols] = True


def _cover(paved: Paved, shape: Shape, geometry: Geometry) -> None:
    lefts, tops = geometry.top_left(np.arange(paved.shape[1])[np.newaxis], np.arange(paved.shape[0])[:, np.newaxis])
    x, y = lefts + geometry.cell_size[0] / 2 - shape.centre[0], tops + geometry.cell_size[1] / 2 - shape.centre[1]
    angle = radians(shape.rotation)
    along, athwart = x * cos(angle) + y * sin(angle), y * cos(angle) - x * sin(angle)
    paved |= (abs(along) <= shape.size[0] / 2) & (abs(athwart) <= shape.size[1] / 2)
