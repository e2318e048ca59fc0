"""The Tactics of the Multitooler."""

from engine.rulesets.aces_energy.abilities import Ability, Cost, Trigger
from engine.rulesets.aces_energy.effects import Gain
from engine.rulesets.aces_energy.targets import AT_THE_START

LOAD_SHED = 4  # Cap


TACTICS: tuple[Ability, ...] = (
    Ability(
        "Polished Machine",
        "AC-26",
        "pos",
        (Gain("No MAP", until="round", says="ignore MAP until your next turn"),),
        Cost(cap=1),
    ),
    Ability(
        "Heavy Load",
        "AC-29",
        "auto",
        (Gain("Cap", 2), Gain("Laden", says="−1 Manu until you have spent 4 Cap"), Gain("Manu", -1)),
        on=AT_THE_START,
        says="+2 Cap, and −1 Manu until you have spent 4 Cap",
        sequel=Ability(
            "Load shed",
            "AC-29",
            "auto",
            (Gain("Manu"),),
            Cost(token="Laden"),
            "QUIET",
            Trigger("paid", holds=lambda _, pilot, __: pilot.cap_spent >= LOAD_SHED),
        ),
    ),
)
