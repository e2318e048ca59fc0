"""The planning desk: all of a person's input to a sortie."""

from game.boards.aces_energy.desk.desk import Desk

__all__ = ["Desk"]
