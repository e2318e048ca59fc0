"""The file chooser: places on the left, and the folders and files of one folder on the right."""

import os
from collections.abc import Callable, Collection
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Event, FRect

from engine.folders import SHIPPED, home
from engine.state import Refusal
from game.app import App, Screen
from game.screens import frame
from game.settings import settings_file
from game.ui import theme, widgets
from game.ui.controls import Control, Ui
from game.ui.scroller import Scroller
from game.ui.widgets import Button

ROWS, ROW = 13, 32
PLACES = 190  # the width of their column
NOTHING_CHOSEN = Refusal("", "There is nothing here to open.")


class Item(NamedTuple):
    path: Path
    is_folder: bool
    changed: str


def listing(folder: Path, suffixes: Collection[str]) -> list[Item]:
    """Folders first. Hidden things, the settings, and links that lead nowhere, are left out."""
    items = []
    for path in folder.iterdir():
        # These two say no, where Path's methods would raise, to a thing that may not be looked at.
        is_folder, is_file = os.path.isdir(path), os.path.isfile(path)  # noqa: PTH112, PTH113
        hidden = path.name.startswith(".") or path == settings_file()
        if not hidden and (is_folder or (is_file and path.suffix.casefold() in suffixes)):
            items.append(Item(path, is_folder, f"{datetime.fromtimestamp(path.stat().st_mtime):%d %b %Y  %H:%M}"))
    return sorted(items, key=lambda item: (not item.is_folder, item.path.name.casefold()))


def places() -> dict[str, Path]:
    known = {
        "Your Furball folder": home(),
        "Working folder": Path(os.curdir).resolve(),
        "Home": Path.home(),
        **{name: Path.home() / name for name in ("Desktop", "Documents", "Downloads")},
        "The game's maps": SHIPPED / "maps",
    }
    return {name: path.resolve() for name, path in known.items() if os.path.isdir(path)}  # noqa: PTH112


