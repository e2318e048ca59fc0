"""The patterns that the relief is made of. Each is made when first needed, and is the same on every run."""

from functools import cache

import numpy as np
from numpy.random import Generator, default_rng

from game.ground.noise import SIDE, Texture, fractal, standardised
from game.ground.pixels import Field

# The periods, in cells, share no factor, so the sum of the patterns does not visibly repeat.
REGIONS_PERIOD = 83.0
SWELLS_PERIOD = 29.0
HILLS_PERIOD = 9.7
GRAIN_PERIOD = 3.1
FARMS_PERIOD = 5.9
BILLOWS_PERIOD = 7.3

PUFFS = ((64, 1.0), (32, 0.42), (16, 0.17))  # texels apart, and strength
HEDGE = 0.9  # how much darker than its plot
FARM = 128  # texels across a group of plots that lie the same way
PLOT = 13, 20  # texels


@cache
def regions() -> Texture:
    """Changes over several cells: wet and dry country, banks and deeps."""
    return Texture(fractal(1, longest=70, shortest=5, smoothness=1.7), REGIONS_PERIOD)


@cache
def swells() -> Texture:
    """Changes within a cell or two: bays, headlands and woods."""
    return Texture(fractal(2, longest=44, shortest=4, smoothness=1.9), SWELLS_PERIOD)


@cache
def hills() -> Texture:
    """Rounded hills between creased valleys."""
    valleys = abs(fractal(3, longest=130, shortest=5, smoothness=2.5))
    return Texture(standardised(valleys + 0.3 * fractal(4, longest=44, shortest=3, smoothness=2.1)), HILLS_PERIOD)


@cache
def grain() -> Texture:
    """The finest detail: treetops, scree and ripples."""
    return Texture(fractal(5, longest=22, shortest=4, smoothness=1.1), GRAIN_PERIOD)


@cache
def farms() -> Texture:
    """A patchwork of plots, each of one shade from -1 to 1, between hedges."""
    rng = default_rng(10)
    count = SIDE // FARM
    turns = rng.uniform(0, np.pi, (count, 1, count, 1)).astype(np.float32)
    xs = np.arange(FARM, dtype=np.float32)
    ys = xs[:, None, None]
    strips = ((xs * np.cos(turns) + ys * np.sin(turns) + SIDE) / PLOT[0]).astype(np.int32)
    stagger = rng.uniform(SIDE, 2 * SIDE, SIDE).astype(np.float32).take(strips)
    plots = ((ys * np.cos(turns) - xs * np.sin(turns) + stagger) / PLOT[1]).astype(np.int32)
    shades = rng.uniform(-1, 1, (SIDE, SIDE)).astype(np.float32)
    crops = shades.take(strips * SIDE + plots).reshape(SIDE, SIDE)
    crops[(crops != np.roll(crops, 1, axis=0)) | (crops != np.roll(crops, 1, axis=1))] -= HEDGE
    return Texture(crops, FARMS_PERIOD)


@cache
def billows() -> Texture:
    """Domes upon domes, like the top of a cumulus."""
    rng = default_rng(6)
    heap = np.sum([_domes(rng, spacing) * strength for spacing, strength in PUFFS], axis=0)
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
