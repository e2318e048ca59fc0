"""The patterns that the relief is made of. They are the same on every run."""

from functools import cache
from math import tau

import numpy as np
from numpy.random import Generator, default_rng

from engine.noise import SIDE, fractal, standardised
from game.ground.noise import Texture
from game.ground.pixels import Field

# The periods, in cells, share no factor, so the sum of the patterns does not visibly repeat.
REGIONS_PERIOD = 83.0  # wet and dry country, banks and deeps
SWELLS_PERIOD = 29.0  # bays, headlands and woods
HILLS_PERIOD = 9.7
GRAIN_PERIOD = 3.1  # treetops, scree and ripples
FARMS_PERIOD = 5.9
BILLOWS_PERIOD = 6.7

PUFFS = ((64, 1.0), (32, 0.5), (16, 0.24))  # texels apart, and strength
CREASE = 9  # how sharply two domes meet
HEDGE = 0.9  # how much darker than its plot
FARM = 128  # texels across a group of plots that lie the same way
LANE_BEND = 22  # texels; straight lanes between farms would look like seams
PLOT = 13, 20  # texels


class Textures:
    def __init__(self) -> None:
        self.regions = Texture(fractal(1, longest=70, shortest=5, smoothness=1.9), REGIONS_PERIOD)
        self.swells = Texture(fractal(2, longest=44, shortest=4, smoothness=1.9), SWELLS_PERIOD)
        self.grain = Texture(fractal(5, longest=22, shortest=4, smoothness=1.1), GRAIN_PERIOD)
        self.hills = Texture(_hills(), HILLS_PERIOD)
        self.farms = Texture(_farms(), FARMS_PERIOD)
        self.billows = Texture(_billows(), BILLOWS_PERIOD)


@cache
def shared_textures() -> Textures:
    return Textures()


def _hills() -> Field:
    """Rounded hills between creased valleys."""
    valleys = abs(fractal(3, longest=130, shortest=5, smoothness=2.5))
    return standardised(valleys + 0.3 * fractal(4, longest=44, shortest=3, smoothness=2.1))


def _farms() -> Field:
    """A patchwork of plots, each of one shade from -1 to 1, between hedges."""
    rng = default_rng(10)
    xs = np.arange(SIDE, dtype=np.float32)
    ys, lanes = xs[:, None], LANE_BEND * np.sin(xs * (3 * tau / SIDE))
    count = SIDE // FARM
    col, row = (((each + SIDE) / FARM).astype(np.int32) % count for each in (xs + lanes[:, None], ys + lanes))
    turns = rng.uniform(0, np.pi, count * count).astype(np.float32).take(row * count + col)
    cos, sin = np.cos(turns), np.sin(turns)
    strips = ((xs * cos + ys * sin + SIDE) / PLOT[0]).astype(np.int32)
    stagger = rng.uniform(2 * SIDE, 3 * SIDE, SIDE).astype(np.float32).take(strips)
    plots = ((ys * cos - xs * sin + stagger) / PLOT[1]).astype(np.int32)
    shades = rng.uniform(-1, 1, (SIDE, SIDE)).astype(np.float32)
    crops: Field = shades.take(strips * SIDE + plots)
    inner = crops[1:, 1:]
    inner[(inner != crops[:-1, 1:]) | (inner != crops[1:, :-1])] -= HEDGE
    return crops


def _billows() -> Field:
    """Domes upon domes, like the top of a cumulus."""
    rng = default_rng(6)
    heap = np.sum([_domes(rng, spacing) * strength for spacing, strength in PUFFS], axis=0)
    return standardised(heap)


def _domes(rng: Generator, spacing: int) -> Field:
    """A dome at a random place in each square of a grid."""
    count = SIDE // spacing
    centres = rng.random((2, count, count), np.float32)
    within = (np.arange(spacing, dtype=np.float32) + 0.5) / spacing
    nearness = np.zeros((count, spacing, count * spacing), np.float32)
    for down, across in np.ndindex(3, 3):
        x, y = np.roll(centres, (1 - down, 1 - across), axis=(1, 2)).repeat(spacing, axis=2)[:, :, None]
        gap = (y + (down - 1) - within[:, None]) ** 2 + (x + (across - 1) - np.tile(within, count)) ** 2
        nearness += np.exp(-CREASE * gap)
    return np.log(nearness).reshape(SIDE, SIDE)
