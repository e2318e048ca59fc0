"""A grid of cards that scrolls, for the mouse and the arrow keys."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from pygame import FRect

from engine.rulesets.aces_energy.abilities import Ability
from engine.state import Refusal
from game.boards.aces_energy.desk.keywords import keywords_in
from game.boards.aces_energy.lineup.cards import Card
from game.ui import theme
from game.ui.controls import Control, Tip, Ui
from game.ui.scroller import Scroller

GAP, FOOT, TITLE, MARGIN = 10, 22, 24, 24
MOST_KEYWORDS = 4
KINDS = {
    "pos": "Positioning",
    "act": "Takes a slot",
    "step": "No slot",
    "react": "Reaction, with a slot",
    "free": "Reaction",
    "auto": "Acts by itself",
    "career": "Between missions",
}


class Item(NamedTuple):
    card: Card
    depth: Callable[[Ui, float], float]  # for a face of that width
    refusal: Refusal | None = None


class Words(NamedTuple):
    """The face of a card that is only text."""

    text: str
    foot: str = ""
    rule: str = ""
    aside: str = ""
    style: theme.Type = theme.BODY

    def depth(self, ui: Ui, width: float) -> float:
        return TITLE + ui.depth(self.text, width, self.style) + FOOT * bool(self.foot or self.aside)

    def draw(self, card: Card, ui: Ui, area: FRect) -> None:
        meanings = " ".join(f"{word.name}: {word.meaning}" for word in keywords_in(self.text)[:MOST_KEYWORDS])
        tip = Tip(card.name * bool(meanings), meanings, rule=self.rule)
        ui.add(Control(area, f"About {card.name}", card.pick, tip=tip))
        card.heading(ui, area.move_to(height=22), theme.LABEL)
        ui.paragraph(self.text, (area.left, area.top + TITLE), area.width, self.style, theme.QUIET)
        aside = ui.text(self.aside, (area.right, area.bottom - 8), theme.TAG, theme.GOLD, "midright")
        ui.text(self.foot, (area.left, area.bottom - 8), theme.TAG, theme.LINK, room=area.width - aside.width - 6)

    def item(self, name: str, chosen: bool, pick: Callable[[], object], refusal: Refusal | None = None) -> Item:
        return Item(Card(name, chosen, pick, self.draw), self.depth, refusal)


def words_of(ability: Ability) -> Words:
    price = f"{ability.cost.energy} Energy" * bool(ability.cost.energy)
    return Words(ability.text, KINDS[ability.kind], ability.rule, price)


def fixed(card: Card, depth: float, refusal: Refusal | None = None) -> Item:
    return Item(card, lambda ui, width: depth, refusal)


class Shelf:
    def __init__(self) -> None:
        self._scroller = Scroller()
        self._cursor: int | None = None  # the card that the arrow keys have reached

    def draw(self, ui: Ui, area: FRect, items: Sequence[Item], narrowest: float = 220) -> None:
        """Each row is as deep as its cards need, so no text is cut short."""
        columns = max(1, int((area.width + GAP) // (narrowest + GAP)))
        width = (area.width + GAP) // columns - GAP
        rows = [items[first : first + columns] for first in range(0, len(items), columns)]
        depths = [
            round(max(each.depth(ui, width - MARGIN) + FOOT * bool(each.refusal) for each in row)) + 16 for row in rows
        ]
        tops = [0, *accumulate(depth + GAP for depth in depths)]

        def content(top: float) -> None:
            for number, item in enumerate(items):
                row, column = divmod(number, columns)
                rect = FRect(area.left + column * (width + GAP), top + tops[row], width, depths[row])
                if rect.colliderect(area):
                    _draw_item(ui, rect, item)
                    if number == self._cursor:
                        ui.box(rect, None, theme.WHITE, 10, 2)

        def move(by: int) -> None:
            self._cursor = 0 if self._cursor is None else max(0, min(len(items) - 1, self._cursor + by))
            self._scroller.reveal(tops[self._cursor // columns], tops[self._cursor // columns + 1] - GAP)

        self._scroller.draw(ui, area, tops[-1] - GAP, content)
        if items:
            for key, by in ("left", -1), ("right", 1), ("up", -columns), ("down", columns):
                ui.hotkey(key, partial(move, by), "Go to another card")
        if self._cursor is not None and self._cursor < len(items) and not items[self._cursor].refusal:
            ui.hotkey("space", items[self._cursor].card.pick, "Take that card")


def _draw_item(ui: Ui, rect: FRect, item: Item) -> None:
    if not (refusal := item.refusal):
        item.card.draw(ui, rect)
        return
    ui.add(Control(rect, item.card.name, tip=Tip(item.card.name, refusal.reason, rule=refusal.rule)))
    ui.box(rect, theme.BACKGROUND, theme.LINE, 10)
    inside = rect.inflate(-MARGIN, -16)
    unpickable = Card(item.card.name, False, lambda: None, item.card.face)
    unpickable.face(unpickable, ui, inside.move_to(height=inside.height - FOOT))
    ui.box(rect, theme.faded(theme.BACKGROUND, 0.3), radius=10)
    ui.text(refusal.reason, (rect.centerx, inside.bottom - 7), theme.SMALL, theme.TEXT, "center", rect.width - 10)
