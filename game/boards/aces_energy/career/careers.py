"""The user's careers: go on with one, start another, or delete one."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from operator import attrgetter
from pathlib import Path

from pygame import FRect

from engine import FileError, FurballError
from engine.rulesets.aces_energy.career.logbook import Logbook
from engine.savefile import Label
from engine.state import Refusal
from engine.whereabouts import legible
from game import shelf
from game.app import App, Screen
from game.autosave import finish_writing
from game.boards.aces_energy import backdrop
from game.boards.aces_energy.career import page
from game.boards.aces_energy.career.headquarters import Headquarters
from game.boards.aces_energy.career.insignia import draw_portrait
from game.boards.aces_energy.career.new_career import NewCareerScreen
from game.boards.aces_energy.career.pilot_tag import SQUADRON, draw_squadron
from game.boards.aces_energy.career.war_map import draw_map
from game.screens import frame
from game.screens.messages import folded
from game.screens.notice import Confirm, Notice
from game.shelf import Save
from game.ui import theme
from game.ui.controls import Control, Ui
from game.ui.scroller import Scroller
from game.ui.widgets import Button

ROW, POSTER = 84, 23
SCHOOLS = "Knife Fighter", "Sibyl", "Hammer-Dropper", "Acrobat", "Braggart", "Disc Jockey"
NONE_YET = "Raise a squadron, and see it learn, tire and bleed from one mission to the next."


def read_career(path: Path) -> Callable[[App], None]:
    """Reads it now, and returns what shows it."""
    finish_writing()
    source = next(iter(shelf.newest_first([path])), None)  # first, so that a save made meanwhile counts as another's
    logbook = Logbook.load(path)
    return lambda app: app.open(Headquarters(app, logbook, source))


class CareersScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._scroller = Scroller()
        self.saves: list[Save] = []
        self._chosen = 0
        self._preview: Logbook | FurballError | None = None

    def update(self, seconds: float) -> bool:
        if self.saves != (saves := shelf.career_saves()):
            self.saves = saves
            self._choose(0)
        return False

    def _choose(self, number: int) -> None:
        self._chosen = max(0, min(number, len(self.saves) - 1))
        self._scroller.reveal(ROW * self._chosen, ROW * (self._chosen + 1))
        try:
            self._preview = Logbook.load(self.saves[self._chosen].path) if self.saves else None
        except FurballError as error:
            self._preview = error

    def _delete(self, save: Save) -> None:
        def go_ahead() -> None:
            try:
                shelf.delete(save)
            except FurballError as error:
                self.app.open(Notice(self.app, "That career is still there", str(error)))

        warning = f"“{_name(save)}” will be lost, with all its pilots."
        self.app.open(Confirm(self.app, "Delete this career?", warning, "Delete", go_ahead))

    def draw(self, ui: Ui) -> None:
        ui.fill(ui.area, theme.BACKGROUND)
        area = frame.top_bar(ui, "Careers", "Aces High: Energy", [Button("Back", self.app.back, "escape")])
        new = partial(Button, "New career", lambda: self.app.open(NewCareerScreen(self.app)))
        if not self.saves:
            _draw_poster(ui, area)
            new("return", primary=True).draw(ui, FRect(0, 0, 260, 50).move_to(center=area.move(0, 200).center))
            return
        save, logbook = self.saves[self._chosen], self._preview
        refusal = None if isinstance(logbook, Logbook) else Refusal("", legible(str(logbook)))
        go_on = Button("Continue", partial(self.app.open_file, save.path), "return", primary=True, refusal=refusal)
        buttons = [Button("Delete", partial(self._delete, save), "delete"), new("n"), go_on]
        chart, rows = page.columns(page.draw_foot(ui, area, "A career saves itself after every step.", buttons))
        self._scroller.draw(ui, rows, ROW * len(self.saves), partial(self._draw_rows, ui, rows))
        for key, by in ("up", -1), ("down", 1):
            ui.hotkey(key, partial(self._choose, self._chosen + by), "Choose a career")
        if isinstance(logbook, Logbook):
            squadron = chart.move_to(height=SQUADRON).move_to(bottom=chart.bottom)
            draw_map(ui, chart.move_to(height=chart.height - SQUADRON - 46), logbook.career)
            ui.text(page.standing(logbook.career), (chart.left, squadron.top - 22), theme.HEADING, room=chart.width)
            draw_squadron(ui, squadron, logbook.career, attrgetter("specialization"), lambda airman: go_on.click())
        else:
            inside = page.sheet(ui, chart, theme.DANGER)
            words = folded(ui, f"{legible(str(logbook))} It is left as it is.", inside.width)
            ui.text("This career cannot be opened", (inside.left, inside.top + 22), theme.HEADLINE)
            ui.paragraph(words, (inside.left, inside.top + 56), inside.width, colour=theme.DANGER)

    def _draw_rows(self, ui: Ui, area: FRect, top: float) -> None:
        for number, save in enumerate(self.saves):
            rect = FRect(area.left, top + ROW * number, area.width, ROW - 8)
            if not rect.colliderect(area):
                continue
            hovered = ui.add(Control(rect, f"Career: {_name(save)}", partial(self._choose, number)))
            chosen, x, room = number == self._chosen, rect.left + 14, rect.width - 28
            ui.box(rect, theme.CARD if chosen or hovered else theme.PANEL, theme.GOLD if chosen else theme.LINE)
            when = f"{datetime.fromtimestamp(save.written // 10**9):%d %b %Y  %H:%M}"
            ui.text(_name(save), (x, rect.top + 22), theme.HEADING, room=room)
            if isinstance(label := save.label, FileError):
                ui.paragraph(f"It {label.cause}", (x, rect.top + 37), room, theme.SMALL, theme.DANGER, most=2)
            else:
                ui.text(_progress(label), (x, rect.top + 52), colour=theme.QUIET)
                ui.text(when, (rect.right - 14, rect.top + 52), theme.SMALL, theme.QUIET, "midright")


def _draw_poster(ui: Ui, area: FRect) -> None:
    ui.image(backdrop.painted(POSTER, ui.pixels(area).size, (), ()), area.topleft, "topleft")
    ui.fade(area, theme.BACKGROUND, 0.3, 0.6, 0.9, 1)
    row = FRect(0, 0, 1020, 180).move_to(center=area.move(0, -90).center)
    for place, school in zip(page.cells(row, len(SCHOOLS), 1, 12), SCHOOLS, strict=True):
        ui.box(place.inflate(2, 2), theme.PANEL, theme.LINE)
        draw_portrait(ui, place, school, school)
        ui.text(school, (place.centerx, place.bottom + 18), theme.LABEL, theme.QUIET, "center")
    ui.text("Six pilots. One war.", (area.centerx, area.centery + 84), theme.HEADLINE, anchor="center")
    ui.text(NONE_YET, (area.centerx, area.centery + 130), theme.PROSE, theme.QUIET, "center")


def _name(save: Save) -> str:
    return save.label.title if isinstance(save.label, Label) else save.name


def _progress(label: Label) -> str:
    if label.side:
        return f"At mission {label.round}"
    return "The war was won" if label.winner == "blue" else "The war is over"
