"""How a bot gets off the ground, and where it can get down again."""

from functools import lru_cache
from heapq import nsmallest
from math import dist
from typing import NamedTuple

from msgspec.structs import replace

from engine.maps.chart import Cell, Chart
from engine.rulesets.d20maks import worth
from engine.rulesets.d20maks.bearings import footprint
from engine.rulesets.d20maks.clearance import slowest
from engine.rulesets.d20maks.flight import Pose
from engine.rulesets.d20maks.landing import Land, TakeOff, field_under
from engine.rulesets.d20maks.movement import Declare, speeds
from engine.rulesets.d20maks.speed import ALLEY
from engine.rulesets.d20maks.state import Battle, BattleAction, Turn, Unit
from engine.rulesets.d20maks.stunts import Dash
from engine.rulesets.d20maks.victory import points

NEAREST_SQUARES = 16  # of strip, that it considers landing on


class Approach(NamedTuple):
    cell: Cell
    heading: int
    level: int


def take_off_step(battle: Battle) -> BattleAction | None:
    """The next thing to do toward leaving the ground, unless that is to roll along it."""
    unit = battle.active
    if unit.airborne or not unit.is_aircraft or points(unit, unit.side) or not field_under(battle, unit):
        return None
    flying_speed = min(max(unit.craft.least_category, ALLEY), battle.fastest(unit))
    if not battle.turn.declared:
        return Declare(min(speeds(battle, unit), key=lambda speed: abs(speed - flying_speed)))
    step = TakeOff() if unit.speed >= flying_speed else Dash()
    return None if step.refusal(battle) else step


@lru_cache(maxsize=8)
def strips(chart: Chart) -> tuple[Cell, ...]:
    """Every square of runway, road or strip."""
    paved = {number for number, terrain in enumerate(chart.legend) if terrain.site}
    return tuple((at % chart.width, at // chart.width) for at, number in enumerate(chart.ground) if number in paved)


def approaches(battle: Battle, unit: Unit) -> list[Approach]:
    """The nearest places where a landing would earn its points."""
    ships = [ship for ship in battle.units if ship.craft.deck and ship.in_play and ship.side == unit.side]
    cells = [square[:2] for ship in ships for square in footprint(ship, battle.options.scale)]
    cells += [cell for cell in strips(battle.chart) if _earns(battle, unit, cell)]
    nearest = nsmallest(NEAREST_SQUARES, cells[:: 1 + len(cells) // 100], key=lambda cell: dist(cell, unit.pose.cell))
    return [
        Approach(cell, heading, battle.elevation(cell) + battle.options.altitude)
        for cell in nearest
        for heading in range(8)
        if (field := field_under(battle, replace(unit, pose=unit.pose._replace(x=cell[0], y=cell[1], heading=heading))))
        and unit.scores_on(field.site)
    ]


def _earns(battle: Battle, unit: Unit, cell: Cell) -> bool:
    terrain = battle.chart.at(cell)
    return terrain is not None and unit.scores_on(terrain.site)


def landing_gain(there: Battle) -> float | None:
    """The points expected from trying to land here and now, if it may and that would earn any."""
    unit = there.active
    field = field_under(there, unit)
    if not field or not unit.scores_on(field.site) or Land().refusal(there):
        return None
    for roll in Land().forecast(there)[:1]:
        lands, _, crashes = (float(prospect.chance) for prospect in roll.prospects)
        return lands * unit.landing_points - crashes * (worth.unit_worth(unit) - unit.landing_points)
    return unit.landing_points


def best_landing_gain(battle: Battle, approach: Approach) -> float:
    """From making that approach in a later turn, as slowly as it can fly."""
    unit = battle.active
    unit = replace(unit, pose=Pose(*approach.cell, approach.level, approach.heading), speed=slowest(battle, unit))
    return landing_gain(replace(battle.with_unit(unit), turn=Turn(unit.id, declared=True))) or 0.0
