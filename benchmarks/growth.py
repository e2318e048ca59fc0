"""How time and memory grow with ten times the input."""

import tempfile
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.generated import can_grow, write_battle
from benchmarks.samples import SEED, Scope, cpu_time
from engine import Match, load_scenario, make_bot
from engine.scenario import Scenario
from engine.simulation import play_out

USUAL_FLIGHT, USUAL_SIDE, TENFOLD_SIDE = 1, 30, 95  # units on a side; cells across a map

Start = Callable[[], Match[Any]]


def _battle(path: Path) -> Match[Any]:
    return Match(load_scenario(path), SEED)


def _after(duel: Scenario[Any], games: int) -> Match[Any]:
    """A new duel, with the steps of the same random game laid before it that many times as its history."""
    history = [step for _ in range(games) for step in play_out(duel, SEED, "random", "random").steps]
    return Match.from_steps(duel, [*history, *Match(duel, SEED).steps])


def _per_decision(start: Start, level: str, least: int) -> float:
    """At least the whole first round is played, since its decisions differ in kind."""
    match, bot, times = start(), make_bot(level, SEED), list[float]()
    while match.outcome is None and (len(times) < least or match.position.round < 2):
        times.append(cpu_time(lambda: match.play(bot.choose(match))))
    return sum(times) / len(times)


def _memory(start: Start, most: int) -> int:
    """What Python holds after loading it and playing on at random."""
    tracemalloc.start()
    match, chance = start(), Random(SEED)
    for _ in range(most):
        if match.outcome is None:
            match.play(chance.choice(match.actions()))
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return held


def _compared(name: str, usual: Start, tenfold: Start, decisions: int) -> str:
    figures = []
    for level in "random", "veteran":
        small, large = (1000 * _per_decision(start, level, decisions) for start in (usual, tenfold))
        figures.append(f"{level} {small:5.2f} to {large:5.2f} ms, x{large / small:<4.1f}")
    small, large = (_memory(start, decisions) / 1000 for start in (usual, tenfold))
    return f"{name:<24} {'   '.join(figures)}   memory {small:4.0f} to {large:4.0f} kB, x{large / small:.1f}"


def tenfold(scope: Scope) -> Iterator[str]:
    """Ten times the units (2 to 20), map area (30x30 to 95x95) or length: processor time a decision, and memory."""
    decisions = scope.size(300, quick=40)
    with tempfile.TemporaryDirectory() as folder:
        for duel in scope.duels():
            key = duel.ruleset.key

            def battle(each: int, side: int, duel: Scenario[Any] = duel) -> Start:
                return partial(_battle, write_battle(Path(folder), duel, each, side))

            if can_grow(duel):
                yield _compared(f"{key}, units", battle(USUAL_FLIGHT, 60), battle(10 * USUAL_FLIGHT, 60), decisions)
            if duel.ruleset.grid:
                usual, large = battle(USUAL_FLIGHT, USUAL_SIDE), battle(USUAL_FLIGHT, TENFOLD_SIDE)
                yield _compared(f"{key}, area", usual, large, decisions)
            yield _compared(f"{key}, length", partial(_after, duel, 1), partial(_after, duel, 10), decisions)
