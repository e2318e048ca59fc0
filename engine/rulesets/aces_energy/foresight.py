"""A table with no dice, for seeing where a plan leads."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from engine.events import Fact
from engine.rehearsal import Rehearsal
from engine.rolls import Roll, Throw
from engine.rulesets.aces_energy.ladder import Check, Tier
from engine.rulesets.aces_energy.objectives import SortieOver
from engine.rulesets.aces_energy.state import Sortie, SortieTable
from engine.state import Unit

_TOTALS = 2, 6, 7, 12, 13  # one for each tier


class Foresight(Rehearsal[Sortie]):
    """Every Check has the one tier and nobody reacts. With Failure, all that a plan gains is sure (AE-25)."""

    __slots__ = ("_throw", "certain", "dangers")

    def __init__(self, position: Sortie, tier: Tier = Tier.FAILURE) -> None:
        super().__init__(position)
        self._throw = Throw("", (), (), (_TOTALS[tier],), success=tier.succeeds, fumble=not tier)
        self.dangers: list[str] = []  # "stall", "overstress", "break" and "critical", as they come
        self.certain: list[Roll] = []  # the rolls before any Critical State, after which all is in doubt

    def throw(self, roll: Roll) -> Throw:
        self.rolls.append(roll)
        if "critical" not in self.dangers:
            self.certain.append(roll)
        if isinstance(roll, Check):
            return replace(self._throw, name=roll.name)
        total = sum(roll.sides) if self._throw.success else len(roll.sides)  # bare dice show their best or their worst
        return replace(self._throw, name=roll.name, totals=(total,))

    def tell(
        self, kind: str, rule: str, unit: Unit | None, wording: str, throw: Throw | None = None, /, **facts: Fact
    ) -> None:
        if kind in ("stall", "overstress", "break", "critical"):
            self.dangers.append(kind)


def foreseen(sortie: Sortie, play: Callable[[SortieTable], object], tier: Tier = Tier.FAILURE) -> Foresight:
    table = Foresight(sortie, tier)
    with suppress(SortieOver):
        play(table)
    return table


def thrown_in(sortie: Sortie, play: Callable[[SortieTable], object]) -> tuple[Roll, ...]:
    """The rolls that it calls for."""
    return tuple(foreseen(sortie, play).certain)
