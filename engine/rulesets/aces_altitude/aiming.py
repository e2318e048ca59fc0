"""Who can attack whom, and with what rolls (AH-20 to AH-24, AH-45)."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from engine.d20 import NaturalD20
from engine.dice import DiceText, dice_sum
from engine.rolls import Prospect, Roll, Term, counted, total
from engine.rulesets.aces_altitude.checks import Modifiers
from engine.rulesets.aces_altitude.data import Attack, Profile
from engine.rulesets.aces_altitude.state import Member, Sky, Unit
from engine.state import Refusal

CRITICAL = 20


class Shot(NamedTuple):
    """One attack, by one body or crew member on another."""

    attacker: str
    attack: Attack
    target: str
    boost: Term = ("Stunt die", 0, "AH-47")  # from a gut move


class ToHit(NaturalD20, frozen=True, kw_only=True):
    damage: Roll
    aim: str = "to hit"

    @property
    def critical_chance(self) -> Fraction:
        return self.chance_of(CRITICAL)

    @property
    def prospects(self) -> tuple[Prospect, ...]:
        return Prospect(self.aim, self.chance), Prospect("for a direct hit", self.critical_chance)

    @property
    def sequels(self) -> tuple[Roll]:
        return (self.damage,)


def mean(roll: Roll) -> float:
    return sum(sides + 1 for sides in roll.sides) / 2 + roll.bonus


def armor(unit: Unit, member: Member) -> Modifiers:
    return counted(("Armor Class", member.profile.ac, "AH-22"), ("Dive", unit.dive_ac, "AH-16"))


@lru_cache(maxsize=1024)
def damage_roll(name: str, dice: DiceText, *bonuses: Term, critical: bool = False) -> Roll:
    """AH-23."""
    sides, bonus = dice_sum(dice)
    modifiers = counted((name, bonus, "AH-23"), *bonuses)
    return Roll(name=f"{name} damage", rule="AH-23", sides=sides * (1 + critical), modifiers=modifiers)


def dive_bonus(unit: Unit) -> Term:
    return "Dive", unit.dive_attack, "AH-16"


def height_edge(gap: int, *, passenger: bool) -> int:
    """AH-21, for an attacker so far above its target."""
    return 1 if gap > 0 else -(gap < 0 and not passenger)


def _boarding(sky: Sky, shot: Shot) -> bool:
    """AH-45."""
    unit, partner = sky[shot.attacker][0], sky.partner(sky[shot.target][0])
    return partner is unit and shot.attacker != unit.name and shot.attack.range != "ranged"


def to_hit(sky: Sky, shot: Shot) -> ToHit:
    (unit, attacker), (enemy, target), attack = sky[shot.attacker], sky[shot.target], shot.attack
    gap, at_body = unit.altitude - enemy.altitude, target is enemy.body
    height = height_edge(gap, passenger=attacker.name not in (unit.name, unit.helm))
    parts = armor(enemy, target)
    return ToHit(
        name=attack.name,
        rule="AH-22",
        modifiers=counted((attack.name, attack.to_hit, "AH-22"), dive_bonus(unit), shot.boost),
        edges=counted(
            ("From above" if gap > 0 else "From below", height, "AH-21"),
            ("Aiming at crew", -(not at_body and not _boarding(sky, shot)), "AH-24"),
            ("Target dodging", -enemy.evasive, "AH-27"),
            ("Target unconscious", int(not target.conscious), "AH-34"),
            ("Target in talons", int(at_body and enemy.in_talons), "AH-44"),
            ("In talons", -(attacker is unit.body and unit.in_talons), "AH-44"),
        ),
        target=total(parts),
        target_parts=parts,
        damage=damage_roll(attack.name, attack.damage, dive_bonus(unit), shot.boost),
    )


def reaches(sky: Sky, unit: Unit, attack: Attack, enemy: Unit) -> bool:
    """AH-20."""
    gap = unit.altitude - enemy.altitude
    return attack.spans(gap) or (enemy.id in sky.turn.reeling and attack.spans(gap - 1))


def target_refusal(sky: Sky, unit: Unit, name: str) -> Refusal | None:
    """AH-24: whether that is a living enemy that can be aimed at."""
    found = sky.find(name)
    if not found or found[0].side == unit.side or not (found[0].flying and found[1].hit_points):
        return Refusal("AH-24", "That is not an enemy in the fight.")
    return Refusal("AH-24", "A faller cannot be targeted.") if found[0].faller else None


def shot_refusal(sky: Sky, shot: Shot) -> Refusal | None:
    unit, attacker = sky[shot.attacker]
    if not (unit.flying and unit.payer(attacker)):
        return Refusal("AH-34", f"{attacker.name} is in no state to attack.")
    if refusal := target_refusal(sky, unit, shot.target):
        return refusal
    (enemy, target), attack = sky[shot.target], shot.attack
    if target is not enemy.body and not (sky.options.target_crew or _boarding(sky, shot)):
        return Refusal("AH-24", "Crew can be attacked only by boarders in this fight.")
    if not attacker.has(attack):
        return Refusal("AH-19", f"{attack.name} is used up.")
    if attack.grab_dc and (prey := sky.partner(unit)) and prey.in_talons and target is not prey.body:
        return Refusal("AH-44", f"Its talons are full of {prey.name}.")
    if not reaches(sky, unit, attack, enemy):
        limit = "at the same altitude" if attack.range == "melee" else "within 1 altitude"
        return Refusal("AH-20", f"{attack.name} needs a target {limit}.")
    return None


def single_attacks(sky: Sky, unit: Unit, enemy: Unit) -> Iterator[Shot]:
    """AH-19: each attack of the body or its pilot that could be made on the enemy's body."""
    pilot = unit.pilot
    members = [unit.body] if pilot is None or pilot is unit.body else [unit.body, pilot]
    for member in members:
        for attack in member.profile.attacks:
            if not shot_refusal(sky, shot := Shot(member.name, attack, enemy.name)):
                yield shot


def expected_damage(roll: ToHit, attack: Attack, target: Profile) -> float:
    """Near enough to rank attacks by: it takes no account of rounding, or of a save against the extra."""
    blow = mean(roll.damage) * target.share_of(attack.type)
    if extra := attack.extra:
        blow += mean(damage_roll(attack.name, extra.damage)) * target.share_of(extra.type)
    return float(roll.chance + roll.critical_chance) * blow
