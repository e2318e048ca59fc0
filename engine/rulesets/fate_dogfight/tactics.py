"""How a bot flies: it weighs every margin that a roll may have, and what each side would then spend."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import accumulate
from typing import Any

from msgspec.structs import replace

from engine.bots.search import Judgement, Plan
from engine.rehearsal import Rehearsal, rehearsed
from engine.rulesets.fate_dogfight.actions import GiveUp, Move, Rolled, legal_actions
from engine.rulesets.fate_dogfight.clashes import carry_out
from engine.rulesets.fate_dogfight.damage import spurn
from engine.rulesets.fate_dogfight.endings import escape_worth
from engine.rulesets.fate_dogfight.outlook import (
    CONSEQUENCE,
    FATE_POINT,
    FRAGILE,
    FREE_TAG,
    NARROW_WIN,
    SIGHTS,
    outlook,
)
from engine.rulesets.fate_dogfight.rolls import HAND, TROUBLE, spread
from engine.rulesets.fate_dogfight.spending import Boost, Spend, affordable
from engine.rulesets.fate_dogfight.state import Clash, Dogfight, Flyer
from engine.rulesets.fate_dogfight.upshots import Upshot, upshot
from engine.state import Choice, Question

POINTS = 3.0  # for a decisive win, on the scale of the shared temperaments
DEEPEST_BID = 3  # spends that it looks ahead, for each side
FLEETING = 0.01  # the cost of a free tag that would soon lapse anyway
PRIDE = 0.02  # keeps it from offering a concession that gains nothing


class Airmanship:
    narrow = NARROW_WIN

    def __init__(self, fight: Dogfight) -> None:
        self._fight = fight

    def plans(self) -> Iterator[Plan[Dogfight]]:
        for move in legal_actions(self._fight):
            if not self._throws_it_away(move):
                yield self._plan(move)

    def _throws_it_away(self, move: Move) -> bool:
        """To give up a chase that must be won is the worst that could come of it, however poor the hopes."""
        pursuer = self._fight.active
        return isinstance(move, GiveUp) and escape_worth(self._fight.enemy_of(pursuer), pursuer, given_up=True) > 0

    def _plan(self, move: Move) -> Plan[Dogfight]:
        fight, actions = self._fight, partial(tuple, [move])
        if isinstance(move, Rolled):
            expected = Stakes(fight, move.clash(fight), fight.active, self.narrow).before_the_dice()
            return Plan(actions, fight, gain=POINTS * expected - self.judge(fight).promise)
        return Plan(actions, rehearsed(fight, move))

    def judge(self, position: Dogfight) -> Judgement:
        return Judgement(POINTS * outlook(position, self._fight.active.id, self.narrow), 0.0)

    def worth(self, question: Question[Any], choice: Choice[Any]) -> float:
        return POINTS * self._answer(question.kind, self._fight.units[question.unit.id], choice.value)

    def _answer(self, kind: str, flyer: Flyer, answer: Any) -> float:
        fight = self._fight
        enemy = fight.enemy_of(flyer)
        match kind:
            case "spend":
                return Stakes(fight, fight.dice, flyer, self.narrow).spending(answer)
            case "compel":
                stakes = Stakes(fight, fight.dice, flyer, self.narrow)
                return stakes.before_the_dice() - FATE_POINT if answer else stakes.before_the_dice(TROUBLE) + FATE_POINT
            case "place":
                # On the scene it is a gift to an enemy who can pay for it.
                return -FRAGILE * (answer and enemy.fate > 0)
            case "fragile":
                return bool(answer) * (FRAGILE - 1.5 * FATE_POINT)
            case "sights" | "sticky sights":
                held = fight.sights is not None and fight.sights.sticky
                return bool(answer) * (SIGHTS[kind == "sticky sights"] * (not held) + FREE_TAG - 2.5 * FATE_POINT)
            case "damage":
                return -CONSEQUENCE if answer else 0.0
            case "concede" if answer:
                return min(-self.narrow, self._spurned(flyer)) - PRIDE
            case "mercy":
                return self.narrow if answer else -self._spurned(enemy)
        return outlook(fight, flyer.id, self.narrow)

    def _spurned(self, flyer: Flyer) -> float:
        table = Rehearsal(self._fight)
        spurn(table, flyer)
        return outlook(table.position, flyer.id, self.narrow)


class Stakes:
    """What one roll is worth to one pilot."""

    def __init__(self, fight: Dogfight, clash: Clash, flyer: Flyer, narrow: float) -> None:
        self._narrow = narrow
        self._fight, self._clash, self._flyer = replace(fight, clash=clash), clash, flyer
        self._ours = affordable(self._fight, flyer)
        self._their_bids = _bids(affordable(self._fight, fight.enemy_of(flyer)) if clash.rival(flyer.id) else [])
        self._carried_out = cache(self._carry_out)
        self._at = cache(self._at_margin)

    def _carry_out(self, result: Upshot) -> float:
        table = Rehearsal(self._fight)
        carry_out(table, self._clash, result)
        return outlook(table.position, self._flyer.id, self._narrow)

    def _at_margin(self, margin: int) -> float:
        return self._carried_out(upshot(self._fight, self._clash, self._flyer.id, margin))

    def _bid_up(self, margin: int, bids: Sequence[tuple[int, float]]) -> float:
        """After our best bid and their best reply."""
        return max(
            min(self._at(margin + ours - theirs) + their_cost for theirs, their_cost in self._their_bids) - cost
            for ours, cost in bids
        )

    def before_the_dice(self, handicap: int = 0) -> float:
        margin, bids = self._clash.margin(self._flyer.id) + handicap, _bids(self._ours)
        return sum(chance * self._bid_up(margin + dice, bids) for dice, chance in spread(HAND * len(self._clash.hands)))

    def spending(self, spend: Spend | None) -> float:
        margin = self._clash.margin(self._flyer.id)
        if spend is None:
            # If they spend after our pass, we may still answer.
            replies = (
                cost + max(self._at(margin - theirs + ours) - our_cost for ours, our_cost in _bids(self._ours))
                for theirs, cost in self._their_bids[1:]
            )
            return min([self._at(margin), *replies])
        rest = [boost for boost in self._ours if boost != spend.boost]
        paid_for = sum(boost.free for boost in rest) + self._flyer.fate - (not spend.boost.free)
        bids = _bids(rest[:paid_for])
        if not spend.reroll:
            return self._bid_up(margin + spend.boost.bonus, bids) - _cost(spend.boost)
        margin -= sum(self._clash.hand(self._flyer.id).faces)
        return sum(chance * self._bid_up(margin + dice, bids) for dice, chance in spread(HAND)) - _cost(spend.boost)


def _cost(boost: Boost) -> float:
    if boost.free:
        return FREE_TAG if boost.source == "consequence" else FLEETING
    return FATE_POINT * (1 + boost.pays_enemy)


def _bids(pile: Sequence[Boost]) -> list[tuple[int, float]]:
    """The bonus and the cost of spending none of them, the first, the first two and so on."""
    pile = pile[:DEEPEST_BID]
    bonuses = accumulate((boost.bonus for boost in pile), initial=0)
    return list(zip(bonuses, accumulate(map(_cost, pile), initial=0.0), strict=True))
