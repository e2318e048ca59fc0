"""What the decisions of both sides have in common."""

from contextlib import suppress

from engine.rulesets.aces_energy.objectives import SortieOver
from engine.rulesets.aces_energy.state import NOBODY, Sortie, SortieTable
from engine.state import Action, Refusal

NOT_NOW = Refusal("AE-22", "It is not the moment for that.")


class Move(Action[Sortie], frozen=True):
    """An action that stops short if it decides the sortie."""

    def perform(self, table: SortieTable) -> None:
        with suppress(SortieOver):
            self.make(table)

    def make(self, table: SortieTable) -> None:
        raise NotImplementedError


def named(sortie: Sortie, name: object) -> int:
    """NOBODY if it is no unit's name, as the Ward's is not."""
    return next((unit.id for unit in sortie.units if unit.name == name), NOBODY)
