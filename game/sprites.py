"""Units' pictures: SVG tinted for a side, or a user's PNG. Each is drawn large once, then turned and kept by size."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path

import pygame
from pygame import Surface

from engine.errors import FileError
from engine.events import Side
from engine.folders import SHIPPED, is_shipped
from engine.formats import STOCK_SPRITE, formats_of
from engine.ruleset import packages
from engine.sprites import check_sprite, sprite_files
from game.ui import shapes, theme

LARGE = 200  # pixels: from here, lines are thick enough to be turned as they are
FILL = 0.9  # of its square, that a drawing spans
LARGEST_PAGE = 2048  # pixels


def _files(name: str) -> Iterator[Path]:
    """The pictures that could stand for a unit, best first. `name` is its ruleset's key, a slash and its sprite."""
    ruleset, _, sprite = name.partition("/")
    yield from sprite_files(name)
    yield from sprite_files(sprite)
    # A save may have outlived its picture, or come from another machine.
    stock = formats_of(ruleset).stock_sprites[""] if ruleset in packages() else STOCK_SPRITE
    yield SHIPPED / "sprites" / f"{stock}.svg"


def _drawn(path: Path, side: Side, size: int) -> Surface:
    if path.suffix.casefold() == ".png":
        return _filling(shapes.quick(pygame.image.load(path)), size)
    svg = path.read_bytes()
    for blue, shade in zip(theme.SHADES["blue"], theme.SHADES[side], strict=True):
        svg = re.sub(blue.encode(), shade.encode(), svg, flags=re.IGNORECASE)
    if side == "red":
        svg = svg.replace(b'id="red" display="none"', b'id="red"').replace(b'id="blue"', b'id="blue" display="none"')
    page = pygame.image.load_sized_svg(BytesIO(svg), (size, size))
    if is_shipped(path):
        return shapes.quick(page)
    # It may be small on its page, so it is drawn again, large enough to stay sharp.
    enlarged = min(LARGEST_PAGE, size * size // max(1, *page.get_bounding_rect().size))
    return _filling(shapes.quick(pygame.image.load_sized_svg(BytesIO(svg), (enlarged, enlarged))), size)


def _filling(picture: Surface, size: int) -> Surface:
    """In the middle of a square of that size, with the margin that the shipped ones have in place of its own."""
    picture = picture.subsurface(picture.get_bounding_rect() or picture.get_rect())
    width, height = (max(1, round(FILL * side * size / max(picture.size))) for side in picture.size)
    square = Surface((size, size), pygame.SRCALPHA)
    square.blit(pygame.transform.smoothscale(picture, (width, height)), ((size - width) // 2, (size - height) // 2))
    return square


@lru_cache(maxsize=128)
def _master(name: str, side: Side, size: int) -> Surface:
    *own, stock = _files(name)
    for path in own:
        with suppress(FileError, pygame.error, OSError):
            check_sprite(path)
            return _drawn(path, side, size)
    return _drawn(stock, side, size)


@lru_cache(maxsize=256)
def sprite(name: str, side: Side, size: int, angle: int) -> Surface:
    """`size` pixels across, turned so many degrees clockwise from nose up."""
    if not angle:
        return _shrunk(name, side, size)
    if size >= LARGE:
        return pygame.transform.rotozoom(_shrunk(name, side, size), -angle, 1)
    # Turning a picture of twice the size, then halving it, keeps thin lines smooth.
    return pygame.transform.smoothscale_by(pygame.transform.rotozoom(_shrunk(name, side, 2 * size), -angle, 1), 0.5)


@lru_cache(maxsize=64)
def _shrunk(name: str, side: Side, size: int) -> Surface:
    master = _master(name, side, 256 if size <= 256 else 640)
    return pygame.transform.smoothscale_by(master, size / max(master.size))


@lru_cache(maxsize=128)
def shadow(name: str, size: int, angle: int) -> Surface:
    """Soft, because it is enlarged from a small one."""
    small = pygame.transform.rotozoom(_shrunk(name, "blue", 28), -angle, 1)
    small.fill((0, 0, 0, 95), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale_by(small, size / 28)


def forget() -> None:
    """Pictures are kept by name, and would not show that their files had changed."""
    for kept in sprite, shadow, _shrunk, _master:
        kept.cache_clear()


def faint(picture: Surface, opacity: float) -> Surface:
    ghost = picture.copy()
    ghost.fill((255, 255, 255, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return ghost


def window_icon() -> Surface:
    return pygame.image.load_sized_svg(SHIPPED / "sprites" / "icon.svg", (64, 64))
