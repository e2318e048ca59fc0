"""The square board."""

from game.boards.d20maks.board import SquareBoard

BOARD = SquareBoard
