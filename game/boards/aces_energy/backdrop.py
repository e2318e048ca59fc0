"""The radar picture's ground: dark sea and islands under range rings."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import FRect, Surface

from engine.noise import fractal
from game.ground.noise import Texture
from game.ground.pixels import Field, Patch

Spot = tuple[float, float]
"""From the picture's top left corner, in its heights."""
Tints = tuple[tuple[int, int, int], ...]

FINEST = 1100  # pixels across; a larger picture is enlarged from this
SHORE = 0.45  # the height of the coast, in deviations of the noise
REACH = 0.2  # of the land or water that a surface unit needs round it
HEIGHTS = -2.2, -0.7, -0.12, 0, 0.04, 0.5, 1.4, 2.6
TINTS = (6, 17, 28), (8, 25, 39), (13, 40, 54), (22, 58, 68), (47, 62, 52), (26, 48, 38), (35, 51, 40), (58, 64, 56)
RING, RINGS_APART = "#5cd3a444", 0.27


@lru_cache(maxsize=2)
def _noise() -> tuple[Texture, Texture]:
    return Texture(fractal(11, 90, 2, 2.05), 5.3), Texture(fractal(12, 30, 3, 1.7), 1.9)


def _nearness(patch: Patch, spots: tuple[Spot, ...]) -> Field:
    """1 at any of the spots, and 0 far from all."""
    nearness = np.zeros((patch.down.length, patch.across.length), np.float32)
    for spot in spots:
        across, down = (
            np.exp(-(((axis.places - at) / REACH) ** 2)).astype(np.float32)
            for axis, at in zip(patch, spot, strict=True)
        )
        np.maximum(nearness, np.outer(down, across), out=nearness)
    return nearness


@lru_cache(maxsize=4)
def painted(seed: int, size: tuple[int, int], land: tuple[Spot, ...], water: tuple[Spot, ...]) -> Surface:
    patch, coasts, hills = surveyed(seed, size)
    height = coasts - SHORE
    for spots, level in (land, 0.9), (water, -1.3):
        height += (level + 0.3 * coasts - height) * _nearness(patch, spots)
    picture = pictured(coloured(patch, height, hills, TINTS), size)
    picture.blit(_rings(size))
    return picture


def surveyed(seed: int, size: tuple[int, int]) -> tuple[Patch, Field, Field]:
    """Where the pixels lie, and the noise of the coasts and of the hills."""
    shrink = min(1, FINEST / size[0])
    rough = max(2, round(size[0] * shrink)), max(2, round(size[1] * shrink))
    patch = Patch.of(FRect(0, 0, size[0] / size[1], 1), rough)
    coasts, hills = (texture(patch.moved(seed % 53 / 10, seed % 47 / 9)) for texture in _noise())
    return patch, coasts, hills


def coloured(patch: Patch, height: Field, hills: Field, tints: Tints) -> Field:
    """With a tint for each of the HEIGHTS, and lit from the north-west."""
    relief = height + 0.1 * hills
    slope = (relief - np.roll(relief, (1, 1), (0, 1))) / patch.pixel
    light = 1 + np.clip(0.014 * slope, -0.4, 0.5) * np.clip(5 * height, 0.06, 1)
    levels = np.linspace(HEIGHTS[0], HEIGHTS[-1], 512)
    ramp = np.stack([np.interp(levels, HEIGHTS, channel) for channel in zip(*tints, strict=True)], 1).astype(np.float32)
    steps = np.clip((height - levels[0]) / (levels[1] - levels[0]), 0, len(levels) - 1).astype(np.intp)
    colours: Field = np.minimum(ramp.take(steps, axis=0) * light[..., None], 255)
    return colours


def pictured(colours: Field, size: tuple[int, int]) -> Surface:
    rough = colours.shape[1], colours.shape[0]
    picture = Surface(rough, depth=32)
    picture.blit(pygame.image.frombuffer(colours.astype(np.uint8).tobytes(), rough, "RGB"))
    return pygame.transform.smoothscale(picture, size)


def _rings(size: tuple[int, int]) -> Surface:
    glass = Surface(size, pygame.SRCALPHA)
    centre, apart = pygame.Vector2(size) / 2, RINGS_APART * size[1]
    for bearing in range(0, 360, 30):
        way = pygame.Vector2(1, 0).rotate(bearing)
        pygame.draw.line(glass, "#5cd3a41c", centre + way * apart, centre + way * sum(size))
    for ring in range(1, int(centre.length() / apart) + 1):
        pygame.draw.aacircle(glass, RING, centre, ring * apart, 1)
    return glass
