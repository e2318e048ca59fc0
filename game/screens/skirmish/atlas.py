"""Choosing the map: one from the folders, any file, or a new one made to order."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from random import randrange
from tempfile import TemporaryDirectory
from typing import Any

from pygame import FRect, Surface

from engine.errors import FileError, FurballError
from engine.folders import MAP_SUFFIXES, data_folders, files_in, home, with_subfolders
from engine.maps.generator import save_generated
from engine.maps.naming import title_of
from engine.maps.tiled import glance, read_map
from engine.muster import Muster
from engine.options import Option
from game.app import App, Screen
from game.boards.grid.map_view import MapView
from game.screens import frame
from game.screens.chooser import Chooser
from game.ui import settings, theme, widgets
from game.ui.controls import Control, Ui
from game.ui.scroller import Scroller
from game.ui.widgets import Button

COLUMN, ROW = 340, 32
SIZES = (*range(12, 40, 4), *range(40, 100, 10), 100, 150, 200)
SHARES = tuple(range(0, 101, 5))
SEEDS = 1000
KNOBS = (
    Option("width", "Width", "In cells.", "", False, SIZES),
    Option("height", "Height", "In cells.", "", False, SIZES),
    Option("sea", "Sea", "Percent of the map.", "", False, SHARES),
    Option("mountains", "Mountains", "Percent of the map.", "", False, SHARES),
    Option("cloud", "Cloud", "Percent of the map.", "", False, SHARES),
    Option("seed", "Seed", "Each gives another land.", "", False, tuple(range(SEEDS))),
)
USUAL_SIZE = {"hex": (28, 24), "square": (70, 60)}


def maps_of(shapes: tuple[str, ...]) -> Iterator[tuple[Path, str]]:
    """Each map that could be played on, and whose it is."""
    for top, whose in zip(data_folders("maps"), ("Yours", ""), strict=True):
        paths = (path for folder in with_subfolders(top) for path in files_in(folder, MAP_SUFFIXES))
        for path in sorted(paths, key=lambda path: path.stem.casefold()):
            with suppress(FileError):
                if glance(path)[0] in shapes:
                    yield path, whose


class Atlas(Screen):
    overlay = True

    def __init__(self, app: App, muster: Muster[Any], now: Path | None, pick: Callable[[Path], object]) -> None:
        super().__init__(app)
        self._pick, self._maps = pick, list(maps_of(muster.shapes))
        self._shape: Any = muster.shapes[0]
        self._brings_units = muster.places
        self._generating, self._list = False, Scroller()
        self._show(next((number for number, (path, _) in enumerate(self._maps) if path.resolve() == now), 0))
        width, height = USUAL_SIZE[self._shape]
        self._order: dict[str, Any] = {"width": width, "height": height, "sea": 35, "mountains": 5, "cloud": 10}
        self._order["seed"] = 1
        self._previewed: object = None
        self._picture: Surface | None = None
        self._caption = ""

    def _show(self, number: int) -> None:
        self._chosen = number % len(self._maps)
        self._list.reveal(ROW * self._chosen, ROW * (self._chosen + 1))

    def _take(self, path: Path) -> None:
        self.app.back()
        self._pick(path)

    def _take_new(self) -> None:
        names = (f"generated-{number}.tmx" for number in count(1))
        path = next(path for name in names if not (path := home() / "maps" / name).exists())
        try:
            save_generated(path, self._shape, **self._order)
        except FurballError as error:
            self._picture, self._caption = None, str(error)
        else:
            self._take(path)

    def draw(self, ui: Ui) -> None:
        inside = frame.dialog(ui, 1120, 680)
        ui.text("The map", (inside.left, inside.top + 16), theme.HEADING)
        tabs, turn = FRect(inside.left, inside.top + 44, COLUMN, 34), partial(setattr, self, "_generating")
        widgets.switch(ui, tabs, "Map", [("Choose one", False), ("Generate one", True)], self._generating, turn)
        ui.text("Tab", (tabs.right, inside.top + 30), theme.SMALL, theme.QUIET, "midright")
        ui.hotkey("tab", partial(turn, not self._generating), "Maps, or the generator")
        column = FRect(inside.left, tabs.bottom + 10, COLUMN, inside.bottom - tabs.bottom - 62)
        take: Callable[[], object]
        if self._generating:
            self._draw_knobs(ui, column)
            other, take = Button("Another seed", self._reseed, "n"), self._take_new
        else:
            self._list.draw(ui, column, ROW * len(self._maps), partial(self._draw_list, ui, column))
            chooser = partial(Chooser, self.app, "Open a Tiled map", MAP_SUFFIXES, self._take)
            other = Button("Open a file…", lambda: self.app.open(chooser()), "o")
            take = partial(self._take, self._maps[self._chosen][0])
            ui.hotkey("up", partial(self._show, self._chosen - 1), "Another map")
            ui.hotkey("down", partial(self._show, self._chosen + 1), "Another map")
        frame.footer(ui, inside.move_to(width=COLUMN), [other])
        right = FRect(column.right + 24, inside.top, inside.width - COLUMN - 24, inside.height)
        self._draw_preview(ui, right.move_to(height=right.height - 78))
        buttons = [Button("Cancel", self.app.back, "escape"), Button("Use this map", take, "return", primary=True)]
        frame.footer(ui, right, buttons)

    def _reseed(self) -> None:
        self._order["seed"] = randrange(SEEDS)

    def _draw_knobs(self, ui: Ui, area: FRect) -> None:
        rows = [settings.Row(knob, self._order[knob.key], partial(self._order.__setitem__, knob.key)) for knob in KNOBS]
        bottom = settings.draw_rows(ui, area, rows)
        note = f"It is saved as a Tiled map, which you can edit, in {home() / 'maps'}"
        ui.paragraph(note, (area.left, bottom + 14), area.width, theme.SMALL, theme.QUIET)

    def _draw_list(self, ui: Ui, area: FRect, top: float) -> None:
        for number, (path, whose) in enumerate(self._maps):
            rect, chosen = FRect(area.left, top + ROW * number, area.width, ROW - 2), number == self._chosen
            name = title_of(path)
            if ui.add(Control(rect, name, partial(self._show, number))) or chosen:
                ui.box(rect, theme.CARD, theme.GOLD if chosen else None)
            ui.text(name, (rect.left + 12, rect.centery), theme.LABEL, room=rect.width - 70)
            ui.text(whose, (rect.right - 12, rect.centery), theme.SMALL, theme.GOLD, "midright")

    def _draw_preview(self, ui: Ui, area: FRect) -> None:
        wanted = ui.pixels(area), dict(self._order) if self._generating else self._chosen
        if wanted != self._previewed:
            self._previewed = wanted
            try:
                self._preview(FRect(ui.pixels(area)))
            except FurballError as error:
                self._picture, self._caption = None, str(error)
        ui.box(area, theme.BACKGROUND)
        if self._picture:
            ui.image(self._picture, area.center)
            ui.text(self._caption, (area.centerx, area.bottom + 16), theme.SMALL, theme.QUIET, "center")
        else:
            ui.paragraph(self._caption, (area.left + 20, area.top + 20), area.width - 40, colour=theme.DANGER)

    def _preview(self, room: FRect) -> None:
        with TemporaryDirectory() as folder:
            path = Path(folder, "preview.tmx") if self._generating else self._maps[self._chosen][0]
            if self._generating:
                save_generated(path, self._shape, **self._order)
            view = MapView(chart := (tiled := read_map(path)).chart, path)
            size = view.camera.world.fit(room)
            self._picture = view.ground.picture(view.camera.world, (max(1, int(size.w)), max(1, int(size.h))))
        self._caption = f"{chart.width} × {chart.height} {'hexes' if chart.grid.shape == 'hex' else 'squares'}"
        if tiled.objects and self._brings_units:
            self._caption += ". It places its own units, which replace yours."
