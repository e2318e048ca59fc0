"""What a battle and its replay both show of a session: the unit's card over the log, and the round and the scores."""

from typing import Any

from pygame import FRect

from engine.events import SIDES
from game.boards.board import Board
from game.session import Session
from game.ui import theme
from game.ui.controls import Control, Tip, Ui


def draw_panel(ui: Ui, session: Session[Any], panel: FRect, unit: int) -> None:
    ui.add(Control(panel))
    ui.fill(panel, theme.PANEL)
    ui.fill(panel.move_to(width=1), theme.LINE)
    bottom = session.board.card(unit).draw(ui, panel.left + 12, panel.top + 12, panel.width - 24)
    session.log.draw(ui, FRect(panel.left + 16, bottom + 12, panel.width - 32, panel.bottom - bottom - 12))


def draw_progress(ui: Ui, board: Board[Any], right: float) -> None:
    """In the top bar."""
    x = ui.text(board.progress, (right, 26), theme.LABEL, theme.GOLD, "midright").left - 20
    for side in reversed(SIDES):
        if score := board.score(side):
            tag = ui.tag(f"{side.title()} {score.value}", (x, 26), theme.SIDE[side], "midright")
            ui.explain(tag, Tip(f"{score.name}: {score.value}", score.note, score.working, score.rule))
            x = tag.left - 6
