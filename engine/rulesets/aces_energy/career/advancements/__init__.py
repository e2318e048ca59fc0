"""AC-3: each Specialization's seven advancements."""

from engine.rulesets.aces_energy.career.advancements import fighters, helpers, showmen

ADVANCEMENTS = fighters.ADVANCEMENTS | helpers.ADVANCEMENTS | showmen.ADVANCEMENTS
