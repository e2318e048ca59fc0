"""Finding a unit's picture, and vetting it without drawing it."""

import struct
import zlib
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from engine.entries import Entry, is_called
from engine.errors import FileError, suggestion
from engine.folders import SHIPPED, data_folders, files_in, is_shipped, read_bytes, with_subfolders
from engine.strays import mislaid, misnamed

SUFFIXES = (".svg", ".png")
LARGEST_SVG, LARGEST_PNG = 1_000_000, 20_000_000  # bytes
LONGEST_SIDE = 4096  # pixels
_SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"


def sprite_files(name: str, folders: tuple[Path, ...] = ()) -> Iterator[Path]:
    """The pictures of this name or path, with or without its ending, in these folders or else the sprites folders."""
    for folder in folders or data_folders("sprites"):
        wanted = folder / name.replace("\\", "/")
        found = (path for path in files_in(wanted.parent, SUFFIXES) if is_called(path, wanted.name))
        yield from sorted(found, key=lambda path: SUFFIXES.index(path.suffix.casefold()))


def find_sprite(unit: Entry, key: str, ruleset: str) -> Path | None:
    """The picture that a unit's `sprite` names, or else the one that is named after the unit, if there is one."""
    name, beside = unit["sprite"].text(), unit.path.parent
    tops = beside / "sprites", *data_folders("sprites")
    folders = beside, *(folder for top in tops for folder in (top / ruleset, top))
    if path := next(sprite_files(name or key, folders), None):
        check_sprite(path)
    elif name:
        mend = mislaid(name, SUFFIXES, beside, [beside]) or _nearest(name, beside, ruleset)
        unit["sprite"].refuse(f"there is no SVG or PNG '{name}' beside this file or in a sprites folder. {mend}")
    elif fault := misnamed(key, SUFFIXES, beside):
        raise fault
    return path


def _nearest(name: str, beside: Path, ruleset: str) -> str:
    if borrowed := next(sprite_files(name, tuple(with_subfolders(SHIPPED / "sprites"))), None):
        return f"Did you mean '{sprite_name(borrowed)}'?"
    near = {path.stem for folder in (beside, SHIPPED / "sprites" / ruleset) for path in files_in(folder, SUFFIXES)}
    return suggestion(Path(name).stem, near)


def sprite_name(path: Path) -> str:
    """A stock picture goes by a name that holds on any machine."""
    if is_shipped(path):
        return f"{path.parent.name}/{path.stem}"
    return path.absolute().as_posix()


def check_sprite(path: Path) -> None:
    if is_shipped(path):
        return
    if path.suffix.casefold() == ".png":
        _check_png(path, read_bytes(path, LARGEST_PNG))
    else:
        _check_svg(path, read_bytes(path, LARGEST_SVG))


def _check_png(path: Path, content: bytes) -> None:
    if not (content.startswith(_PNG_START) and _is_whole(content)):
        raise FileError(path, "is damaged, or is not a PNG. Export it again.")
    width, height = struct.unpack_from(">II", content, len(_PNG_START))
    if not 0 < min(width, height) <= max(width, height) <= LONGEST_SIDE:
        raise FileError(
            path, f"is {width}x{height} pixels, and a sprite may be up to {LONGEST_SIDE} a side. Resize it."
        )


def _is_whole(png: bytes) -> bool:
    """Each chunk is a length, a type, its data and a checksum."""
    start = 8
    while (end := start + 8 + int.from_bytes(png[start : start + 4])) + 4 <= len(png):
        if zlib.crc32(png[start + 4 : end]) != int.from_bytes(png[end : end + 4]):
            return False
        if png[start + 4 : start + 8] == b"IEND":
            return True
        start = end + 4
    return False


def _check_svg(path: Path, content: bytes) -> None:
    try:
        root = ElementTree.fromstring(content)
    except ElementTree.ParseError as error:
        raise FileError(path, "is damaged, or is not an SVG. Export it again.", error.position[0]) from error
    except (LookupError, ValueError) as error:
        raise FileError(path, "is in an encoding that cannot be read. Export it as UTF-8.") from error
    if root.tag.rpartition("}")[2] != "svg":
        raise FileError(path, "is not an SVG. Export it again.")
    if not any(part.tag.rpartition("}")[2] in _SHAPES for part in root.iter()):
        raise FileError(path, "has no shapes, and text or a photo in an SVG is not drawn. Export it as a PNG.")
