"""The right of the builder: the selected unit's choices and card, or the battle's options."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import asdict
from pygame import FRect

from engine.events import SIDES, Side
from game.app import App
from game.screens.skirmish.bench import Bench
from game.screens.skirmish.hangar import HangarScreen
from game.screens.skirmish.prompt import Prompt
from game.ui import settings, theme, widgets
from game.ui.controls import Ui
from game.ui.scroller import Scroller
from game.ui.widgets import Button

ROW = 34
OBJECTIVE_KEYS: dict[Side, str] = {"blue": "f3", "red": "f4"}


class Inspector:
    def __init__(self, app: App, bench: Bench) -> None:
        self._app, self._bench = app, bench
        self.showing_options = False
        self._scroller = Scroller()

    def _ask(self, title: str, about: str, text: str, change: Callable[[str], bool]) -> None:
        bench = self._bench
        self._app.open(Prompt(self._app, title, about, text, "Done", lambda new: "" if change(new) else bench.refusal))

    def _rename(self) -> None:
        bench = self._bench
        name, about = bench.board.card(bench.selected).name, "Leave it empty for the usual name."
        self._ask("Name", about, name, lambda name: bench.change_unit(name=name or None))

    def _reword(self, side: Side) -> None:
        skirmish, now = self._bench.skirmish, asdict(self._bench.scenario.briefing.objectives)

        def change(text: str) -> bool:
            return self._bench.change(partial(skirmish.with_keys, {"objectives": now | {side: text}}))

        self._ask(f"{side.title()}'s objective", "It is shown to the players, and changes no rule.", now[side], change)

    def _swap(self, side: Side) -> None:
        bench = self._bench

        def take(aircraft: str) -> None:
            bench.change(partial(bench.skirmish.swapping, bench.selected, aircraft))

        self._app.open(HangarScreen(self._app, bench, side, "Swap its aircraft", take))

    def draw(self, ui: Ui, area: FRect) -> None:
        tabs, turn = area.move_to(width=area.width - 18, height=34), partial(setattr, self, "showing_options")
        widgets.switch(ui, tabs, "Show", [("Selected unit", False), ("Options", True)], self.showing_options, turn)
        ui.text("O", (area.right, tabs.centery), theme.SMALL, theme.QUIET, "midright")
        ui.hotkey("o", partial(turn, not self.showing_options), "The unit, or the options")
        below = FRect(area.left, tabs.bottom + 10, area.width, area.height - 44)
        (self._draw_options if self.showing_options else self._draw_unit)(ui, below)

    def _draw_options(self, ui: Ui, area: FRect) -> None:
        y = settings.draw_rows(ui, area.move_to(height=area.height - 112), self._bench.option_rows, ROW + 3) + 12
        for number, side in enumerate(SIDES):
            words = getattr(self._bench.scenario.briefing.objectives, side)
            button = Button(f"{side.title()}'s objective", partial(self._reword, side), OBJECTIVE_KEYS[side], words)
            button.draw(ui, FRect(area.left, y + 52 * number, area.width, 46))

    def _draw_unit(self, ui: Ui, area: FRect) -> None:
        bench, y = self._bench, area.top
        card = bench.board.card(bench.selected)
        for buttons in filter(None, self._buttons(card.side)):
            widgets.button_row(ui, buttons, FRect(area.left, y, area.width, 30))
            y += 36
        depth = ROW * len(bench.unit_rows)

        def content(top: float) -> None:
            settings.draw_rows(ui, FRect(area.left, top, area.width, depth), bench.unit_rows, ROW)
            card.draw(ui, area.left, top + depth + 6, area.width)

        rest = FRect(area.left, y, area.width, area.bottom - y)
        self._scroller.draw(ui, rest, depth + 6 + card.depth(ui, area.width), content)
        ui.hotkey("page up", partial(self._scroller.scroll, 4), "Scroll")
        ui.hotkey("page down", partial(self._scroller.scroll, -4), "Scroll")

    def _buttons(self, side: Side) -> list[list[Button]]:
        bench, skirmish = self._bench, self._bench.skirmish
        other, twin = SIDES[side == "blue"], skirmish.units[bench.selected] | {"name": None}
        swap = Button("Swap aircraft", partial(self._swap, side), "x")
        changes = [
            Button("Copy", partial(bench.change, partial(skirmish.adding, twin), -1), "c"),
            Button(f"Give to {other}", partial(bench.change_unit, side=other), "g"),
            Button("Remove", partial(bench.change, partial(skirmish.without, bench.selected)), "delete"),
        ]
        return [
            [Button("Rename", self._rename, "f2"), *([] if bench.board.lineup else [swap])],
            [] if skirmish.muster.fixed else changes,
        ]
