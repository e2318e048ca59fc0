"""The few dozen routes that a bot weighs at one speed, out of the many thousands that it could fly."""

from collections.abc import Callable, Iterator
from functools import partial
from heapq import nsmallest
from math import dist
from typing import NamedTuple

from engine.maps.chart import Cell
from engine.maps.squares import heading_toward
from engine.rulesets.d20maks.actions import END_TURN
from engine.rulesets.d20maks.clearance import Route
from engine.rulesets.d20maks.errands import Errand
from engine.rulesets.d20maks.flight import Pose
from engine.rulesets.d20maks.routes import End, Reach
from engine.rulesets.d20maks.state import Battle
from engine.rulesets.d20maks.timing import move_refusal

NEAREST = 4  # squares to the goal
SCATTERED = 12  # squares all over its reach, for keeping out of trouble
SWINGS = (0, 1, -1, 2, -2, 3, -3, 4)  # from the heading that it wants


class Course(NamedTuple):
    end: Pose
    route: Callable[[], Route]  # spelt out only if it is flown


def courses(battle: Battle, errand: Errand) -> list[Course]:
    unit = battle.active
    found = [] if END_TURN.refusal(battle) else [Course(unit.pose, tuple)]
    if move_refusal(battle) or (found and (unit.line_up or battle.limits.stationary)):
        return found
    # It keeps out of others' squares, where the arcs would depend on how it got there.
    taken = {unit.pose, *(other.pose.place for other in battle.units if other.in_play and other.id != unit.id)}
    for level in levels(battle, errand.level):
        reach = Reach(battle, level)
        ends = {end.pose: end for end in _ends(reach, errand)}
        found += [
            Course(pose, partial(reach.route, end)) for pose, end in ends.items() if not {pose, pose.place} & taken
        ]
    return found


def levels(battle: Battle, goal: int) -> list[int]:
    """Where it is, or will be once it has levelled out, and as near as it can get to where it should be."""
    pose, limits = battle.active.pose, battle.limits
    if limits.ceiling is None or not limits.turn_number:
        return [pose.z]
    movement, to_run = limits.most - pose.spent, max(0, limits.turn_number - pose.run)
    level = pose.z + pose.nose[2] * min(to_run, movement)
    most = max(1, (movement - to_run - 2) * 2 // 3)  # less two turns, and on the diagonal
    wanted = max(level - most, min(goal, level + most))
    return sorted({max(1, min(each, limits.ceiling)) for each in (level, wanted)})


def _ends(reach: Reach, errand: Errand) -> Iterator[End]:
    for landing in errand.landings:
        if landing.level == reach.level and (end := reach.end(landing.cell, landing.heading)):
            yield end
    for cell, heading in errand.marks():
        yield from _facing(reach, cell, heading, SWINGS[:3], 1)
    cells, toward = reach.cells(), heading_toward(reach.start.cell, errand.goal)
    nearest = partial(dist, errand.goal)
    for cell in nsmallest(NEAREST, cells, key=nearest) + nsmallest(NEAREST, reach.cells(toward), key=nearest):
        yield from _facing(reach, cell, toward if cell == errand.goal else heading_toward(cell, errand.goal), SWINGS, 1)
    for cell in cells[:: 1 + len(cells) // SCATTERED]:
        yield from _facing(reach, cell, heading_toward(cell, errand.goal), SWINGS, 1 if len(cells) > SCATTERED else 3)


def _facing(reach: Reach, cell: Cell, heading: int, swings: tuple[int, ...], most: int) -> Iterator[End]:
    """The ends on that square that are nearest to that heading."""
    for swing in swings:
        if most and (end := reach.end(cell, (heading + swing) % 8)):
            most -= 1
            yield end
