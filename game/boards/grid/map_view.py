"""The map in the window: panning, zooming, the minimap, and cells as places to draw on."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from math import exp
from pathlib import Path

from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from engine.errors import FileError
from engine.events import Side
from engine.maps.chart import Cell, Chart
from engine.maps.geometry import Geometry
from engine.maps.tiled import read_map
from game.boards.effects import SMALLEST
from game.boards.grid.stamps import Stamps
from game.ground.camera import Camera
from game.ground.ground import Ground, Painter, painted_geometry
from game.ground.paving import Paving
from game.ground.tiles import TileArt
from game.ui import shapes, theme
from game.ui.controls import Control, Ui

WHEEL_STEP = 1.15
GLIDE_RATE = 6.0  # how quickly the view closes on its goal, per second
MINIMAP = 132  # points along its longer side
KEY_PAN = {"a": (120, 0), "d": (-120, 0), "w": (0, 120), "s": (0, -120)}


def ground_for(chart: Chart, map_path: Path | None) -> tuple[Geometry, Ground]:
    """From the map's own tiles, unless it asks to be painted. A save outlives its map, and is painted too."""
    try:
        tiled = read_map(map_path) if map_path else None
    except FileError:
        tiled = None
    if tiled and tiled.chart == chart and not tiled.painted:
        art: Painter = TileArt(tiled)
        if tiled.runways and chart.grid.shape == "square":  # only the rules for squares know of them
            art = Paving(art, tiled.runways, tiled.geometry)
        return tiled.geometry, Ground(chart, tiled.geometry, art)
    geometry = painted_geometry(chart)
    return geometry, Ground(chart, geometry)


