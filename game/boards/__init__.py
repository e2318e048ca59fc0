"""One board for each ruleset, in a package of the same name as the ruleset's."""

from importlib import import_module
from typing import Any

from engine.ruleset import packages
from engine.scenario import Scenario
from engine.state import P
from game.boards.board import Board


def board_for(scenario: Scenario[P]) -> Board[P]:
    kind: type[Board[Any]] = import_module(f"game.boards.{packages()[scenario.ruleset.key].name}").BOARD
    return kind(scenario)
