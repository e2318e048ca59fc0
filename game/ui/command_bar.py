"""The foot of the board: commands while a person plans, a question when one is put, and otherwise the dice."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from engine.events import Event
from engine.rolls import Roll
from engine.state import Answer, Question
from engine.words import percent, signed
from game.ui import theme, widgets
from game.ui.controls import Tip, Ui
from game.ui.odds_card import in_words
from game.ui.widgets import GAP, Button

BUTTON = 38
STATUS = 128
PRIMARY = 176
TUMBLE = 0.25  # seconds


def _panel(ui: Ui, area: FRect, width: float, height: float) -> FRect:
    rect = FRect(0, 0, round(min(width + 20, area.width - 20)), round(height + 20))
    return widgets.panel(ui, rect.move_to(midbottom=(area.centerx, area.bottom - 12)))


def draw(
    ui: Ui, area: FRect, buttons: Sequence[Button], status: str, primary: Button, above: Sequence[Button] = ()
) -> FRect:
    """Returns the room it takes."""
    inside = _panel(
        ui, area, max(len(buttons) * (92 + GAP), widgets.row_width(ui, buttons) + GAP) + STATUS + PRIMARY, BUTTON
    )
    widgets.button_row(ui, buttons, inside.move_to(width=inside.width - STATUS - PRIMARY - GAP))
    ui.text(status, status_room(inside).center, theme.BODY, theme.QUIET, "center", STATUS)
    primary.draw(ui, FRect(inside.right - PRIMARY, inside.top, PRIMARY, BUTTON))
    if above:
        row = FRect(0, 0, min(widgets.row_width(ui, above) + 12 * len(above), area.width - 20), 44)
        widgets.button_row(ui, above, row.move_to(midbottom=(area.centerx, inside.top - 16)))
    return inside


def status_room(inside: FRect) -> FRect:
    return FRect(inside.right - PRIMARY - STATUS - GAP / 2, inside.top, STATUS, BUTTON)


def draw_question(ui: Ui, area: FRect, question: Question[Any], answer: Callable[[Answer], object]) -> FRect:
    """Returns the room it takes. A roll on offer is set out in full, since a tip would cover the question."""
    buttons = [
        Button(
            choice.label,
            partial(answer, Answer(choice.label)),
            str(number) if number < 10 else "",
            note=next((f"{percent(aim.chance)} {aim.label}" for roll in choice.rolls for aim in roll.prospects), ""),
            primary=number == 1 and len(question.choices) == 2 and not question.urgent,
            tip=Tip("", rule=question.rule),
        )
        for number, choice in enumerate(question.choices, 1)
    ]
    width = min(max(480, widgets.row_width(ui, buttons)), area.width - 40)
    working = next((_in_full(roll) for choice in question.choices for roll in choice.rolls), "")
    depth = ui.depth(question.prompt, width - 8, theme.PROSE) + ui.depth(working, width - 8, theme.SMALL)
    inside = _panel(ui, area, width, depth + BUTTON + 18)
    ui.box(inside.inflate(20, 20), None, theme.SIDE[question.unit.side], radius=12)
    y = ui.paragraph(question.prompt, (inside.left + 4, inside.top), width - 8, theme.PROSE)
    ui.paragraph(working, (inside.left + 4, y + 2), width - 8, theme.SMALL, theme.QUIET)
    widgets.button_row(ui, buttons, FRect(inside.left, inside.bottom - BUTTON - 6, inside.width, BUTTON + 6))
    if not question.urgent:
        ui.hotkey("return", buttons[0].click, buttons[0].label)
    return inside.inflate(20, 20)


def _in_full(roll: Roll) -> str:
    modifiers = "".join(f", {modifier.label} {signed(modifier.value)}" for modifier in roll.modifiers)
    return f"{roll.name}: {roll.dice}{modifiers}. {in_words(roll.prospects)}"


def draw_dice(ui: Ui, area: FRect, event: Event, age: float, lift: float = 0) -> None:
    """The dice tumble for a moment before the words appear."""
    assert event.throw
    dice, rolling = event.throw.dice[:12], age < TUMBLE
    words = max(ui.width(event.text, theme.LABEL), ui.width(event.working), ui.width(event.throw.name, theme.LABEL))
    rect = FRect(0, 0, round(min(44 * len(dice) + words + 40, area.width - 20)), 58)
    rect.midbottom = area.centerx, area.bottom - 12 - lift
    ui.box(rect, theme.GLASS, theme.SIDE[event.side] if event.side else theme.LINE, radius=12)
    for number, die in enumerate(dice):
        hop = abs((age * 9 + number * 0.37) % 1 - 0.5) * 30 * (1 - age / TUMBLE) if rolling and not ui.still else 0
        face = FRect(rect.left + 12 + 44 * number, rect.top + 10 - hop, 38, 38)
        ui.box(face, theme.GOLD if len(die.faces) > 1 and not rolling else theme.TEXT, radius=8)
        value = (int(age * 24) * 5 + number * 3) % 6 + 1 if rolling else die.value
        ui.text("" if rolling and ui.still else str(value), face.center, theme.HEADING, theme.BACKGROUND, "center")
    x = rect.left + 44 * len(dice) + 20
    ui.text(event.throw.name if rolling else event.text, (x, rect.top + 19), theme.LABEL, room=rect.right - x - 8)
    ui.text("" if rolling else event.working, (x, rect.top + 40), theme.BODY, theme.QUIET, room=rect.right - x - 8)


def draw_notice(ui: Ui, area: FRect, text: str, colour: str) -> None:
    rect = FRect(0, 0, round(ui.width(text) + 36), 36).move_to(midbottom=(area.centerx, area.bottom - 22))
    ui.box(rect, theme.GLASS, theme.LINE, radius=12)
    ui.text(text, rect.center, theme.BODY, colour, "center")
