"""One board for each ruleset, in a package of the same name as the ruleset's."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from engine.ruleset import packages
from engine.scenario import Scenario
from engine.state import P
from game.boards.board import Board


def board_for(scenario: Scenario[P]) -> Board[P]:
    kind: type[Board[Any]] = import_module(f"game.boards.{packages()[scenario.ruleset.key].name}").BOARD
    return kind(scenario)


@cache
def part_of(ruleset: str, module: str, name: str) -> Any:
    """Something that a board's package may supply, or None if it has no such module."""
    path = f"game.boards.{packages()[ruleset].name}.{module}"
    return getattr(import_module(path), name) if find_spec(path) else None


@cache
def with_careers() -> list[str]:
    """The packages of the boards that have a career. None is imported, so that the title screen is up at once."""
    return [f"game.boards.{path.parents[1].name}" for path in sorted(Path(__file__).parent.glob("*/career/careers.py"))]
