"""A plane as it is drawn. It flies a curve from pose to pose, and rests at each. Lengths are in wingspans."""

from collections import deque
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from pygame import Surface, Vector2, transform

from engine.events import Side
from game import sprites
from game.boards.effects import FIRE, SMOKE
from game.ui import shapes, theme
from game.ui.controls import Ui

UP = Vector2(0, -1)
TRAIL_SPACING, TRAIL_WIDTH = 0.035, 0.045
TRAIL_LENGTH = 90  # spots
TAIL = 11  # spots of the trail that lie under the plane
SHADOW = Vector2(0.2, 0.3)
FALLING_TIME = 1.5  # seconds
SMOKES = "#aab0b8", "#565a62", "#2a2c31"  # by how bad the damage is
Projection = Callable[[Vector2], Vector2]


class Pose(NamedTuple):
    place: Vector2
    angle: float  # clockwise from up

    @property
    def ahead(self) -> Vector2:
        return UP.rotate(self.angle)

    def beside(self, offset: tuple[float, float]) -> "Pose":
        """So far to the right and astern."""
        return Pose(self.place + Vector2(offset).rotate(self.angle), self.angle)


def facing(place: Vector2, way: Vector2) -> Pose:
    return Pose(place, UP.angle_to(way))


class Flight:
    def __init__(self, sprite: str, side: Side, size: float, pose: Pose) -> None:
        self.sprite, self.side, self.size = sprite, side, size
        self.pose = self.goal = self._start = pose
        self.damage = 0  # from 0 to 3: how thickly it smokes
        self.height = 1.0
        self.spin = 0.0  # degrees a second, as it goes down
        self.descending = False
        self._trail = deque([pose.place], maxlen=TRAIL_LENGTH)

    def set_off(self, goal: Pose) -> None:
        self._start, self.goal = self.pose, goal

    def fly(self, done: float) -> None:
        """To that share of the way along a Bézier curve, which swings the wider the more it must double back."""
        start, goal = self._start, self.goal
        if self.descending or start == goal:
            return
        way = facing(start.place, goal.place - start.place).ahead
        doubling_back = max(0.0, -way.dot(start.ahead), -way.dot(goal.ahead))
        reach = 0.37 * start.place.distance_to(goal.place) + 1.2 * doubling_back
        points = [start.place, start.place + start.ahead * reach, goal.place - goal.ahead * reach, goal.place]
        while len(points) > 2:
            points = [points[place].lerp(points[place + 1], done) for place in range(len(points) - 1)]
        self._move(facing(points[0].lerp(points[1], done), points[1] - points[0]))

    def go_down(self, *, spinning: bool) -> None:
        self.descending, self.spin = True, 150.0 * spinning
        self.damage = len(SMOKES) if spinning else self.damage

    def sink(self, seconds: float) -> bool:
        """Returns whether it is still on its way down."""
        if not (self.descending and self.height):
            return False
        seconds = min(seconds, self.height * FALLING_TIME)
        self.height = max(0.0, round(self.height - seconds / FALLING_TIME, 6))
        self._move(Pose(self.pose.place + self.pose.ahead * seconds, self.pose.angle + self.spin * seconds))
        return True

    def _move(self, pose: Pose) -> None:
        self.pose = pose
        while self._trail[-1].distance_to(pose.place) > TRAIL_SPACING:
            self._trail.append(self._trail[-1].move_towards(pose.place, TRAIL_SPACING))

    def draw_trail(self, ui: Ui, at: Projection, span: float) -> None:
        origin, zoom = at(Vector2()) * ui.scale, span * ui.scale
        width, newest_first = max(2, round(TRAIL_WIDTH * self.size * zoom)), list(reversed(self._trail))
        vapour = _vapour(theme.SIDE[self.side], width)[:: round(1 / self.size)]  # a minion's fades sooner
        trail = list(zip(vapour, newest_first, strict=False))
        trail = trail[round(TAIL * self.size * self.height) :]
        if self.damage:
            for puff, place in reversed(list(zip(_smoke(self.damage, width), newest_first, strict=False))):
                # Which spots billow goes by where they are, so that a puff stays put as the trail grows.
                if (scatter := hash((place.x, place.y)) % 360) % 3 == 0:
                    trail.append((puff, place + UP.rotate(scatter) * TRAIL_WIDTH * self.size))
        ui.scatter([(puff, origin + place * zoom - (puff.width / 2,) * 2) for puff, place in trail])

    def draw(self, ui: Ui, at: Projection, span: float, *, moving: bool) -> None:
        full, angle = ui.px(span * self.size), round(self.pose.angle) % 360
        shrink, spot = 0.4 + 0.6 * self.height, at(self.pose.place)
        if self.spin and not self.height:
            ui.image(shapes.glow(full // 4, theme.faded(SMOKE, 0.9)), spot)
            ui.image(shapes.glow(full // 9, FIRE), spot)
            return
        shadow = sprites.shadow(self.sprite, round(full * 0.8 * shrink), angle // 4 * 4)
        ui.image(shadow, spot + SHADOW * span * self.height)
        if moving or self.descending:  # no picture would serve twice, so it is turned the quick way
            ui.image(transform.rotozoom(sprites.sprite(self.sprite, self.side, full, 0), -angle, shrink), spot)
        else:
            ui.image(sprites.sprite(self.sprite, self.side, full, angle), spot)


def _strength(age: int) -> float:
    return round(8 * (1 - age / TRAIL_LENGTH)) / 8


@lru_cache(maxsize=16)
def _vapour(colour: str, width: int) -> list[Surface]:
    """The spots of a trail, newest first."""
    return [shapes.glow(width, theme.faded(colour, 0.55 * _strength(age))) for age in range(TRAIL_LENGTH)]


@lru_cache(maxsize=16)
def _smoke(damage: int, width: int) -> list[Surface]:
    flames = 2 * TAIL * (damage == len(SMOKES))
    return [
        shapes.glow(
            round(width * (1.3 + damage * (0.3 + age // 8 / 8))),
            theme.faded(FIRE if age < flames else SMOKES[damage - 1], 0.75 * _strength(age)),
        )
        for age in range(TRAIL_LENGTH)
    ]
