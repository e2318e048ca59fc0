"""A unit as it is drawn. It trails its true place a little, which rounds its corners into curves."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from math import exp
from typing import NamedTuple

from pygame import BLEND_RGB_MULT, Surface, Vector2

from engine.events import Side
from engine.maps.chart import Cell
from game import sprites
from game.boards.effects import SMALLEST
from game.boards.grid.map_view import MapView
from game.ui import shapes, theme
from game.ui.controls import Ui

LAG = 0.11  # seconds
TRAIL_SPACING = 0.09  # cells
TRAIL_LENGTH = 70  # spots
LEAVING_TIME = 1.1
SOOT = "#6b7078"


class Marker(NamedTuple):
    """How a position wants a unit shown."""

    name: str
    side: Side
    sprite: str
    cell: Cell
    angle: float
    size: float  # in cells
    height: float  # how far its shadow falls, in cells
    present: bool
    smoking: bool
    health: tuple[int, int]  # left, of how much
    note: str = ""  # follows its name
    length: float = 1  # in cells, from its own cell forward
    wreck: bool = False

    @property
    def damaged(self) -> bool:
        return 0 < self.health[0] < self.health[1]


class Token:
    def __init__(self, marker: Marker, view: MapView) -> None:
        self.marker, self._view = marker, view
        self.angle = self._heading = marker.angle
        self.place = self._middle(marker.cell, marker.angle)
        self.height = marker.height
        self.opacity = float(marker.present)
        self.falling = False
        self._leaving = not marker.present
        self._lead = self._goal = Vector2(self.place)
        self._speed = 0.0
        self._trail: deque[Vector2] = deque([Vector2(self.place)], maxlen=TRAIL_LENGTH)

    def _middle(self, cell: Cell, angle: float) -> Vector2:
        return self._view.camera.place(cell) + Vector2(0, (1 - self.marker.length) / 2 * self._view.unit).rotate(angle)

    @property
    def settled(self) -> bool:
        return self.place.distance_to(self._goal) < 0.06 * self._view.stride and abs(self._heading - self.angle) < 6

    @property
    def looks(self) -> object:
        """Equal for as long as it is drawn the same: an input for `Ui.keep`."""
        return self, self.marker, tuple(self.place), self.angle, self.height, self.opacity

    @property
    def likeness(self) -> object:
        """Equal for tokens that differ only in their places."""
        marker = self.marker
        build = marker.sprite, marker.side, marker.size, marker.length, marker.height, marker.wreck
        return self if self.falling else (build, self.angle % 360, self.height, self.opacity)

    def follow(self, marker: Marker) -> None:
        self.marker = marker
        self._leaving = not marker.present
        if marker.present:
            self.face(marker.angle)
            if self._middle(marker.cell, marker.angle).distance_to(self._goal) > 0.01:
                self.fly_to(marker.cell, 0.1)

    def fly_to(self, cell: Cell, seconds: float) -> None:
        self._goal = self._middle(cell, self._heading)
        self._speed = self._lead.distance_to(self._goal) / seconds

    def face(self, angle: float) -> None:
        self.turn((angle - self._heading + 180) % 360 - 180)

    def turn(self, degrees: float) -> None:
        self._heading += degrees

    def leave(self, *, falling: bool) -> None:
        """It carries on ahead as it fades; a wreck also spins and shrinks toward its shadow."""
        self._leaving, self.falling = True, falling
        if self.marker.height:
            self._goal = self._goal + Vector2(0, -self._view.stride * (0.8 if falling else 2.5)).rotate(self._heading)
            self._speed = self._lead.distance_to(self._goal) / LEAVING_TIME
            self.turn(200 * falling)

    @property
    def _at_rest(self) -> bool:
        arrived = self.place == self._lead == self._goal
        return arrived and self.angle == self._heading and self.height == self.marker.height

    def update(self, seconds: float) -> bool:
        if self._at_rest and not self._leaving:
            return False
        if self._leaving:
            self.opacity = max(0.0, self.opacity - seconds / LEAVING_TIME)
        if not self.opacity:
            return False
        share = 1 - exp(-seconds / (LAG * (6 if self.falling else 1)))
        self._lead = self._lead.move_towards(self._goal, self._speed * seconds)
        self.place = self.place.lerp(self._lead, share)
        self.angle += (self._heading - self.angle) * share
        self.height += (self.marker.height - self.height) * share
        spacing = TRAIL_SPACING * self._view.stride
        while self.marker.height and self._trail[-1].distance_to(self.place) > spacing:
            self._trail.append(self._trail[-1].move_towards(self.place, spacing))
        if not self._leaving and self.place.distance_to(self._goal) < 0.2 and abs(self._heading - self.angle) < 0.5:
            self.place, self.angle, self.height = Vector2(self._goal), self._heading, self.marker.height
            return False
        return True

    @property
    def size(self) -> float:
        """On screen."""
        cell, marker = self._view.cell_size, self.marker
        return max(max(SMALLEST, cell) * marker.size, cell * marker.length * (marker.length > 1))

    def draw_trail(self, ui: Ui) -> None:
        camera, width = self._view.camera, max(2.5, 0.07 * self._view.cell_size) * ui.scale
        puffs = _puffs(theme.SIDE[self.marker.side], round(width, 1), self.opacity, self.marker.smoking)
        (left, top), zoom = camera.to_screen((0, 0)), camera.zoom
        trail = zip(puffs, reversed(self._trail), strict=False)
        ui.scatter([(puff, (left + at.x * zoom - half, top + at.y * zoom - half)) for (puff, half), at in trail][2:])

    def layers(self, ui: Ui) -> list[tuple[Surface, Vector2]]:
        """Its shadow and its picture, each with its corner in pixels from the unit's own place."""
        marker, sinking = self.marker, self.opacity if self.falling else 1
        size = ui.px(self.size * (0.55 + 0.45 * sinking))
        angle = round(marker.angle if self.falling and ui.still else self.angle) % 360
        layers = [(self._picture(ui, size, angle, min(1, 2 * self.opacity)), Vector2())]
        if marker.height and self.opacity > 0.3:
            fall = Vector2(0.6, 0.8) * self.height * sinking * max(SMALLEST, self._view.cell_size) * ui.scale
            shadow = partial(sprites.shadow, marker.sprite, size, angle)
            layers.insert(0, (self._stamp(ui, ("shadow", angle), size, shadow), fall))
        return [(picture, shift - picture.get_rect().center + (0.5, 0.5)) for picture, shift in layers]

    def draw(self, ui: Ui) -> None:
        draw_tokens(ui, self._view, [self])

    def draw_ghost(self, ui: Ui, cell: Cell, angle: float, opacity: float) -> None:
        ui.image(
            self._picture(ui, ui.px(self.size), round(angle) % 360, opacity), self._view.at(self._middle(cell, angle))
        )

    def draw_ring(self, ui: Ui, radius: float, colour: str, width: float = 2, dashes: int = 0) -> None:
        """The radius is a share of the token's size."""
        size, style = ui.px(radius * self.size), (colour, width * ui.scale, dashes)
        ring = self._stamp(ui, ("ring", radius, style), size, partial(shapes.circle, size, None, *style))
        ui.image(ring, self._view.at(self.place))

    def _picture(self, ui: Ui, size: int, angle: int, opacity: float) -> Surface:
        def make() -> Surface:
            picture = sprites.sprite(self.marker.sprite, self.marker.side, size, angle)
            if self.marker.wreck:
                picture = picture.copy()
                picture.fill(SOOT, special_flags=BLEND_RGB_MULT)
            return picture if opacity == 1 else sprites.faint(picture, opacity)

        return self._stamp(ui, (self.marker.side, self.marker.wreck, angle, opacity), size, make)

    def _stamp(self, ui: Ui, likeness: object, size: int, make: Callable[[], Surface]) -> Surface:
        if self.falling:  # it shrinks and spins, so no picture of it serves twice
            return make()
        return self._view.stamps.get(ui, (self.marker.sprite, self.marker.size, likeness), size, make)


