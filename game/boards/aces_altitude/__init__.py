"""The sky ladder."""

from game.boards.aces_altitude.board import LadderBoard

BOARD = LadderBoard
