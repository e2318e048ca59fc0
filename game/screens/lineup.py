"""What the briefing needs from a game in which the player picks the flight."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Generic

from pygame import FRect

from engine.events import Side
from engine.scenario import Scenario
from engine.state import P, Refusal
from game.app import App, Screen
from game.ui import theme
from game.ui.controls import Tip, Ui


def tallied(kinds: Iterable[str]) -> str:
    """Such as "2 × Fighter, Rival"."""
    return ", ".join(f"{number} × {kind}" if number > 1 else kind for kind, number in Counter(kinds).items())


class LineupScreen(Screen, Generic[P]):
    def __init__(self, app: App, scenario: Scenario[P], accept: Callable[[Scenario[P]], object]) -> None:
        super().__init__(app)
        self.scenario, self._accept = scenario, accept

    def done(self) -> None:
        self.app.back()
        self._accept(self.scenario)

    @staticmethod
    def forces(start: P, side: Side) -> tuple[list[str], str]:
        """A side's sprites, and what it brings in words."""
        raise NotImplementedError

    @staticmethod
    def warning(start: P) -> Refusal | None:
        """Why this flight is a poor one for the mission, though it may take off."""
        raise NotImplementedError

    @staticmethod
    def draw_warning(ui: Ui, warning: Refusal, rect: FRect) -> None:
        ui.explain(rect, Tip("Warning", warning.reason, rule=warning.rule))
        ui.box(rect, theme.faded(theme.DANGER, 0.15), theme.DANGER, radius=6)
        ui.text(warning.reason, rect.center, theme.TAG, theme.DANGER, "center", rect.width - 12)
