"""What the skirmish builder offers. The flight has its own picker, and the sitrep brings the enemy."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from engine.drafting import Data
from engine.entries import Entry
from engine.errors import FileError
from engine.hangar import Hangar
from engine.muster import Choice, Muster, choice, row_called
from engine.rulesets.aces_energy.setup import Crewed, Squadron
from engine.rulesets.aces_energy.state import Sortie
from engine.scenario import Setting

if TYPE_CHECKING:
    from engine.maps.tiled import TiledMap


class EnergyMuster(Muster[Sortie]):
    opening = "{sitrep: furball, pilots: [shiv, heron]}"
    fixed = True
    unit_keys = ("pilots",)

    def read(self, setting: Setting, start: Sortie) -> list[Data]:
        squadron = Squadron(setting.hangar)
        roster = squadron.stock().pilots
        return [_seat(crewed, roster, squadron) for crewed in squadron.flight_of(start)]

    def write(self, units: Sequence[Data], tiled: TiledMap | None) -> Data:
        return {"pilots": [{key: value for key, value in unit.items() if key != "side"} for unit in units]}

    def scene_choices(self, hangar: Hangar, start: Sortie, keys: Data) -> list[Choice]:
        now, about = (
            row_called(hangar, "sitreps", start.sitrep.name, keys.get("sitrep")),
            "The kind of mission, and its enemy force.",
        )
        return [choice("sitrep", "Sitrep", start.sitrep.rule, about, hangar.table("sitreps"), now)]


def _seat(crewed: Crewed, roster: list[Crewed], squadron: Squadron) -> Data:
    """Only what differs from the roster."""
    profile, aircraft, load, _ = crewed

    def likeness(each: Crewed) -> tuple[bool, ...]:
        row = each.profile
        return row.stats == profile.stats, row.tactics == profile.tactics, row.name == profile.name

    usual = max(roster, key=likeness)
    seat = {"side": "blue", "pilot": row_called(squadron.hangar, "pilots", usual.profile.name)}
    if profile.name != usual.profile.name:
        seat["name"] = profile.name
    if aircraft != usual.aircraft:
        for key, path in squadron.hangar.aircraft.items():
            with suppress(FileError):
                if squadron.aircraft(Entry(path, None, "aircraft", key)) == aircraft:
                    seat["aircraft"] = key
    if load:
        seat["ordnance"] = next(key for key, each in squadron.ordnance.items() if each == load)
    return seat
