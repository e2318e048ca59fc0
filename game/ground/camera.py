"""What part of the map is in view. The world is measured in the map's own pixels, as Tiled lays it out."""

from functools import cache

from pygame import FRect, Rect, Vector2
from pygame.typing import Point

from engine.maps.chart import Cell, Chart
from engine.maps.geometry import Geometry

LARGEST_CELL = 220  # screen pixels


class Camera:
    def __init__(self, chart: Chart, geometry: Geometry, view: Rect) -> None:
        self.geometry = geometry
        self.world = FRect((0, 0), geometry.size(chart.width, chart.height))
        self.view = view
        self._centre_of = cache(lambda cell: geometry.centre(*geometry.grid.col_row(cell)))
        self.centre = Vector2(self.world.center)
        self.zoom = self.whole_map_zoom  # screen pixels to a world pixel

    @property
    def whole_map_zoom(self) -> float:
        return min(self.view.width / self.world.width, self.view.height / self.world.height)

    @property
    def cell_size(self) -> float:
        """A cell's narrower width on screen."""
        return min(self.geometry.cell_size) * self.zoom

    @property
    def visible(self) -> FRect:
        return FRect(self.to_world(self.view.topleft), Vector2(self.view.size) / self.zoom)

    def to_screen(self, point: Point) -> Vector2:
        return (Vector2(point) - self.centre) * self.zoom + self.view.center

    def to_world(self, point: Point) -> Vector2:
        return (Vector2(point) - self.view.center) / self.zoom + self.centre

    def place(self, cell: Cell) -> Vector2:
        """A cell's centre in the world."""
        return Vector2(self._centre_of(cell))

    def spot(self, cell: Cell) -> Vector2:
        """A cell's centre on screen."""
        return self.to_screen(self.place(cell))

    def cell_at(self, point: Point) -> Cell:
        return self.geometry.grid.cell(*self.geometry.col_row_at(*self.to_world(point)))

    def look_at(self, point: Point) -> None:
        x, y = Vector2(point)
        self.centre = Vector2(min(max(x, 0), self.world.width), min(max(y, 0), self.world.height))

    def pan(self, by: Point) -> None:
        self.look_at(self.centre - Vector2(by) / self.zoom)

    def zoom_about(self, point: Point, zoom: float) -> None:
        """Change the zoom, keeping whatever lies under the point where it is."""
        anchor = self.to_world(point)
        closest = LARGEST_CELL * max(1, self.view.height / 1000) / min(self.geometry.cell_size)
        self.zoom = min(max(zoom, self.whole_map_zoom * 0.8), closest)
        self.look_at(self.centre + anchor - self.to_world(point))
