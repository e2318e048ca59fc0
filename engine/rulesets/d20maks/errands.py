"""What a bot's vehicle is there to do: hunt, get through, land, escort or keep out of the way."""

from collections import deque
from collections.abc import Iterator
from functools import cached_property, lru_cache
from heapq import nlargest, nsmallest
from math import ceil, dist

from engine.maps.chart import Cell, Chart, Edge
from engine.maps.squares import HEADINGS, facing, heading_toward
from engine.rulesets.d20maks import worth
from engine.rulesets.d20maks.airfields import Approach, approaches, best_landing_gain, strips
from engine.rulesets.d20maks.clearance import level_to_cross
from engine.rulesets.d20maks.landing import fastest_landing, field_under
from engine.rulesets.d20maks.marksman import Marksman
from engine.rulesets.d20maks.speed import SQUARE_FEET
from engine.rulesets.d20maks.state import Battle, Unit
from engine.rulesets.d20maks.threats import Threats, turns_between
from engine.rulesets.d20maks.victory import points

DELAY = 3.0  # the points that a turn's delay costs
HASTE = 0.6  # and the share that it costs of the points for getting through
CLIMBING = 3  # the movement that it allows for each level to be gained or lost
STEEPEST = 20  # the most movement in a turn that it counts on for that
QUARRIES = 2
FLEETING, SITTING = 0.25, 0.6  # how much next turn's shot counts, at a target in the air and on the surface
STRAFING_HEIGHT = 2
BREAK = 3  # the levels that it climbs or dives to get away after a shot
STAND_OFF_FEET = 400
ROAD_MARKS = 24
GATES = 4  # the approaches that it steers by
SPARE_ROUNDS = 2  # for a landing
OUTWARD: dict[Edge, Cell] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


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
        return min(
            max(self.height, level_to_cross(self.battle, self.unit.pose.cell, self.goal)), self.battle.options.ceiling
        )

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


class Hunt(Errand):
    def __init__(self, battle: Battle, prey: list[Unit], marksman: Marksman, threats: Threats) -> None:
        super().__init__(battle)
        self._threats = threats
        self._square = SQUARE_FEET[battle.options.scale]
        self._stand_off = min(STAND_OFF_FEET / self._square, self._pace / 2)

        def lure(target: Unit) -> float:
            hit = max(marksman.hit_worth(gun, target) for gun in self.unit.guns if worth.suits(gun, target))
            return hit - DELAY * self.turns_to(self.unit, target.pose.cell)

        self._quarry = nlargest(QUARRIES, prey, key=lure)
        self.goal, self.height = self._quarry[0].pose.cell, self._height_for(self._quarry[0])

    def _height_for(self, target: Unit) -> int:
        own, theirs = self.unit.pose.z, target.pose.z
        if not target.airborne:
            return max(theirs + STRAFING_HEIGHT, min(own, theirs + int(self._stand_off) // 2))
        if own == theirs and self.battle.turn.attacked:
            return own + (BREAK if own < self.battle.options.ceiling // 2 else -BREAK)
        return theirs

    def marks(self) -> list[tuple[Cell, int]]:
        return [mark for target in self._quarry for mark in self._firing_places(target)]

    def _firing_places(self, target: Unit) -> Iterator[tuple[Cell, int]]:
        """Astern of it and on the near side, from as close as each weapon allows."""
        x, y, z = target.pose.place
        in_arc = 1 + abs(self.unit.pose.z - z)  # any nearer, and it would be above or below the nose
        arming = [
            ceil(gun.weapon.minimum / self._square) for gun in worth.loaded(self.unit) if worth.suits(gun, target)
        ]
        ranges = sorted({1, 2, in_arc, int(self._stand_off), *arming} - {0})
        astern, near = target.pose.heading, heading_toward(self.unit.pose.cell, (x, y))
        for heading in dict.fromkeys([astern, (astern + 1) % 8, (astern - 1) % 8, near]):
            dx, dy = HEADINGS[heading]
            yield from (((x - dx * back, y - dy * back), heading) for back in ranges)

    def promise(self, unit: Unit) -> float:
        return max(
            (FLEETING if target.airborne else SITTING) * self._threats.menace(unit, target)
            - DELAY * self.turns_to(unit, target.pose.cell, self._stand_off)
            for target in self._quarry
        )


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
        return self.prize * bool(worth.rounds_left(self.battle)) - DELAY * (1 + turns)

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


def errand_of(battle: Battle, marksman: Marksman, threats: Threats) -> Errand:
    unit = battle.active
    if unit.is_aircraft and not unit.airborne:
        return Errand(battle) if points(unit, unit.side) else Taxi(battle)
    exits = battle.exits.of(unit.side)
    if exits and unit.exit_points and not (unit.airborne and _prey(battle, marksman)):
        return Drive(battle) if unit.craft.kind == "land" else Leave(battle)
    if not unit.airborne:
        charges = [other for other in battle.units if other.side == unit.side and other.active and other.exit_points]
        return Escort(battle, charges) if charges and exits and unit.craft.kind == "land" else Errand(battle)
    prey = _prey(battle, marksman)
    if unit.landing_points and (landings := approaches(battle, unit)):
        home = ComeHome(battle, landings)
        last_chance = home.turns <= worth.rounds_left(battle) + 1 <= home.turns + SPARE_ROUNDS + 1
        could_win = worth.lead_of(battle, unit.side) + unit.landing_points > 0
        if home.prize > 0 and (not prey or (last_chance and could_win)):
            return home
    if prey:
        return Hunt(battle, prey, marksman, threats)
    return Leave(battle) if exits else Loiter(battle)


def _prey(battle: Battle, marksman: Marksman) -> list[Unit]:
    """A tail gun is for defense, and is no reason to go after anything."""
    guns = [gun for gun in worth.loaded(battle.active) if gun.mount != "rear"]
    enemies = battle.enemies_of(battle.active)
    return [
        enemy for enemy in enemies if any(worth.suits(gun, enemy) and marksman.hit_worth(gun, enemy) for gun in guns)
    ]
