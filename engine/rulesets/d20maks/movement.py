"""Declaring a speed, the simple maneuvers, and ending the move (D20-14 to D20-27, D20-57)."""

from engine.rulesets.d20maks import flight, landing
from engine.rulesets.d20maks.bearings import on_tail, touches
from engine.rulesets.d20maks.checks import USUAL_DC, ControlCheck, control_check
from engine.rulesets.d20maks.control import collide, enter, keep_control, place, scoring_nothing
from engine.rulesets.d20maks.damage import saves
from engine.rulesets.d20maks.flight import Way
from engine.rulesets.d20maks.speed import NAMES, STATIONARY
from engine.rulesets.d20maks.state import Battle, BattleAction, BattleTable, LineUp, Stance, Unit
from engine.rulesets.d20maks.timing import UNDECLARED, move_refusal
from engine.state import Refusal
from engine.turns import mark_turn

STANCES: tuple[Stance, ...] = ("normal", "defensive", "total defense")


def speeds(battle: Battle, unit: Unit) -> list[int]:
    """D20-15, D20-41: the categories that it may declare."""
    if unit.berth:
        return sorted({STATIONARY, landing.launch_speed(battle, unit)})
    fastest = battle.fastest(unit)
    return list(range(max(0, min(unit.speed - 1, fastest)), min(unit.speed + 1, fastest) + 1))


class Declare(BattleAction, frozen=True):
    speed: int
    stance: Stance = "normal"

    def __str__(self) -> str:
        name = NAMES[self.speed] if 0 <= self.speed < len(NAMES) else f"category {self.speed}"
        return f"Declare {name}" + (f", {self.stance}" if self.stance != "normal" else "")

    def refusal(self, position: Battle) -> Refusal | None:
        if position.turn.declared:
            return Refusal("D20-14", "Speed and stance are fixed for this turn.")
        if self.speed > position.fastest(position.active):
            return Refusal("D20-15", "That is above the vehicle's top speed, or the scenario's cap.")
        if self.speed in speeds(position, position.active):
            return None
        if position.active.berth:
            return Refusal("D20-41", "On a deck an aircraft stays put, or is catapulted at its minimum speed.")
        return Refusal("D20-15", "Speed changes by one category a turn. Dash or brake for more.")

    def perform(self, table: BattleTable) -> None:
        before = table.position.active
        unit = table.change(before, speed=self.speed, stance=self.stance)
        mark_turn(table, declared=True)
        if self.speed != before.speed:
            table.tell("speed", "D20-15", unit, "{unit} goes to {speed} speed", speed=NAMES[self.speed])
        if self.stance != "normal":
            table.tell("stance", "D20-17", unit, "{unit}'s stance: {stance}", stance=self.stance)
        if unit.berth and self.speed:
            landing.catapult(table)


def go_ahead(table: BattleTable) -> None:
    unit = table.position.active
    mark_turn(table, under_way=True)
    wording = "{unit} flies {count:square}" if unit.airborne else "{unit} moves {count:square}"
    enter(table, unit, flight.step(unit.pose, table.position.ceiling_for(unit)), "D20-19", wording)


def come_round(table: BattleTable, way: Way) -> None:
    unit = table.position.active
    mark_turn(table, under_way=True)
    rule = "D20-21" if way in ("up", "down") else "D20-20"
    pose = flight.turn(unit.pose, way, table.position.limits)
    place(table, unit, pose, rule, f"{{unit}} turns {way}", entering=False)


class Step(BattleAction, frozen=True):
    def __str__(self) -> str:
        return "Go one square"

    def refusal(self, position: Battle) -> Refusal | None:
        return move_refusal(position) or flight.step_refusal(position.active.pose, position.limits)

    def peers(self, position: Battle) -> list[BattleAction]:
        return [] if self.refusal(position) else [self]

    def perform(self, table: BattleTable) -> None:
        go_ahead(table)


class Veer(BattleAction, frozen=True):
    """A turn of 45°."""

    way: Way

    def __str__(self) -> str:
        return f"Turn {self.way}"

    def refusal(self, position: Battle) -> Refusal | None:
        return move_refusal(position) or flight.turn_refusal(position.active.pose, self.way, position.limits)

    def peers(self, position: Battle) -> list[BattleAction]:
        return [veer for veer in map(Veer, flight.WAYS) if not veer.refusal(position)]

    def perform(self, table: BattleTable) -> None:
        come_round(table, self.way)


