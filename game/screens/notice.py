"""A message, such as why a file cannot be played."""

from collections.abc import Callable

from pygame import FRect

from game.app import App, Screen
from game.screens import frame
from game.screens.messages import folded
from game.ui import theme
from game.ui.controls import Ui
from game.ui.scroller import Scroller
from game.ui.widgets import Button


class Notice(Screen):
    overlay = True

    def __init__(self, app: App, title: str, *paragraphs: str) -> None:
        super().__init__(app)
        self.title, self.paragraphs = title, paragraphs
        self._scroller = Scroller()

    def draw(self, ui: Ui) -> None:
        room = 660
        paragraphs = [folded(ui, text, room) for text in self.paragraphs]
        depth = sum(ui.depth(text, room) + 10 for text in paragraphs)
        inside = frame.dialog(ui, room + 48, 150 + depth)
        ui.text(self.title, (inside.left, inside.top + 16), theme.HEADING, room=room)

        def write(y: float) -> None:
            for text in paragraphs:
                y = ui.paragraph(text, (inside.left, y), room) + 10

        self._scroller.draw(ui, FRect(inside.left, inside.top + 44, room, inside.height - 98), depth, write)
        self._scroller.keys(ui)
        frame.footer(ui, inside, self.buttons())

    def buttons(self) -> list[Button]:
        self.app.ui.hotkey("escape", self.app.back, "Close")
        return [Button("Close", self.app.back, "return", primary=True)]


class LastWords(Notice):
    """All that is left on show after an unexpected error."""

    overlay = False

    def draw(self, ui: Ui) -> None:
        ui.fill(ui.area, theme.BACKGROUND)
        super().draw(ui)

    def buttons(self) -> list[Button]:
        return [Button("Quit", self.app.quit, "return", primary=True)]


class Confirm(Notice):
    """Asks before something that cannot be taken back."""

    def __init__(self, app: App, title: str, warning: str, verb: str, act: Callable[[], object]) -> None:
        super().__init__(app, title, warning)
        self._verb, self._act = verb, act

    def buttons(self) -> list[Button]:
        return [Button(self._verb, self._go_ahead, "y"), Button("Go back", self.app.back, "escape", primary=True)]

    def _go_ahead(self) -> None:
        self.app.back()
        self._act()


class LastChance(Confirm):
    """The window has been told to close, and something is not saved."""

    def __init__(self, app: App, losses: list[str]) -> None:
        super().__init__(app, "Quit without saving?", "", "Quit anyway", app.quit)
        self.paragraphs = tuple(losses)
