"""A ruleset's data files: one file for each aircraft, and tables such as its weapons."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from engine.entries import Entry, read_yaml, slug
from engine.errors import FileError, suggestion
from engine.folders import SHIPPED, YAML_SUFFIXES, files_in, home, is_shipped, with_subfolders
from engine.formats import TABLES, folder_ruleset, formats_of, kind_of, rows_of, rulesets_of
from engine.ruleset import ruleset_named
from engine.sprites import find_sprite, sprite_name
from engine.strays import mislaid

T = TypeVar("T")


class Hangar:
    """Files in the `beside` folders win over the user's, and those over the shipped ones."""

    def __init__(self, ruleset: str, beside: Iterable[Path] = ()) -> None:
        self.ruleset = ruleset
        self.faults: dict[Path, FileError] = {}  # of the files that it does without
        self._pictures: list[Path] = []
        self._read: dict[Path, Entry] = {}
        self._ours: dict[str, list[Path]] = {}
        self._found: dict[str, tuple[str, Entry]] = {}
        self._beside = [each for top in beside for each in (top, *with_subfolders(top / "aircraft_data"))]
        # A ruleset's own folder comes after the loose files, and the last file of a name wins.
        folders = [SHIPPED / "aircraft_data" / ruleset, *with_subfolders(home() / "aircraft_data"), *self._beside[::-1]]
        self._files: dict[str, list[Path]] = {}
        for path in (path for folder in dict.fromkeys(folders) for path in files_in(folder)):
            self._files.setdefault(slug(path.stem), []).append(path)

    @property
    def sources(self) -> list[Path]:
        """The files that it has read."""
        return [*self._read, *self.faults, *self._pictures]

    @cached_property
    def aircraft(self) -> dict[str, Path]:
        return {key: files[-1] for key in self._files if key not in TABLES and (files := self._named(key))}

    def find_aircraft(self, name: Entry, default: str = "") -> tuple[str, Entry]:
        """The key and the file of the aircraft that an entry names."""
        key = slug(name.text() or default)
        if key not in self._found:
            files = [] if key in TABLES else self._named(key)
            if not files and (mend := self._elsewhere(key)):
                name.refuse(f"'{name.text() or default}' is not a known aircraft. {mend}")
            file = self._file(files[-1] if files else self.aircraft[name.one_of(self.aircraft, default)])
            file["ruleset"].one_of([self.ruleset], self.ruleset)
            self._found[key] = key, self.pictured(file, key, file["kind"].text())
        return self._found[key]

    def _elsewhere(self, key: str) -> str:
        """Why an aircraft that exists cannot be had."""
        title, place = ruleset_named(self.ruleset).title, home() / "aircraft_data" / self.ruleset
        shipped = (path for folder in with_subfolders(SHIPPED / "aircraft_data") for path in files_in(folder))
        for path in [*self._files.get(key, []), *(path for path in shipped if slug(path.stem) == key)]:
            if path in self.faults or key in TABLES or kind_of(file := read_yaml(path)) != "aircraft":
                return ""
            other = ruleset_named(rulesets_of(file)[0]).title
            if is_shipped(path) or file["ruleset"].value:
                return f"It flies in {other}, not in {title}. {suggestion('', self.aircraft)}"
            return f"{path} is taken for an aircraft of {other}. If it is for {title}, move it to {place}."
        return mislaid(key, YAML_SUFFIXES, place, self._beside)

    def pictured(self, unit: Entry, key: str, kind: str = "") -> Entry:
        """A user's unit, with its `sprite` made the path of its picture or the name of a stock one."""
        if is_shipped(unit.path):
            return unit
        if path := find_sprite(unit, key, self.ruleset):
            self._pictures.append(path)
            return unit.with_entry("sprite", sprite_name(path))
        stock = formats_of(self.ruleset).stock_sprites
        return unit.with_entry("sprite", stock.get(slug(kind), stock[""]))

    def table(self, table: str) -> dict[str, Entry]:
        """Its rows, by key."""
        return dict(self._rows(table))

    def readable(self, table: str, kind: type[T]) -> dict[str, T]:
        """Its rows as records, without those that are at fault."""
        records = {}
        for key, row in self._rows(table):
            with suppress(FileError):
                records[key] = row.read(kind)
        return records

    def key_in(self, table: str, name: Entry, default: str = "") -> str:
        """The key of the row that an entry names."""
        rows = self.table(table)
        if slug(name.text() or default) not in rows:
            for path in self.faults.keys() & self._files.get(table, []):
                raise self.faults[path]  # the row may well be in there
        return name.one_of(rows, default)

    def look_up(self, table: str, name: Entry, default: str = "") -> Entry:
        """The row that an entry names."""
        return self.table(table)[self.key_in(table, name, default)]

    def do_without(self, fault: FileError) -> bool:
        """Leave out the user's file that is at fault or, if it lies elsewhere, the last one read. False if none is."""
        own = [path for path in self._read if not is_shipped(path) and path not in self.faults]
        listed = any(fault.path in files for files in self._files.values())
        if listed and not is_shipped(fault.path) and fault.path not in self.faults:
            own.append(fault.path)
        if own:
            self.faults[own[-1]] = fault
            self._found.clear()
        return bool(own)

    def _rows(self, table: str) -> Iterator[tuple[str, Entry]]:
        for path in self._named(table):
            try:
                yield from rows_of(self._file(path)).items()
            except FileError as error:
                self.faults[path] = error

    def _file(self, path: Path) -> Entry:
        if path not in self._read:
            self._read[path] = read_yaml(path)
        return self._read[path]

    def _named(self, key: str) -> list[Path]:
        if key not in self._ours:
            self._ours[key] = [path for path in self._files.get(key, []) if self._is_ours(path)]
        return [path for path in self._ours[key] if path not in self.faults]

    def _is_ours(self, path: Path) -> bool:
        if is_shipped(path):  # every ruleset's are beside a scenario that lies in the checkout
            return path.parent.name == self.ruleset
        try:
            file = read_yaml(path)
            return kind_of(file) != "scenario" and self.ruleset in rulesets_of(file)
        except FileError:
            # It counts, so that its fault is told when it is named. But a stray file hides no other.
            if named := folder_ruleset(path):
                return named == self.ruleset
            return path.parent in self._beside or slug(path.stem) in TABLES or self._files[slug(path.stem)] == [path]
