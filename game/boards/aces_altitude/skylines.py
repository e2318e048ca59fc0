"""The land at the foot of the ladder: a skyline for each terrain."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from math import ceil
from random import Random

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Color, Surface

Curve = NDArray[np.float64]
Point = tuple[float, float]

# All dim enough for white text, and greyer than either side's colour.
SPACE, SUNSET = "#070c22", "#c4926c"
HAZE = {"water": "#8f7d7c", "fields": "#8f7f6e", "rooftops": "#8c7276", "canyon": "#997563", "lava": "#87504a"}
LAMP, EMBER, MOLTEN = "#c9975a", "#86301c", "#bd5f28"

SUN = 0.7  # share of the width, where it has just set
SHARP_FROM = 320  # pixels of land, from top to bottom: any less is drawn twice as large to smooth its edges
LEAST_DEPTH = 0.1  # share of the height: a thinner strip of land is cropped, not squashed


class _Land:
    """The strip below the horizon, painted from far to near. One unit is its depth, across as well as down."""

    def __init__(self, canvas: Surface, unit: float, haze: str) -> None:
        self._canvas, self._unit, self._haze = canvas, unit, Color(haze)
        self.width = canvas.width / unit
        self.x: Curve = np.linspace(0, self.width, canvas.width // 5 + 2)
        self.dice = Random(11)

    def shape(self, colour: Color | str, points: Iterable[Point]) -> None:
        pygame.draw.polygon(self._canvas, colour, [(x * self._unit, y * self._unit) for x, y in points])

    def box(self, colour: Color | str, x: float, y: float, wide: float, tall: float) -> None:
        pygame.draw.rect(self._canvas, colour, [ceil(length * self._unit) for length in (x, y, wide, tall)])

    def oval(self, colour: Color | str, x: float, y: float, wide: float, tall: float) -> None:
        area = x - wide / 2, y - tall / 2, wide, tall
        pygame.draw.ellipse(self._canvas, colour, [length * self._unit for length in area])

    def band(self, colour: Color | str, top: Curve, bottom: Curve) -> None:
        xs, ys = np.concatenate([self.x, self.x[::-1]]), np.concatenate([top, bottom[::-1]])
        self.shape(colour, zip(xs.tolist(), ys.tolist(), strict=True))

    def ridge(self, colour: str, top: Curve) -> None:
        """With a rim of light from the sky behind it."""
        self.band(Color(colour).lerp(self._haze, 0.25), top, np.ones_like(top))
        self.band(colour, top + 0.012, np.ones_like(top))

    def wash(self, colour: str, top: float, bottom: float, opacity: float) -> None:
        """Mist that thickens downwards from `top` to `bottom`, to part one layer from the next."""
        column = Surface((1, self._canvas.height), pygame.SRCALPHA)
        column.fill(colour)
        depths = np.arange(column.height) / self._unit
        pygame.surfarray.pixels_alpha(column)[0] = np.interp(depths, (top, bottom), (0, 255 * opacity))
        self._canvas.blit(pygame.transform.scale(column, self._canvas.size))

    def waves(self, length: float, octaves: int) -> Curve:
        """A wandering line, roughly between -1 and 1."""
        line = np.zeros_like(self.x)
        for octave in range(octaves):
            for stretch in (1.0, 1.37):
                pace = 2 * np.pi * stretch * self.dice.uniform(0.85, 1.15) * 2.1**octave / length
                line += np.sin(self.x * pace + self.dice.uniform(0, 2 * np.pi)) * 0.5 ** (octave + 1)
        return line

    def places(self, per_unit: float) -> list[float]:
        return [self.dice.uniform(0, self.width) for _ in range(ceil(per_unit * self.width))]

    def on(self, line: Curve, x: float) -> float:
        return float(np.interp(x, self.x, line))


def paint_skyline(picture: Surface, terrain: str, horizon: float) -> None:
    top = max(round(horizon * picture.height), 0)
    if top >= picture.height:
        return
    strip = picture.subsurface(0, top, picture.width, picture.height - top)
    unit = max(strip.height, LEAST_DEPTH * picture.height)
    zoom = 2 if unit < SHARP_FROM else 1
    land = _Land(canvas := pygame.transform.scale_by(strip, zoom), unit * zoom, HAZE[terrain])
    SKYLINES[terrain](land)
    land.wash(SPACE, 0.5, 1, 0.4)
    strip.blit(pygame.transform.smoothscale(canvas, strip.size))


def _water(land: _Land) -> None:
    shore = np.full_like(land.x, 0.17)
    for colour, height in (("#6f6b7c", 0.12), ("#555b72", 0.09)):
        land.band(colour, shore - np.clip(height * (land.waves(4, 5) + 0.1), 0, 0.16), shore)
    land.box("#56657f", 0, 0.17, land.width, 1)
    land.wash("#173a58", 0.15, 0.55, 1)
    for _ in range(420):  # the sunset's road on the water
        near = land.dice.random() ** 1.6
        x = SUN * land.width + land.dice.gauss(0, 0.2 + 0.5 * near)
        glint = Color(SUNSET).lerp("#24455f", land.dice.uniform(0.25, 0.6) + 0.4 * near)
        land.oval(glint, x, 0.18 + 0.45 * near, land.dice.uniform(0.04, 0.12 + 0.2 * near), 0.008)
    for share, y, size in ((0.2, 0.29, 0.13), (0.26, 0.23, 0.07), (0.88, 0.26, 0.1)):
        _boat(land, share * land.width, y, size)
    for step, colour in enumerate(("#22435f", "#1b3c59", "#163551", "#122d48", "#0e253d")):
        crests = np.abs(np.sin(land.x * 11 / (1 + 0.5 * step) + 1.5 * land.waves(1.3, 2)))
        land.ridge(colour, 0.44 + step * 0.11 + (0.012 + 0.009 * step) * crests + 0.012 * land.waves(2, 2))


def _boat(land: _Land, x: float, y: float, size: float) -> None:
    hull = (-0.55, -0.14), (0.6, -0.18), (0.4, 0), (-0.45, 0)
    sails = ((0, -1.1), (0, -0.2), (-0.48, -0.22)), ((0.06, -0.95), (0.52, -0.22), (0.06, -0.2))
    for outline in (hull, *sails):
        land.shape("#1f2c44", [(x + across * size, y + down * size) for across, down in outline])


def _fields(land: _Land) -> None:
    land.ridge("#6c6c72", 0.11 + 0.07 * land.waves(3, 5))
    land.wash(HAZE["fields"], 0.08, 0.3, 0.6)
    for step, colour in enumerate(("#515f5b", "#3c5345", "#2c4533", "#1c3226")):
        top = 0.25 + 0.17 * step + (0.05 + 0.015 * step) * land.waves(3.5 + step, 2)
        land.ridge(colour, top)
        _crops(land, colour, top, 0.3 + 0.2 * step)
        for copse in land.places(1.6 - 0.3 * step):
            for _ in range(land.dice.randint(1, 5)):
                x = copse + land.dice.uniform(-0.08, 0.08) * (1 + step)
                _tree(land, Color(colour).lerp(SPACE, 0.25), x, land.on(top, x), 0.035 + 0.02 * step)
        land.wash("#5f6c68", 0.2 + 0.17 * step, 0.5 + 0.17 * step, 0.3 - 0.09 * step)


def _crops(land: _Land, colour: str, top: Curve, wide: float) -> None:
    """Slanting strips of field, which follow the hill."""
    edges = [-1.0, *sorted(land.places(1 / wide)), land.width + 1]
    for left, right in pairwise(edges):
        crop = Color(colour).lerp(land.dice.choice(("#8a7d45", "#56753f", "#22352c")), land.dice.uniform(0.1, 0.35))
        crest = [(x, land.on(top, x) + 0.012) for x in np.linspace(left, right, 16).tolist()]
        land.shape(
            crop, [*crest, (right + (right - land.width / 2) * 0.9, 1), (left + (left - land.width / 2) * 0.9, 1)]
        )


def _tree(land: _Land, colour: Color, x: float, y: float, size: float) -> None:
    size *= land.dice.uniform(0.7, 1.2)
    land.box(colour, x - size * 0.06, y - size * 0.4, size * 0.12, size * 0.7)
    if land.dice.random() < 0.3:  # a poplar
        land.oval(colour, x, y - size * 0.75, size * 0.45, size * 1.5)
        return
    for across, up in ((-0.25, 0.35), (0.25, 0.38), (0, 0.65)):
        land.oval(colour, x + across * size, y - up * size, size * 0.7, size * 0.62)


def _rooftops(land: _Land) -> None:
    land.ridge("#756777", 0.15 + 0.06 * land.waves(5, 4))
    for step, colour in enumerate(("#5c5369", "#433f58", "#2d2c44", "#1a1b2e")):
        size, eaves, x = 0.075 + 0.045 * step, 0.25 + 0.19 * step, -0.1
        while x < land.width:
            x += _building(land, Color(colour), x, eaves + land.dice.uniform(-0.3, 0.3) * size, size)
        land.wash("#6f6072", eaves - 0.05, eaves + 0.25, 0.55 - 0.16 * step)


def _building(land: _Land, wall: Color, x: float, eaves: float, size: float) -> float:
    """A tower, or a house seen from its gable or its side. Returns its width."""
    kind, roof = land.dice.random(), wall.lerp("#6e3f3c", 0.22)
    wide, rise, hip = size * land.dice.uniform(0.8, 1.1), size * 0.55, 0.5
    if kind < 0.1:
        wide, rise, eaves = size * 0.5, size * 1.1, eaves - size * 0.9
    elif kind < 0.55:
        wide, rise, hip = wide * 1.5, size * 0.42, 0.18
        land.box(wall, x + wide * 0.65, eaves - size * 0.6, size * 0.12, size * 0.5)
    land.box(wall, x, eaves, wide, 1)
    ridge = (x + wide * hip, eaves - rise), (x + wide * (1 - hip), eaves - rise)
    land.shape(roof, [(x - size * 0.07, eaves), *ridge, (x + wide + size * 0.07, eaves)])
    for left in np.arange(0.2 * size, wide - 0.15 * size, 0.3 * size).tolist():
        for storey in (0.15, 0.5):
            pane = wall.lerp(LAMP, 0.65) if land.dice.random() < 0.2 else wall.lerp(SPACE, 0.16)
            land.box(pane, x + left, eaves + storey * size, size * 0.1, size * 0.16)
    return wide


def _canyon(land: _Land) -> None:
    for step, colour in enumerate(("#7f6364", "#6b4a49", "#533432", "#33201f")):
        floor, height = 0.27 + 0.22 * step, 0.22 + 0.07 * step
        # Scree, a cliff, a ledge, another cliff and a flat cap.
        profile = np.interp(land.waves(1.9 + 0.7 * step, 3), (-0.6, -0.05, 0.02, 0.2, 0.27), (0, 0.35, 0.66, 0.74, 1))
        top = floor - height * profile + 0.006 * land.waves(0.25, 2)
        land.ridge(colour, top)
        for share in (0.88, 0.7, 0.52, 0.3):
            bed = floor - height * share + 0.008 * land.waves(1.5, 3)
            edges = np.maximum(top + 0.012, bed), np.maximum(top + 0.012, bed + height * land.dice.uniform(0.04, 0.1))
            land.band(Color(colour).lerp(SPACE, 0.12), *edges)
        land.wash("#8a6658", floor - height * 0.5, floor + 0.1, 0.55 - 0.16 * step)


def _lava(land: _Land) -> None:
    land.ridge("#5e3c44", 0.2 + 0.08 * land.waves(2.2, 5))
    land.wash(EMBER, 0.12, 0.45, 0.5)
    for share, summit in ((0.24, 0.03), (0.8, 0.12)):
        _volcano(land, share * land.width, summit)
    for step, colour in enumerate(("#33202a", "#24171f", "#150f16")):
        level = 0.42 + 0.19 * step
        land.wash(EMBER, level - 0.17, level + 0.04, 0.5)
        river = level + 0.015 * land.waves(2, 3)
        land.band(EMBER, river, np.ones_like(river))
        land.band(MOLTEN, river + 0.015, river + 0.015 + 0.014 * np.abs(land.waves(0.9, 3)))
        land.ridge(colour, level + 0.07 - 0.11 * np.abs(land.waves(2.6 + step, 6)))


def _volcano(land: _Land, x: float, summit: float) -> None:
    slope = np.maximum(np.abs(land.x - x) - 0.08, 0)
    land.ridge("#3f2934", summit + 0.62 * (1 - np.exp(-1.5 * slope)) + 0.01 * land.waves(0.35, 3))
    drops = np.linspace(0, 0.45, 20)
    for lean in (-0.75, 0.1, 0.6):
        course = x + lean * (0.06 + drops + drops**2) + 0.012 * np.sin(drops * 35 + 9 * lean)
        bank = list(zip(course.tolist(), (summit + 0.015 + drops).tolist(), strict=True))
        land.shape(EMBER, bank + [(across + 0.014, down) for across, down in reversed(bank)])
    land.oval(MOLTEN, x, summit + 0.012, 0.15, 0.022)


SKYLINES: dict[str, Callable[[_Land], None]] = {
    "water": _water,
    "fields": _fields,
    "rooftops": _rooftops,
    "canyon": _canyon,
    "lava": _lava,
}
