"""`python -m stress games` and `python -m stress window`. Each game or sitting follows from its own seed alone."""

import os
import traceback
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial

import click

from stress.faults import Hang
from stress.sandbox import Trespass

Trial = tuple[str, Callable[[Counter[str]], None]]  # the arguments that repeat it, and what runs it
first_seed = click.option("--seed", default=0, show_default=True, help="The first seed. The rest follow it.")


@click.group()
def stress() -> None:
    """Look for an exception, a hang or a dead end. Ctrl+C stops early, with the counts so far."""


@stress.command()
@click.option("--count", type=click.IntRange(1), default=10_000, show_default=True, help="How many games.")
@first_seed
def games(count: int, seed: int) -> None:
    """Play each ruleset's scenarios in turn, with random options and players."""
    from stress.games import play

    _run((f"games --seed {each} --count 1", partial(play, each)) for each in range(seed, seed + count))


@stress.command()
@click.option("--count", type=click.IntRange(1), default=100_000, show_default=True, help="How many inputs.")
@first_seed
def window(count: int, seed: int) -> None:
    """Click, drag, type, drop and resize at random, in a window that is not shown."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    from stress.window import SITTING, sit

    lengths = enumerate((min(SITTING, left) for left in range(count, 0, -SITTING)), seed)
    _run((f"window --seed {each} --count {inputs}", partial(sit, each, inputs=inputs)) for each, inputs in lengths)


def _run(trials: Iterable[Trial]) -> None:
    seen, faults = Counter[str](), 0
    try:
        for arguments, trial in trials:
            try:
                trial(seen)
            except (Exception, Hang, Trespass):
                faults += 1
                click.echo(f"{traceback.format_exc()}Repeat it with: python -m stress {arguments}\n")
    finally:
        for what, times in sorted(seen.items()):
            click.echo(f"{times:>10,}  {what}")
        click.echo(f"{faults:>10,}  faults")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    stress(prog_name="python -m stress")
