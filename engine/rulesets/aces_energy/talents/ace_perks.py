"""AC-217 to AC-236: the Ace Perks, and those of a replacement pilot."""

from engine.rulesets.aces_energy.abilities import Ability

PERKS: tuple[Ability, ...] = ()
