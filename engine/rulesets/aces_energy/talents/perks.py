"""AC-187 to AC-216: the base perks."""

from engine.rulesets.aces_energy.abilities import Ability

PERKS: tuple[Ability, ...] = ()
