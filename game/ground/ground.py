"""The ground under the aircraft."""

from functools import partial
from time import perf_counter
from typing import Protocol

from pygame import FRect, Rect, Surface

from engine.maps.chart import Chart
from engine.maps.geometry import Geometry, TileSize
from game.ground.camera import Camera
from game.ground.canvas import Canvas
from game.ground.chunks import Chunks
from game.ground.gridlines import Gridlines
from game.ground.relief import Relief

BACKGROUND = "#1e2835"  # behind a map's own tiles
PAINTING_TIME = 0.004  # seconds into a draw, by when its last chunk should be done
OPENING_TIME = 0.2  # seconds for construction and the first draw together
MEMORY = 0.93  # of the time that a slow chunk took, from one frame to the next


class Painter(Protocol):
    def paint(self, area: FRect, size: tuple[int, int]) -> Surface:
        """That part of the world, at that size."""


def painted_geometry(chart: Chart) -> Geometry:
    hexes = TileSize(56, 64, 32) if chart.grid.pointy else TileSize(64, 56, 32)
    return Geometry(chart.grid, hexes if chart.grid.shape == "hex" else TileSize(32, 32))


class Ground:
    def __init__(
        self, chart: Chart, geometry: Geometry, art: Painter | None = None, *, grid: bool = True, endless: bool = False
    ) -> None:
        """Without `art`, the ground is painted as relief from the chart. If `endless`, it shows no edge."""
        start = perf_counter()
        painter, gridlines = art or Relief(chart, geometry), None if endless else Gridlines(chart, geometry)
        self._paint = partial(_paint, painter, gridlines)
        world = FRect((0, 0), geometry.size(chart.width, chart.height))
        self._canvas = Canvas(Chunks(partial(self._paint, lines=grid), world))
        self._chunk_time = 0.0
        self._allowance = OPENING_TIME - (perf_counter() - start)

    @property
    def sharpening(self) -> bool:
        """Whether drawing the last view again would improve it."""
        return not self._canvas.sharp

    def draw(self, surface: Surface, camera: Camera) -> None:
        """Fill the camera's view. If `sharpen` has not been called since the last draw, spend a little time on it."""
        deadline, self._allowance = perf_counter() + self._allowance, PAINTING_TIME
        view = camera.zoom, _seen(camera)
        glimpsed = self._canvas.glimpse(*view, surface.subsurface(camera.view.clip(surface.get_rect()) or Rect()))
        if not glimpsed:
            self._canvas.show(*view)
        self._paint_until(deadline)
        if not glimpsed:
            surface.blit(self._canvas.sheet.surface, camera.view)

    def sharpen(self) -> bool:
        """Paint a little of the last view, or else of its surroundings. Returns whether there may be more."""
        self._allowance = 0
        return self._canvas.paint_next()

    def finish(self, camera: Camera) -> None:
        """Sharpen this view fully now."""
        self._canvas.show(camera.zoom, _seen(camera))
        self._canvas.finish()
        self._allowance = PAINTING_TIME

    def picture(self, area: FRect, size: tuple[int, int]) -> Surface:
        """That part of the world, with no grid."""
        return self._paint(area, size, lines=False)

    def _paint_until(self, deadline: float) -> None:
        """Mountains take far longer than sea, so leave room for the slowest of the recent chunks."""
        self._chunk_time = min(self._chunk_time, PAINTING_TIME) * MEMORY
        while (start := perf_counter()) + self._chunk_time < deadline and self._canvas.paint_next():
            self._chunk_time = max(self._chunk_time, perf_counter() - start)


def _seen(camera: Camera) -> Rect:
    corner = camera.to_world(camera.view.topleft) * camera.zoom
    return Rect((round(corner.x), round(corner.y)), camera.view.size)


def _paint(
    painter: Painter, gridlines: Gridlines | None, area: FRect, size: tuple[int, int], *, lines: bool
) -> Surface:
    picture = Surface(size, depth=32)
    picture.fill(BACKGROUND)
    picture.blit(painter.paint(area, size))
    if gridlines:
        gridlines.draw(picture, area, lines=lines)
    return picture
