"""Weapons lock, hard turn, dash, hard brake, bootleg turn and sideswipe (D20-30 to D20-36)."""

from fractions import Fraction

from engine.maps.squares import HEADINGS
from engine.rolls import total
from engine.rulesets.d20maks import flight
from engine.rulesets.d20maks.attacks import can_lock
from engine.rulesets.d20maks.bearings import bearing, touches
from engine.rulesets.d20maks.checks import USUAL_DC, Check, control_check, defense, skill
from engine.rulesets.d20maks.control import (
    exchange_blows,
    keep_control,
    place,
    scoring_nothing,
    stunt_refusal,
    try_stunt,
)
from engine.rulesets.d20maks.flight import Way
from engine.rulesets.d20maks.movement import come_round, go_ahead
from engine.rulesets.d20maks.speed import NAMES, STATIONARY
from engine.rulesets.d20maks.state import Battle, BattleAction, BattleTable, Lock, Unit
from engine.rulesets.d20maks.timing import UNDECLARED, move_refusal
from engine.state import Refusal
from engine.turns import mark_turn
from engine.words import count


def moving_stunt_refusal(battle: Battle) -> Refusal | None:
    return (
        move_refusal(battle) or stunt_refusal(battle) or (flight.AT_REST if battle.active.speed == STATIONARY else None)
    )


def risky(unit: Unit, name: str, rule: str, dc: int = USUAL_DC) -> Check:
    """A stunt whose failure calls for a control check."""
    return Check(name=name, rule=rule, modifiers=skill(unit), target=dc, control=control_check(unit, dc))


def lock_check(unit: Unit, target: Unit) -> Check:
    """D20-30."""
    parts, modifiers = defense(target), skill(unit, maneuver=unit.is_aircraft)
    return Check(
        name=f"Lock on {target.name}",
        rule="D20-30",
        modifiers=modifiers,
        target=total(parts),
        target_parts=parts,
        aim="to lock",
    )


class LockOn(BattleAction, frozen=True):
    target: str

    def __str__(self) -> str:
        return f"Lock on to {self.target}"

    def refusal(self, position: Battle) -> Refusal | None:
        unit, target = position.active, position.enemy_named(self.target)
        if not target or not can_lock(unit, target, bearing(unit, target, position.options.scale)):
            return Refusal(
                "D20-30",
                "A lock needs a loaded missile that can strike the target, with the target in arc and in range.",
            )
        return stunt_refusal(position) if position.turn.declared else UNDECLARED

    def perform(self, table: BattleTable) -> None:
        unit, target = table.position.active, table.position.enemy_named(self.target)
        assert target
        passed, failed = "{unit} locks on to {target}", "{unit} fails to lock {target}"
        if try_stunt(table, lock_check(unit, target), passed, failed, "lock", target=target.name).success:
            table.change(unit, lock=Lock(target.id, turns=2))


class HardTurn(BattleAction, frozen=True):
    way: Way

    def __str__(self) -> str:
        return f"Hard turn {self.way}"

    def refusal(self, position: Battle) -> Refusal | None:
        pose, limits = position.active.pose, position.limits
        if refusal := moving_stunt_refusal(position) or flight.way_refusal(pose, self.way, limits):
            return refusal
        if pose.run >= limits.turn_number:
            return Refusal("D20-32", "The vehicle can already turn without a roll.")
        if pose.run < limits.turn_number // 2:
            return Refusal("D20-32", "Even a hard turn needs half the turn number in a straight line.")
        return flight.NO_MOVEMENT if pose.spent >= limits.most else None

    def perform(self, table: BattleTable) -> None:
        check = risky(table.position.active, str(self), "D20-32")
        if try_stunt(table, check, "{unit} pulls hard", "{unit} runs wide").success:
            come_round(table, self.way)
            return
        while _in_hand(table.position) and table.position.active.pose.run < table.position.limits.turn_number:
            if flight.step_refusal(table.position.active.pose, table.position.limits):
                break
            go_ahead(table)
        battle = table.position
        if _in_hand(battle) and not flight.turn_refusal(battle.active.pose, self.way, battle.limits):
            come_round(table, self.way)
        else:
            mark_turn(table, stopped=True, just_entered=False)
        if battle.active.in_play and not battle.turn.spun:
            keep_control(table, control_check(table.position.active))


def _in_hand(battle: Battle) -> bool:
    return battle.active.in_play and not move_refusal(battle)


