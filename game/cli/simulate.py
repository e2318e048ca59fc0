"""The command that plays bots against each other."""

import json
import os
import sys
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from typing import IO

import click
import msgspec

import engine
from engine import FileError
from engine.bots import LEVELS
from engine.events import SIDES
from engine.simulation import Game
from engine.words import count
from game.cli.terminal import printable, reader_left, warn

BOT = click.Choice(LEVELS, case_sensitive=False)


@click.command()
@click.argument("name", metavar="NAME-OR-FILE")
@click.option("--games", type=click.IntRange(1), default=100, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--blue", type=BOT, default="veteran", show_default=True)
@click.option("--red", type=BOT, default="veteran", show_default=True)
@click.option("--jobs", type=click.IntRange(1, 61), help="Processes to use.  [default: one for each core]")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@click.option("--log", metavar="FILE", help="Write every event here, one JSON line each; - is standard output.")
def simulate(
    name: str, games: int, seed: int, blue: str, red: str, jobs: int | None, as_json: bool, log: str | None
) -> None:
    """Play bots against each other."""
    scenario = engine.load_scenario(name)
    warn(scenario.warnings)
    with ExitStack() as stack:
        lines = stack.enter_context(_log_file(log)) if log else None
        played = engine.simulate(
            scenario, games, seed, blue, red, with_events=bool(log), executor=_pool(stack, jobs, games)
        )
        result = engine.tally(_logged(_with_progress(played, games), lines))
    if as_json:
        click.echo(json.dumps(msgspec.to_builtins(result)))
        return
    click.echo(printable(f"{scenario.title}: {count(games, 'game')}, {result.mean_rounds:.1f} rounds on average"))
    rows = [(f"{side.title()} ({bot})", result.wins[side]) for side, bot in zip(SIDES, (blue, red), strict=True)]
    for label, number in (*rows, ("Draws", result.draws)):
        click.echo(f"  {label:<16}{number:>6}  {number / games:>6.1%}")


def _pool(stack: ExitStack, jobs: int | None, games: int) -> Executor | None:
    import multiprocessing
    import signal
    from concurrent.futures import ProcessPoolExecutor

    jobs = min(jobs or os.cpu_count() or 1, games, 61)  # Windows allows no more
    if jobs == 1:
        return None
    # Ctrl-C is left to this process, which cancels the games not yet begun.
    pool = ProcessPoolExecutor(
        jobs, multiprocessing.get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    stack.callback(pool.shutdown, cancel_futures=True)
    return pool


def _with_progress(games: Iterator[Game], total: int) -> Iterator[Game]:
    if not sys.stderr.isatty():
        return games
    from rich.console import Console
    from rich.progress import track

    return iter(track(games, "Flying", total, console=Console(stderr=True), transient=True))


@contextmanager
def _log_file(name: str) -> Iterator[IO[str]]:
    try:
        with click.open_file(name, "w", encoding="utf-8") as file:
            yield file
    except OSError as error:
        if name == "-" or reader_left(error):
            raise
        raise FileError(name, f"cannot be written: {error.strerror}. Choose another place.") from error


def _logged(games: Iterator[Game], log: IO[str] | None) -> Iterator[Game]:
    for game in games:
        if log:
            log.writelines(json.dumps({"game": game.number} | event.record()) + "\n" for event in game.events)
        yield game
