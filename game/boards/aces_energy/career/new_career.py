"""Setting a career up: its campaign, its name, its optional rules and its pilots."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from engine import FurballError
from engine.options import options_of
from engine.rulesets.aces_energy.career import autopilot
from engine.rulesets.aces_energy.career.campaigns import campaign_files
from engine.rulesets.aces_energy.career.logbook import LONGEST_NAME, Logbook
from engine.rulesets.aces_energy.career.state import Options
from engine.state import Refusal
from engine.whereabouts import legible
from engine.words import count
from game.app import App, Screen
from game.boards.aces_energy.career import page
from game.boards.aces_energy.career.headquarters import Headquarters
from game.boards.aces_energy.career.war_map import draw_map
from game.screens import frame, loading
from game.screens.messages import folded
from game.ui import settings, theme, widgets
from game.ui.controls import Ui
from game.ui.widgets import Button

ADVICE = "Either way, you can change any pilot until the war begins."


class NewCareerScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._campaigns = list(campaign_files())
        self._name, self.options = "Acken Squadron", Options()
        self._choose(self._campaigns.index("quartz-war"))

    def _choose(self, number: int) -> None:
        self._chosen = number % len(self._campaigns)
        self._preview: Logbook | FurballError
        try:
            self._preview = Logbook.begin(self._campaigns[self._chosen])
        except FurballError as error:
            self._preview = error

    def _rename(self) -> None:
        from game.screens.skirmish.prompt import Prompt  # its text field is slow to import

        def accept(name: str) -> str:
            if not 0 < len(name) <= LONGEST_NAME:
                return f"Give it a name of up to {LONGEST_NAME} letters."
            self._name = name
            return ""

        self.app.open(Prompt(self.app, "Name your squadron", "", self._name, "Name it", accept))

    def _set(self, key: str, value: Any) -> None:
        self.options = replace(self.options, **{key: value})

    def _begin(self, *, ready_made: bool) -> None:
        try:
            logbook = Logbook.begin(self._campaigns[self._chosen], self._name, self.options)
            if ready_made:
                autopilot.fill_roster(logbook, ready=True)
        except FurballError as error:
            loading.refuse(self.app, error)
            return
        hq = Headquarters(self.app, logbook)
        hq.save()
        self.app.back()
        self.app.open(hq)
        if not ready_made:
            hq.enlist()

    def draw(self, ui: Ui) -> None:
        ui.fill(ui.area, theme.BACKGROUND)
        area = frame.top_bar(ui, "New career", "Aces High: Energy", [Button("Back", self.app.back, "escape")])
        refusal = None if isinstance(self._preview, Logbook) else Refusal("", legible(str(self._preview)))
        own, ready = (partial(self._begin, ready_made=each) for each in (False, True))
        buttons = [
            Button("Make my own pilots", own, "m", refusal=refusal),
            Button("Take a ready-made squadron", ready, "return", primary=True, refusal=refusal),
        ]
        main, side = page.columns(page.draw_foot(ui, area, ADVICE, buttons))
        self._draw_campaign(ui, main)
        inside = page.sheet(ui, side)
        widgets.caption(ui, "Squadron", inside.left, inside.top + 8)
        ui.text(self._name, (inside.left, inside.top + 38), theme.HEADING, room=inside.width - 120)
        Button("Rename", self._rename, "f2").draw(ui, FRect(inside.right - 112, inside.top + 20, 112, 36))
        widgets.caption(ui, "Optional rules", inside.left, inside.top + 84)
        rows = [
            settings.Row(option, getattr(self.options, option.key), partial(self._set, option.key))
            for option in options_of(self.options)
        ]
        settings.draw_rows(ui, FRect(inside.left, inside.top + 98, inside.width, inside.height - 98), rows, 54)

    def _draw_campaign(self, ui: Ui, area: FRect) -> None:
        logbook, top = self._preview, area.bottom - 140
        if isinstance(logbook, Logbook):
            campaign = logbook.career.campaign
            draw_map(ui, area.move_to(height=area.height - 150), logbook.career)
            title, words = f"{campaign.title} · {count(campaign.length, 'mission')}", campaign.story.strip()
        else:
            title, words = self._campaigns[self._chosen], folded(ui, legible(str(logbook)), area.width)
        ui.text(title, (area.left, top + 20), theme.HEADING, room=area.width - 200)
        ui.paragraph(words, (area.left, top + 46), area.width, colour=theme.QUIET, most=5)
        if len(self._campaigns) > 1:
            other = Button("Another campaign", partial(self._choose, self._chosen + 1), "c")
            other.draw(ui, FRect(area.right - 190, top + 2, 190, 36))
