"""A map's images, measured from their headers, so that a huge one is refused before it is unpacked."""

import re
import struct
from pathlib import Path
from typing import BinaryIO

from engine.maps.tiled.documents import blaming
from engine.maps.tiled.limits import PIXELS, MapError
from engine.maps.tiled.model import Image

_HEADER = 4096  # bytes
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_MOST_JPEG_SEGMENTS = 1000
_SVG_UNITS = {b"": 1, b"px": 1, b"pt": 1.25, b"mm": 3.543307, b"cm": 35.43307, b"in": 90}  # pixels, as Tiled has them


class Images:
    def __init__(self) -> None:
        self._sizes: dict[Path, tuple[int, int]] = {}
        self._pixels = 0

    def get(self, path: Path, transparent: tuple[int, int, int] | None) -> Image:
        if path not in self._sizes:
            with blaming(path), path.open("rb") as file:
                width, height = self._sizes[path] = _size(file)
                if min(width, height) < 1:
                    raise MapError("It cannot be read as an image. Save it again as a PNG, JPEG, GIF, BMP or WebP.")
                self._pixels += width * height
                PIXELS.check(self._pixels)
        return Image(path, self._sizes[path], transparent)


def _size(file: BinaryIO) -> tuple[int, int]:
    """Nothing, for a file that is no image."""
    head = file.read(_HEADER).ljust(_HEADER, b"\0")
    if head.startswith(b"\x89PNG") and head[12:16] == b"IHDR":
        return struct.unpack_from(">II", head, 16)
    if head.startswith(b"GIF8"):
        return struct.unpack_from("<HH", head, 6)
    if head.startswith(b"BM"):
        width, height = struct.unpack_from("<HH" if head[14] == 12 else "<ii", head, 18)
        return width, abs(height)
    if head.startswith(b"\xff\xd8"):
        return _jpeg_size(file)
    if head[8:12] == b"WEBP":
        return _webp_size(head)
    if svg := re.search(rb"<svg\s[^>]*", head):
        return _svg_size(svg[0])
    return 0, 0


def _jpeg_size(file: BinaryIO) -> tuple[int, int]:
    place = 2
    for _ in range(_MOST_JPEG_SEGMENTS):
        file.seek(place)
        marker, length, height, width = struct.unpack(">xBHxHH", file.read(9).ljust(9, b"\0"))
        if marker in _JPEG_FRAMES:
            return width, height
        place += 1 if marker == 0xFF else 2 + length
    return 0, 0


def _webp_size(head: bytes) -> tuple[int, int]:
    if head[12:16] == b"VP8X":
        return int.from_bytes(head[24:27], "little") + 1, int.from_bytes(head[27:30], "little") + 1
    if head[12:16] == b"VP8L":
        bits = int.from_bytes(head[21:25], "little")
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = struct.unpack_from("<HH", head, 26)
    return width & 0x3FFF, height & 0x3FFF


def _svg_size(tag: bytes) -> tuple[int, int]:
    box = re.search(rb"""viewBox=["'][^"']*?([\d.]+)[\s,]+([\d.]+)\s*["']""", tag)

    def length(name: bytes, place_in_box: int) -> int:
        if stated := re.search(rb"""\s%b=["']([\d.]+)(|px|pt|mm|cm|in)["']""" % name, tag):
            return round(float(stated[1]) * _SVG_UNITS[stated[2]])
        return round(float(box[place_in_box])) if box else 0

    return length(b"width", 1), length(b"height", 2)
