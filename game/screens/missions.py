"""The mission picker: a card with a picture for each ruleset and each mission."""

import webbrowser
from functools import partial
from math import ceil
from pathlib import Path

from pygame import FRect, Surface

from engine import FileError, FurballError, load_scenario
from engine.briefing import Briefing
from engine.catalogue import briefings, scenario_files
from engine.checking import hangar_faults
from engine.folders import home
from engine.ruleset import all_rulesets, ruleset_named
from engine.words import count
from game.app import App, Screen
from game.boards import board_for
from game.screens import frame
from game.screens.messages import folded
from game.screens.notice import Notice
from game.screens.opening import open_button
from game.ui import theme
from game.ui.controls import Control, Tip, Ui
from game.ui.widgets import Button
from game.watch import Watch, users_files

SIDEBAR = 290
GAP = 16
CAPTION = 62
KEYS = "1234567890-="  # one for each card in sight


def _yours() -> list[Path]:
    return users_files("maps", "aircraft_data", "sprites")


class MissionsScreen(Screen):
    def __init__(self, app: App, *, lessons: bool = False) -> None:
        """With `lessons` it lists those instead, for all the games at once."""
        super().__init__(app)
        self._lessons = lessons
        self._rulesets = all_rulesets()
        self._ruleset = self._rulesets[0].key
        self._posters: dict[tuple[str, tuple[int, int]], Surface | None] = {}
        self._wanted: tuple[str, tuple[int, int]] | None = None
        self._first_row = 0
        self.watch = Watch(_yours)
        self.reload()

    def reload(self) -> None:
        found = list(briefings(lessons=self._lessons))
        self._own = {name for name, path in scenario_files().items() if path.is_relative_to(home() / "maps")}
        missions = [(name, briefing) for name, briefing in found if isinstance(briefing, Briefing)]
        self._missions = sorted(
            missions, key=lambda mission: (mission[0] not in self._own, mission[1].order, mission[1].title)
        )
        self._broken: dict[str, FurballError] = {name: error for name, error in found if isinstance(error, FileError)}
        self._broken |= {str(error.path): error for error in hangar_faults()}
        self._posters.clear()

    def update(self, seconds: float) -> bool:
        """Paints one picture a frame."""
        if self._wanted and seconds:
            name, size = self._wanted
            try:
                self._posters[name, size] = board_for(load_scenario(name)).poster(size)
            except FurballError as error:
                self._posters[name, size], self._broken[name] = None, error
        return self._wanted is not None

    def _poster(self, ui: Ui, name: str, rect: FRect) -> None:
        key = name, ui.pixels(rect).size
        self._wanted = self._wanted or (None if key in self._posters else key)
        ui.fill(rect, theme.RAISED)
        if poster := self._posters.get(key):
            ui.image(poster, rect.topleft, "topleft")

    def _of(self, ruleset: str) -> list[tuple[str, Briefing]]:
        return [mission for mission in self._missions if mission[1].ruleset == ruleset]

    @property
    def _listed(self) -> list[tuple[str, Briefing]]:
        keys = [ruleset.key for ruleset in self._rulesets] if self._lessons else [self._ruleset]
        return [mission for key in keys for mission in self._of(key)]

    def _choose(self, ruleset: str) -> None:
        self._ruleset, self._first_row = ruleset, 0

    def draw(self, ui: Ui) -> None:
        self._wanted = None
        ui.fill(ui.area, theme.BACKGROUND)
        buttons = [open_button(self.app), Button("Back", self.app.back, "escape")]
        if faults := dict.fromkeys(map(str, self._broken.values())):  # one aircraft may spoil many missions
            show = partial(self.app.open, Notice(self.app, "Files that cannot be read", *faults))
            buttons.insert(0, Button(f"Unreadable files: {len(faults)}", show, "u", chosen=True))
        if self._lessons:
            area = frame.top_bar(ui, "Lessons", "Each takes a few minutes, and needs none of the others", buttons)
            self._draw_missions(ui, area.inflate(-40, -56), rows=2)
            return
        area = frame.top_bar(ui, "Missions", "Choose a game, then a mission", buttons).inflate(-40, -40)
        cards = FRect(area.left + SIDEBAR + 24, area.top, area.width - SIDEBAR - 24, area.height - 18)
        self._draw_missions(ui, cards)
        self._draw_folder(ui, FRect(cards.left, cards.bottom + 8, cards.width - 200, 22))
        self._draw_rulesets(ui, area.move_to(width=SIDEBAR))

    def _draw_folder(self, ui: Ui, rect: FRect) -> None:
        words = ui.text(
            "For your own maps and scenarios, drop one here or put it in", rect.midleft, theme.SMALL, theme.QUIET
        )
        folder = str(home() / "maps")
        link = ui.text(folder, (words.right + 5, rect.centery), theme.SMALL, theme.LINK, room=rect.right - words.right)
        ui.add(Control(link, "Your folder", self._show_folder, tip=Tip("Your folder", "Click to open it.")))

    def _show_folder(self) -> None:
        folder = (home() / "maps").resolve()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            webbrowser.open(folder.as_uri())
        except OSError as error:
            self.app.open(Notice(self.app, "Your folder cannot be made", f"{folder}: {error.strerror}."))

    def _draw_rulesets(self, ui: Ui, area: FRect) -> None:
        y, keys = area.top, [ruleset.key for ruleset in self._rulesets]
        ui.hotkey("tab", partial(self._choose, keys[(keys.index(self._ruleset) + 1) % len(keys)]))
        blurb = round(ui.depth(ruleset_named(self._ruleset).blurb, area.width - 28) + 8)
        depth = min(96, (area.height + 10 - blurb) // len(keys) - 10)
        for ruleset in self._rulesets:
            chosen = ruleset.key == self._ruleset
            rect = FRect(area.left, y, area.width, depth + chosen * blurb)
            hovered = ui.add(Control(rect, ruleset.title, partial(self._choose, ruleset.key)))
            ui.box(
                rect, theme.CARD if chosen or hovered else theme.PANEL, theme.GOLD if chosen else theme.LINE, radius=10
            )
            missions = self._of(ruleset.key)
            if shipped := [name for name, _ in missions if name not in self._own]:
                self._poster(ui, shipped[0], FRect(rect.left + 10, y + 10, 112, depth - 20))
            ui.paragraph(ruleset.title, (rect.left + 134, y + 6), rect.width - 140, theme.HEADING)
            if depth >= 88:  # any less is filled by a title of two lines
                ui.text(count(len(missions), "mission"), (rect.left + 134, y + depth - 18), theme.SMALL, theme.QUIET)
            if chosen:
                ui.paragraph(ruleset.blurb, (rect.left + 14, y + depth - 2), area.width - 28, colour=theme.QUIET)
            y = rect.bottom + 10

    def _draw_missions(self, ui: Ui, area: FRect, rows: int = 3) -> None:
        missions = self._listed
        columns = 3 if len(missions) <= 3 * rows else 4
        lines = columns - 2  # a narrow card needs two for its objective
        spare_rows = max(0, ceil(len(missions) / columns) - rows)

        def scroll(notches: float) -> None:
            self._first_row = min(max(0, self._first_row - round(notches)), spare_rows)

        scroll(0)  # missions may have gone
        ui.add(Control(area, scroll=scroll))
        ui.hotkey("down", partial(scroll, -1))
        ui.hotkey("up", partial(scroll, 1))
        if spare_rows:
            first, last = self._first_row * columns + 1, min(len(missions), (self._first_row + rows) * columns)
            shown = f"{first} to {last} of {len(missions)} · scroll for more"
            ui.text(shown, (area.right, area.bottom + 19), theme.SMALL, theme.QUIET, "midright")
        width, height = (area.width + GAP) // columns - GAP, (area.height + GAP) // rows - GAP
        for number, (name, briefing) in enumerate(missions[self._first_row * columns :][: rows * columns]):
            row, column = divmod(number, columns)
            rect = FRect(area.left + column * (width + GAP), area.top + row * (height + GAP), width, height)
            hovered = ui.add(Control(rect, briefing.title, partial(self.app.open_file, name), KEYS[number]))
            ui.box(rect, theme.CARD if hovered else theme.PANEL, theme.GOLD if hovered else theme.LINE, radius=10)
            x, y = rect.left + 14, rect.bottom - CAPTION - 17 * (lines - 1)
            self._poster(ui, name, FRect(rect.left + 6, rect.top + 6, width - 12, y - rect.top - 6))
            if error := self._broken.get(name):
                cause = folded(ui, error.cause if isinstance(error, FileError) else str(error), width - 28, theme.SMALL)
                ui.paragraph(cause, (x, rect.top + 34), width - 28, theme.SMALL, theme.DANGER, most=4)
            if name in self._own:
                ui.tag("Yours", (rect.left + 12, rect.top + 12), theme.GOLD, "topleft")
            ui.text(briefing.title, (x, y + 21), theme.HEADING, room=width - 44)
            ui.text(KEYS[number], (rect.right - 14, y + 21), theme.SMALL, theme.QUIET, "midright")
            ui.paragraph(briefing.objectives.blue, (x, y + 37), width - 28, theme.SMALL, theme.QUIET, most=lines)
