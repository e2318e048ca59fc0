"""What a battle and its replay both show of a session: the unit's card over the log, and the round and the scores."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect

from engine.events import SIDES
from game.boards.board import Board
from game.screens import frame
from game.session import Session
from game.ui import theme, widgets
from game.ui.controls import Control, Tip, Ui
from game.ui.widgets import Button


def draw_panel(ui: Ui, session: Session[Any], panel: FRect, unit: int) -> None:
    ui.add(Control(panel))
    ui.fill(panel, theme.PANEL)
    ui.fill(panel.move_to(width=1), theme.LINE)
    bottom = session.board.card(unit).draw(ui, panel.left + 12, panel.top + 12, panel.width - 24)
    session.log.draw(ui, FRect(panel.left + 16, bottom + 12, panel.width - 32, panel.bottom - bottom - 12))


def draw_top(ui: Ui, board: Board[Any], subtitle: str, buttons: Sequence[Button]) -> None:
    """The subtitle has whatever room the round and the scores leave."""
    row = ui.area.right - 12 - widgets.row_width(ui, buttons)
    right = min(ui.area.right - frame.SIDE_PANEL, row) - 16
    left, tags = right - ui.width(board.progress, theme.LABEL) - 6, []
    for side in reversed(SIDES):
        if score := board.score(side):
            words = f"{side.title()} {score.value}"
            box = ui.tag_box(words, (left - 14, 26), "midright")
            tags.append((side, score, words, box))
            left = box.left
    frame.top_bar(ui, board.scenario.title, subtitle, buttons, reserved=row - left)
    ui.text(board.progress, (right, 26), theme.LABEL, theme.GOLD, "midright")
    for side, score, words, box in tags:
        ui.tag(words, box.center, theme.SIDE[side])
        ui.explain(box, Tip.of(score))
