"""AC-12: what Favour buys at a briefing."""

from typing import NamedTuple

from engine.entries import slug
from engine.rulesets.aces_energy.career import gear, war
from engine.rulesets.aces_energy.career.sorties import APPROACH, DIVERSION, SUPPLIES, THIN_RESERVE, sortie_of
from engine.rulesets.aces_energy.career.state import Base, Career
from engine.state import Action, Refusal

SUPPLIES_RP = 10


class Favour(NamedTuple):
    price: int
    text: str


FAVOURS = {
    DIVERSION: Favour(2, "One Fighter is drawn away."),
    APPROACH: Favour(1, "Every pilot starts with 1 more Energy."),
    THIN_RESERVE: Favour(1, "The last unit of the Reserve never comes."),
    SUPPLIES: Favour(1, f"One pilot gets {SUPPLIES_RP} RP."),
}


class SpendFavour(Action[Career], frozen=True):
    use: str
    airman: int = 0  # who gets the Supplies

    def __str__(self) -> str:
        return f"Spend Favour: {self.use}"

    def refusal(self, position: Career) -> Refusal | None:
        reason = self._hitch(position)
        return Refusal("AC-12", reason) if reason else None

    def _hitch(self, career: Career) -> str | None:
        if career.phase != "briefing" or self.use not in FAVOURS:
            return "Favour is spent at a briefing, on one of its four uses."
        if self.use in career.favours:
            return "That has been arranged already."
        if career.favour < FAVOURS[self.use].price:
            return f"It takes {FAVOURS[self.use].price} Favour, and the squadron has {career.favour}."
        if self.use == APPROACH and gear.sitrep_ahead(career).approach > 0:
            return "The approach could be no better."
        if self.use == SUPPLIES and self.airman not in [each.id for each in career.roster]:
            return "That pilot is not on the roster."
        if self.use == DIVERSION and not any(slug(each.type.name) == "fighter" for each in sortie_of(career).enemies):
            return "There is no Fighter to draw away."
        if self.use == THIN_RESERVE and all(each.in_play for each in sortie_of(career).roster):
            return "The enemy has no Reserve."
        return None

    def perform(self, table: Base) -> None:
        career = table.position
        table.update(favour=career.favour - FAVOURS[self.use].price, favours=(*career.favours, self.use))
        table.tell("favour", "AC-12", None, "The squadron calls in a favour: {use}", use=self.use.lower())
        if self.use == SUPPLIES:
            war.earn(table, career.units[self.airman], SUPPLIES_RP, "AC-12")
