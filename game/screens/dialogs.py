"""What opens over a battle: the menu, and the result."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from engine.events import SIDES, Side
from game import sprites
from game.app import SPEEDS, App, Screen
from game.screens import frame
from game.screens.notice import Confirm
from game.session import PERSON, Session
from game.ui import theme, widgets
from game.ui.controls import Tip, Ui
from game.ui.widgets import Button

HELP = (
    ("Click, or Space", "Skip an animation"),
    ("Z, F1, Page Up and Down", "Undo, the rulebook, scroll the log"),
)
MOST_UNITS = 7


class BattleDialog(Screen):
    overlay = True

    def __init__(self, app: App, session: Session[Any], restart: Callable[[], None], leave: Callable[[], None]) -> None:
        super().__init__(app)
        self.session, self.restart, self.leave = session, restart, leave


class MenuScreen(BattleDialog):
    def draw(self, ui: Ui) -> None:
        app, commands = self.app, (*self.session.board.help, *self.session.board.view_help, *HELP)
        legend = self.session.board.legend
        inside = frame.dialog(ui, 780, 220 + 24 * len(commands) + ui.depth(legend, 732))
        ui.text("Paused", (inside.left, inside.top + 16), theme.HEADING)
        for number, (command, effect) in enumerate(commands):
            y = inside.top + 56 + 24 * number
            ui.text(command, (inside.left, y), theme.TAG, theme.GOLD)
            ui.text(effect, (inside.left + 190, y), room=inside.width - 190)
        ui.paragraph(legend, (inside.left, inside.top + 52 + 24 * len(commands)), 732, colour=theme.QUIET)
        y, speeds = inside.bottom - 92, list(SPEEDS.values())
        ui.text("Animation speed (V)", (inside.left, y + 17), theme.LABEL)
        choose = partial(setattr, app, "speed")
        widgets.switch(ui, FRect(inside.left + 190, y, 340, 34), "Speed", list(SPEEDS.items()), app.speed, choose)
        ui.hotkey("v", partial(choose, next((speed for speed in speeds if speed > app.speed), speeds[0])))
        resume = Button("Resume", app.back, "escape", primary=True)
        leave = Button("Give up and leave", partial(self._abandon, "Leave", self.leave), "l")
        frame.footer(
            ui, inside, [leave, Button("Start again", partial(self._abandon, "Start again", self.restart), "r"), resume]
        )

    def _abandon(self, verb: str, act: Callable[[], None]) -> None:
        if self.session.match.outcome:
            act()
        else:
            self.app.open(Confirm(self.app, "Abandon this battle?", "It is not over, and will be lost.", verb, act))


class ResultScreen(BattleDialog):
    def draw(self, ui: Ui) -> None:
        match = self.session.match
        assert match.outcome
        rows = min(MOST_UNITS, max(sum(unit.side == side for unit in match.position.units) for side in SIDES))
        inside = frame.dialog(ui, 820, 290 + 46 * rows)
        winner = match.outcome.winner
        ui.text(
            self._verdict(winner),
            (inside.centerx, inside.top + 26),
            theme.HEADLINE,
            theme.SIDE[winner] if winner else theme.TEXT,
            "center",
        )
        reason = f"{match.outcome.reason} {self.session.board.progress}."
        ui.text(reason, (inside.centerx, inside.top + 66), theme.PROSE, theme.QUIET, "center", inside.width)
        width = (inside.width - 16) / 2
        for number, side in enumerate(SIDES):
            self._draw_side(
                ui, side, FRect(inside.left + number * (width + 16), inside.top + 98, width, 84 + 46 * rows)
            )
        again = Button("Fly it again", self.restart, "r")
        onward = Button("Another mission", self.leave, "return", primary=True)
        frame.footer(ui, inside, [Button("Look at the board", self.app.back, "escape"), again, onward])

    def _verdict(self, winner: Side | None) -> str:
        people = [side for side in SIDES if self.session.players[side] == PERSON]
        if winner is None:
            return "A draw"
        mood = ("Victory: " if winner in people else "Defeat: ") if len(people) == 1 else ""
        return f"{mood}{winner.title()} wins"

    def _draw_side(self, ui: Ui, side: Side, rect: FRect) -> None:
        board, player = self.session.board, self.session.players[side]
        ui.box(rect, theme.CARD, radius=10)
        ui.text(side.title(), (rect.left + 16, rect.top + 26), theme.HEADING, theme.SIDE[side])
        ui.text(
            "A person" if player == PERSON else f"{player.title()} bot",
            (rect.left + 16, rect.top + 50),
            theme.SMALL,
            theme.QUIET,
        )
        if score := board.score(side):
            points = ui.text(score.value, (rect.right - 16, rect.top + 34), theme.HEADLINE, anchor="midright")
            label = ui.text(
                score.name.split()[-1], (points.left - 8, rect.top + 40), theme.SMALL, theme.QUIET, "midright"
            )
            ui.explain(points.union(label), Tip(score.name, score.note, score.working, score.rule))
        units = [unit for unit in board.position.units if unit.side == side]
        for number, card in enumerate(board.card(unit.id) for unit in units[:MOST_UNITS]):
            y, (left, whole) = rect.top + 94 + 46 * number, card.health
            picture = sprites.sprite(card.sprite, side, ui.px(40), 0)
            ui.image(picture if left else sprites.faint(picture, 0.35), (rect.left + 36, y))
            ui.text(card.name, (rect.left + 66, y - 9), theme.LABEL, room=170)
            ui.text(card.subtitle, (rect.left + 66, y + 10), theme.SMALL, theme.QUIET, room=190)
            ui.text(
                card.standing, (rect.right - 16, y - 9), theme.TAG, theme.TEXT if left else theme.DANGER, "midright"
            )
            widgets.meter(ui, FRect(rect.right - 106, y + 7, 90, 7), left, whole)
