"""The dialogs that hand RP to a pilot: another pilot's gift, and the Supplies that Favour buys."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine.rulesets.aces_energy.career.favours import FAVOURS, SpendFavour
from engine.rulesets.aces_energy.career.shopping import GiveRP
from engine.rulesets.aces_energy.career.sorties import SUPPLIES
from engine.rulesets.aces_energy.career.state import Airman
from game.app import App, Screen
from game.boards.aces_energy.career.pilot_tag import draw_pilot_row
from game.screens import frame
from game.ui import theme, widgets
from game.ui.controls import Ui
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.boards.aces_energy.career.headquarters import Headquarters

GIFTS = 5, 10, 20, 50
ROW = 50


def _draw_dialog(ui: Ui, title: str, takers: Sequence[Airman], button: Callable[..., Button]) -> FRect:
    """Returns its inside, with a line left free beneath the title."""
    inside = frame.dialog(ui, 460, 180 + ROW * len(takers))
    ui.text(title, (inside.left, inside.top + 14), theme.HEADING, room=inside.width)
    for number, taker in enumerate(takers):
        row = FRect(inside.left, inside.top + 84 + ROW * number, inside.width, ROW - 6)
        give = button(taker, f"Give to {taker.name}", key=str(number + 1), note=f"Has {taker.rp} RP")
        draw_pilot_row(ui, row, taker, give)
    return inside


class Gift(Screen):
    """AC-8."""

    overlay = True

    def __init__(self, app: App, hq: Headquarters, giver: int) -> None:
        super().__init__(app)
        self._hq, self._giver, self._amount = hq, giver, GIFTS[1]

    def draw(self, ui: Ui) -> None:
        hq, giver = self._hq, self._hq.career.units[self._giver]

        def button(taker: Airman, label: str, **looks: str) -> Button:
            return hq.button(label, GiveRP(giver.id, taker.id, self._amount or giver.rp), **looks)

        others = [each for each in hq.career.roster if each.id != giver.id]
        inside = _draw_dialog(ui, f"{giver.name} has {giver.rp} RP", others, button)
        amounts, choose = [*((f"{rp} RP", rp) for rp in GIFTS), ("All", 0)], partial(setattr, self, "_amount")
        line = FRect(inside.left, inside.top + 40, inside.width, 32)
        widgets.switch(ui, line, "Amount", amounts, self._amount, choose)
        sums = [rp for _, rp in amounts]
        ui.hotkey("tab", partial(choose, sums[(sums.index(self._amount) + 1) % len(sums)]), "Another amount")
        frame.footer(ui, inside, [Button("Done", self.app.back, "return", primary=True)])
        ui.hotkey("escape", self.app.back, "Done")


class Supplies(Screen):
    """AC-12."""

    overlay = True

    def __init__(self, app: App, hq: Headquarters) -> None:
        super().__init__(app)
        self._hq = hq

    def _give(self, taker: Airman) -> None:
        self.app.back()
        self._hq.play(SpendFavour(SUPPLIES, taker.id))

    def draw(self, ui: Ui) -> None:
        def button(taker: Airman, label: str, key: str, note: str) -> Button:
            return Button(label, partial(self._give, taker), key, note)

        inside, favour = _draw_dialog(ui, "Who gets the Supplies?", self._hq.career.roster, button), FAVOURS[SUPPLIES]
        ui.text(f"{favour.text} It takes {favour.price} Favour.", (inside.left, inside.top + 52), colour=theme.QUIET)
        frame.footer(ui, inside, [Button("Cancel", self.app.back, "escape")])
