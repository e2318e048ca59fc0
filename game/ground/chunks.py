"""The ground in small squares, each painted when wanted and kept while there is room."""

from collections import OrderedDict
from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect, Rect, Surface

from game.ground.sheet import Sheet, rescaled

SIDE = 126  # pixels: quick enough to paint within a frame; SDL copies multiples of 4 slowly
CAPACITY = 40_000_000 // (SIDE * SIDE * 4)


class Chunk(NamedTuple):
    zoom: float
    col: int
    row: int

    @property
    def rect(self) -> Rect:
        return Rect(self.col * SIDE, self.row * SIDE, SIDE, SIDE)


def chunks_in(zoom: float, rect: Rect) -> list[Chunk]:
    cols = range(rect.left // SIDE, (rect.right - 1) // SIDE + 1)
    rows = range(rect.top // SIDE, (rect.bottom - 1) // SIDE + 1)
    return [Chunk(zoom, col, row) for row in rows for col in cols]


class Chunks:
    def __init__(self, paint: Callable[[FRect, tuple[int, int]], Surface], coarsest: float) -> None:
        """Chunks at the `coarsest` zoom are so few that they are painted on the spot."""
        self._paint, self._coarsest = paint, coarsest
        self._kept: OrderedDict[Chunk, Surface] = OrderedDict()

    def __len__(self) -> int:
        return len(self._kept)

    def __contains__(self, chunk: Chunk) -> bool:
        return chunk in self._kept

    def picture(self, chunk: Chunk) -> Surface:
        if chunk not in self._kept:
            side = SIDE / chunk.zoom
            self._kept[chunk] = self._paint(FRect(chunk.col * side, chunk.row * side, side, side), (SIDE, SIDE))
            if len(self._kept) > CAPACITY:
                self._kept.popitem(last=False)
        self._kept.move_to_end(chunk)
        return self._kept[chunk]

    def draft(self, zoom: float, rect: Rect) -> Sheet:
        """The best picture to hand at a zoom that is a power of two. Coarser chunks stand in for missing ones."""
        sheet, wanted = Sheet.blank(zoom, rect), chunks_in(zoom, rect)
        ready = [chunk for chunk in wanted if chunk in self or zoom <= self._coarsest]
        if len(ready) < len(wanted):
            sheet.fill_from(self.draft(zoom / 2, rescaled(rect, 1 / 2, margin=1)), rect, smooth=True)
        for chunk in ready:
            sheet.paste(self.picture(chunk), chunk.rect)
        return sheet
