"""What a bot does when none of its usual routes is safe, as after a spin. Only now do the risky stunts pay."""

from engine.rulesets.d20maks.actions import END_TURN, STEP
from engine.rulesets.d20maks.clearance import Clearance, Route, safe_speeds
from engine.rulesets.d20maks.flight import WAYS
from engine.rulesets.d20maks.movement import Declare
from engine.rulesets.d20maks.orders import rehearsed
from engine.rulesets.d20maks.state import Battle
from engine.rulesets.d20maks.stunts import HardBrake, HardTurn

RESCUES = (*(HardTurn(way) for way in WAYS), HardBrake(1))


def last_resort(battle: Battle, clearance: Clearance) -> Route:
    declare: Route = () if battle.turn.declared else (Declare(safe_speeds(battle, battle.active)[0]),)
    battle = rehearsed(battle, *declare)
    if not END_TURN.refusal(battle) and (battle.turn.stopped or battle.turn.braking or battle.limits.stationary):
        return *declare, END_TURN
    for with_room in True, False:
        if found := clearance.way_out(battle, with_room=with_room):
            # It thinks again on the way: in a crowd the route may be cut short.
            return (*declare, *found[0][:1]) if found[0] else (*declare, END_TURN)
    for stunt in RESCUES:
        if not stunt.refusal(battle) and clearance.way_out(rehearsed(battle, stunt), with_room=False):
            return *declare, stunt
    return *declare, END_TURN if STEP.refusal(battle) else STEP
