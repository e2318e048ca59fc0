"""AE-29 and AE-113: what a step fires, whom else it reaches, and what armour makes of it."""

from collections.abc import Collection

from engine.rulesets.aces_energy.abilities import Ability
from engine.rulesets.aces_energy.data import Ordnance
from engine.rulesets.aces_energy.state import Enemy, Pilot, Sortie, Step
from engine.rulesets.aces_energy.switches import ORDNANCE, steadied

GUN = Ordnance(name="gun", against="air", energy=0, cap=0)
SPLASH = 1
EVERY_ARMOUR = "Light", "Strong"


def shielded(sortie: Sortie, enemy: Enemy) -> bool:
    """AE-110."""
    return "Core" in enemy.type.traits and any("Turret" in other.type.traits for other in sortie.enemies)


def through_armour(
    sortie: Sortie, enemy: Enemy, amount: int, pierces: Collection[str] = (), burst: bool = False
) -> int:
    armour = enemy.type.armour
    if shielded(sortie, enemy):
        return 0
    if armour == "none" or armour in pierces:
        return amount
    return {"Soft": amount + burst, "Light": max(0, amount - 1), "Strong": 0}[armour]


def weapon(pilot: Pilot, step: Step) -> Ordnance:
    return pilot.ordnance if ORDNANCE in step.switches else GUN


def extra_targets(sortie: Sortie, pilot: Pilot, step: Step) -> list[Enemy]:
    """AE-113: those that were named, then the weakest that it can hurt."""
    load = weapon(pilot, step)
    if not load.extra_targets or step.target is None:
        return []
    target = sortie.enemy(step.target)
    near = [each for each in sortie.enemies_in(target.zone) if each.type.domain == target.type.domain]
    near.sort(key=lambda each: (each.id not in step.others, not splash(sortie, load, each), each.hp))
    return [each for each in near if each.id != target.id][: load.extra_targets]


def splash(sortie: Sortie, load: Ordnance, enemy: Enemy) -> int:
    burst = "Burst" in load.tags
    return through_armour(sortie, enemy, SPLASH if burst else load.damage, load.pierces, burst)


def bane_looms(pilot: Pilot, ability: Ability, step: Step) -> bool:
    """AE-15."""
    exempt = "INTERNAL" in ability.tagged or steadied(step) or "Long-range" in weapon(pilot, step).tags
    return not exempt and step.target is not None and pilot.stacks_from(step.target) > 0
