"""Exact odds of dice. Totals are counted up to a cap, so dice that ace need no cut-off."""

from fractions import Fraction
from functools import lru_cache
from math import prod


def acing_at_least(sides: int, target: int) -> Fraction:
    """The chance that a die which is rolled again and added on its top face reaches the target."""
    if target <= 1:
        return Fraction(1)
    aces, rest = divmod(target - 1, sides)
    return Fraction(sides - rest, sides ** (aces + 1))


def at_least(dice: tuple[int, ...], target: int, *, acing: bool = False) -> Fraction:
    """The chance that the sum of these dice reaches the target."""
    if target <= len(dice):
        return Fraction(1)
    # A round cap lets neighbouring targets share one table.
    short, outcomes = _ways_below(dice, 16 * -(-target // 16), acing)
    return 1 - Fraction(sum(short[:target]), outcomes)


@lru_cache(maxsize=1024)
def _ways_below(dice: tuple[int, ...], cap: int, acing: bool) -> tuple[tuple[int, ...], int]:
    """In how many ways each total under the cap comes up, and out of how many."""
    ways = [1] + [0] * (cap - 1)
    throws = {sides: cap // sides + 1 if acing else 1 for sides in dice}
    for sides in dice:
        if acing:
            faces = [(total, sides ** (throws[sides] - 1 - total // sides)) for total in range(cap) if total % sides]
        else:
            faces = [(total, 1) for total in range(1, sides + 1)]
        ways = [sum(ways[total - face] * count for face, count in faces if face <= total) for total in range(cap)]
    return tuple(ways), prod(sides ** throws[sides] for sides in dice)
