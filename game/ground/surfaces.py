"""Blank, tinted and scaled pictures, all with alpha.

Art is put together premultiplied: with its colours already weighed by their alpha. Otherwise clear pixels would leave
a dark fringe when scaled, and one see-through layer over another would come out the wrong colour.
"""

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


def premultiplied(picture: Surface, wash: Wash) -> Surface:
    """From a plain picture, with the wash's tint but not its opacity."""
    if wash[:3] == NO_WASH[:3]:
        return picture.premul_alpha()
    tinted = blank(picture.size)
    tinted.fill("white")  # Tiled tints a picture as it looks against white
    tinted.blit(picture)
    tinted.fill([round(255 * share) for share in wash[:3]], special_flags=pygame.BLEND_RGB_MULT)
    surfarray.pixels_alpha(tinted)[:] = surfarray.pixels_alpha(picture)
    return tinted.premul_alpha()


def faded(picture: Surface, wash: Wash) -> Surface:
    """Gives it the wash's opacity, in place."""
    if wash[3] < 1:
        picture.fill([round(255 * wash[3])] * 4, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def lay(picture: Surface, onto: Surface) -> None:
    onto.blit(picture, special_flags=pygame.BLEND_PREMULTIPLIED)


def plain(picture: Surface) -> Surface:
    """Undoes the premultiplying, in place."""
    colours, alpha = surfarray.pixels3d(picture), surfarray.pixels_alpha(picture)
    partly = (alpha > 0) & (alpha < 255)
    colours[partly] = np.minimum(255, colours[partly] * (255 / alpha[partly, np.newaxis]))
    return picture


def smoothly_scaled(picture: Surface, size: tuple[int, int]) -> Surface:
    scaled = transform.smoothscale(picture, size)
    alpha = surfarray.pixels_alpha(scaled)
    alpha[alpha >= 250] = 255  # smoothscale rounds down, which leaves solid pixels faintly see-through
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
