"""A game watched again, with a timeline, and the way to fly on from any moment of it."""

from functools import partial
from typing import Any

from pygame import FRect

from engine import Match
from engine.branching import branch, why_no_branch
from engine.events import SIDES
from engine.savefile import PERSON
from engine.state import Refusal
from game.app import App, Screen
from game.playback import Playback
from game.screens import frame, replay_timeline, side_panel
from game.session import Players
from game.ui import command_bar, settings, theme
from game.ui.controls import Ui
from game.ui.widgets import Button


class ReplayScreen(Screen):
    def __init__(self, app: App, match: Match[Any], players: Players | None = None, barred: str = "") -> None:
        """`players` are those first offered for flying on, and `barred` is why nobody may."""
        super().__init__(app)
        self.match, self._players, self._barred = match, players or app.players, barred
        self.playback = Playback(match, app.thinker)
        self.playback.on_event = lambda event: app.sound.hear(event, match.ruleset.key)
        self.playback.toggle()

    def update(self, seconds: float) -> bool:
        return self.playback.update(seconds * self.app.speed)

    def draw(self, ui: Ui) -> None:
        playback, board = self.playback, self.playback.board
        foot = ui.area.move_to(height=replay_timeline.HEIGHT).move_to(bottom=ui.area.bottom)
        area = FRect(0, frame.TOP_BAR, ui.area.width - frame.SIDE_PANEL, foot.top - frame.TOP_BAR)
        board.draw(ui, area, None)
        ui.hotkey("i", board.inspect_next, "See the next unit's card")
        if playback.throw and not board.narrates:
            command_bar.draw_dice(ui, area, playback.throw, playback.throw_age)
        panel = FRect(area.right, area.top, frame.SIDE_PANEL, area.height)
        unit = board.on_card
        draw_panel = partial(side_panel.draw_panel, ui, playback, panel, unit)
        ui.keep("panel", (board.position, unit, playback.log.showing), draw_panel, panel)
        self._draw_top(ui)
        replay_timeline.draw(ui, foot, playback)

    def _draw_top(self, ui: Ui) -> None:
        ruleset, reason = self.match.ruleset, self._barred or why_no_branch(self.match, self.playback.seen)
        buttons = [
            Button("Fly on from here", self._fly_on, "f", refusal=Refusal("", reason) if reason else None),
            Button("Close", self.app.back, "escape"),
        ]
        ui.hotkey("f1", partial(self.app.open_rule, ruleset.key))
        side_panel.draw_top(ui, self.playback.board, f"Replay · {ruleset.title}", buttons)

    def _fly_on(self) -> None:
        playback = self.playback
        playback.jump(playback.seen)
        self.app.open(FlyOn(self.app, branch(self.match, playback.seen), self._players, playback.board.progress))


class FlyOn(Screen):
    """Asks who plays each side."""

    overlay = True

    def __init__(self, app: App, match: Match[Any], players: Players, moment: str) -> None:
        super().__init__(app)
        self._match, self._moment = match, moment
        self._players = {side: players[side] if players[side] in settings.PLAYERS else PERSON for side in SIDES}

    def draw(self, ui: Ui) -> None:
        inside = frame.dialog(ui, 620, 292)
        ui.text("Fly on from here", (inside.left, inside.top + 16), theme.HEADING)
        ui.text(self._moment, (inside.right, inside.top + 18), theme.LABEL, theme.GOLD, "midright")
        about = "This starts a new game with fresh dice. The recorded one stays as it is."
        ui.paragraph(about, (inside.left, inside.top + 40), inside.width, colour=theme.QUIET)
        for number, side in enumerate(SIDES):
            row = FRect(inside.left + 60, inside.top + 96 + 44 * number, inside.width - 60, 34)
            ui.text(side.title(), (inside.left, row.centery), theme.LABEL, theme.SIDE[side])
            settings.draw_player(ui, row, side, self._players)
        fly = Button("Fly", self._fly, "return", primary=True)
        frame.footer(ui, inside, [Button("Go back", self.app.back, "escape"), fly])

    def _fly(self) -> None:
        from game.screens.battle import BattleScreen  # which leads to this module

        self.app.back()
        self.app.open(BattleScreen(self.app, self._match, self._players))
