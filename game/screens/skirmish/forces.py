"""The left of the builder: each side's player and units."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from engine.errors import FurballError
from engine.events import SIDES, Side
from game import sprites
from game.app import App
from game.screens.skirmish.bench import Bench
from game.screens.skirmish.hangar import HangarScreen
from game.ui import settings, theme
from game.ui.controls import Control, Ui
from game.ui.scroller import Scroller
from game.ui.widgets import Button

ROW = 42
ADD_KEYS: dict[Side, str] = {"blue": "h", "red": "j"}


class Forces:
    def __init__(self, app: App, bench: Bench, select: Callable[[int], object]) -> None:
        self._app, self._bench, self._select = app, bench, select
        self._lists = {side: Scroller() for side in SIDES}
        self._revealed: object = None

    def _add(self, side: Side) -> None:
        def take(aircraft: str) -> None:
            if self._bench.change(partial(self._bench.skirmish.adding, {"side": side, "aircraft": aircraft})):
                self._select(-1)

        self._app.open(HangarScreen(self._app, self._bench, side, f"Add to {side}", take))

    def _pick_flight(self) -> None:
        bench = self._bench
        assert bench.board.lineup
        try:
            picker = bench.board.lineup(
                self._app, bench.scenario, lambda picked: bench.change(partial(bench.skirmish.with_flight, picked))
            )
        except FurballError as error:
            bench.refuse(error)
        else:
            self._app.open(picker)

    def draw(self, ui: Ui, area: FRect) -> None:
        # A side whose units are not listed needs less room.
        first = area.height / 2 - 5 if self._bench.skirmish.on_side("red") else area.height - 254
        self._draw_side(ui, "blue", area.move_to(height=round(first)))
        self._draw_side(ui, "red", FRect(area.left, round(area.top + first + 10), area.width, area.height - first - 10))

    def _draw_side(self, ui: Ui, side: Side, rect: FRect) -> None:
        bench, numbers = self._bench, self._bench.skirmish.on_side(side)
        ui.box(rect, theme.PANEL, theme.LINE, radius=10)
        inside = rect.inflate(-20, -20)
        ui.text(side.title(), (inside.left + 4, inside.top + 14), theme.HEADING, theme.SIDE[side])
        button = FRect(inside.right - 160, inside.top, 160, 30)
        if not bench.skirmish.muster.fixed:
            Button(f"Add to {side}", partial(self._add, side), ADD_KEYS[side]).draw(ui, button)
        elif bench.board.lineup and numbers:
            Button("Change the flight", self._pick_flight, "f").draw(ui, button)
        player = FRect(inside.left, inside.bottom - settings.TWO_ROWS, inside.width, settings.TWO_ROWS)
        settings.draw_player(ui, player, side, self._app.players, short=True)
        area = FRect(inside.left, inside.top + 38, inside.width, inside.height - 100)
        if bench.board.lineup and not numbers:
            words = f"{bench.board.lineup.forces(bench.scenario.start, side)[1]}. The Options change them."
            ui.paragraph(words, (area.left + 4, area.top), area.width - 8, colour=theme.QUIET, most=6)
        if bench.selected in numbers and self._revealed != (now := (bench.selected, side)):
            self._revealed, top = now, ROW * numbers.index(bench.selected)
            self._lists[side].reveal(top, top + ROW)
        self._lists[side].draw(ui, area, ROW * len(numbers), partial(self._draw_units, ui, area, numbers))

    def _draw_units(self, ui: Ui, area: FRect, numbers: list[int], top: float) -> None:
        for place, number in enumerate(numbers):
            rect = FRect(area.left, top + ROW * place, area.width, ROW - 2)
            if rect.colliderect(area):
                card, chosen = self._bench.board.card(number), number == self._bench.selected
                if ui.add(Control(rect, f"Select {card.name}", partial(self._select, number))) or chosen:
                    ui.box(rect, theme.CARD, theme.GOLD if chosen else None)
                ui.image(sprites.sprite(card.sprite, card.side, ui.px(34), 0), (rect.left + 24, rect.centery))
                x, room = rect.left + 50, rect.width - 56
                ui.text(card.name, (x, rect.centery - 9), theme.LABEL, room=room)
                ui.text(card.subtitle, (x, rect.centery + 9), theme.SMALL, theme.QUIET, room=room)
