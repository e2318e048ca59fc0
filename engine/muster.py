"""What a ruleset tells the skirmish builder: what can be fielded, and what can be chosen for each unit."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from engine.drafting import Data, plain
from engine.entries import slug
from engine.events import Side
from engine.hangar import Hangar
from engine.options import Option
from engine.placing import Placement, placements
from engine.scenario import Setting
from engine.state import P

if TYPE_CHECKING:
    from engine.maps.tiled import TiledMap


class Choice(NamedTuple):
    option: Option
    value: Any
    keys_for: Callable[[Any], Data]  # what a value changes in the file; None takes a key out


def choice(key: str, title: str, rule: str, about: str, values: Iterable[Any], value: Any) -> Choice:
    """One that is written under its own key."""
    return Choice(Option(key, title, about, rule, False, tuple(values)), value, lambda chosen: {key: chosen})


class Muster(Generic[P]):
    """By default, any number of units are listed under `units`. They are in the same order in the position."""

    opening: str  # a new skirmish, in YAML
    shapes: tuple[str, ...] = ()  # of the maps that it takes
    places = False  # whether units stand on the map
    fixed = False  # whether the builder may not add, remove or move units between sides
    unit_keys: tuple[str, ...] = ("units",)

    def read(self, setting: Setting, start: P) -> list[Data]:
        """The units of an opening position that was made from this setting. Each has a `side`."""
        return [plain(entry) for entry in setting.entry["units"].items()]

    def write(self, units: Sequence[Data], tiled: TiledMap | None) -> Data:
        return {"units": list(units)}

    def on_show(self, start: P) -> P:
        """With any figures that the rules work out only as the game begins."""
        return start

    def fielded(self, hangar: Hangar) -> list[str]:
        """The keys of the aircraft on offer."""
        return list(hangar.aircraft)

    def unit_choices(self, hangar: Hangar, start: P, number: int, unit: Data) -> list[Choice]:
        """A `facing` lists its values clockwise, so that it can be set on the map."""
        return []

    def scene_choices(self, hangar: Hangar, start: P, keys: Data) -> list[Choice]:
        """Those that are not among the ruleset's options."""
        return []


class MapMuster(Muster[P]):
    """For units that stand on the map. The builder lists them all, so that those of the map can be changed too."""

    places = True
    unit_keys = ("units", "map_units")

    def __init__(self, deployment: type[Placement], fighters: dict[Side, str]) -> None:
        self._deployment, self._fighters = deployment, fighters

    def read(self, setting: Setting, start: P) -> list[Data]:
        placed = placements(setting, self._deployment, self._fighters)
        return [plain(entry) | {"at": list(placement.at)} for entry, placement in placed]

    def write(self, units: Sequence[Data], tiled: TiledMap | None) -> Data:
        return ({"map_units": False} if tiled and tiled.objects else {}) | {"units": list(units)}


def row_called(hangar: Hangar, table: str, name: str, written: object = None) -> str:
    """The key of a row: as it was written or, if it was left unsaid, by the name that the row gives."""
    if written is not None:
        return slug(str(written))
    rows = hangar.table(table).items()
    return next((key for key, row in rows if isinstance(row.value, dict) and row["name"].value == name), slug(name))
