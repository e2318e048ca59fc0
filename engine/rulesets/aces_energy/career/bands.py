"""Tables rolled on 2d6, which list each result by the highest total that gives it."""

from collections.abc import Iterator
from typing import TypeVar

T = TypeVar("T")


def banded(results: dict[int, T], through: str) -> Iterator[tuple[str, T]]:
    """Each result with its totals, such as "2 to 6" or "7"."""
    low = 2
    for high, result in results.items():
        yield f"{low}{through}{high}" if high > low else str(low), result
        low = high + 1
