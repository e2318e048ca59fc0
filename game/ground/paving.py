"""Runways that a map lays with objects, drawn over art that has no picture of them."""

from pygame import FRect, Surface

from engine.maps.chart import Chart
from engine.maps.geometry import Geometry
from game.ground.ground import Painter
from game.ground.landmarks import Landmarks
from game.ground.pixels import Patch


class Paving:
    def __init__(self, art: Painter, runways: Chart, geometry: Geometry) -> None:
        self._art, self._landmarks, self._geometry = art, Landmarks(runways), geometry

    def paint(self, area: FRect, size: tuple[int, int]) -> Surface:
        picture = self._art.paint(area, size)
        (x, y), (across, down) = self._geometry.centre(0, 0), self._geometry.pitch
        self._landmarks.draw(picture, Patch.of(area, size, border=1).moved(-x, -y).scaled(1 / across, 1 / down))
        return picture
