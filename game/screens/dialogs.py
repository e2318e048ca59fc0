"""The menu that opens over a battle."""

from typing import TYPE_CHECKING

from pygame import FRect

from engine.events import SIDES
from game.app import App, Screen
from game.screens import frame
from game.screens.keys import KeysScreen
from game.screens.replay import ReplayScreen
from game.screens.settings import SettingsScreen
from game.ui import settings, theme
from game.ui.controls import Ui
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.screens.battle import BattleScreen

KEPT = "If you leave or start again, this battle stays among your saves."


class MenuScreen(Screen):
    overlay = True

    def __init__(self, app: App, battle: "BattleScreen") -> None:
        super().__init__(app)
        self._battle = battle
        self._players = dict(battle.session.players)

    def _resume(self) -> None:
        self.app.back()
        if self._players != self._battle.session.players:
            self._battle.reseat(self._players)

    def _save(self) -> None:
        self._resume()
        self._battle.save()

    def _load(self) -> None:
        from game.screens.saves import SavesScreen  # it imports the battle

        self._resume()
        self.app.open(SavesScreen(self.app))

    def _keys(self) -> None:
        """Those of the battle, and not of this menu."""
        self._resume()
        self.app.frame(0)
        self.app.open(KeysScreen(self.app))

    def _replay(self) -> None:
        self._resume()
        self.app.open(ReplayScreen(self.app, self._battle.session.match, self._players))

    def draw(self, ui: Ui) -> None:
        app, battle = self.app, self._battle
        legend = battle.session.board.legend
        inside = frame.dialog(ui, 640, 404 + ui.depth(legend, 592))
        ui.text("Paused", (inside.left, inside.top + 16), theme.HEADING)
        buttons = (
            Button("Save", self._save, "f5"),
            Button("Load", self._load, "o"),
            Button("Replay", self._replay, "p"),
            Button("Settings", lambda: app.open(SettingsScreen(app)), "t"),
            Button("Keys", self._keys, "k"),
            Button("Start again", battle.restart, "a"),
        )
        width = (inside.width - 16) / 3
        for number, button in enumerate(buttons):
            button.draw(
                ui, FRect(inside.left + number % 3 * (width + 8), inside.top + 48 + number // 3 * 52, width, 44)
            )
        for number, side in enumerate(SIDES):
            seat = FRect(inside.left + 50, inside.top + 168 + 42 * number, inside.width - 50, 34)
            ui.text(side.title(), (inside.left, seat.centery), theme.LABEL, theme.SIDE[side])
            settings.draw_player(ui, seat, side, self._players)
        ui.text(KEPT, (inside.left, inside.top + 270), colour=theme.QUIET, room=inside.width)
        ui.paragraph(legend, (inside.left, inside.top + 290), 592, colour=theme.QUIET)
        resume = Button("Resume", self._resume, "escape", primary=True)
        frame.footer(ui, inside, [Button("Leave", battle.leave, "l"), resume])
