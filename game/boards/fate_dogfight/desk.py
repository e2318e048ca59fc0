"""Where a person chooses: a row of cards, and beside them chips for picking an aspect or a difficulty."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from pygame import FRect

from engine.rolls import total
from engine.rulesets.fate_dogfight.actions import DIFFICULTIES, Lead
from engine.rulesets.fate_dogfight.rolls import hand_for
from engine.rulesets.fate_dogfight.spending import Boost, boosts
from engine.rulesets.fate_dogfight.state import Dogfight
from engine.state import Action, Question, Refusal
from engine.words import percent
from game.boards.fate_dogfight import offers
from game.boards.fate_dogfight.offers import Offer
from game.ui import theme
from game.ui.controls import Control, Tip, Ui
from game.ui.widgets import GAP

HEIGHT = 138
ROWS = 3  # of chips
WIDEST_CARD = 330


class Chip(NamedTuple):
    label: str
    note: str
    key: str
    rule: str
    refusal: Refusal | None = None


class Desk:
    def __init__(self, order: Callable[[Action[Dogfight]], None]) -> None:
        self._order = order
        self.picked: int | None = None  # the chip, if not the usual one

    def boost(self, fight: Dogfight, question: Question[Any] | None) -> Boost | None:
        """The one that is picked, while there is spending to be done."""
        if question and question.kind == "spend":
            return boosts(fight, fight.units[question.unit.id])[self.picked or 0]
        return None

    def draw(self, ui: Ui, rect: FRect, fight: Dogfight, question: Question[Any] | None) -> tuple[Offer, FRect] | None:
        """Returns the card under the pointer."""
        if question and (boost := self.boost(fight, question)):
            flyer = fight.units[question.unit.id]
            rect = self._draw_chips(ui, rect, _boost_chips(boosts(fight, flyer)), self.picked or 0, share=0.5)
            cards = offers.for_spending(fight, flyer, boost)
        elif question:
            cards = offers.for_answers(fight, question)
        elif fight.role(fight.active) == "lead":
            skill = total(hand_for(fight, fight.active, "lead").modifiers)
            picked = min(max(skill, DIFFICULTIES[0]), DIFFICULTIES[-1]) if self.picked is None else self.picked
            rect = self._draw_chips(ui, rect, _difficulty_chips(fight), picked, share=0.68)
            cards = [offers.for_move(fight, Lead(picked), "l", primary=True)]
        else:
            cards = offers.for_moves(fight)
        width = min(WIDEST_CARD + GAP, (rect.width + GAP) / len(cards))
        left = rect.centerx - (width * len(cards) - GAP) / 2
        places = [FRect(round(left + n * width), rect.top, round(width - GAP), rect.height) for n in range(len(cards))]
        hovered = [(card, place) for card, place in zip(cards, places, strict=True) if self._draw_card(ui, place, card)]
        return next(iter(hovered), None)

    def _draw_chips(self, ui: Ui, rect: FRect, chips: Sequence[Chip], picked: int, share: float) -> FRect:
        """Returns the room that is left."""
        width, height = rect.width * share / max(2, ceil(len(chips) / ROWS)), (rect.height + 6) / ROWS
        for number, chip in enumerate(chips):
            column, row = divmod(number, ROWS)
            place = FRect(round(rect.left + column * width), rect.top + row * height, round(width) - 6, height - 6)
            if chip.refusal:
                ui.explain(place, Tip(chip.label, f"{chip.refusal.reason}.", rule=chip.refusal.rule))
                fill, line, ink, quiet = theme.PANEL, theme.CARD, theme.FAINT, theme.FAINT
            else:
                hovered = ui.add(
                    Control(
                        place, chip.label, partial(setattr, self, "picked", number), chip.key, Tip("", rule=chip.rule)
                    )
                )
                fill, quiet = theme.RAISED if hovered else theme.CARD, theme.QUIET
                line, ink = (theme.GOLD, theme.GOLD) if number == picked else (theme.LINE, theme.TEXT)
            ui.box(place, fill, line)
            key = ui.text(chip.key, (place.right - 7, place.bottom - 12), theme.SMALL, quiet, "midright")
            ui.text(chip.label, (place.left + 8, place.top + 12), theme.TAG, ink, room=place.width - 12)
            ui.text(chip.note, (place.left + 8, place.bottom - 12), theme.SMALL, quiet, room=key.left - place.left - 8)
        return FRect(rect.left + rect.width * share + 6, rect.top, rect.width * (1 - share) - 6, rect.height)

    def _draw_card(self, ui: Ui, rect: FRect, card: Offer) -> bool:
        """Returns whether it is open to be chosen and under the pointer."""
        x, room = rect.left + 12, rect.width - 22
        if card.refusal:
            why = Tip("", card.refusal.reason, rule=card.refusal.rule)  # with no title, since the card itself says it
            ui.add(Control(rect, card.title, partial(ui.open_rule, why.rule), tip=why))
            ui.box(rect, theme.PANEL, theme.CARD, radius=10)
            ui.text(card.title, (x, rect.top + 16), theme.LABEL, theme.FAINT)
            ui.paragraph(card.refusal.reason, (x, rect.top + 34), room, theme.SMALL, theme.FAINT)
            return False
        choose = partial(self._order, card.action)
        hovered = ui.add(Control(rect, card.title, choose, card.key, Tip("", rule=card.rule)))
        ui.box(rect, theme.RAISED if hovered else theme.CARD, theme.GOLD if card.primary else theme.LINE, radius=10)
        ink, quiet, keys = theme.TEXT, theme.QUIET, card.key.upper()
        if card.primary:
            ui.hotkey("return", choose, "Take the gold card")
            with ui.clipped(rect.move_to(height=30)):
                ui.box(rect, theme.PALE_GOLD if hovered else theme.GOLD, radius=10)
            ink, quiet, keys = theme.BACKGROUND, theme.BACKGROUND, f"{keys}, Enter"
        key = ui.text(keys, (rect.right - 10, rect.top + 16), theme.SMALL, quiet, "midright")
        ui.text(card.title, (x, rect.top + 16), theme.LABEL, ink, room=key.left - x - 4)
        y = rect.top + 36
        if card.rolls:
            aim = card.rolls[0].prospects[0]
            chance = ui.text(percent(aim.chance), (x, y + 11), theme.HEADING, theme.GOLD)
            beside = ui.width(aim.label, theme.SMALL) < room - chance.width - 6
            ui.text(aim.label, (chance.right + 6, y + 14) if beside else (x, y + 32), theme.SMALL, theme.PALE_GOLD)
            y += 26 if beside else 42
        style = theme.BODY if y + ui.depth(card.about, room) < rect.bottom - 22 else theme.SMALL
        ui.paragraph(card.about, (x, y), room, style, most=int((rect.bottom - 22 - y) / (style.size * 1.4)))
        ink = theme.QUIET if card.cost in (offers.FREE, offers.FREE_TAG) else theme.PALE_GOLD
        ui.text(card.cost, (x, rect.bottom - 13), theme.SMALL, ink, room=room)
        return hovered


def _boost_chips(found: Sequence[Boost]) -> list[Chip]:
    """All that can be used, and as many of the rest as fill the grid."""
    shown = found[: max(ROWS * ROWS, sum(not boost.refusal for boost in found))]
    return [
        Chip(
            boost.name,
            "Not for this roll" if boost.refusal and boost.refusal.rule == "FD-7" else _note(boost),
            str(number) if number < 10 and not boost.refusal else "",
            "FD-7",
            boost.refusal,
        )
        for number, boost in enumerate(shown, 1)
    ]


def _note(boost: Boost) -> str:
    return boost.refusal.reason if boost.refusal else offers.price(boost)


def _difficulty_chips(fight: Dogfight) -> list[Chip]:
    chips = []
    for move in map(Lead, DIFFICULTIES):
        ours, theirs = map(percent, move.risks(fight))
        note = f"Risk: you {ours}, they {theirs}"
        chips.append(Chip(f"Difficulty {move.difficulty}", note, str(move.difficulty), "FD-28"))
    return chips
