"""The engine from Python."""

import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from time import perf_counter
from typing import Any

import chess

from benchmarks.samples import SEED, scenarios, spread
from engine import Match, make_bot
from engine.scenario import Scenario
from engine.simulation import play_out
from game.boards import board_for

SECONDS = 2


def _rate(play_one_game: Callable[[Random], int]) -> float:
    chance, decisions, start = Random(SEED), 0, perf_counter()
    while perf_counter() - start < SECONDS:
        decisions += play_one_game(chance)
    return decisions / (perf_counter() - start)


def _chess_game(chance: Random) -> int:
    board = chess.Board()
    while (moves := list(board.legal_moves)) and board.halfmove_clock < 150:
        board.push(chance.choice(moves))
    return len(board.move_stack)


def _our_game(scenario: Scenario[Any], chance: Random) -> int:
    match = Match(scenario, chance.getrandbits(32))
    while match.outcome is None:
        match.play(chance.choice(match.actions()))
    return len(match.steps) - 1


def random_play(only: str) -> Iterator[str]:
    """Random play: list the actions and play one."""
    peer = _rate(_chess_game)
    yield f"{'python-chess':<24} {peer:8,.0f} decisions a second"
    for scenario in scenarios(only, "-duel"):
        ours = _rate(partial(_our_game, scenario))
        yield f"{scenario.name:<24} {ours:8,.0f} decisions a second, {ours / peer:.2f} times the peer"


def bot_turns(only: str) -> Iterator[str]:
    """A veteran's whole turn, over five games."""
    for scenario in scenarios(only):
        turns: dict[object, float] = {}
        board = board_for(scenario)
        for seed in range(SEED, SEED + 5):
            match, bot = Match(scenario, seed), make_bot("veteran", seed)
            while match.outcome is None:
                board.position = match.position
                turn, start = (seed, match.position.round, board.active), perf_counter()
                match.play(bot.choose(match))
                turns[turn] = turns.get(turn, 0) + perf_counter() - start
        yield f"{scenario.name:<24} {spread(list(turns.values()))}"


def saving(only: str) -> Iterator[str]:
    """Saving and loading a finished game."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.furball")
        for scenario in scenarios(only):
            match = play_out(scenario, SEED, "rookie", "rookie")
            start = perf_counter()
            match.save(path)
            saved = perf_counter()
            Match.load(path)
            times = f"save {1000 * (saved - start):5.1f} ms   load {1000 * (perf_counter() - saved):5.1f} ms"
            yield f"{scenario.name:<24} {len(match.steps):5} steps   {path.stat().st_size / 1000:5.1f} kB   {times}"
