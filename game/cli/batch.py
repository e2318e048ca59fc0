"""Seeing a batch of games through: its worker processes, its progress bar, and Ctrl-C."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager, suppress

from msgspec.structs import replace

from engine.results import Game
from game.cli.replays import Replays
from game.cli.reports import log_lines

MOST_JOBS = 61  # Windows allows no more


def workers(stack: ExitStack, jobs: int | None, games: int) -> Executor | None:
    jobs = min(jobs or os.cpu_count() or 1, games, MOST_JOBS)
    if jobs == 1:
        return None
    from concurrent.futures import ProcessPoolExecutor

    # Ctrl-C is left to this process, which cancels the games not yet begun.
    pool = ProcessPoolExecutor(jobs, None, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    stack.callback(pool.shutdown, cancel_futures=True)
    pool.submit(int)  # where workers are forked, that must come before the progress bar's thread
    return pool


def gathered(played: Iterator[Game], total: int, replays: Replays, log: Callable[[bytes], object]) -> list[Game]:
    """Those that finish before any Ctrl-C."""
    finished = []
    with suppress(KeyboardInterrupt), _progress(total) as advance:
        for game in played:
            with undisturbed():
                if game.events:
                    log(log_lines(game))
                replays.offer(game)
                finished.append(replace(game, events=(), actions=()))
                advance()
    return finished


@contextmanager
def _progress(total: int) -> Iterator[Callable[[], None]]:
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        task = progress.add_task("Flying", total=total)
        yield lambda: progress.advance(task)


@contextmanager
def undisturbed() -> Iterator[None]:
    """Ctrl-C waits until the end, so that a game is in every output or in none."""
    presses = []
    usual = signal.signal(signal.SIGINT, lambda number, frame: presses.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if presses:
        raise KeyboardInterrupt
