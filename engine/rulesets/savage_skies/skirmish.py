"""What the skirmish builder offers."""

from msgspec.structs import replace

from engine.drafting import Data
from engine.hangar import Hangar
from engine.maps.hexes import compass
from engine.muster import Choice, MapMuster, choice, row_called
from engine.rulesets.savage_skies.rounds import wound_limit
from engine.rulesets.savage_skies.setup import DEFAULT_FIGHTERS, Deployment
from engine.rulesets.savage_skies.state import Sky


class SavageSkiesMuster(MapMuster[Sky]):
    opening = "map: savage-skies/long-water.tmx"
    shapes = ("hex",)

    def __init__(self) -> None:
        super().__init__(Deployment, DEFAULT_FIGHTERS)

    def on_show(self, start: Sky) -> Sky:
        units = tuple(replace(unit, wound_limit=wound_limit(start.options, unit)) for unit in start.units)
        return replace(start, units=units)

    def unit_choices(self, hangar: Hangar, start: Sky, number: int, unit: Data) -> list[Choice]:
        it = start.units[number]
        limit = wound_limit(start.options, it)
        wounds = choice("wounds", "Wounds", "SS-49", "The damage that it starts with.", range(limit), it.wounds)
        if not it.flies:
            return [wounds]
        grade, facings = row_called(hangar, "pilots", it.crew.name, unit.get("pilot")), compass(start.chart.grid)
        return [
            choice("pilot", "Pilot", "SS-5", "Sets the dice for Piloting and Shooting.", hangar.table("pilots"), grade),
            choice("facing", "Facing", "SS-19", "The way that it starts to fly.", facings, facings[it.facing]),
            wounds,
        ]
