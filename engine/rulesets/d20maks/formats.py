"""The files that this ruleset reads."""

from engine.entries import Entry
from engine.formats import Format, Formats
from engine.hangar import Hangar
from engine.rulesets.d20maks.data import Craft, Grade, Weapon
from engine.rulesets.d20maks.setup import Mission


def _check_weapons(file: Entry, hangar: Hangar) -> None:
    for armament in file["weapons"].items():
        hangar.look_up("weapons", armament["weapon"]).read(Weapon)


FORMATS = Formats(
    scenario=Mission,
    aircraft=Format(Craft, _check_weapons),
    tables={"weapons": Format(Weapon), "pilots": Format(Grade)},
    stock_sprites={"": "d20maks/f-86", "land": "d20maks/truck", "ship": "d20maks/carrier"},
)
