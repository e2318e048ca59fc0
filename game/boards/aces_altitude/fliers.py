"""A unit on the ladder. Each has a lane of its own, and eases toward its altitude."""

from math import exp, pi, sin

from pygame import FRect, Vector2

from engine.rulesets.aces_altitude.pools import spelt
from engine.rulesets.aces_altitude.state import Unit
from game import sprites
from game.boards.aces_altitude.ladder import Ladder
from game.ui import theme, widgets
from game.ui.controls import Ui

EASE = 0.14  # seconds
LUNGE = 0.45
LEAVING = 0.9
SIZES = (0.9, 1.1, 1.45, 1.9, 2.3, 2.7)  # in rungs, from Tiny up


def sprite_of(unit: Unit) -> str:
    profile = unit.body.profile
    winged = profile.kind == "crew" and not unit.faller and profile.sprite == "mage"
    return f"aces-altitude/{profile.sprite}{'-winged' * winged}"


class Flier:
    def __init__(self, unit: Unit, lane: float, ladder: Ladder) -> None:
        self.unit, self.lane, self._ladder = unit, lane, ladder
        self.across, self.altitude = lane, float(unit.altitude)
        self.goal = float(unit.altitude)
        self.hit_points = unit.body.hit_points
        self.opacity = float(unit.flying)
        self.leaving = not unit.flying
        self._lunge: tuple[Flier, float] | None = None  # at whom, and the seconds left

    @property
    def size(self) -> float:
        return min(self._ladder.rung, 50) * SIZES[self.unit.body.profile.bulk]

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
    def settled(self) -> bool:
        return self.altitude == self.goal and self.across == self.lane and not self._lunge

    def follow(self, unit: Unit, lane: float) -> None:
        self.unit, self.lane, self.hit_points, self.leaving = unit, lane, unit.body.hit_points, not unit.flying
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

    def draw_at(self, ui: Ui, spot: Vector2, opacity: float, nose_up: float = 0) -> None:
        unit = self.unit
        angle = 0 if unit.body.profile.kind == "crew" else (90 - nose_up) * (1 if unit.side == "blue" else -1)
        picture = sprites.sprite(sprite_of(unit), unit.side, ui.px(self.size), round(angle) % 360)
        ui.image(picture if opacity == 1 else sprites.faint(picture, opacity), spot)

    def draw_label(self, ui: Ui, trouble: str) -> None:
        """Its name and health, the dice that it holds, and the worst that ails it."""
        unit, (x, y) = self.unit, self.spot
        # Fallers crowd into narrow lanes, so every other one has its name above.
        below = self.altitude > 2.5 and not (unit.faller and unit.id % 2)
        tag = ui.tag(unit.name, (x, y + (0.5 * self.size + 12) * (1 if below else -1)), theme.SIDE[unit.side])
        widgets.meter(
            ui, FRect(tag.left + 4, tag.bottom - 2, tag.width - 8, 4), self.hit_points, unit.body.full_hit_points
        )
        y, step = (tag.bottom + 11, 21) if below else (tag.top - 9, -21)
        if unit.pool:
            dice = f"dice: {spelt(unit.pool)}" if len(unit.pool) < 8 else f"{len(unit.pool)} dice"
            ui.outlined(dice, (x, y), theme.TEXT)
            y += step
        if trouble:
            ui.tag(trouble, (x, y), theme.GOLD)
