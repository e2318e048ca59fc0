"""The files that this ruleset reads."""

from engine.formats import Format, Formats
from engine.rulesets.fate_dogfight.data import Pilot, Plane
from engine.rulesets.fate_dogfight.setup import Mission, check_aspects

FORMATS = Formats(
    scenario=Mission,
    aircraft=Format(Plane, lambda file, _: check_aspects(file)),
    tables={"pilots": Format(Pilot, lambda row, _: check_aspects(row))},
    stock_sprites={"": "fate-dogfight/kestrel"},
)
