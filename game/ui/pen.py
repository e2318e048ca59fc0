"""Drawing in points of the interface. This is the one place where they become pixels."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from itertools import pairwise
from typing import Any

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from engine.events import SIDES, Side
from game.ui import lettering, shapes, theme
from game.ui.theme import Colour, Type

LEADING = 1.4
SQUEEZE = 0.75  # of its size, at the least, for a line that does not fit
MARK_ROOM = 10  # points by which a side's mark may overhang a tag
Stroke = Callable[[Surface], object]
"""One piece of drawing, ready to be done again."""


def scale_for(size: tuple[int, int], wanted: float = 1) -> float:
    """`wanted` times what suits a window of that size, but never so much that a screen would not fit."""
    suits, fits = (max(1.0, min(size[0] / x, size[1] / y)) for x, y in (theme.ROOMY_WINDOW, theme.SMALLEST_WINDOW))
    return min(wanted * suits, fits)


class Pen:
    def __init__(self, surface: Surface, scale: float | None = None) -> None:
        self.take(surface, scale)
        self._strokes: list[Stroke] | None = None

    def take(self, surface: Surface, scale: float | None = None) -> None:
        self.surface = surface
        self.scale = scale or scale_for(surface.size)
        self.area = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def pixels(self, rect: FRect) -> Rect:
        scale = self.scale
        left, top = round(rect.left * scale), round(rect.top * scale)
        return Rect(left, top, max(1, round(rect.right * scale) - left), max(1, round(rect.bottom * scale) - top))

    @contextmanager
    def recording(self) -> Iterator[list[Stroke]]:
        outer, strokes = self._strokes, list[Stroke]()
        self._strokes = strokes
        try:
            yield strokes
        finally:
            self._strokes = outer
        if outer is not None:
            outer += strokes

    def replay(self, strokes: Sequence[Stroke]) -> None:
        for stroke in strokes:
            stroke(self.surface)
        if self._strokes is not None:
            self._strokes += strokes

    def snapshot(self, rect: FRect) -> Stroke:
        """A stroke that puts back what is there now."""
        place = self.pixels(rect).clip(self.surface.get_rect())
        return partial(Surface.blit, source=self.surface.subsurface(place).copy(), dest=place)

    def _do(self, act: Callable[..., object], *details: Any) -> None:
        """All drawing passes through here, so that it can be recorded."""
        act(self.surface, *details)
        if self._strokes is not None:
            self._strokes.append(lambda surface: act(surface, *details))

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self._do(Surface.set_clip, self.pixels(rect).clip(before))
        yield
        self._do(Surface.set_clip, before)

    def fill(self, rect: FRect, colour: Colour) -> None:
        self._do(Surface.fill, colour, self.pixels(rect).clip(self.surface.get_clip()))

    def tint(self, rects: Iterable[FRect], colour: Colour) -> None:
        """Many at once, in a see-through colour."""
        clip = self.surface.get_clip()
        places = [place for rect in rects if (place := self.pixels(rect).clip(clip))]
        film = shapes.film(clip.width, 1 << max((place.height for place in places), default=0).bit_length(), colour)
        self._do(Surface.blits, [(film, place, Rect((0, 0), place.size)) for place in places], False)

    def scatter(self, pictures: Sequence[tuple[Surface, Point]]) -> None:
        """Many at once, each with its top left corner in pixels."""
        self._do(Surface.fblits, pictures)

    def box(
        self, rect: FRect, fill: Colour | None, line: Colour | None = None, radius: float = 8, thickness: float = 1
    ) -> None:
        place = self.pixels(rect)
        self._do(Surface.blit, shapes.box(*place.size, self.px(radius), fill, line, self.px(thickness)), place)

    def fade(self, rect: FRect, colour: Colour, *opacities: float, across: bool = False) -> None:
        place = self.pixels(rect)
        self._do(Surface.blit, shapes.fade(*place.size, colour, opacities, across), place)

    def image(self, picture: Surface, point: Point, anchor: str = "center") -> FRect:
        scale, place = self.scale, picture.get_rect()
        setattr(place, anchor, (round(point[0] * scale), round(point[1] * scale)))
        self._do(Surface.blit, picture, place)
        return FRect(place.x / scale, place.y / scale, place.w / scale, place.h / scale)

    def icon(self, name: str, centre: Point, size: float, colour: Colour, angle: float = 0) -> None:
        self.image(shapes.icon(name, self.px(size), colour, round(angle)), centre)

    def circle(
        self,
        centre: Point,
        radius: float,
        fill: Colour | None = None,
        line: Colour | None = None,
        width: float = 2,
        dashes: int = 0,
    ) -> None:
        self.image(shapes.circle(max(1, self.px(radius)), fill, line, width * self.scale, dashes), centre)

    def line(self, points: Sequence[Point], colour: Colour, width: float = 2) -> None:
        thickness = max(1, self.px(width))
        for start, end in pairwise(Vector2(point) * self.scale for point in points):
            self._do(pygame.draw.aaline, colour, start, end, thickness)

    def dashes(self, start: Point, end: Point, colour: Colour, width: float = 2, dash: float = 7) -> None:
        begin, finish, dash = Vector2(start) * self.scale, Vector2(end) * self.scale, dash * self.scale
        thickness = max(1, self.px(width))
        # Close in, most of a line may be out of sight.
        if seen := self.surface.get_clip().inflate(4 * thickness, 4 * thickness).clipline(begin, finish):
            first, last = (int(begin.distance_to(point) / (2 * dash)) for point in seen)
            for step in range(first, last + 1):
                ends = begin.move_towards(finish, 2 * step * dash), begin.move_towards(finish, (2 * step + 1) * dash)
                self._do(pygame.draw.aaline, colour, *ends, thickness)

    def width(self, text: str, style: Type = theme.BODY) -> float:
        return lettering.width(text, style.file, self.px(style.size)) / self.scale

    def text(
        self,
        text: str,
        point: Point,
        style: Type = theme.BODY,
        colour: Colour = theme.TEXT,
        anchor: str = "midleft",
        room: float | None = None,
    ) -> FRect:
        """One line. If it is wider than `room` it is set smaller, and if that is not enough it ends in an ellipsis."""
        size, shown = self.px(style.size), text
        if room is not None:
            least = self.px(max(theme.SMALL.size, SQUEEZE * style.size))
            size = lettering.fitting_size(text, style.file, size, least, self.px(room))
            shown = lettering.shortened(text, style.file, size, self.px(room))
        rect = self.image(lettering.line(shown, style.file, size, colour), point, anchor)
        if shown != text:
            self.cut_short(text, rect)
        return rect

    def cut_short(self, text: str, rect: FRect) -> None:
        """Only a part of `text` was drawn there."""

    def outlined(self, text: str, centre: Point, colour: Colour, style: Type = theme.TAG) -> None:
        """Legible on any ground."""
        self.image(lettering.outlined(text, style.file, self.px(style.size), colour), centre)

    def wrap(self, text: str, room: float, style: Type = theme.BODY) -> tuple[str, ...]:
        return lettering.wrapped(text, style.file, self.px(style.size), self.px(room))

    def depth(self, text: str, room: float, style: Type = theme.BODY) -> float:
        """How tall a paragraph will be."""
        return len(self.wrap(text, room, style)) * style.size * LEADING

    def paragraph(
        self,
        text: str,
        corner: Point,
        room: float,
        style: Type = theme.BODY,
        colour: Colour = theme.TEXT,
        most: int = 99,
    ) -> float:
        """Returns where it ends. The last of `most` lines stands for all the rest."""
        lines, pitch = self.wrap(text, room, style), style.size * LEADING
        if len(lines) > most:
            rest = " ".join(lines[most - 1 : most + 1])
            lines = (*lines[: most - 1], lettering.shortened(rest, style.file, self.px(style.size), self.px(room)))
            self.cut_short(text, FRect(corner, (room, most * pitch)))
        for number, line in enumerate(lines):
            self.text(line, (corner[0], corner[1] + (number + 0.5) * pitch), style, colour)
        return corner[1] + len(lines) * pitch

    def tag_box(self, text: str, point: Point, anchor: str = "center") -> FRect:
        rect = FRect(0, 0, round(self.width(text, theme.TAG)) + 14, 20)
        setattr(rect, anchor, point)
        return rect

    def tag(self, text: str, point: Point, colour: Colour, anchor: str = "center") -> FRect:
        rect = self.tag_box(text, point, anchor)
        self.image(_tag(text, colour, self.scale), (rect.left - MARK_ROOM, rect.top), "topleft")
        return rect

    def side_mark(self, side: Side, centre: Point) -> None:
        """A ring for Blue and a solid diamond for Red, so that nobody need tell the colours apart."""
        if side == "blue":
            self.circle(centre, 4, theme.BACKGROUND, theme.SIDE[side], 2)
        else:
            self.icon("♦", centre, 18, theme.BACKGROUND)
            self.icon("♦", centre, 14, theme.SIDE[side])


@lru_cache(maxsize=256)
def _tag(text: str, colour: Colour, scale: float) -> Surface:
    """In one piece, since a map may show dozens in every frame."""
    pen = Pen(Surface((0, 0)), scale)
    rect = pen.tag_box(text, (MARK_ROOM, 0), "topleft")
    pen.take(Surface(pen.pixels(rect).bottomright, pygame.SRCALPHA), scale)
    pen.box(rect, theme.GLASS, colour, radius=6)
    pen.text(text, rect.center, theme.TAG, colour, "center")
    for side in SIDES:
        if colour == theme.SIDE[side]:
            pen.side_mark(side, rect.move(-1, 0).midleft)
    return pen.surface
