"""How a bot keeps off the ground and on the map: it stops only where it has room to fly on."""

from collections.abc import Callable, Iterator

from engine.maps.chart import Cell, Terrain
from engine.rulesets.d20maks import flight
from engine.rulesets.d20maks.actions import SLIPS, STEP, VEERS
from engine.rulesets.d20maks.control import obstacle
from engine.rulesets.d20maks.flight import Limits, Pose, Way
from engine.rulesets.d20maks.movement import speeds
from engine.rulesets.d20maks.state import Battle, BattleAction, Unit

Route = tuple[BattleAction, ...]
TURNS_OF_ROOM = 5  # enough to come about, and one to spare
CIRCLE = 4  # turn numbers across, with the run into it
PATIENCE = 250  # the poses that a search tries before it gives up
LIKELIEST_LAST: tuple[Way, ...] = ("down", "up", "left", "right")


def slowest(battle: Battle, unit: Unit) -> int:
    """The lowest category at which it is in no danger of a stall."""
    return min(unit.craft.least_category, battle.fastest(unit)) if unit.airborne else 0


def safe_speeds(battle: Battle, unit: Unit) -> list[int]:
    """Of those that it may declare."""
    allowed = speeds(battle, unit)
    return [speed for speed in allowed if speed >= slowest(battle, unit)] or allowed[-1:]


def top_of(terrain: Terrain) -> int:
    return terrain.level + (terrain.hazard_height if terrain.hazard else 0)


def level_to_cross(battle: Battle, start: Cell, end: Cell) -> int:
    """The lowest that clears everything on the straight line between them."""
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    steps = max(abs(dx), abs(dy), 1)
    line = (battle.chart.at((x + round(dx * n / steps), y + round(dy * n / steps))) for n in range(steps + 1))
    return 1 + max((top_of(terrain) for terrain in line if terrain), default=0)


class Clearance:
    """For the unit whose turn it is."""

    def __init__(self, battle: Battle) -> None:
        self._battle, self._unit = battle, battle.active
        self._room: dict[tuple[Pose, int], bool] = {}

    def has_room(self, pose: Pose, speed: int) -> bool:
        """Whether, by slowing down from here on, it could stop or come about."""
        pose = flight.rested(pose)
        if (pose, speed) not in self._room:
            limits = self._slowing(speed)
            self._room[pose, speed] = (
                self._in_open_sky(pose, limits)
                or self._search(pose, limits, lambda end: end.spent >= limits.least) is not None
            )
        return self._room[pose, speed]

    def _slowing(self, speed: int) -> Limits:
        """All the turns that it would take, as if they were one."""
        floor = slowest(self._battle, self._unit)
        turns = [self._battle.limits_at(self._unit, each) for each in range(max(floor, speed - 1), floor - 1, -1)]
        coming_about = TURNS_OF_ROOM * (turns[-1].turn_number + 1) if turns[-1].turn_number else 0
        needed = sum(limits.least for limits in turns) + coming_about
        return turns[0]._replace(least=needed, most=needed + flight.SLIP_COST)

    def _in_open_sky(self, pose: Pose, limits: Limits) -> bool:
        """With room to circle and nothing to hit, there is no need to search."""
        battle = self._battle
        if pose.pitch or min(battle.chart.margins(pose.cell).values()) <= CIRCLE * limits.turn_number:
            return False
        return not any(obstacle(battle, self._unit, terrain, pose.z) for terrain in battle.chart.legend)

    def way_out(self, battle: Battle, *, with_room: bool) -> Route | None:
        """Any route that finishes this turn's move clear of everything."""
        limits, speed = battle.limits, battle.active.speed

        def will_do(pose: Pose) -> bool:
            return flight.may_stop(pose, limits) and (not with_room or self.has_room(pose, speed))

        return self._search(battle.active.pose, limits, will_do)

    def _search(self, start: Pose, limits: Limits, will_do: Callable[[Pose], bool]) -> Route | None:
        """Depth first, and straight ahead for as long as it can."""
        stack: list[tuple[Route, Pose]] = [((), start)]
        seen = set()
        for _ in range(PATIENCE + limits.least):
            if not stack:
                break
            route, pose = stack.pop()
            if will_do(pose):
                return route
            for action, after in _maneuvers(pose, limits):
                if (state := (*after[:5], min(after.run, limits.turn_number))) not in seen and self._clear(after):
                    seen.add(state)
                    stack.append(((*route, action), after))
        return None

    def _clear(self, pose: Pose) -> bool:
        terrain = self._battle.chart.at(pose.cell)
        return terrain is not None and not obstacle(self._battle, self._unit, terrain, pose.z)


def _maneuvers(pose: Pose, limits: Limits) -> Iterator[tuple[BattleAction, Pose]]:
    if not flight.slip_refusal(pose, "up", limits):
        yield SLIPS["up"], flight.slip(pose, "up")
    for way in LIKELIEST_LAST:
        # It dives only to level out, and never goes vertical.
        sensible = pose.pitch > 0 if way == "down" else pose.pitch < 1 if way == "up" else True
        if sensible and not flight.turn_refusal(pose, way, limits):
            yield VEERS[way], flight.turn(pose, way, limits)
    if not flight.step_refusal(pose, limits):
        yield STEP, flight.step(pose, limits.ceiling)
