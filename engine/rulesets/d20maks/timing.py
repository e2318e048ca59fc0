"""When in its turn a vehicle may move (D20-14)."""

from engine.rulesets.d20maks.state import Battle
from engine.state import Refusal

UNDECLARED = Refusal("D20-14", "Declare a speed first.")
MOVE_OVER = Refusal("D20-14", "The move is over.")


def move_refusal(battle: Battle) -> Refusal | None:
    turn = battle.turn
    if not turn.declared:
        return UNDECLARED
    # D20-34, D20-51: after braking or a collision, movement ends at the new minimum.
    if turn.stopped or (turn.braking and battle.active.pose.spent >= battle.limits.least):
        return MOVE_OVER
    return None
