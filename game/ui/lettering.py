"""Text as pictures. It is always shown as it is written: nothing in it is markup. Sizes here are in pixels."""

import re
from bisect import bisect
from functools import cache, lru_cache

import pygame
from pygame import Font, Surface

from engine.folders import SHIPPED
from game.ui import shapes
from game.ui.theme import BACKGROUND, Colour

FONTS = SHIPPED / "sprites" / "fonts"
_SUIT = re.compile("([♠♥♦♣])")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")


@cache
def font(file: str, size: int) -> Font:
    pygame.font.init()
    return Font(FONTS / file, size)


@lru_cache(maxsize=768)
def line(text: str, file: str, size: int, colour: Colour) -> Surface:
    face = font(file, size)
    pieces = [
        shapes.icon(piece, round(size * 0.8), colour) if _SUIT.match(piece) else face.render(piece, True, colour)
        for piece in _SUIT.split(_UNPRINTABLE.sub(" ", text))
        if face.size(piece)[0]
    ]
    if len(pieces) == 1:
        return pieces[0]
    whole = Surface((sum(piece.width for piece in pieces), face.get_height()), pygame.SRCALPHA)
    x = 0
    for piece in pieces:
        x += whole.blit(piece, (x, (whole.height - piece.height) // 2)).width
    return whole


@lru_cache(maxsize=512)
def outlined(text: str, file: str, size: int, colour: Colour) -> Surface:
    edge, dark = max(1, size // 9), line(text, file, size, BACKGROUND)
    whole = Surface((dark.width + 2 * edge, dark.height + 2 * edge), pygame.SRCALPHA)
    whole.fblits([(dark, (x, y)) for x in (0, edge, 2 * edge) for y in (0, edge, 2 * edge)] * 2)
    whole.blit(line(text, file, size, colour), (edge, edge))
    return whole


@lru_cache(maxsize=8192)
def width(text: str, file: str, size: int) -> int:
    return font(file, size).size(_SUIT.sub("M", _UNPRINTABLE.sub(" ", text)))[0]


@lru_cache(maxsize=1024)
def fitting_size(text: str, file: str, size: int, least: int, room: int) -> int:
    """The largest, from `size` down to `least`, at which it fits. Failing that, `least`."""
    return next((each for each in range(size, least, -1) if width(text, file, each) <= room), least)


@lru_cache(maxsize=1024)
def shortened(text: str, file: str, size: int, room: int) -> str:
    if width(text, file, size) <= room:
        return text
    fits = bisect(range(1, len(text)), room, key=lambda length: width(text[:length] + "…", file, size))
    return text[:fits].rstrip() + "…"


@lru_cache(maxsize=1024)
def wrapped(text: str, file: str, size: int, room: int) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split():
        if lines and width(f"{lines[-1]} {word}", file, size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(shortened(word, file, size, room))
    return tuple(lines)
