"""The hex board."""

from game.boards.savage_skies.board import HexBoard

BOARD = HexBoard
