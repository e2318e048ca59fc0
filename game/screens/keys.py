"""The keys of the screen that is open, read from its controls and from its board."""

from collections.abc import Iterable, Sequence

from pygame import FRect

from game.app import App, Screen
from game.screens import frame
from game.ui import theme, widgets
from game.ui.controls import Control, Ui
from game.ui.scroller import Scroller
from game.ui.widgets import Button, key_label

Lines = Sequence[tuple[str, str]]
EVERYWHERE = (
    ("F6", "Point by keyboard, at any control or figure"),
    ("F11", "Full screen"),
    ("?", "This list"),
)
# For a key that its screen does not describe.
USUAL = (
    {"tab": "Go to the next", "escape": "Go back", "return": "Go ahead"}
    | dict.fromkeys(("up", "down", "left", "right"), "Move")
    | dict.fromkeys(("page up", "page down"), "Scroll")
)
WIDTH, GUTTER, KEYS_ROOM, WORDS_ROOM = 540, 24, 160, 370


def keys_button(app: App) -> Button:
    return Button("Keys", lambda: app.open(KeysScreen(app)), "?")


def keys_of(controls: Iterable[Control]) -> Lines:
    """Of two controls with one key the later has it, and keys that do the same thing share a line."""
    keys: dict[str, list[str]] = {}
    for key, name in {control.key: control.name for control in controls if control.key not in ("", "?")}.items():
        keys.setdefault(USUAL.get(key, name) if name == key else name, []).append(key_label(key))
    return [(", ".join(labels), name) for name, labels in keys.items()]


class KeysScreen(Screen):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.now, self.commands = keys_of(app.ui.controls), app.screen.help
        self._scroller = Scroller()

    def draw(self, ui: Ui) -> None:
        sections = [("On this screen, now", self.now), ("In this game", self.commands), ("Everywhere", EVERYWHERE)]
        columns = [sections[:1], sections[1:]] if self.commands else [sections[::2]]
        depth = max(sum(34 + sum(_depth(ui, line) for line in lines) for _, lines in column) for column in columns)
        inside = frame.dialog(ui, (WIDTH + GUTTER) * len(columns) + 24, 142 + depth)
        ui.text("Keys", (inside.left, inside.top + 16), theme.HEADING)

        def write(top: float) -> None:
            for number, column in enumerate(columns):
                y = top
                for title, lines in column:
                    y = _draw_section(ui, inside.left + number * (WIDTH + GUTTER), y, title, lines)

        self._scroller.draw(ui, FRect(inside.left, inside.top + 38, inside.width, inside.height - 92), depth, write)
        self._scroller.keys(ui)
        ui.hotkey("return", self.app.back)
        frame.footer(ui, inside, [Button("Close", self.app.back, "escape", primary=True)])


def _depth(ui: Ui, line: tuple[str, str]) -> float:
    return max(ui.depth(line[0], KEYS_ROOM, theme.TAG), ui.depth(line[1], WORDS_ROOM)) + 2


def _draw_section(ui: Ui, x: float, y: float, title: str, lines: Lines) -> float:
    widgets.caption(ui, title, x, y + 14)
    y += 28
    for line in lines:
        ui.paragraph(line[0], (x, y + 1), KEYS_ROOM, theme.TAG, theme.GOLD)
        ui.paragraph(line[1], (x + WIDTH - WORDS_ROOM, y), WORDS_ROOM)
        y += _depth(ui, line)
    return y + 6
