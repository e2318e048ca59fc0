"""The errand of an aircraft that has something to attack."""

from collections.abc import Iterator
from heapq import nlargest
from math import ceil

from engine.maps.chart import Cell
from engine.maps.squares import HEADINGS, heading_toward
from engine.rulesets.d20maks import worth
from engine.rulesets.d20maks.errands import DELAY, Errand
from engine.rulesets.d20maks.marksman import Marksman
from engine.rulesets.d20maks.speed import SQUARE_FEET
from engine.rulesets.d20maks.state import Battle, Unit
from engine.rulesets.d20maks.threats import Threats

QUARRIES = 2
FLEETING, SITTING = 0.25, 0.6  # how much next turn's shot counts, at a target in the air and on the surface
STRAFING_HEIGHT = 2
BREAK = 3  # the levels that it climbs or dives to get away after a shot
STAND_OFF_FEET = 400


class Hunt(Errand):
    def __init__(self, battle: Battle, prey: list[Unit], marksman: Marksman, threats: Threats) -> None:
        super().__init__(battle)
        self._threats = threats
        self._square = SQUARE_FEET[battle.options.scale]
        self._stand_off = min(STAND_OFF_FEET / self._square, self._pace / 2)

        def lure(target: Unit) -> float:
            hit = max(marksman.hit_worth(gun, target) for gun in worth.loaded(self.unit) if gun.suits(target))
            return hit - DELAY * self.turns_to(self.unit, target.pose.cell)

        self.quarry = nlargest(QUARRIES, prey, key=lure)
        self.goal, self.height = self.quarry[0].pose.cell, self._height_for(self.quarry[0])

    def _height_for(self, target: Unit) -> int:
        own, theirs = self.unit.pose.z, target.pose.z
        if not target.airborne:
            return max(theirs + STRAFING_HEIGHT, min(own, theirs + int(self._stand_off) // 2))
        if own == theirs and self.battle.turn.attacked:
            return own + (BREAK if own < self.battle.options.ceiling // 2 else -BREAK)
        return theirs

    def marks(self) -> list[tuple[Cell, int]]:
        return [mark for target in self.quarry for mark in self._firing_places(target)]

    def _firing_places(self, target: Unit) -> Iterator[tuple[Cell, int]]:
        """Astern of it and on the near side, from as close as each weapon allows."""
        x, y, z = target.pose.place
        in_arc = 1 + abs(self.unit.pose.z - z)  # any nearer, and it would be above or below the nose
        arming = [ceil(gun.weapon.minimum / self._square) for gun in worth.loaded(self.unit) if gun.suits(target)]
        ranges = sorted({1, 2, in_arc, int(self._stand_off), *arming} - {0})
        astern, near = target.pose.heading, heading_toward(self.unit.pose.cell, (x, y))
        for heading in dict.fromkeys([astern, (astern + 1) % 8, (astern - 1) % 8, near]):
            dx, dy = HEADINGS[heading]
            yield from (((x - dx * back, y - dy * back), heading) for back in ranges)

    def promise(self, unit: Unit) -> float:
        return max(
            (FLEETING if target.airborne else SITTING) * self._threats.menace(unit, target)
            - DELAY * self.turns_to(unit, target.pose.cell, self._stand_off)
            for target in self.quarry
        )
