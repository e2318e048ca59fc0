"""The commands for people who write their own maps, aircraft and scenarios."""

import json

import click

import engine
from engine.folders import is_shipped
from engine.ruleset import packages
from engine.starters import KINDS, write_starter
from game.cli.terminal import printable, typed, warn


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print one file as it was understood.")
@click.pass_context
def check(ctx: click.Context, files: tuple[str, ...], as_json: bool) -> None:
    """Check maps, scenarios, aircraft, tables, saves and careers."""
    if as_json and len(files) > 1:
        raise click.UsageError("--json takes one file.")
    refused = False
    for file in files:
        try:
            checked = engine.check(file)
            if checked.map_path and not is_shipped(checked.map_path):
                from game.ground.tiles import check_art  # only pygame can tell whether a picture is whole

                check_art(checked.map_path)
        except engine.FurballError as error:
            refused = True
            click.ClickException(printable(str(error))).show()
        else:
            warn(checked.warnings)
            click.echo(json.dumps(checked.understood) if as_json else printable(f"{file}: OK, {checked.summary}."))
    ctx.exit(int(refused))


@click.command()
@click.argument("kind", type=click.Choice(KINDS, case_sensitive=False))
@click.argument("name", metavar="[NAME-OR-FILE]", required=False)
@click.option(
    "--ruleset", type=click.Choice(list(packages()), case_sensitive=False), default="savage-skies", show_default=True
)
def new(kind: str, name: str | None, ruleset: str) -> None:
    """Write a commented starter that plays as it is.

    A bare name goes into your own folder, and a file's name or path where it says.
    """
    path, playable = write_starter(kind, ruleset, name)
    lines = [
        f"Wrote {path}",
        *([f"Wrote {playable}, a scenario that flies it"] if playable != path else []),
        f"Edit it in {'Tiled' if kind == 'map' else 'any text editor'}, then:",
        f"  furball check {typed(path)}",
        f"  furball play {typed(playable)}",
    ]
    click.echo("\n".join(map(printable, lines)))
