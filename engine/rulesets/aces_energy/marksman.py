"""AE-94: which attacks a computer pilot considers, and what it expects of each."""

from collections.abc import Hashable, Iterator

from engine.rulesets.aces_energy import steps, weights, worth
from engine.rulesets.aces_energy import switches as sw
from engine.rulesets.aces_energy.abilities import Ability
from engine.rulesets.aces_energy.attacks import Attack
from engine.rulesets.aces_energy.catalogue import abilities, repertoire
from engine.rulesets.aces_energy.data import Ordnance
from engine.rulesets.aces_energy.figures import floor, stress_room
from engine.rulesets.aces_energy.prices import price
from engine.rulesets.aces_energy.state import Enemy, Pilot, Sortie, Step
from engine.rulesets.aces_energy.switches import switched
from engine.rulesets.aces_energy.weapons import bane_looms, through_armour, weapon

TARGETS = 2  # for each weapon
IDLE = frozenset({"Catch", "Closure", "Snapshot", "Zoom", "Alley", "Alley Energy", "FATIGUE", "EXHAUST", "ONCE"})
"""What a pilot may hold that has no bearing on a roll."""


def plain_attack(ability: Ability) -> Attack | None:
    """One that does nothing but damage, with nothing to choose but its target."""
    if ability.is_talent and (ability.x or ability.options or ability.allies or not ability.targets):
        return None
    attack = ability.effects[0] if len(ability.effects) == 1 else None
    return attack if isinstance(attack, Attack) and attack.full is None else None


def eased(pilot: Pilot, step: Step) -> Step:
    """With the Closures that it can use."""
    if closures := pilot.has(sw.CLOSURE):
        return switched(step, *[sw.CLOSURE] * min(closures, price(pilot, abilities()[step.maneuver], step).energy))
    return step


class Marksman:
    """For one turn. Its plans share most of their attacks, so each is weighed once."""

    def __init__(self, values: worth.Values) -> None:
        self.values = values
        self._weighed: dict[Hashable, list[tuple[float, Step]]] = {}

    def attacks(self, sortie: Sortie, pilot: Pilot, wounds: dict[int, int]) -> Iterator[tuple[float, Step]]:
        """`wounds` is the damage that earlier steps are likely to have dealt."""
        bearing = tuple([held for held in pilot.held if held.what not in IDLE])
        sight = pilot.zone, pilot.locks, pilot.cap > 0, bearing, tuple(wounds.items()), len(sortie.enemies)
        spare = pilot.energy - floor(pilot) + pilot.has(sw.CLOSURE)
        for ability in repertoire(sortie, pilot).known.values():
            if "ATTACK" not in ability.tagged or not ability.plannable or not (attack := plain_attack(ability)):
                continue
            if ability.cost.energy >= spare or ability.takes_slot > pilot.slots or steps.barred(sortie, pilot, ability):
                continue
            if (key := (ability.name, sight)) not in self._weighed:
                shots = self._shots(sortie, pilot, ability, attack, wounds)
                self._weighed[key] = [(self._expected(sortie, pilot, attack, step, wounds), step) for step in shots]
            for points, step in self._weighed[key]:
                if price(pilot, ability, step).cap <= pilot.cap:
                    yield points, eased(pilot, step)

    def snapshot(self, sortie: Sortie, pilot: Pilot) -> float:
        """The best that they could do with one."""
        ability = abilities()["Snapshot"]
        attack = plain_attack(ability)
        assert attack
        shots = [
            step
            for step in self._shots(sortie, pilot, ability, attack, {})
            if price(pilot, ability, step).cap <= pilot.cap
        ]
        return max([0.0, *[self._expected(sortie, pilot, attack, step, {}) for step in shots]])

    def _expected(self, sortie: Sortie, pilot: Pilot, attack: Attack, step: Step, wounds: dict[int, int]) -> float:
        assert step.target is not None
        ability = abilities()[step.maneuver]
        check = attack.check(sortie, pilot, ability, step)
        results = self.values.attack_results(sortie, pilot, ability, step, check, check.hp - wounds.get(step.target, 0))
        points = sum([chance * result for chance, result in zip(check.rough_odds, results, strict=True)])
        # A token is there to be fired, so what it might fetch later is not held against it.
        return (
            points - self.values.price(pilot, price(pilot, ability, step)) + weights.HELD.get(ability.cost.token, 0.0)
        )

    def _shots(
        self, sortie: Sortie, pilot: Pilot, ability: Ability, attack: Attack, wounds: dict[int, int]
    ) -> Iterator[Step]:
        """At the best few targets for the gun and for the ordnance, with and without the Capacity die."""
        assert ability.targets
        aids = (
            []
            if attack.sure
            else [sw.LOCK_ON] * pilot.has(sw.LOCK_ON) + [sw.MELD] * bool(pilot.has(sw.MELD, ability.name))
        )
        loads: list[tuple[str, ...]] = [(), (sw.ORDNANCE,)] if "ORD" in ability.tagged else [()]
        for load in loads:
            bare = Step(ability.name, switches=load)
            arm = weapon(pilot, bare)
            foes = [
                foe
                for foe in map(sortie.enemy, ability.targets.find(sortie, pilot, bare))
                if not load or foe.kind == arm.against or pilot.has("Any target")
            ]
            appeal = {foe.id: self._appeal(sortie, pilot, arm, foe, foe.hp - wounds.get(foe.id, 0)) for foe in foes}
            for target in sorted(filter(appeal.get, appeal), key=appeal.__getitem__, reverse=True)[:TARGETS]:
                step = switched(Step(ability.name, target), *load, *aids)
                yield step
                if bane_looms(pilot, ability, step) and not attack.sure:
                    yield (step := switched(step, max(sw.STEADY, key=lambda each: stress_room(pilot, sw.STEADY[each]))))
                if pilot.cap and not attack.sure and not sw.buys_die(pilot, step, attack=True):
                    yield switched(step, sw.CAPACITY_DIE)

    def _appeal(self, sortie: Sortie, pilot: Pilot, arm: Ordnance, enemy: Enemy, hp: int) -> float:
        """A rough first ranking of a target with so much HP left."""
        amount = through_armour(sortie, enemy, arm.damage, arm.pierces, "Burst" in arm.tags)
        if not amount or hp <= 0:
            return 0.0
        knack = pilot.aircraft.a2a if enemy.kind == "air" else pilot.aircraft.a2g
        ease = max(0.1, 0.6 + 0.1 * (knack - enemy.type.evasion - 2 * enemy.hidden))
        locking = sum([each.stacks_from(enemy.id) for each in sortie.pilots]) * (0.6 if amount >= hp else 0.1)
        return ease * (self.values.damage(sortie, enemy, hp, amount) + locking)
