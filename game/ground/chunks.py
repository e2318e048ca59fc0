"""The ground in small squares, each painted when wanted and kept while there is room."""

from collections import OrderedDict
from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect, Rect, Surface, Vector2

from game.ground.sheet import Sheet, rescaled

SIDE = 106  # pixels: quick enough to paint within a frame; SDL copies multiples of 4 slowly
DRAFT_SIDE = 74  # smaller, as drafts are painted in frames that also stretch the whole view
CAPACITY = 36_000_000 // (SIDE * SIDE * 4)
OVERVIEW = 192  # pixels across the picture of last resort
SURROUNDINGS = 5  # how many times wider than the map that picture is


class Chunk(NamedTuple):
    zoom: float
    col: int
    row: int
    side: int

    @property
    def rect(self) -> Rect:
        return Rect(self.col * self.side, self.row * self.side, self.side, self.side)


def chunks_in(zoom: float, rect: Rect, side: int = SIDE) -> list[Chunk]:
    cols = range(rect.left // side, (rect.right - 1) // side + 1)
    rows = range(rect.top // side, (rect.bottom - 1) // side + 1)
    return [Chunk(zoom, col, row, side) for row in rows for col in cols]


class Chunks:
    def __init__(self, paint: Callable[[FRect, tuple[int, int]], Surface], world: FRect) -> None:
        self._paint = paint
        self._kept: OrderedDict[Chunk, Surface] = OrderedDict()
        zoom = OVERVIEW / (SURROUNDINGS * max(world.size))
        rect = Rect(0, 0, OVERVIEW, OVERVIEW).move_to(center=Vector2(world.center) * zoom)
        self._overview = self.painted(zoom, rect)

    def __len__(self) -> int:
        return len(self._kept)

    def __contains__(self, chunk: Chunk) -> bool:
        return chunk in self._kept

    def painted(self, zoom: float, rect: Rect) -> Sheet:
        """Painted now, in one piece, and not kept."""
        return Sheet(self._paint(FRect([each / zoom for each in rect]), rect.size), zoom, rect)

    def picture(self, chunk: Chunk) -> Surface:
        if chunk not in self._kept:
            self._kept[chunk] = self.painted(chunk.zoom, chunk.rect).surface
            if len(self._kept) > CAPACITY:
                self._kept.popitem(last=False)
        self._kept.move_to_end(chunk)
        return self._kept[chunk]

    def draft(self, zoom: float, rect: Rect) -> Sheet:
        """The best picture to hand at a zoom that is a power of two. Coarser chunks stand in for missing ones."""
        sheet, wanted = Sheet.blank(zoom, rect), chunks_in(zoom, rect, DRAFT_SIDE)
        ready = [chunk for chunk in wanted if chunk in self]
        if len(ready) < len(wanted):
            self._rough_in(sheet)
        for chunk in ready:
            sheet.paste(self.picture(chunk), chunk.rect)
        return sheet

    def _rough_in(self, sheet: Sheet) -> None:
        if sheet.zoom > 2 * self._overview.zoom:
            sheet.fill_from(self.draft(sheet.zoom / 2, rescaled(sheet.rect, 1 / 2, margin=1)), sheet.rect)
        elif part := sheet.rect.clip(self._overview.covers(sheet.zoom)):
            sheet.fill_from(self._overview, part)
