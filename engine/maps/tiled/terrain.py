"""Charts the terrain from tile properties.

Each field of `Terrain` is set by the tile property of the same name, read as the field's type, so a new field needs
no code here. For each one separately, the topmost layer that sets it wins.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import get_args

import msgspec
import numpy as np
from msgspec.structs import FieldInfo, fields, replace
from numpy.typing import NDArray

from engine.errors import suggestion
from engine.maps.chart import Chart, Grid, Terrain
from engine.maps.misspelling import slips
from engine.maps.tiled.limits import MapError

Changes = dict[str, object]
"""Fields of `Terrain`, and their new values."""

_PROPERTY_NAMES = {"kind": "terrain"}  # where the property is not named after its field
_LARGEST_LEGEND = 256  # a chart keeps one byte for each cell
_LARGEST_TALLY = 2**20


class Survey:
    """The terrain so far, as layers are laid on it from the bottom up."""

    def __init__(self, width: int, height: int) -> None:
        self._legend = [Terrain()]
        self._ground: NDArray[np.uint8] = np.zeros((height, width), np.uint8)

    def lay(self, tiles: Sequence[Changes], cells: NDArray[np.integer]) -> None:
        """Add a layer, given what its tiles change and the index of the tile in each cell."""
        if not any(tiles):
            return
        # Work once for each pairing of old terrain and new tile, not once for each cell.
        pairs, pair_at = distinct(self._ground.astype(np.uint32) * len(tiles) + cells)
        results = [replace(self._legend[pair // len(tiles)], **tiles[pair % len(tiles)]) for pair in pairs.tolist()]
        places = {terrain: place for place, terrain in enumerate(dict.fromkeys(results))}
        if len(places) > _LARGEST_LEGEND:
            raise MapError(f"It has {len(places)} different sorts of terrain. Use at most {_LARGEST_LEGEND}.")
        self._legend = list(places)
        self._ground = np.array([places[terrain] for terrain in results], np.uint8)[pair_at]

    def chart(self, grid: Grid) -> Chart:
        height, width = self._ground.shape
        return Chart(grid, width, height, tuple(self._legend), self._ground.tobytes())


def distinct(numbers: NDArray[np.integer]) -> tuple[NDArray[np.integer], NDArray[np.integer]]:
    """The different numbers in rising order, and each cell's place among them."""
    if numbers.max() < _LARGEST_TALLY:  # counting is far quicker than sorting
        present = np.bincount(numbers.ravel()) > 0
        used = np.flatnonzero(present)
        return used, (present.cumsum() - 1).astype(np.min_scalar_type(len(used)))[numbers]
    used = np.unique(numbers)
    return used, np.searchsorted(used, numbers).astype(np.min_scalar_type(len(used)))


def changes_by(properties: Mapping[str, str], owner: str) -> Changes:
    known = {_PROPERTY_NAMES.get(field.name, field.name): field for field in fields(Terrain)}
    for name, meant in slips(properties, known):
        with suppress(msgspec.ValidationError):  # with a value of another sort, it is some other program's
            _converted(properties[name], known[meant])
            raise MapError(f"{owner} has a property '{name}', which the game does not know. Did you mean '{meant}'?")
    return {
        field.name: _value(name, text, field, owner) for name, field in known.items() if (text := properties.get(name))
    }


def _value(name: str, text: str, field: FieldInfo, owner: str) -> object:
    try:
        return _converted(text, field)
    except msgspec.ValidationError as error:
        mend = suggestion(text, words) if (words := list(_words(field.type))) else f"{error}."
        raise MapError(f"{owner} has '{text}' as its {name} property, which the game does not know. {mend}") from None


def _converted(text: str, field: FieldInfo) -> object:
    return msgspec.convert(text.casefold(), field.type, strict=False)


def _words(annotation: object) -> Iterator[str]:
    """The words that a type allows, however deep its Literal lies."""
    for part in get_args(annotation):
        yield from [part] if isinstance(part, str) else _words(part)
