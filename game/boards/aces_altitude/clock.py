"""The timers of the Scramble and of Burning Daylight (AH-7, AH-17). They run only while a person's tray is on show."""

from math import ceil
from time import monotonic

from pygame import FRect

from game.ui import theme, widgets
from game.ui.controls import Tip, Ui

LONGEST_TICK = 0.25  # seconds: a longer gap was an animation, a menu or the other side's decision


class Clock:
    def __init__(self) -> None:
        self.spent = 0.0
        self.limit: float | None = None
        self._of: object = None
        self._read = 0.0

    def tick(self, of: object, limit: float | None) -> None:
        """It starts again for each new thing timed."""
        gap, self._read = monotonic() - self._read, monotonic()
        self.spent = self.spent + gap * (gap < LONGEST_TICK) if of == self._of else 0.0
        self._of, self.limit = of, limit

    def run_out(self, of: object) -> bool:
        return of == self._of and self.limit is not None and self.spent >= self.limit

    def draw(self, ui: Ui, tray: FRect, tip: Tip) -> None:
        """Along the top of the tray."""
        if self.limit:
            left = max(0.0, self.limit - self.spent)
            widgets.meter(
                ui, FRect(tray.left + 14, tray.top - 3, tray.width - 28, 6), round(100 * left / self.limit), 100
            )
            ui.explain(
                ui.tag(f"{tip.title}: {ceil(left)} s", (tray.right - 10, tray.top - 16), theme.GOLD, "midright"), tip
            )
