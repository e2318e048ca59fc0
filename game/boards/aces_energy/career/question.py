"""Whatever the logbook asks, with the default first and the odds of each answer."""

from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect

from engine.rolls import Prospect, Roll
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.ladder import Check, Tier
from engine.state import Answer, Choice, Question
from game.boards.aces_energy.career import page
from game.ui import odds_card, theme, widgets
from game.ui.controls import Control, Tip, Ui

if TYPE_CHECKING:
    from game.boards.aces_energy.career.headquarters import Headquarters

LEAST_LOG = 130  # the room kept for what has just happened


def draw_side(ui: Ui, area: FRect, hq: "Headquarters") -> None:
    """The log, under the question if there is one."""
    if question := hq.logbook.question:
        bottom = _draw_question(ui, area.move_to(height=area.height - LEAST_LOG), hq, question)
        area = FRect(area.left, bottom + 10, area.width, area.bottom - bottom - 10)
    hq.log.draw(ui, page.sheet(ui, area))


def _draw_question(ui: Ui, area: FRect, hq: "Headquarters", question: Question[Any]) -> float:
    """Returns where it ends."""
    room = area.width - 32
    head = ui.depth(question.prompt, room, theme.LABEL) + 30
    heights = [round(34 + _about_depth(ui, choice, room - 24)) for choice in question.choices]
    depth = sum(heights) + 6 * (len(heights) - 1)
    rect = area.move_to(height=round(min(area.height, head + depth + 30)))
    inside = page.sheet(ui, rect, theme.GOLD)
    widgets.caption(ui, question.unit.name, inside.left, inside.top + 7)
    ui.explain(inside.move_to(height=head), Tip("A choice", "The first answer is the default.", rule=question.rule))
    ui.paragraph(question.prompt, (inside.left, inside.top + 20), room, theme.LABEL)

    def draw_choices(y: float) -> None:
        for number, (choice, height) in enumerate(zip(question.choices, heights, strict=True), 1):
            _draw_choice(ui, FRect(inside.left, y, room, height), hq, choice, number)
            y += height + 6

    scroller = hq.scrollers["question"]
    scroller.draw(ui, FRect(inside.left, inside.top + head, room, inside.height - head), depth, draw_choices)
    scroller.keys(ui)
    return rect.bottom


def _odds(roll: Roll) -> str:
    tiers = [Prospect(str(tier), roll.odds[tier]) for tier in Tier if tier.succeeds] if isinstance(roll, Check) else []
    main, by_tier = (odds_card.in_words(each for each in some if each.chance) for some in (roll.prospects, tiers))
    return f"{main}: {by_tier}" if by_tier else main


def _about(choice: Choice[Any]) -> str:
    """The odds of its rolls, or else the card of the ability that it names."""
    odds = map(_odds, choice.rolls)
    ability = abilities().get(choice.label)
    return "; ".join(filter(None, odds)) or (ability.text if ability else "")


def _about_depth(ui: Ui, choice: Choice[Any], room: float) -> float:
    lines = ui.depth(choice.label, room - 40, theme.LABEL) - ui.depth("One", room, theme.LABEL)
    return lines + (ui.depth(_about(choice), room, theme.SMALL) + 2 if _about(choice) else 0)


def _draw_choice(ui: Ui, rect: FRect, hq: "Headquarters", choice: Choice[Any], number: int) -> None:
    ability, key = abilities().get(choice.label), str(number) * (number < 10)
    tip = odds_card.roll_tip(choice.rolls[0]) if choice.rolls else Tip("", rule=ability.rule) if ability else None
    ui.add(Control(rect, choice.label, partial(hq.play, Answer(choice.label)), key, tip))
    hovered = rect.collidepoint(ui.pointer)
    ui.box(rect, theme.RAISED if hovered else theme.CARD, theme.GOLD if number == 1 else theme.LINE)
    ui.text(key, (rect.right - 12, rect.top + 17), theme.SMALL, theme.QUIET, "midright")
    ink = theme.GOLD if number == 1 else theme.TEXT
    y = ui.paragraph(choice.label, (rect.left + 12, rect.top + 6), rect.width - 64, theme.LABEL, ink)
    ui.paragraph(_about(choice), (rect.left + 12, y), rect.width - 24, theme.SMALL, theme.QUIET)
