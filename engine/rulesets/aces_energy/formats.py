"""The files that this ruleset reads."""

from engine.entries import slug
from engine.formats import Format, Formats
from engine.rulesets.aces_energy.data import Aircraft, EnemyType, Ordnance, Profile, Sitrep
from engine.rulesets.aces_energy.setup import Mission, Seat, Squadron, read_enemy, read_sitrep

FORMATS = Formats(
    scenario=Mission,
    aircraft=Format(Aircraft),
    tables={
        "weapons": Format(Ordnance),
        "pilots": Format(Profile, lambda row, hangar: Squadron(hangar).crewed(row)),
        "enemies": Format(EnemyType, lambda row, hangar: read_enemy(slug(row.label), row, hangar)),
        "sitreps": Format(Sitrep, lambda row, hangar: read_sitrep(row, Squadron(hangar))),
    },
    short_forms=(Seat,),
    stock_sprites={"": "aces-energy/fighter", "ground": "aces-energy/tank", "naval": "aces-energy/patrol-boat"},
)
