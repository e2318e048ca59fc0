"""A ruleset's data files: one file for each aircraft, and tables such as its weapons."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path

from engine.entries import Entry, read_yaml, slug
from engine.errors import FileError
from engine.folders import data_folders, yaml_files

TABLES = ("weapons", "pilots", "enemies", "sitreps")


def _files(top: Path, ruleset: str) -> list[Path]:
    """Those in the ruleset's folder, and loose ones whose `ruleset` key names it."""
    files = yaml_files(top / ruleset)
    for path in yaml_files(top):
        with suppress(FileError):  # one broken file must not ground every ruleset
            if slug(read_yaml(path)["ruleset"].text()) == ruleset:
                files.append(path)
    return files


class Hangar:
    def __init__(self, ruleset: str) -> None:
        # The user's files come last, so that they win.
        self._files = [path for folder in reversed(data_folders("aircraft_data")) for path in _files(folder, ruleset)]
        self._tables: dict[str, dict[str, Entry]] = {}

    @cached_property
    def aircraft(self) -> dict[str, Path]:
        return {slug(path.stem): path for path in self._files if slug(path.stem) not in TABLES}

    def find_aircraft(self, name: Entry, default: str = "") -> tuple[str, Entry]:
        """The key and the file of the aircraft that an entry names."""
        key = name.one_of(self.aircraft, default)
        return key, read_yaml(self.aircraft[key])

    def table(self, table: str) -> dict[str, Entry]:
        """Its rows, by key."""
        if table not in self._tables:
            files = (read_yaml(path) for path in self._files if slug(path.stem) == table)
            self._tables[table] = {key: row for file in files for key, row in file.mapping().items()}
        return self._tables[table]

    def look_up(self, table: str, name: Entry, default: str = "") -> Entry:
        """The row that an entry names."""
        rows = self.table(table)
        return rows[name.one_of(rows, default)]
