"""A scenario: a briefing and an opening position, read from a YAML file or from a Tiled map alone."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic

from msgspec import Struct
from msgspec.structs import asdict, replace

from engine.briefing import Briefing, implied_scenario, read_briefing
from engine.catalogue import file_of
from engine.entries import Entry, read_yaml, slug
from engine.errors import FileError
from engine.folders import CAREER_SUFFIX, MAP_SUFFIXES, YAML_SUFFIXES, is_save, is_shipped
from engine.formats import kind_of
from engine.hangar import Hangar
from engine.maps.chart import Chart
from engine.maps.naming import find_map
from engine.ruleset import Ruleset, ruleset_named
from engine.state import P
from engine.strays import misnamed

if TYPE_CHECKING:
    from engine.maps.tiled import TiledMap


class Scenario(Struct, Generic[P], frozen=True, eq=False):
    name: str
    briefing: Briefing
    start: P
    map_path: Path | None = None
    # How it was loaded, which a save does not keep.
    sources: tuple[Path, ...] = ()  # every file that it was read from, its own first
    warnings: tuple[str, ...] = ()  # what is wrong with the user's files that it does without

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Scenario) and self._game == other._game

    def __hash__(self) -> int:
        return hash(self._game)

    @property
    def _game(self) -> tuple[object, ...]:
        return self.name, self.briefing, self.start, self.map_path

    def hangar(self) -> Hangar:
        """The aircraft and tables that it can draw on."""
        return Hangar(self.briefing.ruleset, _folders_of(*self.sources[:1], self.map_path))

    @property
    def title(self) -> str:
        return self.briefing.title

    @property
    def ruleset(self) -> Ruleset[P]:
        return ruleset_named(self.briefing.ruleset)

    def with_options(self, /, **options: Any) -> Scenario[P]:
        """The same scenario with some options changed. They are checked as those in a file are."""
        given = asdict(self.start.options) | options
        entries = {
            slug(key): Entry(Path(self.name), None, key, str(value))
            for key, value in given.items()
            if value is not None
        }
        changed = Entry(Path(self.name), None, "the options", entries).read(type(self.start.options))
        return replace(self, start=self.ruleset.refit(replace(self.start, options=changed)))


@dataclass(frozen=True)
class Setting:
    """What a ruleset sets up from."""

    entry: Entry  # the scenario's file
    map: TiledMap | None
    hangar: Hangar

    def chart(self, shape: str) -> Chart:
        """The map, for a ruleset that needs one of this shape."""
        if self.map is None:
            self.entry["map"].refuse("'map' is missing. Give the name of a Tiled map.")
        if (drawn := self.map.chart.grid.shape) != shape:
            self.entry["map"].refuse(
                f"this ruleset is played on a {shape} grid, and {self.map.path.name} has a {drawn} one. "
                "Choose another map or ruleset, or change the map's Orientation in Tiled."
            )
        return self.map.chart


def load_scenario(name: str | Path) -> Scenario[Any]:
    """Load a scenario by its name, or from the path of a scenario file or a Tiled map."""
    path = file_of(name)
    if path.suffix.casefold() == CAREER_SUFFIX:
        raise FileError(path, "is a career, which opens only in the window. Use 'furball play' without --text.")
    if is_save(path):
        raise FileError(path, "is a save, not a scenario. Open it with 'furball play' or Match.load.")
    if path.suffix.casefold() not in YAML_SUFFIXES:
        return scenario_on(open_map(path))
    if (kind := kind_of(entry := read_yaml(path))) != "scenario":
        raise FileError(path, f"holds {kind} data, not a scenario. Open a scenario or a map that uses it.")
    return scenario_from(entry)


def scenario_on(tiled: TiledMap) -> Scenario[Any]:
    """The scenario that a map is on its own."""
    entry = implied_scenario(tiled.path, tiled.chart.grid.shape, tiled.properties)
    ruleset = ruleset_named(read_briefing(entry).ruleset)
    try:
        return scenario_from(entry, tiled)
    except FileError as error:
        if ruleset.grid or error.path != tiled.path:
            raise
        entry.refuse(f"{ruleset.title} is not played on a map. Change the map's 'ruleset' property, or remove it.")


def scenario_from(entry: Entry, tiled: TiledMap | None = None) -> Scenario[Any]:
    """Its map is read from the file that it names, unless it is given."""
    briefing = read_briefing(entry)
    if briefing.map and tiled is None:
        tiled = open_map(find_map(entry))
    map_path = tiled.path.resolve() if tiled else None
    hangar = Hangar(briefing.ruleset, _folders_of(entry.path, map_path))
    start = _set_up(ruleset_named(briefing.ruleset), Setting(entry, tiled, hangar))
    sources = dict.fromkeys(path.resolve() for path in (entry.path, *(tiled.sources if tiled else ()), *hangar.sources))
    warnings = tuple(map(str, hangar.faults.values()))
    return Scenario(slug(entry.path.stem), briefing, start, map_path, tuple(sources), warnings)


def _set_up(ruleset: Ruleset[P], setting: Setting) -> P:
    """A shipped mission always plays: it does without any file of the user's that would stop it."""
    while True:
        try:
            return ruleset.set_up(setting)
        except FileError as error:
            if not (is_shipped(setting.entry.path) and setting.hangar.do_without(error)):
                raise


def _folders_of(*files: Path | None) -> list[Path]:
    return [path.resolve().parent for path in files if path and not is_shipped(path.resolve())]


def open_map(path: Path) -> TiledMap:
    from engine.maps.tiled import read_map  # numpy and pytmx would slow every command that opens no map

    if path.suffix.casefold() in (".txt", ".rtf") and (fault := misnamed(path.name, YAML_SUFFIXES, path.parent)):
        raise fault
    if path.suffix.casefold() not in (*MAP_SUFFIXES, ".xml"):
        raise FileError(
            path, "is not a kind of file that Furball opens. A map ends in .tmx or .tmj, the rest in .yaml."
        )
    return read_map(path)
