"""What a bot does when none of its usual routes is safe, as after a spin. Only now do the risky stunts pay."""

from engine.rehearsal import rehearsed
from engine.rulesets.d20maks.actions import END_TURN, STEP
from engine.rulesets.d20maks.clearance import Clearance, Route, safe_speeds
from engine.rulesets.d20maks.flight import WAYS
from engine.rulesets.d20maks.movement import Declare
from engine.rulesets.d20maks.state import Battle
from engine.rulesets.d20maks.stunts import HardBrake, HardTurn
from engine.rulesets.d20maks.timing import move_refusal

RESCUES = (*(HardTurn(way) for way in WAYS), HardBrake(1))


def last_resort(battle: Battle, clearance: Clearance) -> Route:
    declare: Route = () if battle.turn.declared else (Declare(safe_speeds(battle, battle.active)[0]),)
    return declare + _way_out(rehearsed(battle, *declare), clearance)


def _way_out(battle: Battle, clearance: Clearance) -> Route:
    if move_refusal(battle):
        return (END_TURN,)
    for with_room in True, False:
        if (route := clearance.way_out(battle, with_room=with_room)) is not None:
            return *route, END_TURN
    for stunt in RESCUES:
        if not stunt.refusal(battle) and clearance.way_out(rehearsed(battle, stunt), with_room=False) is not None:
            return (stunt,)
    return _straight_on(battle)


def _straight_on(battle: Battle) -> Route:
    steps = 0
    while battle.active.in_play and END_TURN.refusal(battle):
        battle, steps = rehearsed(battle, STEP), steps + 1
    return (STEP,) * steps or (END_TURN,)