class Slip(BattleAction, frozen=True):
    way: Way

    def __str__(self) -> str:
        return f"Sideslip {self.way}"

    def refusal(self, position: Battle) -> Refusal | None:
        return move_refusal(position) or flight.slip_refusal(position.active.pose, self.way, position.limits)

    def perform(self, table: BattleTable) -> None:
        unit = table.position.active
        mark_turn(table, under_way=True)
        enter(table, unit, flight.slip(unit.pose, self.way), "D20-22", f"{{unit}} slips {self.way} {{count:square}}")


def line_up_cost(battle: Battle, target: Unit) -> int:
    """D20-24."""
    return battle.band(target).turn_number


class LineUpOn(BattleAction, frozen=True):
    target: str

    def __str__(self) -> str:
        return f"Line up on {self.target}"

    def refusal(self, position: Battle) -> Refusal | None:
        unit, target = position.active, position.enemy_named(self.target)
        if not target or not on_tail(unit, target, position.options.scale):
            return Refusal("D20-24", "The target must be in your front arc, and you in its rear arc.")
        if target.id in position.turn.lined_up:
            return Refusal("D20-24", "There is one try at each target in a turn.")
        if unit.pose.spent + line_up_cost(position, target) > position.limits.most:
            return Refusal("D20-24", "Lining up costs the target's turn number in movement, and too little is left.")
        return move_refusal(position) or (flight.AT_REST if position.limits.stationary else None)

    def perform(self, table: BattleTable) -> None:
        battle = table.position
        unit, target = battle.active, battle.enemy_named(self.target)
        assert target
        mark_turn(table, under_way=True, just_entered=False, lined_up=(*battle.turn.lined_up, target.id))
        table.tell("line-up", "D20-24", unit, "{unit} lines up on {target}", target=target.name)
        halved = battle.options.scale != "character" and saves(
            table, target, "D20-25", "{unit} jinks, halving the benefit", "{unit} fails to shake it off"
        )
        pose = unit.pose._replace(spent=unit.pose.spent + line_up_cost(battle, target))
        table.change(unit, pose=pose, line_up=LineUp(target.id, halved))


class Ram(BattleAction, frozen=True):
    target: str

    def __str__(self) -> str:
        return f"Ram {self.target}"

    def refusal(self, position: Battle) -> Refusal | None:
        unit, target = position.active, position.enemy_named(self.target)
        if target and position.turn.just_entered and touches(unit.pose.place, unit, target, position.options.scale):
            return None
        return Refusal("D20-27", "A ram is declared on entering an enemy's square, at its level.")

    def perform(self, table: BattleTable) -> None:
        target = table.position.enemy_named(self.target)
        assert target
        with scoring_nothing(table):
            collide(table, table.position.active, target, declared=True)


def _stop_refusal(battle: Battle) -> Refusal | None:
    if not battle.turn.declared:
        return UNDECLARED
    if battle.turn.stopped or flight.may_stop(battle.active.pose, battle.limits):
        return None
    return Refusal("D20-18", "The vehicle must use the minimum movement of its speed.")


class EndMove(BattleAction, frozen=True):
    """So that the pilot can attack after moving."""

    def __str__(self) -> str:
        return "End the move"

    def refusal(self, position: Battle) -> Refusal | None:
        if not position.turn.under_way:
            return Refusal("D20-14", "The vehicle has not begun to move.")
        return move_refusal(position) or _stop_refusal(position)

    def perform(self, table: BattleTable) -> None:
        mark_turn(table, stopped=True, just_entered=False)


def stall_check(battle: Battle, unit: Unit) -> ControlCheck | None:
    """D20-57."""
    short = unit.craft.least_category - unit.speed
    if short <= 0 or not (battle.options.min_airspeed and unit.airborne):
        return None
    return control_check(unit, USUAL_DC + 5 * (short - 1), "Too slow", "D20-57")


class EndTurn(BattleAction, frozen=True):
    def __str__(self) -> str:
        return "End the turn"

    def refusal(self, position: Battle) -> Refusal | None:
        return _stop_refusal(position)

    def perform(self, table: BattleTable) -> None:
        mark_turn(table, over=True)
        if check := stall_check(table.position, table.position.active):
            keep_control(table, check)
