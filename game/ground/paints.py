"""Colouring and lighting whole fields of pixels at once."""

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Color, Surface

from game.ground.pixels import Field

RAMP_STEPS = 1024
SUN = (-0.62, -0.78)  # the way to it: up and to the left


class Ramp:
    """Colours, each with its opacity, blended along a number line."""

    def __init__(self, stops: dict[float, str]) -> None:
        places = list(stops)
        self.low, self.high = places[0], places[-1]
        self._scale = (RAMP_STEPS - 1) / (self.high - self.low)
        steps = np.linspace(self.low, self.high, RAMP_STEPS)
        red, green, blue, alpha = (
            np.interp(steps, places, channel).round().astype(np.uint32)
            for channel in zip(*map(Color, stops.values()), strict=True)
        )
        self._colours: NDArray[np.uint32] = (alpha << 24 | red << 16 | green << 8 | blue).astype("<u4")

    def __call__(self, field: Field, opacity: Field | None = None) -> Surface:
        """A layer coloured by the field. An opacity from 0 to 1 replaces the ramp's own."""
        steps = ((field - self.low) * self._scale).astype(np.int32)
        colours = self._colours.take(steps, mode="clip")
        if opacity is not None:
            colours &= 0xFFFFFF
            colours |= (opacity * 255).astype(np.int32).view(np.uint32) << 24
        return pygame.image.frombuffer(colours.data, colours.shape[::-1], "BGRA")


def fade(field: Field, start: float, end: float) -> Field:
    """0 until the field reaches `start`, easing to 1 at `end`."""
    share = ((field - start) * (1 / (end - start))).clip(0, 1)
    eased: Field = share * share * (3 - 2 * share)
    return eased


def sunlight(heights: Field, pixel: float) -> Field:
    """How squarely each slope faces the sun, from -1 to 1. The outermost pixels come out wrong."""
    width = heights.shape[1]
    flat = heights.ravel()  # neighbours are quicker to reach along one long line
    across = (flat[width - 1 : -width - 1] - flat[width + 1 : 1 - width]) * (0.5 / pixel)
    down = (flat[: -2 * width] - flat[2 * width :]) * (0.5 / pixel)
    light = np.zeros_like(flat)
    light[width:-width] = (across * SUN[0] + down * SUN[1]) / np.sqrt(across * across + down * down + 1)
    return light.reshape(heights.shape)
