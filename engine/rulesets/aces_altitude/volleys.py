"""A bot's estimate of what attacks come to: damage, a knock down the ladder, and direct hits."""

from collections.abc import Iterable
from functools import lru_cache
from math import exp, factorial
from typing import NamedTuple

from engine.odds import at_least
from engine.rolls import counted
from engine.rulesets.aces_altitude.aiming import ToHit, damage_roll, expected_damage, height_edge, mean
from engine.rulesets.aces_altitude.damage import DIRECT_HIT
from engine.rulesets.aces_altitude.data import BAND, Area, Attack, Profile
from engine.rulesets.aces_altitude.state import Member, Unit

DIRECT_HIT_DAMAGE = 40  # what a direct hit counts as, in choosing between weapons
MOST_DIRECT_HITS = 8


class Volley(NamedTuple):
    damage: float = 0.0
    hits: float = 0.0
    direct_hits: float = 0.0

    def plus(self, other: "Volley", times: float = 1) -> "Volley":
        return Volley(
            self.damage + times * other.damage,
            self.hits + times * other.hits,
            self.direct_hits + times * other.direct_hits,
        )

    @property
    def weight(self) -> float:
        return self.damage + DIRECT_HIT_DAMAGE * self.direct_hits


NOTHING = Volley()


class Stance(NamedTuple):
    """How an attacker stands to its target."""

    gap: int  # how far above; beyond a band, all gaps are alike
    bonus: int
    guard: int  # the target's dive bonus to AC
    dodging: bool


def stance(enemy: Unit, altitude: int, bonus: int) -> Stance:
    return Stance(min(max(altitude - enemy.altitude, -BAND), BAND), bonus, enemy.dive_ac, enemy.evasive)


def of_roll(roll: ToHit, attack: Attack, target: Profile) -> Volley:
    return Volley(expected_damage(roll, attack, target), float(roll.chance), float(roll.critical_chance))


@lru_cache(maxsize=16384)
def _of_attack(attack: Attack, target: Profile, how: Stance, passenger: bool) -> Volley:
    if not attack.spans(how.gap):
        return NOTHING
    bonus = ("Dive", how.bonus, "AH-16")
    roll = ToHit(
        name=attack.name,
        rule="AH-22",
        modifiers=counted((attack.name, attack.to_hit, "AH-22"), bonus),
        edges=counted(("Height", height_edge(how.gap, passenger=passenger), "AH-21"), ("Dodge", -how.dodging, "AH-27")),
        target=target.ac + how.guard,
        damage=damage_roll(attack.name, attack.damage, bonus),
    )
    return of_roll(roll, attack, target)


@lru_cache(maxsize=4096)
def of_area(area: Area, target: Profile, bonus: int) -> Volley:
    fails = 1 - float(at_least((20,), area.dc - target.dex))
    share = target.share_of(area.type)
    return Volley((mean(damage_roll(area.name, area.damage)) + bonus) * share * (1 + fails) / 2, fails * bool(share))


def best(volleys: Iterable[Volley]) -> Volley:
    return max(volleys, key=lambda volley: volley.weight, default=NOTHING)


@lru_cache(maxsize=16384)
def _of_routines(profile: Profile, empty: tuple[str, ...], target: Profile, how: Stance, passenger: bool) -> Volley:
    volleys = []
    for attacks in profile.routines.values():
        volley = NOTHING
        for attack in attacks:
            if attack.name not in empty:
                volley = volley.plus(_of_attack(attack, target, how, passenger))
        volleys.append(volley)
    return best(volleys)


def _one_action(member: Member, target: Profile, how: Stance, passenger: bool) -> Volley:
    empty = tuple(attack.name for attack in member.profile.attacks if not member.has(attack)) if member.spent else ()
    return _of_routines(member.profile, empty, target, how, passenger)


def of_turn(unit: Unit, enemy: Unit, how: Stance, actions: float) -> Volley:
    """All that the unit can do to the enemy, with so many actions for each pair of hands."""
    volley, target, pilot = NOTHING, enemy.body.profile, unit.pilot
    for hand in unit.hands:
        members = (hand, unit.body) if hand is pilot and hand is not unit.body and unit.body.conscious else (hand,)
        routine = best([_one_action(member, target, how, hand is not pilot) for member in members])
        areas = [
            of_area(area, target, how.bonus)
            for member in members
            for area in member.profile.areas
            if member.has(area) and (area.shape == "sphere" or abs(how.gap) < BAND)
        ]
        volley = volley.plus(best([routine, *areas]) if areas else routine).plus(routine, actions - 1)
    return volley


def of_single(unit: Unit, enemy: Unit, boost: int = 0) -> Volley:
    """The best single attack."""
    how = stance(enemy, unit.altitude, unit.dive_attack + boost)
    members = (unit.body, unit.pilot or unit.body)
    attacks = (attack for member in members for attack in member.profile.attacks if member.has(attack))
    return best(_of_attack(attack, enemy.body.profile, how, False) for attack in attacks)


@lru_cache(maxsize=4096)
def tumble_chance(direct_hits: float, depth: int) -> float:
    """That the direct hits, so many on average, cost this much altitude or more."""
    return sum(
        exp(-direct_hits) * direct_hits**number / factorial(number) * _at_least(number, depth)
        for number in range(MOST_DIRECT_HITS)
    )


@lru_cache(maxsize=256)
def _at_least(direct_hits: int, depth: int) -> float:
    return float(at_least(DIRECT_HIT.sides * direct_hits, depth))
