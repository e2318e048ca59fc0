"""Who could shoot whom in their next turn."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from engine.maps.chart import Cell
from engine.maps.hexes import ahead, distance, seen_from, within
from engine.rulesets.savage_skies.aiming import Shot, Sight, can_harm, in_arc, shot, sight
from engine.rulesets.savage_skies.data import Mount
from engine.rulesets.savage_skies.rounds import turn_begun
from engine.rulesets.savage_skies.routes import routes
from engine.rulesets.savage_skies.state import Battery, Sky, Unit


class Approach(NamedTuple):
    facings: int  # turned on the way
    distance: int  # the nearest that it can fire from


def approaches(unit: Unit, battery: Battery, target: Cell) -> tuple[Approach, ...]:
    """The ways for a battery to bear on a hex within one turn, in an empty sky."""
    table = _approaches(unit.hex_speed, battery.mount, battery.offset, battery.reach)
    return table.get(seen_from(unit.hex, unit.facing, target), ())


@lru_cache(maxsize=256)
def _approaches(speed: int, mount: Mount, offset: int, reach: int) -> dict[Cell, tuple[Approach, ...]]:
    nearest: dict[Cell, dict[int, int]] = defaultdict(dict)
    for facings in range(-2, 4) if speed else (0,):
        facing = facings % 6
        arc = [cell for cell in within((0, 0), reach) if not reach or in_arc(mount, offset, (0, 0), facing, cell)]
        gaps = [distance((0, 0), cell) for cell in arc]
        corners = [(before, ahead((0, 0), 0, before)) for before in range(bool(facings), speed + 1)]
        for q, r in {ahead(corner, facing, after) for before, corner in corners for after in range(speed - before + 1)}:
            for (dq, dr), gap in zip(arc, gaps, strict=True):
                ways = nearest[q + dq, r + dr]
                ways[facings] = min(gap, ways.get(facings, gap))
    return {cell: tuple(Approach(*way) for way in ways.items()) for cell, ways in nearest.items()}


def at_next_turn(sky: Sky, unit: Unit) -> Sky:
    """As if its next turn began now. The round's cards are not known yet, so no Joker helps it."""
    return turn_begun(sky, replace(unit, card=unit.card if sky.yet_to_act(unit) else None))


def ready_batteries(unit: Unit, target: Unit) -> list[Battery]:
    guns = [battery for battery in unit.batteries if not battery.destroyed and not battery.jammed]
    bombs = [unit.rack] if unit.rack and unit.bombs and not target.flies else []
    return [battery for battery in guns + bombs if can_harm(battery, target)]


class Threat(NamedTuple):
    enemy: Unit
    origin: Cell  # where it would fire from
    chance: float  # that it gets there and hits
    shot: Shot


class Lookout:
    """For a player: each enemy's best shot at the active unit, wherever that ends its move. Boost is not counted."""

    def __init__(self, sky: Sky) -> None:
        self._next_turns = [at_next_turn(sky, enemy) for enemy in sky.enemies_of(sky.active)]
        self._stations: dict[int, dict[tuple[Cell, int], float]] = {}

    def prepare(self) -> bool:
        """Plan one more enemy's moves ahead of need. Returns whether any was left."""
        sky = next((sky for sky in self._next_turns if sky.active.id not in self._stations), None)
        if sky:
            self._firing_stations(sky)
        return sky is not None

    def threats(self, unit: Unit) -> list[Threat]:
        best = (max(self._shots(sky, unit), key=lambda threat: threat.chance, default=None) for sky in self._next_turns)
        return sorted(filter(None, best), key=lambda threat: -threat.chance)

    def _shots(self, sky: Sky, unit: Unit) -> Iterator[Threat]:
        enemy = sky.active
        for battery in ready_batteries(enemy, unit):
            if distance(enemy.hex, unit.hex) > enemy.hex_speed + battery.reach:
                continue
            shots: dict[Sight, Shot] = {}
            for (cell, facing), chance in self._firing_stations(sky).items():
                if distance(cell, unit.hex) <= battery.reach and in_arc(
                    battery.mount, battery.offset, cell, facing, unit.hex
                ):
                    there = replace(enemy, hex=cell, facing=facing)
                    if isinstance(seen := sight(sky.chart, there, battery, unit), Sight):
                        if seen not in shots:
                            shots[seen] = shot(sky, there, battery, unit, seen, burst=True)
                        yield Threat(enemy, cell, chance * float(shots[seen].chance), shots[seen])

    def _firing_stations(self, sky: Sky) -> dict[tuple[Cell, int], float]:
        """Each hex and facing that an enemy can reach, with its best chance of getting there."""
        if sky.active.id not in self._stations:
            stations = self._stations[sky.active.id] = {(sky.active.hex, sky.active.facing): 1.0}
            # It may fire in passing, so a stall at that hex is no obstacle.
            for route in routes(replace(sky, turn=replace(sky.turn, minimum=0))):
                if route.fate == "fighting":
                    place = route.poses[-1][:2]
                    stations[place] = max(stations.get(place, 0), float(route.chance))
        return self._stations[sky.active.id]
