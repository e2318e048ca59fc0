"""The bots: one turn, and a batch of duels."""

import tempfile
from collections import defaultdict
from collections.abc import Iterator
from math import inf
from pathlib import Path
from time import perf_counter
from typing import Any

from benchmarks.generated import can_grow, write_battle
from benchmarks.samples import SEED, Scope, cpu_time, processes, spread
from engine import Match, load_scenario, make_bot, simulate
from engine.scenario import Scenario
from game.boards import board_for

BATCH = 200  # duels


def _turns(scenario: Scenario[Any], level: str, seed: int, most: float = inf) -> list[float]:
    """The processor time of each unit's turn, with the answers that it draws from others."""
    match, bot, board = Match(scenario, seed), make_bot(level, seed), board_for(scenario)
    turns = defaultdict[object, float](float)
    while match.outcome is None:
        board.position = match.position
        if (turn := (match.position.round, board.active)) not in turns and len(turns) == most:
            break
        turns[turn] += cpu_time(lambda: match.play(bot.choose(match)))
    return list(turns.values())


def bot_turns(scope: Scope) -> Iterator[str]:
    """A bot's whole turn, in processor time. Against 12, the sides start close."""
    seeds = range(SEED, SEED + scope.size(5, quick=1))
    for scenario in scope.scenarios():
        for level in "veteran", "ace":
            turns = [turn for seed in seeds for turn in _turns(scenario, level, seed)]
            yield f"{scenario.name:<28} {level:<8} {spread(turns)}   {len(turns)} turns"
    with tempfile.TemporaryDirectory() as folder:
        for duel in filter(can_grow, scope.duels()):
            turns = _turns(load_scenario(write_battle(Path(folder), duel, 12)), "ace", SEED, scope.size(inf, quick=24))
            yield f"{duel.ruleset.key + ', 12 against 12':<28} ace      {spread(turns)}   {len(turns)} turns"


def batches(scope: Scope) -> Iterator[str]:
    """200 veteran duels, once the workers have started. A quick run plays 16 and scales the time up."""
    games, duels = scope.size(BATCH, quick=16), scope.duels()
    with processes(1) as one, processes(2) as two:
        for duel in duels:
            times = []
            for pool in one, two:
                list(simulate(duel, 2, SEED - 1, executor=pool))
                start = perf_counter()
                list(simulate(duel, games, SEED, executor=pool))
                times.append((perf_counter() - start) * BATCH / games)
            alone, paired = times
            yield f"{duel.name:<24} one core {alone:5.1f} s   two {paired:5.1f} s   {alone / paired:.2f} times as fast"
