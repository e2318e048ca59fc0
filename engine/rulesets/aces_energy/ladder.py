"""AE-1 to AE-5: two dice and five tiers."""

from collections import Counter
from enum import IntEnum
from fractions import Fraction
from functools import cache
from itertools import product

from msgspec.structs import replace

from engine.rolls import Die, Draw, Figure, Prospect, Roll, Throw
from engine.words import plain, signed


class Tier(IntEnum):
    CRITICAL_FAILURE = 0
    FAILURE = 1
    MIXED = 2
    FULL = 3
    PERFECT = 4

    def __str__(self) -> str:
        return self.name.replace("_", " ").title()

    @property
    def succeeds(self) -> bool:
        return self >= Tier.MIXED


def tier_of(total: int, *, snake_eyes: bool = False) -> Tier:
    if snake_eyes:
        return Tier.CRITICAL_FAILURE
    if total in (13, 21):
        return Tier.PERFECT
    return Tier.FAILURE if total <= 6 else Tier.MIXED if total <= 11 else Tier.FULL


def _reading(hand: tuple[int, ...], bonus: int) -> tuple[Tier, int]:
    kept = sum(sorted(hand)[-2:])
    return tier_of(kept + bonus, snake_eyes=kept == 2), kept + bonus


@cache
def _odds(dice: int, bonus: int, edge: int) -> tuple[Fraction, ...]:
    ways = Counter(_reading(hand, bonus)[0] for hand in product(range(1, 7), repeat=dice))
    odds = [Fraction(0)] * len(Tier)
    for first, second in product(Tier, repeat=2):
        kept = max(first, second) if edge > 0 else min(first, second) if edge else first
        odds[kept] += Fraction(ways[first] * ways[second], 6 ** (2 * dice))
    return tuple(odds)


@cache
def _floats(dice: int, bonus: int, edge: int) -> tuple[float, ...]:
    return tuple(map(float, _odds(dice, bonus, edge)))


@cache
def _chance(dice: int, bonus: int, edge: int) -> Fraction:
    return sum(_odds(dice, bonus, edge)[Tier.MIXED :], Fraction(0))


class Check(Roll, frozen=True, kw_only=True):
    """Its `sides` are one hand: two dice, or three with the Capacity die."""

    target: int | None = 7
    stat: str = ""
    edge: int = 0  # 1 with Advantage, -1 with Disadvantage
    notes: tuple[Figure, ...] = ()
    sure: Tier | None = None  # it has this tier without a roll
    damage: tuple[int, ...] = ()  # of an attack, by tier
    hp: int = 0  # of its target

    @property
    def odds(self) -> tuple[Fraction, ...]:
        """By tier."""
        if self.sure is not None:
            return tuple(Fraction(tier == self.sure) for tier in Tier)
        return _odds(len(self.sides), self.bonus, self.edge)

    @property
    def rough_odds(self) -> tuple[float, ...]:
        """For the bots, since fractions are slow."""
        return _floats(len(self.sides), self.bonus, self.edge) if self.sure is None else tuple(map(float, self.odds))

    @property
    def chance(self) -> Fraction:
        return _chance(len(self.sides), self.bonus, self.edge) if self.sure is None else Fraction(self.sure.succeeds)

    @property
    def dice(self) -> str:
        hand = "2d6" if len(self.sides) == 2 else "best two of 3d6"
        return f"{hand}, twice" if self.edge else hand

    @property
    def prospects(self) -> tuple[Prospect, ...]:
        kill = sum(
            (odds for odds, damage in zip(self.odds, self.damage, strict=False) if damage >= self.hp), Fraction(0)
        )
        destroy, hit = Prospect("to destroy", kill), Prospect(self.aim, self.chance)
        if not kill:
            return (hit,)
        if kill == self.chance:
            return (destroy,)
        return (destroy, hit) if 2 * kill > self.chance else (hit, destroy)

    @property
    def remarks(self) -> tuple[Figure, ...]:
        return self.notes

    def hand(self, faces: tuple[int, ...]) -> slice:
        """Where among the faces the hand that counts lies."""
        first, second = slice(0, len(self.sides)), slice(len(self.sides), None)
        if not self.edge:
            return first
        one, two = _reading(faces[first], self.bonus), _reading(faces[second], self.bonus)
        return second if (two > one if self.edge > 0 else two < one) else first

    def read(self, faces: tuple[int, ...]) -> tuple[Tier, int]:
        """The tier and the total."""
        return _reading(faces[self.hand(faces)], self.bonus)

    def throw(self, draw: Draw) -> Throw:
        faces = tuple([draw(sides) for sides in self.sides * (1 + abs(self.edge))])
        tier, total = self.read(faces)
        best = sorted(range(len(faces))[self.hand(faces)], key=faces.__getitem__, reverse=True)[:2]
        dice = tuple([Die("d6", (face,), dropped=place not in best) for place, face in enumerate(faces)])
        kept = " + ".join(str(faces[place]) for place in best)
        bonus = f" {signed(self.bonus)[0]} {abs(self.bonus)}" if self.bonus else ""
        thrown = self.thrown(dice, (total,), fumble=tier == Tier.CRITICAL_FAILURE)
        return replace(thrown, summary=f"{kept}{bonus} = {plain(total)}")


class LastDie(Check, frozen=True, kw_only=True):
    """The odds of a Check of which one die is to be thrown again."""

    tiers: tuple[Tier, ...]  # by its new face

    @property
    def odds(self) -> tuple[Fraction, ...]:
        return tuple(Fraction(self.tiers.count(tier), len(self.tiers)) for tier in Tier)

    @property
    def chance(self) -> Fraction:
        return sum(self.odds[Tier.MIXED :], Fraction(0))

    @property
    def dice(self) -> str:
        return "one die again"


def tier_thrown(throw: Throw) -> Tier:
    return tier_of(throw.total, snake_eyes=throw.fumble)


def bare_test(name: str) -> Roll:
    """AE-2."""
    return Roll(name=name, rule="AE-2", sides=(6, 6), target=8)
