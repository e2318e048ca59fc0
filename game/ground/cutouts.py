"""Cuts a map's tiles from its images, and sizes, flips and turns them."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import FRect, Surface, Vector2, surfarray, transform
from pygame.typing import Point

from engine.errors import FileError
from engine.maps.tiled import TiledMap
from engine.maps.tiled.documents import blaming
from engine.maps.tiled.limits import CUT_PIXELS, OVERLAP, TILE_SIDE
from engine.maps.tiled.model import Flip, Image, ImageLayer, Layer, Slot, StampLayer, Tile, TileLayer
from game.ground.surfaces import blank


class Sprite(NamedTuple):
    """A picture, and the part of the world that it covers when its anchor is at (0, 0)."""

    picture: Surface
    box: FRect


class SpriteMaker:
    def __init__(self, tiled_map: TiledMap, with_markers: bool) -> None:
        self._map, self._geometry, self._with_markers = tiled_map, tiled_map.geometry, with_markers
        self._load, self._in_cell, self._free = cache(_load), cache(self._make_in_cell), cache(self._make_free)
        self._pixels = 0.0

    def sprites(self, layer: Layer) -> list[Sprite]:
        with blaming(self._map.path):
            return self._sprites(layer)

    def _sprites(self, layer: Layer) -> list[Sprite]:
        match layer:
            case TileLayer():
                sprites = [self._in_cell(tile) if tile else Sprite(blank((0, 0)), FRect()) for tile in layer.tiles]
                self._check_overlap(layer, sprites)
                return sprites
            case ImageLayer():
                picture = self._load(layer.image)
                return [Sprite(picture, picture.get_frect())]
            case StampLayer():
                return list(self._stamps(layer))

    def _check_overlap(self, layer: TileLayer, sprites: list[Sprite]) -> None:
        """Vast tiles on tiny cells would take minutes to draw."""
        areas, (across, down) = np.array([box.width * box.height for _, box in sprites]), self._geometry.pitch
        if areas.max() > OVERLAP.most * across * down:
            OVERLAP.check(areas[layer.cells].sum() / max(layer.cells.size * across * down, areas.max()))

    def _spend(self, size: Point) -> None:
        self._pixels += size[0] * size[1]
        CUT_PIXELS.check(self._pixels)

    def _make_in_cell(self, tile: Tile) -> Sprite:
        """Anchored at the top left of a cell, and standing on its bottom left."""
        size = self._map.tile[:2] if tile.fills_cell else tile.size
        picture, turn = self._resized(tile, size), 0
        offset = [shift * drawn / max(own, 1) for shift, drawn, own in zip(tile.offset, size, tile.size, strict=True)]
        if self._geometry.grid.shape == "hex":
            turn = 60 * (Flip.DIAGONAL in tile.flip) + 120 * (Flip.TURN_120 in tile.flip)
        elif Flip.DIAGONAL in tile.flip:
            picture = transform.flip(transform.rotate(picture, 90), False, True)
        box = picture.get_frect(bottomleft=(0, self._geometry.cell_size[1])).move(offset)
        turned = self._turned(_mirrored(picture, tile), turn)
        return Sprite(turned, turned.get_frect(center=box.center))

    def _stamps(self, layer: StampLayer) -> Iterator[Sprite]:
        for stamp in layer.stamps:
            if self._with_markers or not stamp.is_marker:
                picture = self._free(stamp.tile, stamp.size, stamp.rotation)
                yield Sprite(picture, picture.get_frect(center=stamp.centre))

    def _make_free(self, tile: Tile, size: tuple[float, float], rotation: float) -> Surface:
        return self._turned(_mirrored(self._resized(tile, size), tile), rotation)

    def _turned(self, picture: Surface, clockwise: float) -> Surface:
        """The one picture that is kept, so the one that is counted."""
        across, down = (Vector2(side).rotate(clockwise) for side in ((picture.width, 0), (0, picture.height)))
        self._spend(abs(across.elementwise()) + abs(down.elementwise()))
        return transform.rotate(picture, -clockwise) if clockwise else picture

    def _cut(self, tile: Tile) -> Surface:
        """Whatever the image lacks of the tile is blank."""
        image = self._load(tile.image)
        if tile.cut is None:
            return image
        CUT_PIXELS.check(tile.size[0] * tile.size[1])
        corner = _slot_corner(tile.cut, tile.size, image) if isinstance(tile.cut, Slot) else tile.cut[:2]
        picture = blank(tile.size)
        picture.blit(image, -Vector2(corner))
        return picture

    def _resized(self, tile: Tile, size: Point) -> Surface:
        TILE_SIDE.check(max(*tile.size, abs(size[0]), abs(size[1])))
        picture, width, height = self._cut(tile), round(abs(size[0])), round(abs(size[1]))
        if picture.size == (width, height):
            return picture
        CUT_PIXELS.check(width * height)
        resized = blank((width, height))
        box = picture.get_rect().fit(resized.get_rect()) if tile.keeps_shape else resized.get_rect()
        if picture.get_rect() and box:
            resized.blit(transform.scale(picture, box.size), box)
        return resized


def _load(image: Image) -> Surface:
    try:
        if image.path.suffix.casefold() == ".svg":  # at the size that was checked, whatever its units
            loaded = pygame.image.load_sized_svg(image.path, image.size)
        else:
            loaded = pygame.image.load(image.path)
    except (pygame.error, OSError) as error:
        raise FileError(image.path, f"It cannot be read as an image ({error}). Save it again as a PNG.") from error
    picture = blank(loaded.get_size())  # convert_alpha() would need a window
    picture.blit(loaded)
    if image.transparent:
        surfarray.pixels_alpha(picture)[(surfarray.pixels3d(picture) == image.transparent).all(axis=2)] = 0
    return picture


def _slot_corner(slot: Slot, size: tuple[int, int], sheet: Surface) -> tuple[int, int]:
    across, down = size[0] + slot.spacing, size[1] + slot.spacing
    row, col = divmod(slot.index, max(1, (sheet.width - slot.margin + slot.spacing) // across))
    return slot.margin + col * across, slot.margin + row * down


def _mirrored(picture: Surface, tile: Tile) -> Surface:
    across, down = Flip.LEFT_RIGHT in tile.flip, Flip.TOP_BOTTOM in tile.flip
    return transform.flip(picture, across, down) if across or down else picture
