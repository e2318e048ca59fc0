"""Whether a gun bears, and how hard the shot is (SS-34 to SS-43)."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from engine.dice import dice_sum
from engine.maps.chart import Cell, Chart
from engine.maps.hexes import distance, facings_apart, lines_between, seen_from
from engine.odds import at_least
from engine.rolls import Prospect, Term, counted, total
from engine.rulesets.savage_skies.damage import Damage, toughness_parts
from engine.rulesets.savage_skies.data import SIZE_CLASSES, Mount
from engine.rulesets.savage_skies.piloting import aboard, hurried, injured, sides
from engine.rulesets.savage_skies.state import Battery, Sky, Unit
from engine.rulesets.savage_skies.traits import RAISE, TARGET, TraitRoll, success_odds
from engine.state import Refusal

BLINDING_CLOUD = 3
RAISE_DIE = 6
RANGE_BANDS = ("Short", "Medium", "Long")


class Sight(NamedTuple):
    """All that the map has to say about a shot."""

    distance: int
    clouds: int
    facings_apart: int


def in_arc(mount: Mount, offset: int, cell: Cell, facing: int, target: Cell) -> bool:
    """SS-34, at any range."""
    q, r = seen_from(cell, (facing + offset) % 6, target)
    if mount == "fixed":
        return q == 0 and r < 0
    return (q, r) != (0, 0) and (mount == "turret" or (r <= 0 and q + r <= 0))


def clouds_between(chart: Chart, start: Cell, end: Cell) -> int | None:
    """SS-35: the cloud hexes on the better line of fire, or None if it is blocked."""
    ends = sum(chart.holds(cell, "cloud") for cell in {start, end})
    lines = [[terrain.kind for cell in line if (terrain := chart.at(cell))] for line in lines_between(start, end)]
    fewest = min([ends + line.count("cloud") for line in lines if "peak" not in line], default=BLINDING_CLOUD)
    return fewest if fewest < BLINDING_CLOUD else None


def sight(chart: Chart, unit: Unit, battery: Battery, target: Unit) -> Sight | Refusal:
    gap = distance(unit.hex, target.hex)
    if battery is unit.rack:
        if gap or target.flies:
            return Refusal("SS-47", "A bomb needs an enemy ground unit in the aircraft's own hex.")
    elif gap > battery.reach:
        return Refusal("SS-37", "The target is beyond Long range.")
    elif not in_arc(battery.mount, battery.offset, unit.hex, unit.facing, target.hex):
        return Refusal("SS-34", "The target is outside the guns' arc.")
    if not can_harm(battery, target):
        return Refusal("SS-50", "Only a Heavy weapon can harm Heavy Armor.")
    if (clouds := clouds_between(chart, unit.hex, target.hex)) is None:
        return Refusal("SS-35", "A peak or thick cloud blocks the line of fire.")
    return Sight(gap, clouds, facings_apart(unit.facing, target.facing))


def can_harm(battery: Battery, target: Unit) -> bool:
    """SS-50."""
    return battery.weapon.heavy or not target.craft.heavy_armor


class Shot(TraitRoll, frozen=True, kw_only=True):
    damage: Damage  # of one hit without a raise
    wounds_left: int
    kill: str
    aim: str = "to hit"

    @property
    def wound_odds(self) -> tuple[Fraction, ...]:
        """The chance of each number of Wounds up to those that wreck the target, before Soak and control rolls."""
        damage = self.damage
        to_hit, to_jolt = TARGET - self.bonus, damage.target - damage.bonus
        return _wound_odds(self.sides, self.wild, to_hit, damage.sides, to_jolt, self.wounds_left)

    @property
    def prospects(self) -> tuple[Prospect, ...]:
        wounds = self.wound_odds
        return Prospect(self.aim, self.chance), Prospect("to wound", 1 - wounds[0]), Prospect(self.kill, wounds[-1])

    @property
    def sequels(self) -> tuple[Damage]:
        return (self.damage,)

    def hit(self, with_raise: bool) -> Damage:
        """SS-49."""
        return replace(self.damage, sides=(*self.damage.sides, RAISE_DIE)) if with_raise else self.damage


def shot(sky: Sky, unit: Unit, battery: Battery, target: Unit, seen: Sight, *, burst: bool) -> Shot:
    """SS-36 to SS-43."""
    weapon, by_pilot = battery.weapon, not battery.has_gunner
    dice = weapon.rof if burst else 1
    band = sum([seen.distance > limit for limit in weapon.hex_ranges])
    link = battery.count // 2
    size = target.craft.size_class
    modifiers = counted(
        (f"{RANGE_BANDS[band]} range", -2 * band, "SS-37"),
        _deflection(unit, target, seen) if sky.options.deflection else ("", 0, ""),
        (f"{SIZE_CLASSES[size]} target", 2 * size, "SS-41"),
        ("Linked guns", link, "SS-40"),
        ("Recoil", -2 * (dice > 1), "SS-38"),
        ("Unstable Platform", -2 * (unit.flies and not (by_pilot and unit.steady_hands)), "SS-39"),
        ("Cloud", -2 * seen.clouds, "SS-35"),
        ("Target evading", -target.evade, "SS-27"),
        ("Target Vulnerable", 2 * bool(target.vulnerable), "SS-12"),
        ("Evading", -unit.evade, "SS-27"),
        *aboard(unit),
        *((injured(unit), *hurried(unit, sky.turn)) if by_pilot else ()),
    )
    listed, toughness = dice_sum(weapon.damage), toughness_parts(target, weapon.ap)
    extras = counted(
        (weapon.name, listed.bonus, "SS-49"), ("Linked guns", 2 * link, "SS-40"), ("Joker", 2 * unit.has_joker, "SS-15")
    )
    return Shot(
        name=f"{battery.name} on {target.name}",
        rule="SS-47" if battery is unit.rack else "SS-36",
        sides=(sides(unit.crew.shooting if by_pilot else unit.crew.gunners),) * dice,
        wild=by_pilot and unit.crew.wild_card,
        modifiers=modifiers,
        damage=Damage(
            name="Damage",
            rule="SS-49",
            sides=listed.sides,
            modifiers=extras,
            target=total(toughness),
            target_parts=toughness,
        ),
        wounds_left=target.wound_limit - target.wounds,
        kill="to shoot down" if target.flies else "to destroy",
    )


def _deflection(unit: Unit, target: Unit, seen: Sight) -> Term:
    """SS-42."""
    if target.sitting_duck:
        return "Sitting duck", 0, "SS-42"
    if unit.craft.kind != "aeroplane" or target.craft.kind != "aeroplane":
        return "Deflection, passing fast", -2, "SS-42"
    angle = ("from astern", "from the quarter", "crossing", "head-on")[seen.facings_apart]
    return f"Deflection, {angle}", -2 * min(seen.facings_apart, 2), "SS-42"


@lru_cache(maxsize=8192)
def _wound_odds(
    skill: tuple[int, ...], wild: bool, to_hit: int, dice: tuple[int, ...], to_jolt: int, most: int
) -> tuple[Fraction, ...]:
    hits = success_odds(skill, wild, to_hit).items()
    each = [(chance, wounds_from(dice, to_jolt, most, *successes)) for successes, chance in hits]
    return tuple(sum((chance * odds[wounds] for chance, odds in each), Fraction(0)) for wounds in range(most + 1))


@lru_cache(maxsize=8192)
def wounds_from(dice: tuple[int, ...], needed: int, most: int, hits: int, raises: int) -> tuple[Fraction, ...]:
    """The chance of each number of Wounds, up to `most`, from so many hits whose dice must total `needed`."""
    odds = [Fraction(0)] * (most + 1)
    if not hits:
        return (Fraction(1), *odds[1:])
    rolled = (*dice, RAISE_DIE) if raises else dice
    tails = [
        Fraction(1),
        *(at_least(rolled, needed + RAISE * wounds, acing=True) for wounds in range(1, most + 1)),
        Fraction(0),
    ]
    for earlier, chance in enumerate(wounds_from(dice, needed, most, hits - 1, max(0, raises - 1))):
        for wounds in range(most + 1 if chance else 0):
            odds[min(most, earlier + wounds)] += chance * (tails[wounds] - tails[wounds + 1])
    return tuple(odds)
