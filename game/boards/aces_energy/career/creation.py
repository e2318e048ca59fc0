"""AC-1: making a pilot. Every page starts filled in, so they can be enlisted from any of them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import pygame
from msgspec.structs import replace
from pygame import Event, FRect

from engine.rulesets.aces_energy.career import creation
from engine.rulesets.aces_energy.career.actions import Enlist
from engine.rulesets.aces_energy.career.creation import Recruit
from engine.rulesets.aces_energy.career.learning import HIGHEST_STAT
from engine.rulesets.aces_energy.career.recruiting import suggested_recruit
from engine.rulesets.aces_energy.career.state import Career
from engine.rulesets.aces_energy.career.tours import TOURS
from engine.rulesets.aces_energy.career.traits import TRAITS
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.data import POOLS
from engine.state import Refusal
from engine.words import count
from game.app import App, Screen
from game.boards.aces_energy.career import creation_pages as pages
from game.boards.aces_energy.lineup.figures import POOL_USES
from game.boards.aces_energy.lineup.shelf import Item, Shelf, Words, words_of
from game.screens import frame
from game.ui import theme, widgets
from game.ui.controls import Control, Ui
from game.ui.text_field import TextField
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.boards.aces_energy.career.headquarters import Headquarters

SIDEBAR, STEP = 290, 52
NAME, STATS, SUBJECT = "Name", "Stats", "Its subject"
FIELDS = {"callsign": ("Callsign", creation.LONGEST_CALLSIGN), "full_name": ("Full name", creation.LONGEST_NAME)}
_COMMANDS = (
    *(pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_PAGEUP, pygame.K_PAGEDOWN),
    *(pygame.K_F1, pygame.K_F2, pygame.K_F3),
)


class Page(NamedTuple):
    advice: str
    cards: Callable[[Career, Recruit, pages.Change], list[Item]] | None = None
    narrowest: float = 290


PAGES = {
    NAME: Page("Here is a pilot ready to fly. Change what you like, page by page, or enlist them as they are."),
    "Specialization": Page(
        "How they fight. It gives a stat bonus, and the Tactics that they can learn.", pages.specializations
    ),
    "Tactics": Page("Choose two. Advancements bring the others.", pages.tactics),
    STATS: Page(
        f"Each starts at 1, and you place {creation.POINTS} more points. A Check adds a stat, then lowers it by 1."
    ),
    "Traits": Page("Choose three. Living up to one in a sortie marks their Deployment.", pages.traits, 400),
    "Background Perk": Page("One thing that they brought with them.", pages.perks),
    "Tour": Page("Doing this marks a Deployment. Five Deployments finish the Tour, and earn an Ace Perk.", pages.tours),
    "Deployment": Page("Their first goal: this and four other marks earn the reward in blue.", pages.first_deployments),
    SUBJECT: Page("What the Deployment is for.", pages.subjects),
}


class CreationScreen(Screen):
    def __init__(self, app: App, hq: Headquarters) -> None:
        super().__init__(app)
        self._hq, self._made = hq, 0
        self._make_one()

    def _make_one(self) -> None:
        self.recruit = suggested_recruit(self._hq.career, self._hq.logbook.luck + self._made)
        self._made += 1
        self._type_in("callsign")
        self._turn_to(NAME)

    def _turn_to(self, page: str) -> None:
        self._page, self._shelf, self.typing = page, Shelf(), page == NAME

    def _type_in(self, name: str) -> None:
        hint, longest = FIELDS[name]
        self._typed, self._field = name, TextField(hint, getattr(self.recruit, name), longest)

    def _change(self, **changes: Any) -> None:
        self.recruit = pages.mended(self._hq.career, replace(self.recruit, **changes))

    def _enlist(self) -> None:
        self.app.back()
        self._hq.play(Enlist(self.recruit))
        self._hq.show(self._hq.tab, len(self._hq.career.units) - 1)

    def handle(self, event: Event) -> bool:
        if not self.typing or (event.type == pygame.KEYDOWN and event.key in _COMMANDS):
            return False
        self._field.handle(event)
        self._change(**{self._typed: self._field.text})
        return event.type in (pygame.KEYDOWN, pygame.TEXTINPUT)

    def update(self, seconds: float) -> bool:
        return self.typing and self._field.update(seconds)

    def _summaries(self) -> dict[str, str]:
        """Of each page that this recruit needs."""
        recruit, craft = self.recruit, self._hq.career.stores.aircraft.get(self.recruit.subject)
        chosen = (
            " · ".join(filter(None, (recruit.callsign, recruit.full_name))),
            recruit.specialization,
            ", ".join(recruit.tactics),
            ", ".join(f"{pool} {stat}" for pool, stat in zip(POOLS, recruit.stats, strict=True)),
            ", ".join(recruit.traits),
            recruit.perk or "None",
            recruit.tour,
            recruit.deployment,
            craft.name if craft else recruit.subject,
        )
        return {page: text for page, text in zip(PAGES, chosen, strict=True) if text or page != SUBJECT}

    def draw(self, ui: Ui) -> None:
        ui.fill(ui.area, theme.BACKGROUND)
        buttons = [
            Button("Make one for me", self._make_one, "f2"),
            Button("Rules", partial(self.app.open_rule, "AC-1"), "f1"),
            Button("Cancel", self.app.back, "escape"),
        ]
        area = frame.top_bar(ui, "A new pilot", self._hq.career.name, buttons).inflate(-40, -28)
        self._draw_steps(ui, area.move_to(width=SIDEBAR))
        right, page = (
            FRect(area.left + SIDEBAR + 24, area.top, area.width - SIDEBAR - 24, area.height),
            PAGES[self._page],
        )
        ui.text(self._page, (right.left, right.top + 14), theme.HEADING, theme.GOLD)
        ui.text(page.advice, (right.left, right.top + 40), theme.BODY, theme.QUIET, room=right.width)
        body = FRect(right.left, right.top + 60, right.width, right.height - 116)
        if page.cards:
            self._shelf.draw(ui, body, page.cards(self._hq.career, self.recruit, self._change), page.narrowest)
        else:
            (self._draw_name if self._page == NAME else self._draw_stats)(ui, body)
        self._draw_foot(ui, FRect(right.left, right.bottom - 44, right.width, 44))

    def _draw_steps(self, ui: Ui, area: FRect) -> None:
        for number, (page, summary) in enumerate(self._summaries().items()):
            rect, here = FRect(area.left, area.top + number * (STEP + 6), area.width, STEP), page == self._page
            lit = ui.add(Control(rect, f"Page: {page}", partial(self._turn_to, page))) or here
            ui.box(rect, theme.CARD if lit else theme.PANEL, theme.GOLD if here else theme.LINE, 10)
            ui.text(page, (rect.left + 12, rect.top + 17), theme.LABEL, theme.GOLD if here else theme.TEXT)
            ui.text(summary, (rect.left + 12, rect.top + 37), theme.SMALL, theme.QUIET, room=rect.width - 24)

    def _draw_foot(self, ui: Ui, rect: FRect) -> None:
        order, refusal = list(self._summaries()), self._hq.refusal(Enlist(self.recruit))
        at = order.index(self._page)
        last = at == len(order) - 1
        buttons = [
            *[Button("Back", partial(self._turn_to, order[at - 1]), "page up")] * bool(at),
            Button("Enlist", self._enlist, "return" if last else "f3", primary=last, refusal=refusal),
        ]
        if not last:
            buttons.append(
                Button(f"Next: {order[at + 1]}", partial(self._turn_to, order[at + 1]), "return", primary=True)
            )
        row = rect.move_to(width=widgets.row_width(ui, buttons) + 60).move_to(right=rect.right)
        widgets.button_row(ui, buttons, row)
        if refusal:
            ui.text(refusal.reason, rect.midleft, theme.BODY, theme.DANGER, room=row.left - rect.left - 12)

    def _draw_name(self, ui: Ui, area: FRect) -> None:
        recruit = self.recruit
        for number, (name, (label, _)) in enumerate(FIELDS.items()):
            rect = FRect(area.left + number * 310, area.top + 24, 300 + 100 * number, 38)
            widgets.caption(ui, label, rect.left, rect.top - 12)
            if name == self._typed:
                self._field.draw(ui, rect)
                ui.box(rect, None, theme.GOLD)
            else:
                ui.add(Control(rect, label, partial(self._type_in, name), "tab"))
                ui.box(rect, theme.BACKGROUND, theme.LINE)
                ui.text(getattr(recruit, name), (rect.left + 10, rect.centery), room=rect.width - 20)
        school = Words(pages.ABOUT[recruit.specialization], creation.bonus_text(recruit.specialization), "AC-1")
        held = [
            (recruit.specialization, school, "Specialization"),
            *((name, words_of(abilities()[name]), "Tactics") for name in recruit.tactics),
            *((name, words_of(abilities()[name]), "Background Perk") for name in [recruit.perk] if name),
            (
                "Their Traits",
                Words(" ".join(f"{each}: {TRAITS[each].text}." for each in recruit.traits), rule="AC-2"),
                "Traits",
            ),
            (f"{recruit.tour} Tour", Words(f"{TOURS[recruit.tour].text}.", rule="AC-6"), "Tour"),
        ]
        items = [words.item(name, False, partial(self._turn_to, page)) for name, words, page in held]
        self._shelf.draw(ui, FRect(area.left, area.top + 82, area.width, area.height - 82), items, 400)

    def _place(self, place: int, by: int) -> None:
        self._change(points=tuple(points + by * (at == place) for at, points in enumerate(self.recruit.points)))

    def _draw_stats(self, ui: Ui, area: FRect) -> None:
        recruit = self.recruit
        spare = creation.POINTS - sum(recruit.points)
        for place, (pool, stat, points) in enumerate(zip(POOLS, recruit.stats, recruit.points, strict=True)):
            row = widgets.panel(ui, FRect(area.left, area.top + 84 * place, area.width, 76), theme.PANEL).inflate(-8, 0)
            ui.text(str(stat), (row.left + 16, row.centery), theme.HEADLINE, theme.GOLD, "center")
            ui.text(pool, (row.left + 48, row.top + 14), theme.HEADING)
            widgets.meter(ui, FRect(row.left + 150, row.top + 11, 260, 8), stat, HIGHEST_STAT, theme.GOLD)
            ui.text(POOL_USES[pool], (row.left + 48, row.top + 42), theme.SMALL, theme.QUIET, room=row.width - 340)
            none = None if points else Refusal("AC-1", "You have placed no point here.")
            spent = None if spare else Refusal("AC-1", "Take a point from another stat first.")
            buttons = [
                Button(f"Less {pool}", partial(self._place, place, -1), "qwer"[place], refusal=none),
                Button(f"More {pool}", partial(self._place, place, 1), "1234"[place], refusal=spent),
            ]
            widgets.button_row(ui, buttons, FRect(row.right - 290, row.top + 8, 290, 40))
        y = area.top + 84 * len(POOLS) + 16
        left = f"{count(spare, 'point')} still to place." if spare else "Every point is placed."
        bonus = f"{left} {recruit.specialization}: {creation.bonus_text(recruit.specialization)}."
        said = ui.text(bonus, (area.left, y), theme.BODY, theme.GOLD if spare else theme.QUIET)
        if recruit.specialization == "Multitooler":
            favour = FRect(said.right + 16, y - 15, 340, 30)
            options = [(pool, pool) for pool in POOLS]
            widgets.switch(ui, favour, "Bonus", options, recruit.favoured, lambda pool: self._change(favoured=pool))
