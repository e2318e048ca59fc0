"""AC-1: making a pilot. Every page starts filled in, so they can be enlisted from any of them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import pygame
from msgspec.structs import replace
from pygame import Event, FRect

from engine.rulesets.aces_energy.career import creation, war
from engine.rulesets.aces_energy.career.actions import Enlist
from engine.rulesets.aces_energy.career.creation import Recruit
from engine.rulesets.aces_energy.career.recruiting import suggested_recruit
from engine.rulesets.aces_energy.career.state import Career
from game.app import App, Screen
from game.boards.aces_energy.career import creation_pages as pages
from game.boards.aces_energy.career import page
from game.boards.aces_energy.career.creation_stats import draw_stats
from game.boards.aces_energy.career.emblem_cards import badged, fill_shelf
from game.boards.aces_energy.career.recruit_card import draw_first_aircraft, draw_recruit
from game.boards.aces_energy.lineup.shelf import Item, Shelf, Words
from game.screens import frame
from game.ui import theme, widgets
from game.ui.controls import Control, Ui
from game.ui.text_field import TextField
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.boards.aces_energy.career.headquarters import Headquarters

SIDEBAR, GROWING = 280, 104
NAME, STATS, SUBJECT = "Name", "Stats", "Subject"
FIELDS = {"callsign": ("Callsign", creation.LONGEST_CALLSIGN), "full_name": ("Full name", creation.LONGEST_NAME)}
_COMMANDS = (
    *(pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_PAGEUP, pygame.K_PAGEDOWN),
    *(pygame.K_F1, pygame.K_F2, pygame.K_F3, pygame.K_F4),
)


class Page(NamedTuple):
    advice: str
    cards: Callable[[Career, Recruit, pages.Change], list[Item]] | None = None
    across: int = 3


PAGES = {
    NAME: Page("Here is a pilot ready to fly. Change what you like, step by step, or enlist them as they are."),
    "Specialization": Page(
        "How they fight. It gives a stat bonus, and the Tactics that they can learn.", pages.specializations
    ),
    "Tactics": Page(
        "Their own moves. Choose two: a new choice takes the place of the older. Advancements bring the rest.",
        pages.tactics,
        2,
    ),
    STATS: Page(
        f"Each starts at 1, and you place {creation.POINTS} more points. A Check adds a stat, then lowers it by 1."
    ),
    "Traits": Page(
        "Choose three, from different columns. Living up to one in a sortie marks their Deployment.", pages.traits, 4
    ),
    "Perk": Page("Their Background Perk: one thing that they brought with them.", pages.perks),
    "Tour": Page("Doing this marks a Deployment. Five Deployments finish the Tour, and earn an Ace Perk.", pages.tours),
    "Deployment": Page(
        "Their first goal: doing this, and four other marks, earns the reward in blue.", pages.first_deployments, 4
    ),
    SUBJECT: Page(
        "The perk to work towards, or the aircraft to master. Many aircraft need a license first.", pages.subjects
    ),
}
GROWTH = (
    ("advancement", "Advancements", "Feats of their Specialization. Each teaches a Tactic or a perk.", "AC-3"),
    ("Genesis", "Deployments", "Goals that take a few sorties. Each earns a stat, a perk or RP.", "AC-4"),
    ("Requisitions", "Licenses", "Their pay, in RP, opens better aircraft, ordnance and modules.", "AC-15"),
)


class CreationScreen(Screen):
    def __init__(self, app: App, hq: Headquarters) -> None:
        super().__init__(app)
        self._hq, self._made = hq, 0
        self._make_one()

    def _suggested(self) -> Recruit:
        self._made += 1
        return suggested_recruit(self._hq.career, self._hq.logbook.luck + self._made)

    def _make_one(self) -> None:
        self.recruit = self._suggested()
        self._type_in("callsign")
        self._turn_to(NAME)

    def _turn_to(self, name: str) -> None:
        self._page, self._shelf, self.typing = name, Shelf(), name == NAME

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

    @property
    def _order(self) -> list[str]:
        return [name for name in PAGES if name != SUBJECT or self.recruit.subject]

    def _another_name(self) -> None:
        other = self._suggested()
        self._change(callsign=other.callsign, full_name=other.full_name)
        self._type_in("callsign")

    def draw(self, ui: Ui) -> None:
        ui.fill(ui.area, theme.BACKGROUND)
        career, shown = self._hq.career, PAGES[self._page]
        buttons = [
            Button("Make one for me", self._make_one, "f2"),
            Button("Rules", partial(self.app.open_rule, "AC-1"), "f1"),
            Button("Cancel", self.app.back, "escape"),
        ]
        place = f"{career.name} · pilot {len(career.roster) + 1} of {war.ROSTER}"
        area = self._draw_foot(ui, frame.top_bar(ui, "A new pilot", place, buttons))
        draw_recruit(ui, area.move_to(width=SIDEBAR), career, self.recruit, self._page, self._turn_to)
        right = FRect(area.left + SIDEBAR + page.GUTTER, area.top, area.width - SIDEBAR - page.GUTTER, area.height)
        self._draw_steps(ui, right.move_to(height=24))
        ui.text(shown.advice, (right.left, right.top + 41), room=right.width)
        body = FRect(right.left, right.top + 58, right.width, right.height - 58)
        if shown.cards:
            fill_shelf(ui, self._shelf, body, shown.cards(career, self.recruit, self._change), shown.across)
        elif self._page == STATS:
            draw_stats(ui, body, self.recruit, self._change)
        else:
            self._draw_name(ui, body)

    def _draw_steps(self, ui: Ui, row: FRect) -> None:
        order, x = self._order, row.left
        widths = [ui.width(name, theme.LABEL) + 32 for name in order]
        between = (row.width - sum(widths)) / (len(order) - 1)
        for number, (name, width) in enumerate(zip(order, widths, strict=True)):
            rect, here, past = row.move_to(left=x, width=width), name == self._page, number < order.index(self._page)
            hovered = ui.add(Control(rect, f"Page: {name}", partial(self._turn_to, name)))
            spot, ring = (x + 12, row.centery), theme.GOLD if here or past else theme.FAINT
            ui.circle(spot, 11, theme.GOLD if here else theme.PANEL, ring, 1.5)
            ui.text(str(number + 1), spot, theme.TAG, theme.BACKGROUND if here else ring, "center")
            ink = theme.GOLD if here else theme.WHITE if hovered else theme.QUIET
            ui.text(name, (x + 30, row.centery), theme.LABEL, ink)
            if name != order[-1]:
                ui.fill(FRect(rect.right + 4, row.centery, between - 10, 1.5), theme.GOLD if past else theme.LINE)
            x = rect.right + between

    def _draw_foot(self, ui: Ui, area: FRect) -> FRect:
        order, refusal = self._order, self._hq.refusal(Enlist(self.recruit))
        at = order.index(self._page)
        last = at == len(order) - 1
        buttons = [
            *[Button("Back", partial(self._turn_to, order[at - 1]), "page up")] * bool(at),
            Button("Enlist", self._enlist, "return" if last else "f3", primary=last, refusal=refusal),
            *(Button("Next", partial(self._turn_to, name), "return", primary=True) for name in order[at + 1 : at + 2]),
        ]
        if refusal:
            return page.draw_foot(ui, area, refusal.reason, buttons, theme.DANGER)
        return page.draw_foot(ui, area, f"{self.recruit.callsign} can be enlisted from any step.", buttons)

    def _draw_name(self, ui: Ui, area: FRect) -> None:
        form = page.sheet(ui, area.move_to(height=90))
        *boxes, last = page.cells(FRect(form.left, form.top + 22, form.width, 40), len(FIELDS) + 1, 1, 12)
        for rect, (name, (label, _)) in zip(boxes, FIELDS.items(), strict=True):
            widgets.caption(ui, label, rect.left, rect.top - 14)
            if name == self._typed:
                self._field.draw(ui, rect)
                ui.box(rect, None, theme.GOLD)
            else:
                ui.add(Control(rect, label, partial(self._type_in, name), "tab"))
                ui.box(rect, theme.BACKGROUND, theme.LINE)
                ui.text(getattr(self.recruit, name), (rect.left + 10, rect.centery), room=rect.width - 20)
        Button("Another name", self._another_name, "f4").draw(ui, last)
        sky = FRect(area.left, area.top + 100, area.width, area.height - 100 - GROWING - 34)
        draw_first_aircraft(ui, sky, self._hq.career, self.recruit)
        widgets.caption(ui, "How a pilot grows", area.left, sky.bottom + 19)
        items = [
            badged(emblem, Words(text, rule=rule).item(name, False, partial(self.app.open_rule, rule)))
            for emblem, name, text, rule in GROWTH
        ]
        fill_shelf(ui, self._shelf, FRect(area.left, area.bottom - GROWING, area.width, GROWING), items, len(items))
