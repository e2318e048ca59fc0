"""What the skirmish builder offers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, get_args

from engine.drafting import Data, plain
from engine.events import SIDES
from engine.hangar import Hangar
from engine.muster import Choice, Muster, choice, row_called
from engine.rulesets.fate_dogfight.state import Dogfight, Goal, Light
from engine.scenario import Setting

if TYPE_CHECKING:
    from engine.maps.tiled import TiledMap

NEITHER = "neither"


class FateMuster(Muster[Dogfight]):
    opening = """
        map: fate-dogfight/lakeland.tmx
        blue: {pilot: javelin, aircraft: kestrel}
        red: {pilot: baron, aircraft: drache}
    """
    shapes = ("hex", "square")
    fixed = True
    unit_keys = SIDES

    def read(self, setting: Setting, start: Dogfight) -> list[Data]:
        return [{"side": side} | (plain(setting.entry[side]) or {}) for side in SIDES]

    def write(self, units: Sequence[Data], tiled: TiledMap | None) -> Data:
        return {unit["side"]: {key: value for key, value in unit.items() if key != "side"} for unit in units}

    def unit_choices(self, hangar: Hangar, start: Dogfight, number: int, unit: Data) -> list[Choice]:
        it = start.units[number]
        pilot = row_called(hangar, "pilots", it.pilot.name, unit.get("pilot"))
        return [
            choice("pilot", "Pilot", "FD-7", "Each has their own skills and aspects.", hangar.table("pilots"), pilot),
            choice("fate", "Fate points", "FD-6", "They bend the dice after they fall.", range(11), it.fate),
            choice("minions", "Minions", "FD-5", "Wingmen who help, and take the hits.", range(4), it.minions),
            choice("goal", "Goal", "FD-32", "What this pilot must do to win.", get_args(Goal), it.goal),
        ]

    def scene_choices(self, hangar: Hangar, start: Dogfight, keys: Data) -> list[Choice]:
        behind = str(keys.get("hunter", NEITHER)).casefold()
        hunter = choice("hunter", "Hunter", "FD-16", "Who starts on the other's tail.", (NEITHER, *SIDES), behind)
        return [
            hunter._replace(keys_for=lambda side: {"hunter": None if side == NEITHER else side}),
            choice("light", "Light", "", "It changes only the picture.", get_args(Light), start.light),
        ]
