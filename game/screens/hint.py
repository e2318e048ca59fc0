"""The Hint card: what the veteran bot would do in the person's place."""

from __future__ import annotations

from concurrent.futures import BrokenExecutor, Future
from typing import TYPE_CHECKING, Any

from pygame import FRect

from engine import advice
from engine.state import Action, State
from engine.words import percent
from game.boards.grid.board import GridBoard
from game.screens import coach_marks
from game.screens.coach_marks import INK, ROOM
from game.session import Session
from game.ui import theme
from game.ui.controls import Tip, Ui
from game.ui.widgets import ROW, Button

if TYPE_CHECKING:
    from game.screens.battle import BattleScreen

MOST_ROLLS = 6


class Hint:
    def __init__(self) -> None:
        self.open = False
        self.advice: advice.Advice | None = None
        self._about: State[Any] | None = None
        self._thinking: Future[tuple[Action[Any], ...]] | None = None

    def toggle(self) -> None:
        self.open = not self.open

    def draw(self, ui: Ui, area: FRect, screen: BattleScreen) -> None:
        session = screen.session
        if not (self.open and session.waiting):
            return
        match, close = session.match, Button("Close", self.toggle)
        if self._about is not match.state:
            self._about, self.advice = match.state, None
            self._thinking = screen.app.thinker.submit(advice.problem(match))
        if self.advice is None and self._thinking and self._thinking.done():
            died = isinstance(self._thinking.exception(), BrokenExecutor)
            self.advice = advice.Advice.of(match, advice.problem(match)() if died else self._thinking.result())
        if self.advice is None:
            ui.stand_ins += 1  # so that another frame follows
            ui.paragraph("Thinking…", coach_marks.card(ui, "Hint", 22, [close]).topleft, ROOM, theme.PROSE)
        else:
            self._mark(ui, area, session, self.advice)
            self._explain(ui, session, self.advice, close)

    def _explain(self, ui: Ui, session: Session[Any], told: advice.Advice, close: Button) -> None:
        def follow() -> None:
            session.play(told.plan[0])
            session.advised.extend(told.plan[1:])

        rolls = [roll for roll in told.rolls if roll.prospects][:MOST_ROLLS]
        words = "\n".join(f"{number}. {line}" for number, line in enumerate(told.lines, 1))
        depth = sum(ui.depth(line, ROOM) for line in words.splitlines()) + (ROW * len(rolls) + 6) * bool(rolls)
        buttons = [close, Button("Do it", follow, "y")]  # Enter still flies the player's own plan
        room = coach_marks.card(ui, "Hint · a veteran would", depth, buttons)
        y = room.top
        for line in words.splitlines():
            y = ui.paragraph(line, (room.left, y), ROOM)
        for number, roll in enumerate(rolls):
            row, aim = FRect(room.left, y + 6 + ROW * number, ROOM, ROW), roll.prospects[0]
            odds = ui.text(f"{percent(aim.chance)} {aim.label}", row.midright, theme.TAG, theme.GOLD, "midright")
            ui.text(roll.name, row.midleft, theme.SMALL, theme.QUIET, room=odds.left - row.left - 8)
            ui.explain(row, Tip(roll.name, str(roll.dice), tuple(roll.modifiers), roll.rule))

    def _mark(self, ui: Ui, area: FRect, session: Session[Any], told: advice.Advice) -> None:
        """On a map, the way that it would fly."""
        if not isinstance(board := session.board, GridBoard):
            return
        cells = dict.fromkeys(board.moved_to(position).markers()[board.active].cell for position in told.positions)
        if len(spots := [board.view.spot(cell) for cell in cells]) > 1:
            with ui.clipped(area.move_to(height=board.clear_area.bottom - area.top)):
                ui.line(spots, INK, 3)
                end = FRect(0, 0, board.view.cell_size, board.view.cell_size).move_to(center=spots[-1])
                coach_marks.point_at(ui, end, "Hint")
