"""What a bot's vehicle is there to do, which tells it where to go and how good a place is to stop."""

from functools import cached_property
from math import dist

from engine.maps.chart import Cell
from engine.maps.squares import facing
from engine.rulesets.d20maks.airfields import Approach
from engine.rulesets.d20maks.clearance import level_to_cross
from engine.rulesets.d20maks.landing import field_under
from engine.rulesets.d20maks.state import Battle, Unit
from engine.rulesets.d20maks.threats import turns_between

DELAY = 3.0  # the points that a turn's delay costs
CLIMBING = 3  # the movement that it allows for each level to be gained or lost
STEEPEST = 20  # the most movement in a turn that it counts on for that


class Errand:
    """This one is to stay where it is."""

    landings: tuple[Approach, ...] = ()

    def __init__(self, battle: Battle) -> None:
        self.battle, self.unit = battle, battle.active
        self.goal, self.height = self.unit.pose.cell, self.unit.pose.z  # where it is going
        self._pace = max(1, battle.limits_at(self.unit, battle.fastest(self.unit)).most)

    @cached_property
    def level(self) -> int:
        """That it should be at for now, which is higher than its goal if something is in the way."""
        clear = level_to_cross(self.battle, self.unit.pose.cell, self.goal)
        return min(max(self.height, clear), self.battle.options.ceiling)

    def marks(self) -> list[tuple[Cell, int]]:
        """The squares and headings at which it would most like to stop."""
        return []

    def promise(self, unit: Unit) -> float:
        """In points, of having stopped like this."""
        return 0.0

    def off_level(self, unit: Unit) -> float:
        """The points that it costs to have stopped too high or too low."""
        levels = abs(unit.pose.z + unit.pose.nose[2] - self.level) if self.battle.ceiling_for(unit) else 0
        return DELAY * CLIMBING * levels / min(self._pace, STEEPEST)

    def leaves_by(self, cell: Cell) -> bool:
        """Whether it means to leave the map there."""
        return False

    def turns_to(self, unit: Unit, cell: Cell, near_enough: float = 0) -> float:
        """Roughly, counting the time to come round."""
        x, y = unit.pose.cell
        swing = turns_between(facing(unit.pose.heading, 0), (cell[0] - x, cell[1] - y, 0))
        squares = max(0, dist((x, y), cell) - near_enough)
        return (squares + swing * max(1, self.battle.band(unit).turn_number)) / self._pace


class Loiter(Errand):
    """With nothing to do and nowhere to go, it keeps away from the edges."""

    def __init__(self, battle: Battle) -> None:
        super().__init__(battle)
        self.goal = battle.chart.centre

    def promise(self, unit: Unit) -> float:
        return -dist(unit.pose.cell, self.goal) / self.battle.chart.width


class Taxi(Errand):
    def promise(self, unit: Unit) -> float:
        """It keeps pointing along the strip, and uses as little of it as it can."""
        return DELAY * (bool(field_under(self.battle, unit)) - unit.pose.spent / self._pace)
