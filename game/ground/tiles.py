"""Draws a map's own art as Tiled draws it: its tiles, its images and the tiles placed as objects."""

from functools import cache, cached_property
from math import ceil, floor, log2
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pygame import BLEND_PREMULTIPLIED, FRect, Rect, Surface, Vector2, transform

from engine.maps.tiled import TiledMap, read_map
from engine.maps.tiled.documents import blaming
from engine.maps.tiled.limits import EXPORT
from engine.maps.tiled.model import ImageLayer, Layer, StampLayer, TileLayer
from game.ground.cutouts import Sprite, SpriteMaker
from game.ground.outlines import outlines
from game.ground.surfaces import (
    blank,
    faded,
    from_pixels,
    lay,
    pixels,
    plain,
    premultiplied,
    resampled,
    smoothly_scaled,
)

SMALLEST_TILE = 5  # pixels between cells; any nearer, and each is just a dot of its tile's colour
HEX_SHARE = 0.7  # of its box, at least


class _Placed(NamedTuple):
    """Sprites in drawing order, each with its anchor's place in the layer."""

    which: NDArray[np.integer]  # indexes into the layer's sprites
    x: NDArray[np.intp]
    y: NDArray[np.intp]


class TileArt:
    """Markers and outlines are left out unless asked for: in play an aircraft flies off, and must leave no ghost."""

    def __init__(self, tiled_map: TiledMap, *, with_markers: bool = False) -> None:
        self._map, self._geometry = tiled_map, tiled_map.geometry
        self._with_markers = with_markers
        maker = SpriteMaker(tiled_map, with_markers)
        self._layers = [_LayerArt(layer, maker.sprites(layer)) for layer in tiled_map.layers]

    def paint(self, area: FRect, size: tuple[int, int]) -> Surface:
        """That rectangle of the world, scaled to the size."""
        if min(*size, *area.size) <= 0:
            return blank(size)
        # Far out, the art is drawn at a half, a quarter and so on, which keeps the work in step with the size.
        detail = min(1.0, 2.0 ** ceil(log2(max(size[0] / area.width, size[1] / area.height))))
        wanted = FRect(Vector2(area.topleft) * detail, Vector2(area.size) * detail)
        left, top = floor(wanted.left), floor(wanted.top)
        window = Rect(left, top, ceil(wanted.right) - left, ceil(wanted.bottom) - top)
        canvas = blank(window.size)
        for art in self._layers:
            self._draw(art, canvas, window, detail)
        if wanted == FRect(window) and size == window.size:
            return plain(canvas)
        return plain(resampled(canvas, wanted.move(-left, -top), size))

    def _draw(self, art: "_LayerArt", canvas: Surface, window: Rect, detail: float) -> None:
        layer = art.layer
        area = FRect([each / detail for each in window.inflate(4, 4)]).move(-Vector2(layer.look.offset))  # for rounding
        match layer:
            case TileLayer() if min(self._geometry.pitch) * detail < SMALLEST_TILE and detail < 1:
                lay(self._dots(art, layer, window, detail), canvas)
            case TileLayer():
                art.draw(canvas, window, detail, self._cells(layer, art.reach, area))
            case ImageLayer() if any(layer.repeats):
                lay(_repeated(art, layer, window, detail), canvas)
            case _:
                which = np.array(area.collidelistall(art.boxes), np.intp)
                art.draw(canvas, window, detail, _Placed(which, np.zeros_like(which), np.zeros_like(which)))
        if self._with_markers and isinstance(layer, StampLayer) and layer.shapes:
            lay(outlines(layer, window).premul_alpha(), canvas)

    def _dots(self, art: "_LayerArt", layer: TileLayer, window: Rect, detail: float) -> Surface:
        """The work depends on the pixels, and not on how many cells they span."""
        (xs, ys), (across, down) = _pixel_centres(layer, window, detail), self._geometry.pitch
        cols, rows = (xs // across).astype(np.intp), (ys // down).astype(np.intp)
        height, width = layer.cells.shape
        colours = art.colours[layer.cells[np.ix_(rows.clip(0, height - 1), cols.clip(0, width - 1))]]
        return from_pixels(colours * np.outer((rows >= 0) & (rows < height), (cols >= 0) & (cols < width)))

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
    """The whole map, as Tiled exports it."""
    frame = tiled_map.frame
    with blaming(tiled_map.path):
        EXPORT.check(frame.width * frame.height)
    return TileArt(tiled_map, with_markers=True).paint(FRect(*frame), (frame.width, frame.height))


def check_art(path: Path) -> None:
    """Refuse what only drawing the map would find, such as an image that is damaged past its header."""
    if not (tiled_map := read_map(path)).painted:
        TileArt(tiled_map)


class _LayerArt:
    def __init__(self, layer: Layer, sprites: list[Sprite]) -> None:
        self.layer = layer
        self.boxes = [sprite.box for sprite in sprites]
        self.reach = FRect().unionall(self.boxes)
        self._sprites = sprites
        self._corners = np.array([box.topleft for box in self.boxes]).reshape(-1, 2) + layer.look.offset
        self._shown = np.array([bool(box) for box in self.boxes], bool)
        self.picture = cache(self._make_picture)

    @cached_property
    def colours(self) -> NDArray[np.integer]:
        """Each tile's average, as a pixel. One that fills its cell but not its box, like a hex, counts as solid."""
        swatches = blank((len(self._sprites), 1))
        for index, (picture, box) in enumerate(self._sprites):
            if box:
                colour, alpha = (
                    transform.average_color(picture, consider_alpha=True),
                    transform.average_color(picture)[3],
                )
                swatches.set_at((index, 0), (*colour[:3], min(255, round(alpha / HEX_SHARE))))
        wash = self.layer.look.wash
        return np.array(pixels(faded(premultiplied(swatches, wash), wash))[0])

    def draw(self, canvas: Surface, window: Rect, detail: float, placed: _Placed) -> None:
        which, x, y = (column[self._shown[placed.which]] for column in placed)
        corners = np.floor((np.column_stack((x, y)) + self._corners[which]) * detail + 0.5) - window.topleft
        pictures = [self.picture(index, detail) for index in which.tolist()]
        # Shrunken tiles overlap, which would show if each were see-through, so they are faded together instead.
        sheet = blank(window.size) if detail < 1 and self.layer.look.wash[3] < 1 else canvas
        sheet.fblits(zip(pictures, corners.tolist(), strict=True), BLEND_PREMULTIPLIED)
        if sheet is not canvas:
            lay(faded(sheet, self.layer.look.wash), canvas)

    def _make_picture(self, index: int, detail: float) -> Surface:
        picture, box = premultiplied(self._sprites[index].picture, self.layer.look.wash), self.boxes[index]
        if detail == 1:
            return faded(picture, self.layer.look.wash)
        overlap = isinstance(self.layer, TileLayer)  # one pixel, or cracks would open between the tiles
        return smoothly_scaled(picture, (ceil(box.width * detail) + overlap, ceil(box.height * detail) + overlap))


def _steps(start: float, end: float, pitch: int, count: int) -> NDArray[np.intp]:
    """The columns or rows between two places. Rounding down takes in the staggered ones."""
    return np.arange(max(0, floor(start / pitch)), min(count, ceil(end / pitch)), dtype=np.intp)


def _pixel_centres(layer: Layer, window: Rect, detail: float) -> list[NDArray[np.float64]]:
    """Where the window's columns, and its rows, lie in the layer."""
    return [
        (np.arange(start, start + count) + 0.5) / detail - offset
        for start, count, offset in zip(window.topleft, window.size, layer.look.offset, strict=True)
    ]


def _repeated(art: _LayerArt, layer: ImageLayer, window: Rect, detail: float) -> Surface:
    """Pixel by pixel, since a small image may repeat millions of times."""
    picture = art.picture(0, detail)
    lines, shown = [], []
    for places, length, count, repeats in zip(
        _pixel_centres(layer, window, detail), art.boxes[0].size, picture.size, layer.repeats, strict=True
    ):
        lines.append((places % length * count / length).astype(np.intp).clip(0, count - 1))
        shown.append(repeats | ((places >= 0) & (places < length)))
    repeated = from_pixels(pixels(picture)[np.ix_(lines[1], lines[0])] * np.outer(shown[1], shown[0]))
    return faded(repeated, layer.look.wash) if detail < 1 else repeated
