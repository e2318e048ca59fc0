"""A scenario: a briefing and an opening position, read from a YAML file or from a Tiled map alone."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Generic

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from engine.entries import Entry, read_yaml, slug
from engine.errors import FileError, FurballError, suggestion
from engine.folders import SAVE_SUFFIX, YAML_SUFFIXES, data_folders, yaml_files
from engine.hangar import Hangar
from engine.maps.chart import Chart
from engine.ruleset import Ruleset, all_rulesets, packages, ruleset_named
from engine.state import P

if TYPE_CHECKING:
    from engine.maps.tiled import TiledMap


class Objectives(Struct, frozen=True):
    blue: str = "Defeat the enemy"
    red: str = "Defeat the enemy"


class Briefing(Struct, frozen=True, kw_only=True):
    """The keys that every scenario file shares. The rest are its ruleset's."""

    title: Annotated[str, Meta(max_length=60)]
    ruleset: str
    briefing: str = ""
    objectives: Objectives = Objectives()
    order: int = 100  # its place in the list of missions
    map: str = ""


class Scenario(Struct, Generic[P], frozen=True):
    name: str
    briefing: Briefing
    start: P
    map_path: Path | None = None

    @property
    def title(self) -> str:
        return self.briefing.title

    @property
    def ruleset(self) -> Ruleset[P]:
        return ruleset_named(self.briefing.ruleset)

    def with_options(self, **options: Any) -> Scenario[P]:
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
        if self.map.chart.grid.shape != shape:
            self.entry["map"].refuse(f"this ruleset is played on a {shape} grid, and {self.map.path.name} has none.")
        return self.map.chart


def scenario_files() -> dict[str, Path]:
    """By name. The user's own hide shipped ones of the same name."""
    folders = (folder for top in reversed(data_folders("maps")) for folder in (top, *sorted(top.glob("*/"))))
    return {slug(path.stem): path for folder in folders for path in yaml_files(folder)}


def briefings() -> Iterator[tuple[str, Briefing | FileError]]:
    """Each scenario's name, and its briefing or what is wrong with it. No map is opened."""
    for name, path in scenario_files().items():
        try:
            yield name, _briefing(read_yaml(path))
        except FileError as error:
            yield name, error


def load_scenario(name: str | Path) -> Scenario[Any]:
    """Load a scenario by its name, or from the path of a scenario file or a Tiled map."""
    path = Path(name)
    if not os.path.isfile(path):  # noqa: PTH113  (Path.is_file raises on an overlong name)
        known = scenario_files()
        if slug(str(name)) not in known:
            if path.suffix or len(path.parts) > 1:
                raise FileError(path, "there is no such file. Check its name and folder.")
            raise FurballError(f"There is no scenario called '{name}'. {suggestion(str(name), known)}")
        path = known[slug(str(name))]
    if path.suffix.casefold() == SAVE_SUFFIX:
        raise FileError(path, "is a save, not a scenario. Open it with 'furball play' or Match.load.")
    if path.suffix.casefold() in YAML_SUFFIXES:
        return scenario_from(read_yaml(path))
    tiled = _read_map(path)
    return scenario_from(_implied_scenario(tiled), tiled)


def scenario_from(entry: Entry, tiled: TiledMap | None = None) -> Scenario[Any]:
    """Its map is read from the file that it names, unless it is given."""
    briefing = _briefing(entry)
    if briefing.map and tiled is None:
        tiled = _read_map(_map_path(entry))
    start = ruleset_named(briefing.ruleset).set_up(Setting(entry, tiled, Hangar(briefing.ruleset)))
    return Scenario(slug(entry.path.stem), briefing, start, tiled.path.resolve() if tiled else None)


def _briefing(entry: Entry) -> Briefing:
    shared = {key: value for key, value in entry.mapping().items() if key in Briefing.__struct_fields__}
    briefing = Entry(entry.path, None, "the scenario", shared).read(Briefing)
    return replace(briefing, ruleset=entry["ruleset"].one_of(packages()))


def _map_path(scenario: Entry) -> Path:
    name = scenario["map"].text().replace("\\", "/")
    for folder in (scenario.path.parent, *data_folders("maps")):
        if (folder / name).is_file():
            return folder / name
    scenario["map"].refuse(f"the map '{name}' is not beside this file or in a maps folder.")


def _read_map(path: Path) -> TiledMap:
    from engine.maps.tiled import read_map  # numpy and pytmx would slow every command that opens no map

    return read_map(path)


def _implied_scenario(tiled: TiledMap) -> Entry:
    shape = tiled.chart.grid.shape
    ruleset = tiled.properties.get("ruleset") or next(rules.key for rules in all_rulesets() if rules.grid == shape)
    keys = {
        "title": tiled.properties.get("title") or tiled.path.stem[:60],
        "briefing": tiled.properties.get("briefing", ""),
        "ruleset": ruleset,
    }
    return Entry(tiled.path, None, "the map", {key: Entry(tiled.path, None, key, text) for key, text in keys.items()})
