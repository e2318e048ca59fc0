"""The patterns that the relief is made of. Each is made when first needed, and is the same on every run."""

from functools import cache
from math import pi

import numpy as np
from numpy.random import Generator, default_rng

from engine.maps.chart import Grid
from game.ground.lattice import regular_pitch
from game.ground.noise import SIDE, Field, Texture, fractal, standardised

# The periods, in cells, share no factor, so the sum of the patterns does not visibly repeat.
REGIONS_PERIOD = 83.0
SWELLS_PERIOD = 29.0
HILLS_PERIOD = 9.7
GRAIN_PERIOD = 3.1
BILLOWS_PERIOD = 7.3
CRAGS_PERIOD = 6  # even, as the stagger repeats every second line

PUFFS = ((32, 1.0), (16, 0.5), (8, 0.2))  # texels apart, and strength
MOUNTAIN_RADIUS = 0.95  # cells, along a spur


@cache
def regions() -> Texture:
    """Changes over several cells: wet and dry country, banks and deeps."""
    return Texture(fractal(1, longest=70, shortest=5, smoothness=1.7), REGIONS_PERIOD)


@cache
def swells() -> Texture:
    """Changes within a cell or two: bays, headlands and woods."""
    return Texture(fractal(2, longest=36, shortest=4, smoothness=1.7), SWELLS_PERIOD)


@cache
def hills() -> Texture:
    """Rounded hills between creased valleys."""
    valleys = abs(fractal(3, longest=90, shortest=5, smoothness=2.4))
    return Texture(standardised(valleys + 0.45 * fractal(4, longest=44, shortest=3, smoothness=2)), HILLS_PERIOD)


@cache
def grain() -> Texture:
    """The finest detail: treetops, scree and ripples."""
    return Texture(fractal(5, longest=22, shortest=4, smoothness=1.1), GRAIN_PERIOD)


@cache
def billows() -> Texture:
    """Domes upon domes, like the top of a cumulus."""
    rng = default_rng(6)
    heap = sum((_domes(rng, spacing) * strength for spacing, strength in PUFFS), np.zeros((SIDE, SIDE), np.float32))
    return Texture(standardised(heap), BILLOWS_PERIOD)


def _domes(rng: Generator, spacing: int) -> Field:
    """A dome at a random place in each square of a grid."""
    count = SIDE // spacing
    centres = rng.random((2, count, count), np.float32)
    within = (np.arange(spacing, dtype=np.float32) + 0.5) / spacing
    nearest = np.ones((count, spacing, count * spacing), np.float32)
    for down, across in np.ndindex(3, 3):
        x, y = np.roll(centres, (1 - down, 1 - across), axis=(1, 2)).repeat(spacing, axis=2)[:, :, None]
        gap = (y + (down - 1) - within[:, None]) ** 2 + (x + (across - 1) - np.tile(within, count)) ** 2
        np.minimum(nearest, gap, out=nearest)
    return -nearest.reshape(SIDE, SIDE)


@cache
def crags(grid: Grid) -> Texture:
    """A mountain about 1 high on every cell, with cell (0, 0) at the origin."""
    rng = default_rng(7)
    pitch = np.array(regular_pitch(grid))
    texel = pitch * CRAGS_PERIOD / SIDE
    bend = fractal(8, longest=46, shortest=5, smoothness=2.1) * np.float32(0.032)
    heights = np.zeros((SIDE, SIDE), np.float32)
    for col, row in np.ndindex(CRAGS_PERIOD, CRAGS_PERIOD):
        summit = _centre(grid, col, row) * pitch + rng.uniform(-0.07, 0.07, 2)
        (cols, xs), (rows, ys) = map(_around, summit, texel)
        block = np.ix_(rows, cols)
        mountain = _mountain(rng, xs + bend[block], ys[:, None] + bend.T[block])
        heights[block] = np.maximum(heights[block], mountain)
    ribs = abs(fractal(9, longest=30, shortest=4, smoothness=2.2))
    return Texture(heights - 0.05 * ribs + 0.04, *(pitch * CRAGS_PERIOD))


def _centre(grid: Grid, col: int, row: int) -> Field:
    """In columns and rows from the centre of cell (0, 0)."""
    shift = 0 if grid.shape == "square" else -0.5 if grid.even else 0.5
    return np.array((col + row % 2 * shift, row) if grid.pointy else (col, row + col % 2 * shift), np.float32)


def _around(summit: float, texel: float) -> tuple[np.ndarray[tuple[int], np.dtype[np.intp]], Field]:
    """The lines of texels that a mountain covers, and how far each is from its summit."""
    lines = np.arange(int((summit - MOUNTAIN_RADIUS) / texel), int((summit + MOUNTAIN_RADIUS) / texel))
    return lines % SIDE, ((lines + 0.5) * texel - summit).astype(np.float32)


def _mountain(rng: Generator, xs: Field, ys: Field) -> Field:
    """A horn: sharp spurs run down from the summit, with hollows and gullies between them."""
    distance = np.sqrt(xs * xs + ys * ys) / MOUNTAIN_RADIUS
    bearing = ((np.arctan2(ys, xs) / (2 * pi) + 0.5) * (SIDE - 1)).astype(np.intp)
    hollows, gullies = _scallops(rng, int(rng.integers(4, 6))), _scallops(rng, 15)
    fall = distance * (1 + 0.55 * hollows.take(bearing) + 0.42 * distance * gullies.take(bearing))
    height: Field = np.maximum(1 - fall / 1.5, 0) ** 2 * np.minimum(5 - 5 * distance, 1) * rng.uniform(0.9, 1.1)
    return height


def _scallops(rng: Generator, count: int) -> Field:
    """Round a circle: 0 at so many uneven cusps, rising to 1 between them."""
    cusps = (np.arange(count) + rng.uniform(-0.3, 0.3, count) + rng.random()) / count
    cusps = np.concatenate([cusps - 2, cusps - 1, cusps, cusps + 1])
    between = np.interp(np.linspace(0, 1, SIDE), cusps, np.arange(len(cusps))) % 1
    return (4 * between * (1 - between)).astype(np.float32)
