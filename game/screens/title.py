"""The title screen. Behind it two bots fight a real game."""

from functools import partial
from typing import Any

from pygame import BLEND_RGB_MULT, FRect

from engine import FurballError, Match, load_scenario
from engine.folders import SHIPPED
from engine.savefile import Label
from game import shelf
from game.app import App, Screen
from game.screens.missions import MissionsScreen
from game.screens.notice import Notice
from game.screens.opening import career_buttons, go_on, open_button
from game.screens.saves import SavesScreen, standing
from game.screens.settings import SettingsScreen
from game.session import Session
from game.ui import theme
from game.ui.controls import Ui
from game.ui.widgets import Button

SHOW = SHIPPED / "maps" / "savage-skies" / "first-blood.yaml"
FADE_IN = 0.8  # seconds
VEIL = 0.98, 0.98, 0.97, 0.94, 0.82, 0.55, 0.25, 0.07, 0  # over the show, behind the menu


class TitleScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._show: Session[Any] | None = None
        self._age = 0.0
        self._cancelled = False
        self._stamp: object = None
        self._unfinished: shelf.Save | None = None

    def update(self, seconds: float) -> bool:
        if self._stamp != (stamp := shelf.stamp()):
            self._stamp, self._unfinished = stamp, shelf.unfinished()
        # The show starts after the first frame, so that the menu is up at once.
        if seconds and self._age and not self._cancelled and (self._show is None or self._show.over):
            self._start_show()
        if self._show and not self.app.settings.reduced_motion:
            self._show.update(0.8 * seconds)
        self._age += seconds
        return True

    def raise_the_curtain(self) -> None:
        """At once, for a dialog to open over: the title stands still beneath one, and would stay black."""
        self._start_show()
        self._age = FADE_IN
        if self._show:
            self.draw(self.app.ui)  # the board learns its view
            self._show.board.sharpen()

    def _start_show(self) -> None:
        try:
            match = Match(load_scenario(SHOW))
        except FurballError:  # the user has spoilt an aircraft that it needs; opening a mission says how
            self._cancelled = True
        else:
            self._show, self._age = Session(match, {"blue": "veteran", "red": "veteran"}, self.app.thinker), 0.0

    def draw(self, ui: Ui) -> None:
        area, app = ui.area, self.app
        if self._show:
            self._show.board.draw_scene(ui, area, whole=False)
            ui.fade(area.move_to(width=0.6 * area.width), theme.BACKGROUND, *VEIL, across=True)
            if self._age < FADE_IN and not ui.still:
                ui.surface.fill([round(255 * self._age / FADE_IN)] * 3, special_flags=BLEND_RGB_MULT)
        else:
            ui.fill(area, "#000000")
        x, y = 0.06 * area.width, 0.5 * area.height - 250
        ui.text("FURBALL", (x - 5, y), theme.LOGO)
        ui.fill(FRect(x, y + 62, 64, 4), theme.GOLD)
        ui.text("Turn-based air combat, with every die on the table.", (x, y + 92), theme.PROSE, theme.QUIET)
        y += 130
        if (save := self._unfinished) and isinstance(label := save.label, Label):
            where = f"Mission {label.round}" if shelf.is_career(save.path) else standing(label)
            note = f"{where} · {label.title}"
            Button("Continue", partial(go_on, app), "space", note, primary=True).draw(ui, FRect(x, y, 410, 54))
            y += 64
        fly = Button("Fly a mission", lambda: app.open(MissionsScreen(app)), "return", primary=not save)
        fly.draw(ui, FRect(x, y, 410, 44))
        buttons = (
            *career_buttons(app, "Career", "r"),
            Button("Lessons", lambda: app.open(MissionsScreen(app, lessons=True)), "e"),
            Button("Quick duel", partial(app.open_file, "savage-skies-duel"), "d"),
            Button("Skirmish", self._skirmish, "s"),
            Button("Load", lambda: app.open(SavesScreen(app)), "l"),
            open_button(app),
            Button("Rulebook", partial(app.open_rule, ""), "f1"),
            Button("Settings", lambda: app.open(SettingsScreen(app)), "t"),
            Button("Credits", self._credits, "c"),
            Button("Quit", app.quit, "q"),
        )
        for number, button in enumerate(buttons):
            button.draw(ui, FRect(x + 210 * (number % 2), y + 54 + 54 * (number // 2), 200, 44))

    def _skirmish(self) -> None:
        from game.screens.skirmish import SkirmishScreen  # its text field is slow to import

        self.app.open(SkirmishScreen(self.app))

    def _credits(self) -> None:
        page = (SHIPPED / "game" / "credits.md").read_text(encoding="utf-8")
        self.app.open(Notice(self.app, "Credits", *page.replace("*", "").split("\n\n")[1:]))
