"""What flying itself may cost a bot: peaks, hard turns, stalls and the map's edge."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from engine.maps.chart import Cell, Chart, Edge
from engine.maps.hexes import ahead
from engine.rolls import Roll
from engine.rulesets.savage_skies import worth
from engine.rulesets.savage_skies.movement import TURNS, overshoot
from engine.rulesets.savage_skies.routes import Route
from engine.rulesets.savage_skies.state import Sky

OFF_THE_MAP = 60.0
WRONG_WAY = 0.6  # where a failed turn leaves it. This counts for more the wilder the gamble was
ELBOW_ROOM = 3  # hexes from the edge. Any nearer, and one Bump or one overshoot may be the end
CRAMPED = 0.15  # for each hex short of that

# Later turns are reckoned roughly, and alike for every pilot.
TURNS_AHEAD = 2
PEAK, STALL, SLIP = 1.5, 0.7, 1.0
BRINK = 6.0  # having to stop on the border, where an aircraft in the way means an overshoot off the map
SLIP_CHANCE = {1: 0.0, 2: 0.4, 3: 0.7}  # by the facings turned


class Hazards:
    """For the unit whose turn it is. It may leave by the `exits` and by no other edge."""

    wrong_way = WRONG_WAY

    def __init__(self, sky: Sky, exits: tuple[Edge, ...]) -> None:
        self._sky, self._exits = sky, exits
        self._way_out = _way_out(sky.chart, exits, sky.active.minimum)
        self._occupied = sky.hexes_with_aircraft(but=sky.active)
        self._rolls: dict[Roll, tuple[float, float]] = {}

    def of_route(self, route: Route) -> tuple[float, float]:
        """The chance of flying the route as meant, and the points that its rolls should cost."""
        safe, risk = 1.0, 0.0
        for roll in route.rolls:
            chance, points = self._rolls.get(roll) or self._weigh(roll)
            if roll.rule == "SS-21":
                points += self.wrong_way * (1 - chance) + self._after_failing(route)
            safe *= chance
            risk += (1 - chance) * points
        return safe, risk

    def of_place(self, cell: Cell, facing: int) -> float:
        """What ending the move there will cost in the turns to come."""
        room = [margin for edge, margin in self._sky.chart.margins(cell).items() if edge not in self._exits]
        return self._way_out(cell, facing) + CRAMPED * (ELBOW_ROOM - min([ELBOW_ROOM, *room]))

    def _after_failing(self, route: Route) -> float:
        """If the turn fails it can stop short, unless another aircraft holds that hex (SS-24)."""
        cell, facing = route.poses[route.before][:2]
        facing = slipped(facing, route.facings)
        *_, stop = cell, *overshoot(cell, facing, self._occupied)
        return self._way_out(stop, facing) if self._sky.chart.at(stop) else OFF_THE_MAP

    def _weigh(self, roll: Roll) -> tuple[float, float]:
        failure = worth.hitting_peak if roll.rule == "SS-26" else worth.losing_control
        self._rolls[roll] = float(roll.chance), failure(self._sky, self._sky.active)
        return self._rolls[roll]


def slipped(facing: int, facings: int) -> int:
    """A failed turn leaves the nose one facing round (SS-22)."""
    return (facing + (1 if facings > 0 else -1)) % 6


@lru_cache(maxsize=16)
def _way_out(chart: Chart, exits: tuple[Edge, ...], minimum: int) -> Callable[[Cell, int], float]:
    """The least that the next turns must cost from a hex and a facing, flying as slowly as it safely can."""

    @cache
    def least(cell: Cell, facing: int, moved: int = 0, turned: bool = False, turns: int = TURNS_AHEAD) -> float:
        best = OFF_THE_MAP
        for cost in choices(cell, facing, moved, turned, turns) if turns else (0.0,):
            if not (best := min(best, cost)):
                break
        return best

    def choices(cell: Cell, facing: int, moved: int, turned: bool, turns: int) -> Iterator[float]:
        if moved < minimum:
            if terrain := chart.at(step := ahead(cell, facing)):
                yield PEAK * (terrain.kind == "peak") + least(step, facing, moved + 1, turned, turns)
            elif any(chart.margins(step)[edge] < 0 for edge in exits):
                yield 0.0
        if moved:
            stall = STALL + BRINK * chart.on_border(cell) if moved < minimum else 0.0
            yield stall + least(cell, facing, 0, False, turns - 1)
        for facings in TURNS if moved and not turned else ():
            slip = SLIP_CHANCE[abs(facings)]
            made = least(cell, (facing + facings) % 6, moved, True, turns)
            yield (1 - slip) * made + slip * (SLIP + least(cell, slipped(facing, facings), moved, True, turns))

    return least