class Chooser(Screen):
    """It closes before it calls `on_pick`."""

    overlay = True

    def __init__(self, app: App, title: str, suffixes: Collection[str], on_pick: Callable[[Path], object]) -> None:
        super().__init__(app)
        self.title, self._suffixes, self._on_pick = title, suffixes, on_pick
        self._places = places()
        self._go(app.last_folder or next(iter(self._places.values())))

    def _go(self, folder: Path) -> None:
        self._entered = False  # by opening it in the list
        self.folder, self._typed, self._chosen, self._scroller = folder, "", 0, Scroller()
        try:
            self._all, self._trouble = listing(folder, self._suffixes), ""
        except OSError as error:
            self._all, self._trouble = [], f"This folder cannot be read: {error.strerror}."
        self.items = self._all

    def _go_up(self) -> None:
        left = self.folder
        self._go(left.parent)
        self._choose(next((number for number, item in enumerate(self.items) if item.path == left), 0))

    def _next_place(self) -> None:
        folders = list(dict.fromkeys(self._places.values()))
        self._go(folders[(folders.index(self.folder) + 1) % len(folders) if self.folder in folders else 0])

    def _open(self, item: Item) -> None:
        if item.is_folder:
            self._go(item.path)
            self._entered = True
        else:
            self.app.last_folder = self.folder
            self.app.back()
            self._on_pick(item.path)

    def _choose(self, number: int) -> None:
        self._chosen = max(0, min(number, len(self.items) - 1))
        self._scroller.reveal(ROW * self._chosen, ROW * (self._chosen + 1))

    def _narrow(self, typed: str) -> None:
        self._typed = typed
        self.items = [item for item in self._all if typed.casefold() in item.path.name.casefold()]
        self._choose(0)

    def handle(self, event: Event) -> bool:
        if self._entered and event.type == pygame.MOUSEBUTTONDOWN and event.dict.get("clicks") == 2:
            return True  # one click opens a folder, so the rest of a double click would open something inside it
        # Not TEXTINPUT, by which the key that opened this screen would be typed too.
        if typed := event.type == pygame.KEYDOWN and event.unicode.isprintable() and event.unicode:
            self._narrow((self._typed + typed)[:40])
        return bool(typed)

    def draw(self, ui: Ui) -> None:
        inside = frame.dialog(ui, 920, 200 + ROWS * ROW)
        ui.text(self.title, (inside.left, inside.top + 14), theme.HEADING, room=inside.width / 2)
        hint = f"Names with “{self._typed}”" if self._typed else "Type to find a name"
        ui.text(
            hint, (inside.right, inside.top + 16), colour=theme.GOLD if self._typed else theme.QUIET, anchor="midright"
        )
        column = FRect(inside.left + PLACES + 16, inside.top + 44, inside.width - PLACES - 16, 34)
        self._draw_places(ui, column.move_to(left=inside.left, width=PLACES))
        self._draw_trail(ui, column)
        self._draw_items(ui, FRect(column.left, column.bottom + 8, column.width, ROWS * ROW + 8))
        kinds = f"Showing folders, and files that end in {'  '.join(self._suffixes)}"
        ui.text(kinds, (inside.left, inside.bottom - 21), theme.SMALL, theme.QUIET, room=inside.width - 320)
        refusal = None if self.items else NOTHING_CHOSEN
        buttons = [
            Button("Cancel", self.app.back, "escape"),
            Button("Open", lambda: self._open(self.items[self._chosen]), "return", primary=True, refusal=refusal),
        ]
        frame.footer(ui, inside.move_to(width=300, right=inside.right), buttons)
        steps = {
            "up": -1,
            "down": 1,
            "page up": -ROWS,
            "page down": ROWS,
            "home": -len(self.items),
            "end": len(self.items),
        }
        for key, step in steps.items():
            ui.hotkey(key, partial(self._choose, self._chosen + step), "Another file")
        ui.hotkey(
            "backspace",
            partial(self._narrow, self._typed[:-1]) if self._typed else self._go_up,
            "Rub out, or go up a folder",
        )
        ui.hotkey("tab", self._next_place, "The next place")

    def _draw_places(self, ui: Ui, heading: FRect) -> None:
        widgets.caption(ui, "Places", heading.left, heading.centery)
        ui.text("Tab", heading.midright, theme.SMALL, theme.QUIET, "midright")
        for number, (name, folder) in enumerate(self._places.items()):
            rect = heading.move(0, 42 + 38 * number)
            here = folder == self.folder
            if ui.add(Control(rect, name, partial(self._go, folder))) or here:
                ui.box(rect, theme.CARD)
            ui.text(name, (rect.left + 12, rect.centery), theme.LABEL, theme.GOLD if here else theme.TEXT)

    def _draw_trail(self, ui: Ui, rect: FRect) -> None:
        """The folders that lead here, as many of the last as fit."""
        Button("Up", self._go_up, "left").draw(ui, rect.move_to(width=64))
        trail, room = list[tuple[Path, float]](), rect.width - 72
        for folder in (self.folder, *self.folder.parents):
            width = min(240, ui.width(_name(folder), theme.LABEL) + 18)
            if (room := room - width - 12) < 0:
                break
            trail.insert(0, (folder, width))
        x = rect.left + 72
        for folder, width in trail:
            step, here = rect.move_to(left=x, width=width), folder == self.folder
            if ui.add(Control(step, f"Folder {folder}", partial(self._go, folder))):
                ui.box(step, theme.CARD)
            ui.text(
                _name(folder),
                step.center,
                theme.LABEL,
                theme.TEXT if here else theme.QUIET,
                "center",
                width - 14,
            )
            ui.text("›" * (not here), (step.right + 6, step.centery), theme.LABEL, theme.FAINT, "center")
            x = step.right + 12

    def _draw_items(self, ui: Ui, area: FRect) -> None:
        ui.box(area, theme.BACKGROUND, theme.LINE)
        if not self.items:
            empty = "No name here has those letters." if self._typed else "There is nothing here that can be opened."
            colour = theme.DANGER if self._trouble else theme.QUIET
            ui.text(self._trouble or empty, area.center, colour=colour, anchor="center", room=area.width - 24)
        rows = area.inflate(-8, -8).move_to(width=area.width - 16)
        self._scroller.draw(ui, rows, ROW * len(self.items), partial(self._draw_rows, ui, rows))

    def _draw_rows(self, ui: Ui, area: FRect, top: float) -> None:
        first = int((area.top - top) // ROW)
        for number, item in enumerate(self.items[first : first + ROWS + 1], first):
            rect, chosen = FRect(area.left, top + ROW * number, area.width, ROW), number == self._chosen
            if ui.add(Control(rect, item.path.name, partial(self._open, item))) or chosen:
                ui.box(rect, theme.CARD, theme.GOLD if chosen else None, radius=6)
            _draw_icon(ui, item, rect.left + 12, rect.centery)
            date = ui.text(item.changed, (rect.right - 10, rect.centery), theme.SMALL, theme.QUIET, "midright")
            ui.text(_name(item.path), (rect.left + 42, rect.centery), room=date.left - rect.left - 56)


def _name(path: Path) -> str:
    return path.name or str(path)


def _draw_icon(ui: Ui, item: Item, x: float, y: float) -> None:
    if item.is_folder:
        ui.box(FRect(x, y - 8, 9, 6), theme.GOLD, radius=2)
        ui.box(FRect(x, y - 5, 19, 13), theme.GOLD, radius=2)
    else:
        ui.box(FRect(x + 2, y - 9, 15, 18), None, theme.LINK, radius=3)
        for line in (-4, 0, 4):
            ui.fill(FRect(x + 6, y + line - 0.5, 7, 1), theme.LINK)
