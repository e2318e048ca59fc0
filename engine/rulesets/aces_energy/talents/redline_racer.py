"""The Tactics of the Redline Racer."""

from engine.rulesets.aces_energy.abilities import Ability

TACTICS: tuple[Ability, ...] = ()
