"""AE-94: how a computer pilot fills a plan, one best step at a time."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from engine.rulesets.aces_energy import plans, steps, worth
from engine.rulesets.aces_energy import switches as sw
from engine.rulesets.aces_energy.abilities import Ability
from engine.rulesets.aces_energy.attacks import Attack
from engine.rulesets.aces_energy.catalogue import abilities, repertoire
from engine.rulesets.aces_energy.data import POOLS, Ordnance
from engine.rulesets.aces_energy.figures import floor, safe_gain, stress_room
from engine.rulesets.aces_energy.foresight import foreseen
from engine.rulesets.aces_energy.ladder import Check, Tier
from engine.rulesets.aces_energy.prices import price, strains
from engine.rulesets.aces_energy.state import Enemy, Pilot, Sky, Sortie, Step
from engine.rulesets.aces_energy.switches import switched
from engine.rulesets.aces_energy.weapons import bane_looms, through_armour, weapon

POSITIONINGS = 3  # how many of the likeliest are planned out
TARGETS = 2
WORTHWHILE = 0.02
SLEEPERS = {"Alley": 1.2, "No MAP": 0.7}  # what a Positioning gives that only pays later in the plan


class Draft(NamedTuple):
    steps: tuple[Step, ...]
    after: Sortie  # if no roll succeeds
    points: float


def drafts(sortie: Sortie) -> Iterator[Draft]:
    """Each plan worth thinking about, and each of its beginnings. The steps go on from those already planned."""
    assert sortie.turn
    begun = plans.preview(sortie, sortie.turn.plan)
    openings = [Draft((), begun[-1].after, 0.0)] if begun else _openings(sortie)
    chores: dict[int, list[tuple[float, Step]]] = {}
    for draft in openings:
        zone = plans.planner(draft.after).zone
        if zone not in chores:
            chores[zone] = _chores(draft.after)
        yield from _filled(draft, chores[zone])


def _openings(sortie: Sortie) -> list[Draft]:
    pilot, found = plans.planner(sortie), []
    for ability in repertoire(sortie, pilot).known.values():
        ways = list(plans.ways_to_fly(sortie, ability)) if ability.kind == "pos" and ability.name != "Withdraw" else []
        if ability.x and not ability.cost.x:  # X is Energy gained
            ways = [step for step in ways if step.x <= safe_gain(pilot)][-1:]
        legs = [plans.leg_of(sortie, step, first=True) for step in ways[:8]]
        safe = [Draft((leg.step,), leg.after, worth.gain(sortie, leg.after)) for leg in legs if not leg.dangers]
        found += sorted(safe, key=lambda draft: -draft.points)[:1]

    def promise(draft: Draft) -> float:
        flier = plans.planner(draft.after)
        thirst = 0.2 * min(flier.energy - floor(flier), 9)  # Energy in hand now is worth more than Energy later
        return draft.points + thirst + sum([SLEEPERS.get(held.what, 0.0) for held in flier.held])

    return sorted(found, key=promise, reverse=True)[:POSITIONINGS]


def _plain_attack(ability: Ability) -> Attack | None:
    attack = ability.effects[0] if len(ability.effects) == 1 else None
    return attack if isinstance(attack, Attack) and attack.full is None else None


def expected_gain(sortie: Sortie, fly: Callable[[Sky], object]) -> float:
    """By trying it on the rules, once for each way that its roll may go."""
    table = foreseen(sortie, fly)
    points = worth.gain(sortie, table.position) - worth.CRITICAL * ("critical" in table.dangers)
    if not table.rolls or not isinstance(check := table.rolls[0], Check):
        return points
    odds = [float(chance) for chance in check.odds]
    better = sum(
        chance * worth.gain(sortie, foreseen(sortie, fly, tier).position)
        for tier, chance in [(Tier.MIXED, odds[2]), (Tier.FULL, odds[3] + odds[4])]
    )
    return points * (odds[0] + odds[1]) + better


def _chores(sortie: Sortie) -> list[tuple[float, Step]]:
    """The best way to fly each maneuver but the plain attacks, judged once for the turn as if Energy were no object."""
    pilot = plans.planner(sortie)
    pilot = replace(pilot, energy=max(pilot.energy, floor(pilot) + 4))
    sortie = sortie.with_unit(pilot)
    chores = []
    for ability in repertoire(sortie, pilot).known.values():
        if ability.kind == "pos" or not ability.plannable or _plain_attack(ability) or "BOOST" in ability.tagged:
            continue
        ways = [step for step in _likely(sortie, pilot, ability) if not strains(pilot, price(pilot, ability, step))]
        if ways:
            chores.append(
                max(
                    ((expected_gain(sortie, partial(steps.perform, pilot=pilot, step=step)), step) for step in ways),
                    key=lambda each: each[0],
                )
            )
    return [chore for chore in chores if chore[0] > WORTHWHILE]


def _likely(sortie: Sortie, pilot: Pilot, ability: Ability) -> list[Step]:
    """The few ways worth trying: on the most dangerous enemy, for the ally who flies soonest, with the fullest pool."""

    def appeal(step: Step) -> tuple[float, ...]:
        foe = sortie.enemy(step.target) if step.target is not None and step.target > sortie.size else None
        allies = [sortie.pilot(ally) for ally in step.allies]
        return (
            foe.charge * foe.type.damage + foe.hidden + ("Jammer" in foe.type.traits) if foe else 0,
            sum([2 + (ally.id not in sortie.acted) - ally.has("Snapshot") + ally.aircraft.a2a / 4 for ally in allies]),
            pilot.pool(step.option) if step.option in POOLS else 0,
        )

    if ability.name in ("Draw Fire", "Bait") or (
        ability.name == "Search" and not any(e.hidden for e in sortie.enemies)
    ):
        return []
    ways = sorted(plans.ways_to_fly(sortie, ability), key=appeal, reverse=True)
    return ways[: 3 if ability.x else 1]


def _filled(draft: Draft, chores: list[tuple[float, Step]]) -> Iterator[Draft]:
    wounds: dict[int, int] = {}  # what the attacks so far are likely to have dealt
    chores = list(chores)
    while True:
        yield draft
        sortie, pilot = draft.after, plans.planner(draft.after)
        if pilot.stalled or sortie.outcome:
            return
        options = [*_boosts(sortie, pilot), *_attacks(sortie, pilot, wounds)]
        options += [(points, _eased(pilot, step)) for points, step in chores]
        for points, step in sorted(options, key=lambda option: -option[0]):
            if points <= WORTHWHILE:
                return
            if strains(pilot, price(pilot, abilities()[step.maneuver], step)):
                continue
            leg = plans.leg_of(sortie, step)
            if not leg.skipped and not leg.dangers:
                break
        else:
            return
        chores = [
            chore
            for chore in chores
            if chore[1].maneuver != step.maneuver or "TEAM" in abilities()[step.maneuver].tagged
        ]
        for roll in leg.rolls:
            if (
                isinstance(roll, Check)
                and roll.damage
                and not roll.sure
                and step.target is not None
                and roll.chance > 0.5
            ):
                wounds[step.target] = wounds.get(step.target, 0) + roll.damage[Tier.MIXED]
        boost = "BOOST" in abilities()[step.maneuver].tagged
        draft = Draft(
            (*draft.steps, step), leg.after, draft.points + (worth.gain(sortie, leg.after) if boost else points)
        )


def _boosts(sortie: Sortie, pilot: Pilot) -> Iterator[tuple[float, Step]]:
    """They take no slot, so they go in as soon as they are safe."""
    for token in "Catch", "Dive":
        if pilot.has(token) and safe_gain(pilot) >= steps.TOKEN_ENERGY:
            yield worth.OUT, Step(token)


def _eased(pilot: Pilot, step: Step) -> Step:
    """With the Closures that it can use."""
    closures = pilot.has(sw.CLOSURE)
    return (
        switched(step, *[sw.CLOSURE] * min(closures, price(pilot, abilities()[step.maneuver], step).energy))
        if closures
        else step
    )


def _attacks(sortie: Sortie, pilot: Pilot, wounds: dict[int, int]) -> Iterator[tuple[float, Step]]:
    for ability in repertoire(sortie, pilot).known.values():
        attack = _plain_attack(ability) if ability.plannable and ability.targets else None
        if not attack or steps.barred(sortie, pilot, ability) or plans.out_of_place(sortie, ability, first=False):
            continue
        # A token is there to be fired, so what it would fetch later is not held against it.
        kept = worth.HELD.get(ability.cost.token, 0.0)
        for step in _shots(sortie, pilot, ability, attack, wounds):
            due = price(pilot, ability, step)
            if strains(pilot, due) or steps.unsound(sortie, pilot, ability, step):
                continue
            assert step.target is not None
            check = attack.check(sortie, pilot, ability, step)
            results = worth.attack_results(sortie, pilot, ability, step, check, check.hp - wounds.get(step.target, 0))
            points = sum([float(chance) * result for chance, result in zip(check.odds, results, strict=True)])
            yield points - worth.price_worth(due) + 0.6 * kept, step


def _shots(sortie: Sortie, pilot: Pilot, ability: Ability, attack: Attack, wounds: dict[int, int]) -> Iterator[Step]:
    """At the best few targets for the gun and for the ordnance, with and without the Capacity die."""
    assert ability.targets
    aids = (
        [] if attack.sure else [sw.LOCK_ON] * pilot.has(sw.LOCK_ON) + [sw.MELD] * bool(pilot.has(sw.MELD, ability.name))
    )
    for load in [(), (sw.ORDNANCE,)] if "ORD" in ability.tagged else [()]:
        bare = Step(ability.name, switches=load)
        arm = weapon(pilot, bare)

        def appeal(enemy: Enemy, arm: Ordnance = arm) -> float:
            hp = max(0, enemy.hp - wounds.get(enemy.id, 0))
            amount = through_armour(
                sortie, enemy, arm.damage * (2 if attack.sure else 1), arm.pierces, "Burst" in arm.tags
            )
            knack = pilot.aircraft.a2a if enemy.kind == "air" else pilot.aircraft.a2g
            ease = 0.6 + 0.1 * (knack - enemy.type.evasion - 2 * enemy.hidden)
            locking = sum([each.stacks_from(enemy.id) for each in sortie.pilots]) * (0.6 if amount >= hp else 0.1)
            return ease * (worth.damage_worth(sortie, enemy, hp, amount) + locking) if amount and hp else 0.0

        foes = [sortie.enemy(number) for number in ability.targets.find(sortie, pilot, bare)]
        ranked = sorted(
            ((appeal(foe), foe.id) for foe in foes if not load or foe.kind == arm.against), key=lambda each: -each[0]
        )
        for points, target in ranked[:TARGETS]:
            if not points:
                break
            step = _eased(pilot, switched(Step(ability.name, target), *load, *aids))
            shots = [step]
            if bane_looms(pilot, ability, step):
                shots.append(switched(step, max(sw.STEADY, key=lambda steady: stress_room(pilot, sw.STEADY[steady]))))
            yield from shots
            if pilot.cap and not attack.sure and not sw.buys_die(pilot, step, attack=True):
                yield switched(shots[-1], sw.CAPACITY_DIE)
