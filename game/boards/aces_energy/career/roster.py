"""The roster: how each pilot stands, what they have learnt and what they are working towards."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine.rolls import Figure, counted
from engine.rulesets.aces_energy.abilities import Ability
from engine.rulesets.aces_energy.career import deployments, health, progress, war
from engine.rulesets.aces_energy.career.actions import Dismiss
from engine.rulesets.aces_energy.career.progress import Goal
from engine.rulesets.aces_energy.career.shopping import GiveRP
from engine.rulesets.aces_energy.career.state import Airman, Career
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.data import POOLS, TRACKS
from engine.rulesets.aces_energy.talents import SPECIALIZATIONS
from engine.state import Refusal
from engine.words import count, listed
from game.app import App, Screen
from game.boards.aces_energy import glossary
from game.boards.aces_energy.career.browsing import draw_airmen
from game.boards.aces_energy.lineup.cards import Card
from game.boards.aces_energy.lineup.figures import POOL_USES
from game.boards.aces_energy.lineup.shelf import Item, Words, words_of
from game.screens import frame
from game.ui import theme, widgets
from game.ui.controls import Tip, Ui
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.boards.aces_energy.career.headquarters import Headquarters

SIDEBAR = 300
ABILITIES, PROGRESS, LOST = "Tactics and perks", "Progress", "The fallen"
FATES = {"dead": "Killed in action", "grounded": "Grounded for good", "retired": "Retired"}
GIFTS = 5, 10, 20, 50


def draw_roster(ui: Ui, area: FRect, hq: Headquarters) -> None:
    career = hq.career
    enlist = Button("Enlist a pilot", hq.enlist, "e", primary=True)
    if not career.roster:
        ui.text("Nobody is on the roster.", area.move(0, -50).center, theme.HEADING, theme.QUIET, "center")
        enlist.draw(ui, FRect(0, 0, 220, 46).move_to(center=area.center))
        return
    airman, area = draw_airmen(ui, area, hq)
    _draw_dossier(ui, area.move_to(width=SIDEBAR), airman)
    right = FRect(area.left + SIDEBAR + 16, area.top, area.width - SIDEBAR - 16, area.height)
    lost = [each for each in career.units if each.status != "fit"]
    tabs = ABILITIES, PROGRESS, *[LOST] * bool(lost)
    tab = hq.browsing.draw_tabs(ui, FRect(right.topleft, (120 * len(tabs), 32)), "Roster", tabs)
    buttons = [
        *[hq.button("Dismiss", Dismiss(airman.id))] * (career.phase == "muster"),
        *[Button("Give RP", partial(hq.app.open, Gift(hq.app, hq, airman.id)), "v")] * (len(career.roster) > 1),
        *[enlist] * (len(career.roster) < war.ROSTER and career.phase not in ("sortie", "ended")),
    ]
    widgets.button_row(ui, buttons, FRect(0, right.top, widgets.row_width(ui, buttons), 32).move_to(right=right.right))
    below = FRect(right.left, right.top + 42, right.width, right.height - 42)
    if tab == PROGRESS:
        _draw_progress(ui, below, airman)
    else:
        items = [_memorial(ui, career, each) for each in lost] if tab == LOST else _learnt(ui, airman)
        hq.browsing.shelf(tab).draw(ui, below, items, 290)


def _learnt(ui: Ui, airman: Airman) -> list[Item]:
    known = [abilities()[name] for name in (*airman.tactics, *airman.perks, *airman.modules) if name in abilities()]
    later = [each for each in SPECIALIZATIONS[airman.specialization] if each not in known]

    def item(ability: Ability) -> Item:
        when = f"at advancement {progress.MASTERY_AT}" if "MASTERY" in ability.tagged else "by an advancement"
        unlearnt = Refusal("AC-3", f"Still to be learnt, {when}.") if ability in later else None
        return words_of(ability).item(ability.name, False, partial(ui.open_rule, ability.rule), unlearnt)

    return list(map(item, (*known, *later)))


def _memorial(ui: Ui, career: Career, airman: Airman) -> Item:
    flown = [each.mission for each in career.flown if airman.id in each.flight]
    who = ", ".join(filter(None, (airman.full_name, airman.specialization)))
    text = f"{who}. Flew {count(len(flown), 'mission')}" + "".join(f", the last of them {last}" for last in flown[-1:])
    return Words(f"{text}.", FATES[airman.status], "AC-11").item(airman.name, False, partial(ui.open_rule, "AC-11"))


def _stat(airman: Airman, pool: str) -> Figure:
    wounds = ((each.name, -(pool in each.pools), "AE-21") for each in airman.injuries)
    working = counted(("When fit", airman.stats[POOLS.index(pool)], "AC-1"), *wounds)
    return Figure(pool, str(airman.stat(pool)), "AE-3", working, POOL_USES[pool])


def _draw_dossier(ui: Ui, rect: FRect, airman: Airman) -> None:
    area = widgets.panel(ui, rect, theme.PANEL).inflate(-8, 0)
    card, x = Card(airman.name, False, lambda: None, lambda *_: None), area.left
    ui.text(airman.name, (x, area.top + 20), theme.HEADLINE, room=area.width)
    ui.text(airman.full_name, (x, area.top + 52), theme.BODY, room=area.width)
    ui.text(airman.specialization, (x, area.top + 72), theme.BODY, theme.LINK)
    card.figures(ui, FRect(x, area.top + 90, area.width, 44), [_stat(airman, pool) for pool in POOLS])
    ui.fill(FRect(x, area.top + 140, area.width, 1), theme.LINE)
    stress = zip(TRACKS, airman.stress, health.track_sizes(airman), strict=True)
    gauges = [
        *((f"{track} Stress", marked, size, theme.DANGER, "Stress") for track, marked, size in stress),
        ("Coins", airman.coins - airman.spent_coins, airman.coins, theme.GOLD, "Coin"),
    ]
    y = area.top + 148
    for name, filled, size, colour, meaning in gauges:
        line = FRect(x, y, area.width, 26)
        ui.explain(line, Tip(name, glossary.note(meaning), rule=glossary.MEANINGS[meaning].rule))
        ui.text(name, line.midleft, theme.TAG)
        widgets.meter(ui, FRect(x + 104, line.centery - 4, area.width - 156, 8), min(filled, size), size, colour)
        ui.text(f"{filled} of {size}", line.midright, theme.SMALL, theme.QUIET, "midright")
        y = line.bottom
    line = FRect(x, y, area.width, 26)
    ui.explain(
        line, Tip("RP", "It buys license levels." + " Above is their last pay." * bool(airman.pay), airman.pay, "AC-8")
    )
    ui.text("RP", line.midleft, theme.TAG)
    ui.text(str(airman.rp), line.midright, theme.LABEL, theme.GOLD, "midright")
    widgets.caption(ui, "Traits", x, y := line.bottom + 20)
    y += 12
    for trait in progress.standing(airman).traits:
        note = "Flipped: it earns no marks in this Tour." if trait.done else "Doing this marks the Deployment."
        end = ui.paragraph(trait.text, (x, y), area.width, theme.SMALL, theme.FAINT if trait.done else theme.TEXT)
        ui.explain(FRect(x, y, area.width, end - y), Tip(trait.text.split(":")[0], note, rule=trait.rule))
        y = end + 4
    widgets.caption(ui, "Injuries" if airman.injuries else "No injuries", x, y + 18)
    wounds = [
        Figure(each.name, "", "AC-9", note=f"−1 {listed(each.pools)}. {count(each.steps, 'step')} of healing to go.")
        for each in airman.injuries
    ]
    card.tags(ui, FRect(x, y + 32, area.width, area.bottom - y - 32), wounds, theme.DANGER)


def _draw_progress(ui: Ui, area: FRect, airman: Airman) -> None:
    standing, half = progress.standing(airman), area.move_to(width=(area.width - 10) // 2)
    kept = f"Each earns a Tactic or a perk, one a mission. At {progress.MASTERY_AT} comes a Mastery Tactic too."
    _draw_goals(
        ui,
        half,
        f"Advancements: {len(airman.advancements)} of {len(standing.advancements)}",
        kept,
        standing.advancements,
    )
    needs = f"It takes {deployments.NEEDED} marks, and the last here must be one. {standing.tour}."
    _draw_goals(ui, half.move_to(right=area.right), standing.deployment, needs, standing.marks)


def _draw_goals(ui: Ui, rect: FRect, title: str, about: str, goals: Sequence[Goal]) -> None:
    area = widgets.panel(ui, rect, theme.PANEL).inflate(-12, 0)
    style = theme.HEADING if ui.width(title, theme.HEADING) <= area.width else theme.TAG
    ui.text(title, (area.left, area.top + 16), style, room=area.width)
    ui.paragraph(about, (area.left, area.top + 34), area.width, theme.SMALL, theme.QUIET)
    for number, goal in enumerate(goals):
        pitch = min(62, (area.height - 76) // len(goals))
        line = FRect(area.left, area.top + 76 + number * pitch, area.width, pitch)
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


class Gift(Screen):
    """AC-8: RP for another pilot."""

    overlay = True

    def __init__(self, app: App, hq: Headquarters, giver: int) -> None:
        super().__init__(app)
        self._hq, self._giver, self._amount = hq, giver, GIFTS[1]

    def draw(self, ui: Ui) -> None:
        hq, giver = self._hq, self._hq.career.units[self._giver]
        others = [each for each in hq.career.roster if each.id != giver.id]
        inside = frame.dialog(ui, 440, 190 + 46 * len(others))
        ui.text(f"{giver.name} has {giver.rp} RP", (inside.left, inside.top + 14), theme.HEADING, room=inside.width)
        amounts, choose = [*((f"{rp} RP", rp) for rp in GIFTS), ("All", 0)], partial(setattr, self, "_amount")
        widgets.switch(
            ui, FRect(inside.left, inside.top + 40, inside.width, 32), "Amount", amounts, self._amount, choose
        )
        sums = [rp for _, rp in amounts]
        ui.hotkey("tab", partial(choose, sums[(sums.index(self._amount) + 1) % len(sums)]), "Another amount")
        for number, other in enumerate(others):
            gift = GiveRP(giver.id, other.id, self._amount or giver.rp)
            button = hq.button(f"Give to {other.name}, who has {other.rp}", gift, str(number + 1))
            button.draw(ui, FRect(inside.left, inside.top + 84 + 46 * number, inside.width, 40))
        frame.footer(ui, inside, [Button("Done", self.app.back, "return", primary=True)])
        ui.hotkey("escape", self.app.back, "Done")
