"""What the roster and the hangar share: whose page is open, and the strip of pilots to choose from."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine.rulesets.aces_energy.career import war
from engine.rulesets.aces_energy.career.state import Airman
from game.boards.aces_energy.career.pilot_tag import draw_photo
from game.boards.aces_energy.lineup.shelf import Shelf
from game.ui import theme, widgets
from game.ui.controls import Control, Ui
from game.ui.widgets import GAP

if TYPE_CHECKING:
    from game.boards.aces_energy.career.headquarters import Headquarters

STRIP = 54


class Browsing:
    def __init__(self) -> None:
        self._shown = 0  # the pilot whose cards the shelves hold
        self._tabs: dict[str, str] = {}  # the open one of each page
        self._shelves: dict[str, Shelf] = {}

    def follow(self, airman: Airman) -> None:
        if airman.id != self._shown:
            self._shown, self._shelves = airman.id, {}

    def turn_to(self, page: str, tab: str) -> None:
        self._tabs[page] = tab

    def shelf(self, tab: str) -> Shelf:
        return self._shelves.setdefault(tab, Shelf())

    def draw_tabs(self, ui: Ui, rect: FRect, page: str, tabs: Sequence[str]) -> str:
        """Returns the one that is open."""
        tab = self._tabs[page] if self._tabs.get(page) in tabs else tabs[0]
        widgets.switch(ui, rect, page, [(each, each) for each in tabs], tab, partial(self.turn_to, page))
        ui.hotkey("tab", partial(self.turn_to, page, tabs[(tabs.index(tab) + 1) % len(tabs)]), "The next shelf")
        return tab


def draw_airmen(ui: Ui, area: FRect, hq: Headquarters) -> tuple[Airman, FRect]:
    """Returns the one who is chosen, and the room below the strip."""
    career, airmen, show = hq.career, hq.career.roster, partial(hq.show, hq.tab)
    at = next((place for place, each in enumerate(airmen) if each.id == hq.chosen), 0)
    width = (area.width + GAP) / war.ROSTER
    for place, airman in enumerate(airmen):
        rect = FRect(area.left + place * width, area.top, width - GAP, STRIP)
        lit = ui.add(Control(rect, f"Pilot: {airman.name}", partial(show, airman.id))) or place == at
        ui.box(rect, theme.CARD if lit else theme.PANEL, theme.GOLD if place == at else theme.LINE, 10)
        photo = FRect(rect.left + 5, rect.top + 5, STRIP - 8, STRIP - 10)
        draw_photo(ui, photo, airman)
        x, room = photo.right + 8, rect.right - photo.right - 14
        ui.text(airman.name, (x, rect.top + 18), theme.LABEL, room=room)
        ui.text(f"{airman.rp} RP", (x, rect.top + 38), theme.TAG, theme.GOLD)
        if career.phase in ("briefing", "sortie"):
            duty = "Flying" if airman.id in career.flight else "Sitting out"
            ui.text(duty, (rect.right - 10, rect.top + 38), theme.SMALL, theme.QUIET, "midright")
    for key, by in ("[", -1), ("]", 1):
        ui.hotkey(key, partial(show, airmen[(at + by) % len(airmen)].id), "Another pilot")
    hq.browsing.follow(airmen[at])
    return airmen[at], FRect(area.left, area.top + STRIP + 12, area.width, area.height - STRIP - 12)
