"""Computer players."""

from collections import deque
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from engine.bots.search import LEVELS, View, think
from engine.dice import mixed
from engine.errors import FurballError, suggestion
from engine.events import SIDES, Side
from engine.match import Match
from engine.state import Action, P, State

__all__ = ["LEVELS", "Bot", "bot_for", "make_bot"]


class Bot:
    """Does a fixed amount of work, so a seed gives the same game on any machine."""

    def __init__(self, level: str, seed: int | None = None) -> None:
        if level not in LEVELS:
            raise FurballError(f"There is no bot called '{level}'. {suggestion(level, LEVELS)}")
        self.level = level
        self._chance = Random(seed)
        self._plan: deque[Action[Any]] = deque()
        self._last: tuple[State[Any], Action[Any]] | None = None

    def choose(self, match: Match[P]) -> Action[P]:
        if match.outcome:
            raise FurballError("The game is over, so there is nothing to choose.")
        if self._last and self._last[0] is match.state:  # asking twice must not change the game
            return self._last[1]
        if not self.has_plan(match):
            self.adopt(self.problem(match)())
        return self.follow(match)

    def has_plan(self, match: Match[P]) -> bool:
        """Whether its last choice was played, threw no die, and has a sequel."""
        if not self._plan or match.rolled or match.question:
            return False
        return self._last is not None and (self._last[0], str(self._last[1])) == (
            match.steps[-2].state,
            match.steps[-1].label,
        )

    def problem(self, match: Match[P]) -> Callable[[], tuple[Action[P], ...]]:
        """Its thinking, to be done here or in another process."""
        view = View(match.ruleset, match.position.seen_by(match.side), match.question, match.actions())
        return partial(think, self.level, self._chance.getrandbits(64), view)

    def adopt(self, plan: tuple[Action[Any], ...]) -> None:
        self._plan = deque(plan)

    def follow(self, match: Match[P]) -> Action[P]:
        action = self._plan.popleft()
        self._last = match.state, action
        return action


def bot_for(side: Side, level: str, game_seed: int) -> Bot:
    """Its own seed comes from before the game's first die, so that the one seed repeats both."""
    return Bot(level, mixed(game_seed, -2 - SIDES.index(side)))


def make_bot(level: str, seed: int | None = None) -> Bot:
    return Bot(level, seed)
