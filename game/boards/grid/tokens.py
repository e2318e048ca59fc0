"""A unit as it is drawn. It trails its true place a little, which rounds its corners into curves."""

from collections import deque
from math import exp
from typing import NamedTuple

from pygame import Vector2

from engine.events import Side
from engine.maps.chart import Cell
from game import sprites
from game.boards.grid.map_view import MapView
from game.ui import shapes, theme
from game.ui.controls import Ui

LAG = 0.11  # seconds
TRAIL_SPACING = 0.09  # cells
TRAIL_LENGTH = 70  # spots
LEAVING_TIME = 1.1
SMALLEST = 30  # points: legible at any zoom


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
    note: str = ""  # follows its name


class Token:
    def __init__(self, marker: Marker, view: MapView) -> None:
        self.marker, self._view = marker, view
        self.place = view.camera.place(marker.cell)
        self.angle = self._heading = marker.angle
        self.height = marker.height
        self.opacity = float(marker.present)
        self.falling = False
        self._leaving = not marker.present
        self._lead = self._goal = Vector2(self.place)
        self._speed = 0.0
        self._trail: deque[Vector2] = deque([Vector2(self.place)], maxlen=TRAIL_LENGTH)

    @property
    def settled(self) -> bool:
        return self.place.distance_to(self._goal) < 0.06 * self._view.unit and abs(self._heading - self.angle) < 6

    def follow(self, marker: Marker) -> None:
        self.marker = marker
        self._leaving = not marker.present
        if marker.present:
            self.fly_to(marker.cell, 0.1)
            self.face(marker.angle)

    def fly_to(self, cell: Cell, seconds: float) -> None:
        self._goal = self._view.camera.place(cell)
        self._speed = self._lead.distance_to(self._goal) / seconds

    def face(self, angle: float) -> None:
        self.turn((angle - self._heading + 180) % 360 - 180)

    def turn(self, degrees: float) -> None:
        self._heading += degrees

    def leave(self, *, falling: bool) -> None:
        """It carries on ahead as it fades; a wreck also spins and shrinks toward its shadow."""
        self._leaving, self.falling = True, falling
        if self.marker.height:
            self._goal = self._goal + Vector2(0, -self._view.unit * (0.8 if falling else 2.5)).rotate(self._heading)
            self._speed = self._lead.distance_to(self._goal) / LEAVING_TIME
            self.turn(200 * falling)

    def update(self, seconds: float) -> bool:
        if self._leaving:
            self.opacity = max(0.0, self.opacity - seconds / LEAVING_TIME)
        if not self.opacity:
            return False
        share = 1 - exp(-seconds / (LAG * (6 if self.falling else 1)))
        self._lead = self._lead.move_towards(self._goal, self._speed * seconds)
        self.place = self.place.lerp(self._lead, share)
        self.angle += (self._heading - self.angle) * share
        self.height += (self.marker.height - self.height) * share
        spacing = TRAIL_SPACING * self._view.unit
        while self.marker.height and self._trail[-1].distance_to(self.place) > spacing:
            self._trail.append(self._trail[-1].move_towards(self.place, spacing))
        if not self._leaving and self.place.distance_to(self._goal) < 0.2 and abs(self._heading - self.angle) < 0.5:
            self.place, self.angle, self.height = Vector2(self._goal), self._heading, self.marker.height
            return False
        return True

    @property
    def size(self) -> float:
        """On screen."""
        return max(SMALLEST, self._view.cell_size) * self.marker.size

    def draw_trail(self, ui: Ui) -> None:
        colour, camera = theme.SIDE[self.marker.side], self._view.camera
        width = max(2.5, 0.07 * self._view.cell_size) * ui.scale
        corner, spots = camera.to_screen((0, 0)), []
        for age, place in enumerate(reversed(self._trail)):
            strength = round(8 * self.opacity * (1 - age / TRAIL_LENGTH)) / 8
            if self.marker.smoking and age < TRAIL_LENGTH / 2 and age % 2:
                radius = round(width * (1.6 + age / 12))
                puff = shapes.glow(radius, theme.faded("#14161a", 1.2 * (strength - 0.5)))
                spots.append((puff, corner + place * camera.zoom - (radius, radius)))
            else:
                dot = shapes.glow(round(width), theme.faded(colour, 0.45 * strength))
                spots.append((dot, corner + place * camera.zoom - (round(width), round(width))))
        ui.surface.fblits(spots[2:])

    def draw(self, ui: Ui) -> None:
        marker, spot = self.marker, self._view.at(self.place)
        sinking = self.opacity if self.falling else 1
        size = ui.px(self.size * (0.55 + 0.45 * sinking))
        angle = round(self.angle) % 360
        if marker.height and self.opacity > 0.3:
            fall = Vector2(0.6, 0.8) * self.height * sinking * max(SMALLEST, self._view.cell_size)
            ui.image(sprites.shadow(marker.sprite, size, angle), spot + fall)
        picture = sprites.sprite(marker.sprite, marker.side, size, angle)
        ui.image(picture if self.opacity == 1 else sprites.faint(picture, min(1, 2 * self.opacity)), spot)

    def draw_ghost(self, ui: Ui, cell: Cell, angle: float, opacity: float) -> None:
        picture = sprites.sprite(self.marker.sprite, self.marker.side, ui.px(self.size), round(angle) % 360)
        ui.image(sprites.faint(picture, opacity), self._view.spot(cell))
