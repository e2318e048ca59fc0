"""Numbers and lists as a player reads them."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import groupby
from typing import TypeVar

T = TypeVar("T")


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−") if value else "0"


def plain(value: int) -> str:
    return str(value).replace("-", "−")


def percent(chance: Fraction | float) -> str:
    """Never "0%" or "100%" unless it is certain."""
    whole = round(chance * 100)
    if whole == 0 and chance > 0:
        return "<1%"
    return ">99%" if whole == 100 and chance < 1 else f"{whole}%"


def count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the names and initials that follow as they are."""
    return words[:1].upper() + words[1:]


def listed(names: Sequence[str]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else "".join(names)


def repeated(thing: object, times: int) -> str:
    return f"{thing}, {times} times"


def condensed(things: Iterable[T], for_a_run: Callable[[T, int], str] = repeated) -> list[str]:
    """Each in words, with a run of the same thing told once."""
    runs = [(thing, len(list(run))) for thing, run in groupby(things)]
    return [for_a_run(thing, times) if times > 1 else str(thing) for thing, times in runs]
