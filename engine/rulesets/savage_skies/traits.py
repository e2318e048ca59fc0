"""Trait rolls: acing dice, the Wild Die and Critical Failure (SS-7, SS-8, SS-13), with their exact odds."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise, product
from math import lcm, prod

from engine.dice import dice_text
from engine.odds import acing_at_least
from engine.rolls import Die, Draw, Prospect, Roll, Throw

TARGET = 4
RAISE = 4
WILD_DIE = 6
Successes = tuple[int, int]
"""How many kept dice succeed, and how many of those have a raise."""


def acing(draw: Draw, sides: int, name: str = "") -> Die:
    faces = [draw(sides)]
    while faces[-1] == sides:
        faces.append(draw(sides))
    return Die(name or f"d{sides}", tuple(faces))


class TraitRoll(Roll, frozen=True, kw_only=True):
    """`sides` holds the skill dice: one, or a burst."""

    wild: bool
    target: int | None = TARGET

    @property
    def dice(self) -> str:
        skill = dice_text(self.sides)
        return f"{skill} and Wild Die" if self.wild else skill

    @property
    def chance(self) -> Fraction:
        return Fraction(1) if self.target is None else _chance(self.sides, self.wild, self.target - self.bonus)

    def throw(self, draw: Draw) -> Throw:
        dice = [acing(draw, sides) for sides in self.sides]
        if self.wild:
            dice.append(acing(draw, WILD_DIE, "Wild Die"))
        values = [die.value for die in dice]
        fumble = _mostly_ones(values, self.wild)
        if fumble and not self.wild:
            dice.append(Die("Critical Failure on a 1", (draw(6),)))
            fumble = dice[-1].value == 1
        bonus = self.bonus
        return self.thrown(tuple(dice), tuple([value + bonus for value in _kept(values, self.wild)]), fumble=fumble)


def _mostly_ones(values: Sequence[int], wild: bool) -> bool:
    """SS-8. The Wild Die comes last."""
    return 2 * values.count(1) > len(values) and (values[-1] == 1 or not wild)


def _kept(values: Sequence[int], wild: bool) -> list[int]:
    """SS-38: the Wild Die may replace the lowest die, but never adds one."""
    return sorted(values, reverse=True)[: len(values) - wild]


@lru_cache(maxsize=4096)
def _chance(skill: tuple[int, ...], wild: bool, needed: int) -> Fraction:
    return 1 - success_odds(skill, wild, needed).get((0, 0), Fraction(0))


@lru_cache(maxsize=4096)
def success_odds(skill: tuple[int, ...], wild: bool, needed: int) -> dict[Successes, Fraction]:
    """The chance of each number of successes, for dice that must show `needed`."""
    # Between these values a die's exact value changes nothing, so each stands for all up to the next.
    marks = sorted({1, 2, max(needed, 1), max(needed + RAISE, 1)})

    def bands(sides: int) -> list[tuple[int, Fraction]]:
        tails = [*(acing_at_least(sides, mark) for mark in marks), Fraction(0)]
        return [(mark, here - beyond) for mark, (here, beyond) in zip(marks, pairwise(tails), strict=True)]

    dice = [bands(sides) for sides in (*skill, WILD_DIE)[: len(skill) + wild]]
    scale = lcm(*(chance.denominator for die in dice for _, chance in die))  # whole numbers multiply far faster
    ways: dict[Successes, int] = defaultdict(int)
    for fall in product(*([(mark, int(chance * scale)) for mark, chance in die] for die in dice)):
        values, weights = zip(*fall, strict=True)
        kept = _kept(values, wild)
        sixths_fumbled = (6 if wild else 1) * _mostly_ones(values, wild)
        successes = sum(value >= needed for value in kept), sum(value >= needed + RAISE for value in kept)
        ways[successes] += prod(weights) * (6 - sixths_fumbled)
        ways[0, 0] += prod(weights) * sixths_fumbled
    return {successes: Fraction(count, 6 * scale ** len(dice)) for successes, count in ways.items() if count}


class Contest(TraitRoll, frozen=True, kw_only=True):
    """The attacker's half of opposed Piloting (SS-29)."""

    defence: TraitRoll

    @property
    def prospects(self) -> tuple[Prospect, ...]:
        defence = self.defence
        win = _win(self.sides[0], self.wild, self.bonus, defence.sides[0], defence.wild, defence.bonus)
        return Prospect("to win", win), Prospect("to make the first roll", self.chance)

    @property
    def sequels(self) -> tuple[TraitRoll]:
        return (self.defence,)


@lru_cache(maxsize=1024)
def _win(die: int, wild: bool, bonus: int, their_die: int, their_wild: bool, their_bonus: int) -> Fraction:
    def reaches(sides: int, is_wild: bool, value: int) -> Fraction:
        return _chance((sides,), is_wild, value)

    def held(value: int) -> Fraction:
        exactly = reaches(die, wild, value) - reaches(die, wild, value + 1)
        return exactly * reaches(their_die, their_wild, value + bonus - their_bonus)

    least = max(1, TARGET - bonus)
    clear = max(least, 2, 2 + their_bonus - bonus)  # from here on no natural 1 matters
    lost = sum((held(value) for value in range(least, clear)), Fraction(0))
    # Acing dice have no highest value, but each term shrinks by a fixed ratio every period: a geometric series.
    period = lcm(die, their_die, WILD_DIE)
    for value in range(clear, clear + period):
        exactly = zip(_terms(die, wild, value), _terms(die, wild, value + 1), strict=True)
        for ((mine, here), (_, beyond)), (theirs, holds) in product(
            exactly, _terms(their_die, their_wild, value + bonus - their_bonus)
        ):
            shrinks = prod(sides ** (period // sides) for sides in mine + theirs)
            lost += (here - beyond) * holds * Fraction(shrinks, shrinks - 1)
    return reaches(die, wild, least) - lost


def _terms(sides: int, wild: bool, value: int) -> list[tuple[tuple[int, ...], Fraction]]:
    """The chance that the skill die or the Wild Die reaches a value, as terms to add, each with its dice."""
    skill, wild_die = acing_at_least(sides, value), acing_at_least(WILD_DIE, value)
    terms = [((sides,), skill), ((WILD_DIE,), wild_die), ((sides, WILD_DIE), -skill * wild_die)]
    return terms if wild else terms[:1]
