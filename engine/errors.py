"""The ways Furball says no. Each message is fit to show to a player as it stands."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path


class FurballError(Exception):
    """A refusal with a known cause: show its message, never a traceback."""


class FileError(FurballError):
    """A file cannot be used. The cause should say how to mend it."""

    def __init__(self, path: Path | str, cause: str, line: int | None = None) -> None:
        super().__init__(path, cause, line)
        self.path, self.cause, self.line = Path(path), cause, line

    def __str__(self) -> str:
        place = f"{self.path}, line {self.line}" if self.line else self.path
        return f"{place}: {self.cause}"


class IllegalActionError(FurballError):
    """The rules do not allow this now. The match is as it was."""


def nearest(name: str, known: Iterable[str], likeness: float = 0.65) -> str | None:
    """The known name that this one may be a slip for. Swapping two letters of three is just near enough."""
    folded = {each.casefold(): each for each in known}
    return next((folded[near] for near in get_close_matches(name.casefold(), folded, n=1, cutoff=likeness)), None)


def suggestion(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """A sentence that offers the nearest known name. If none is near it offers them all, or says `otherwise`."""
    names = sorted(known)
    if near := nearest(name, names):
        return f"Did you mean '{near}'?"
    return otherwise or f"Choose from: {', '.join(names)}."
