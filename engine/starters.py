"""Commented files to start from, which play as they are."""

import json
from pathlib import Path
from string import Template
from typing import Literal, NamedTuple, cast

from engine.briefing import USUAL_RULESETS
from engine.entries import slug
from engine.errors import FileError, FurballError
from engine.folders import YAML_SUFFIXES, home
from engine.formats import TABLES
from engine.maps.naming import title_of
from engine.ruleset import all_rulesets, packages, ruleset_named
from engine.schemas import schema_path

KINDS = ("map", "aircraft", "scenario")
LONGEST_NAME = 28  # that every ruleset takes


class Starter(NamedTuple):
    path: Path
    playable: Path  # the scenario or the map that shows it


def write_starter(kind: str, ruleset: str = "savage-skies", name: str | None = None) -> Starter:
    """A bare name goes into the user's folder, and a path where it says. No file is ever replaced."""
    if kind == "map":
        path = _place(name, "my-map", home() / "maps", (".tmx",))
        _write_map(path, ruleset)
        return Starter(path, path)
    if kind == "scenario":
        path = _place(name, "my-scenario", home() / "maps", YAML_SUFFIXES)
        _write_yaml(path, ruleset, "scenario", _title(path))
        return Starter(path, path)
    folder = home() / "aircraft_data" / ruleset
    path = _place(name, "my-aircraft", folder, YAML_SUFFIXES)
    _write_yaml(path, ruleset, "aircraft", _title(path))
    flight = _unused(home() / "maps" if path.parent == folder else path.parent, f"{path.stem}-trial", ".yaml")
    _write_yaml(flight, ruleset, "scenario", f"{_title(path)} on trial", aircraft=path.stem)
    return Starter(path, flight)


def _place(name: str | None, usual: str, folder: Path, suffixes: tuple[str, ...]) -> Path:
    if not name:
        return _unused(folder, usual, suffixes[0])
    path = Path(name)
    if path.suffix.casefold() not in suffixes:
        if path.is_dir() and (name != path.name or name == ".."):
            return _unused(path, usual, suffixes[0])
        path = (folder if name == path.name else path.parent) / f"{path.name}{suffixes[0]}"
    if slug(path.stem) in TABLES:
        raise FileError(path, f"'{path.stem}' is the name of a table. Choose another.")
    if path.exists():
        raise FileError(path, "already exists, and is left as it is. Choose another name.")
    return path


def _unused(folder: Path, stem: str, suffix: str) -> Path:
    path, number = folder / f"{stem}{suffix}", 1
    while path.exists():
        number += 1
        path = folder / f"{stem}-{number}{suffix}"
    return path


def _title(path: Path) -> str:
    return title_of(path)[:LONGEST_NAME].strip() or "Mine"


def _write_yaml(path: Path, ruleset: str, kind: str, title: str, aircraft: str = "") -> None:
    """A scenario's template marks the aircraft that a new one takes the place of, as in `${spitfire}`."""
    source = packages()[ruleset] / "starters" / f"{kind}.yaml"
    if not source.exists():
        raise FurballError(f"{ruleset_named(ruleset).title} has no {kind} to start from. Copy one of its files.")
    template = _Template(source.read_text(encoding="utf-8"))
    blanks = {stock: _quoted(aircraft) if aircraft else stock for stock in template.get_identifiers()}
    text = template.substitute(blanks, title=_quoted(title))
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8") as file:
        file.write(f"# yaml-language-server: $schema={schema_path(ruleset, kind).as_uri()}\n{text}")


class _Template(Template):
    braceidpattern = r"[\w-]+"


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _write_map(path: Path, ruleset: str) -> None:
    from engine.maps.generator import save_generated

    rules = ruleset_named(ruleset)
    if rules.grid is None:
        on_maps = " or ".join(each.key for each in all_rulesets() if each.grid)
        raise FurballError(f"{rules.title} is not played on a map. Start a scenario, or a map for {on_maps}.")
    named = "" if USUAL_RULESETS[rules.grid] == ruleset else ruleset
    path.parent.mkdir(parents=True, exist_ok=True)
    save_generated(path, cast(Literal["hex", "square"], rules.grid), starter=True, ruleset=named)
