"""The ground under the aircraft."""

from typing import Protocol

from pygame import FRect, Rect, Surface

from engine.maps.chart import Chart
from engine.maps.geometry import Geometry
from game.ground.camera import Camera
from game.ground.chunks import Chunks, chunks_in
from game.ground.gridlines import Gridlines
from game.ground.relief import Relief


class Painter(Protocol):
    def paint(self, area: FRect, size: tuple[int, int]) -> Surface: ...


class Ground:
    def __init__(self, chart: Chart, geometry: Geometry, art: Painter | None = None, *, grid: bool = True) -> None:
        self._painter = art or Relief(chart, geometry)
        self._gridlines = Gridlines(chart, geometry)
        self._chunks = Chunks(lambda area, size: self._paint(area, size, lines=grid), 0)

    @property
    def sharpening(self) -> bool:
        return False

    def draw(self, surface: Surface, camera: Camera) -> None:
        corner = camera.to_world(camera.view.topleft) * camera.zoom
        rect = Rect((round(corner.x), round(corner.y)), camera.view.size)
        view = surface.subsurface(camera.view)
        for chunk in chunks_in(camera.zoom, rect):
            view.blit(self._chunks.picture(chunk), chunk.rect.move(-rect.x, -rect.y))

    def finish(self, camera: Camera) -> None:
        pass

    def picture(self, area: FRect, size: tuple[int, int]) -> Surface:
        return self._paint(area, size, lines=False)

    def _paint(self, area: FRect, size: tuple[int, int], *, lines: bool) -> Surface:
        picture = Surface(size, depth=32)
        picture.fill("#1e2835")
        picture.blit(self._painter.paint(area, size))
        self._gridlines.draw(picture, area, lines=lines)
        return picture
