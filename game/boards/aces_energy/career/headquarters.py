"""The hub of a career. It holds the logbook, and every step is played and saved through it."""

from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from itertools import takewhile
from typing import Any

from pygame import FRect

from engine.events import Event
from engine.rulesets.aces_energy.career import war
from engine.rulesets.aces_energy.career.downtime import SpendDowntime
from engine.rulesets.aces_energy.career.logbook import Logbook
from engine.rulesets.aces_energy.career.state import Career
from engine.state import Action, Refusal
from engine.whereabouts import legible
from game.app import App, Screen
from game.boards.aces_energy.career import page
from game.boards.aces_energy.career.browsing import Browsing
from game.boards.aces_energy.career.career_file import CareerFile
from game.boards.aces_energy.career.chapters import draw_log
from game.boards.aces_energy.career.hangar import draw_hangar
from game.boards.aces_energy.career.phases import draw_phase
from game.boards.aces_energy.career.roster import draw_roster
from game.boards.aces_energy.career.sortie import SortieScreen
from game.screens import frame
from game.screens.notice import Confirm, Notice
from game.shelf import Save
from game.ui import theme
from game.ui.controls import Tip, Ui
from game.ui.log import Log
from game.ui.scroller import Scroller
from game.ui.widgets import Button

TABS = {"War": "w", "Roster": "r", "Hangar": "h", "Log": "g"}  # and their keys


class Headquarters(Screen):
    def __init__(self, app: App, logbook: Logbook, source: Save | None = None) -> None:
        super().__init__(app)
        self.logbook, self.file = logbook, CareerFile(logbook, source)
        self.tab = "War"
        self.chosen = 0  # the pilot on show, who stays so from tab to tab
        self.scrollers: defaultdict[str, Scroller] = defaultdict(Scroller)
        self.browsing = Browsing()
        self.log = Log()
        self.log.lines = logbook.events
        self.picked: int | None = None  # the pilot who is about to change places
        self.plan: SpendDowntime | None = None  # the activity that is being arranged

    @property
    def career(self) -> Career:
        return self.logbook.career

    def told_since(self, kind: str) -> list[Event]:
        """What has happened since the last event of that kind."""
        return list(takewhile(lambda event: event.kind != kind, reversed(self.logbook.events)))[::-1]

    def show(self, tab: str, airman: int | None = None) -> None:
        self.tab, self.chosen = tab, self.chosen if airman is None else airman

    def refusal(self, action: Action[Any]) -> Refusal | None:
        reason = self.logbook.why_not(action)
        return (action.refusal(self.career) or Refusal("", reason)) if reason else None

    def button(self, label: str, action: Action[Any], key: str = "", **looks: Any) -> Button:
        """It plays the action, or is greyed out with the reason, which follows whatever its tip would have said."""
        refusal, tip = self.refusal(action), looks.get("tip")
        if refusal and tip:
            refusal = Refusal(refusal.rule, f"{tip.text} {refusal.reason}".strip())
        return Button(label, partial(self.play, action), key, refusal=refusal, **looks)

    @property
    def way_back(self) -> Button:
        return Button("Back to the war", partial(self.show, "War"), "return", primary=True)

    @property
    def enlisting(self) -> Callable[[], None] | None:
        """What enlists a pilot, if there is a place to fill and this is the time."""
        short = len(self.career.roster) < war.ROSTER
        return (
            self.enlist if short and self.career.phase in ("muster", "downtime") and not self.logbook.question else None
        )

    def play(self, action: Action[Any]) -> bool:
        """Returns whether it was allowed."""
        if reason := self.logbook.why_not(action):
            self.app.open(Notice(self.app, "That cannot be done", reason))
            return False
        self.run(lambda logbook: logbook.play(action))
        return True

    def run(self, steps: Callable[[Logbook], object]) -> None:
        """Whatever they play is saved, and any question that they ask or sortie that they begin is shown."""
        before, told = self.career.phase, len(self.logbook.events)
        steps(self.logbook)
        self.save()
        self.plan = None
        self.scrollers.pop("question", None)
        if self.logbook.question or not self.career.roster:
            self.tab = "War"
        if self.career.phase != before:
            self.picked = None
            self.scrollers.clear()
            if self.logbook.sortie:
                self.fly()
            elif (before, self.career.phase) == ("scene", "downtime"):
                self._tell_of_the_scene(self.logbook.events[told:])

    def _tell_of_the_scene(self, events: list[Event]) -> None:
        scene = self.career.last_mission.scene
        assert scene
        self.app.open(Notice(self.app, scene.title, *(event.text for event in events)))

    def fly(self) -> None:
        self.app.open(SortieScreen(self.app, self))

    def save(self) -> Future[None]:
        return self.file.write(self.logbook.snapshot())

    def enlist(self) -> None:
        from game.boards.aces_energy.career.creation import CreationScreen  # its text field is slow to import

        self.app.open(CreationScreen(self.app, self))

    def would_lose(self) -> str:
        self.save().result()
        return legible(f"The career was not saved. {self.file.trouble}") if self.file.trouble else ""

    def leave(self) -> None:
        if loss := self.would_lose():
            self.app.open(Confirm(self.app, "Leave the career?", loss, "Go on anyway", self.app.back))
        else:
            self.app.back()

    def draw(self, ui: Ui) -> None:
        ui.fill(ui.area, theme.BACKGROUND)
        area = self._draw_top(ui)
        if self.tab == "War":
            draw_phase(ui, area, self)
        else:
            {"Roster": draw_roster, "Hangar": draw_hangar, "Log": draw_log}[self.tab](ui, area.inflate(-40, -32), self)
        if trouble := self.file.trouble:
            tag = ui.tag(f"This career {trouble.cause}", (area.centerx, area.top + 4), theme.DANGER)
            ui.explain(tag, Tip("The last good save is kept", legible(str(trouble.path.parent))))
        elif news := self.file.news:
            ui.explain(ui.tag(news.title, (area.centerx, area.top + 2), theme.GOLD), news)

    def _draw_top(self, ui: Ui) -> FRect:
        career, nobody = self.career, None if self.career.roster else Refusal("AC-1", "First enlist a pilot.")
        buttons = [
            Button(tab, partial(self.show, tab), key, chosen=tab == self.tab, refusal=nobody if tab != "War" else None)
            for tab, key in TABS.items()
        ]
        buttons += [Button("Rules", partial(self.app.open_rule, "AC-7"), "f1"), Button("Leave", self.leave, "escape")]
        return frame.top_bar(ui, career.name, page.standing(career), buttons)
