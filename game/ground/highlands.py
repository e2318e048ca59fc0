"""The land of a square map, where every square has a level. As in the scenery, the weights were set by eye."""

from collections.abc import Iterator
from functools import cache, cached_property
from math import ceil

import numpy as np
from pygame import Surface

from engine.noise import fractal, standardised
from game.ground.noise import Texture
from game.ground.paints import Ramp, fade, sunlight
from game.ground.pixels import Field
from game.ground.scenery import LIGHT, SNOW, TRACE, Scenery

BANDS = 10  # of colour, above the lowest. On a taller map, each holds several levels.
TINT = Ramp(
    {
        0: "#5c744600",
        1: "#627446a0",
        2: "#6f784ad8",
        3: "#78784df4",
        4: "#7d7552",
        5: "#786b52",
        6: "#6f6253",
        8: "#706a65",
        BANDS: "#939090",
    }
)
STONE = Ramp({0: "#555350", 5: "#605e5d", 8: "#737375", BANDS + 1: "#929499"})
CONTOUR = Ramp({0: "#1c160c70", 1: "#1c160c00"})  # keyed by pixels from the line

SLOPE_BLUR = 0.75  # cells: with less, the light would pick out every square of a slope
LEEWAY = 0.26  # bands that the colour may stray from the survey: under a half, so a square keeps its own
SNOW_BAND = 9.3
RIDGES_PERIOD = 41.0
CRAG_FINENESS = 7  # crags are ridges, so many times smaller
OCTAVES = ((110, 1.0), (48, 0.5), (22, 0.24))  # texels between ridges, and strength


@cache
def ridges() -> Texture:
    """Sharp crests that branch into spurs, and pay no heed to the grid."""
    heights, share = [], np.float32(1)
    for seed, (length, strength) in enumerate(OCTAVES, start=20):
        crests = np.exp(-0.7 * abs(fractal(seed, longest=length, shortest=length / 5, smoothness=2.6)))
        heights.append(crests * share * strength)
        share = 0.4 + 0.6 * crests  # spurs grow from crests, and leave the valleys smooth
    return Texture(standardised(np.sum(heights, axis=0)), RIDGES_PERIOD)


class Highlands(Scenery):
    FINENESS = 0.5  # these maps are large, and seen from afar

    def _land(self) -> Iterator[Surface]:
        heights = yield from self._country(0.5 * self._broad)
        if max(self._broad.max(), self._fields.height.max()) > 0:
            yield from self._slopes()
            heights += self._relief()
        yield LIGHT(sunlight(heights, self._patch.pixel))

    def _slopes(self) -> Iterator[Surface]:
        surveyed = self._bands_of(self._survey.level(self._patch))
        stray = self._broad - surveyed + 0.07 * self._swells + 0.05 * self._hills
        bands = surveyed + stray.clip(-LEEWAY, LEEWAY)
        mottle = (0.13 * self._grain + 0.1 * self._swells) * bands.clip(0, 1)
        yield TINT(0.5 * (bands + np.rint(bands)) + mottle)
        if self._fields.height.max() > TRACE:
            yield STONE(bands + 0.8 * self._ridges + 0.5 * self._grain, self._stony)
            yield SNOW(0.12 * (self._broad - SNOW_BAND + 0.55 * self._ridges + 0.16 * self._grain))
        contours = CONTOUR(_from_contour(bands))
        contours.set_alpha(round(255 * (1 - 0.6 * self._remoteness)))
        yield contours

    def _relief(self) -> Field:
        """Heights for the light. Only peaks get tall crests, since a plateau has to look level."""
        heights: Field = self._broad * (0.55 + 0.02 * self._ridges - 0.0045 * self._hills + 0.0004 * self._grain)
        if self._fields.height.max() > 0:
            heights += self._crests()
        return heights

    def _crests(self) -> Field:
        """Long ridges where many peaks stand together, and small crags where few do."""
        peaks, ranges = self._fields.height, self._fields.upland
        crags = self._crags(self._shifted.scaled(CRAG_FINENESS, CRAG_FINENESS))
        small = (1 - ranges) * (0.4 + 0.07 * crags) + 0.015 * crags - 0.05 * self._hills + 0.003 * self._grain
        crests: Field = peaks * (0.42 * fade(ranges, 0.1, 1) * self._ridges + small)
        return crests

    @cached_property
    def _broad(self) -> Field:
        """The lie of the land, in bands."""
        return self._bands_of(self._survey.level(self._patch, SLOPE_BLUR))

    @cached_property
    def _ridges(self) -> Field:
        return self._crags(self._shifted)

    @property
    def _stony(self) -> Field:
        """1 on peak squares, with ragged edges."""
        peaks = self._fields.height
        return fade(peaks * (1 + 0.15 * self._hills + 0.16 * self._grain), 0.15, 0.6)

    def _bands_of(self, levels: Field) -> Field:
        bands: Field = levels / np.float32(max(ceil(self._survey.top_level / BANDS), 1))
        return bands


def _from_contour(bands: Field) -> Field:
    """How many pixels each is from the nearest step between two bands, as far as 1."""
    across, down = np.zeros_like(bands), np.zeros_like(bands)
    across[:, 1:], down[1:] = bands[:, 1:] - bands[:, :-1], bands[1:] - bands[:-1]
    gaps = 0.5 - abs(bands - np.rint(bands))
    pixels: Field = gaps / np.maximum(np.sqrt(across * across + down * down), gaps + 1e-6)
    return pixels
