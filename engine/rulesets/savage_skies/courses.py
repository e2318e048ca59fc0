"""Every way to fly one turn in an empty sky, as the pilot sees it: from (0, 0), facing 0."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from engine.maps.chart import Cell, Chart, Grid, Terrain
from engine.maps.hexes import ahead, seen_from
from engine.rulesets.savage_skies.data import Craft, Grade, Options
from engine.rulesets.savage_skies.marksman import USUAL_BOOST
from engine.rulesets.savage_skies.movement import boosted
from engine.rulesets.savage_skies.rounds import turn_begun
from engine.rulesets.savage_skies.routes import Route, routes
from engine.rulesets.savage_skies.state import Sky, Unit


class Course(NamedTuple):
    end: Cell
    facing: int
    turn: int  # its size, in facings
    boosts: bool


class Pass(NamedTuple):
    """A course's nose crossing a hex."""

    course: Course
    distance: int
    facing: int


class Courses(NamedTuple):
    by_turn: list[list[Course]]  # those worth flying with no shot: neither a Boost nor a reversal
    passes: dict[Cell, list[Pass]]


def courses(unit: Unit, reach: int) -> Courses:
    """For an aircraft whose fixed guns reach so far."""
    return _courses(unit.craft, unit.crew, unit.engine_hits, reach)


@lru_cache(maxsize=64)
def _courses(craft: Craft, crew: Grade, engine_hits: int, reach: int) -> Courses:
    unit = Unit(
        id=0, name="", side="blue", craft=craft, crew=crew, hex=(0, 0), facing=0, batteries=(), engine_hits=engine_hits
    )
    flat_out = unit.hex_speed + USUAL_BOOST
    width = 2 * flat_out + 3
    chart = Chart(Grid("hex"), width, width, (Terrain(),), bytes(width * width))
    unit = replace(unit, hex=chart.centre)
    found = Courses([[], [], []], defaultdict(list))
    for route in routes(boosted(turn_begun(Sky(units=(unit,), options=Options(), chart=chart), unit), USUAL_BOOST)):
        hexes, turn = route.poses[-1].moved, abs(route.facings)
        course = Course(seen_from(unit.hex, 0, route.end), route.facing, turn, boosts=hexes > unit.hex_speed)
        if route.stalls or route.facings == -3 or (course.boosts and (turn > 1 or hexes < flat_out)):
            continue
        if turn < len(found.by_turn) and not course.boosts:
            found.by_turn[turn].append(course)
        for (cell, facing), distance in _lines_of_fire(route, reach).items():
            found.passes[seen_from(unit.hex, 0, cell)].append(Pass(course, distance, facing))
    return found


def _lines_of_fire(route: Route, reach: int) -> dict[tuple[Cell, int], int]:
    """The nearest that it comes to each hex ahead, with each facing. A later pose is always the nearer."""
    return {
        (ahead(pose.hex, pose.facing, distance), pose.facing): distance
        for pose in route.poses
        for distance in range(1, reach + 1)
    }
