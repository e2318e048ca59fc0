"""A part of a panel that may hold more than fits."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.ui import theme
from game.ui.controls import Control, Ui

NOTCH = 48


class Scroller:
    def __init__(self) -> None:
        self.offset = 0.0
        self._wanted: tuple[float, float] | None = None

    def reveal(self, top: float, bottom: float) -> None:
        """Bring this stretch of the content into view."""
        self._wanted = top, bottom

    def scroll(self, notches: float) -> None:
        self.offset -= NOTCH * notches

    def keys(self, ui: Ui) -> None:
        ui.hotkey("up", partial(self.scroll, 1), "Scroll")
        ui.hotkey("down", partial(self.scroll, -1), "Scroll")

    def draw(self, ui: Ui, area: FRect, depth: float, content: Callable[[float], object]) -> None:
        """`content` is `depth` tall, and is drawn from the top that it is given."""
        if self._wanted:
            self.offset, self._wanted = min(max(self.offset, self._wanted[1] - area.height), self._wanted[0]), None
        self.offset = max(0, min(self.offset, depth - area.height))
        ui.add(Control(area, scroll=self.scroll))
        first = len(ui.controls)
        with ui.clipped(area):
            content(area.top - self.offset)
        ui.controls[first:] = [replace(control, rect=control.rect.clip(area)) for control in ui.controls[first:]]
        if depth > area.height:
            self._draw_bar(ui, area, area.height / depth)

    def _draw_bar(self, ui: Ui, area: FRect, share: float) -> None:
        """A click or a drag brings its middle to the pointer."""

        def follow(*_: object) -> None:
            self.offset = (ui.pointer.y - area.top) / share - area.height / 2

        hovered = ui.add(Control(FRect(area.right, area.top, 12, area.height), "Scroll bar", follow, drag=follow))
        thumb = FRect(area.right + 3, area.top + self.offset * share, 6 if hovered else 4, area.height * share)
        ui.box(thumb, theme.TEXT if hovered else theme.FAINT, radius=2)
