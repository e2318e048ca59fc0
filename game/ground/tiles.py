"""Draws a map's own art as Tiled draws it: its tiles, its images and the tiles placed as objects."""

from collections.abc import Iterator
from functools import cache
from math import ceil, floor, log2
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import FRect, Rect, Surface, Vector2, surfarray, transform
from pygame.typing import Point

from engine.errors import FileError
from engine.maps.tiled import TiledMap
from engine.maps.tiled.model import NO_WASH, Flip, Image, ImageLayer, Layer, Slot, StampLayer, Tile, TileLayer, Wash

LARGEST_PICTURE = 16384**2  # pixels: a gigabyte


class _Sprite(NamedTuple):
    """A picture, and the part of the world that it covers when its anchor is at (0, 0)."""

    picture: Surface
    box: FRect


class _Placed(NamedTuple):
    """Sprites in drawing order, each with its anchor's place in the layer."""

    which: NDArray[np.integer]  # indexes into the layer's sprites
    x: NDArray[np.intp]
    y: NDArray[np.intp]


class TileArt:
    """Aircraft made from tiles are left out unless asked for: in play they fly off, and must leave no ghost."""

    def __init__(self, tiled_map: TiledMap, *, with_aircraft: bool = False) -> None:
        self._map, self._geometry = tiled_map, tiled_map.geometry
        maker = _SpriteMaker(tiled_map, with_aircraft)
        self._layers = [_LayerArt(layer, maker.sprites(layer)) for layer in tiled_map.layers]

    def paint(self, area: FRect, size: tuple[int, int]) -> Surface:
        """That rectangle of the world, scaled to the size."""
        if min(*size, *area.size) <= 0:
            return _blank(size)
        # Far out, the art is drawn at a half, a quarter and so on, which keeps the work in step with the size.
        detail = min(1.0, 2.0 ** ceil(log2(max(size[0] / area.width, size[1] / area.height))))
        wanted = FRect(Vector2(area.topleft) * detail, Vector2(area.size) * detail)
        left, top = floor(wanted.left), floor(wanted.top)
        window = Rect(left, top, ceil(wanted.right) - left, ceil(wanted.bottom) - top)
        canvas = _blank(window.size)
        for art in self._layers:
            in_layer = area.inflate(4 / detail, 4 / detail).move(-Vector2(art.layer.look.offset))  # 4: for rounding
            art.draw(canvas, window, detail, self._placed(art, in_layer))
        if wanted == FRect(window) and size == window.size:
            return canvas
        return _resampled(canvas, wanted.move(-left, -top), size)

    def _placed(self, art: "_LayerArt", area: FRect) -> _Placed:
        """What the layer shows in this area."""
        match art.layer:
            case TileLayer():
                return self._cells(art.layer, art.reach, area)
            case ImageLayer(repeats=(across, down)):
                xs = _repeated(area.left, area.right, int(art.reach.width)) if across else [0]
                ys = _repeated(area.top, area.bottom, int(art.reach.height)) if down else [0]
                x, y = (axis.ravel() for axis in np.meshgrid(np.array(xs), np.array(ys)))
                return _Placed(np.zeros_like(x), x, y)
            case StampLayer():
                which = np.array(area.collidelistall(art.boxes), np.intp)
                return _Placed(which, np.zeros_like(which), np.zeros_like(which))

    def _cells(self, layer: TileLayer, reach: FRect, area: FRect) -> _Placed:
        """The cells whose tiles, which may be far larger than a cell, can touch the area."""
        (across, down), (height, width) = self._geometry.pitch, layer.cells.shape
        cols = _steps(area.left - reach.right, area.right - reach.left, across, width)
        rows = _steps(area.top - reach.bottom, area.bottom - reach.top, down, height)
        col, row = (axis.ravel() for axis in np.meshgrid(cols, rows))
        x, y = self._geometry.top_left(col, row)
        order = np.lexsort((x * self._map.draw_order[0], y * self._map.draw_order[1]))
        return _Placed(layer.cells[row, col][order], x[order], y[order])


