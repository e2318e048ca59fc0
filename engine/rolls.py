"""A roll is a value. The forecast, the throw, the log and the bots all read the same one."""

from collections.abc import Callable
from fractions import Fraction

from msgspec import Struct

from engine.dice import dice_text
from engine.odds import at_least

Draw = Callable[[int], int]
"""Throws one die of so many sides."""

Term = tuple[str, int, str]
"""A modifier that may turn out to be zero: label, value, rule."""


class Modifier(Struct, frozen=True, gc=False):
    label: str
    value: int
    rule: str


class Figure(Struct, frozen=True):
    """A number on a unit's card, with the working behind it."""

    name: str
    value: str
    rule: str
    working: tuple[Modifier, ...] = ()
    note: str = ""


class Prospect(Struct, frozen=True):
    """Something that a roll may lead to, such as "to shoot down"."""

    label: str
    chance: Fraction


class Die(Struct, frozen=True, gc=False, omit_defaults=True):
    """One die as it fell. It has several faces if it was rolled again and added."""

    name: str
    faces: tuple[int, ...]
    dropped: bool = False  # it was thrown, but does not count

    @property
    def value(self) -> int:
        return sum(self.faces)


class Throw(Struct, frozen=True, omit_defaults=True):
    """A roll as it came out."""

    name: str
    dice: tuple[Die, ...]
    modifiers: tuple[Modifier, ...]
    totals: tuple[int, ...]  # highest first; only a burst has more than one
    target: int | None = None
    chance: float | None = None
    success: bool | None = None
    fumble: bool = False
    target_parts: tuple[Modifier, ...] = ()
    summary: str = ""  # in place of the usual working, where a sum would mislead

    @property
    def total(self) -> int:
        return self.totals[0]

    @property
    def faces(self) -> list[int]:
        return [face for die in self.dice for face in die.faces]


class Roll(Struct, frozen=True, kw_only=True):
    """Dice, modifiers and a target. This one adds its dice up; rulesets say how theirs differ."""

    name: str
    rule: str
    sides: tuple[int, ...]
    modifiers: tuple[Modifier, ...] = ()
    target: int | None = None  # None for a roll on a table
    target_parts: tuple[Modifier, ...] = ()  # what the target adds up from, if that is worth showing
    aim: str = "to succeed"
    assumed: bool = True  # whether a rehearsal takes it to succeed

    @property
    def bonus(self) -> int:
        return total(self.modifiers)

    @property
    def dice(self) -> str:
        return dice_text(self.sides)

    @property
    def chance(self) -> Fraction:
        """Of success on one throw. A roll with no target cannot fail."""
        return Fraction(1) if self.target is None else at_least(self.sides, self.target - self.bonus)

    @property
    def prospects(self) -> tuple[Prospect, ...]:
        """What it may lead to, the main thing first."""
        return () if self.target is None else (Prospect(self.aim, self.chance),)

    @property
    def remarks(self) -> tuple[Figure, ...]:
        """What bears on it without adding to it."""
        return ()

    @property
    def sequels(self) -> tuple["Roll", ...]:
        """What is rolled next if this succeeds."""
        return ()

    def throw(self, draw: Draw) -> Throw:
        return self.summed(tuple([Die(f"d{sides}", (draw(sides),)) for sides in self.sides]))

    def summed(self, dice: tuple[Die, ...]) -> Throw:
        return self.thrown(dice, (sum([die.value for die in dice]) + self.bonus,))

    def thrown(self, dice: tuple[Die, ...], totals: tuple[int, ...], *, fumble: bool = False) -> Throw:
        if self.target is None:
            return Throw(self.name, dice, self.modifiers, totals)
        success = totals[0] >= self.target and not fumble
        return Throw(
            self.name, dice, self.modifiers, totals, self.target, float(self.chance), success, fumble, self.target_parts
        )


def counted(*terms: Term) -> tuple[Modifier, ...]:
    """Those that are not zero."""
    return tuple([Modifier(*term) for term in terms if term[1]])


def total(modifiers: tuple[Modifier, ...]) -> int:
    bonus = 0
    for modifier in modifiers:  # twice as quick as sum() for so few, and every roll comes through here
        bonus += modifier.value
    return bonus


def held(*conditions: tuple[object, str, str, str]) -> tuple[Figure, ...]:
    """The conditions that hold, of those given as (whether it holds, name, rule, note)."""
    return tuple(Figure(name, "", rule, note=note) for holds, name, rule, note in conditions if holds)
