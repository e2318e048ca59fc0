"""AE-94: what a position, a step or an attack is worth to the flight."""

from collections.abc import Iterable, Sequence
from functools import cache

from engine.entries import slug
from engine.rulesets.aces_energy import objectives
from engine.rulesets.aces_energy.abilities import Ability
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.checks import CONSEQUENCES
from engine.rulesets.aces_energy.critical import NO_WAY_OUT
from engine.rulesets.aces_energy.data import PLANE_STATS, ZONES, Prize
from engine.rulesets.aces_energy.figures import floor
from engine.rulesets.aces_energy.ladder import Check, Tier
from engine.rulesets.aces_energy.prices import Price
from engine.rulesets.aces_energy.state import GRANTED, Awacs, Enemy, Held, Pilot, Sortie, Step
from engine.rulesets.aces_energy.weapons import bane_looms, extra_targets, splash, weapon
from engine.rulesets.aces_energy.weights import (
    ALL_SORTIE,
    BREAK,
    BURN,
    CAP,
    CHARGE,
    CRITICAL,
    FAVOUR,
    GIFTS,
    GROUNDED,
    HELD,
    HIDDEN,
    HP,
    KEEN,
    KILL,
    LASTING_BREAK,
    LASTING_BURN,
    LASTING_CRITICAL,
    LASTING_STRESS,
    LEAD,
    LIKELY_USES,
    OUT,
    PRIZE,
    RP,
    STALL,
    STATION,
    SURV,
    UNUSED,
    URGENCY,
    WON,
)


