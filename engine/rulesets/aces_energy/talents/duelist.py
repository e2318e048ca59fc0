"""The Tactics of the Duelist."""

from engine.rulesets.aces_energy.abilities import Ability, Moment, Trigger
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.effects import Gain, MoreDamage
from engine.rulesets.aces_energy.state import Pilot, Sortie


def _in_a_joust(sortie: Sortie, pilot: Pilot, moment: Moment) -> bool:
    return "JOUST" in abilities()[moment.ability].tagged


TACTICS: tuple[Ability, ...] = (
    Ability(
        "Lancebreaker",
        "AC-111",
        "auto",
        (MoreDamage(1),),
        on=Trigger("dealing", "When a Joust deals damage", _in_a_joust),
    ),
    Ability("Tilt Tactician", "AC-112", "auto", (Gain("Closure"),), on=Trigger("used", "After a Joust", _in_a_joust)),
)
