"""Smooth shapes, drawn once as SVG and kept. Sizes here are in pixels."""

from functools import lru_cache
from io import BytesIO

import pygame
from pygame import Color, Rect, Surface, Vector2

from game.ui.theme import Colour

# Outlines in a box of 100 by 100. The suits stand in for letters that the font lacks.
ICONS = {
    "♠": "M50 4C36 26 8 40 8 61c0 20 26 25 37 9L37 96h26L55 70c11 16 37 11 37-9C92 40 64 26 50 4z",
    "♥": "M50 94C34 70 6 54 6 31 6 6 40 0 50 26 60 0 94 6 94 31c0 23-28 39-44 63z",
    "♦": "M50 2 88 50 50 98 12 50z",
    "♣": "M37 96l8-30C34 84 5 78 5 57 5 39 24 32 36 40 10 -8 90 -8 64 40c12-8 31-1 31 17 0 21-29 27-40 9l8 30z",
    "d4": "M44 10q6-9 12 0l41 72q4 9-6 9H9q-10 0-6-9z",
    "d20": "M50 2l42 24v48L50 98 8 74V26z",
    "star": "M50 4 62 37l35 1-28 22 10 34-29-20-29 20 10-34L3 38l35-1z",
    "arrow": "M50 6 86 50H61V94H39V50H14z",
    "sight": "M45 0h10v32H45zM45 68h10v32H45zM0 45h32v10H0zM68 45h32v10H68zM50 40l10 10-10 10-10-10z",
}


def paint(role: str, colour: Colour | None) -> str:
    """SVG attributes for a fill or a stroke."""
    return f'{role}="{colour[:7]}" {role}-opacity="{Color(colour).a / 255:.3f}"' if colour else f'{role}="none"'


def _stroke(colour: Colour | None, width: float) -> str:
    return f'{paint("stroke", colour)} stroke-width="{width:.2f}"'


def from_svg(body: str, width: int, height: int, view: str = "") -> Surface:
    view = view or f"0 0 {width} {height}"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{view}">{body}</svg>'
    return quick(pygame.image.load_sized_svg(BytesIO(svg.encode()), (width, height)))


def quick(picture: Surface) -> Surface:
    """A copy in the window's own order of colours, which is drawn several times faster."""
    copy = Surface(picture.size, pygame.SRCALPHA)
    copy.blit(picture)
    return copy


@lru_cache(maxsize=256)
def icon(name: str, size: int, colour: Colour, angle: int = 0) -> Surface:
    body = f'<path transform="rotate({angle} 50 50)" d="{ICONS[name]}" {paint("fill", colour)}/>'
    return from_svg(body, size, size, "0 0 100 100")


@lru_cache(maxsize=128)
def circle(radius: int, fill: Colour | None, line: Colour | None, width: float, dashes: int) -> Surface:
    size = 2 * (radius + round(width) + 1)
    style = f'transform="translate({size / 2} {size / 2})" {paint("fill", fill)} {_stroke(line, width)}'
    if not dashes:
        return from_svg(f'<circle r="{radius}" {style}/>', size, size)
    ends = [
        [Vector2(radius, 0).rotate(360 * (dash + part) / dashes) for part in (0.14, 0.86)] for dash in range(dashes)
    ]
    arcs = "".join(f"M{a.x:.2f} {a.y:.2f}A{radius} {radius} 0 0 1 {b.x:.2f} {b.y:.2f}" for a, b in ends)
    return from_svg(f'<path d="{arcs}" {style}/>', size, size)


@lru_cache(maxsize=64)
def polygon(
    corners: tuple[tuple[int, int], ...], fill: Colour | None, line: Colour | None, width: float, dash: float
) -> Surface:
    """Its corners are measured from its centre."""
    across, down = (2 * (max(abs(corner[axis]) for corner in corners) + round(width) + 1) for axis in (0, 1))
    points = " ".join(f"{x + across / 2},{y + down / 2}" for x, y in corners)
    pattern = f'stroke-dasharray="{dash:.1f} {2 * width + dash / 3:.1f}"' if dash else ""
    style = f'{paint("fill", fill)} {_stroke(line, width)} stroke-linejoin="round" {pattern}'
    return from_svg(f'<polygon points="{points}" {style}/>', across, down)


@lru_cache(maxsize=1024)
def glow(radius: int, colour: Colour) -> Surface:
    """A soft spot, for smoke, sparks and trails."""
    return pygame.transform.smoothscale(_glow(colour), (2 * radius, 2 * radius))


@lru_cache(maxsize=256)
def _glow(colour: Colour) -> Surface:
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour[:7]}" stop-opacity="{strength * Color(colour).a / 255:.3f}"/>'
        for offset, strength in ((0, 1), (0.4, 0.75), (1, 0))
    )
    spot = f'<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="24" cy="24" r="24">{stops}</radialGradient>'
    return from_svg(f'{spot}<circle cx="24" cy="24" r="24" fill="url(#g)"/>', 48, 48)


@lru_cache(maxsize=160)
def box(width: int, height: int, radius: int, fill: Colour | None, line: Colour | None, thickness: int) -> Surface:
    """Made from a small one's corners and sides, since rasterising a whole panel takes several frames."""
    edge = min(max(radius, thickness) + 1, (min(width, height) - 1) // 2)
    small = _small_box(2 * edge + 1, min(radius, edge), fill, line, thickness)
    result = Surface((width, height), pygame.SRCALPHA)

    def thirds(length: int) -> list[tuple[int, int, int, int]]:
        return [(0, edge, 0, edge), (edge, 1, edge, length - 2 * edge), (edge + 1, edge, length - edge, edge)]

    for x, wide, to_x, to_wide in thirds(width):
        for y, high, to_y, to_high in thirds(height):
            if to_wide and to_high:
                place = Rect(to_x, to_y, to_wide, to_high)
                pygame.transform.scale(small.subsurface(x, y, wide, high), place.size, result.subsurface(place))
    return result


@lru_cache(maxsize=256)
def _small_box(size: int, radius: int, fill: Colour | None, line: Colour | None, thickness: int) -> Surface:
    inset = thickness / 2 if line else 0
    place = f'x="{inset}" y="{inset}" width="{size - 2 * inset}" height="{size - 2 * inset}" rx="{radius}"'
    style = f"{paint('fill', fill)} {_stroke(line, thickness)}"
    return from_svg(f"<rect {place} {style}/>", size, size)


@lru_cache(maxsize=8)
def fade(width: int, height: int, colour: Colour, opacities: tuple[float, ...], across: bool) -> Surface:
    """A wash of colour whose opacity runs through these values, from left to right or from top to bottom."""
    strip = Surface((len(opacities), 1) if across else (1, len(opacities)), pygame.SRCALPHA)
    for place, opacity in enumerate(opacities):
        strip.set_at((place, 0) if across else (0, place), (*Color(colour).rgb, round(255 * opacity)))
    return pygame.transform.smoothscale(strip, (width, height))


@lru_cache(maxsize=8)
def film(width: int, height: int, colour: Colour) -> Surface:
    sheet = Surface((width, height), pygame.SRCALPHA)
    sheet.fill(colour)
    return sheet