class Values:
    """The reference pilot's prices, which are the same all through a sortie."""

    energy, escalation, stress, pool, coin, last_coin = 0.3, 0.3, 0.25, 0.12, 0.6, 2.0

    def __init__(self, sortie: Sortie) -> None:
        self.career = sortie.in_a_career
        self.stress += LASTING_STRESS * self.career
        self.critical = CRITICAL + LASTING_CRITICAL * self.career

    def cap(self, pilot: Pilot) -> float:
        return CAP

    def held(self, pilot: Pilot) -> float:
        return sum([HELD.get(held.what, 0.0) * held.amount for held in pilot.held])

    def _gifts(self, pilot: Pilot) -> float:
        """What they hold from talents, beyond what `held` counts."""
        points = sum([self._gift(held) for held in pilot.held if held.rule.startswith("AC")])
        for name in dict.fromkeys(pilot.granted):
            points += abilities()[name].worth * min(LIKELY_USES, pilot.has(GRANTED, name))
        return points

    def _gift(self, held: Held) -> float:
        if held.what == "EXHAUST":
            return UNUSED * self.career
        if held.what == NO_WAY_OUT and self.career:
            return -GROUNDED
        if held.what in ("Forward", "Lock On"):
            return KEEN * self.career * held.amount
        turns = ALL_SORTIE if held.what in PLANE_STATS and not held.lapses else 1
        return GIFTS.get(held.what, 0.0) * held.amount * turns

    def _keeps(self, pilot: Pilot) -> float:
        """What they take home."""
        coins = pilot.coins + pilot.spent_coins
        if not self.career:
            return BURN * coins
        return (
            (BURN + LASTING_BURN) * coins
            + GROUNDED * bool(coins)
            + LASTING_BREAK / 2 * sum(pilot.stats)
            + RP * pilot.rp
        )

    def promise(self, pilot: Pilot, ability: Ability) -> float:
        """What using it brings that only shows later. A second helping of the same brings nothing."""
        if ability.worth <= 0 or not ability.is_talent or not ability.tagged.isdisjoint(("GRANTED", "REPEATABLE")):
            return ability.worth
        had = any(held.source == ability.name and held.what not in HELD for held in pilot.held)
        return 0.0 if had else ability.worth

    def defence(self, pilot: Pilot) -> float:
        """What hangs on a roll to shed Locked."""
        return 2.0

    def spoils(self, enemy: Enemy, hp: int, amount: int) -> float:
        """The share of what its destruction would bring that so much damage earns."""
        return amount >= hp

    def gain(self, before: Sortie, after: Sortie) -> float:
        """How much better the flight stands."""
        if after.outcome and after.outcome.winner != "blue":
            return -50.0
        if after.outcome and not self.career:
            return 50.0
        points = WON * bool(after.outcome) + sum(
            [
                self._worth(after, new) - self._worth(before, old)
                for old, new in zip(before.units, after.units, strict=False)
                if old is not new
            ]
        )
        points -= Values.escalation * (after.heat - before.heat)  # AC-12: it opens the next sortie
        points += FAVOUR * (after.favour - before.favour)
        if task := before.sitrep.task:
            points += (after.progress - before.progress) * LEAD / (task.per_pilot * before.size)
        return points

    def _worth(self, sortie: Sortie, unit: Pilot | Awacs | Enemy) -> float:
        if isinstance(unit, Awacs):
            return -self.escalation * unit.escalation
        if isinstance(unit, Enemy):
            threat = CHARGE * unit.charge * unit.type.damage + HIDDEN * unit.hidden
            return -(self.damage(sortie, unit, unit.hp, unit.hp) + threat) if unit.in_play else 0.0
        if not unit.flying:
            return self._keeps(unit) - OUT
        points = (
            self.energy * (unit.energy - floor(unit))
            + self.cap(unit) * unit.cap
            + self.pool * sum(unit.pools)
            + _station(sortie, unit)
        )
        points += (
            self.coin * unit.coins
            + self.last_coin * bool(unit.coins)
            + BREAK / 2 * sum(unit.stats)
            - self.stress * sum(unit.stress)
        )
        points += self.held(unit) + self._gifts(unit) + self._keeps(unit)
        return points + self.health(unit, [lock.stacks for lock in unit.locks]) - STALL * unit.stalled

    def health(self, pilot: Pilot, hits: Sequence[int]) -> float:
        """Once these have landed."""
        # Fewer stacks are still better when they change nothing yet, since the next Defeat may.
        left = after_hits(pilot.surv, pilot.critical, hits, SURV)
        return left - 0.3 * sum(hits) - (self.critical - CRITICAL) * (left < 0)

    def damage(self, sortie: Sortie, enemy: Enemy, hp: int, amount: int) -> float:
        """Of dealing so much to it when it has so much left."""
        kind = enemy.type
        kill = (amount >= hp > 0) * KILL * max(1.0, kind.points / 2)
        return weight(kind.name, kind.traits, sortie.sitrep.prize) * (HP * max(0, min(hp, amount)) + kill)

    def price(self, pilot: Pilot, due: Price) -> float:
        spent = (
            self.energy * due.energy
            + self.cap(pilot) * due.cap
            + self.pool * due.points
            + self.stress * len(due.stress)
        )
        return spent + sum([HELD.get(token, 0.0) for token in due.tokens])

    def attack_results(
        self, sortie: Sortie, pilot: Pilot, ability: Ability, step: Step, check: Check, hp: int
    ) -> list[float]:
        """What each tier of a plain attack is worth, against a target with so much HP left."""
        assert step.target is not None
        enemy, load = sortie.enemy(step.target), weapon(pilot, step)
        extra = sum(
            [
                self.damage(sortie, each, each.hp, splash(sortie, load, each))
                for each in extra_targets(sortie, pilot, step)
            ]
        )
        freed = {each.id: self.relief(sortie, each, enemy.id) for each in sortie.pilots if each.stacks_from(enemy.id)}
        spoils = sum(freed.values()) + CHARGE * enemy.charge * enemy.type.damage
        bane = bane_looms(pilot, ability, step)
        results = []
        for tier, damage in zip(Tier, check.damage, strict=True):
            points = (
                self.damage(sortie, enemy, hp, damage) + extra * tier.succeeds + spoils * self.spoils(enemy, hp, damage)
            )
            if bane and CONSEQUENCES[tier]:  # the stacks land whatever else happens, with no chance to shed them
                points -= freed[pilot.id] * (1.0 if damage >= hp else 0.4)
            results.append(points - self.escalation * (CONSEQUENCES[tier] - (tier == Tier.PERFECT)))
        return results

    def relief(self, sortie: Sortie, pilot: Pilot, source: int) -> float:
        """Of being rid of one source's stacks, some of which could have been shed anyway."""
        without = [lock.stacks for lock in pilot.locks if lock.source != source]
        return 0.7 * (self.health(pilot, without) - self.health(pilot, [lock.stacks for lock in pilot.locks]))


def after_hits(surv: int, critical: bool, hits: Iterable[int], scale: tuple[float, ...]) -> float:
    """What is left of an aircraft, by a scale such as SURV."""
    crises = int(critical)
    for hit in hits:
        crises += not surv
        surv = max(0, surv - hit)
    left = scale[min(surv, len(scale) - 1)] + max(0, surv - len(scale) + 1) * (scale[-1] - scale[-2])
    return left - (0.0, CRITICAL, OUT)[min(crises, 2)]


def _station(sortie: Sortie, pilot: Pilot) -> float:
    sitrep = sortie.sitrep
    if sitrep.zones == 1:
        return 0.0
    here = sortie.enemies_in(pilot.zone)
    task = sitrep.task and sitrep.task.zone == ZONES[pilot.zone] and not objectives.task_done(sortie)
    prize = any(enemy.type.armour in pilot.ordnance.pierces and "Key" in enemy.type.traits for enemy in here)
    return STATION * bool(task or (prize and pilot.cap)) + STATION / 2 * any(
        enemy.type.armour != "Strong" for enemy in here
    )


@cache
def weight(name: str, traits: tuple[str, ...], prize: Prize | None) -> float:
    if prize and slug(name) == prize.unit:
        return PRIZE
    return max([URGENCY[trait] for trait in traits if trait in URGENCY], default=1.0)
