"""The country far below, which rolls by for as long as the planes fly on."""

from pygame import BLEND_RGB_MULT, FRect, Rect, Surface, Vector2

from engine.maps.chart import Chart, Grid, Terrain
from engine.maps.geometry import Geometry
from engine.rulesets.fate_dogfight.state import Dogfight, Light
from game.boards.fate_dogfight.fleet import Fleet
from game.ground.camera import Camera
from game.ground.ground import Ground, painted_geometry
from game.ground.relief import Relief
from game.ui.controls import Ui

OPEN_SEA = Chart(Grid("hex"), 48, 16, (Terrain("water"),), bytes(48 * 16))
TINTS: dict[Light, str] = {"day": "#ffffff", "dawn": "#ffdcc0", "night": "#8c9cd2"}
CELLS_A_SPAN = 2.0
PARALLAX = 0.55  # how fast the ground passes, as a share of the planes' speed
START = 0.25  # of the way across the map


class _Lit(Relief):
    def __init__(self, chart: Chart, geometry: Geometry, fight: Dogfight) -> None:
        super().__init__(chart, geometry)
        self._tint = TINTS[fight.light]
        self._fleet = Fleet(chart, geometry) if fight.fleet else None

    def paint(self, area: FRect, size: tuple[int, int]) -> Surface:
        picture = super().paint(area, size)
        if self._fleet:
            self._fleet.draw(picture, area)
        picture.fill(self._tint, special_flags=BLEND_RGB_MULT)
        return picture


class Backdrop:
    def __init__(self, fight: Dogfight) -> None:
        chart = fight.chart or OPEN_SEA
        geometry = painted_geometry(chart)
        self.ground = Ground(chart, geometry, _Lit(chart, geometry, fight), endless=True)
        self._camera = Camera(chart, geometry, Rect(0, 0, 1, 1))
        self._span = CELLS_A_SPAN * min(geometry.cell_size)
        self._start = Vector2(START * self._camera.world.width, self._camera.world.centery)

    def draw(self, ui: Ui, area: FRect, span: float, flown: float) -> None:
        """`span` is a wingspan on screen, and `flown` is how many of them the view has travelled."""
        camera = self._camera
        camera.view, camera.zoom = ui.pixels(area), span * ui.scale / self._span
        camera.centre = self._start + (PARALLAX * flown * self._span, 0)
        self.ground.draw(ui.surface, camera)
        ui.later(self.ground.sharpen)

    def sharpen(self) -> None:
        self.ground.finish(self._camera)

    def picture(self, size: tuple[int, int]) -> Surface:
        height = 4 * self._span
        return self.ground.picture(FRect(0, 0, height * size[0] / size[1], height).move_to(center=self._start), size)
