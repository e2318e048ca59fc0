"""The Tactics of the Acrobat."""

from engine.rulesets.aces_energy.abilities import Ability

TACTICS: tuple[Ability, ...] = ()
