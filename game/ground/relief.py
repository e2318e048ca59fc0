"""Shaded relief, painted from a chart's terrain alone."""

from functools import partial
from zlib import crc32

from pygame import FRect, Surface

from engine.maps.chart import Chart
from engine.maps.geometry import Geometry
from game.ground.crags import crags
from game.ground.highlands import Highlands, ridges
from game.ground.landmarks import Landmarks
from game.ground.lattice import regular_pitch
from game.ground.pixels import Patch
from game.ground.scenery import Scenery
from game.ground.survey import Survey
from game.ground.textures import shared_textures

SHIFTS = 83  # each way, so that different maps get different woods and bays


class Relief:
    def __init__(self, chart: Chart, geometry: Geometry) -> None:
        across, down = regular_pitch(chart.grid)
        self._scale = across / geometry.pitch[0], down / geometry.pitch[1]
        self._first_cell = geometry.centre(0, 0)
        # Only the rules for squares know of levels, strips and hazards.
        squares = chart.grid.shape == "square"
        scenery, mountains = (Highlands, ridges()) if squares else (Scenery, crags(chart.grid))
        self._scenery = partial(scenery, Survey(chart), shared_textures(), mountains)
        self._landmarks = Landmarks(chart) if squares else None
        self._shift = divmod(crc32(chart.ground) % SHIFTS**2, SHIFTS)

    def paint(self, area: FRect, size: tuple[int, int]) -> Surface:
        patch = Patch.of(area, size, border=1)  # slopes need a neighbour on every side
        x, y = self._first_cell
        cells = patch.moved(-x, -y).scaled(*self._scale)
        picture = Surface(size, depth=32)
        for layer in self._scenery(cells, self._shift).layers():
            picture.blit(layer, (-1, -1))
        if self._landmarks:
            self._landmarks.draw(picture, cells)
        return picture
