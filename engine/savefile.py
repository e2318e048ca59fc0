"""The file that holds a save: gzipped JSON with a version, a label for lists, and the sealed game."""

import gzip
import os
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from engine.errors import FileError
from engine.events import Side

VERSION = 1
LARGEST = 200_000_000  # bytes, unpacked
DAMAGED = "is damaged, or is not a Furball save. Try another copy of it."
PERSON = "person"
FRIEND = "friend"  # a person at another machine, who plays by mail
Count = Annotated[int, Meta(ge=0, le=10**9)]
Line = Annotated[str, Meta(max_length=200)]


class Seating(Struct, frozen=True):
    """Who plays, as the one who opens the file sees it."""

    blue: Line = PERSON
    red: Line = PERSON
    seen: Count | None = None  # how many steps they have watched, if not all
    friend_seen: Count = 0  # and how many their friend has, in a game by mail

    @property
    def players(self) -> dict[Side, str]:
        return {"blue": self.blue, "red": self.red}


class Label(Struct, frozen=True):
    """What a list shows of a save without loading it."""

    title: Line
    ruleset: Line
    round: Count
    steps: Count
    side: Side | None  # whose decision it is; None once it is over
    winner: Literal["blue", "red", None] = None
    seating: Seating = Seating()
    picture: Annotated[bytes, Meta(max_length=100_000)] = b""  # a JPEG


class _Header(Struct):
    furball: int  # the format's version


class _File(_Header):
    seal: int
    label: Label
    game: Raw


def write(path: Path, label: Label, game: bytes) -> None:
    text = msgspec.json.encode(_File(VERSION, _seal(game), label, Raw(game)))
    _replace_file(path, gzip.compress(text, compresslevel=3, mtime=0))


def _seal(game: bytes) -> int:
    """Types cannot tell whether a position makes sense, so a game that the rules did not write is refused."""
    return zlib.crc32(game)


def _replace_file(path: Path, content: bytes) -> None:
    """All or nothing: a crash or a full disk leaves the old file whole."""
    draft = path.parent / f".{os.urandom(8).hex()}.part"
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise _unsaved(path, error) from error


def make_folder_for(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _unsaved(path, error) from error


def _unsaved(path: Path, error: OSError) -> FileError:
    return FileError(path, f"cannot be saved: {error.strerror}. Check the folder and its free space.")


def read(path: Path) -> tuple[Label, bytes]:
    try:
        with gzip.open(path) as file:
            text = file.read(LARGEST)
        if (version := msgspec.json.decode(text, type=_Header).furball) > VERSION:
            raise FileError(path, f"was saved by a newer Furball (format {version}). Update the game to open it.")
        content = msgspec.json.decode(text, type=_File)
    except (gzip.BadGzipFile, zlib.error, EOFError, msgspec.DecodeError, ValueError, RecursionError) as error:
        raise FileError(path, DAMAGED) from error
    except OSError as error:
        raise FileError(path, f"cannot be read: {error.strerror}.") from error
    if _seal(game := bytes(content.game)) != content.seal:
        raise FileError(path, "is damaged, or has been edited since it was saved. Try another copy of it.")
    return content.label, game
