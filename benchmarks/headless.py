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

from benchmarks.samples import SEED, Scope
from engine import Match
from engine.savefile import Seating
from engine.saves import Recorder
from engine.scenario import Scenario
from engine.simulation import play_out
from engine.state import Step

LONG = 3000  # steps


def _rate(play_one_game: Callable[[Random], int], seconds: float) -> float:
    chance, decisions, start = Random(SEED), 0, thread_time()
    while thread_time() - start < seconds:
        decisions += play_one_game(chance)
    return decisions / (thread_time() - start)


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


def random_play(scope: Scope) -> Iterator[str]:
    """Random play: list the actions and play one. In processor time."""
    seconds = scope.size(2, quick=0.5)
    peer = _rate(_chess_game, seconds)
    yield f"{'python-chess':<24} {peer:8,.0f} decisions a second"
    for scenario in scope.duels():
        ours = _rate(partial(_our_game, scenario), seconds)
        yield f"{scenario.name:<24} {ours:8,.0f} decisions a second, {ours / peer:.2f} times the peer"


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


def saving(scope: Scope) -> Iterator[str]:
    """Saving and loading a finished game, and a long one: duels' steps laid end to end."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.furball")
        for scenario in scope.scenarios():
            yield _saving(scenario.name, play_out(scenario, SEED, "rookie", "rookie"), path)
        for scenario in scope.duels()[scope.size(0, quick=-1) :]:
            steps: list[Step[Any]] = []
            while len(steps) < LONG:
                steps += play_out(scenario, SEED + len(steps), "random", "random").steps
            yield _saving(f"{scenario.name}, long", Match.from_steps(scenario, steps), path)
