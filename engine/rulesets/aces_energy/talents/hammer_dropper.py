"""The Tactics of the Hammer-Dropper."""

from engine.rulesets.aces_energy.abilities import Ability, Cost, Trigger
from engine.rulesets.aces_energy.effects import Cancel, Gain

TACTICS: tuple[Ability, ...] = (
    Ability(
        "Just a Flesh Wound",
        "AC-45",
        "react",
        (Gain("Forward"),),
        on=Trigger("consequences", "When you Face Consequences"),
    ),
    Ability(
        "Reinforced Plates",
        "AC-47",
        "react",
        (Cancel("ignore it"),),
        Cost(cap=2),
        "DEFEND",
        Trigger("hit", "When you would take a hit of 1", lambda _, __, hit: hit.amount == 1),
    ),
)
