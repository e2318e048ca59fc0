"""A texture of mountains, one on every cell. The relief shows those on peak cells and sinks the others."""

from functools import cache
from math import pi, tau

import numpy as np
from numpy.random import Generator, default_rng

from engine.maps.chart import Grid
from engine.noise import SIDE, fractal
from game.ground.lattice import centre, regular_pitch
from game.ground.noise import Texture
from game.ground.pixels import Field

PERIOD = 6  # cells; even, as the stagger repeats every second line
RADIUS = 0.9  # cells from a summit to the end of its spurs
STRAY = 0.11  # cells from a summit to its cell's centre, each way
MARGIN = SIDE // 3  # texels, for mountains that hang over the edge
SPURS, GULLIES = (3, 6), (11, 16)


@cache
def crags(grid: Grid) -> Texture:
    """Heights up to about 1, with the centre of cell (0, 0) at the origin."""
    rng = default_rng(7)
    pitch = np.array(regular_pitch(grid))
    texel = pitch * PERIOD / SIDE
    bends = 0.03 * fractal(8, longest=60, shortest=5, smoothness=2.35)
    bend_x, bend_y = (np.pad(each, MARGIN, mode="wrap") for each in (bends, bends.T))
    heights = np.zeros_like(bend_x)
    for col, row in np.ndindex(PERIOD, PERIOD):
        summit = pitch * centre(grid, col, row) + rng.uniform(-STRAY, STRAY, 2)
        (cols, xs), (rows, ys) = map(_around, summit, texel)
        mountain = _mountain(rng, xs + bend_x[rows, cols], ys[:, None] + bend_y[rows, cols])
        np.maximum(heights[rows, cols], mountain, out=heights[rows, cols])
    return Texture(_wrapped(_wrapped(heights).T).T.copy(), *(pitch * PERIOD).tolist())


def _around(summit: float, texel: float) -> tuple[slice, Field]:
    """The lines of texels that a mountain covers, and how far each is from its summit."""
    first, last = round((summit - RADIUS) / texel), round((summit + RADIUS) / texel)
    return slice(MARGIN + first, MARGIN + last), ((np.arange(first, last) + 0.5) * texel - summit).astype(np.float32)


def _wrapped(heights: Field) -> Field:
    """Bring what hangs over the top and bottom in at the other side."""
    inner = heights[MARGIN:-MARGIN]
    np.maximum(inner[:MARGIN], heights[-MARGIN:], out=inner[:MARGIN])
    np.maximum(inner[-MARGIN:], heights[:MARGIN], out=inner[-MARGIN:])
    return inner


def _mountain(rng: Generator, xs: Field, ys: Field) -> Field:
    """A horn: sharp spurs run down from the summit, with hollows and gullies between them."""
    distance = np.sqrt(xs * xs + ys * ys) / RADIUS
    bearing = ((np.arctan2(ys, xs) + pi) * ((SIDE - 1) / tau)).astype(np.intp)
    hollows, gullies = (_scallops(rng, int(rng.integers(*counts))).take(bearing) for counts in (SPURS, GULLIES))
    fall = distance * (0.75 + 0.8 * hollows + 0.4 * distance * gullies)
    height: Field = np.minimum(1.7 / (1 + fall) - 0.7, 2.5 * (1 - distance))
    return height * np.float32(rng.uniform(0.9, 1.12))


def _scallops(rng: Generator, count: int) -> Field:
    """Round a circle: 0 at so many uneven cusps, rising to 1 between them."""
    cusps = (np.arange(count) + rng.uniform(-0.25, 0.25, count) + rng.random()) / count
    cusps = np.concatenate([cusps - 2, cusps - 1, cusps, cusps + 1])
    between = np.interp(np.linspace(0, 1, SIDE), cusps, np.arange(len(cusps))) % 1
    return (4 * between * (1 - between)).astype(np.float32)
