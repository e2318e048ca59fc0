"""Many games between bots. Each game's seed follows from the batch's seed and its number alone."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from functools import partial
from typing import Any

from msgspec import Struct

from engine.bots import bot_for
from engine.dice import mixed
from engine.events import SIDES, Event, Side
from engine.match import Match
from engine.scenario import Scenario
from engine.state import Outcome, P


class Game(Struct, frozen=True):
    number: int
    outcome: Outcome
    rounds: int
    events: tuple[Event, ...]


class Tally(Struct):
    games: int
    wins: dict[Side, int]
    draws: int
    mean_rounds: float


def play_out(scenario: Scenario[P], seed: int, blue: str, red: str) -> Match[P]:
    match = Match(scenario, seed)
    bots = {"blue": bot_for("blue", blue, seed), "red": bot_for("red", red, seed)}
    while match.outcome is None:
        match.play(bots[match.side].choose(match))
    return match


def _game(scenario: Scenario[Any], seed: int, blue: str, red: str, with_events: bool, number: int) -> Game:
    match = play_out(scenario, mixed(seed, number), blue, red)
    assert match.outcome
    return Game(number, match.outcome, match.position.round, tuple(match.events) if with_events else ())


def simulate(
    scenario: Scenario[Any],
    games: int,
    seed: int = 0,
    blue: str = "veteran",
    red: str = "veteran",
    *,
    with_events: bool = False,
    executor: Executor | None = None,
) -> Iterator[Game]:
    """The games in order, numbered from 1. They are the same with or without an executor."""
    play = partial(_game, scenario, seed, blue, red, with_events)
    numbers = range(1, games + 1)
    return executor.map(play, numbers) if executor else map(play, numbers)


def tally(games: Iterable[Game]) -> Tally:
    results = [(game.outcome.winner, game.rounds) for game in games]
    winners = [winner for winner, _ in results]
    mean_rounds = sum(rounds for _, rounds in results) / max(1, len(results))
    return Tally(len(results), {side: winners.count(side) for side in SIDES}, winners.count(None), mean_rounds)
