"""The ground under the aircraft."""

from functools import partial
from time import perf_counter
from typing import Protocol

from pygame import FRect, Rect, Surface

from engine.maps.chart import Chart
from engine.maps.geometry import Geometry
from game.ground.camera import Camera
from game.ground.canvas import Canvas
from game.ground.chunks import SIDE, Chunks
from game.ground.gridlines import Gridlines
from game.ground.relief import Relief

BACKGROUND = "#1e2835"  # behind a map's own tiles
PAINTING_TIME = 0.004  # seconds into a draw, by when its last chunk should be done
LONGEST_GUESS = 0.003  # seconds for a chunk; any more and a slow machine would never start one


class Painter(Protocol):
    def paint(self, area: FRect, size: tuple[int, int]) -> Surface:
        """That part of the world, at that size."""


class Ground:
    def __init__(self, chart: Chart, geometry: Geometry, art: Painter | None = None, *, grid: bool = True) -> None:
        """Without `art`, the ground is painted as relief from the chart."""
        painter, gridlines = art or Relief(chart, geometry), Gridlines(chart, geometry)
        self._paint = partial(_paint, painter, gridlines)
        whole_map_in_a_chunk = SIDE / max(geometry.size(chart.width, chart.height))
        self._canvas = Canvas(Chunks(partial(self._paint, lines=grid), coarsest=whole_map_in_a_chunk))
        self._chunk_time = 0.0

    @property
    def sharpening(self) -> bool:
        """Whether drawing the last view again would improve it."""
        return not self._canvas.sharp

    def draw(self, surface: Surface, camera: Camera) -> None:
        """Fill the camera's view, and spend a little time on sharpening it."""
        deadline = perf_counter() + PAINTING_TIME
        self._follow(camera)
        self._paint_until(deadline)
        surface.blit(self._canvas.sheet.surface, camera.view)

    def finish(self, camera: Camera) -> None:
        """Sharpen this view fully now."""
        self._follow(camera)
        self._canvas.finish()

    def picture(self, area: FRect, size: tuple[int, int]) -> Surface:
        """That part of the world, with no grid."""
        return self._paint(area, size, lines=False)

    def _paint_until(self, deadline: float) -> None:
        while (start := perf_counter()) + self._chunk_time < deadline and self._canvas.paint_next():
            # Mountains take far longer than sea, so the guess remembers a slow chunk for a while.
            self._chunk_time = min(max(perf_counter() - start, 0.9 * self._chunk_time), LONGEST_GUESS)

    def _follow(self, camera: Camera) -> None:
        corner = camera.to_world(camera.view.topleft) * camera.zoom
        self._canvas.show(camera.zoom, Rect((round(corner.x), round(corner.y)), camera.view.size))


def _paint(painter: Painter, gridlines: Gridlines, area: FRect, size: tuple[int, int], *, lines: bool) -> Surface:
    picture = Surface(size, depth=32)
    picture.fill(BACKGROUND)
    picture.blit(painter.paint(area, size))
    gridlines.draw(picture, area, lines=lines)
    return picture
