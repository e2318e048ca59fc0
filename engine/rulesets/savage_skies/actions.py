"""What the unit whose turn it is may do."""

from typing import Any

from engine.maps.hexes import distance
from engine.rulesets.savage_skies.aiming import in_arc
from engine.rulesets.savage_skies.maneuvers import FREE_EVADE, FULL_EVADE, Evade, Flee, Force, Ram
from engine.rulesets.savage_skies.movement import TURNS, Bank, Boost, EndTurn, Fly, turn_refusal
from engine.rulesets.savage_skies.piloting import Commit
from engine.rulesets.savage_skies.shooting import Bomb, Fire
from engine.rulesets.savage_skies.state import Sky, SkyAction
from engine.state import Question

ACTION_TYPES = (Evade, Boost, Fly, Bank, Commit, Fire, Bomb, Force, Ram, Flee, EndTurn)
Strike = Fire | Bomb | Force | Ram | Flee
"""An action that is rolled, on the way along a route."""

FLY, END_TURN, FLEE = Fly(), EndTurn(), Flee()
_DECLARATIONS = (Evade(FREE_EVADE), Evade(FULL_EVADE), Boost())
_BANKS = tuple(Bank(facings) for facings in TURNS)
_COMMITS = (Commit(2), Commit(3))


def legal_actions(sky: Sky) -> list[SkyAction]:
    strikes = legal_strikes(sky)
    candidates: list[SkyAction] = [FLY, END_TURN]
    if sky.turn.declaring:
        candidates += _DECLARATIONS
    if any(takes_an_action(sky, strike) for strike in strikes):
        candidates += _COMMITS
    banks = () if turn_refusal(sky.turn) else _BANKS
    return [*[action for action in candidates if not action.refusal(sky)], *banks, *strikes]


def legal_strikes(sky: Sky) -> list[Strike]:
    """From where the unit is now."""
    unit = sky.active
    candidates: list[Strike] = []
    for enemy in sky.enemies_of(unit):
        gap = distance(unit.hex, enemy.hex)
        for guns in unit.batteries:
            if gap <= guns.reach and in_arc(guns.mount, guns.offset, unit.hex, unit.facing, enemy.hex):
                candidates += Fire(guns.name, enemy.name), Fire(guns.name, enemy.name, burst=False)
        if gap <= 1:
            candidates += Bomb(enemy.name), Force(enemy.name), Ram(enemy.name)
    return [strike for strike in [*candidates, FLEE] if not strike.refusal(sky)]


def takes_an_action(sky: Sky, strike: Strike) -> bool:
    """SS-45: a gunner's shot costs the pilot nothing."""
    battery = sky.active.battery(strike.battery) if isinstance(strike, Fire) else None
    return not (battery and battery.has_gunner)


def obvious(sky: Sky, question: Question[Any] | None) -> SkyAction | None:
    """A gun position with nothing to shoot at just waits."""
    return END_TURN if not question and not sky.active.flies and not legal_strikes(sky) else None
