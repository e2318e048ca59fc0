"""How a bot likes the place where a move ends: what it promises for the next turn, and what the enemy can do to it."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.maps.chart import Cell
from engine.maps.hexes import ahead, distance, seen_from
from engine.rulesets.savage_skies import worth
from engine.rulesets.savage_skies.errands import Errand
from engine.rulesets.savage_skies.marksman import USUAL_BOOST, Menace, menace
from engine.rulesets.savage_skies.state import Sky, Unit

# How likely a shot that is open now still is to be taken, by who moves first.
SURE, EVEN, SLIM = 0.7, 0.4, 0.35
CLOSING = 0.06  # for each hex nearer to the quarry
CLOSE_ENOUGH = 3  # hexes
RUNNING = 0.4  # for each hex nearer to the exit
OPEN_SKY = 0.03  # for each hex of clear air between a bomber and the nearest fighter
NOSE = 2  # distances are taken from this far ahead, so that pointing the right way counts
FORCED = 0.3  # the chance that an enemy who gets alongside Bumps it


class Mark(NamedTuple):
    """Where a target may be when the next turn comes."""

    hex: Cell
    facing: int
    in_cloud: bool
    chance: float
    menace: Menace


class Stations:
    """For the unit whose turn it is."""

    def __init__(self, sky: Sky, errand: Errand) -> None:
        self._sky, self._unit, self._exits = sky, sky.active, errand.exits
        self._enemies = sky.enemies_of(self._unit)
        self._trails = [(_heading_for(sky, target), detour) for target, detour in errand.quarry]
        self._marks = [mark for target, _ in errand.quarry for mark in self._marks_of(target) if sky.rounds_left]
        self._hunters = [
            (enemy, chance) for enemy in self._enemies if (chance := self.gets_a_turn(enemy)) and self._near(enemy)
        ]
        self._menaces: dict[tuple[int, bool], list[Menace]] = {}
        self._forced: dict[Cell, float] = {}

    def promise(self, cell: Cell, facing: int) -> float:
        nose = ahead(cell, facing, NOSE)
        if self._exits:
            margins = self._sky.chart.margins(nose)
            return -RUNNING * (NOSE + min([margins[edge] for edge in self._exits]))
        if not self._trails:
            return OPEN_SKY * min([distance(nose, enemy.hex) for enemy in self._enemies])
        shots = [
            chance * points(seen_from(cell, facing, target), (heading - facing) % 6, in_cloud)
            for target, heading, in_cloud, chance, points in self._marks
        ]
        hexes = min([max(CLOSE_ENOUGH, distance(nose, trail)) + detour for trail, detour in self._trails])
        return max(shots, default=0.0) - CLOSING * hexes

    def danger(self, cell: Cell, facing: int, evade: int, sitting_duck: bool) -> float:
        if not self._hunters:
            return 0.0
        in_cloud = self._sky.chart.holds(cell, "cloud")
        shots = [
            chance * points(seen_from(enemy.hex, enemy.facing, cell), (facing - enemy.facing) % 6, in_cloud)
            for (enemy, chance), points in zip(self._hunters, self._menaces_to(evade, sitting_duck), strict=True)
        ]
        return self._feared(shots) + self._being_forced(cell)

    def _feared(self, shots: list[float]) -> float:
        return sum(shots)

    def _near(self, enemy: Unit) -> bool:
        """Whether either could fire on the other after this move and one more."""
        unit = self._unit
        reach = max([1, *(battery.reach for battery in (*unit.batteries, *enemy.batteries))])
        flown = self._sky.turn.allowance + max(unit.hex_speed, enemy.hex_speed) + 2 * USUAL_BOOST
        return distance(unit.hex, enemy.hex) <= flown + reach

    def gets_a_turn(self, enemy: Unit) -> float:
        """The chance that it has a shot before this unit can move again."""
        return SURE if self._sky.yet_to_act(enemy) else EVEN if self._sky.rounds_left else 0.0

    def stays_put(self, target: Unit) -> float:
        """The chance that it is still there when this unit moves again."""
        return SURE if not target.flies else SLIM if self._sky.yet_to_act(target) else EVEN

    def _marks_of(self, target: Unit) -> list[Mark]:
        sky = self._sky
        if not self._near(target):
            return []
        places = [(target.hex, self.stays_put(target))]
        if worth.exit_worth(sky, target):
            places.append((ahead(target.hex, target.facing, target.hex_speed + USUAL_BOOST), EVEN))
        points = menace(sky, self._unit, target)
        return [Mark(cell, target.facing, sky.chart.holds(cell, "cloud"), chance, points) for cell, chance in places]

    def _menaces_to(self, evade: int, sitting_duck: bool) -> list[Menace]:
        if (evade, sitting_duck) not in self._menaces:
            target = replace(self._unit, evade=evade, sitting_duck=sitting_duck)
            self._menaces[evade, sitting_duck] = [menace(self._sky, enemy, target) for enemy, _ in self._hunters]
        return self._menaces[evade, sitting_duck]

    def _being_forced(self, cell: Cell) -> float:
        if cell not in self._forced:
            self._forced[cell] = 0.0
            if worth.beside_peak(self._sky.chart, cell):
                odds = sum(chance for enemy, chance in self._hunters if distance(enemy.hex, cell) <= enemy.hex_speed)
                self._forced[cell] = FORCED * odds * worth.crossing_peak(self._sky, self._unit)
        return self._forced[cell]


def _heading_for(sky: Sky, target: Unit) -> Cell:
    """A raider holds its course, so it can be led. Nobody knows where a fighter will go."""
    if worth.exit_worth(sky, target):
        return ahead(target.hex, target.facing, (target.hex_speed + USUAL_BOOST) * (1 + sky.yet_to_act(target)))
    return ahead(target.hex, target.facing, target.minimum)
