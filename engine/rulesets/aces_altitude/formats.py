"""The files that this ruleset reads."""

from engine.entries import Entry
from engine.formats import Format, Formats
from engine.hangar import Hangar
from engine.rulesets.aces_altitude.data import Profile
from engine.rulesets.aces_altitude.setup import Mission, read_profile, read_roster


def _check_aircraft(file: Entry, hangar: Hangar) -> None:
    name = Entry(file.path, None, "aircraft", file.path.stem)
    read_profile(name, hangar)
    if file["crew"].value:
        read_roster(name.under("aircraft"), hangar)


FORMATS = Formats(
    scenario=Mission,
    aircraft=Format(Profile, _check_aircraft),
    stock_sprites={"": "aces-altitude/wyvern", "vehicle": "aces-altitude/airship-3", "crew": "aces-altitude/guard"},
)
