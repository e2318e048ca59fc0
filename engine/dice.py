"""The dice generator, and sums of dice as players write them."""

import re
import secrets
from collections.abc import Sequence
from functools import cache
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

_BITS = 2**64 - 1
_SUM = r"^\s*([1-9]\d?)?\s*[dD]\s*([2-9]|[1-9]\d|100)\s*(?:([-+−–])\s*(\d{1,3}))?\s*$"

DiceText = Annotated[str, Meta(pattern=_SUM, description="dice such as 2d8+1: up to 99 dice of up to 100 sides")]


class Dice(Struct, frozen=True):
    """Every die of a game, as a value: each face follows from the seed and the die's place in line."""

    seed: int
    drawn: int = 0
    script: tuple[int, ...] = ()  # faces that come up first, for tests and lessons

    @classmethod
    def seeded(cls, seed: int | None = None, script: Sequence[int] = ()) -> "Dice":
        """From any whole number. With none, they differ each time."""
        return cls(secrets.randbits(63) if seed is None else seed % 2**64, script=tuple(script))

    def face(self, place: int, sides: int) -> int:
        if place < len(self.script):
            if not 1 <= self.script[place] <= sides:
                raise ValueError(f"scripted die {place + 1} shows {self.script[place]}, but a d{sides} is rolled")
            return self.script[place]
        return mixed(self.seed, place) % sides + 1


def mixed(seed: int, place: int) -> int:
    """64 unrelated bits for each seed and place: SplitMix64, which can jump to any place at once."""
    bits = (seed * 0xD1342543DE82EF95 + (place + 1) * 0x9E3779B97F4A7C15) & _BITS
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & _BITS
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & _BITS
    return bits ^ bits >> 31


class DiceSum(NamedTuple):
    sides: tuple[int, ...]
    bonus: int


@cache
def dice_sum(text: DiceText) -> DiceSum:
    found = re.match(_SUM, text)
    if found is None:
        raise ValueError(f"{text!r} is not a sum of dice")
    count, sides, sign, bonus = found.groups()
    return DiceSum((int(sides),) * int(count or 1), int(bonus or 0) * (1 if sign == "+" else -1))


def dice_text(sides: tuple[int, ...]) -> str:
    """(8, 8, 6) is "2d8 + d6"."""
    return " + ".join(
        f"{sides.count(size)}d{size}" if sides.count(size) > 1 else f"d{size}" for size in dict.fromkeys(sides)
    )
