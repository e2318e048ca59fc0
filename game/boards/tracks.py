"""The course of a whole game as one picture, for the debrief. A board's package may have a `tracks.TRACKS`."""

from typing import Any, Generic

from pygame import FRect

from engine.debrief import Debrief
from engine.state import P
from game.boards import part_of
from game.boards.board import Board
from game.ui.controls import Ui


class Tracks(Generic[P]):
    """This one shows only how the game ended."""

    legend = ""  # what its marks mean

    def __init__(self, debrief: Debrief, board: Board[P]) -> None:
        self.debrief, self.board = debrief, board
        self.positions: list[P] = [step.state.position for step in debrief.match.steps]

    def draw(self, ui: Ui, area: FRect, picked: int | None) -> None:
        """The `picked` unit stands out from the rest."""
        self.board.moved_to(self.positions[-1]).draw_scene(ui, area, whole=True)


def tracks_for(debrief: Debrief, board: Board[P]) -> Tracks[P]:
    kind: type[Tracks[Any]] = part_of(debrief.match.ruleset.key, "tracks", "TRACKS") or Tracks
    return kind(debrief, board)
