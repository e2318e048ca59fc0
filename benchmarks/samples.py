"""What is measured, and how the measurements are summed up."""

import multiprocessing
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from statistics import median
from time import process_time
from typing import Any, NamedTuple, TypeVar

from engine import load_scenario
from engine.briefing import Briefing
from engine.catalogue import briefings
from engine.scenario import Scenario

SEED = 90_000  # no bot or mission is tuned on these
T = TypeVar("T")


class Scope(NamedTuple):
    """How much is measured."""

    only: str
    quick: bool

    def size(self, full: T, quick: T) -> T:
        return quick if self.quick else full

    def duels(self) -> list[Scenario[Any]]:
        return self._ending("-duel")

    def scenarios(self) -> list[Scenario[Any]]:
        return self._ending(self.size("", quick="-duel"))

    def _ending(self, ending: str) -> list[Scenario[Any]]:
        found = sorted((briefing.ruleset, name) for name, briefing in briefings() if isinstance(briefing, Briefing))
        return [load_scenario(name) for ruleset, name in found if name.endswith(ending) and self.only in name + ruleset]


def processes(count: int) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"))


def afresh(work: Callable[..., T], *details: object) -> T:
    """In a new process, which like the game's has nothing cached."""
    with processes(1) as fresh:
        return fresh.submit(work, *details).result()


def cpu_time(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def spread(seconds: Sequence[float]) -> str:
    ordered = sorted(seconds)
    figures = median(ordered), ordered[int(0.99 * (len(ordered) - 1))], ordered[-1]
    return "median {:6.1f}   99% {:6.1f}   worst {:6.1f} ms".format(*(1000 * figure for figure in figures))
