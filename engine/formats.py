"""The kinds of YAML file, and how to tell which kind and which ruleset a file is."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from engine.entries import Entry, slug
from engine.ruleset import packages

if TYPE_CHECKING:
    from engine.hangar import Hangar

TABLES = ("weapons", "pilots", "enemies", "sitreps")
STOCK_SPRITE = "aces-energy/fighter"
_SCENARIO_KEYS = {"title", "map", "briefing", "objectives", "options", "units", "pilots", "sitrep", "blue", "red"}


class Format(NamedTuple):
    record: type[Struct]
    check: Callable[[Entry, Hangar], object] = lambda entry, hangar: None  # for faults that its types cannot show


@dataclass(frozen=True, kw_only=True)
class Formats:
    """A ruleset's files. Its package has these as `FORMATS` in `formats.py`, unless it reads only scenarios."""

    scenario: type[Struct] | None = None
    aircraft: Format | None = None
    tables: dict[str, Format] = field(default_factory=dict)
    campaign: Format | None = None
    career: Callable[[Path], str] | None = None  # reads a saved one, and says what it holds
    short_forms: tuple[type[Struct], ...] = ()  # records that may be written as their first value alone
    # By a unit's `kind`, for one with no picture; "" is for any other kind.
    stock_sprites: dict[str, str] = field(default_factory=lambda: {"": STOCK_SPRITE})

    def of(self, kind: str) -> Format | None:
        return {"aircraft": self.aircraft, "campaign": self.campaign, **self.tables}.get(kind)


def formats_of(ruleset: str) -> Formats:
    if not (packages()[ruleset] / "formats.py").exists():
        return Formats()
    formats: Formats = import_module(f"engine.rulesets.{packages()[ruleset].name}.formats").FORMATS
    return formats


def kind_of(file: Entry) -> str:
    """Either "scenario", "campaign", "aircraft" or the name of a table."""
    if file.mapping().keys() & {"missions", "endings"}:
        return "campaign"
    if slug(file.path.stem) in TABLES and not (file["title"].value and isinstance(file["title"].value, str)):
        return slug(file.path.stem)
    keys = file.mapping().keys()
    if "aircraft_data" in file.path.resolve().parts[-3:]:
        return "scenario" if len(keys & _SCENARIO_KEYS) > 1 else "aircraft"  # one such key is only a slip
    return "aircraft" if not keys & _SCENARIO_KEYS and ("name" in keys or len(keys) > 2) else "scenario"


def rows_of(table: Entry) -> dict[str, Entry]:
    return {key: row for key, row in table.mapping().items() if key != "ruleset"}


def folder_ruleset(path: Path) -> str | None:
    name = slug(path.absolute().parent.name)
    return name if name in packages() else None


def rulesets_of(file: Entry) -> list[str]:
    """Whose aircraft or table this is: by its `ruleset` key, else by its folder, else by whose keys it uses most."""
    if file["ruleset"].value:
        return [file["ruleset"].one_of(packages())]
    if named := folder_ruleset(file.path):
        return [named]
    return best_fits(file)


def best_fits(file: Entry) -> list[str]:
    """The rulesets whose keys it uses most."""
    kind = kind_of(file)
    rows = [file] if kind in ("aircraft", "campaign") else rows_of(file).values()
    keys = {key for row in rows if isinstance(row.value, dict) for key in row.value}
    formats = {ruleset: form for ruleset in packages() if (form := formats_of(ruleset).of(kind))}
    fit = {ruleset: len(keys & set(map(slug, form.record.__struct_fields__))) for ruleset, form in formats.items()}
    return [ruleset for ruleset in fit if fit[ruleset] == max(fit.values())]
