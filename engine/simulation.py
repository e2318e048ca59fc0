"""Many games between bots. Each game's seed follows from the batch's seed and its number alone."""

import pickle
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Executor, Future
from functools import lru_cache
from typing import Any, NamedTuple

from engine.bots import bot_for
from engine.debrief import sorties_of
from engine.dice import mixed
from engine.match import Match
from engine.results import Game
from engine.scenario import Scenario
from engine.state import Action, P

AHEAD = 512  # tasks handed to an executor before the first is waited for
LARGEST_TASK = 10  # games


def play_out(scenario: Scenario[P], seed: int, blue: str, red: str) -> Match[P]:
    return _fought(scenario, seed, blue, red)[0]


def _fought(scenario: Scenario[P], seed: int, blue: str, red: str) -> tuple[Match[P], list[Action[P]]]:
    match, actions = Match(scenario, seed), []
    bots = {"blue": bot_for("blue", blue, seed), "red": bot_for("red", red, seed)}
    while match.outcome is None:
        actions.append(bots[match.side].choose(match))
        match.play(actions[-1])
    return match, actions


def replay(scenario: Scenario[P], game: Game) -> Match[P]:
    """The whole match, from a game that was simulated `with_actions`. No bot has to think again."""
    match = Match(scenario, game.seed)
    for action in game.actions:
        match.play(action)
    return match


class _Batch(NamedTuple):
    scenario: Scenario[Any]
    seed: int
    blue: str
    red: str
    with_events: bool
    with_actions: bool

    def game(self, number: int) -> Game:
        seed = mixed(self.seed, number)
        match, actions = _fought(self.scenario, seed, self.blue, self.red)
        assert match.outcome
        events = match.events
        sorties = tuple(sorties_of(events, match.position.units, match.ruleset.scorer))
        told, taken = tuple(events if self.with_events else ()), tuple(actions if self.with_actions else ())
        return Game(number, match.outcome, match.position.round, told, sorties, seed, taken)


def simulate(
    scenario: Scenario[Any],
    games: int,
    seed: int = 0,
    blue: str = "veteran",
    red: str = "veteran",
    *,
    with_events: bool = False,
    with_actions: bool = False,
    executor: Executor | None = None,
) -> Iterator[Game]:
    """The games in order, numbered from 1. They are the same with or without an executor."""
    batch = _Batch(scenario, seed, blue, red, with_events, with_actions)
    return _shared_out(batch, games, executor) if executor else map(batch.game, range(1, games + 1))


def _shared_out(batch: _Batch, games: int, executor: Executor) -> Iterator[Game]:
    packed, waiting = pickle.dumps(batch), deque[Future[list[Game]]]()
    try:
        for numbers in _tasks(games):
            waiting.append(executor.submit(_play, packed, numbers))
            if len(waiting) == AHEAD:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()
    finally:
        for task in waiting:
            task.cancel()


def _tasks(games: int) -> Iterator[range]:
    """Single games at first, for early news, and at the end, so that no worker is left idle."""
    done = 0
    while done < games:
        size = min(LARGEST_TASK, 1 + min(done, games - done) // 100)
        yield range(done + 1, done + 1 + size)
        done += size


def _play(packed: bytes, numbers: range) -> list[Game]:
    return list(map(_unpacked(packed).game, numbers))


@lru_cache(maxsize=1)
def _unpacked(packed: bytes) -> _Batch:
    """Once in each worker, so that what the bots work out about a map serves for all its games."""
    batch: _Batch = pickle.loads(packed)
    return batch
