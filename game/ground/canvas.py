"""The picture of what is in view: whole at once, then sharpened a chunk at a time."""

from math import floor, log2

from pygame import Rect, Vector2

from game.ground.chunks import SIDE, Chunk, Chunks, chunks_in
from game.ground.sheet import Sheet, rescaled, without

DRAFT_SHARE = 0.45  # of the view's zoom, at most
LEAST_STRETCH, MOST_STRETCH = 0.3, 4  # of an earlier view; beyond these a draft serves better


class Canvas:
    def __init__(self, chunks: Chunks) -> None:
        self._chunks = chunks
        self.sheet = Sheet.blank(1, Rect())
        self._earlier: Sheet | None = None  # the last good view, at another zoom
        self._rough: set[Chunk] = set()  # where the view shows a stand-in
        self._hasty = False  # whether those stand-ins are worth making again
        self._drafts: list[Chunk] = []  # still to paint, the most urgent last
        self._nearby: list[Chunk] = []  # the same, for when the view is sharp
        self._zooming = False

    @property
    def sharp(self) -> bool:
        return not self._rough

    def show(self, zoom: float, rect: Rect) -> None:
        """Move the view, using only what is already painted."""
        old = self.sheet
        self._zooming = zoom != old.zoom
        if not old.rect:
            self._open(zoom, rect)
        elif self._zooming or rect.size != old.rect.size:
            self._start_afresh(zoom, rect)
        elif rect != old.rect:
            self._pan(rect)
        elif self._rough and self._hasty and not self._drafts:
            self._fill(rect, smooth=True)
            self._hasty = False
        if (zoom, rect) != (old.zoom, old.rect):
            self._plan()

    def paint_next(self) -> bool:
        """Paint the chunk that is most wanted, if any is."""
        if self._rough and self._drafts:
            self._chunks.picture(self._drafts.pop())
        elif self._zooming:
            return False  # a sharp chunk would be out of date by the next frame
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

    def _open(self, zoom: float, rect: Rect) -> None:
        """For the very first view, a short wait is better than a blur."""
        self.sheet = Sheet.blank(zoom, rect)
        for chunk in self._unpainted(self._draft_zoom, rect):
            self._chunks.picture(chunk)
        self._fill(rect, smooth=True)

    def _start_afresh(self, zoom: float, rect: Rect) -> None:
        old = self.sheet
        if len(self._rough) < len(chunks_in(old.zoom, old.rect)) / 2:
            self._earlier, self.sheet = old, Sheet.blank(zoom, rect)
        elif rect.size == old.rect.size:
            self.sheet = Sheet(old.surface, zoom, rect)
        else:
            self.sheet = Sheet.blank(zoom, rect)
        self._rough.clear()
        self._fill(rect, smooth=False)
        self._hasty = True

    def _pan(self, rect: Rect) -> None:
        surface, zoom, old = self.sheet
        surface.scroll(old.x - rect.x, old.y - rect.y)
        self.sheet = Sheet(surface, zoom, rect)
        self._rough = {chunk for chunk in self._rough if chunk.rect.colliderect(rect)}
        for strip in without(rect, old):
            self._fill(strip, smooth=True)

    def _fill(self, part: Rect, *, smooth: bool) -> None:
        wanted = chunks_in(self.sheet.zoom, part)
        missing = {chunk for chunk in wanted if chunk not in self._chunks}
        if missing:
            self._stand_in(part, smooth=smooth)
        self._rough |= missing
        for chunk in wanted:
            if chunk not in missing:
                self._sharpen(chunk)

    def _stand_in(self, part: Rect, *, smooth: bool) -> None:
        """Stretch the earlier view as far as it reaches, and a draft over the rest."""
        zoom, covered = self.sheet.zoom, Rect()
        if self._earlier and LEAST_STRETCH < zoom / self._earlier.zoom < MOST_STRETCH:
            covered = self._earlier.covers(zoom).clip(part)
            if covered:
                self.sheet.fill_from(self._earlier, covered, smooth=smooth)
        for rest in without(part, covered):
            draft = self._chunks.draft(self._draft_zoom, rescaled(rest, self._draft_zoom / zoom, margin=1))
            self.sheet.fill_from(draft, rest, smooth=smooth)

    @property
    def _draft_zoom(self) -> float:
        """A power of two, so that one draft serves many zooms."""
        return 2.0 ** floor(log2(self.sheet.zoom * DRAFT_SHARE))

    def _plan(self) -> None:
        view, around = self.sheet.rect, self.sheet.rect.inflate(2 * SIDE, 2 * SIDE)
        draft = self._draft_zoom
        self._drafts = self._unpainted(draft, view) + self._unpainted(draft / 4, around)
        self._nearby = self._unpainted(draft, around) + self._unpainted(self.sheet.zoom, around)
        self._hasty |= bool(self._drafts)

    def _unpainted(self, zoom: float, part: Rect) -> list[Chunk]:
        wanted = chunks_in(zoom, rescaled(part, zoom / self.sheet.zoom, margin=0))
        return [chunk for chunk in wanted if chunk not in self._chunks]

    def _remoteness(self, chunk: Chunk) -> float:
        return Vector2(chunk.rect.center).distance_squared_to(self.sheet.rect.center)
