"""The roster: how each pilot stands, what they have learnt and what they are working towards."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine.rulesets.aces_energy.abilities import Ability
from engine.rulesets.aces_energy.career import deployments, progress
from engine.rulesets.aces_energy.career.actions import Dismiss
from engine.rulesets.aces_energy.career.progress import Goal
from engine.rulesets.aces_energy.career.state import Airman, Career
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.talents import SPECIALIZATIONS
from engine.state import Refusal
from engine.words import listed
from game.boards.aces_energy.career.browsing import draw_airmen
from game.boards.aces_energy.career.dossier import FATES, draw_dossier, service
from game.boards.aces_energy.career.emblem_cards import badged
from game.boards.aces_energy.career.gifts import Gift
from game.boards.aces_energy.career.insignia import draw_portrait
from game.boards.aces_energy.lineup.cards import Card
from game.boards.aces_energy.lineup.shelf import Item, Words, words_of
from game.screens.notice import Confirm
from game.ui import theme, widgets
from game.ui.controls import Tip, Ui
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.boards.aces_energy.career.headquarters import Headquarters

SIDEBAR, PORTRAIT = 300, 150
ABILITIES, PROGRESS, LOST = "Tactics and perks", "Progress", "Former pilots"


def draw_roster(ui: Ui, area: FRect, hq: Headquarters) -> None:
    career = hq.career
    airman, area = draw_airmen(ui, area, hq)
    draw_dossier(ui, area.move_to(width=SIDEBAR), career, airman)
    right = FRect(area.left + SIDEBAR + 16, area.top, area.width - SIDEBAR - 16, area.height)
    lost = [each for each in career.units if each.status != "fit"]
    tabs = ABILITIES, PROGRESS, *[LOST] * bool(lost)
    tab = hq.browsing.draw_tabs(ui, FRect(right.topleft, (120 * len(tabs), 32)), "Roster", tabs)
    buttons = [
        *[Button("Send home", partial(_send_home, hq, airman), refusal=hq.refusal(Dismiss(airman.id)))]
        * (career.phase == "muster"),
        *[Button("Give RP", partial(hq.app.open, Gift(hq.app, hq, airman.id)), "v")]
        * (len(career.roster) > 1 and not career.ending),
        *[Button("Enlist a pilot", hq.enlist, "e")] * bool(hq.enlisting),
        hq.way_back,
    ]
    widgets.button_row(ui, buttons, FRect(0, right.top, widgets.row_width(ui, buttons), 32).move_to(right=right.right))
    below = FRect(right.left, right.top + 42, right.width, right.height - 42)
    if tab == PROGRESS:
        _draw_progress(ui, below, career, airman)
    else:
        items = [_memorial(ui, career, each) for each in lost] if tab == LOST else _learnt(ui, airman)
        hq.browsing.shelf(tab).draw(ui, below, items, 290)


def _send_home(hq: Headquarters, airman: Airman) -> None:
    warning = "They leave the squadron for good, and you enlist another in their place."
    act = partial(hq.play, Dismiss(airman.id))
    hq.app.open(Confirm(hq.app, f"Send {airman.name} home?", warning, "Send home", act))


def _learnt(ui: Ui, airman: Airman) -> list[Item]:
    known = [abilities()[name] for name in (*airman.tactics, *airman.perks, *airman.modules) if name in abilities()]
    later = [each for each in SPECIALIZATIONS[airman.specialization] if each not in known]

    def item(ability: Ability) -> Item:
        when = f"at advancement {progress.MASTERY_AT}" if "MASTERY" in ability.tagged else "by an advancement"
        unlearnt = Refusal("AC-3", f"Still to be learnt, {when}.") if ability in later else None
        words = words_of(ability)
        if chosen := [answer for rule, answer in airman.choices if rule == ability.rule]:
            words = words._replace(aside=listed(chosen))
        card = words.item(ability.name, False, partial(ui.open_rule, ability.rule), unlearnt)
        return badged(ability.kind, card)

    return list(map(item, (*known, *later)))


def _memorial(ui: Ui, career: Career, airman: Airman) -> Item:
    last = [f"Last flew in {each.mission}." for each in career.flown if airman.id in each.flight][-1:]
    who = ", ".join(filter(None, (airman.full_name, airman.specialization)))
    words = Words(" ".join((f"{who}.", f"{', '.join(service(career, airman))}.", *last)), FATES[airman.status], "AC-11")

    def face(card: Card, ui: Ui, area: FRect) -> None:
        draw_portrait(ui, area.move_to(height=PORTRAIT).inflate(8, 0), airman.name, airman.specialization)
        words.draw(card, ui, FRect(area.left, area.top + PORTRAIT + 8, area.width, area.height - PORTRAIT - 8))

    card = Card(airman.name, False, partial(ui.open_rule, "AC-11"), face)
    return Item(card, lambda ui, width: PORTRAIT + 8 + words.depth(ui, width))


def _draw_progress(ui: Ui, area: FRect, career: Career, airman: Airman) -> None:
    standing, half = progress.standing(career, airman), area.move_to(width=(area.width - 10) // 2)
    kept = f"Each earns a Tactic or a perk, one a mission. At {progress.MASTERY_AT} comes a Mastery Tactic too."
    _draw_goals(
        ui,
        half,
        f"Advancements: {len(airman.advancements)} of {len(standing.advancements)}",
        kept,
        standing.advancements,
    )
    title = f"Deployment: {sum(each.done for each in standing.marks)} of {deployments.NEEDED} marks"
    needs = f"{standing.deployment}. The last mark here must be among them. {standing.tour}."
    _draw_goals(ui, half.move_to(right=area.right), title, needs, standing.marks)


def _draw_goals(ui: Ui, rect: FRect, title: str, about: str, goals: Sequence[Goal]) -> None:
    area = widgets.panel(ui, rect, theme.PANEL).inflate(-12, 0)
    ui.text(title, (area.left, area.top + 16), theme.HEADING)
    ui.paragraph(about, (area.left, area.top + 34), area.width, theme.SMALL, theme.QUIET)
    for number, goal in enumerate(goals):
        pitch = (area.height - 88) // len(goals)
        line = FRect(area.left, area.top + 88 + number * pitch, area.width, pitch)
        ui.fill(line.move_to(height=1), theme.LINE)
        ui.explain(line, Tip("", rule=goal.rule))
        ui.circle(
            (line.left + 9, line.centery),
            7,
            theme.SAFE if goal.done else None,
            theme.SAFE if goal.done else theme.FAINT,
        )
        corner = line.left + 28, line.centery - ui.depth(goal.text, line.width - 28) / 2
        ui.paragraph(goal.text, corner, line.width - 28, colour=theme.SAFE if goal.done else theme.TEXT)
