"""The two things that a person picks from: cards, and the small chips that adjust a choice."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from pygame import FRect

from engine.rulesets.aces_energy.ladder import Check
from engine.state import Refusal
from game.boards.aces_energy.desk.insight import Insight, chance_of, tier_bar
from game.ui import theme
from game.ui.controls import Control, Tip, Ui

CHIP = 24  # its height
ROOMY = 215  # a card this wide has larger type
CHIP_KEYS = "qwertyupasdfghjklxcvbnm"


@dataclass(frozen=True)
class Chip:
    label: str
    click: Callable[[], object]
    on: bool = False
    explain: Callable[[], Insight] | None = None
    rule: str = ""
    refusal: Refusal | None = None
    key: str = ""  # if not the next free letter


@dataclass(frozen=True, eq=False)
class Card:
    title: str
    text: str
    rule: str
    click: Callable[[], object]
    explain: Callable[[], Insight]
    cost: str = ""
    tags: tuple[str, ...] = ()
    check: Check | None = None
    danger: str = ""
    refusal: Refusal | None = None
    unit: int | None = None  # a click on it in the sky picks this card
    chips: tuple[Chip, ...] = ()
    footer: Callable[[Ui, FRect], object] | None = None

    @cached_property
    def insight(self) -> Insight:
        return self.explain()


def draw_chips(ui: Ui, rect: FRect, chips: Sequence[Chip], keys: Iterator[str]) -> Chip | None:
    """In as many rows as fit, squeezed if those are too few. Returns the one under the pointer."""
    widths = [ui.width(chip.label, theme.TAG) + 34 for chip in chips]
    rows = max(1, int((rect.height + 4) / (CHIP + 4)))
    places = _flowed(rect, widths)
    while places and places[-1].top >= rect.top + rows * (CHIP + 4):
        widths = [0.95 * width for width in widths]
        places = _flowed(rect, widths)
    drawn = [
        (chip, _draw_chip(ui, place, chip, chip.key or next(keys, "")))
        for chip, place in zip(chips, places, strict=True)
    ]
    return next((chip for chip, hovered in drawn if hovered), None)


def _flowed(rect: FRect, widths: Sequence[float]) -> list[FRect]:
    places, x, y = [], rect.left, rect.top
    for width in widths:
        if x > rect.left and x + width > rect.right:
            x, y = rect.left, y + CHIP + 4
        places.append(FRect(round(x), y, round(min(width, rect.width)), CHIP))
        x += width + 4
    return places


def _draw_chip(ui: Ui, rect: FRect, chip: Chip, key: str) -> bool:
    if chip.refusal:
        ui.explain(rect, Tip(chip.label, chip.refusal.reason, rule=chip.refusal.rule))
        hovered, fill, line, ink = False, theme.PANEL, theme.CARD, theme.FAINT
    else:
        hovered = ui.add(Control(rect, chip.label, chip.click, key, Tip("", rule=chip.rule)))
        fill = theme.RAISED if hovered else theme.CARD
        line, ink = (theme.GOLD, theme.GOLD) if chip.on else (theme.LINE, theme.TEXT)
    ui.box(rect, fill, line, radius=6)
    ui.text(chip.label, (rect.left + 8, rect.centery), theme.TAG, ink, room=rect.width - 24)
    ui.text(key.upper(), (rect.right - 6, rect.centery), theme.SMALL, theme.FAINT, "midright")
    return hovered


def draw_card(ui: Ui, rect: FRect, card: Card, key: str, *, lit: bool) -> bool:
    """All but its chips. Returns whether it is under the pointer."""
    rule = card.refusal.rule if card.refusal else card.rule
    click = partial(ui.open_rule, rule) if card.refusal else card.click
    hovered = ui.add(Control(rect, card.title, click, "" if card.refusal else key, Tip("", rule=rule)))
    if card.refusal:
        fill, line, ink = theme.PANEL, theme.LINE if hovered or lit else theme.CARD, theme.FAINT
    else:
        fill, line, ink = (
            (theme.RAISED, theme.GOLD, theme.TEXT) if hovered or lit else (theme.CARD, theme.LINE, theme.TEXT)
        )
    ui.box(rect, fill, line, radius=10)
    x, room, top = rect.left + 10, rect.width - 20, rect.top + 17
    if card.cost:
        badge = theme.LINE if card.refusal else theme.DANGER if card.danger else theme.SAFE
        ui.circle((rect.right - 18, top), 11, theme.LINK if card.cost[0] == "+" and badge == theme.SAFE else badge)
        ui.text(card.cost, (rect.right - 18, top), theme.TAG, theme.BACKGROUND, "center")
    title_room = room - 21 * bool(card.cost)
    style = theme.LABEL if ui.width(card.title, theme.LABEL) <= title_room else theme.TAG
    y = ui.paragraph(card.title, (x, top - 0.7 * style.size), title_room, style, ink, most=2) + 2
    base = words_end(rect, card)
    text = card.refusal.reason if card.refusal else card.text
    y = max(y, top + 13)
    style = theme.BODY if rect.width > ROOMY and y + ui.depth(text, room) < base - 24 else theme.SMALL
    lines = max(1, int((base - 22 - y) / (1.37 * style.size)))
    ui.paragraph(text, (x, y), room, style, theme.FAINT if card.refusal else theme.QUIET, lines)
    if card.refusal:
        ui.text(f"Rule {rule}", (x, base - 13), theme.SMALL, theme.LINK)
    else:
        ui.text(key, (rect.right - 10, base - 13), theme.SMALL, theme.FAINT, "midright")
        _draw_gist(ui, FRect(x, base - 23, room - 12, 20), card)
    return hovered


def words_end(rect: FRect, card: Card) -> float:
    """Its chips and footer lie below this."""
    return rect.bottom - (CHIP + 6) * bool(card.footer) - (CHIP + 4) * min(2, len(card.chips))


def _draw_gist(ui: Ui, rect: FRect, card: Card) -> None:
    if card.danger:
        ui.text(card.danger, rect.midleft, theme.TAG, theme.DANGER, room=rect.width)
    elif card.check:
        ui.text(chance_of(card.check), (rect.left, rect.top + 6), theme.TAG, theme.GOLD, room=rect.width)
        tier_bar(ui, FRect(rect.left, rect.bottom - 4, rect.width, 3), card.check)
    else:
        x = rect.left
        for tag in card.tags:
            if ui.tag_box(tag, (x, rect.centery), "midleft").right <= rect.right:
                x = ui.tag(tag, (x, rect.centery - 1), theme.LINK, "midleft").right + 3
