"""d20MAKS in words."""

from collections.abc import Hashable

from engine.events import Side
from engine.guide import Guide, Report, cell_name, map_lines, o_clock
from engine.maps.squares import COMPASS, HEADINGS
from engine.rolls import Figure
from engine.rulesets.d20maks import figures
from engine.rulesets.d20maks.attacks import Fire
from engine.rulesets.d20maks.bearings import bearing, on_tail
from engine.rulesets.d20maks.movement import Declare, EndMove, EndTurn, LineUpOn, Slip, Step, Veer
from engine.rulesets.d20maks.speed import CATEGORIES
from engine.rulesets.d20maks.state import Battle, Unit
from engine.rulesets.d20maks.stunts import Bootleg, Dash, HardBrake, HardTurn, LockOn
from engine.state import Action

PITCHES = {-2: ", diving straight down", -1: ", diving", 0: "", 1: ", climbing", 2: ", climbing straight up"}
RULES: dict[type, str] = {
    Step: "D20-19",
    Veer: "D20-20",
    Slip: "D20-22",
    LineUpOn: "D20-24",
    EndMove: "D20-18",
    EndTurn: "D20-14",
}
GROUPS: dict[type, tuple[str, ...]] = {
    Veer: ("Turns",),
    Slip: ("Sideslips",),
    Fire: ("Shots",),
    **dict.fromkeys((LockOn, LineUpOn), ("Locks and line-ups",)),
    **dict.fromkeys((HardTurn, Dash, HardBrake), ("Stunts",)),
    Bootleg: ("Stunts", "Bootleg turns"),
}


class D20MaksGuide(Guide[Battle]):
    rules, groups = RULES, GROUPS

    def turn(self, position: Battle) -> str:
        unit, limits = position.active, position.limits
        spent = f"It has used {unit.pose.spent} of {limits.most} movement, and needs {limits.least}."
        state = spent if position.turn.declared else "It must declare a speed."
        return f"{unit.name} to move, {_place(position, unit)}. {state}{_nearest(position)}"

    def surroundings(self, position: Battle) -> list[str]:
        cell = position.active.pose.cell
        ground = f"The ground here is at {figures.feet(position, position.elevation(cell))}."
        square = f"A square is {figures.feet(position, 1)}."
        return [*map_lines(position.chart, position.exits, cell), square, *[ground] * position.options.altitude]

    def reports(self, position: Battle) -> list[Report]:
        return [_report(position, unit) for unit in position.units]

    def score(self, position: Battle, side: Side) -> Figure:
        return figures.score(position, side)

    def group(self, position: Battle, action: Action[Battle]) -> tuple[str, ...]:
        if isinstance(action, Declare):
            return (f"{CATEGORIES[action.speed].name} speed",)
        return super().group(position, action)

    def about(self, position: Battle, action: Action[Battle]) -> Figure | None:
        if isinstance(action, Declare):
            limits = position.limits_at(position.active, action.speed)
            rule = "D20-15" if action.stance == "normal" else "D20-17"
            return Figure(str(action), f"movement {limits.least} to {limits.most}", rule)
        return super().about(position, action)

    def repeated(self, action: Action[Battle], times: int) -> str:
        return f"Go {times} squares" if isinstance(action, Step) else super().repeated(action, times)

    def track(self, position: Battle) -> Hashable:
        return position.turn.unit, position.active.pose

    def arrival(self, position: Battle) -> str:
        unit = position.active
        return f"Ends {_place(position, unit)}.{_nearest(position)}" if unit.in_play else f"Ends {unit.fate}."


def _place(battle: Battle, unit: Unit) -> str:
    pose = unit.pose
    height = f", at {figures.feet(battle, pose.z)}{PITCHES[pose.pitch]}" * battle.options.altitude
    flying = height if unit.airborne else ", on the surface"
    return f"at {cell_name(battle.chart, pose.cell)}, heading {COMPASS[pose.heading]}{flying}"


def _bearing(battle: Battle, viewer: Unit, other: Unit) -> str:
    scale = battle.options.scale
    seen, (dx, dy) = bearing(viewer, other, scale), HEADINGS[viewer.pose.heading]
    x, y, z = seen.offset
    way = [f"at {o_clock(y * dx - x * dy, x * dx + y * dy)}"] * bool(x or y) + ["high" if z > 0 else "low"] * bool(z)
    pairs = (viewer, other), (other, viewer)
    tail = "".join(f"; {one.name} is on {two.name}'s tail" for one, two in pairs if on_tail(one, two, scale))
    return f"{seen.feet:,} ft off {' '.join(way)}, in {viewer.name}'s {seen.arc} arc{tail}"


def _nearest(battle: Battle) -> str:
    return "".join(f" {each.name} is {_bearing(battle, battle.active, each)}." for each in battle.nearest_enemies()[:1])


def _report(battle: Battle, unit: Unit) -> Report:
    if not unit.in_play:
        return Report(unit.name, unit.side, f"arrives in round {unit.arrives}" if unit.fate == "waiting" else unit.fate)
    health = figures.hit_points(unit)
    standing = f"{unit.craft.name}, {health.value} hit points, {unit.category.name} speed, {_place(battle, unit)}"
    if unit.id != battle.active.id:
        standing += f". It is {_bearing(battle, battle.active, unit)}"
    conditions = figures.conditions(battle, unit) + figures.advantages(battle, unit)
    return Report(
        unit.name, unit.side, standing, conditions, figures.stats(battle, unit) + figures.equipment(battle, unit)
    )
