"""The files that this ruleset reads."""

from pathlib import Path

from engine.entries import slug
from engine.formats import Format, Formats
from engine.rulesets.aces_energy.career.campaign import Campaign
from engine.rulesets.aces_energy.career.campaigns import read_campaign
from engine.rulesets.aces_energy.data import Aircraft, EnemyType, Ordnance, Profile, Sitrep
from engine.rulesets.aces_energy.setup import Mission, Seat, Squadron, read_enemy, read_sitrep


def _career(path: Path) -> str:
    from engine.rulesets.aces_energy.career.logbook import Logbook  # it brings every Tactic with it

    career = Logbook.load(path).career
    return (
        f"a career in '{career.campaign.title}', {'ended' if career.ending else 'unfinished'} at mission {career.round}"
    )


FORMATS = Formats(
    scenario=Mission,
    aircraft=Format(Aircraft),
    tables={
        "weapons": Format(Ordnance),
        "pilots": Format(Profile, lambda row, hangar: Squadron(hangar).crewed(row)),
        "enemies": Format(EnemyType, lambda row, hangar: read_enemy(slug(row.label), row, hangar)),
        "sitreps": Format(Sitrep, lambda row, hangar: read_sitrep(row, Squadron(hangar))),
    },
    campaign=Format(Campaign, read_campaign),
    career=_career,
    short_forms=(Seat,),
    stock_sprites={"": "aces-energy/fighter", "ground": "aces-energy/tank", "naval": "aces-energy/patrol-boat"},
)