class MapView:
    """It takes and gives points of the interface. The camera inside it works in pixels."""

    def __init__(self, chart: Chart, map_path: Path | None) -> None:
        self.chart = chart
        geometry, self.ground = ground_for(chart, map_path)
        self.camera = Camera(chart, geometry, Rect(0, 0, 1, 1))
        self.unit = min(geometry.cell_size)  # a cell's width in the world
        self.stamps = Stamps()
        self.area = FRect()
        self.scale = 1.0
        self._goal: tuple[Vector2, float] | None = None
        self.zoomed_by_hand = False  # then the zoom is left as it was chosen
        self._minimap: Surface | None = None

    @property
    def cell_size(self) -> float:
        return self.unit * self.camera.zoom / self.scale

    @property
    def stride(self) -> float:
        """A cell's width in the world, or more when cells are tiny: the measure for smoke and trails."""
        return self.unit * max(1, SMALLEST / max(self.cell_size, 4))

    @property
    def viewpoint(self) -> object:
        """Equal for as long as every cell stays where it is on screen: an input for `Ui.keep`."""
        return self, tuple(self.camera.centre), self.camera.zoom, tuple(self.area)

    def fit(self, ui: Ui, area: FRect) -> None:
        self.camera.zoom *= ui.scale / self.scale
        self.area, self.scale, self.camera.view = area, ui.scale, ui.pixels(area)

    def at(self, place: Point) -> Vector2:
        """Where a place in the world is on screen."""
        return self.camera.to_screen(place) / self.scale

    def spot(self, cell: Cell) -> Vector2:
        return self.at(self.camera.place(cell))

    def cell_at(self, point: Point) -> Cell:
        return self.camera.cell_at(Vector2(point) * self.scale)

    def bearing(self, start: Cell, end: Cell) -> float:
        """Degrees clockwise from up."""
        return Vector2(0, -1).angle_to(self.camera.place(end) - self.camera.place(start))

    # Moving the view

    def show_all(self, margin: float = 0.96) -> None:
        self.camera.zoom = self.camera.whole_map_zoom * margin
        self.camera.look_at(self.camera.world.center)

    def bring_into_view(
        self, places: Sequence[Vector2], frame: FRect, cell_sizes: tuple[float, float] | None = None
    ) -> None:
        """Glide as little as will put these places inside a frame, or frame them at a cell size in that range."""
        xs, ys = [place.x for place in places], [place.y for place in places]
        wanted = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(2 * self.unit, 2 * self.unit)
        centre, zoom = self._goal or (self.camera.centre, self.camera.zoom)
        if cell_sizes:
            fits = min(frame.width / wanted.width, frame.height / wanted.height) * self.unit
            zoom = min(max(fits, cell_sizes[0]), cell_sizes[1]) * self.scale / self.unit
        off_centre = (Vector2(frame.center) - self.area.center) * self.scale / zoom
        seen = FRect((0, 0), Vector2(frame.size) * self.scale / zoom).move_to(center=centre + off_centre)
        # With a free choice, it shows more of the map rather than what lies beyond the edge.
        goal = seen.move_to(center=wanted.center).clamp(self.camera.world) if cell_sizes else seen
        moved = Vector2(goal.center) - seen.center + wanted.center - wanted.clamp(goal).center
        if moved or cell_sizes:
            self._goal = centre + moved, zoom

    def on_arrival(self, place: Vector2) -> Vector2:
        """Where it will be on screen once the view stops gliding."""
        centre, zoom = self._goal or (self.camera.centre, self.camera.zoom)
        return (place - centre) * zoom / self.scale + self.area.center

    def update(self, seconds: float) -> bool:
        if self._goal:
            (centre, zoom), camera = self._goal, self.camera
            share = 1 - exp(-GLIDE_RATE * seconds)
            camera.centre = camera.centre.lerp(centre, share)
            camera.zoom += (zoom - camera.zoom) * share
            if abs(camera.zoom / zoom - 1) < 0.004:
                camera.zoom = zoom
                if camera.centre.distance_to(centre) * zoom < 1.5:
                    self._goal = None
        return self._goal is not None or self.ground.sharpening

    def arrive(self) -> None:
        self.update(60)

    def _pan(self, by: Point) -> None:
        self._goal = None
        self.camera.pan(Vector2(by) * self.scale)

    def _zoom(self, about: Point, notches: float) -> None:
        self._goal, self.zoomed_by_hand = None, True
        self.camera.zoom_about(Vector2(about) * self.scale, self.camera.zoom * WHEEL_STEP**notches)

    # Drawing

    def draw(self, ui: Ui) -> None:
        self.ground.draw(ui.surface, self.camera)
        ui.later(self.ground.sharpen)

    def controls(self, ui: Ui, click: Callable[[], object], right_click: Callable[[], object]) -> bool:
        """Returns whether the pointer is over the map itself."""
        for key, by in KEY_PAN.items():
            ui.hotkey(key, partial(self._pan, by), "Pan")
        ui.hotkey("=", partial(self._zoom, self.area.center, 1), "Zoom")
        ui.hotkey("-", partial(self._zoom, self.area.center, -1), "Zoom")

        def wheel(notches: float) -> None:
            self._zoom(ui.pointer, notches)

        return ui.add(Control(self.area, "Map", click, right_click=right_click, drag=self._pan, scroll=wheel))

    def light(
        self,
        ui: Ui,
        cells: Iterable[Cell],
        fill: str | None,
        line: str | None,
        dash: float = 0,
        width: float = 1.2,
        size: float = 0.93,
    ) -> None:
        place, zoom = self.camera.place, self.camera.zoom
        if not (places := [place(cell) for cell in cells]):
            return
        style = fill, line, width * ui.scale, dash * ui.scale
        stamp = self.stamps.get(ui, (style, size), zoom, lambda: shapes.polygon(self._outline(zoom * size), *style))
        corner = self.camera.to_screen((0, 0)) - Vector2(stamp.size) / 2 + (0.5, 0.5)
        ui.scatter([(stamp, corner + each * zoom) for each in places])

    def fence(self, ui: Ui, cells: tuple[Cell, ...], colour: str, width: float) -> None:
        """A line round a region."""
        corner, zoom = self.at((0, 0)), self.camera.zoom / self.scale
        for start, end in _borders(self.camera.geometry, cells):
            ui.line([corner + start * zoom, corner + end * zoom], colour, width)

    def _outline(self, zoom: float) -> tuple[tuple[int, int], ...]:
        return tuple((round(x * zoom), round(y * zoom)) for x, y in self.camera.geometry.outline)

    @property
    def minimap_frame(self) -> FRect:
        size = Vector2(self.camera.world.size) * MINIMAP / max(self.camera.world.size)
        return FRect(0, 0, max(8, size.x), max(8, size.y)).move_to(topright=(self.area.right - 14, self.area.top + 14))

    def draw_minimap(self, ui: Ui, dots: Iterable[tuple[Vector2, Side]]) -> None:
        """Each dot is a unit's place and side."""
        world, rect = self.camera.world, self.minimap_frame
        shrink = MINIMAP / max(world.size)
        if self._minimap is None or self._minimap.size != ui.pixels(rect).size:
            self._minimap = self.ground.picture(world, ui.pixels(rect).size)

        def look(*_: object) -> None:
            self._goal = None
            self.camera.look_at((ui.pointer - rect.topleft) / shrink)

        ui.add(Control(rect, "Minimap", look, drag=look))
        ui.box(rect.inflate(6, 6), theme.GLASS, theme.LINE, radius=5)
        ui.image(self._minimap, rect.topleft, "topleft")
        seen = self.camera.visible
        frame = FRect(Vector2(seen.topleft) * shrink + rect.topleft, Vector2(seen.size) * shrink).clip(rect)
        ui.line([frame.topleft, frame.topright, frame.bottomright, frame.bottomleft, frame.topleft], theme.TEXT, 1)
        marks = {
            "blue": shapes.circle(ui.px(3.5), theme.BACKGROUND, theme.SIDE["blue"], 2 * ui.scale, 0),
            "red": shapes.icon("♦", ui.px(11), theme.SIDE["red"]),
        }
        corners = {side: Vector2(ui.pixels(rect).topleft) - mark.get_rect().center for side, mark in marks.items()}
        ui.scatter([(marks[side], corners[side] + place * shrink * ui.scale) for place, side in dots])


@lru_cache(maxsize=64)
def _borders(geometry: Geometry, cells: tuple[Cell, ...]) -> list[tuple[Vector2, Vector2]]:
    """The sides that belong to only one of the cells."""
    sides: set[frozenset[tuple[float, float]]] = set()
    for x, y in (geometry.centre(*geometry.grid.col_row(cell)) for cell in cells):
        corners = [(x + dx, y + dy) for dx, dy in geometry.outline]
        sides ^= {frozenset(side) for side in pairwise([*corners, corners[0]])}
    return [(Vector2(start), Vector2(end)) for start, end in sides]
