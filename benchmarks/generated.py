"""Maps and battles of any size, which nothing has been tuned to."""

from itertools import product
from math import ceil, dist, sqrt
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from numpy.typing import NDArray

from benchmarks.samples import SEED
from engine.catalogue import scenario_files
from engine.folders import SHIPPED
from engine.scenario import Scenario

GRIDS = {
    "hex": 'orientation="hexagonal" tilewidth="64" tileheight="56" hexsidelength="32" staggeraxis="x"',
    "square": 'orientation="orthogonal" tilewidth="32" tileheight="32"',
}
PATCH = 5  # cells across each patch of one terrain
LAND, SEA, CLOUD, PEAK = 1, 2, 3, 4
SPACING = 3  # cells between neighbours in a formation


def _terrain(side: int) -> NDArray[np.integer]:
    patches = np.random.default_rng(SEED).choice(
        [LAND, SEA, CLOUD, PEAK], (side // PATCH,) * 2, p=[0.45, 0.35, 0.1, 0.1]
    )
    return patches.repeat(PATCH, 0).repeat(PATCH, 1)


def write_map(folder: Path, shape: str, side: int, style: str = "tiles") -> Path:
    """One full layer in CSV: patches of land, sea, cloud and peaks."""
    tiles = ",".join(map(str, _terrain(side).ravel().tolist()))
    size, path = f'width="{side}" height="{side}"', folder / f"{shape}-{side}-{style}.tmx"
    path.write_text(
        f'<map {GRIDS[shape]} {size}><properties><property name="style" value="{style}"/></properties>'
        f'<tileset firstgid="1" source="{SHIPPED / "maps" / "tiles" / shape}.tsx"/>'
        f'<layer name="Ground" {size}><data encoding="csv">{tiles}</data></layer></map>'
    )
    return path


def _keys(duel: Scenario[Any]) -> dict[str, Any]:
    return dict(yaml.safe_load(scenario_files()[duel.name].read_text(encoding="utf-8")))


def can_grow(duel: Scenario[Any]) -> bool:
    """Whether its ruleset takes a list of units."""
    return "units" in _keys(duel)


def write_battle(folder: Path, duel: Scenario[Any], each: int, side: int = 60, style: str = "tiles") -> Path:
    """The duel with that many units on each side. On a map, they face each other across its middle."""
    keys = _keys(duel)
    flights = [[unit | {"name": f"{unit['name']} {n + 1}"} for n in range(each)] for unit in keys["units"]]
    if shape := duel.ruleset.grid:
        keys["map"] = write_map(folder, shape, side, style).name
        for flight, way in zip(flights, (1, -1), strict=True):
            for unit, place in zip(flight, _formation(side, way, each), strict=False):
                unit["at"] = place
    path = folder / f"{duel.ruleset.key}-{each}-{side}-{style}.yaml"
    path.write_text(yaml.safe_dump(keys | {"units": flights[0] + flights[1]}))
    return path


def _formation(side: int, way: int, count: int) -> list[list[int]]:
    """The places clear of peaks in the south half (`way` 1) or the north, nearest to its leader's first."""
    terrain, middle = _terrain(side), side // 2
    leader = middle, middle + way * SPACING * ceil(1 + sqrt(count) / 2)
    places = product(range(0, side, SPACING), repeat=2)
    clear = [[col, row] for col, row in places if terrain[row, col] != PEAK and way * (row - middle) > 1]
    return sorted(clear, key=lambda place: dist(place, leader))
