"""Shaded relief, painted from a chart's terrain alone. Lengths are in cells."""

from functools import cached_property
from zlib import crc32

import numpy as np
from pygame import FRect, Surface

from engine.maps.chart import Chart, Grid
from engine.maps.geometry import Geometry
from game.ground import textures
from game.ground.lattice import lattices, pixel_centres, regular_pitch
from game.ground.noise import Field, Patch
from game.ground.paints import SUN, Ramp, fade, sunlight
from game.ground.survey import Survey

SEA = Ramp({-0.15: "#112a42", 0.1: "#15344e", 0.35: "#19425c", 0.6: "#1f5869", 0.8: "#2b7077", 1: "#4a8c86"})
SURF = Ramp({-0.2: "#bfe0dc00", -0.15: "#bfe0dc12", -0.11: "#bfe0dc00", -0.06: "#bfe0dc10", 0: "#cfe8e268"})
MEADOW = Ramp({-2.5: "#3a5a3c", -0.8: "#476640", 0.5: "#587046", 1.6: "#6a764b", 3: "#797a52"})
WOOD = Ramp({-2.5: "#1f3a2c", 0: "#2d4b34", 2.5: "#42603c"})
BEACH = Ramp({0: "#b3a77cf0", 0.05: "#a39c70d0", 0.11: "#7b85545c", 0.3: "#6a7a4c00"})
ROCK = Ramp({0.02: "#55603f00", 0.09: "#5d5f44b0", 0.18: "#6c6350f8", 0.35: "#7a6f62", 0.6: "#868079"})
SNOW = Ramp({0: "#dfe4ea00", 0.05: "#dfe4eaf5"})
LIGHT = Ramp({-1: "#0a1428c8", -0.4: "#0a142468", 0: "#0a142400", 0.001: "#fff0c800", 1: "#fff0d060"})
SHADOW = Ramp({0: "#050b1600", 1: "#050b1678"})
CLOUD = Ramp({-1: "#74849c", -0.45: "#94a1b4", 0: "#b2bcc9", 0.45: "#cad0d8", 1: "#dedfe0"})

SNOW_LINE = 0.56
SHADOW_LENGTH = 0.22
TRACE = 0.02  # of a field: too little to show


class Relief:
    def __init__(self, chart: Chart, geometry: Geometry) -> None:
        self._grid = chart.grid
        across, down = regular_pitch(chart.grid)
        self._scale = across / geometry.pitch[0], down / geometry.pitch[1]
        self._first_cell = np.multiply(geometry.centre(0, 0), self._scale)
        self._survey = Survey(chart, lattices(geometry, self._scale))
        self._shift = divmod(crc32(chart.ground) % 10_000, 100)

    def paint(self, area: FRect, size: tuple[int, int]) -> Surface:
        xs, ys = pixel_centres(area, size, border=1)  # slopes need a neighbour on every side
        patch = Patch(xs * self._scale[0], ys * self._scale[1])
        scene = Scene(self._survey, self._grid, patch, patch.moved(*self._shift), patch.moved(*-self._first_cell))
        picture = Surface(size, depth=32)
        for layer in scene.layers():
            picture.blit(layer, (-1, -1))
        return picture


class Scene:
    def __init__(self, survey: Survey, grid: Grid, patch: Patch, noise: Patch, cells: Patch) -> None:
        self.survey, self.grid, self.patch, self.noise, self.cells = survey, grid, patch, noise, cells
        self.pixel = patch.pixel
        self.fields = survey.fields(patch)
        self.regions = textures.regions()(noise)
        self.swells = textures.swells()(noise)
        self.grain = textures.grain()(noise)

    @cached_property
    def hills(self) -> Field:
        return textures.hills()(self.noise)

    @cached_property
    def coast(self) -> Field:
        land = self.fields.land
        if land.max() < TRACE or land.min() > 1 - TRACE:
            return land - 0.5
        wander = np.tanh(0.6 * self.swells + 0.4 * self.hills + 0.05 * self.grain) * 1.5 * land * (1 - land)
        return land - 0.5 + wander + 0.3 * self.survey.pins(self.patch)

    def layers(self):
        edge = min(self.pixel * 1.2, 0.3)
        coast = self.coast
        if coast.max() > -edge:
            yield from self.land()
        if coast.min() < edge:
            wet = fade(coast, edge, -edge)
            depth = 0.5 * self.fields.inland + 1.1 * (coast + 0.5) ** 2 * 2 + 0.3 * (coast + 0.5)
            depth = depth * 0.8 + 0.05 * self.regions + self.swells * (0.015 + 0.08 * depth) + 0.018 * self.grain
            yield SEA(depth, wet)
            yield SURF(np.where(coast > edge, -1, coast + 0.012 * self.grain))
        height, cloud = self.survey.overhead(self.patch.moved(SUN[0] * SHADOW_LENGTH, SUN[1] * SHADOW_LENGTH))
        if cloud.max() > TRACE:
            yield SHADOW(fade(cloud * (1 + 0.12 * self.hills), 0.15, 0.65))
        if self.fields.cloud.max() > TRACE:
            billows = textures.billows()(self.noise)
            cloud = self.fields.cloud
            body = cloud * (1 + 0.17 * billows + 0.03 * self.grain)
            light = sunlight(0.3 * np.sqrt(cloud + 0.01) + 0.03 * billows + 0.04 * self.swells, self.pixel)
            yield CLOUD(0.8 * light + 0.13 * billows + 0.1, fade(body, 0.24, 0.54) * 0.95)

    def land(self):
        coast, hills = self.coast, self.hills
        yield MEADOW(0.8 * self.regions - 0.3 * self.swells + 0.25 * hills + 0.2 * self.grain)
        woods = fade(0.7 * self.swells - 0.5 * self.regions - 0.35 * hills + 0.22 * self.grain, 0.6, 0.9)
        yield WOOD(self.grain, woods * 0.7)
        if coast.min() < 0.3:
            yield BEACH(coast)
        inland = fade(coast, 0, 0.5)
        heights = (0.017 * hills + 0.03 * self.swells + 0.04) * inland + woods * (0.006 + 0.0012 * self.grain)
        if self.fields.height.max() > TRACE:
            foot = fade(self.fields.height * (1 + 0.12 * hills), 0.06, 0.75) * fade(coast, -0.05, 0.25)
            mountains = foot * textures.crags(self.grid)(self.cells) * (1 + 0.06 * self.swells)
            yield ROCK(mountains + 0.015 * self.grain * foot)
            yield SNOW(mountains + 0.025 * self.grain - 0.02 * self.regions - SNOW_LINE)
            heights += 0.62 * mountains + 0.003 * self.grain * foot
        yield LIGHT(sunlight(heights, self.pixel))
