"""Where units start on a map: as the scenario lists them, as the map's objects place them, or by default."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.briefing import Briefing
from engine.entries import Entry
from engine.events import SIDES, Side
from engine.maps.chart import Cell, Chart, Edge
from engine.maps.pieces import exit_edges, unit_entries
from engine.scenario import Setting
from engine.state import Name, U

MOST_UNITS = 200
FARTHEST_START = 25  # rows from the middle: on a vast map, the sides would never meet before the last round


class Placement(Struct, frozen=True, kw_only=True):
    side: Side
    aircraft: str
    at: tuple[int, int]  # column and row, as Tiled shows them
    name: Name = ""
    pilot: str = ""
    facing: str = ""


class Exits(Struct, frozen=True):
    """The edges by which each side may leave the map."""

    blue: tuple[Edge, ...] = ()
    red: tuple[Edge, ...] = ()

    def of(self, side: Side) -> tuple[Edge, ...]:
        return self.blue if side == "blue" else self.red

    def lead_to(self, side: Side, chart: Chart, cell: Cell) -> bool:
        margins = chart.margins(cell)
        return any(margins[edge] < 0 for edge in self.of(side))


class MapMission(Briefing, frozen=True, kw_only=True):
    """The keys that every scenario on a map has."""

    exits: Exits = Exits()
    map_units: bool = True  # whether those that its map places play too


T = TypeVar("T", bound=Placement)


def placements(setting: Setting, kind: type[T], fighters: dict[Side, str]) -> Iterator[tuple[Entry, T]]:
    """Every unit's entry, and that entry as read. A side with no unit gets two of its `fighters`."""
    assert setting.map
    chart = setting.map.chart
    from_map = not setting.entry["map_units"].value or setting.entry["map_units"].read(bool)
    if (count := len(setting.entry["units"].items()) + len(setting.map.objects) * from_map) > MOST_UNITS:
        setting.entry["units"].refuse(f"there are {count} units, and at most {MOST_UNITS} can play.")
    entries = [
        *setting.entry["units"].items(),
        *(unit_entries(setting.map, kind.__struct_fields__) if from_map else ()),
    ]
    placed = [(entry, entry.read(kind)) for entry in entries]
    for side in SIDES:
        if all(placement.side != side for _, placement in placed):
            if not (free := _near_edge(chart, side, {placement.at for _, placement in placed})):
                setting.entry["map"].refuse(f"the map has no room for {side}'s units. Make it larger, or place them.")
            for col, row in free:
                entry = _entry(setting, {"side": side, "aircraft": fighters[side]}, col, row)
                placed.append((entry, entry.read(kind)))
    for entry, placement in placed:
        if not chart.at(chart.grid.cell(*placement.at)):
            limits = f"Columns run from 0 to {chart.width - 1}, and rows from 0 to {chart.height - 1}."
            entry["at"].refuse(f"{placement.name or placement.aircraft} is off the map. {limits}")
        yield entry, placement


def all_exits(setting: Setting, listed: Exits) -> Exits:
    """Those that the scenario lists, and those that its map's objects open."""
    assert setting.map
    opened = list(exit_edges(setting.map))
    blue, red = ([*listed.of(side), *(edge for owner, edge in opened if owner == side)] for side in ("blue", "red"))
    return Exits(tuple(dict.fromkeys(blue)), tuple(dict.fromkeys(red)))


def _entry(setting: Setting, keys: dict[str, str], col: int, row: int) -> Entry:
    assert setting.map
    path = setting.map.path
    at = Entry(path, None, "at", [Entry(path, None, "at", str(number)) for number in (col, row)])
    entries = {key: Entry(path, None, key, text) for key, text in keys.items()}
    return Entry(path, None, f"the unit at column {col}, row {row}", entries | {"at": at})


def _near_edge(chart: Chart, side: Side, taken: set[tuple[int, int]]) -> list[tuple[int, int]]:
    """Two free cells: blue starts in the south and red in the north."""
    inset = max(min(2, chart.height // 4), chart.height // 2 - FARTHEST_START)
    home_row = chart.height - 1 - inset if side == "blue" else inset
    rows = range(max(0, home_row - 3), min(chart.height, home_row + 4))
    free = [(col, row) for row in rows for col in range(chart.width) if (col, row) not in taken]

    def awkwardness(place: tuple[int, int]) -> tuple[bool, int]:
        on_peak = chart.holds(chart.grid.cell(*place), "peak")
        return on_peak, 3 * abs(place[1] - home_row) + abs(abs(place[0] - chart.width // 2) - 1)

    return sorted(free, key=awkwardness)[:2]


def unique_names(names: Iterable[str]) -> list[str]:
    """Names that repeat are numbered."""
    names = list(names)
    repeated = {name for name, times in Counter(names).items() if times > 1}
    used, unique = set(names), []
    for name in names:
        if name in repeated:
            name = next(
                numbered for number in range(1, 2 * len(names) + 1) if (numbered := f"{name} #{number}") not in used
            )
            used.add(name)
        unique.append(name)
    return unique


def with_unique_names(units: Sequence[U]) -> tuple[U, ...]:
    names = unique_names(unit.name for unit in units)
    return tuple(replace(unit, name=name) for unit, name in zip(units, names, strict=True))
