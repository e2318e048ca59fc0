"""An ace's view of one roll: every margin, and the war of spends that would follow it, played out turn by turn."""

from collections.abc import Sequence
from math import atanh, tanh
from typing import Any

from msgspec.structs import replace

from engine.rehearsal import Rehearsal
from engine.rulesets.fate_dogfight.clashes import carry_out
from engine.rulesets.fate_dogfight.exchanges import carry_on
from engine.rulesets.fate_dogfight.outlook import outlook
from engine.rulesets.fate_dogfight.rolls import HAND, spread
from engine.rulesets.fate_dogfight.spending import Boost, Spend, affordable
from engine.rulesets.fate_dogfight.standing import NARROW_WIN, standing, thrift, weights
from engine.rulesets.fate_dogfight.state import Clash, Dogfight
from engine.rulesets.fate_dogfight.upshots import Upshot, upshot
from engine.state import Question
from engine.table import Table

DEEPEST_BID = 4  # spends that it looks ahead, for each side
QUALM = 0.002  # keeps it from spending what changes nothing

Pile = tuple[Boost, ...]


class Supposing(Rehearsal[Dogfight]):
    """A rehearsal in which one kind of question is answered yes."""

    def __init__(self, fight: Dogfight, yes_to: str = "") -> None:
        super().__init__(fight)
        self._yes_to = yes_to

    def ask(self, question: Question[Any]) -> Any:
        return question.choices[question.kind == self._yes_to].value


def settled(table: Table[Dogfight], flyer: int) -> float:
    """A pilot's standing once play has gone on to the next decision."""
    carry_on(table)
    fight = table.position
    return atanh(0.9999 * outlook(fight, flyer, NARROW_WIN)) if fight.outcome else standing(fight, flyer)


class Bidding:
    """Values are for one pilot, from −1 to 1."""

    def __init__(self, fight: Dogfight, clash: Clash, flyer: int) -> None:
        self._fight, self._clash, self._flyer = replace(fight, clash=clash), clash, flyer
        self._usable = [tuple(affordable(self._fight, fight.units[each])) for each in (flyer, 1 - flyer)]
        self._ours, self._theirs = (pile[:DEEPEST_BID] for pile in self._usable)
        self._by_upshot: dict[Upshot, tuple[float, Dogfight]] = {}
        self._by_margin: dict[int, tuple[float, Dogfight]] = {}

    def before_the_dice(self, handicap: int = 0, stake: float = 0.0) -> float:
        """`stake` is added to the pilot's standing, however the roll goes."""
        margin, war = self._clash.margin(self._flyer) + handicap, War(self, self._ours, self._theirs, stake=stake)
        return sum(chance * war.opening(margin + dice) for dice, chance in spread(2 * HAND))

    def spending(self, spend: Spend | None) -> float:
        margin = self._clash.margin(self._flyer)
        if spend is None:
            return War(self, self._ours, self._theirs).value(margin, 0, 0, False, passed=True)
        rest = [boost for boost in self._usable[0] if boost != spend.boost]
        purse = self._fight.units[self._flyer].fate - (not spend.boost.free)
        pile = (spend.boost, *rest[: sum(boost.free for boost in rest) + purse])
        war = War(self, pile[:DEEPEST_BID], self._theirs)
        if not spend.reroll:
            return war.value(margin + spend.boost.bonus, 1, 0, False)
        margin -= sum(self._clash.hand(self._flyer).faces)
        return sum(chance * war.value(margin + dice, 1, 0, False) for dice, chance in spread(HAND))

    def ending(self, margin: int, ours: Pile, theirs: Pile) -> float:
        """The standing if the roll ends at that margin, with these spent."""
        if margin not in self._by_margin:
            result = upshot(self._fight, self._clash, self._flyer, margin)
            if result not in self._by_upshot:
                self._by_upshot[result] = self._carried_out(result)
            self._by_margin[margin] = self._by_upshot[result]
        worth, after = self._by_margin[margin]
        return worth - self._price(ours, self._flyer, after) + self._price(theirs, 1 - self._flyer, after)

    def _carried_out(self, result: Upshot) -> tuple[float, Dogfight]:
        """The loser may pay to shake off sticky sights."""
        endings = []
        for refused in ("", result.deed) if result.deed == "sticky sights" else ("",):
            table = Supposing(self._fight, refused)
            carry_out(table, self._clash, result)
            endings.append((settled(table, self._flyer), table.position))
        return (min if result.winner == self._flyer else max)(endings, key=lambda ending: ending[0])

    def _price(self, spent: Sequence[Boost], flyer: int, after: Dogfight) -> float:
        """A free tag that would lapse anyway costs nothing."""
        worth, price = weights(after), QUALM * len(spent)
        for boost in () if after.outcome else spent:
            if not boost.free:
                price += worth.fate * thrift(after) * (1 + boost.pays_enemy)
            elif boost.source == "consequence":
                price += worth.free_tags * thrift(after)
            elif boost.source == "sights":
                price += worth.free_sights * (after.sights is not None)
            elif after.units[flyer].fragile is self._fight.units[flyer].fragile:
                price += worth.fragile_as_prey if after.phase == "pursuit" else worth.fragile
        return price


class War:
    """FD-9 between two piles, each spent from its cheapest end."""

    def __init__(self, bidding: Bidding, ours: Pile, theirs: Pile, stake: float = 0.0) -> None:
        self._bidding, self._ours, self._theirs, self._stake = bidding, ours, theirs, stake
        self._known: dict[tuple[int, int, int, bool, bool], float] = {}

    def opening(self, margin: int) -> float:
        return self.value(margin, 0, 0, margin <= 0)

    def value(self, margin: int, ours: int, theirs: int, our_turn: bool, passed: bool = False) -> float:
        """With so many of each pile spent, and perhaps a pass just made."""
        key = margin, ours, theirs, our_turn, passed
        if key in self._known:
            return self._known[key]
        if passed:
            best = tanh(self._stake + self._bidding.ending(margin, self._ours[:ours], self._theirs[:theirs]))
        else:
            best = self.value(margin, ours, theirs, not our_turn, True)
        if our_turn and ours < len(self._ours):
            best = max(best, self.value(margin + self._ours[ours].bonus, ours + 1, theirs, False))
        elif not our_turn and theirs < len(self._theirs):
            best = min(best, self.value(margin - self._theirs[theirs].bonus, ours, theirs + 1, True))
        self._known[key] = best
        return best
