"""The engine from Python."""

import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from time import perf_counter, thread_time
from timeit import repeat
from typing import Any

import chess

from benchmarks.samples import SEED, scenarios, spread
from engine import Match, make_bot
from engine.savefile import Seating
from engine.saves import Recorder
from engine.scenario import Scenario
from engine.simulation import play_out
from engine.state import Step
from game.boards import board_for

SECONDS = 2
LONG = 3000  # steps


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


def _timed(work: Callable[[], object]) -> str:
    """The best of three by the clock, then in processor time, which other programs do not lengthen."""
    clock, own = (1000 * min(repeat(work, timer=timer, number=1, repeat=3)) for timer in (perf_counter, thread_time))
    return f"{clock:5.1f} ms ({own:5.1f})"


def _saving(name: str, match: Match[Any], path: Path) -> str:
    whole, load = _timed(partial(match.save, path)), _timed(partial(Match.load, path))
    recorder, frames = Recorder(match.scenario, match.steps[0].state.dice), []
    for played in range(1, len(match.steps) + 1):
        steps, start = match.steps[:played], thread_time()
        snapshot = recorder.snapshot(steps, Seating())
        frames.append(thread_time() - start)
    writing = _timed(partial(snapshot.write, path))
    return (
        f"{name:<28} {len(match.steps):5} steps {path.stat().st_size / 1000:6.1f} kB   save {whole}   "
        f"load {load}   autosave: worst frame {1000 * max(frames):4.1f} ms, off the frame {writing}"
    )


def saving(only: str) -> Iterator[str]:
    """Saving and loading a finished game, and a long one: duels' steps laid end to end."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.furball")
        for scenario in scenarios(only):
            yield _saving(scenario.name, play_out(scenario, SEED, "rookie", "rookie"), path)
        for scenario in scenarios(only, "-duel"):
            steps: list[Step[Any]] = []
            while len(steps) < LONG:
                steps += play_out(scenario, SEED + len(steps), "random", "random").steps
            yield _saving(f"{scenario.name}, long", Match.from_steps(scenario, steps), path)
