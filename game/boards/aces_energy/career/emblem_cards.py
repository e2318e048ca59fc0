"""Cards with an emblem: beside their words, or above them as a picture."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from pygame import FRect

from game.boards.aces_energy.career import insignia
from game.boards.aces_energy.lineup.cards import Card
from game.boards.aces_energy.lineup.shelf import GAP, Item, Shelf, Words
from game.ui import theme
from game.ui.controls import Ui

BESIDE, PICTURE = 54, 112  # the room that the emblem takes


def badged(emblem: str, item: Item) -> Item:
    def face(card: Card, ui: Ui, area: FRect) -> None:
        ui.image(insignia.badge(emblem, ui.px(BESIDE - 6)), (area.left - 3, area.top + 2), "topleft")
        item.card.face(card, ui, FRect(area.left + BESIDE, area.top, area.width - BESIDE, area.height))

    card = Card(item.card.name, item.card.chosen, item.card.pick, face)
    return item._replace(card=card, depth=lambda ui, width: max(BESIDE, item.depth(ui, width - BESIDE)))


def pictured(emblem: str, words: Words, name: str, chosen: bool, pick: Callable[[], object]) -> Item:
    """The picture takes whatever room the longest words could leave."""
    card = Card(name, chosen, pick, partial(_pictured_face, emblem, words))
    return Item(card, lambda ui, width: PICTURE + words.depth(ui, width))


def _pictured_face(emblem: str, words: Words, card: Card, ui: Ui, area: FRect) -> None:
    below = max(words.depth(ui, area.width), 106 if words.foot else 66)
    draw_picture(ui, area.move_to(height=area.height - below - 8).inflate(8, 0), emblem, lit=card.chosen)
    words.draw(card, ui, area.move_to(height=below).move_to(bottom=area.bottom))


def draw_picture(ui: Ui, rect: FRect, emblem: str, *, lit: bool = True) -> None:
    colour, size = insignia.emblems()[emblem].colour, min(rect.height - 20, 120)
    ui.box(rect, theme.faded(colour, 0.2 if lit else 0.07), radius=7)
    # A pilot's wings, either side of the badge.
    for way in -1, 1:
        for feather in range(3):
            root, y = rect.centerx + way * (size / 2 + 7), rect.centery + (feather - 1) * size / 8
            reach = min(0.7 * size, (rect.width - size) / 2 - 20) * (1 - feather / 4)
            bar = FRect(min(root, root + way * reach), y - 3, reach, 6)
            ui.box(bar, theme.faded(colour, 0.8 if lit else 0.3), radius=3)
    ui.image(insignia.badge(emblem, ui.px(size)), rect.center)


def fill_shelf(ui: Ui, shelf: Shelf, area: FRect, items: Sequence[Item], across: int) -> None:
    """A few cards are stretched to fill it."""
    least = (area.height + GAP) // ceil(len(items) / across) - GAP - 16

    def stretched(item: Item) -> Item:
        return item._replace(depth=lambda ui, width: max(least, item.depth(ui, width)))

    shelf.draw(ui, area, list(map(stretched, items)), area.width // across - GAP)
