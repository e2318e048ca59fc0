"""AC-15: what is fitted to an aircraft."""

from engine.rulesets.aces_energy.abilities import Ability

MODULES: tuple[Ability, ...] = ()
