"""A picture of part of the world that knows where it belongs."""

from math import ceil, floor
from typing import NamedTuple

from pygame import Rect, Surface, transform


class Sheet(NamedTuple):
    surface: Surface
    zoom: float
    rect: Rect  # in pixels from the world's origin, at this zoom

    @classmethod
    def blank(cls, zoom: float, rect: Rect) -> "Sheet":
        return cls(Surface(rect.size, depth=32), zoom, rect)

    def local(self, rect: Rect) -> Rect:
        return rect.move(-self.rect.x, -self.rect.y)

    def part(self, rect: Rect) -> Surface:
        return self.surface.subsurface(self.local(rect))

    def paste(self, picture: Surface, at: Rect) -> None:
        self.surface.blit(picture, self.local(at))

    def covers(self, zoom: float) -> Rect:
        """The pixels at another zoom that this can be stretched to fill."""
        return rescaled(self.rect.inflate(-4, -4), zoom / self.zoom, margin=-1)

    def fill_from(self, source: "Sheet", part: Rect) -> None:
        """Fill a part of this, smoothly, with a picture at another zoom."""
        ratio = self.zoom / source.zoom
        cut = rescaled(part, 1 / ratio, margin=1).clip(source.rect)
        # An enlargement runs from the middle of the first pixel to the middle of the last.
        inset = 0.5 if ratio > 1 else 0
        left, top = round((cut.left + inset) * ratio), round((cut.top + inset) * ratio)
        size = round((cut.right - inset) * ratio) - left, round((cut.bottom - inset) * ratio) - top
        self.surface.blit(transform.smoothscale(source.part(cut), size), self.local(part), part.move(-left, -top))

    def fill_hastily_from(self, source: "Sheet", part: Rect) -> None:
        """The same in a third of the time, with jagged edges."""
        cut = rescaled(part, source.zoom / self.zoom, margin=0).clip(source.rect)
        transform.scale(source.part(cut), part.size, self.part(part))


def rescaled(rect: Rect, ratio: float, margin: int) -> Rect:
    """The whole pixels that hold the rectangle at another scale, and a margin."""
    left, top = floor(rect.left * ratio) - margin, floor(rect.top * ratio) - margin
    return Rect(left, top, ceil(rect.right * ratio) + margin - left, ceil(rect.bottom * ratio) + margin - top)


def without(whole: Rect, hole: Rect) -> list[Rect]:
    """The rectangles that are left when a hole is cut out."""
    hole = hole.clip(whole)
    if not hole:
        return [whole]
    parts = [
        Rect(whole.left, whole.top, whole.width, hole.top - whole.top),
        Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom),
        Rect(whole.left, hole.top, hole.left - whole.left, hole.height),
        Rect(hole.right, hole.top, whole.right - hole.right, hole.height),
    ]
    return [part for part in parts if part]
