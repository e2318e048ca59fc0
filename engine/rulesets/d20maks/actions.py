"""What the vehicle whose turn it is may do."""

from typing import Any

from engine.events import other
from engine.maps.squares import length
from engine.rulesets.d20maks import flight
from engine.rulesets.d20maks.attacks import Fire, aim_refusal, can_lock, firing_refusal
from engine.rulesets.d20maks.bearings import bearing
from engine.rulesets.d20maks.control import stunt_refusal
from engine.rulesets.d20maks.flight import WAYS
from engine.rulesets.d20maks.landing import Land, TakeOff
from engine.rulesets.d20maks.movement import STANCES, Declare, EndMove, EndTurn, LineUpOn, Ram, Slip, Step, Veer, speeds
from engine.rulesets.d20maks.speed import STATIONARY
from engine.rulesets.d20maks.state import Battle, BattleAction
from engine.rulesets.d20maks.stunts import Bootleg, Dash, HardBrake, HardTurn, LockOn, Sideswipe
from engine.rulesets.d20maks.timing import MOVE_OVER, move_refusal
from engine.rulesets.d20maks.victory import points, sides_fighting
from engine.state import Question

ACTION_TYPES = (
    *(Declare, Step, Veer, Slip, LineUpOn, Ram, EndMove, EndTurn, Fire),
    *(LockOn, HardTurn, Dash, HardBrake, Bootleg, Sideswipe, Land, TakeOff),
)
STEP, END_MOVE, END_TURN = Step(), EndMove(), EndTurn()
VEERS = {way: Veer(way) for way in WAYS}
SLIPS = {way: Slip(way) for way in WAYS}
MOVING_STUNTS = (
    *(HardTurn(way) for way in WAYS),
    *(Dash(), HardBrake(1), HardBrake(2), Land(), TakeOff()),
)
BOOTLEGS = tuple(Bootleg(side * swing) for swing in (1, 2, 3, 4) for side in (-1, 1))  # all legal, or none


def legal_actions(battle: Battle) -> list[BattleAction]:
    unit = battle.active
    if not battle.turn.declared:
        return [Declare(speed, stance) for speed in speeds(battle, unit) for stance in STANCES]
    moves: list[BattleAction] = []
    others: list[BattleAction] = [end for end in (END_MOVE, END_TURN) if not end.refusal(battle)]
    may_stunt = not stunt_refusal(battle)
    if not move_refusal(battle):
        pose, limits = unit.pose, battle.limits
        moves += () if flight.step_refusal(pose, limits) else (STEP,)
        moves += [veer for way, veer in VEERS.items() if not flight.turn_refusal(pose, way, limits)]
        moves += [slip for way, slip in SLIPS.items() if not flight.slip_refusal(pose, way, limits)]
        if may_stunt:
            others += [stunt for stunt in MOVING_STUNTS if not stunt.refusal(battle)]
            others += () if BOOTLEGS[0].refusal(battle) else BOOTLEGS
    guns = [gun for gun in unit.guns if not firing_refusal(battle, gun)]
    for enemy in battle.enemies_of(unit):
        seen = bearing(unit, enemy, battle.options.scale)
        moves += [Fire(gun.name, enemy.name) for gun in guns if not aim_refusal(unit, gun, enemy, seen)]
        others += [LockOn(enemy.name)] if may_stunt and can_lock(unit, enemy, seen) else ()
        candidates: list[BattleAction] = [LineUpOn(enemy.name)] if seen.arc == "front" else []
        if length(seen.offset) <= 1:
            candidates += Ram(enemy.name), Sideswipe(enemy.name)
        others += [action for action in candidates if not action.refusal(battle)]
    return moves + others


def obvious(battle: Battle, question: Question[Any] | None = None) -> BattleAction | None:
    """Once the move is over and nothing can be fired or locked, so is the turn. An idle vehicle stays where it is."""
    if question:
        return None
    if _idle(battle):
        return END_TURN if battle.turn.declared else Declare(STATIONARY)
    return END_TURN if move_refusal(battle) is MOVE_OVER and legal_actions(battle) == [END_TURN] else None


def _idle(battle: Battle) -> bool:
    """It is at rest, with no enemy left or on the way, and it has no points to gain by moving."""
    unit = battle.active
    if unit.airborne or unit.speed != STATIONARY or other(unit.side) in sides_fighting(battle):
        return False
    return max(unit.exit_points, unit.landing_points) <= points(unit, unit.side)
