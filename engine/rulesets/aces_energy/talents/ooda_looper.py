"""The Tactics of the OODA-Looper."""

from engine.rulesets.aces_energy.abilities import Ability

TACTICS: tuple[Ability, ...] = ()
