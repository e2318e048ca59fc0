"""How a d20MAKS vehicle is shown: on its card, on the map and in the turn order."""

from engine.rolls import Figure
from engine.rulesets.d20maks import figures
from engine.rulesets.d20maks.bearings import footprint
from engine.rulesets.d20maks.state import Battle, Unit
from engine.words import plain
from game.boards.grid.tokens import Marker
from game.ui import turn_order
from game.ui.unit_card import UnitCard

PITCH_MARKS = {-2: " ↓↓", -1: " ↓", 0: "", 1: " ↑", 2: " ↑↑"}


def card(battle: Battle, unit: Unit) -> UnitCard:
    full = unit.craft.full_hit_points
    return UnitCard(
        name=unit.name,
        subtitle=f"{unit.craft.name} · {unit.crew.name}",
        side=unit.side,
        sprite=_sprite(unit),
        health=(0 if unit.lost else unit.hit_points, full),
        health_figure=figures.hit_points(unit),
        standing=f"{unit.hit_points} of {full}" if unit.in_play else unit.fate.title(),
        stats=figures.stats(battle, unit),
        rows=figures.equipment(battle, unit),
        gauges={gun.name: (gun.ammunition, gun.full_load) for gun in unit.guns},
        conditions=figures.conditions(battle, unit),
        traits=figures.advantages(battle, unit),
    )


def marker(battle: Battle, unit: Unit) -> Marker:
    pose = unit.pose
    clearance = pose.z - battle.elevation(pose.cell) if battle.options.altitude else 3
    height = f" · {figures.feet(battle, pose.z)}{PITCH_MARKS[pose.pitch]}" * (battle.options.altitude and unit.airborne)
    squares = len(footprint(unit, battle.options.scale))
    return Marker(
        name=unit.name,
        side=unit.side,
        sprite=_sprite(unit),
        cell=pose.cell,
        angle=45 * pose.heading,
        size=_size(unit),
        height=min(0.9, 0.1 + 0.06 * max(0, clearance)) * unit.airborne,
        present=unit.on_map or (not battle.round and unit.arrives == 1),
        smoking=2 * unit.hit_points < unit.craft.full_hit_points,
        health=(max(0, unit.hit_points), unit.craft.full_hit_points),
        note=" · wreck" if unit.lost else height,
        wreck=unit.lost,
        length=squares * (2**0.5 if pose.heading % 2 and squares > 1 else 1),
    )


def places(battle: Battle) -> list[turn_order.Place]:
    return [
        turn_order.Place(
            unit,
            score := plain(unit.initiative[0]),
            Figure(f"{unit.name}'s initiative", score, "D20-13", note="The highest goes first."),
            not battle.yet_to_act(unit),
        )
        for unit in (battle.units[number] for number in battle.order)
        if unit.in_play
    ]


def _size(unit: Unit) -> float:
    """In squares: far larger than life, so that it can be made out."""
    if unit.berth:
        return 0.8
    return 2.2 if unit.craft.kind == "ship" else 0.25 * unit.craft.bulk.rank + 0.4 * unit.is_aircraft + 0.15


def _sprite(unit: Unit) -> str:
    return f"d20maks/{unit.craft.sprite}"
