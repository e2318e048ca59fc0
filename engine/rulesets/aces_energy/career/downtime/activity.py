"""AC-237: the record of one downtime activity, and the words on its card."""

from typing import NamedTuple

from engine.rulesets.aces_energy.career.downtime.effects import Effect
from engine.rulesets.aces_energy.career.downtime.wording import prose


class Activity(NamedTuple):
    name: str
    rule: str
    partners: range
    effects: list[Effect]
    follows: str = ""  # an activity that the two must have shared before
    poorer_than: int = 0  # in RP, all of them

    @property
    def price(self) -> int:
        """In RP, to its leader."""
        return sum(effect.price for effect in self.effects)

    @property
    def company(self) -> str:
        fewest, most = self.partners[0], self.partners[-1]
        company = "one partner" if most == 1 else f"{fewest} to {most} partners"
        shared = f" from an earlier {self.follows}" * bool(self.follows)
        return f"With {company}{shared}" + f", all of you under {self.poorer_than} RP" * bool(self.poorer_than)

    @property
    def text(self) -> str:
        """Changes to stats last for the next mission that each pilot flies."""
        return prose(self.effects)