def bare(tiled_map: TiledMap) -> Surface:
    """The whole map, pixel for pixel as in Tiled."""
    size = tiled_map.geometry.size(tiled_map.chart.width, tiled_map.chart.height)
    _check_size(tiled_map, size)
    return TileArt(tiled_map, with_aircraft=True).paint(FRect((0, 0), size), size)


class _LayerArt:
    def __init__(self, layer: Layer, sprites: list[_Sprite]) -> None:
        self.layer = layer
        self.boxes = [sprite.box for sprite in sprites]
        self.reach = FRect().unionall(self.boxes)
        self._sprites = sprites
        self._corners = np.array([box.topleft for box in self.boxes]).reshape(-1, 2) + layer.look.offset
        self._shown = np.array([bool(box) for box in self.boxes], bool)
        self._picture = cache(self._make_picture)

    def draw(self, canvas: Surface, window: Rect, detail: float, placed: _Placed) -> None:
        which, x, y = (column[self._shown[placed.which]] for column in placed)
        corners = np.floor((np.column_stack((x, y)) + self._corners[which]) * detail + 0.5) - window.topleft
        pictures = [self._picture(index, detail) for index in which.tolist()]
        # Shrunken tiles overlap, which would show if each were see-through, so they are washed together instead.
        sheet = _blank(window.size) if detail < 1 and self.layer.look.wash != NO_WASH else canvas
        sheet.fblits(zip(pictures, corners.tolist(), strict=True))
        if sheet is not canvas:
            canvas.blit(_washed(sheet, self.layer.look.wash))

    def _make_picture(self, index: int, detail: float) -> Surface:
        picture, box = self._sprites[index]
        if detail == 1:
            return _washed(picture, self.layer.look.wash)
        overlap = isinstance(self.layer, TileLayer)  # one pixel, or cracks would open between the tiles
        return _smoothly_scaled(picture, (ceil(box.width * detail) + overlap, ceil(box.height * detail) + overlap))


class _SpriteMaker:
    def __init__(self, tiled_map: TiledMap, with_aircraft: bool) -> None:
        self._map, self._geometry, self._with_aircraft = tiled_map, tiled_map.geometry, with_aircraft
        self._load = cache(_load)

    def sprites(self, layer: Layer) -> list[_Sprite]:
        match layer:
            case TileLayer():
                return [self._in_cell(tile) if tile else _Sprite(_blank((0, 0)), FRect()) for tile in layer.tiles]
            case ImageLayer():
                picture = self._load(layer.image)
                return [_Sprite(picture, picture.get_frect())]
            case StampLayer():
                return list(self._stamps(layer))

    def _in_cell(self, tile: Tile) -> _Sprite:
        """Anchored at the top left of a cell, and standing on its bottom left."""
        picture, turn = self._cut(tile), 0
        if tile.fills_cell:
            picture = self._resized(picture, self._map.tile[:2], tile)
        if self._geometry.grid.shape == "hex":
            turn = 60 * (Flip.DIAGONAL in tile.flip) + 120 * (Flip.TURN_120 in tile.flip)
        elif Flip.DIAGONAL in tile.flip:
            picture = transform.flip(transform.rotate(picture, 90), False, True)
        box = picture.get_frect(bottomleft=(0, self._geometry.cell_size[1])).move(tile.offset)
        return _turned(_mirrored(picture, tile), box.center, turn)

    def _stamps(self, layer: StampLayer) -> Iterator[_Sprite]:
        for stamp in layer.stamps:
            if self._with_aircraft or not stamp.is_marker:
                picture = self._resized(self._cut(stamp.tile), stamp.size, stamp.tile)
                yield _turned(_mirrored(picture, stamp.tile), stamp.centre, stamp.rotation)

    def _cut(self, tile: Tile) -> Surface:
        """Whatever the image lacks of the tile is blank."""
        image = self._load(tile.image)
        if tile.cut is None:
            return image
        _check_size(self._map, tile.size)
        corner = _slot_corner(tile.cut, tile.size, image) if isinstance(tile.cut, Slot) else tile.cut[:2]
        picture = _blank(tile.size)
        picture.blit(image, -Vector2(corner))
        return picture

    def _resized(self, picture: Surface, size: Point, tile: Tile) -> Surface:
        frame = Rect(0, 0, round(abs(size[0])), round(abs(size[1])))
        _check_size(self._map, frame.size)
        box = picture.get_rect().fit(frame) if tile.keeps_shape else frame
        resized = _blank(frame.size)
        resized.blit(transform.scale(picture, box.size), box)
        return resized


