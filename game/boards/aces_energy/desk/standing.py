"""AE-36: the standing orders, which say when a reaction is worth a prompt."""

from functools import partial
from math import ceil

from pygame import FRect

from engine.guide import Order
from engine.rulesets.aces_energy.abilities import Ability
from engine.rulesets.aces_energy.catalogue import repertoire
from engine.rulesets.aces_energy.orders import is_optional, is_silent
from game.boards.aces_energy.desk.cards import Card
from game.boards.aces_energy.desk.chips import CHIP
from game.boards.aces_energy.desk.insight import Insight, described
from game.boards.aces_energy.desk.panel import HEADING, Outbox, Overlay, Panel
from game.ui import theme, widgets
from game.ui.controls import Control, Tip, Ui
from game.ui.widgets import Button

ORDERS: tuple[tuple[str, Order | None], ...] = ("Usual", None), ("Ask", "ask"), ("Always", "always"), ("Never", "never")
COLUMNS, SWITCH, LOWEST_ROW = 3, 176, 23
ADVICE = "“Usual” asks only when it matters, such as after a failed roll. “Always” stops short of a Stall or a Break."


def _draw_order(outbox: Outbox, name: str, ui: Ui, rect: FRect) -> None:
    widgets.switch(
        ui, rect, f"Order for {name}", ORDERS, outbox.orders.given.get(name), partial(outbox.orders.give, name)
    )


def draw_footer(outbox: Outbox, name: str, ui: Ui, rect: FRect) -> Insight | None:
    """On the card of a reaction. It explains itself when pointed at."""
    ui.text("Standing order", (rect.left + 2, rect.top + 7), theme.SMALL, theme.FAINT)
    switch = rect.move_to(height=CHIP).move_to(bottom=rect.bottom)
    _draw_order(outbox, name, ui, switch)
    text = f"Whether {name} is offered, from now on and in later sorties. {ADVICE}"
    return Insight("Standing order", text, "AE-36") if ui.hovered and switch.contains(ui.hovered.rect) else None


def waiting_card(outbox: Outbox, ability: Ability) -> Card:
    """For an ability that cannot be planned. A click changes whether it is asked about."""
    name, order = ability.name, outbox.orders.given.get(ability.name)
    card = partial(Card, name, ability.text, ability.rule)
    if not is_optional(ability):
        return card(list, partial(described, ability), tags=("acts by itself",))
    usual = "never asks" if is_silent(ability) else "asks if it matters"
    tag = {"ask": "asks every time", "always": "always used", "never": "never asks", None: usual}[order]
    advice = f"A reaction. Click {'for its usual order' if order else 'to be asked every time that it can be used'}."
    explain = partial(described(ability)._replace, hints=(advice,))
    return card(partial(outbox.orders.give, name, None if order else "ask"), explain, tags=(tag,))


class OrdersPanel(Panel):
    def draw(self, ui: Ui, rect: FRect) -> Overlay:
        done = Button("Done", self.outbox.toggle_editing, "return", primary=True)
        known = [each for pilot in self.sortie.pilots for each in repertoire(self.sortie, pilot).known.values()]
        optional = list(dict.fromkeys(each for top in known for each in (top, *top.nested) if is_optional(each)))
        size = COLUMNS * int((rect.height - HEADING) // LOWEST_ROW)
        page, pages = self.page if self.cursor is None else self.cursor // size, ceil(len(optional) / size)
        more = Button(f"More ({page + 1} of {pages})", partial(self._turn_to, (page + 1) % pages), "0")
        rect = self.heading(ui, rect, "Standing orders", ADVICE, [*[more] * (pages > 1), done])
        ui.hotkey("o", done.click, done.label)
        rows, insight = ceil(min(size, len(optional)) / COLUMNS), None
        width, height = (rect.width + 12) / COLUMNS, min(34, rect.height / rows)
        for number, ability in enumerate(optional[page * size :][:size], page * size):
            column, row = divmod(number % size, rows)
            line = FRect(round(rect.left + column * width), round(rect.top + row * height), width - 12, height - 2)
            hovered = ui.add(Control(line, ability.name, tip=Tip("", rule=ability.rule)))
            if hovered or (number == self.cursor and not insight):
                insight = described(ability)
            ink = theme.GOLD if number == self.cursor else theme.TEXT
            if number == self.cursor:
                ui.box(line, None, theme.GOLD)
            ui.text(
                ability.name, (line.right - SWITCH - 6, line.centery), theme.TAG, ink, "midright", line.width - SWITCH
            )
            _draw_order(self.outbox, ability.name, ui, FRect(line.right - SWITCH, line.top, SWITCH, line.height))
        for key, by in ("tab", 1), ("down", 1), ("up", -1):
            ui.hotkey(
                key,
                partial(
                    setattr, self, "cursor", (page * size if self.cursor is None else self.cursor + by) % len(optional)
                ),
                "Another ability",
            )
        for key, by in ("left", -1), ("right", 1):
            ui.hotkey(
                key,
                partial(self._shift, optional[page * size if self.cursor is None else self.cursor], by),
                "Change its order",
            )
        return Overlay(insight)

    def _turn_to(self, page: int) -> None:
        self.page, self.cursor = page, None

    def _shift(self, ability: Ability, by: int) -> None:
        orders = [order for _, order in ORDERS]
        at = orders.index(self.outbox.orders.given.get(ability.name))
        self.outbox.orders.give(ability.name, orders[(at + by) % len(orders)])
