"""The hangar: every aircraft that can be fielded, and the card of the one that is chosen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from engine.errors import FurballError
from engine.events import Side
from engine.folders import is_shipped
from engine.state import Refusal
from game import sprites
from game.app import App, Screen
from game.screens import frame
from game.screens.skirmish.bench import Bench, reason
from game.ui import theme
from game.ui.controls import Control, Ui
from game.ui.scroller import Scroller
from game.ui.unit_card import UnitCard
from game.ui.widgets import Button

COLUMNS, BAY, GAP = 5, 126, 8
CARD = 310


class HangarScreen(Screen):
    overlay = True

    def __init__(self, app: App, bench: Bench, side: Side, title: str, pick: Callable[[str], object]) -> None:
        super().__init__(app)
        self.title, self._bench, self._side, self._pick = title, bench, side, pick
        hangar = bench.skirmish.hangar
        self._own = {key for key, path in hangar.aircraft.items() if not is_shipped(path)}
        self._keys = sorted(bench.skirmish.muster.fielded(hangar), key=lambda key: (key not in self._own, key))
        self._cards: dict[str, UnitCard | str] = {}  # or why it cannot be fielded
        self._chosen = 0
        self._bays, self._figures = Scroller(), Scroller()

    def _card(self, key: str) -> UnitCard | str:
        if key not in self._cards:
            try:
                trial = self._bench.skirmish.trial(self._side, key)
                card = self._bench.board.card_in(trial.on_show, trial.on_side(self._side)[-1])
                self._cards[key] = replace(card, name=card.name.partition(" #")[0])  # it has no number yet
            except FurballError as error:
                self._cards[key] = reason(error, self._bench.skirmish)
        return self._cards[key]

    def _take(self, key: str) -> None:
        self.app.back()
        self._pick(key)

    def _browse(self, by: int) -> None:
        self._chosen = (self._chosen + by) % len(self._keys)
        self._bays.reveal(top := self._chosen // COLUMNS * (BAY + GAP), top + BAY)

    def draw(self, ui: Ui) -> None:
        rows = -(-len(self._keys) // COLUMNS)
        inside = frame.dialog(ui, 1120, 680 if rows > 3 else 500)
        name = ui.text(self.title, (inside.left, inside.top + 16), theme.HEADING)
        hint = "Click one, or use the arrow keys, to see its figures."
        ui.text(hint, (name.right + 14, name.centery + 2), colour=theme.QUIET)
        bays = FRect(inside.left, inside.top + 44, inside.width - CARD - 20, inside.height - 44)
        self._bays.draw(ui, bays, rows * (BAY + GAP) - GAP, partial(self._draw_bays, ui, bays))
        column, key = FRect(inside.right - CARD, bays.top, CARD, bays.height), self._keys[self._chosen]
        if isinstance(card := self._card(key), str):
            ui.paragraph(card, column.topleft, CARD, colour=theme.DANGER, most=24)
        else:
            self._figures.draw(
                ui,
                column.move_to(height=column.height - 52),
                card.depth(ui, CARD),
                lambda top: card.draw(ui, column.left, top, CARD),
            )
        refusal = Refusal("", card) if isinstance(card, str) else None
        take = Button("Take it", partial(self._take, key), "return", primary=True, refusal=refusal)
        frame.footer(ui, column, [Button("Cancel", self.app.back, "escape"), take])
        for arrow, by in ("left", -1), ("right", 1), ("up", -COLUMNS), ("down", COLUMNS):
            ui.hotkey(arrow, partial(self._browse, by), "Another unit")

    def _draw_bays(self, ui: Ui, area: FRect, top: float) -> None:
        width = (area.width + GAP) // COLUMNS
        for number, key in enumerate(self._keys):
            row, column = divmod(number, COLUMNS)
            rect = FRect(area.left + column * width, top + row * (BAY + GAP), width - GAP, BAY)
            if not rect.colliderect(area):
                continue
            card = self._card(key)
            hovered = ui.add(Control(rect, f"Bay {key}", partial(setattr, self, "_chosen", number)))
            chosen = number == self._chosen
            fill = theme.RAISED if chosen or hovered else theme.CARD
            ui.box(rect, fill, theme.GOLD if chosen else theme.LINE, radius=10)
            if key in self._own:
                ui.text("Yours", (rect.right - 8, rect.top + 13), theme.SMALL, theme.GOLD, "midright")
            if isinstance(card, str):
                ui.text("Cannot be fielded", (rect.centerx, rect.top + 52), theme.SMALL, theme.DANGER, "center")
            else:
                ui.image(sprites.sprite(card.sprite, self._side, ui.px(88), 0), (rect.centerx, rect.top + 52))
            name = key if isinstance(card, str) else card.subtitle.partition(" · ")[0]
            ui.text(name, (rect.centerx, rect.bottom - 16), theme.TAG, anchor="center", room=rect.width - 12)
