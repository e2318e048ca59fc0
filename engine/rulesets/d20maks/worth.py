"""What things are worth to a bot, in victory points. These are opinions; the odds behind them are the rules'."""

from functools import lru_cache

from msgspec.structs import replace

from engine.dice import dice_sum
from engine.events import other
from engine.odds import at_least
from engine.rulesets.d20maks.data import Weapon
from engine.rulesets.d20maks.state import Battle, Gun, Unit
from engine.rulesets.d20maks.victory import points, score
from engine.scoring import lead_by

SILENCING = 6  # an enemy's weapons
WEARING_DOWN = 0.7  # of a unit's worth is earned hit point by hit point, and the rest by the last blow
LUCK = 1.5  # how much more than their average damage a side's weapons might do
THRIFT = 0.2  # the chance to hit below which the last round is kept for later


lead_of = lead_by(score)


def loaded(unit: Unit) -> list[Gun]:
    return [gun for gun in unit.guns if gun.ammunition]


def unit_worth(unit: Unit) -> float:
    """Its loss scores, and denies it whatever it was to earn."""
    scored = points(replace(unit, fate="destroyed"), other(unit.side))
    return scored + unit.exit_points + unit.landing_points + SILENCING * bool(loaded(unit))


def leaving_worth(battle: Battle, unit: Unit) -> int:
    """For a unit that is just off the map."""
    gone = replace(
        unit, fate="exited" if battle.exits.lead_to(unit.side, battle.chart, unit.pose.cell) else "disengaged"
    )
    return points(gone, unit.side) - points(gone, other(unit.side))


@lru_cache(maxsize=256)
def mean_blow(weapon: Weapon, hardness: int) -> float:
    dice = dice_sum(weapon.damage)
    return max(0.0, (sum(dice.sides) + len(dice.sides)) / 2 + dice.bonus - hardness)


@lru_cache(maxsize=4096)
def disables(weapon: Weapon, hardness: int, hit_points: int) -> float:
    """The chance that one hit does."""
    dice = dice_sum(weapon.damage)
    needed = hit_points + hardness - dice.bonus
    return float(at_least(dice.sides, needed)) if needed <= sum(dice.sides) else 0.0


@lru_cache(maxsize=4096)
def share_of_a_kill(weapon: Weapon, hardness: int, hit_points: int) -> float:
    """That one hit earns."""
    worn = min(1, mean_blow(weapon, hardness) / hit_points)
    return WEARING_DOWN * worn + (1 - WEARING_DOWN) * disables(weapon, hardness, hit_points)


def can_be_finished(battle: Battle, target: Unit) -> bool:
    """Damage alone scores nothing, so cannon shells are wasted on a carrier."""
    guns = [gun for enemy in battle.enemies_of(target) for gun in enemy.guns if gun.suits(target) or target.is_aircraft]
    return (
        LUCK * sum(gun.ammunition * mean_blow(gun.weapon, target.craft.hardness) for gun in guns) >= target.hit_points
    )


def thrift(rounds_left: int, gun: Gun) -> float:
    """The chance to hit that is not worth a round. It is 0 if there is one for every turn to come."""
    return THRIFT * max(0.0, 1 - gun.ammunition / (rounds_left + 1))
