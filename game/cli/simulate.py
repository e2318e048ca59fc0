"""The command that plays bots against each other."""

import json
import sys
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Any

import click
import msgspec

import engine
from engine.bots import LEVELS
from engine.errors import suggestion
from engine.results import Game
from engine.whereabouts import own_sprites
from engine.words import count
from game.cli.batch import MOST_JOBS, gathered, undisturbed, workers
from game.cli.outputs import Output, png_named, refuse_clashes
from game.cli.replays import KINDS, Replays
from game.cli.reports import Report, aircraft_csv, games_csv
from game.cli.terminal import printable, warn

BOT = click.Choice(LEVELS, case_sensitive=False)
PATH = click.Path(path_type=Path, readable=False)
INTERRUPTED = 130  # the exit status that shells give to Ctrl-C


def _settings(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    for setting in given:
        if not all(part.strip() for part in setting.partition("=")):
            raise click.BadParameter(f"'{printable(setting)}' is not KEY=VALUE, as in round_limit=12.")
    return dict(setting.split("=", 1) for setting in given)


def _wanted(given: tuple[str, ...], games: int) -> set[str]:
    words = {word.strip().casefold().lstrip("0") or "0" for each in given for word in each.split(",")}
    for word in sorted(words.difference(KINDS)):
        if not (word.isascii() and word.isdecimal() and len(word) < 20 and 1 <= int(word) <= games):
            mend = f"Nor is it a game's number, from 1 to {games}. {suggestion(word, KINDS)}"
            raise click.BadParameter(f"'{printable(word)}' is not a kind of game. {mend}", param_hint="'--keep'")
    return words


@click.command()
@click.argument("name", metavar="NAME-OR-FILE")
@click.option("--games", type=click.IntRange(1), default=100, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--blue", type=BOT, default="veteran", show_default=True)
@click.option("--red", type=BOT, default="veteran", show_default=True)
@click.option("--set", "options", metavar="KEY=VALUE", multiple=True, callback=_settings, help="Change an option.")
@click.option("--jobs", type=click.IntRange(1, MOST_JOBS), help="Processes to use.  [default: one for each core]")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@click.option("--csv", type=PATH, metavar="FILE", help="Write a row for each game.")
@click.option(
    "--aircraft-csv", "aircraft", type=PATH, metavar="FILE", help="Write a row for each aircraft in each game."
)
@click.option("--chart", type=PATH, metavar="FILE.png", callback=png_named, help="Draw the result.")
@click.option("--log", metavar="FILE", help="Write every event here, one JSON line each; - is standard output.")
@click.option("--keep", metavar="WHICH", multiple=True, help=f"Save replays: {', '.join(KINDS)} or a game's number.")
@click.option("--keep-in", type=PATH, metavar="FOLDER", default="replays", show_default=True, help="Where they go.")
def simulate(
    name: str,
    games: int,
    seed: int,
    blue: str,
    red: str,
    options: dict[str, str],
    jobs: int | None,
    as_json: bool,
    csv: Path | None,
    aircraft: Path | None,
    chart: Path | None,
    log: str | None,
    keep: tuple[str, ...],
    keep_in: Path,
) -> None:
    """Play bots against each other. Ctrl-C reports on the games so far."""
    wanted = _wanted(keep, games)
    scenario = engine.load_scenario(name)
    scenario = scenario.with_options(**options) if options else scenario
    warn(scenario.warnings)
    named = {"log": Path(log) if log and log != "-" else None, "csv": csv, "aircraft": aircraft, "chart": chart}
    paths = {kind: path for kind, path in named.items() if path}
    if paths:
        refuse_clashes(
            paths.values(), (*scenario.sources, *map(Path, own_sprites(msgspec.to_builtins(scenario.start))))
        )
    with ExitStack() as stack:
        files = {kind: stack.enter_context(closing(Output(path))) for kind, path in paths.items()}
        replays = Replays(scenario, wanted, keep_in, f"{scenario.name}-{blue}-{red}-seed-{seed}")
        pool = workers(stack, jobs, games)
        played = engine.simulate(
            scenario, games, seed, blue, red, with_events=bool(log), with_actions=bool(keep), executor=pool
        )
        finished = gathered(
            played, games, replays, files["log"].write if "log" in files else partial(click.echo, nl=False)
        )
        if finished:
            damage = scenario.ruleset.scorer.damage.name
            report = Report(scenario.title, {"blue": blue, "red": red}, damage, engine.tally(finished))
            about = {"scenario": scenario.name, "seed": seed, "options": scenario.start.options, "games_asked": games}
            with undisturbed():
                try:
                    replays.finish()
                    _write(files, report, finished)
                finally:  # a full disk must not cost the result
                    _tell(report, about if as_json else None, replays)
        if len(finished) < games:
            click.echo(f"Stopped after {len(finished)} of {count(games, 'game')}.", err=True)
            sys.exit(INTERRUPTED)


def _write(files: dict[str, Output], report: Report, games: list[Game]) -> None:
    for kind, file in files.items():
        if kind == "chart":
            from game.batch_chart import png  # and with it pygame

            file.write(png(report))
        elif kind != "log":
            file.write(games_csv(games) if kind == "csv" else aircraft_csv(games))
        file.finish()


def _tell(report: Report, json_extras: dict[str, Any] | None, replays: Replays) -> None:
    kept = [str(path) for _, path in sorted(replays.kept.items())]
    if json_extras:
        extras = json_extras | {"bots": report.bots, "kept": kept}
        click.echo(json.dumps(msgspec.to_builtins(report.tally) | msgspec.to_builtins(extras)))
        return
    for line in report.lines():
        click.echo(printable(line))
    if kept:
        click.echo("\n" + printable(f"Kept {count(len(kept), 'replay')}, such as {kept[0]}"))
