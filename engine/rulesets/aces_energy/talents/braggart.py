"""The Tactics of the Braggart."""

from engine.rulesets.aces_energy.abilities import Ability

TACTICS: tuple[Ability, ...] = ()
