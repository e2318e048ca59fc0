"""The backdrop behind the ladder: a dusk sky seen from the side, over a skyline for each terrain."""

from functools import cache, lru_cache
from math import ceil
from random import Random

import numpy as np
import pygame
from pygame import Color, FRect, Surface

from engine.noise import fractal
from game.boards.aces_altitude.skylines import HAZE, SPACE, SUN, SUNSET, paint_skyline
from game.ground.noise import Texture
from game.ground.pixels import Field, Patch

NAVY, BLUE, PALE = "#14244c", "#274d7a", "#4d6684"
CLOUD_TOP, CLOUD_BASE, STARLIGHT = "#98a0b8", "#3d4d70", "#c9d6f2"

AIR_ROWS = 300  # the air is soft, so it is painted this small and enlarged
CLOUD_OPACITY = 0.42
# Across, from thin air down to the horizon, then half the width and the height as shares of the picture's height.
CLOUDS = (
    (0.16, 0.52, 0.27, 0.085),
    (0.83, 0.30, 0.24, 0.065),
    (0.47, 0.08, 0.17, 0.035),
    (0.56, 0.76, 0.22, 0.04),
    (0.97, 0.82, 0.25, 0.035),
    (0.04, 0.89, 0.30, 0.025),
)
STARS_PER_MEGAPIXEL, MOST_STARS = 260, 170
GRAIN = 128  # pixels across a tile of dither


@lru_cache(maxsize=8)
def sky(size: tuple[int, int], terrain: str, horizon: float, thin_air: float) -> Surface:
    """`horizon` and `thin_air` are shares of the height from the top. The picture is shared: do not draw on it."""
    terrain = terrain if terrain in HAZE else "fields"
    picture = pygame.transform.smoothscale(_air(size[0] / size[1], HAZE[terrain], horizon, thin_air), size)
    _stars(picture, thin_air)
    paint_skyline(picture, terrain, horizon)
    _dither(picture)
    return picture


def _rgb(colour: str) -> Field:
    return np.array(Color(colour)[:3], np.float32)


def _air(aspect: float, haze: str, horizon: float, thin_air: float) -> Surface:
    size = ceil(AIR_ROWS * aspect), AIR_ROWS
    patch = Patch.of(FRect(0, 0, aspect, 1), size)
    x, y = patch.across.places.astype(np.float32), patch.down.places.astype(np.float32)[:, None]
    span = horizon - thin_air
    stops = 0, thin_air - 0.12 * span, thin_air + 0.35 * span, horizon - 0.22 * span, horizon + 0.02
    ramp = np.array([_rgb(colour) for colour in (SPACE, NAVY, BLUE, PALE, haze)])
    # Averaging nearby readings rounds off the ramp's corners, which would show as lines.
    nearby = y + np.linspace(-0.04, 0.04, 9)
    column = np.stack([np.interp(nearby, stops, channel).mean(axis=1) for channel in ramp.T], axis=1)
    air = column.astype(np.float32)[:, None].repeat(size[0], axis=1)
    _tint(air, SUNSET, 0.4 * np.exp(-(((x / aspect - SUN) / 0.24) ** 2) - np.abs(y - horizon) / 0.06))
    billows = _billows()(patch)
    for across, down, wide, tall in CLOUDS:
        base = thin_air + down * span
        rows = slice(*(max(round(edge * AIR_ROWS), 0) for edge in (base - 2 * tall, base + tall)))
        _cloud(air[rows], (x - across * aspect) / wide, (base - y[rows]) / tall, billows[rows])
    picture = Surface(size, depth=32)
    pygame.surfarray.blit_array(picture, air.astype(np.uint8).swapaxes(0, 1))
    return picture


def _tint(air: Field, colour: str, share: Field) -> None:
    air += (_rgb(colour) - air) * share[..., None]


@cache
def _billows() -> Texture:
    return Texture(fractal(7, 56, 5, 1.7), 1.5, 0.9)


def _cloud(air: Field, across: Field, up: Field, billows: Field) -> None:
    """A heap on a flat base. `across` and `up` are measured from the middle of that base, in the cloud's own size."""
    heap = 1 - np.hypot(across, np.where(up > 0, up, 3 * up)) + 0.15 * billows
    cover = np.clip(heap * 2.6, 0, 1)
    cover *= cover * (3 - 2 * cover) * CLOUD_OPACITY
    relief = billows - np.roll(billows, 3, axis=0)
    _tint(air, CLOUD_BASE, cover * 0.6)
    _tint(air, CLOUD_TOP, cover * np.clip(0.4 + 0.7 * up + 0.13 * relief, 0, 1))


def _stars(picture: Surface, thin_air: float) -> None:
    width, height = picture.size
    dice = Random(3)
    for _ in range(min(8 + width * height * STARS_PER_MEGAPIXEL // 10**6, MOST_STARS)):
        down, brightness = dice.random(), dice.random() ** 3
        place = int(dice.random() * width), min(int(down * thin_air * height), height - 1)
        colour = picture.get_at(place).lerp(STARLIGHT, (0.2 + 0.5 * brightness) * (1 - down**2))
        picture.fill(colour, (place, [ceil(height / 1200 * (1 + brightness))] * 2))


def _dither(picture: Surface) -> None:
    """Slow, dark gradients show bands without it."""
    tile = Surface((GRAIN, GRAIN), depth=32)
    pygame.surfarray.blit_array(tile, np.random.default_rng(1).integers(0, 3, (GRAIN, GRAIN, 3)))
    for x in range(0, picture.width, GRAIN):
        for y in range(0, picture.height, GRAIN):
            picture.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_ADD)
