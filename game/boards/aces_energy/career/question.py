"""Whatever the logbook asks, with the default first and the odds of each answer."""

from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from pygame import FRect

from engine.rolls import Prospect, Roll
from engine.rulesets.aces_energy.career import deployments
from engine.rulesets.aces_energy.career.state import Career
from engine.rulesets.aces_energy.career.tours import LONE, TOURS
from engine.rulesets.aces_energy.career.traits import TRAITS
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.ladder import Check, Tier
from engine.rulesets.aces_energy.talents import PERKS
from engine.state import Answer, Choice, Question
from game.boards.aces_energy.career import insignia, page
from game.boards.aces_energy.career.pilot_tag import stats_in_words
from game.boards.aces_energy.lineup.shelf import words_of
from game.ui import odds_card, theme, widgets
from game.ui.controls import Control, Tip, Ui

if TYPE_CHECKING:
    from game.boards.aces_energy.career.headquarters import Headquarters

LEAST_LOG = 130  # the room kept for what has just happened
PHOTO, BADGE = 52, 42


class _Answer(NamedTuple):
    label: str
    about: str = ""
    emblem: str = ""
    aside: str = ""
    tip: Tip | None = None

    @property
    def indent(self) -> float:
        return 12 + BADGE * bool(self.emblem)

    def depth(self, ui: Ui, width: float) -> float:
        room = width - self.indent - 12
        lines = ui.depth(self.label, room - 16, theme.LABEL)
        small = sum(ui.depth(text, room, theme.SMALL) for text in (self.about, self.aside) if text)
        return max(13 + lines + small, (BADGE + 10) * bool(self.emblem))


def draw_side(ui: Ui, area: FRect, hq: "Headquarters") -> None:
    """The log, under the question if there is one."""
    if question := hq.logbook.question:
        bottom = _draw_question(ui, area.move_to(height=area.height - LEAST_LOG), hq, question)
        area = FRect(area.left, bottom + 10, area.width, area.bottom - bottom - 10)
    hq.log.draw(ui, page.sheet(ui, area))


def _draw_question(ui: Ui, area: FRect, hq: "Headquarters", question: Question[Any]) -> float:
    """Returns where it ends."""
    room = area.width - 32
    head = max(PHOTO + 10, ui.depth(question.prompt, room - PHOTO - 10, theme.LABEL) + 30)
    airman = hq.career.units[question.unit.id]
    # A roll's odds speak for themselves, and its stats may be partly spent.
    stats = "" if question.choices[0].rolls else f"{stats_in_words(airman)} · {airman.rp} RP"
    head += 20 * bool(stats)
    answers = [_answer(hq.career, question, choice) for choice in question.choices]
    heights = [round(each.depth(ui, room)) for each in answers]
    depth = sum(heights) + 6 * (len(heights) - 1)
    rect = area.move_to(height=round(min(area.height, head + depth + 30)))
    inside = page.sheet(ui, rect, theme.GOLD)
    insignia.draw_portrait(ui, FRect(inside.topleft, (PHOTO, PHOTO)), airman.name, airman.specialization)
    widgets.caption(ui, airman.name, inside.left + PHOTO + 10, inside.top + 7)
    ui.explain(inside.move_to(height=head), Tip("A choice", "The first answer is the default.", rule=question.rule))
    ui.paragraph(question.prompt, (inside.left + PHOTO + 10, inside.top + 20), room - PHOTO - 10, theme.LABEL)
    ui.text(stats, (inside.left, inside.top + head - 16), theme.SMALL, theme.QUIET, room=room)

    def draw_choices(y: float) -> None:
        for number, (answer, height) in enumerate(zip(answers, heights, strict=True), 1):
            _draw_answer(ui, FRect(inside.left, y, room, height), hq, answer, number)
            y += height + 6

    scroller = hq.scrollers["question"]
    scroller.draw(ui, FRect(inside.left, inside.top + head, room, inside.height - head), depth, draw_choices)
    scroller.keys(ui)
    return rect.bottom


def _odds(roll: Roll) -> str:
    tiers = [Prospect(str(tier), roll.odds[tier]) for tier in Tier if tier.succeeds] if isinstance(roll, Check) else []
    main, by_tier = (odds_card.in_words(each for each in some if each.chance) for some in (roll.prospects, tiers))
    return f"{main}: {by_tier}" if by_tier else main


def _answer(career: Career, question: Question[Any], choice: Choice[Any]) -> _Answer:
    """With the odds of its rolls, or else what there is to know of the thing that it names."""
    label, value = choice.label, choice.value
    if choice.rolls:
        roll = choice.rolls[0]
        stat = roll.stat if isinstance(roll, Check) else ""
        odds = "; ".join(filter(None, map(_odds, choice.rolls)))
        return _Answer(label, odds, stat if stat in POOLS else "", tip=odds_card.roll_tip(roll))
    match question.kind:
        case "tour":
            about = f"To mark a Deployment: {TOURS[value].text}."
            return _Answer(label, about, value, LONE.get(value, ""), Tip("", rule="AC-6"))
        case "deployment" if value.name == deployments.GENESIS:
            return _Answer(label, "Choose the perk next.", value.name)
        case "deployment":
            needs = deployments.condition(career, value).text
            return _Answer(label, f"Needs: {needs}.", deployments.STATS.get(value.name, value.name))
        case "advancement":
            return _Answer(label, emblem="advancement")
        case "flip":
            return _Answer(label, f"{TRAITS[value.trait].text}.", value.trait)
    if ability := abilities().get(label):
        words = words_of(ability)
        aside = " · ".join(filter(None, ("Perk" if ability in PERKS else "Tactic", words.foot, words.aside)))
        return _Answer(label, ability.text, ability.kind, aside, Tip("", rule=ability.rule))
    return _Answer(label)


def _draw_answer(ui: Ui, rect: FRect, hq: "Headquarters", answer: _Answer, number: int) -> None:
    key, x, room = str(number) * (number < 10), rect.left + answer.indent, rect.width - answer.indent - 12
    ui.add(Control(rect, answer.label, partial(hq.play, Answer(answer.label)), key, answer.tip))
    hovered = rect.collidepoint(ui.pointer)
    ui.box(rect, theme.RAISED if hovered else theme.CARD, theme.GOLD if number == 1 else theme.LINE)
    if answer.emblem:
        ui.image(insignia.badge(answer.emblem, ui.px(BADGE - 6)), (rect.left + 9, rect.top + 8), "topleft")
    ui.text(key, (rect.right - 12, rect.top + 17), theme.SMALL, theme.QUIET, "midright")
    y = ui.paragraph(answer.label, (x, rect.top + 6), room - 16, theme.LABEL, theme.GOLD if number == 1 else theme.TEXT)
    for text, ink in (answer.about, theme.QUIET), (answer.aside, theme.LINK):
        if text:
            y = ui.paragraph(text, (x, y), room, theme.SMALL, ink)
