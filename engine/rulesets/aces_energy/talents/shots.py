"""The attacks that Tactics make or hand out."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from engine.rolls import counted
from engine.rulesets.aces_energy.abilities import Ability, Targets
from engine.rulesets.aces_energy.attacks import Attack, Damage
from engine.rulesets.aces_energy.data import Ordnance
from engine.rulesets.aces_energy.ladder import Check
from engine.rulesets.aces_energy.moments import Moment
from engine.rulesets.aces_energy.state import Enemy, Pilot, Sortie, Step
from engine.rulesets.aces_energy.targets import FOES


@dataclass(frozen=True)
class Aimed(Attack):
    """With a bonus of its own."""

    bonus: Callable[[Pilot, Step], int] = lambda pilot, step: step.x

    def check(self, sortie: Sortie, pilot: Pilot, ability: Ability, step: Step) -> Check:
        check = super().check(sortie, pilot, ability, step)
        return replace(
            check, modifiers=check.modifiers + counted((ability.name, self.bonus(pilot, step), ability.rule))
        )


@dataclass(frozen=True)
class Doubled(Damage):
    def dealing(self, load: Ordnance, roll: Moment) -> Moment:
        dealing = super().dealing(load, roll)
        return replace(dealing, doublings=dealing.doublings + 1)


def special_shot(name: str, rule: str, attack: Attack, says: str, worth: float) -> Ability:
    """A Snapshot with a twist, to be Granted."""
    return Ability(
        name, rule, "step", (attack,), tags="GRANTED TOKEN SNAPSHOT ATTACK ORD", targets=FOES, says=says, worth=worth
    )


def only_at(fits: Callable[[Pilot, Enemy], object], lacking: str, *, replaceable: bool = False) -> Targets:
    def find(sortie: Sortie, pilot: Pilot, step: Step) -> list[int]:
        return [enemy.id for enemy in sortie.enemies_in(pilot.zone) if fits(pilot, enemy)]

    return Targets(find, lacking, replaceable)
