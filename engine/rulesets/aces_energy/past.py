"""What a pilot brings to a sortie from their career, beyond stats and abilities."""

from msgspec import Struct
from msgspec.structs import replace

from engine.rulesets.aces_energy.data import POOLS

APPROACH = "AC-217"
REPLACED = f"{APPROACH} replaces"  # among the choices: the stat whose place it takes in a Stress track


class Past(Struct, frozen=True, omit_defaults=True):
    missions: int = 0  # flown before this one
    choices: tuple[tuple[str, str], ...] = ()  # each rule that asked for one as it was learnt, and the answer
    wolf: bool = False
    shelved: tuple[str, ...] = ()  # AC-6: the Tactics that a Wolf goes without

    def chosen(self, rule: str) -> str:
        return dict(self.choices).get(rule, "")

    def favoured(self, rule: str, stats: tuple[int, ...]) -> str:
        """The stat that they chose for this perk. A pilot with no career takes their highest."""
        return self.chosen(rule) or POOLS[stats.index(max(stats))]

    def with_approach(self, stats: tuple[int, ...]) -> "Past":
        """Both of Ace Approach's stats are fixed once, so that no later change moves it to the other track."""
        defaults = {APPROACH: self.favoured(APPROACH, stats), REPLACED: POOLS[stats.index(min(stats))]}
        return replace(self, choices=(*self.choices, *(each for each in defaults.items() if not self.chosen(each[0]))))
