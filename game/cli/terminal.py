"""Printing safely, and turning failures into messages."""

import codecs
import errno
import io
import os
import sys
from collections.abc import Iterable
from concurrent.futures import BrokenExecutor
from pathlib import Path
from typing import Any

import click

from engine import FurballError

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


def warn(faults: Iterable[str]) -> None:
    for fault in faults:
        click.echo(f"Skipped {printable(fault)}", err=True)


def typed(path: Path) -> str:
    """Double quotes are the ones that every shell knows."""
    return f'"{path}"' if " " in str(path) else str(path)
