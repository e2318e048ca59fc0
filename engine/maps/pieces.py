"""A map's aircraft and exits, as the entries that a scenario file would have had for them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NoReturn

from engine.entries import Entry, slug
from engine.events import SIDES, Side
from engine.maps import hexes, squares
from engine.maps.chart import Edge, Grid
from engine.maps.misspelling import slips

if TYPE_CHECKING:
    from engine.maps.tiled import MapObject, TiledMap

_OTHER_NAMES = {"grade": "pilot", "heading": "facing"}


@dataclass(frozen=True)
class _ObjectEntry(Entry):
    """Its refusals name the object, since people know a map by what Tiled shows and not by its lines."""

    owner: str = ""

    def refuse(self, cause: str) -> NoReturn:
        super().refuse(f"in the {self.owner}, {cause}")

    def __getitem__(self, key: str) -> Entry:
        return self.mapping().get(slug(key)) or _ObjectEntry(self.path, self.line, key, "", owner=self.owner)


def unit_entries(tiled: TiledMap, keys: Iterable[str]) -> Iterator[Entry]:
    """Each takes those of the ruleset's keys that its object has as properties."""
    for thing in tiled.objects:
        drawn = {"name": thing.name, "facing": _facing(tiled.chart.grid, thing.rotation) if thing.rotation else ""}
        yield _entry(tiled, thing, keys, drawn, {"at": f"{thing.col}, {thing.row}"})


def exit_edges(tiled: TiledMap) -> Iterator[tuple[Side, Edge]]:
    """An exit opens the nearest edge to both sides, unless its properties say otherwise."""
    for thing in tiled.exits:
        entry = _entry(tiled, thing, ("side", "edge"), {}, {})
        margins = tiled.chart.margins(tiled.chart.grid.cell(thing.col, thing.row))
        named_edge = entry["edge"].one_of(margins, min(margins, key=margins.__getitem__))
        named_side = entry["side"].one_of((*SIDES, "both"), "both")
        yield from (
            (side, edge) for side in SIDES for edge in margins if edge == named_edge and named_side in (side, "both")
        )


def _entry(
    tiled: TiledMap, thing: MapObject, keys: Iterable[str], defaults: Mapping[str, str], fixed: Mapping[str, str]
) -> Entry:
    def entry(label: str, value: str | dict[str, Entry]) -> Entry:
        return _ObjectEntry(tiled.path, thing.line, label, value, owner=str(thing))

    known = {slug(key) for key in keys}
    given = {slug(name): text for name, text in thing.properties.items() if text}
    # Another name comes last, as it can only have been added by hand, and so should beat a template's.
    given |= {key: given[other] for other, key in _OTHER_NAMES.items() if other in given}
    for name, key in slips(given, known):
        entry(name, "").refuse(f"'{name}' is not a known property. Did you mean '{key.replace('-', '_')}'?")
    values = {**defaults, **{key: text for key, text in given.items() if key in known}, **fixed}
    return entry("its properties", {key: entry(key, text) for key, text in values.items()})


def _facing(grid: Grid, rotation: float) -> str:
    """The nearest to an arrow that pointed up before it was turned clockwise."""
    names = squares.COMPASS if grid.shape == "square" else hexes.compass(grid)
    first = -30 if grid.pointy else 0
    return names[int(((rotation - first) * len(names) / 360 + 0.5) // 1) % len(names)]
