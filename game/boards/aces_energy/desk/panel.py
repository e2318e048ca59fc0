"""What every face of the desk has: a heading, a shelf of cards, and a way to send orders."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect

from engine.rulesets.aces_energy.state import Sortie
from game.boards.aces_energy.desk.cards import FOOTER, Card, draw_card, tray
from game.boards.aces_energy.desk.chips import CHIP_KEYS, draw_chips
from game.boards.aces_energy.desk.insight import Insight, Line
from game.standing_orders import StandingOrders
from game.ui import theme, widgets
from game.ui.controls import Ui
from game.ui.widgets import GAP, Button

HEADING = 52  # its height
NARROWEST_CARD, WIDEST_CARD, TALLEST_CARD, MORE = 140, 300, 136, 52
DIGITS = "123456789"


@dataclass
class Outbox:
    """What outlasts any one panel."""

    send: Callable[..., object]  # actions, to the board's queue
    orders: StandingOrders
    switches: dict[tuple[int, str], list[str]] = field(default_factory=dict)  # for a pilot's reaction
    editing_orders: bool = False

    def toggle_editing(self) -> None:
        self.editing_orders = not self.editing_orders


class Overlay(NamedTuple):
    """What a panel wants over the sky."""

    insight: Insight | None = None
    marks: Sequence[Card] = ()  # those that have a unit
    pointed: Card | None = None
    lines: Sequence[Line] = ()
    pinned: Insight | None = None
    notice: str = ""
    chosen: int | None = None  # the unit that the cards are for


class Panel(ABC):
    """Its attributes are replaced and never changed in place, so that it is drawn again only when one differs."""

    def __init__(self, sortie: Sortie, outbox: Outbox) -> None:
        self.sortie, self.outbox = sortie, outbox
        self.page = 0
        self.cursor: int | None = None  # the card that Tab has reached

    @abstractmethod
    def draw(self, ui: Ui, rect: FRect) -> Overlay: ...

    def rewind(self) -> None:
        """The shelf is about to hold other cards."""
        self.page, self.cursor = 0, None

    def orders_button(self) -> Button:
        return Button("Standing orders", self.outbox.toggle_editing, "o")

    def heading(self, ui: Ui, rect: FRect, title: str, advice: str, buttons: Sequence[Button]) -> FRect:
        """Returns the room below it."""
        width = widgets.row_width(ui, buttons)
        widgets.button_row(ui, buttons, FRect(rect.right - width, rect.top + 2, width, HEADING - 8))
        room = rect.width - width - 16
        if ui.width(title, theme.LABEL) > room:
            ui.paragraph(title, rect.topleft, room, theme.TAG, theme.GOLD, most=3)
        else:
            style = theme.HEADING if ui.width(title, theme.HEADING) <= room else theme.LABEL
            ui.text(title, (rect.left, rect.top + 14), style, theme.GOLD)
            ui.text(advice, (rect.left, rect.top + 38), theme.SMALL, theme.QUIET, room=room)
        return below(rect, HEADING + 4)

    def shelf(
        self,
        ui: Ui,
        rect: FRect,
        cards: Sequence[Card],
        rows: int = 1,
        narrowest: float = NARROWEST_CARD,
        tallest: float = TALLEST_CARD,
    ) -> Overlay:
        """A page of cards. Draw it last, because Enter takes the card that Tab has reached."""
        columns = int((rect.width + GAP) / (narrowest + GAP))
        rows = 1 if len(cards) <= columns else rows
        rect = rect.move_to(height=min(rect.height, rows * tallest))
        size, height = columns * rows, (rect.height + GAP) / rows
        if len(cards) > size:
            rect = rect.move_to(width=rect.width - MORE - GAP)
            self._draw_more(ui, FRect(rect.right + GAP, rect.top, MORE, rect.height), ceil(len(cards) / size))
        first = self.page * size if self.page * size < len(cards) else 0
        width = min(WIDEST_CARD, (rect.width + GAP) / max(1, min(columns, len(cards))))
        insight, pointed, keys = None, None, iter(CHIP_KEYS)
        for number, card in enumerate(cards[first : first + size]):
            row, column = divmod(number, columns)
            place = FRect(round(rect.left + column * width), rect.top + row * height, round(width - GAP), height - GAP)
            lit = first + number == self.cursor
            if draw_card(ui, place, card, DIGITS[number : number + 1], lit=lit) or (lit and not insight):
                insight, pointed = card.insight, card
            chips = tray(ui, place, card)
            if (chip := draw_chips(ui, chips, card.chips, keys)) and chip.explain:
                insight = chip.explain()
            if card.footer:
                insight = card.footer(ui, FRect(chips.bottomleft, (chips.width, FOOTER))) or insight
        if cards:
            ui.hotkey("tab", partial(self._next_card, len(cards), size), "Go to the next card")
        if self.cursor is not None and self.cursor < len(cards) and not cards[self.cursor].refusal:
            ui.hotkey("return", cards[self.cursor].click, "Take that card")
        marks = [card for card in cards if card.unit is not None and not card.refusal]
        return Overlay(insight, marks, pointed)

    def _draw_more(self, ui: Ui, rect: FRect, pages: int) -> None:
        def turn() -> None:
            self.page, self.cursor = (self.page + 1) % pages, None

        Button("More", turn).draw(ui, rect)
        ui.hotkey("0", turn, "More cards")
        ui.text(f"{self.page + 1} of {pages}", (rect.centerx, rect.centery + 18), theme.SMALL, theme.QUIET, "center")
        ui.text("0", (rect.right - 10, rect.bottom - 13), theme.SMALL, theme.FAINT, "midright")

    def _next_card(self, cards: int, size: int) -> None:
        """Past the last card it lets go, so that Enter is the gold button again."""
        cursor = self.page * size if self.cursor is None else self.cursor + 1
        self.page, self.cursor = (cursor // size, cursor) if cursor < cards else (0, None)

    def setter(self, name: str, value: object) -> Callable[[], None]:
        """A click that brings other cards to the shelf."""

        def choose() -> None:
            setattr(self, name, value)
            self.rewind()

        return choose


def below(rect: FRect, depth: float) -> FRect:
    return FRect(rect.left, rect.top + depth, rect.width, rect.height - depth)
