"""Savage Skies in words."""

from collections.abc import Hashable
from math import sqrt

from engine.events import Side
from engine.guide import Guide, Report, cell_name, map_lines, o_clock
from engine.maps.hexes import ahead, compass, distance, seen_from
from engine.rolls import Figure
from engine.rulesets.savage_skies import figures
from engine.rulesets.savage_skies.maneuvers import Evade
from engine.rulesets.savage_skies.movement import Bank, Boost, EndTurn, Fly
from engine.rulesets.savage_skies.piloting import Commit
from engine.rulesets.savage_skies.routes import pose_of
from engine.rulesets.savage_skies.shooting import Fire
from engine.rulesets.savage_skies.state import Sky, SkyAction, Unit
from engine.words import count, listed

RULES: dict[type, str] = {
    Fly: "SS-19",
    Bank: "SS-21",
    EndTurn: "SS-20",
    Evade: "SS-27",
    Commit: "SS-18",
    Boost: "SS-23",
}
GROUPS: dict[type, tuple[str, ...]] = {
    Bank: ("Turns",),
    Fire: ("Shots",),
    Evade: ("Evade or Boost",),
    Boost: ("Evade or Boost",),
    Commit: ("Several actions",),
}


class SavageSkiesGuide(Guide[Sky]):
    rules, groups = RULES, GROUPS

    def turn(self, position: Sky) -> str:
        unit, turn = position.active, position.turn
        if not unit.flies:
            return f"{unit.name} to fire."
        flown = f"It has flown {turn.moved} of {count(turn.allowance, 'hex', 'hexes')}, and needs {turn.minimum}"
        moving = f"{unit.name} to move, {_place(position, unit)}. {flown}{'; it has turned' * turn.turned}."
        return moving + _nearest(position)

    def surroundings(self, position: Sky) -> list[str]:
        unit, chart = position.active, position.chart
        line = {gap: chart.at(ahead(unit.hex, unit.facing, gap)) for gap in range(1, position.turn.allowance + 1)}
        met = [f"{land.kind} at {gap}" for gap, land in line.items() if land and land.kind in ("peak", "cloud")]
        order = [position.units[number] for number in position.order[position.turns_begun :]]
        waiting = [other.name for other in order if other.in_play]
        return [
            *map_lines(chart, position.exits, unit.hex),
            *[f"Straight ahead: {listed(met)}."] * bool(met),
            *[f"Still to move: {listed(waiting)}."] * bool(waiting),
        ]

    def reports(self, position: Sky) -> list[Report]:
        return [_report(position, unit) for unit in position.units]

    def score(self, position: Sky, side: Side) -> Figure:
        return figures.score(position, side)

    def repeated(self, action: SkyAction, times: int) -> str:
        return f"Fly {times} hexes" if isinstance(action, Fly) else super().repeated(action, times)

    def track(self, position: Sky) -> Hashable:
        return position.turn.unit, pose_of(position)

    def arrival(self, position: Sky) -> str:
        unit = position.active
        return f"Ends {_place(position, unit)}.{_nearest(position)}" if unit.in_play else f"Ends {unit.fate}."


def _place(sky: Sky, unit: Unit) -> str:
    facing = f", facing {compass(sky.chart.grid)[unit.facing]}" * unit.flies
    return f"at {cell_name(sky.chart, unit.hex)}{facing}{', in cloud' * sky.chart.holds(unit.hex, 'cloud')}"


def _clock(viewer: Unit, other: Unit) -> str:
    q, r = seen_from(viewer.hex, viewer.facing, other.hex)
    return o_clock(q * sqrt(3) / 2, -r - q / 2)


def _bearing(viewer: Unit, other: Unit) -> str:
    if not (gap := distance(viewer.hex, other.hex)):
        return "in the same hex"
    seen = f", and has {viewer.name} at its {_clock(other, viewer)}" * other.flies
    return f"{count(gap, 'hex', 'hexes')} off at {_clock(viewer, other)}{seen}"


def _nearest(sky: Sky) -> str:
    unit = sky.active
    enemy = min(sky.enemies_of(unit), key=lambda enemy: distance(unit.hex, enemy.hex), default=None)
    return f" {enemy.name} is {_bearing(unit, enemy)}." if enemy else ""


def _report(sky: Sky, unit: Unit) -> Report:
    if not unit.in_play:
        return Report(unit.name, unit.side, unit.fate)
    standing = f"{unit.craft.name}, {unit.wounds} of {count(unit.wound_limit, 'Wound')}, {_place(sky, unit)}"
    if unit.id != sky.active.id:
        standing += f". It is {_bearing(sky.active, unit)}"
    known = figures.wounds(unit), *figures.stats(unit), *figures.equipment(unit)
    return Report(unit.name, unit.side, standing, figures.conditions(unit) + figures.advantages(unit), known)
