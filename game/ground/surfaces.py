"""Blank, tinted and scaled pictures, all with alpha."""

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import FRect, Surface, surfarray, transform

from engine.maps.tiled.model import NO_WASH, Wash


def blank(size: tuple[int, int]) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32)


def from_pixels(rows: NDArray[np.integer]) -> Surface:
    picture = blank((rows.shape[1], rows.shape[0]))
    pixels(picture)[:] = rows
    return picture


def pixels(picture: Surface) -> NDArray[np.integer]:
    """By [row, column]."""
    return surfarray.pixels2d(picture).T


def washed(picture: Surface, wash: Wash) -> Surface:
    if wash == NO_WASH:
        return picture
    washed = picture.copy()
    if wash[:3] != NO_WASH[:3]:  # Tiled tints a picture as it looks against white
        washed.fill("white")
        washed.blit(picture)
        surfarray.pixels_alpha(washed)[:] = surfarray.pixels_alpha(picture)
    washed.fill([round(255 * share) for share in wash], special_flags=pygame.BLEND_RGBA_MULT)
    return washed


def smoothly_scaled(picture: Surface, size: tuple[int, int]) -> Surface:
    """Colours are weighed by their alpha, or clear pixels would leave a dark fringe."""
    scaled = transform.smoothscale(picture.premul_alpha(), size)
    colours, alpha = surfarray.pixels3d(scaled), surfarray.pixels_alpha(scaled)
    alpha[alpha >= 250] = 255  # smoothscale rounds down, which leaves solid pixels faintly see-through
    partly = (alpha > 0) & (alpha < 255)
    colours[partly] = np.minimum(255, colours[partly] * (255 / alpha[partly, np.newaxis]))
    return scaled


def _sampled(picture: Surface, part: FRect, size: tuple[int, int]) -> Surface:
    """Each pixel takes the colour under its centre, so neighbouring parts join without a seam."""
    xs, ys = (
        (start + (np.arange(count) + 0.5) * length / count).astype(np.intp)
        for start, length, count in zip(part.topleft, part.size, size, strict=True)
    )
    return from_pixels(pixels(picture).take(ys, axis=0, mode="clip").take(xs, axis=1, mode="clip"))


def resampled(canvas: Surface, part: FRect, size: tuple[int, int]) -> Surface:
    """Averages four samples for each pixel."""
    return smoothly_scaled(_sampled(canvas, part, (2 * size[0], 2 * size[1])), size)
