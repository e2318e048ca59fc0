"""A career's mission in the ordinary battle screen. It is saved in the career, and what happens in it stands."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pygame import FRect

from engine.rulesets.aces_energy.career.actions import Land
from engine.savefile import PERSON, Seating
from engine.whereabouts import legible
from game.app import App, Screen
from game.autosave import Snapshot
from game.keeper import Keeper
from game.screens import frame
from game.screens.battle import BattleScreen
from game.screens.debrief import DebriefScreen
from game.screens.keys import KeysScreen
from game.screens.notice import Notice
from game.screens.replay import ReplayScreen
from game.screens.settings import SettingsScreen
from game.session import Session
from game.ui import theme, widgets
from game.ui.controls import Ui
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.boards.aces_energy.career.headquarters import Headquarters

BOT = "veteran"  # which campaigns are balanced against
IT_STANDS = "In a career, what has happened stands."
KEPT = "The sortie is saved with the career. If you leave, it waits for you as it is."


class SortieKeeper(Keeper):
    def __init__(self, session: Session[Any], hq: "Headquarters") -> None:
        super().__init__(session)
        self._file, self._logbook = hq.file, hq.logbook

    def _snapshot(self, seating: Seating) -> Snapshot:
        return self._logbook.snapshot()


class SortieScreen(BattleScreen):
    def __init__(self, app: App, hq: "Headquarters") -> None:
        assert hq.logbook.sortie
        self._hq = hq
        super().__init__(app, hq.logbook.sortie, {"blue": PERSON, "red": BOT})

    def _keeper(self, seating: Seating, source: Path | None) -> Keeper:
        return SortieKeeper(self.session, self._hq)

    def _open_menu(self) -> None:
        self.app.open(SortieMenu(self.app, self))

    def _show_result(self) -> None:
        self.app.open(SortieResult(self.app, self.session, self.restart, self._land))

    def _land(self) -> None:
        self.leave()
        self._hq.play(Land())

    def leave(self, then: Callable[[], object] = lambda: None) -> None:
        """Nothing is lost by it: headquarters holds the sortie, and tells of a save that fails."""
        self.keeper.autosave()
        self.app.back_to(type(self._hq))
        then()

    def would_lose(self) -> str:
        return ""  # headquarters lies beneath, and answers for the sortie

    def save(self) -> None:
        trouble = self.keeper.flush()
        title, words = ("The career was not saved", legible(str(trouble))) if trouble else ("Saved", KEPT)
        self.app.open(Notice(self.app, title, words))


class SortieResult(DebriefScreen):
    def _ways_on(self) -> list[Button]:
        return [Button("Land and debrief", self.leave, "return", primary=True)]

    def _replay(self) -> None:
        self.app.open(ReplayScreen(self.app, self.session.match, barred=IT_STANDS))


class SortieMenu(Screen):
    overlay = True

    def __init__(self, app: App, sortie: SortieScreen) -> None:
        super().__init__(app)
        self._sortie = sortie

    def _hand_over(self, player: str) -> None:
        self._sortie.reseat({"blue": player, "red": BOT})

    def draw(self, ui: Ui) -> None:
        app, session = self.app, self._sortie.session
        inside = frame.dialog(ui, 640, 262 + ui.depth(session.board.legend, 592))
        ui.text("Paused", (inside.left, inside.top + 16), theme.HEADING)
        label, player = ("Let a bot fly", BOT) if session.players["blue"] == PERSON else ("Take over", PERSON)
        buttons = [
            Button(label, partial(self._hand_over, player), "b"),
            Button("Replay", lambda: app.open(ReplayScreen(app, session.match, barred=IT_STANDS)), "p"),
            Button("Settings", lambda: app.open(SettingsScreen(app)), "t"),
            Button("Keys", lambda: app.open(KeysScreen(app)), "k"),
        ]
        widgets.button_row(ui, buttons, FRect(inside.left, inside.top + 48, inside.width, 44))
        ui.text(KEPT, (inside.left, inside.top + 118), room=inside.width)
        ui.paragraph(session.board.legend, (inside.left, inside.top + 140), 592, colour=theme.QUIET)
        resume = Button("Resume", app.back, "escape", primary=True)
        frame.footer(ui, inside, [Button("Leave", self._sortie.leave, "l"), resume])
