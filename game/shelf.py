"""The user's saves: those that they named, the autosaves, their careers, and the turns written for a friend."""

import os
import re
import secrets
import time
from collections.abc import Iterable
from contextlib import suppress
from filecmp import cmp
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from engine import FileError, FurballError, savefile
from engine.folders import CAREER_SUFFIX, SAVE_SUFFIX, files_in, home
from engine.savefile import Label
from engine.whereabouts import legible

FINISHED_KEPT = 20  # autosaves. That of an unfinished battle is never dropped
DRAFT_LIFE = 3600  # seconds, after which a half-written file can only be a dead process's
FORBIDDEN = re.compile(r'[\x00-\x1f<>:"/\\|?*]|^\.')  # on some system or other


def folder() -> Path:
    return home() / "saves"


def autosaves() -> Path:
    return folder() / "auto"


def new_autosave(seed: int) -> Path:
    """A file of its own, so that neither another battle nor another window can write over it."""
    return autosaves() / f"{seed:x}-{secrets.token_hex(4)}{SAVE_SUFFIX}"


def careers() -> Path:
    return home() / "careers"


def outbox() -> Path:
    return home() / "mail"


class Save(NamedTuple):
    """A file on the shelf. It is not read until its label is wanted."""

    path: Path
    written: int  # nanoseconds
    size: int

    @classmethod
    def at(cls, path: Path) -> "Save":
        status = path.stat()
        return cls(path, status.st_mtime_ns, status.st_size)

    @property
    def automatic(self) -> bool:
        return self.path.parent == autosaves()

    @property
    def rewritten(self) -> bool:
        """Since it was seen. A file that has gone is not."""
        return newest_first([self.path]) not in ([], [self])

    @property
    def name(self) -> str:
        return "Autosave" if self.automatic else legible(self.path.stem)

    @property
    def label(self) -> Label | FileError:
        return _label(self)


@lru_cache(maxsize=1024)
def _label(save: Save) -> Label | FileError:
    try:
        return savefile.read(save.path)[0]
    except FileError as error:
        return FileError(error.path, error.cause)  # without the traceback, which holds the whole file


def saves_in(*folders: Path) -> list[Save]:
    return newest_first(path for each in folders for path in files_in(each, (SAVE_SUFFIX,)))


def career_saves() -> list[Save]:
    return newest_first(files_in(careers(), (CAREER_SUFFIX,)))


def is_career(path: Path) -> bool:
    return path.suffix.casefold() == CAREER_SUFFIX


def newest_first(paths: Iterable[Path]) -> list[Save]:
    found = []
    for path in paths:
        with suppress(OSError):  # another window has just removed it
            found.append(Save.at(path))
    return sorted(found, key=lambda save: -save.written)


def unfinished() -> Save | None:
    """What Continue opens: the battle or the career that was played last."""
    saves = sorted([*saves_in(autosaves(), folder()), *career_saves()], key=lambda save: -save.written)
    return next((save for save in saves if isinstance(label := save.label, Label) and label.side), None)


def stamp() -> list[int]:
    """Changes whenever a save is written or removed."""
    stamps = []
    for each in folder(), autosaves(), careers():
        with suppress(OSError):
            stamps.append(each.stat().st_mtime_ns)
    return stamps


def path_for(name: str) -> Path:
    if not name:
        raise FurballError("Give it a name.")
    if FORBIDDEN.search(name):
        raise FurballError('A name cannot start with a dot or hold any of < > : " / \\ | ? *')
    return folder() / f"{name}{SAVE_SUFFIX}"


def fit_for_a_file(name: str) -> str:
    return FORBIDDEN.sub(" ", name).strip(" .")


def free_name(name: str) -> str:
    taken = {save.path.stem.casefold() for save in saves_in(folder())}
    names = (name, *(f"{name} ({number})" for number in range(2, len(taken) + 3)))
    return next(each for each in names if each.casefold() not in taken)


def rename(save: Save, name: str) -> None:
    path = path_for(name)
    try:
        if os.path.lexists(path) and not path.samefile(save.path):
            raise FurballError(f"There is already a save called “{name}”.")
        save.path.rename(path)
    except OSError as error:
        raise FurballError(f"It cannot be renamed: {error.strerror}.") from error


def delete(save: Save) -> None:
    try:
        save.path.unlink(missing_ok=True)
    except OSError as error:
        raise FurballError(f"It cannot be deleted: {error.strerror}.") from error


def sent_from_here(path: Path) -> bool:
    with suppress(OSError):
        return any(cmp(path, sent.path, shallow=False) for sent in saves_in(outbox()))
    return False


def drop(save: Save) -> None:
    """Unless another window has written to it since."""
    with suppress(OSError):
        if not save.rewritten:
            save.path.unlink()


def tidy(place: Path) -> None:
    """Drop the oldest autosaves of finished battles, and whatever a killed process left half written."""
    finished = [save for save in saves_in(place) if isinstance(label := save.label, Label) and not label.side]
    for save in finished[FINISHED_KEPT:]:
        drop(save)
    for draft in (draft for each in (place, place.parent) for draft in each.glob(".*.part")):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > DRAFT_LIFE:
                draft.unlink()
