"""A scenario: a briefing and an opening position, read from a YAML file or from a Tiled map alone."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Generic

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from engine.entries import Entry, read_yaml, slug
from engine.errors import FileError, FurballError, suggestion
from engine.folders import (
    MAP_SUFFIXES,
    SAVE_SUFFIX,
    SHIPPED,
    YAML_SUFFIXES,
    data_folders,
    files_in,
    home,
    is_file,
    is_shipped,
    with_subfolders,
)
from engine.formats import kind_of
from engine.hangar import Hangar
from engine.maps.chart import Chart
from engine.ruleset import Ruleset, packages, ruleset_named
from engine.state import P
from engine.syllabus import Lesson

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
    lesson: Lesson | None = None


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
        if self.map.chart.grid.shape != shape:
            self.entry["map"].refuse(f"this ruleset is played on a {shape} grid, and {self.map.path.name} has none.")
        return self.map.chart


def scenario_files() -> dict[str, Path]:
    """By name. The user's own hide shipped ones of the same name, unless they cannot be read."""
    shipped = _shipped_files()
    own = {name: path for name, path, briefing in _own_files() if isinstance(briefing, Briefing) or name not in shipped}
    return shipped | own


def briefings(*, lessons: bool = False) -> Iterator[tuple[str, Briefing | FileError]]:
    """Each mission's name, or each lesson's, and its briefing or what is wrong with it. No map's layers are read."""
    return (each for each in _all_briefings() if isinstance(each[1], FileError) or bool(each[1].lesson) == lessons)


def _all_briefings() -> Iterator[tuple[str, Briefing | FileError]]:
    shipped = _shipped_files()
    for name, path, briefing in _own_files():
        if isinstance(briefing, FileError) and name in shipped:
            yield path.name, briefing
        else:
            shipped.pop(name, None)
            yield name, briefing
    for name, path in shipped.items():
        yield name, _briefing(read_yaml(path))


def _shipped_files() -> dict[str, Path]:
    return {slug(path.stem): path for folder in with_subfolders(SHIPPED / "maps") for path in files_in(folder)}


def _own_files() -> Iterator[tuple[str, Path, Briefing | FileError]]:
    """The user's scenarios, then those of their maps that no scenario names."""
    names: set[str] = set()
    for path, briefing in _own_briefings(with_subfolders(home() / "maps")):
        spellings = path.stem, f"{path.parent.name} {path.stem}", f"{path.parent.name} {path.name}"
        name = next((slug(each) for each in spellings if slug(each) not in names), str(path))
        names.add(name)
        yield name, path, briefing


def _own_briefings(folders: list[Path]) -> Iterator[tuple[Path, Briefing | FileError]]:
    named: set[Path] = set()
    for path in (path for folder in folders for path in files_in(folder)):
        try:
            if kind_of(entry := read_yaml(path)) == "scenario":
                with suppress(FileError):
                    named.add(_map_path(entry).resolve())
                yield path, _briefing(entry)
        except FileError as error:
            yield path, error
    for path in (path for folder in folders for path in files_in(folder, MAP_SUFFIXES)):
        if path.resolve() not in named:
            from engine.maps.tiled import glance

            try:
                yield path, _briefing(_implied_scenario(path, *glance(path)))
            except FileError as error:
                if path.suffix.casefold() != ".json":  # which may be a tileset, or nothing of Tiled's
                    yield path, error


def load_scenario(name: str | Path) -> Scenario[Any]:
    """Load a scenario by its name, or from the path of a scenario file or a Tiled map."""
    path = Path(name)
    if not is_file(path):
        known = scenario_files()
        if slug(str(name)) not in known:
            if os.path.isdir(path):  # noqa: PTH112  (Path.is_dir raises on an overlong name)
                raise FileError(path, "is a folder. Name a file in it.")
            if path.suffix or len(path.parts) > 1:
                raise FileError(path, "there is no such file. Check its name and folder.")
            raise FurballError(f"There is no scenario called '{name}'. {suggestion(str(name), known)}")
        path = known[slug(str(name))]
    if path.suffix.casefold() == SAVE_SUFFIX:
        raise FileError(path, "is a save, not a scenario. Open it with 'furball play' or Match.load.")
    if path.suffix.casefold() not in YAML_SUFFIXES:
        return scenario_on(open_map(path))
    if (kind := kind_of(entry := read_yaml(path))) != "scenario":
        raise FileError(path, f"holds {kind} data, not a scenario. Open a scenario or a map that uses it.")
    return scenario_from(entry)


def scenario_on(tiled: TiledMap) -> Scenario[Any]:
    """The scenario that a map is on its own."""
    return scenario_from(_implied_scenario(tiled.path, tiled.chart.grid.shape, tiled.properties), tiled)


def scenario_from(entry: Entry, tiled: TiledMap | None = None) -> Scenario[Any]:
    """Its map is read from the file that it names, unless it is given."""
    briefing = _briefing(entry)
    if briefing.map and tiled is None:
        tiled = open_map(_map_path(entry))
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


def _briefing(entry: Entry) -> Briefing:
    given = entry.mapping()
    for key in ("title", "ruleset"):
        for typed in () if key in given else get_close_matches(key, given, n=1, cutoff=0.7):
            given[typed].refuse(f"'{given[typed].label}' is not a key here. Did you mean '{key}'?")
    shared = {key: value for key, value in given.items() if key in Briefing.__struct_fields__}
    briefing = Entry(entry.path, None, "the scenario", shared).read(Briefing)
    return replace(briefing, ruleset=entry["ruleset"].one_of(packages()))


def _map_path(scenario: Entry) -> Path:
    name = scenario["map"].text().replace("\\", "/")
    for folder in (scenario.path.parent, *data_folders("maps")):
        if is_file(folder / name):
            return folder / name
    near = [path.name for path in files_in(scenario.path.parent, MAP_SUFFIXES)]
    mend = suggestion(name, near) if near else "Check its name."
    scenario["map"].refuse(f"the map '{name}' is not beside this file or in a maps folder. {mend}")


def open_map(path: Path) -> TiledMap:
    from engine.maps.tiled import read_map  # numpy and pytmx would slow every command that opens no map

    if path.suffix.casefold() not in (*MAP_SUFFIXES, ".xml"):
        raise FileError(
            path, "is not a kind of file that Furball opens. A map ends in .tmx or .tmj, the rest in .yaml."
        )
    return read_map(path)


def _implied_scenario(path: Path, shape: str, properties: dict[str, str]) -> Entry:
    # Each is imported only when its turn comes, and the gridless ones that head the alphabet are slow to import.
    rulesets = map(ruleset_named, reversed(packages()))
    keys = {
        "title": properties.get("title") or path.stem[:60].encode(errors="replace").decode(),
        "briefing": properties.get("briefing", ""),
        "ruleset": properties.get("ruleset") or next(rules.key for rules in rulesets if rules.grid == shape),
    }
    return Entry(path, None, "the map", {key: Entry(path, None, key, text) for key, text in keys.items()})
