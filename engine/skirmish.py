"""A skirmish being built. It is plain scenario data, and every change is read as a file would be, or refused."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from engine.catalogue import scenario_files
from engine.drafting import Data, as_yaml, given, plain
from engine.entries import read_yaml, slug, yaml_entry
from engine.errors import FileError, FurballError
from engine.events import SIDES, Side
from engine.folders import YAML_SUFFIXES, home, is_shipped
from engine.hangar import Hangar
from engine.maps.naming import map_name
from engine.maps.tiled import TiledMap, read_map
from engine.maps.vacancies import Place, free_places
from engine.muster import Choice, Muster
from engine.ruleset import Ruleset, all_rulesets, ruleset_named
from engine.scenario import Scenario, Setting, scenario_from
from engine.state import Position

_KEPT_BY_A_NEW_AIRCRAFT = ("name", "side", "pilot", "at", "facing", "fate", "minions", "goal", "arrives")


@dataclass(frozen=True)
class Skirmish:
    """A change gives a new one, or raises `FurballError`."""

    path: Path  # of the file that it is, or would be: aircraft may lie beside it
    keys: Data  # all but the units
    units: tuple[Data, ...]
    tiled: TiledMap | None

    @staticmethod
    def new(ruleset: Ruleset[Any]) -> Skirmish:
        path = _own_file("skirmish")
        keys = {"title": "Skirmish", "ruleset": ruleset.key} | plain(yaml_entry(_muster_of(ruleset).opening, path))
        return Skirmish._of(scenario_from(yaml_entry(as_yaml(keys), path)), path, keys)

    @staticmethod
    def of(scenario: Scenario[Any]) -> Skirmish:
        """From its file, with the options and the flight that it has now."""
        source, briefing = scenario.sources[0], scenario.briefing
        keys = plain(read_yaml(source)) if source.suffix.casefold() in YAML_SUFFIXES else {}
        keys |= {"title": briefing.title, "ruleset": briefing.ruleset, "briefing": briefing.briefing or None}
        path = _own_file(source.stem) if is_shipped(source) else source.with_suffix(".yaml")
        return Skirmish._of(scenario, path, keys | {"order": None})

    @staticmethod
    def _of(scenario: Scenario[Any], path: Path, keys: Data) -> Skirmish:
        tiled = read_map(scenario.map_path) if scenario.map_path else None
        usual = asdict(type(scenario.start.options)())
        options = {key: value for key, value in asdict(scenario.start.options).items() if value != usual[key]}
        keys = keys | {"map": tiled and map_name(tiled.path), "options": options or None}
        return Skirmish(path, keys, (), tiled)._listing(scenario, keys)

    def _listing(self, scenario: Scenario[Any], keys: Data) -> Skirmish:
        """With the units of a scenario that was read from these keys."""
        setting = Setting(yaml_entry(as_yaml(keys), self.path), self.tiled, scenario.hangar())
        units = tuple(unit | {"side": slug(unit["side"])} for unit in self.muster.read(setting, scenario.start))
        return self._but(keys={key: keys[key] for key in keys if key not in self.muster.unit_keys}, units=units)

    # What it is

    @property
    def muster(self) -> Muster[Any]:
        return _muster_of(ruleset_named(self.keys["ruleset"]))

    @cached_property
    def hangar(self) -> Hangar:
        return self.scenario.hangar()

    @cached_property
    def text(self) -> str:
        return as_yaml(self.keys | self.muster.write(self.units, self.tiled))

    @cached_property
    def scenario(self) -> Scenario[Any]:
        return scenario_from(yaml_entry(self.text, self.path), self.tiled)

    @property
    def on_show(self) -> Position:
        position: Position = self.muster.on_show(self.scenario.start)
        return position

    def on_side(self, side: Side) -> list[int]:
        return [number for number, unit in enumerate(self.units) if unit["side"] == side]

    def place_of(self, number: int) -> Place:
        col, row = self.units[number]["at"]
        return col, row

    def unit_choices(self, number: int) -> list[Choice]:
        return self.muster.unit_choices(self.hangar, self.scenario.start, number, self.units[number])

    def scene_choices(self) -> list[Choice]:
        return self.muster.scene_choices(self.hangar, self.scenario.start, given(self.keys))

    # Changes

    def _but(self, **changes: Any) -> Skirmish:
        changed = replace(self, **changes)
        assert changed.scenario
        return changed

    def reread(self) -> Skirmish:
        """With its map and aircraft as their files now have them."""
        return self._but(tiled=self.tiled and read_map(self.tiled.path))

    def with_keys(self, keys: Data) -> Skirmish:
        return self._but(keys=self.keys | keys)

    def with_options(self, options: Data) -> Skirmish:
        return self.with_keys({"options": (self.keys.get("options") or {}) | options})

    def with_flight(self, scenario: Scenario[Any]) -> Skirmish:
        """With the units and options of this one's scenario, as a lineup has changed it."""
        return Skirmish._of(scenario, self.path, self.keys | self.muster.write(self.units, self.tiled))

    def with_unit(self, number: int, keys: Data) -> Skirmish:
        return self._with_units([unit | keys if at == number else unit for at, unit in enumerate(self.units)])

    def without(self, number: int) -> Skirmish:
        return self._with_units([unit for at, unit in enumerate(self.units) if at != number])

    def _with_units(self, units: Sequence[Data]) -> Skirmish:
        for side in SIDES:
            if self.on_side(side) and all(unit["side"] != side for unit in units):
                raise FurballError(f"That is {side}'s last unit. Add another first, or swap its aircraft.")
        return self._but(units=tuple(units))

    def adding(self, unit: Data) -> Skirmish:
        """It comes last, and on a map it stands near the others of its side."""
        friends = self.on_side(unit["side"])
        if not (self.muster.places and self.tiled):
            return self._placing(len(self.units), unit, None)
        # Far enough apart to be told apart, when the whole map is in view.
        (col, row), width = self.place_of(friends[-1]), self.tiled.chart.width
        return self._placing(len(self.units), unit, ((col + width // 12) % width, row))

    def swapping(self, number: int, aircraft: str) -> Skirmish:
        """What belonged to the old aircraft, such as its damage, goes with it."""
        unit = {key: value for key, value in self.units[number].items() if key in _KEPT_BY_A_NEW_AIRCRAFT}
        return self._placing(number, unit | {"aircraft": aircraft}, self.place_of(number) if unit.get("at") else None)

    def trial(self, side: Side, aircraft: str) -> Skirmish:
        """A small skirmish whose last unit on that side is a new one of these, to show its figures."""
        few = replace(self, units=tuple(self.units[self.on_side(each)[0]] for each in SIDES))
        if self.muster.fixed:
            return few.swapping(SIDES.index(side), aircraft)
        return few.adding({"side": side, "aircraft": aircraft})

    def _placing(self, number: int, unit: Data, near: Place | None) -> Skirmish:
        def at(place: Place | None) -> Skirmish:
            return self._but(
                units=(*self.units[:number], unit | {"at": place and list(place)}, *self.units[number + 1 :])
            )

        if near is None or self.tiled is None:
            return at(None)
        taken = [self.place_of(other) for other in range(len(self.units)) if other != number]
        first, *others = list(free_places(self.tiled.chart, near, taken)) or [near]
        for place in first, *others:  # the ruleset alone knows that a ship needs water
            with suppress(FileError):
                return at(place)
        return at(first)

    def on_map(self, path: Path) -> Skirmish:
        """A map's own units come with it. Otherwise these keep their places, in proportion to its size."""
        tiled = read_map(path)
        moved = replace(self, keys=self.keys | {"map": map_name(path)}, tiled=tiled)
        if not self.muster.places or self.tiled is None:
            return moved._but()
        bare = replace(moved, units=())
        scenario = scenario_from(yaml_entry(as_yaml(bare.keys), self.path), tiled)
        if tiled.objects:
            return bare._listing(scenario, bare.keys)
        old, new = self.tiled.chart, tiled.chart
        units, places = list(self.units), list[Place]()
        for number, unit in enumerate(units):
            col, row = self.place_of(number)
            near = col * new.width // old.width, row * new.height // old.height
            places.append(next(free_places(new, near, places), near))
            facing = unit.get("facing") if old.grid.pointy == new.grid.pointy else None
            units[number] = unit | {"at": list(places[-1]), "facing": facing}
        with suppress(FileError):
            return moved._with_units(units)
        for number, unit in enumerate(units):  # some need other ground, so each is tried in turn
            bare = bare._placing(number, unit, places[number])
        return bare

    # Saving

    def titled(self, title: str) -> Skirmish:
        """As a file of that name in the user's folder, or where it was if it needs aircraft that lie there."""
        name = slug(re.sub(r"[^\w\s-]", "", title)).strip("-")
        if not name:
            raise FurballError("Give it a title with a letter or a digit in it.")
        keys, path = self.keys | {"title": title.strip()}, _own_file(name)
        if scenario_files().get(name, path) != path:
            raise FurballError(f"Another mission's file is called '{name}'. Choose another title.")
        with suppress(FileError):
            if (moved := self._but(keys=keys, path=path)).scenario.start == self.scenario.start:
                return moved
        return self._but(keys=keys, path=self.path.with_name(path.name))

    def save(self, *, overwrite: bool = False) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("w" if overwrite else "x", encoding="utf-8") as file:
                file.write(self.text)
        except OSError as error:
            raise FileError(self.path, f"It cannot be written: {error.strerror}.") from error


def _own_file(name: str) -> Path:
    return home() / "maps" / f"{name}.yaml"


def _muster_of(ruleset: Ruleset[Any]) -> Muster[Any]:
    if ruleset.muster is None:
        raise FurballError(f"{ruleset.title} has no skirmishes. Edit one of its scenario files instead.")
    return ruleset.muster


def skirmish_rulesets() -> list[Ruleset[Any]]:
    return [ruleset for ruleset in all_rulesets() if ruleset.muster]
