"""What the skirmish builder offers."""

from engine.drafting import Data
from engine.hangar import Hangar
from engine.maps.squares import COMPASS
from engine.muster import Choice, MapMuster, choice, row_called
from engine.rulesets.d20maks.setup import DEFAULT_FIGHTERS, Deployment
from engine.rulesets.d20maks.speed import NAMES
from engine.rulesets.d20maks.state import Battle


class D20MaksMuster(MapMuster[Battle]):
    opening = """
        map: d20maks/gulf.tmx
        units:
          - {side: blue, aircraft: f-86, at: [24, 64]}
          - {side: blue, aircraft: f-86, at: [31, 66]}
          - {side: red, aircraft: mig-15, at: [55, 15]}
          - {side: red, aircraft: mig-15, at: [48, 13]}
    """
    shapes = ("square",)

    def __init__(self) -> None:
        super().__init__(Deployment, DEFAULT_FIGHTERS)

    def unit_choices(self, hangar: Hangar, start: Battle, number: int, unit: Data) -> list[Choice]:
        it = start.units[number]
        grade, speeds = row_called(hangar, "pilots", it.crew.name, unit.get("pilot")), NAMES[: start.fastest(it) + 1]
        ground = start.elevation(it.pose.cell)
        levels, level = range(start.options.ceiling - ground + 1), (it.pose.z - ground) * it.airborne
        altitude = choice(
            "altitude", "Altitude", "D20-3", "Levels above its square. At 0 it has landed.", levels, level
        )
        rounds = range(1, start.options.round_limit + 1)
        return [
            choice("pilot", "Crew", "D20-10", "Sets its checks and attacks.", hangar.table("pilots"), grade),
            choice("facing", "Facing", "D20-2", "The way that it starts to move.", COMPASS, COMPASS[it.pose.heading]),
            *([altitude] if it.is_aircraft else []),
            choice("speed", "Speed", "D20-9", "Speed guards it, and spoils its aim.", speeds, NAMES[it.speed]),
            choice("arrives", "Joins in round", "D20-13", "It is off the map until then.", rounds, it.arrives),
        ]
