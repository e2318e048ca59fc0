"""What sea, land, mountains and clouds look like. Lengths and heights are in cells.

The survey says what goes where, and the textures roughen it. The weights in the sums were set by eye.
Noise fades out wherever a field is settled, so it moves outlines but leaves the middles of cells alone.
"""

from collections.abc import Generator, Iterator
from functools import cached_property

import numpy as np
from pygame import Surface

from game.ground.noise import Texture
from game.ground.paints import SUN, Ramp, fade, sunlight
from game.ground.pixels import Field, Patch
from game.ground.survey import Survey
from game.ground.textures import Textures

SEA = Ramp({-0.15: "#10273d", 0.05: "#14314a", 0.3: "#183e58", 0.55: "#1d5064", 0.8: "#276870", 1.1: "#45867f"})
SHORE = Ramp(
    {
        -0.26: "#bfe0dc00",
        -0.2: "#bfe0dc14",
        -0.16: "#bfe0dc00",
        -0.08: "#bfe0dc0c",
        -0.02: "#cfe8e258",
        0.01: "#b0a57ce8",
        0.06: "#9f996ec0",
        0.13: "#78805250",
        0.3: "#6a7a4c00",
    }
)
MEADOW = Ramp({-2.5: "#34513b", -0.8: "#415d40", 0.5: "#506746", 1.6: "#626e4a", 3: "#757450"})
WOOD = Ramp({-2.5: "#20382d", 0: "#2a4533", 2.5: "#39553a"})
ROCK = Ramp({0.04: "#434f3b00", 0.15: "#48503c90", 0.27: "#58564af0", 0.42: "#64605b", 0.7: "#727274"})
SNOW = Ramp({-0.05: "#c4ccd600", 0: "#c4ccd650", 0.06: "#ccd3dce0", 0.25: "#d6dce4"})
LIGHT = Ramp({-1: "#0a1630c8", -0.4: "#0a14286c", 0: "#0a142400", 0.004: "#fff0c800", 1: "#fff2dc50"})
SHADOW = Ramp({0.08: "#050b1600", 0.3: "#050b1630", 0.6: "#050b166c", 1: "#050b1680"})
CLOUD = Ramp({-1.1: "#6c7c94", -0.5: "#8e9bae", 0: "#adb7c4", 0.45: "#c5cbd3", 1: "#dadbdc"})

SNOW_LINE = 0.66
FAR = 36, 10  # a cell's width in pixels when the view starts to be remote, and when it fully is
SHADOW_LENGTH = 0.34
TRACE = 0.03  # of a field: too little to show, so its layers are skipped


