"""Unpacks tile layers into arrays of tile numbers, and finds how far a map reaches."""

import zlib
from base64 import b64decode
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
import zstandard
from numpy.typing import NDArray

from engine.maps.tiled.documents import SAVE_AGAIN
from engine.maps.tiled.limits import CELLS, LONGEST_SIDE, MapError
from engine.maps.tiled.model import GID_MASK, Box

Gids = NDArray[np.uint32]


class _Patch(NamedTuple):
    """A whole layer, or one chunk of an infinite map's."""

    box: Box
    gids: Gids


def map_extent(root: Element) -> Box:
    """The map's cells, in Tiled's own columns and rows."""
    CELLS.check(sum(box.width * box.height for layer in root.iter("layer") for _, box in _holders(layer)))
    extent = _painted_extent(root) if is_infinite(root) else _box(root)
    CELLS.check(extent.width * extent.height * len(root.findall(".//layer")))
    return extent


def is_infinite(root: Element) -> bool:
    return root.get("infinite", "0") not in ("0", "false")


def _painted_extent(root: Element) -> Box:
    extent = None
    for layer in root.iter("layer"):  # hidden tiles count too
        for box, gids in _patches(layer, _outermost_first(_holders(layer))):
            rows, cols = np.nonzero(gids & GID_MASK)
            if rows.size:
                extent = _stretched(extent, cols + box.left, rows + box.top)
    if extent is None:
        raise MapError("It is an infinite map with no tiles, so it has no size. Paint some, or untick Infinite.")
    return extent


def layer_gids(layer: Element, extent: Box) -> Gids:
    """The number of the tile at each [row, col] of the map, with its flips; 0 where there is none."""
    whole = np.zeros((extent.height, extent.width), np.uint32)
    for box, gids in _patches(layer, _holders(layer)):
        left, top = box.left - extent.left, box.top - extent.top
        inside = gids[max(-top, 0) : max(extent.height - top, 0), max(-left, 0) : max(extent.width - left, 0)]
        whole[max(top, 0) :, max(left, 0) :][: inside.shape[0], : inside.shape[1]] = inside
    return whole


def _stretched(box: Box | None, cols: NDArray[np.intp], rows: NDArray[np.intp]) -> Box:
    """The box, grown to take in these cells."""
    left, top, right, bottom = int(cols.min()), int(rows.min()), int(cols.max()) + 1, int(rows.max()) + 1
    if box is not None:
        left, right = min(left, box.left), max(right, box.left + box.width)
        top, bottom = min(top, box.top), max(bottom, box.top + box.height)
    return _checked(Box(left, top, right - left, bottom - top), "map")


def _box(element: Element) -> Box:
    return _checked(Box(*(int(float(element.get(name, 0))) for name in ("x", "y", "width", "height"))), element.tag)


def _checked(box: Box, what: str) -> Box:
    if not (0 < box.width <= LONGEST_SIDE and 0 < box.height <= LONGEST_SIDE):
        raise MapError(
            f"The {what}'s size is {box.width}x{box.height} cells, but each side must be from 1 to {LONGEST_SIDE}. "
            "Resize the map in Tiled."
        )
    return box


def _holders(layer: Element) -> list[tuple[Element, Box]]:
    """The elements that hold a layer's tiles, and the cells of each."""
    data = layer.find("data")
    if data is None or not (len(data) or (data.text or "").strip()):
        return []  # an empty layer, whose stated size may be anything
    return [(chunk, _box(chunk)) for chunk in data.findall("chunk")] or [(data, _box(layer))]


def _outermost_first(holders: list[tuple[Element, Box]]) -> list[tuple[Element, Box]]:
    """So that a far-flung chunk is found before the others are unpacked."""
    corners = np.array([box[:2] for _, box in holders]).reshape(-1, 2)
    remoteness = abs(corners - corners.sum(axis=0) / max(len(corners), 1)).max(axis=1)
    return [holders[index] for index in np.argsort(-remoteness).tolist()]


def _patches(layer: Element, holders: list[tuple[Element, Box]]) -> Iterator[_Patch]:
    for holder, box in holders:
        try:
            gids = _decode(holder, layer.findall("data")[0], box.width * box.height)
        except (ValueError, OverflowError, zlib.error, zstandard.ZstdError) as error:
            raise MapError(
                f"The tiles of layer '{layer.get('name', '')}' are damaged ({error}). {SAVE_AGAIN}"
            ) from None
        yield _Patch(box, gids.reshape(box.height, box.width))


def _decode(holder: Element, data: Element, count: int) -> Gids:
    text = (holder.text or "").strip()
    match data.get("encoding"):
        case None | "csv":  # <tile> elements have become text by now
            if (commas := text.count(",")) > count:
                raise ValueError(f"there are at least {commas} for a size of {count} cells")
            gids = _numbers(text)
        case "base64":
            gids = np.frombuffer(_unpack(b64decode(text), data.get("compression"), 4 * count), "<u4")
        case other:
            raise ValueError(f"unknown encoding '{other or ''}'")
    if gids.size != count:
        raise ValueError(f"there are {gids.size} for a size of {count} cells")
    return gids


def _numbers(text: str) -> Gids:
    digits = text.encode().replace(b",", b" ").strip()
    if digits.translate(None, b"0123456789 \t\r\n"):  # JSON's 4.0 has become 4 by now
        raise ValueError("they are not all whole numbers")
    numbers = np.fromstring(digits, np.uint64, sep=" ")
    if numbers.max(initial=0) >= 2**32:
        raise ValueError("a number is too large")
    return numbers.astype(np.uint32)


def _unpack(packed: bytes, compression: str | None, size: int) -> bytes:
    """Stops one byte past the size, so that a small file cannot fill the memory."""
    match compression:
        case None:
            return packed
        case "zlib" | "gzip":
            unpacked = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, size + 1)  # 32: either header
        case "zstd":
            unpacked = zstandard.ZstdDecompressor().stream_reader(packed).read(size + 1)
        case _:
            raise ValueError(f"unknown compression '{compression}'")
    if len(unpacked) != size:
        raise ValueError(f"they unpack to {'more' if len(unpacked) > size else 'less'} than the layer's size")
    return unpacked
