"""The Tactics of the Reconnoiter Reporter."""

from engine.rulesets.aces_energy.abilities import Ability

TACTICS: tuple[Ability, ...] = ()
