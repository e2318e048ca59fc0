"""The picture of what is in view: whole at once, then sharpened a chunk at a time."""

from math import floor, log2

from pygame import Rect, Surface, Vector2

from game.ground.chunks import DRAFT_SIDE, SIDE, Chunk, Chunks, chunks_in
from game.ground.sheet import Sheet, rescaled, without

DRAFT_SHARE = 0.45  # of the view's zoom, at most
OPENING_SHARE = 0.3  # the same for the very first picture
SMOOTH_AREA = 500_000  # pixels that there is time to stretch smoothly in one frame
LEAST_STRETCH, MOST_STRETCH = 0.3, 4  # of an earlier view; beyond these a draft serves better


class Canvas:
    def __init__(self, chunks: Chunks) -> None:
        self._chunks = chunks
        self.sheet = Sheet.blank(1, Rect())
        self._earlier = self.sheet  # the last good view, at another zoom
        self._rough: set[Chunk] = set()  # where the view shows a stand-in
        self._hasty: set[Chunk] = set()  # those of them whose stand-in is worth making again
        self._drafts: list[Chunk] = []  # still to paint, the most urgent last
        self._nearby: list[Chunk] = []  # the same, for when the view is sharp
        self._planned = False  # whether those two lists are for this view
        self._zooming = False
        self._glimpsed = False  # then the sheet knows its place, but holds an older picture

    @property
    def sharp(self) -> bool:
        return not self._rough

    def show(self, zoom: float, rect: Rect) -> None:
        """Move the view, using only what is already painted."""
        old = self.sheet
        self._zooming = bool(old.rect) and zoom != old.zoom
        if not old.rect:
            self._open(zoom, rect)
        elif self._zooming or self._glimpsed or rect.size != old.rect.size:
            self._start_afresh(zoom, rect)
        elif rect != old.rect:
            self._pan(rect)
        if (zoom, rect) != (old.zoom, old.rect):
            self._planned = False

    def glimpse(self, zoom: float, rect: Rect, onto: Surface) -> bool:
        """In the midst of a zoom, save a copy by stretching straight onto the window. Returns whether it did."""
        own = self.sheet.surface
        alike = (onto.size, onto.get_masks()) == (own.size, own.get_masks())
        if not (alike and self._zooming and self._rough and zoom != self.sheet.zoom):
            return False
        self.sheet = Sheet(onto, zoom, rect)
        self._stand_in(rect, smooth=False)
        self.sheet, self._glimpsed, self._planned = Sheet(own, zoom, rect), True, False
        return True

    def paint_next(self) -> bool:
        """Do the small piece of work that is most wanted, if any is."""
        if not self._planned:
            self._plan()
        elif self._rough and self._drafts:
            self._chunks.picture(self._drafts.pop())
        elif self._zooming:
            return False  # anything finer would be out of date by the next frame
        elif self._hasty:
            self._smooth_a_row()
        elif self._rough:
            self._sharpen(min(self._rough, key=self._remoteness))
        elif self._nearby:
            self._chunks.picture(self._nearby.pop())
        else:
            return False
        return True

    def finish(self) -> None:
        for chunk in list(self._rough):
            self._sharpen(chunk)

    def _sharpen(self, chunk: Chunk) -> None:
        self.sheet.paste(self._chunks.picture(chunk), chunk.rect)
        self._rough.discard(chunk)
        self._hasty.discard(chunk)

    def _smooth_a_row(self) -> None:
        first = min(self._hasty, key=self._remoteness)
        row = {chunk for chunk in self._hasty if chunk.row == first.row}
        self._hasty -= row
        self._fill(first.rect.unionall([chunk.rect for chunk in row]).clip(self.sheet.rect), smooth=True)

    def _open(self, zoom: float, rect: Rect) -> None:
        """For the very first view, there is no earlier one to stretch, so paint a small one."""
        self.sheet = Sheet.blank(zoom, rect)
        self._earlier = self._chunks.painted(zoom * OPENING_SHARE, rescaled(rect, OPENING_SHARE, margin=4))
        self._fill(rect, smooth=True)

    def _start_afresh(self, zoom: float, rect: Rect) -> None:
        """Keep the old view to stretch if it was mostly sharp. Surfaces are reused, as a new one is slow to touch."""
        old, spare = self.sheet, self.sheet.surface
        if not self._glimpsed and len(self._rough) < len(chunks_in(old.zoom, old.rect)) / 2:
            self._earlier, spare = old, self._earlier.surface
        self.sheet = Sheet(spare, zoom, rect) if spare.size == rect.size else Sheet.blank(zoom, rect)
        self._rough, self._hasty, self._glimpsed = set(), set(), False
        self._fill(rect, smooth=False)

    def _pan(self, rect: Rect) -> None:
        surface, zoom, old = self.sheet
        surface.scroll(old.x - rect.x, old.y - rect.y)
        self.sheet = Sheet(surface, zoom, rect)
        self._rough = {chunk for chunk in self._rough if chunk.rect.colliderect(rect)}
        self._hasty &= self._rough
        for strip in without(rect, old):
            self._fill(strip, smooth=strip.width * strip.height < SMOOTH_AREA)

    def _fill(self, part: Rect, *, smooth: bool) -> None:
        wanted = chunks_in(self.sheet.zoom, part)
        missing = {chunk for chunk in wanted if chunk not in self._chunks}
        if missing:
            self._stand_in(part, smooth=smooth)
        self._rough |= missing
        if not smooth:
            self._hasty |= missing
        for chunk in wanted:
            if chunk not in missing:
                self._sharpen(chunk)

    def _stand_in(self, part: Rect, *, smooth: bool) -> None:
        """Stretch the earlier view as far as it reaches, and a draft over the rest."""
        zoom, covered = self.sheet.zoom, self._seen_earlier.clip(part)
        fill = self.sheet.fill_from if smooth else self.sheet.fill_hastily_from
        if covered:
            fill(self._earlier, covered)
        for rest in without(part, covered):
            draft = self._chunks.draft(self._draft_zoom, rescaled(rest, self._draft_zoom / zoom, margin=1))
            fill(draft, rest)

    @property
    def _seen_earlier(self) -> Rect:
        useful = self._earlier.rect and LEAST_STRETCH < self.sheet.zoom / self._earlier.zoom < MOST_STRETCH
        return self._earlier.covers(self.sheet.zoom) if useful else Rect()

    @property
    def _draft_zoom(self) -> float:
        """A power of two, so that one draft serves many zooms."""
        return 2.0 ** floor(log2(self.sheet.zoom * DRAFT_SHARE))

    def _plan(self) -> None:
        """List the drafts that this view lacks, and what a pan or a zoom out would want next."""
        view, draft = self.sheet.rect, self._draft_zoom
        wide, around = view.scale_by(2), view.inflate(2 * SIDE, 2 * SIDE)
        self._drafts = [chunk for part in without(view, self._seen_earlier) for chunk in self._unpainted(draft, part)]
        self._drafts += self._unpainted(draft / 4, view)
        self._nearby = self._unpainted(draft / 2, wide) + self._unpainted(self.sheet.zoom, around, SIDE)
        self._nearby += self._unpainted(draft, around)
        self._planned = True

    def _unpainted(self, zoom: float, part: Rect, side: int = DRAFT_SIDE) -> list[Chunk]:
        wanted = chunks_in(zoom, rescaled(part, zoom / self.sheet.zoom, margin=0), side)
        return [chunk for chunk in wanted if chunk not in self._chunks]

    def _remoteness(self, chunk: Chunk) -> float:
        return Vector2(chunk.rect.center).distance_squared_to(self.sheet.rect.center)
