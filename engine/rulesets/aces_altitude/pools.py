"""A pool of stunt dice, and the Angles in it (AH-13, AH-14)."""

from functools import lru_cache

from msgspec.structs import replace

from engine.rolls import Roll
from engine.rulesets.aces_altitude.data import HIGH, STUNT_DIE
from engine.rulesets.aces_altitude.state import Pool, SkyTable, Unit
from engine.words import signed

ANGLES: tuple[Pool, ...] = ((1, 1, 1), (2, 2, 2), (3, 3, 3), (4, 4, 4), (1, 2, 3), (2, 3, 4))


def spelt(dice: Pool) -> str:
    return "-".join(map(str, dice))


def faces(pool: Pool) -> list[int]:
    return sorted(set(pool))


@lru_cache(maxsize=4096)
def holds(pool: Pool, dice: Pool) -> bool:
    return all(pool.count(face) >= dice.count(face) for face in dice)


def without(pool: Pool, *dice: int) -> Pool:
    left = list(pool)
    for face in dice:
        left.remove(face)
    return tuple(left)


@lru_cache(maxsize=4096)
def best_angles(pool: Pool) -> tuple[Pool, ...]:
    """The grouping with the most Angles. Of equals, the one that leaves the highest dice."""
    # Three of one run use the same dice as three triples, so no more than two of each need be tried.
    groupings = []
    for runs in ((ANGLES[4],) * low + (ANGLES[5],) * high for low in range(3) for high in range(3)):
        if holds(pool, used := sum(runs, ())):
            left = without(pool, *used)
            groupings.append((*runs, *((face,) * 3 for face in faces(left) for _ in range(left.count(face) // 3))))
    return max(groupings, key=lambda angles: (len(angles), -sum(map(sum, angles))))


def stunt_dice(unit: Unit) -> int:
    """AH-13: how many it rolls where it is now."""
    return max(1, unit.flight) + max(0, unit.altitude - HIGH + 1)


def why_so_many(unit: Unit) -> str:
    """Its stunt dice, explained."""
    extra = stunt_dice(unit) - max(1, unit.flight)
    return f"Flight {signed(unit.flight)}" + f", and {extra} for High Altitude" * (extra > 0)


def gain(table: SkyTable, unit: Unit, *dice: int) -> None:
    table.change(unit, pool=tuple(sorted((*table.now(unit).pool, *dice))))


def spend(table: SkyTable, unit: Unit, *dice: int) -> None:
    table.change(unit, pool=without(table.now(unit).pool, *dice))


def roll_into_pool(table: SkyTable, unit: Unit, number: int, rule: str, why: str) -> None:
    """The dice are never added up, so the working says why there are so many."""
    throw = table.throw(Roll(name="Stunt dice", rule=rule, sides=(STUNT_DIE,) * number))
    throw = replace(throw, summary=why)
    gain(table, unit, *throw.faces)
    wording = "{unit} rolls {count:stunt die|stunt dice}: {faces}"
    table.tell("stunt-dice", rule, unit, wording, throw, count=number, faces=spelt(tuple(sorted(throw.faces))))
