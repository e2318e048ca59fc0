"""Warships at anchor under the fight. They are only scenery."""

from pygame import FRect, Surface, Vector2

from engine.maps.chart import Chart
from engine.maps.geometry import Geometry
from game.ground.landmarks import landmark

LENGTH = 1.3  # cells


class Fleet:
    def __init__(self, chart: Chart, geometry: Geometry) -> None:
        self._chart, self._geometry = chart, geometry

    def draw(self, picture: Surface, area: FRect) -> None:
        """The picture shows that area of the map."""
        zoom, length = picture.width / area.width, LENGTH * min(self._geometry.cell_size)
        near = area.inflate(2 * length, 2 * length)
        (left, top), (right, bottom) = (
            self._geometry.col_row_at(*corner) for corner in (near.topleft, near.bottomright)
        )
        ship = landmark("fleet/warship", max(1, round(length * zoom)))
        for col in range(left, right + 1):
            for row in range(top, bottom + 1):
                if self._is_a_berth(col, row):
                    centre = (Vector2(self._geometry.centre(col, row)) - area.topleft) * zoom
                    picture.blit(ship, ship.get_rect(center=(round(centre.x), round(centre.y))))

    def _is_a_berth(self, col: int, row: int) -> bool:
        """They lie in slanting lines, a cell clear of any shore or cloud."""
        round_it = (self._chart.grid.cell(col + across, row + down) for across in (-1, 0, 1) for down in (-1, 0, 1))
        return (col + 3 * row) % 8 == 0 and all(self._chart.holds(cell, "water") for cell in round_it)
