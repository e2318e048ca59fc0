"""Makes up a map: coasts, mountain ranges and banks of cloud, in the shares that were asked for."""

from math import sqrt
from pathlib import Path
from typing import Literal
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from engine.errors import FurballError
from engine.events import Side
from engine.maps.naming import title_of
from engine.maps.tiled.limits import LONGEST_SIDE
from engine.maps.tiled.writer import Counter, Drawing, Tile, write_map
from engine.noise import Field, fractal

Shape = Literal["hex", "square"]
Cells = NDArray[np.bool_]
SMALLEST, LARGEST = 4, LONGEST_SIDE  # cells a side
STARTER_NOTE = """
  A Furball map. Open it in Tiled, and play it with: furball play THIS-FILE
  While its briefing is open, each save in Tiled shows in the game.

  Ground, Cloud  Paint them with the terrain tileset. The topmost tile gives a cell its terrain.
  Units          Drag a unit to move it and rotate it to turn it. Add more from the templates folder.
                 Each has a side and an aircraft, and may have a pilot and, on squares, an altitude.
                 The folder also has an exit, to lay by an edge, and a runway, for squares.
  style          'painted' has the game paint the ground. Remove it to see your own tiles.
  title          The mission's name. A 'briefing' property tells its story.
"""


def generate(
    shape: Shape, width: int, height: int, *, sea: int = 35, mountains: int = 8, cloud: int = 10, seed: int = 1
) -> Drawing:
    """The shares are percentages of all cells. If they come to more than 100, they shrink in proportion."""
    if not (SMALLEST <= width <= LARGEST and SMALLEST <= height <= LARGEST):
        raise FurballError(f"A map cannot be {width} by {height}. Each side takes {SMALLEST} to {LARGEST} cells.")
    if not all(0 <= share <= 100 for share in (sea, mountains, cloud)):
        raise FurballError("Sea, mountains and cloud are each a share of the map, from 0 to 100.")
    percent = width * height / max(100, sea + mountains + cloud)  # cells
    # A larger map has larger lands, but more of them too.
    span = 5 * sqrt(max(width, height))

    def noise(name: str, longest: float, smoothness: float) -> Field:
        return _noise(shape, width, height, crc32(f"{name} {seed}".encode()), longest, smoothness)

    relief = noise("relief", 1.5 * span, 2.0)
    # Ranges follow the lines where a second field crosses zero, and keep inland.
    ridges = 0.55 * relief - 2 * np.abs(noise("ridges", span, 2.6)) + 0.3 * noise("passes", 6, 1.5)
    weather = noise("cloud", 11, 2.6) + 0.8 * noise("fronts", span, 3.0)
    clouds = _highest(weather, int(cloud * percent), np.ones((height, width), np.bool_))
    water = _highest(-relief, int(sea * percent), ~clouds)
    water |= clouds & (relief <= relief[water].max(initial=-np.inf))
    peaks = _highest(ridges, int(mountains * percent), ~clouds & ~water)

    ground = np.full((height, width), Tile.OPEN, np.uint8)
    if shape == "square":  # d20MAKS has heights, so the land climbs to its peaks
        for tile, extent in (Tile.HILL, 2.4), (Tile.HIGH_HILL, 1.6):
            ground[_highest(ridges, int(extent * mountains * percent), ~water)] = tile
    ground[water], ground[peaks] = Tile.WATER, Tile.PEAK
    return Drawing(shape, {"Ground": ground, "Cloud": clouds * np.uint8(Tile.CLOUD)})


def save_generated(
    path: Path,
    shape: Shape,
    width: int = 24,
    height: int = 20,
    *,
    sea: int = 35,
    mountains: int = 8,
    cloud: int = 10,
    seed: int = 1,
    starter: bool = False,
    ruleset: str = "",
) -> None:
    """A starter explains itself, and has two aircraft a side."""
    drawing = generate(shape, width, height, sea=sea, mountains=mountains, cloud=cloud, seed=seed)
    properties = {"style": "painted"} | ({"ruleset": ruleset} if ruleset else {})
    if starter:
        write_map(path, drawing, properties | {"title": title_of(path)}, _two_pairs(drawing), STARTER_NOTE)
    else:
        write_map(path, drawing, properties)


def _noise(shape: Shape, width: int, height: int, seed: int, longest: float, smoothness: float) -> Field:
    """Its value at the centre of each cell."""
    side = (max(width, height) // 64 + 2) * 64  # with room to spare, or opposite edges would match
    field = fractal(seed, longest, 2.5, smoothness, side)[: height + 1, :width]
    if shape == "hex":  # odd columns lie half a row lower
        field[:-1, 1::2] = (field[:-1, 1::2] + field[1:, 1::2]) / 2
    return field[:-1]


def _highest(field: Field, count: int, among: Cells) -> Cells:
    places = np.flatnonzero(among)
    chosen = np.zeros(field.shape, np.bool_)
    if count := min(count, len(places)):
        chosen.flat[places[np.argpartition(field[among], -count)[-count:]]] = True
    return chosen


def _two_pairs(drawing: Drawing) -> list[Counter]:
    """Blue in the south and red in the north, facing each other and clear of the peaks."""
    ground = drawing.layers["Ground"]
    height, width = ground.shape

    def pair(row: int) -> list[int]:
        return sorted(range(width), key=lambda col: (ground[row, col] == Tile.PEAK, abs(abs(col - width // 2) - 1)))[:2]

    north, south = height // 5, height - 1 - height // 5
    rows: dict[Side, int] = {"blue": south, "red": north}
    return [Counter(side, col, row) for side, row in rows.items() for col in pair(row)]