class Dash(BattleAction, frozen=True):
    def __str__(self) -> str:
        return "Dash"

    def refusal(self, position: Battle) -> Refusal | None:
        if position.active.speed >= position.fastest(position.active):
            return Refusal("D20-33", "The vehicle is at its top speed, or the scenario's cap.")
        if "dash" in position.turn.succeeded:
            return Refusal("D20-33", "A dash succeeds only once a turn.")
        return moving_stunt_refusal(position)

    def perform(self, table: BattleTable) -> None:
        unit = table.position.active
        check = Check(name="Dash", rule="D20-33", modifiers=skill(unit), target=USUAL_DC)
        if try_stunt(
            table, check, "{unit} dashes to {speed}", "{unit} fails to dash", speed=NAMES[unit.speed + 1]
        ).success:
            table.change(unit, speed=unit.speed + 1)
            mark_turn(table, braking=False, succeeded=(*table.position.turn.succeeded, "dash"))


class HardBrake(BattleAction, frozen=True):
    categories: int

    def __str__(self) -> str:
        return f"Brake hard, by {count(self.categories, 'category', 'categories')}"

    def refusal(self, position: Battle) -> Refusal | None:
        if self.categories not in (1, 2) or self.categories > position.active.speed:
            return Refusal("D20-34", "A hard brake sheds one or two categories, down to Stationary.")
        if "brake" in position.turn.succeeded:
            return Refusal("D20-34", "A hard brake succeeds only once a turn.")
        return moving_stunt_refusal(position)

    def perform(self, table: BattleTable) -> None:
        unit = table.position.active
        speed = unit.speed - self.categories
        passed, failed = "{unit} brakes to {speed}", "{unit} fails to brake"
        if try_stunt(table, risky(unit, "Hard brake", "D20-34"), passed, failed, speed=NAMES[speed]).success:
            table.change(unit, speed=speed)
            mark_turn(table, braking=True, succeeded=(*table.position.turn.succeeded, "brake"))
        else:
            keep_control(table, control_check(unit))


class Bootleg(BattleAction, frozen=True):
    swing: int  # in steps of 45°; right is positive

    def __str__(self) -> str:
        return f"Bootleg turn {45 * abs(self.swing)}° {'right' if self.swing > 0 else 'left'}"

    def refusal(self, position: Battle) -> Refusal | None:
        pose, turn_number = position.active.pose, position.limits.turn_number
        if not 1 <= abs(self.swing) <= 4 or pose.pitch or not 0 < turn_number <= pose.run:
            return Refusal("D20-35", "A bootleg turn of up to 180° needs a level run of the turn number first.")
        return moving_stunt_refusal(position)

    def perform(self, table: BattleTable) -> None:
        unit, dc = table.position.active, 5 * abs(self.swing)
        made = try_stunt(
            table, risky(unit, str(self), "D20-35", dc), "{unit} throws it round", "{unit} botches the bootleg"
        ).success
        swing = self.swing if made else self.swing // abs(self.swing)
        mark_turn(table, under_way=True, stopped=True)
        place(
            table,
            unit,
            flight.swung(unit.pose, swing),
            "D20-35",
            f"{{unit}} swings {45 * abs(swing)}° and stops",
            entering=False,
        )
        if not made:
            keep_control(table, control_check(unit, dc))
        table.change(unit, speed=STATIONARY)


def _alongside(battle: Battle, unit: Unit, target: Unit) -> bool:
    x, y, z, heading, pitch = unit.pose[:5]
    beside = [HEADINGS[(heading + side) % 8] for side in (2, -2)] if battle.options.scale == "character" else [(0, 0)]
    same_way = (heading, pitch) == (target.pose.heading, target.pose.pitch)
    return same_way and any(touches((x + dx, y + dy, z), unit, target, battle.options.scale) for dx, dy in beside)


class Sideswipe(BattleAction, frozen=True):
    target: str

    def __str__(self) -> str:
        return f"Sideswipe {self.target}"

    def refusal(self, position: Battle) -> Refusal | None:
        unit, target = position.active, position.enemy_named(self.target)
        if not target or not _alongside(position, unit, target):
            return Refusal("D20-36", "A sideswipe needs an enemy alongside, going the same way.")
        too_dear = unit.pose.spent + (position.options.scale == "character") > position.limits.most
        return moving_stunt_refusal(position) or (flight.NO_MOVEMENT if too_dear else None)

    def perform(self, table: BattleTable) -> None:
        unit, target = table.position.active, table.position.enemy_named(self.target)
        assert target
        if table.position.options.scale == "character":
            table.change(unit, pose=unit.pose._replace(spent=unit.pose.spent + 1))
        mark_turn(table, under_way=True)
        sizes = "Difference in size", 5 * (unit.craft.bulk.rank - target.craft.bulk.rank), "D20-36"
        speeds = "Difference in speed", -2 * abs(unit.speed - target.speed), "D20-36"
        check = Check(name=str(self), rule="D20-36", modifiers=skill(unit, sizes, speeds), target=USUAL_DC)
        passed, failed = "{unit} shoves {target} off line", "{unit} only scrapes {target}"
        if try_stunt(table, check, passed, failed, target=target.name).success:
            table.change(target, owes_check="ram")
        with scoring_nothing(table):
            exchange_blows(table, unit, target, Fraction(1, 4), declared=True)
