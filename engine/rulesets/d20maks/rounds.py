"""Initiative, turns and rounds, and the drift of wrecks (D20-13, D20-14, D20-48)."""

from contextlib import nullcontext

from msgspec.structs import replace

from engine.rolls import Roll, counted
from engine.rulesets.d20maks import flight
from engine.rulesets.d20maks.checks import control_check
from engine.rulesets.d20maks.control import enter, keep_control, scoring_nothing
from engine.rulesets.d20maks.damage import crash, explode
from engine.rulesets.d20maks.speed import ALLEY
from engine.rulesets.d20maks.state import Battle, BattleTable, Turn, Unit
from engine.rulesets.d20maks.victory import score, why_over
from engine.scoring import declare, on_points
from engine.turns import mark_turn, roll_off, ties_with


def begin(table: BattleTable) -> None:
    if not table.position.options.altitude:
        for unit in table.position.units:
            table.change(unit, pose=unit.pose._replace(z=0, pitch=0))
    carry_on(table)


def carry_on(table: BattleTable) -> None:
    while table.position.turn.over or not table.position.active.in_play:
        if table.position.round:
            _end_turn(table)
        battle = table.position
        last_turn = battle.round == battle.options.round_limit and battle.turns_begun == len(battle.order)
        if why := why_over(battle) or ("The last round is over" if last_turn else None):
            declare(table, "D20-60", on_points(why, score(battle, "blue"), score(battle, "red")))
            return
        if battle.turns_begun == len(battle.order):
            _begin_round(table)
        if table.position.order:
            _begin_turn(table)


def _end_turn(table: BattleTable) -> None:
    """D20-14, step 8."""
    mark_turn(table, over=True)
    if lock := (unit := table.position.active).lock:
        table.change(unit, lock=replace(lock, turns=lock.turns - 1) if lock.turns > 1 else None)
        if lock.turns == 1:
            table.tell("lock-lost", "D20-31", unit, "{unit}'s lock runs out")


def _begin_round(table: BattleTable) -> None:
    table.update(round=table.position.round + 1, turns_begun=0)
    table.tell("round", "D20-13", None, "Round {round}", round=table.position.round)
    for unit in table.position.units:
        if unit.fate == "waiting" and unit.arrives <= table.position.round:
            _arrive(table, unit)
    roll_off(table, lambda: _tied(table.position), "initiative", "D20-13", "{unit} rolls off a tie")
    ranked = sorted(
        (unit for unit in table.position.units if unit.on_map), key=lambda unit: unit.initiative, reverse=True
    )
    table.update(order=tuple([unit.id for unit in ranked]))


def _arrive(table: BattleTable, unit: Unit) -> None:
    """D20-13. It comes later than whoever is in its square already (D20-7)."""
    size, crew = unit.craft.bulk, unit.crew
    modifiers = counted((size.name, size.modifier, "D20-12"), (f"{crew.name} crew", crew.check, "D20-13"))
    roll = Roll(name="Initiative", rule="D20-13", sides=(20,), modifiers=modifiers)
    throw = table.throw(roll)
    table.update(clock=table.position.clock + 1)
    table.change(unit, fate="active", on_map=True, initiative=(throw.total, roll.bonus), arrival=table.position.clock)
    table.tell("initiative", "D20-13", unit, "{unit} has initiative {total}", throw, total=throw.total)


def _tied(battle: Battle) -> list[Unit]:
    units = [unit for unit in battle.units if unit.on_map]
    return [unit for unit in units if any(ties_with(unit, other) for other in units)]


def turn_begun(battle: Battle, unit: Unit) -> Battle:
    """D20-14, step 1."""
    unit = replace(unit, stance="normal", line_up=None, owes_check="", pose=flight.rested(unit.pose))
    return replace(battle.with_unit(unit), turn=Turn(unit.id))


def _begin_turn(table: BattleTable) -> None:
    battle = table.position
    unit = battle.units[battle.order[battle.turns_begun]]
    table.position = replace(turn_begun(battle, unit), turns_begun=battle.turns_begun + 1)
    if unit.in_play and unit.owes_check:
        with scoring_nothing(table) if unit.owes_check == "ram" else nullcontext():
            keep_control(table, control_check(unit))
    elif unit.on_map and not unit.in_play:
        _drift(table, table.now(unit))


def _drift(table: BattleTable, wreck: Unit) -> None:
    """D20-48, D20-49."""
    if wreck.fuse == 1:
        explode(table, wreck)
        return
    wreck = table.change(wreck, fuse=max(0, wreck.fuse - 1), speed=max(0, wreck.speed - 1))
    if wreck.airborne and wreck.speed < max(ALLEY, wreck.craft.least_category):
        crash(table, wreck, "D20-48", "{unit} falls out of the sky")
    limits = table.position.limits
    while (wreck := table.now(wreck)).on_map and wreck.speed and not flight.may_stop(wreck.pose, limits):
        enter(table, wreck, flight.step(wreck.pose, limits.ceiling), "D20-48", "{unit} drifts {count:square}")
