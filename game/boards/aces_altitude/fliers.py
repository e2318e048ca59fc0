"""A unit on the ladder. Each has a lane of its own, and eases toward its altitude."""

from math import exp, pi, sin

from pygame import FRect, Vector2

from engine.rulesets.aces_altitude.state import Unit
from game import sprites
from game.boards.aces_altitude.ladder import Ladder
from game.ui.controls import Ui

EASE = 0.14  # seconds
LUNGE = 0.45
LEAVING = 0.9
SIZES = (1.1, 1.3, 1.65, 2.0, 2.3, 2.6)  # in rungs, from Tiny up
SMALLEST = 34  # points, however narrow its lane


def sprite_of(unit: Unit) -> str:
    profile = unit.body.profile
    winged = profile.kind == "crew" and not unit.faller and profile.sprite == "mage"
    return f"aces-altitude/{profile.sprite}{'-winged' * winged}"


class Flier:
    def __init__(self, unit: Unit, lane: float, lane_width: float, ladder: Ladder) -> None:
        self.unit, self.lane, self._lane_width, self._ladder = unit, lane, lane_width, ladder
        self.across, self.altitude = lane, float(unit.altitude)
        self.goal = float(unit.altitude)
        self.hit_points = unit.body.hit_points
        self.opacity = float(unit.flying)
        self.leaving = not unit.flying
        self._lunge: tuple[Flier, float] | None = None  # at whom, and the seconds left

    @property
    def size(self) -> float:
        natural = min(self._ladder.rung, 50) * SIZES[self.unit.body.profile.bulk]
        return min(natural, max(SMALLEST, self._lane_width * self._ladder.stage.width))

    @property
    def radius(self) -> float:
        """Of a ring round it."""
        return 0.56 * self.size

    @property
    def spot(self) -> Vector2:
        home = self._ladder.spot(self.across, self.altitude)
        if self._lunge is None:
            return home
        prey, left = self._lunge
        return home.lerp(self._ladder.spot(prey.across, prey.altitude), 0.85 * sin(pi * left / LUNGE))

    @property
    def rect(self) -> FRect:
        return FRect(0, 0, self.size, self.size).move_to(center=self.spot)

    @property
    def berth(self) -> FRect:
        """Where it will come to rest."""
        return self.rect.move_to(center=self._ladder.spot(self.lane, self.goal))

    @property
    def settled(self) -> bool:
        return self.altitude == self.goal and self.across == self.lane and not self._lunge

    def follow(self, unit: Unit, lane: float, lane_width: float) -> None:
        self.unit, self.lane, self._lane_width = unit, lane, lane_width
        self.hit_points, self.leaving = unit.body.hit_points, not unit.flying
        if unit.flying:
            self.goal = unit.altitude

    def enter(self, altitude: int) -> None:
        self.altitude, self.goal, self.opacity, self.leaving = altitude - 1.5, altitude, 1.0, False
        self.across = -0.2 if self.unit.side == "blue" else 1.2

    def lunge(self, prey: "Flier") -> None:
        self._lunge = prey, LUNGE

    def hold_still(self) -> None:
        self.altitude, self.across, self._lunge = self.goal, self.lane, None

    def update(self, seconds: float) -> bool:
        share = 1 - exp(-seconds / EASE)
        self.altitude += (self.goal - self.altitude) * share
        self.across += (self.lane - self.across) * share
        if abs(self.goal - self.altitude) < 0.04 and abs(self.lane - self.across) < 0.003:
            self.altitude, self.across = self.goal, self.lane
        if self._lunge:
            self._lunge = (self._lunge[0], left) if (left := self._lunge[1] - seconds) > 0 else None
        self.opacity = max(0.0, self.opacity - seconds / LEAVING) if self.leaving else 1.0
        return not self.settled or 0 < self.opacity < 1

    def draw(self, ui: Ui) -> None:
        if self.opacity:
            nose_up = (
                max(-40, min(40, 22 * (self.goal - self.altitude)))
                - 35 * self.unit.freefall
                - 10 * self.unit.going_down
            )
            self.draw_at(ui, self.spot, self.opacity, nose_up)

    def draw_at(self, ui: Ui, spot: Vector2, opacity: float, nose_up: float = 0, size: float | None = None) -> None:
        unit = self.unit
        angle = 0 if unit.body.profile.kind == "crew" else (90 - nose_up) * (1 if unit.side == "blue" else -1)
        picture = sprites.sprite(sprite_of(unit), unit.side, ui.px(size or self.size), round(angle) % 360)
        ui.image(picture if opacity == 1 else sprites.faint(picture, opacity), spot)
