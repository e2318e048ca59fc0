"""The Tactics of the Cloudhead."""

from engine.rulesets.aces_energy.abilities import Ability

TACTICS: tuple[Ability, ...] = ()
