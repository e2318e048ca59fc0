"""The command line. Each command imports what it needs, so that the quick ones start quickly."""

import json
from pathlib import Path

import click

from engine import FileError
from engine.bots import LEVELS
from engine.catalogue import briefings
from engine.checking import hangar_faults
from engine.rulebook import find_rule, rulebook_text
from engine.ruleset import packages
from engine.savefile import PERSON
from game.cli.files import check, new
from game.cli.outputs import png_named
from game.cli.simulate import simulate
from game.cli.terminal import Commands, printable, warn

PLAYER = click.Choice((PERSON, *LEVELS), case_sensitive=False)
FILE = click.Path(dir_okay=False, path_type=Path)


@click.group(cls=Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.pass_context
def main(ctx: click.Context) -> None:
    """Furball: turn-based air combat. With no command, it opens the game."""
    if ctx.invoked_subcommand is None:
        ctx.invoke(play, name=None)


@main.command()
@click.argument("name", metavar="NAME-OR-FILE")
@click.option("--text", is_flag=True, help="Play in the terminal, from numbered choices.")
@click.option("--blue", type=PLAYER, help="Who plays Blue, with --text.  [default: person]")
@click.option("--red", type=PLAYER, help="Who plays Red, with --text.  [default: veteran]")
@click.option("--seed", type=int, help="Repeat a game's dice, with --text.")
def play(name: str | None, text: bool, blue: str | None, red: str | None, seed: int | None) -> None:
    """Open a scenario, a Tiled map, a save or a career."""
    if text:
        from game.text import launch as terminal

        terminal.play(name or "", {"blue": blue, "red": red}, seed)
    elif blue or red or seed is not None:
        raise click.UsageError("--blue, --red and --seed go with --text. In the window, the briefing sets the players.")
    else:
        from game import launch

        launch.play(name)


@main.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print them as JSON.")
def list_scenarios(as_json: bool) -> None:
    """List the scenarios."""
    rows = []
    for name, briefing in briefings():
        if isinstance(briefing, FileError):
            warn([str(briefing)])
        else:
            rows.append((briefing.ruleset, briefing.order, name, briefing.title))
    warn(map(str, hangar_faults()))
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
@click.option("-o", "--out", required=True, type=FILE, callback=png_named, help="The PNG to write.")
@click.option("--bare", is_flag=True, help="Draw only the map's own art, at Tiled's size.")
@click.option("--size", type=(click.IntRange(320, 8000),) * 2, default=(1600, 1200), metavar="W H", show_default=True)
def render(name: str, out: Path, bare: bool, size: tuple[int, int]) -> None:
    """Draw the board as the game would, with no window."""
    from game import launch

    launch.render(name, out, size, art_only=bare)


for command in (simulate, check, new):
    main.add_command(command)
