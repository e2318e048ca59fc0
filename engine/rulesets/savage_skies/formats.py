"""The files that this ruleset reads."""

from engine.entries import Entry
from engine.formats import Format, Formats
from engine.hangar import Hangar
from engine.rulesets.savage_skies.data import Craft, Grade, Weapon
from engine.rulesets.savage_skies.setup import Mission, check_craft, read_batteries, read_weapon


def _check_aircraft(file: Entry, hangar: Hangar) -> None:
    craft = file.read(Craft)
    check_craft(craft, file)
    read_batteries(craft, file, hangar)
    if craft.bombs:
        read_weapon(hangar, file["bomb"], craft.bomb)


FORMATS = Formats(
    scenario=Mission,
    aircraft=Format(Craft, _check_aircraft),
    tables={"weapons": Format(Weapon, lambda row, hangar: read_weapon(hangar, row.key)), "pilots": Format(Grade)},
    stock_sprites={"": "savage-skies/hurricane", "airship": "savage-skies/macon", "ground": "savage-skies/flak"},
)
