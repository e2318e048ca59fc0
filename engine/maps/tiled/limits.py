"""How large a map may be. Each limit is checked before the memory is spent."""

from typing import NamedTuple


class MapError(Exception):
    """A cause and its mend, from code that need not know which file is being read."""


class Limit(NamedTuple):
    most: int
    things: str
    mend: str

    def check(self, count: float) -> None:
        if count > self.most:
            raise MapError(f"It is over the limit of {self.most:,} {self.things}. {self.mend}")


class Spread:
    """Watches an infinite map's chunks as they are parsed, so that a vast one is refused long before its end."""

    def __init__(self) -> None:
        self._cols: set[int] = set()
        self._rows: set[int] = set()
        self._chunks = 0

    def add(self, col: int, row: int) -> None:
        self._cols.add(col)
        self._rows.add(row)
        self._chunks += 1
        # A small map is judged later, by its tiles, since a stray chunk may prove to be empty.
        if self._chunks % _CHUNKS_BETWEEN_LOOKS == 0:
            SPAN.check(max(max(each) - min(each) for each in (self._cols, self._rows)))


_CHUNKS_BETWEEN_LOOKS = 5000
LONGEST_SIDE = 1000  # cells
DEEPEST = 50  # elements within elements

BYTES = Limit(40_000_000, "bytes for a map, its tilesets and its templates", "Choose a compressed tile layer format.")
SPAN = Limit(LONGEST_SIDE, "cells between its farthest tiles", "Erase the outlying ones in Tiled.")
PARTS = Limit(200_000, "tiles, chunks, objects and properties described", "Remove the unused ones.")
TAGS = Limit(1_200_000, "XML tags in one file", "Choose CSV or a compressed tile layer format.")
NESTING = Limit(DEEPEST, "levels of nesting", "Ungroup some layers.")
LAYERS = Limit(500, "layers", "Merge some.")
TILESETS = Limit(500, "tilesets", "Remove the unused ones.")
CELLS = Limit(20_000_000, "cells in all tile layers together", "Merge some layers.")
DIFFERENT_TILES = Limit(50_000, "different tiles in use, counted layer by layer", "Use an image layer for a picture.")
OBJECTS = Limit(20_000, "objects", "Paint scenery on a tile layer instead.")
PROPERTIES = Limit(200, "properties on one thing", "Remove some.")
RUNWAYS = Limit(100, "runways", "Paint them with tiles instead.")
RUNWAY_CORNERS = Limit(100, "points in a runway", "Split it, or paint it with tiles.")
CELL_SIDE = Limit(4096, "pixels across a cell", "Set a smaller tile size in Tiled's Map Properties.")
PIXELS = Limit(8192 * 8192, "pixels for all of a map's images together", "Scale the images down.")
CUT_PIXELS = Limit(PIXELS.most, "pixels for all of a map's tiles and tile objects as drawn", "Make them smaller.")
TILE_SIDE = Limit(16384, "pixels across a tile or a tile object", "Make it smaller.")
OVERLAP = Limit(100, "tiles lying over each pixel of a layer", "Make the map's tile size nearer to the tileset's.")
EXPORT = Limit(16384 * 16384, "pixels in one picture", "Render it without --bare.")
