"""Standing orders say which questions a person wants answered for them. Every board keeps its own here."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Protocol

from engine.guide import Order
from game.settings import Settings


class KeepsSettings(Protocol):
    settings: Settings

    def change_settings(self, **changes: Any) -> None: ...


class _Unsaved:
    settings = Settings()

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)


class StandingOrders:
    """One ruleset's. They outlast the board once the app is their keeper."""

    def __init__(self, ruleset: str, keeper: KeepsSettings | None = None) -> None:
        self.ruleset, self.keeper = ruleset, keeper or _Unsaved()

    @property
    def given(self) -> Mapping[str, Order]:
        return self.keeper.settings.orders.get(self.ruleset, {})

    def give(self, about: str, order: Order | None) -> None:
        """None goes back to the usual."""
        given = {each: old for each, old in self.given.items() if each != about} | ({about: order} if order else {})
        self.keeper.change_settings(orders=self.keeper.settings.orders | {self.ruleset: given})
