"""The course of a whole game as one picture, for the debrief. Each board's package has a `tracks.TRACKS`."""

from abc import ABC, abstractmethod
from importlib import import_module
from typing import Any, Generic

from pygame import FRect

from engine.debrief import Debrief
from engine.ruleset import packages
from engine.state import P
from game.boards.board import Board
from game.ui.controls import Ui


class Tracks(ABC, Generic[P]):
    legend = ""  # what its marks mean

    def __init__(self, debrief: Debrief, board: Board[P]) -> None:
        self.debrief, self.board = debrief, board
        self.positions: list[P] = [step.state.position for step in debrief.match.steps]

    @abstractmethod
    def draw(self, ui: Ui, area: FRect, picked: int | None) -> None:
        """The `picked` unit stands out from the rest."""


def tracks_for(debrief: Debrief, board: Board[P]) -> Tracks[P]:
    package = packages()[debrief.match.ruleset.key].name
    kind: type[Tracks[Any]] = import_module(f"game.boards.{package}.tracks").TRACKS
    return kind(debrief, board)
