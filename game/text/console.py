"""Lines out and lines in."""

import io
import sys

import click

from game.cli.terminal import printable

# Screen readers skip some of these, and spell out others.
SPOKEN = str.maketrans(
    {"−": "-", "×": "x", "·": ",", "°": " degrees", "→": "to", "≥": "at least ", "≤": "at most ", "*": "", "`": ""}
    | {"♣": " of clubs", "♦": " of diamonds", "♥": " of hearts", "♠": " of spades"}
)


def say(*lines: str) -> None:
    """Each on a line of its own. Nothing is wrapped, since a screen reader pauses at every break."""
    for line in filter(None, lines):
        click.echo(printable(line.translate(SPOKEN).replace(" ,", ",")))


def pause() -> None:
    click.echo()


def ask(prompt: str) -> str:
    """Raises EOFError at the end of input."""
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(errors="replace")
    reply = printable(input(printable(f"{prompt} "))).strip()
    if not sys.stdin.isatty():  # nothing has echoed it
        click.echo(reply)
    return reply


def agrees(question: str) -> bool:
    return ask(f"{question}, yes or no?").casefold() in ("y", "yes")


def wipe() -> None:
    """The screen and what has scrolled off it. Click leaves the code out if this is no terminal."""
    click.echo("\033[2J\033[3J\033[H", nl=False)