class Scenery:
    FINENESS = 1.0  # of the textures

    def __init__(
        self, survey: Survey, textures: Textures, crags: Texture, patch: Patch, shift: tuple[int, int]
    ) -> None:
        self._survey, self._textures, self._crags, self._patch = survey, textures, crags, patch
        self._shifted = patch.scaled(self.FINENESS, self.FINENESS).moved(*shift)
        self._fields = survey.fields(patch)
        self._regions = textures.regions(self._shifted)
        self._swells = textures.swells(self._shifted)
        self._grain = textures.grain(self._shifted)

    def layers(self) -> Iterator[Surface]:
        """From the bottom up."""
        blur = min(self._patch.pixel, 0.2)
        lowest, highest = self._coast.min(), self._coast.max()
        if highest > -blur:
            yield from self._land()
        if lowest < blur:
            yield self._sea(fade(self._coast, blur, -blur) if highest > -blur else None)
        if lowest < SHORE.high and highest > SHORE.low:
            yield SHORE(self._coast)
        yield from self._clouds()

    @cached_property
    def _hills(self) -> Field:
        return self._textures.hills(self._shifted)

    @cached_property
    def _coast(self) -> Field:
        """From -0.5 at sea, through 0 at the water's edge, to 0.5 inland."""
        land = self._fields.land
        if land.max() < TRACE / 10:
            return land - 0.5
        noise = 0.55 * self._swells + 0.45 * self._hills + 0.07 * self._grain
        # Blurring shrinks islets and ponds, so they are swollen again, and the more so under a peak.
        swelling = 0.9 * (land - self._fields.inland) + 1.2 * self._fields.height
        return _roughened(land, noise, swelling) - 0.5

    def _sea(self, wet: Field | None) -> Surface:
        shelf = self._fields.inland * (0.6 + 0.13 * self._swells)
        shallows = 1.1 * (self._coast + 0.5)
        return SEA(shelf + shallows + 0.05 * self._regions + 0.012 * self._swells + 0.016 * self._grain, wet)

    def _land(self) -> Iterator[Surface]:
        heights = yield from self._country(2 * self._fields.upland)
        if self._fields.height.max() > TRACE:
            mountains, ranges = self._mountains(), self._ranges()
            yield ROCK(mountains * (1 + 0.05 * self._grain))
            yield SNOW(mountains + 0.17 * ranges + 0.022 * self._grain - SNOW_LINE)
            heights += mountains * (0.62 + 0.004 * self._grain) + ranges * (0.15 + 0.9 * self._remoteness)
        yield LIGHT(sunlight(heights + 0.12 * self._remoteness * self._regions, self._patch.pixel))

    def _country(self, wilder: Field) -> Generator[Surface, None, Field]:
        """Farms and woods. Returns their heights, to be lit with whatever stands on them."""
        hills, swells, grain = self._hills, self._swells, self._grain
        wildness = 0.7 * swells - 0.55 * self._regions + wilder
        tilled = fade(wildness, 0.6, 0)
        crops = tilled * self._textures.farms(self._shifted)
        yield MEADOW(0.45 * self._regions - 0.35 * wildness + 0.1 * hills + 0.13 * grain + 1.05 * crops)
        woods = fade(wildness - 0.35 * hills + 0.17 * grain, 0.65, 1.05)
        yield WOOD(grain, 0.7 * woods)
        rolling = hills * (0.022 - 0.014 * tilled) + 0.035 * swells + 0.03
        heights: Field = rolling * (self._coast + 0.2).clip(0, 1) * (1.4 - 0.7 * self._remoteness) + woods * (
            0.004 + 0.0012 * grain
        )
        return heights

    @property
    def _remoteness(self) -> float:
        """From 0 to 1 as cells shrink. From afar, broad shapes take over from single hills and summits."""
        return min(max((FAR[0] - 1 / self._patch.pixel) / (FAR[0] - FAR[1]), 0), 1)

    def _mountains(self) -> Field:
        """One on each peak cell."""
        foot = fade(self._fields.height * (1 + 0.1 * self._hills), TRACE, 0.72) * fade(self._coast, -0.15, 0.25)
        upland = self._fields.upland
        crags = self._crags(self._patch)
        crags += (0.45 - crags) * upland * (0.7 * self._remoteness)
        mountains: Field = foot * (crags + 0.04 + 0.1 * upland - 0.022 * self._hills)
        return mountains

    def _ranges(self) -> Field:
        """Ridges and vales many cells long, where many peaks stand together."""
        folds = self._textures.regions(self._shifted.scaled(0.4, 0.4)) + 0.12 * self._regions
        ridges = 3 * np.reciprocal(1 + abs(folds)) - 1.8
        ranges: Field = ridges * fade(self._fields.upland * self._fields.height, 0.15, 1)
        return ranges

    def _clouds(self) -> Iterator[Surface]:
        cloud = self._fields.cloud
        sunward = self._survey.cloud(self._patch.moved(SUN[0] * SHADOW_LENGTH, SUN[1] * SHADOW_LENGTH))
        if max(cloud.max(), sunward.max()) < TRACE:
            return
        billows = self._textures.billows(self._shifted)
        yield SHADOW(_roughened(sunward, 0.35 * billows))
        body = _roughened(cloud, 0.55 * billows + 0.07 * self._grain, swelling=0.25)
        light = sunlight(0.06 * billows + 0.07 * self._swells + 0.0009 * self._grain, self._patch.pixel)
        tone = 0.6 * light + 1.2 * (cloud - sunward) + 0.17 * billows + 0.03 * self._grain
        yield CLOUD(tone, 0.95 * fade(body, 0.2, 0.64))


def _roughened(field: Field, noise: Field, swelling: Field | float = 0) -> Field:
    """Push a field's outlines about, but never so far that the middle of a lone cell falls below a half."""
    rough: Field = field + field * (1 - field) * (1.4 * noise / np.sqrt(1 + noise * noise) + swelling)
    return rough
