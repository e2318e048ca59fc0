"""How an ace flies: it looks through the enemy's declaration, the dice and the spends, and hoards its fate."""

from collections.abc import Iterator
from functools import partial
from math import tanh
from random import Random
from typing import Any

from msgspec.structs import replace

from engine.bots.endgame import ENDGAME
from engine.bots.search import Plan
from engine.rehearsal import rehearsed
from engine.rulesets.fate_dogfight.actions import Try, legal_actions
from engine.rulesets.fate_dogfight.bidding import Bidding, Supposing, settled
from engine.rulesets.fate_dogfight.clashes import carry_out
from engine.rulesets.fate_dogfight.exchanges import carry_on
from engine.rulesets.fate_dogfight.outlook import outlook
from engine.rulesets.fate_dogfight.rolls import TROUBLE
from engine.rulesets.fate_dogfight.standing import NARROW_WIN, thrift, weights
from engine.rulesets.fate_dogfight.state import Dogfight, Flyer
from engine.rulesets.fate_dogfight.tactics import Airmanship
from engine.rulesets.fate_dogfight.upshots import upshot

KEENNESS = 10  # its values are fine enough that the shared temperament's doubt would blur them


class Mastery(Airmanship):
    """A chase, and a fight that one side means to flee, it flies as a veteran does, but for the win."""

    narrow = NARROW_WIN
    breadth = 4  # every move of a dogfight

    def __init__(self, fight: Dogfight) -> None:
        super().__init__(fight)
        self._running = fight.phase == "chase" or any(flyer.goal == "escape" for flyer in fight.units)

    def plans(self) -> Iterator[Plan[Dogfight]]:
        if self._running:
            return super().plans()
        return (Plan(partial(tuple, [move]), self._fight) for move in legal_actions(self._fight))

    def foresee(self, plan: Plan[Dogfight], appeal: float, chance: Random) -> float:
        if self._running:
            return appeal
        fight, (move,) = self._fight, plan.actions()
        flyer = fight.active.id
        if not isinstance(move, Try):
            # Running can win only by luck, so it is kept for when time is nearly up.
            return outlook(rehearsed(fight, move), flyer, self.narrow) if fight.rounds_left < ENDGAME else -1.0
        if fight.phase == "free-for-all" and not fight.declared:
            table = Supposing(fight)
            move.perform(table)
            carry_on(table)
            fight = table.position
            replies = [reply for reply in legal_actions(fight) if isinstance(reply, Try)]
            return min(Bidding(fight, reply.clash(fight), flyer).before_the_dice() for reply in replies)
        return Bidding(fight, move.clash(fight), flyer).before_the_dice()

    def _answer(self, kind: str, flyer: Flyer, answer: Any) -> float:
        return super()._answer(kind, flyer, answer) if self._running else KEENNESS * self._reply(kind, flyer, answer)

    def _reply(self, kind: str, flyer: Flyer, answer: Any) -> float:
        fight = self._fight
        table = Supposing(fight, kind if answer else "")
        match kind:
            case "spend":
                return Bidding(fight, fight.dice, flyer.id).spending(answer)
            case "compel" if answer:
                poorer = fight.with_unit(replace(flyer, fate=flyer.fate - 1))
                return Bidding(poorer, fight.dice, flyer.id).before_the_dice()
            case "compel":
                return Bidding(fight, fight.dice, flyer.id).before_the_dice(
                    TROUBLE, weights(fight).fate * thrift(fight)
                )
            case "place":
                return -float(answer)  # on the scene, it could be turned against its maker
            case "concede":
                return -float(answer)  # it never offers
            case "mercy":
                return float(answer)  # and never risks a win that is in hand
            case "fragile" | "sights" | "sticky sights" | "damage":
                carry_out(table, fight.dice, upshot(fight, fight.dice, flyer.id, fight.dice.margin(flyer.id)))
        return tanh(settled(table, flyer.id))
