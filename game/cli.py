"""The command line. Each command imports what it needs, so that the quick ones start quickly."""

import codecs
import errno
import io
import json
import os
import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any

import click
import msgspec

import engine
from engine import FileError, FurballError
from engine.bots import LEVELS
from engine.events import SIDES
from engine.rulebook import find_rule, rulebook_text
from engine.ruleset import packages
from engine.scenario import briefings
from engine.simulation import Game
from engine.words import count

BOT = click.Choice(LEVELS, case_sensitive=False)
LOOKALIKES = {"−": "-", "–": "-", "×": "x", "’": "'", "°": " degrees"}


class Commands(click.Group):
    """Turns every failure with a known cause into one message."""

    def invoke(self, ctx: click.Context) -> Any:
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        _print_in_any_encoding()
        try:
            return super().invoke(ctx)
        except FurballError as error:
            raise click.ClickException(printable(str(error))) from error
        except BrokenExecutor as error:
            raise click.ClickException("A bot's process was stopped, perhaps for want of memory. Try again.") from error
        except OSError as error:
            if error.filename:
                raise click.ClickException(printable(f"{error.filename}: {error.strerror}.")) from error
            _drop_unwritten_output()
            if _reader_left(error):
                ctx.exit(1)
            raise click.ClickException(f"{error.strerror or error}.") from error


def _print_in_any_encoding() -> None:
    """Redirected output on Windows is in a code page that has no minus sign, and the rules are full of them."""

    def lookalike(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        return LOOKALIKES.get(error.object[error.start], "?"), error.start + 1

    codecs.register_error("lookalike", lookalike)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="lookalike")


def _reader_left(error: OSError) -> bool:
    """As `head` does, once it has seen enough."""
    return error.errno == errno.EPIPE or (error.errno == errno.EINVAL and sys.platform == "win32")


def _drop_unwritten_output() -> None:
    """Or Python would try again as it exits, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def printable(text: str) -> str:
    """Names from files must not steer the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


@click.group(cls=Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.pass_context
def main(ctx: click.Context) -> None:
    """Furball: turn-based air combat. With no command, it opens the game."""
    if ctx.invoked_subcommand is None:
        ctx.invoke(play, name=None)


@main.command()
@click.argument("name", metavar="NAME-OR-FILE")
def play(name: str | None) -> None:
    """Open a scenario, a Tiled map or a save."""
    from game import launch

    launch.play(name)


@main.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print them as JSON.")
def list_scenarios(as_json: bool) -> None:
    """List the scenarios."""
    rows = []
    for name, briefing in briefings():
        if isinstance(briefing, FileError):
            click.echo(f"Skipped {printable(str(briefing))}", err=True)
        else:
            rows.append((briefing.ruleset, briefing.order, name, briefing.title))
    rows.sort()
    if as_json:
        click.echo(json.dumps([{"name": name, "title": title, "ruleset": ruleset} for ruleset, _, name, title in rows]))
        return
    for ruleset, _, name, title in rows:
        click.echo(printable(f"{name:<24} {title:<24} {ruleset}"))


@main.command()
@click.argument("name", metavar="RULESET-OR-ID")
def rules(name: str) -> None:
    """Print a ruleset's rulebook, or one rule such as SS-21."""
    if name.casefold() in packages():
        click.echo(rulebook_text(name.casefold()), nl=False)
    else:
        rule = find_rule(name)
        click.echo(f"### {rule.id} {rule.title}\n\n{rule.text}")


@main.command()
@click.argument("name", metavar="NAME-OR-FILE")
@click.option("-o", "--out", required=True, type=click.Path(dir_okay=False, path_type=Path), help="The PNG to write.")
@click.option("--bare", is_flag=True, help="Draw only the map's own art, at Tiled's size.")
@click.option("--size", type=(click.IntRange(320, 8000),) * 2, default=(1600, 1200), metavar="W H", show_default=True)
def render(name: str, out: Path, bare: bool, size: tuple[int, int]) -> None:
    """Draw the board as the game would, with no window."""
    if out.suffix.casefold() != ".png":
        raise click.BadParameter("the picture is a PNG, so end its name with .png.", param_hint="'--out'")
    from game import launch

    launch.render(name, out, size, art_only=bare)


@main.command()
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
        if name == "-" or _reader_left(error):
            raise
        raise FileError(name, f"cannot be written: {error.strerror}. Choose another place.") from error


def _logged(games: Iterator[Game], log: IO[str] | None) -> Iterator[Game]:
    for game in games:
        if log:
            log.writelines(json.dumps({"game": game.number} | event.record()) + "\n" for event in game.events)
        yield game