def _check_size(tiled_map: TiledMap, size: tuple[int, int]) -> None:
    if size[0] * size[1] > LARGEST_PICTURE:
        cause = f"It needs one picture of {size[0]}x{size[1]} pixels, which is too large to draw. Make it smaller."
        raise FileError(tiled_map.path, cause)


def _load(image: Image) -> Surface:
    try:
        loaded = pygame.image.load(image.path)
    except (pygame.error, OSError) as error:
        raise FileError(image.path, f"It cannot be read as an image ({error}). Save it again as a PNG.") from error
    picture = _blank(loaded.get_size())  # convert_alpha() would need a window
    picture.blit(loaded)
    if image.transparent:
        surfarray.pixels_alpha(picture)[(surfarray.pixels3d(picture) == image.transparent).all(axis=2)] = 0
    return picture


def _slot_corner(slot: Slot, size: tuple[int, int], sheet: Surface) -> tuple[int, int]:
    across, down = size[0] + slot.spacing, size[1] + slot.spacing
    row, col = divmod(slot.index, max(1, (sheet.width - slot.margin + slot.spacing) // across))
    return slot.margin + col * across, slot.margin + row * down


def _steps(start: float, end: float, pitch: int, count: int) -> NDArray[np.intp]:
    """The columns or rows between two places. Rounding down takes in the staggered ones."""
    return np.arange(max(0, floor(start / pitch)), min(count, ceil(end / pitch)), dtype=np.intp)


def _repeated(start: float, end: float, length: int) -> list[int]:
    return list(range(floor(start / length) * length, ceil(end), length))


def _blank(size: tuple[int, int]) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32)


def _mirrored(picture: Surface, tile: Tile) -> Surface:
    return transform.flip(picture, Flip.LEFT_RIGHT in tile.flip, Flip.TOP_BOTTOM in tile.flip)


def _turned(picture: Surface, centre: Point, clockwise: float) -> _Sprite:
    turned = transform.rotate(picture, -clockwise)
    return _Sprite(turned, turned.get_frect(center=centre))


def _washed(picture: Surface, wash: Wash) -> Surface:
    if wash == NO_WASH:
        return picture
    washed = picture.copy()
    washed.fill([round(255 * share) for share in wash], special_flags=pygame.BLEND_RGBA_MULT)
    return washed


def _smoothly_scaled(picture: Surface, size: tuple[int, int]) -> Surface:
    """Colours are weighed by their alpha, or clear pixels would leave a dark fringe."""
    scaled = transform.smoothscale(picture.premul_alpha(), size)
    colours, alpha = surfarray.pixels3d(scaled), surfarray.pixels_alpha(scaled)
    alpha[alpha >= 250] = 255  # smoothscale rounds down, which leaves solid pixels faintly see-through
    partly = (alpha > 0) & (alpha < 255)
    colours[partly] = np.minimum(255, colours[partly] * (255 / alpha[partly, np.newaxis]))
    return scaled


def _resampled(canvas: Surface, part: FRect, size: tuple[int, int]) -> Surface:
    """Averages four samples for each pixel. They are placed exactly, so neighbouring areas join without a seam."""
    samples = _blank((2 * size[0], 2 * size[1]))
    xs, ys = (
        (start + (np.arange(count) + 0.5) * length / count).astype(np.intp)
        for start, length, count in zip(part.topleft, part.size, samples.size, strict=True)
    )
    rows = surfarray.pixels2d(canvas).T.take(ys, axis=0, mode="clip")
    surfarray.pixels2d(samples).T[:] = rows.take(xs, axis=1, mode="clip")
    return _smoothly_scaled(samples, size)
