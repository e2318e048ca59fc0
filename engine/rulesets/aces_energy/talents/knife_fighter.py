"""The Tactics of the Knife Fighter."""

from engine.rulesets.aces_energy.abilities import Ability, Cost, Moment, Trigger
from engine.rulesets.aces_energy.checks import ATTACK
from engine.rulesets.aces_energy.effects import Deal, Gain
from engine.rulesets.aces_energy.state import Pilot, Sortie


def _aircraft_flies_on(sortie: Sortie, pilot: Pilot, moment: Moment) -> bool:
    return moment.enemy is not None and sortie.enemy(moment.enemy).kind == "air" and sortie.enemy(moment.enemy).in_play


TACTICS: tuple[Ability, ...] = (
    Ability(
        "Bloodletting",
        "AC-34",
        "react",
        (Deal("again"),),
        Cost(1, cap=1),
        on=Trigger("dealt", "When you damage an aircraft", _aircraft_flies_on),
    ),
    Ability(
        "Razor Wire",
        "AC-37",
        "react",
        (Gain("Advantage", only=ATTACK),),
        on=Trigger("consequences", "When you fail and Face Consequences", lambda _, __, roll: not roll.tier.succeeds),
    ),
)
