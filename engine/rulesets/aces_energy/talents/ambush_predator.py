"""The Tactics of the Ambush Predator."""

from engine.rulesets.aces_energy.abilities import Ability, Cost, Trigger
from engine.rulesets.aces_energy.effects import Energy
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.luck import SetTier

TACTICS: tuple[Ability, ...] = (
    Ability(
        "Rattlesnake Eyes",
        "AC-78",
        "react",
        (SetTier(Tier.PERFECT),),
        Cost(1),
        "EXHAUST",
        Trigger("rolled", "On a Critical Failure", lambda _, __, roll: roll.tier == Tier.CRITICAL_FAILURE),
    ),
    Ability(
        "Lyudmila's Legacy",
        "AC-80",
        "react",
        (Energy(2),),
        Cost(1),
        on=Trigger("kill", "When you destroy an enemy"),
    ),
)
