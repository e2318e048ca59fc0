"""Files that a long command writes. Each is opened before the work, and takes its place only once it is whole."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from engine import FileError


def png_named(ctx: click.Context, option: click.Parameter, path: Path | None) -> Path | None:
    if path and path.suffix.casefold() != ".png":
        raise click.BadParameter("the picture is a PNG, so end its name with .png.")
    return path


def refuse_clashes(outputs: Iterable[Path], inputs: Iterable[Path]) -> None:
    taken = dict.fromkeys(inputs, "is one of the scenario's own files")
    for path in outputs:
        for other, why in taken.items():
            if _same(path, other):
                raise FileError(path, f"{why}, and would be overwritten. Choose another name.")
        taken[path] = "is named for two outputs"


def _same(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return os.path.realpath(one) == os.path.realpath(other)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileError(path, f"cannot be written: {error.strerror}. Choose another place.") from error


class Output:
    def __init__(self, path: Path) -> None:
        self._path, self._place = path, Path(os.path.realpath(path))
        with writing(path):
            # A pipe or a device must be written to, not replaced.
            special = path.exists() and not path.is_file()
            self._draft = None if special else self._place.parent / f".{os.urandom(8).hex()}.part"
            self._file = (self._draft or path).open("wb")

    def write(self, content: bytes) -> None:
        with writing(self._path):
            self._file.write(content)

    def finish(self) -> None:
        with writing(self._path):
            self._file.close()
            if self._draft:
                self._draft.replace(self._place)

    def close(self) -> None:
        """If it was not finished, any older file stays as it was."""
        with suppress(OSError):
            self._file.close()
        if self._draft:
            self._draft.unlink(missing_ok=True)
