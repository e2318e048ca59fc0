"""The cards that a person picks from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from pygame import FRect

from engine.events import Side
from engine.rulesets.aces_energy import figures
from engine.rulesets.aces_energy.ladder import Check
from engine.rulesets.aces_energy.state import Enemy, Pilot
from engine.state import Refusal
from game import sprites
from game.boards.aces_energy.desk.chips import Chip, depth_of
from game.boards.aces_energy.desk.insight import Insight, chance_of, tier_bar
from game.ui import theme, widgets
from game.ui.controls import Control, Tip, Ui

ROOMY, WIDE = 185, 215  # a card this wide has larger type, and a large picture
GAUGE, FOOTER = 16, 40  # their heights


class Gauge(NamedTuple):
    name: str
    left: int
    whole: int
    colour: str | None = None


class Portrait(NamedTuple):
    """Of the unit that a card stands for."""

    sprite: str
    side: Side
    gauges: tuple[Gauge, ...]


def portrait_of(unit: Pilot | Enemy, *more: Gauge) -> Portrait:
    if isinstance(unit, Pilot):
        return Portrait(unit.aircraft.sprite, unit.side, (Gauge("Surv", unit.surv, figures.full_surv(unit)), *more))
    return Portrait(unit.type.sprite, unit.side, (Gauge("HP", unit.hp, unit.full_hp, theme.SIDE["red"]), *more))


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
    footer: Callable[[Ui, FRect], Insight | None] | None = None
    portrait: Portrait | None = None

    @cached_property
    def insight(self) -> Insight:
        return self.explain()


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
    picture = _draw_picture(ui, rect, card.portrait, faint=bool(card.refusal)) if card.portrait else FRect()
    title_room = room - 21 * bool(card.cost) - picture.width
    style = theme.LABEL if ui.width(card.title, theme.LABEL) <= title_room else theme.TAG
    y = max(top + 13, ui.paragraph(card.title, (x, top - 0.7 * style.size), title_room, style, ink, most=2) + 2)
    if card.portrait and not card.refusal:  # or the reason would have no room
        y = _draw_gauges(ui, (x, y), room - picture.width * (y + 2 < picture.bottom), card.portrait.gauges)
    base, width = tray(ui, rect, card).top, room - picture.width * (y + 2 < picture.bottom)
    text = card.refusal.reason if card.refusal else card.text
    style = theme.BODY if rect.width > ROOMY and y + ui.depth(text, width) < base - 24 else theme.SMALL
    lines = max(1, int((base - 22 - y) / (1.37 * style.size)))
    ui.paragraph(text, (x, y), width, style, theme.FAINT if card.refusal else theme.QUIET, lines)
    if card.refusal:
        ui.text(f"Rule {rule}", (x, base - 13), theme.SMALL, theme.LINK)
    else:
        ui.text(key, (rect.right - 10, base - 13), theme.SMALL, theme.FAINT, "midright")
        _draw_gist(ui, FRect(x, base - 23, room - 12, 20), card)
    return hovered


def tray(ui: Ui, rect: FRect, card: Card) -> FRect:
    """For its chips, between its words and its footer."""
    depth = depth_of(ui, card.chips, rect.width - 20)
    return FRect(rect.left + 10, rect.bottom - (FOOTER + 6) * bool(card.footer) - depth, rect.width - 20, depth)


def _draw_picture(ui: Ui, rect: FRect, portrait: Portrait, *, faint: bool) -> FRect:
    """In the top right corner. Returns the room that it takes."""
    size = round(min(0.32 * rect.width, rect.height - 40)) if rect.width > WIDE else 28
    picture = sprites.sprite(portrait.sprite, portrait.side, ui.px(size), 0)
    place = FRect(rect.right - size - 6, rect.top + 4 + 2 * (rect.width > WIDE), size, size)
    ui.image(sprites.faint(picture, 0.4) if faint else picture, place.center)
    return place


def _draw_gauges(ui: Ui, corner: tuple[float, float], width: float, gauges: Sequence[Gauge]) -> float:
    """Returns where they end."""
    (x, y), labels = corner, [f"{gauge.name} {gauge.left}" for gauge in gauges]
    indent = max(ui.width(label, theme.SMALL) for label in labels) + 8
    for label, gauge in zip(labels, gauges, strict=True):
        ui.text(label, (x, y + GAUGE / 2), theme.SMALL, theme.QUIET)
        bar = FRect(x + indent, y + GAUGE / 2 - 2, width - indent - 2, 5)
        widgets.meter(ui, bar, gauge.left, gauge.whole, gauge.colour)
        y += GAUGE
    return y + len(gauges) - 1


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
