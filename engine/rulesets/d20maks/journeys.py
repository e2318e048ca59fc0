"""The errands that end somewhere: off an edge, along a road, or on the ground."""

from collections import deque
from functools import lru_cache
from heapq import nsmallest
from math import dist

from engine.maps.chart import Cell, Chart, Edge
from engine.maps.squares import HEADINGS, facing
from engine.rulesets.d20maks.airfields import Approach, best_landing_gain, strips
from engine.rulesets.d20maks.errands import DELAY, Errand
from engine.rulesets.d20maks.landing import fastest_landing
from engine.rulesets.d20maks.state import Battle, Unit
from engine.rulesets.d20maks.threats import turns_between

HASTE = 0.6  # the share of the points for getting through that a turn's delay costs
ROAD_MARKS = 24  # the squares of road that it tries to stop on
GATES = 4  # the approaches that it steers by
OUTWARD: dict[Edge, Cell] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


class Leave(Errand):
    def __init__(self, battle: Battle) -> None:
        super().__init__(battle)
        self._edge = min(battle.exits.of(self.unit.side), key=battle.chart.margins(self.unit.pose.cell).__getitem__)
        self.goal = self._beyond(self.unit.pose.cell)
        self._delay = DELAY + HASTE * self.unit.exit_points

    def leaves_by(self, cell: Cell) -> bool:
        return self.battle.exits.lead_to(self.unit.side, self.battle.chart, cell)

    def _beyond(self, cell: Cell) -> Cell:
        (dx, dy), squares = OUTWARD[self._edge], self.battle.chart.margins(cell)[self._edge] + 1
        return cell[0] + dx * squares, cell[1] + dy * squares

    def promise(self, unit: Unit) -> float:
        gathering_speed = (self.battle.fastest(unit) - unit.speed) / 2
        return -self._delay * (1 + self._turns_to_go(unit) + gathering_speed)

    def _turns_to_go(self, unit: Unit) -> float:
        return self.turns_to(unit, self._beyond(unit.pose.cell))


class Drive(Leave):
    """The rules let a truck cross any mountain, but it keeps to a road that goes its way."""

    def __init__(self, battle: Battle) -> None:
        super().__init__(battle)
        self._road = _road_to(battle.chart, self._edge)
        self.goal = next(iter(self._road), self.goal)

    def marks(self) -> list[tuple[Cell, int]]:
        near = [cell for cell in self._road if dist(cell, self.unit.pose.cell) <= self._pace]
        return [(cell, self._road[cell][1]) for cell in near[:: 1 + len(near) // ROAD_MARKS]]

    def leaves_by(self, cell: Cell) -> bool:
        return super().leaves_by(cell) and (cell in self._road or not self._road)

    def _turns_to_go(self, unit: Unit) -> float:
        if unit.pose.cell not in self._road:
            return super()._turns_to_go(unit) + len(self._road) / self._pace
        squares, heading = self._road[unit.pose.cell]
        return (squares + turns_between(unit.pose.nose, facing(heading, 0))) / self._pace


class Escort(Drive):
    """It keeps up with the last of its charges, or waits for it, and stays behind when they leave."""

    def __init__(self, battle: Battle, charges: list[Unit]) -> None:
        super().__init__(battle)
        self._station = min(self._turns_to_go(self.unit), max(self._turns_to_go(charge) for charge in charges))

    def leaves_by(self, cell: Cell) -> bool:
        return False

    def promise(self, unit: Unit) -> float:
        return -DELAY * abs(self._turns_to_go(unit) - self._station)


@lru_cache(maxsize=8)
def _road_to(chart: Chart, edge: Edge) -> dict[Cell, tuple[int, int]]:
    """For each square of road that leads off that edge, how far there is to go and on what heading."""
    paved = set(strips(chart))
    dx, dy = OUTWARD[edge]
    beyond = [(x + dx, y + dy) for x, y in strips(chart) if chart.margins((x, y))[edge] == 0]
    road = dict.fromkeys(beyond, (0, HEADINGS.index((dx, dy))))
    frontier = deque(road)
    while frontier:
        x, y = cell = frontier.popleft()
        for heading, (dx, dy) in enumerate(HEADINGS):
            if (before := (x - dx, y - dy)) not in road and before in paved:
                road[before] = road[cell][0] + 1, heading
                frontier.append(before)
    return road


class ComeHome(Errand):
    def __init__(self, battle: Battle, landings: list[Approach]) -> None:
        super().__init__(battle)
        self.landings = tuple(landings)
        self._likeliest = nsmallest(GATES, landings, key=lambda landing: self._turns_to_land(self.unit, landing))
        self.goal, self.height = self._likeliest[0].cell, self._likeliest[0].level
        self.turns = self._turns_to_land(self.unit, self._likeliest[0])
        self.prize = best_landing_gain(battle, self._likeliest[0])

    def marks(self) -> list[tuple[Cell, int]]:
        return [(self._gate(landing), landing.heading) for landing in self._likeliest]

    def promise(self, unit: Unit) -> float:
        turns = min(self._turns_to_land(unit, landing) for landing in self._likeliest)
        return self.prize * bool(self.battle.rounds_left) - DELAY * (1 + turns)

    def _gate(self, landing: Approach) -> Cell:
        """One slow turn short of touching down."""
        (x, y), (dx, dy) = landing.cell, HEADINGS[landing.heading]
        back = self.battle.limits_at(self.unit, self.unit.craft.least_category).least
        return x - dx * back, y - dy * back

    def _turns_to_land(self, unit: Unit, landing: Approach) -> float:
        final = self.battle.limits_at(unit, min(fastest_landing(unit), self.battle.fastest(unit)))
        (x, y), (gate_x, gate_y) = unit.pose.cell, self._gate(landing)
        squares, nose = dist((x, y), (gate_x, gate_y)), facing(unit.pose.heading, 0)
        inbound = (gate_x - x, gate_y - y, 0) if squares else nose
        swings = turns_between(nose, inbound)
        if not unit.craft.hovers:
            swings += turns_between(inbound, facing(landing.heading, 0))
        last_leg = min(squares, final.most) + final.turn_number * swings
        slowing = max(0, unit.speed - fastest_landing(unit) - 1)
        return max(slowing, squares / self._pace) + last_leg / max(1, final.most)