def draw_tokens(ui: Ui, view: MapView, tokens: Iterable[Token]) -> None:
    """Those that look alike, as most of a squadron does, share their pictures."""
    corner, zoom = view.camera.to_screen((0, 0)), view.camera.zoom
    shared: dict[object, list[tuple[Surface, Vector2]]] = {}
    pictures = []
    for token in tokens:
        if (likeness := token.likeness) not in shared:
            shared[likeness] = token.layers(ui)
        spot = corner + token.place * zoom
        pictures += [(picture, spot + shift) for picture, shift in shared[likeness]]
    ui.scatter(pictures)


@lru_cache(maxsize=64)
def _puffs(colour: str, width: float, opacity: float, smoking: bool) -> list[tuple[Surface, int]]:
    """The spots of a trail, newest first, each with its radius."""
    puffs = []
    for age in range(TRAIL_LENGTH):
        strength = round(8 * opacity * (1 - age / TRAIL_LENGTH)) / 8
        if smoking and age < TRAIL_LENGTH / 2 and age % 2:
            radius, shade = round(width * (1.6 + age / 12)), theme.faded("#14161a", 1.2 * (strength - 0.5))
        else:
            radius, shade = round(width), theme.faded(colour, 0.45 * strength)
        puffs.append((shapes.glow(radius, shade), radius))
    return puffs
