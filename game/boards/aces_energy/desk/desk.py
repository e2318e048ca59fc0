"""The strip at the foot of the board, where a person decides."""

from collections.abc import Callable

from pygame import FRect

from engine.match import Match
from engine.state import Action
from engine.rulesets.aces_energy.state import Sortie


class Desk:
    HELP: tuple[tuple[str, str], ...] = ()

    def __init__(self) -> None:
        self.aimed_at: int | None = None

    def height(self, area: FRect) -> float:
        return 280

    def draw(self, ui, foot: FRect, sky: FRect, spot: Callable[[int], FRect | None], position: Sortie, match: Match[Sortie] | None) -> None:
        pass

    def next_order(self, match: Match[Sortie]) -> Action | None:
        return None

    def reset(self) -> None:
        self.aimed_at = None
