"""The scenarios that can be played by name: the shipped ones, and those in the user's folder."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from engine.briefing import Briefing, implied_scenario, read_briefing
from engine.entries import is_called, read_yaml, slug
from engine.errors import FileError, FurballError, suggestion
from engine.folders import MAP_SUFFIXES, SHIPPED, YAML_SUFFIXES, files_in, home, is_file, with_subfolders
from engine.formats import kind_of
from engine.maps.naming import map_of
from engine.strays import mislaid

_PLAYABLE = (*YAML_SUFFIXES, *MAP_SUFFIXES)


def file_of(name: str | Path) -> Path:
    """The file at that path, or else that of the scenario with that name, or else the user's own file of that name."""
    if is_file(path := Path(name)):
        return path
    if found := (known := scenario_files()).get(slug(str(name))) or _own_file_called(str(name)):
        return found
    if os.path.isdir(path):  # noqa: PTH112  (Path.is_dir raises on an overlong name)
        raise FileError(path, "is a folder. Name a file in it.")
    if mend := mislaid(str(name), _PLAYABLE, home() / "maps"):
        raise FurballError(f"There is no scenario called '{name}'. {mend}")
    if path.suffix or len(path.parts) > 1:
        raise FileError(path, "there is no such file. Check its name and folder.")
    raise FurballError(no_such_scenario(str(name), known))


def _own_file_called(name: str) -> Path | None:
    """A map that a scenario names is in no list, but can still be played alone."""
    own = (path for folder in with_subfolders(home() / "maps") for path in files_in(folder, _PLAYABLE))
    return next((path for path in own if is_called(path, name)), None)


def no_such_scenario(name: str, known: Iterable[str]) -> str:
    mend = suggestion(name, known, "'furball list' names them all.")
    return f"There is no scenario called '{name}'. {mend}"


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
        yield name, read_briefing(read_yaml(path))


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
                if chart := map_of(entry):
                    named.add(chart.resolve())
                yield path, read_briefing(entry)
        except FileError as error:
            yield path, error
    for path in (path for folder in folders for path in files_in(folder, MAP_SUFFIXES)):
        if path.resolve() not in named:
            from engine.maps.tiled import glance

            try:
                yield path, read_briefing(implied_scenario(path, *glance(path)))
            except FileError as error:
                if path.suffix.casefold() != ".json":  # which may be a tileset, or nothing of Tiled's
                    yield path, error
