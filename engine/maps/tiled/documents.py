"""Opens Tiled's maps, tilesets and templates, XML or JSON, as the same kind of element tree."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from pathlib import Path
from xml.etree.ElementTree import Element
from xml.parsers.expat import ErrorString, ExpatError

from engine.errors import FileError
from engine.folders import files_in, with_subfolders
from engine.maps.tiled.from_json import element_from_json
from engine.maps.tiled.from_xml import element_from_xml
from engine.maps.tiled.limits import BYTES, PARTS, MapError

SAVE_AGAIN = "Open it in Tiled and save it again, or go back to an earlier copy."

# Tiled saves in the format that its dialog shows, whatever ending is typed. The rest are byte-order marks and UTF-16.
_JSON_START = re.compile(rb"[\s\0\xef\xbb\xbf\xfe\xff]*[{[]")
_NUMBERS: dict[str, type[int | float]] = {
    **dict.fromkeys(["firstgid", "gid", "tilewidth", "tileheight", "tilecount", "margin", "spacing"], int),
    **dict.fromkeys(["x", "y", "width", "height", "offsetx", "offsety", "opacity", "rotation", "hexsidelength"], float),
}


@contextmanager
def blaming(path: Path, line: int | None = None) -> Iterator[None]:
    """Turn whatever goes wrong while reading this file into a refusal that names it."""
    try:
        yield
    except MapError as error:
        raise FileError(path, str(error), line) from error
    except OSError as error:
        raise FileError(path, f"It cannot be read ({error.strerror}). Check its name and its folder.") from error
    except ExpatError as error:
        raise FileError(path, _damaged(ErrorString(error.code)), error.lineno) from error
    except json.JSONDecodeError as error:
        raise FileError(path, _damaged(error.msg), error.lineno) from error
    except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
        # pytmx has no error of its own: a part that is missing or misshapen surfaces as any of these.
        raise FileError(path, _damaged(str(error))) from error


def _damaged(detail: str) -> str:
    return f"It is damaged or cut short ({detail}). {SAVE_AGAIN}"


class Documents:
    """The files of one map, which share its limits."""

    def __init__(self) -> None:
        self.paths: dict[Path, None] = {}  # in the order of finding
        self._bytes = self._parts = 0
        self._named_in: dict[str, Path] = {}  # for each linked file, the first that names it

    def open(self, path: Path, kind: str, *, heading_only: bool = False) -> Element:
        """The root of a map, a tileset or a template. A map's heading is what is left without its layers."""
        with blaming(path):
            size = path.stat().st_size
            if not path.is_file():  # a pipe or a device might never end
                raise MapError(f"It is not an ordinary file. Choose the file that Tiled saved the {kind} in.")
            self.paths[path] = None
            self.spend(size=size)
            content = path.read_bytes() if size else b""  # the system's own files claim no size, and may block
            read = element_from_json if _JSON_START.match(content) else element_from_xml
            root = read(content, heading_only=heading_only)
            if root.tag != kind:
                found = f"a {root.tag}" if root.tag in ("map", "tileset", "template") else "something else"
                raise MapError(f"It is not a Tiled {kind} but {found}. Choose the file that Tiled saved the {kind} in.")
            self.spend(parts=len(elements := list(root.iter())))
            for element in elements:
                _settle_attributes(element, path.parent)
                _check_numbers(element)
                if link := element.get("source") or element.get("template"):
                    self._named_in.setdefault(link, path)
            return root

    def spend(self, *, size: int = 0, parts: int = 0) -> None:
        self._bytes += size
        self._parts += parts
        BYTES.check(self._bytes)
        PARTS.check(self._parts)

    def linked(self, element: Element, attribute: str, kind: str) -> Path:
        """The file that an attribute names, which must exist."""
        if attribute not in element.attrib:
            raise MapError(f"One {kind} has no file of its own. Save it as a file and choose that in Tiled.")
        path = Path(element.attrib[attribute])
        if path not in self.paths and not (path.is_file() and path.stat().st_size):
            fault = "is empty, or not an ordinary file" if path.exists() else "is missing"
            owner = self._named_in[element.attrib[attribute]]
            mend = f"Put it back, or open {owner.name} in Tiled and locate it."
            raise FileError(owner, f"Its {kind} {path} {fault}. {_namesake(path, owner)}{mend}", line_of(element))
        self.paths[path] = None
        return path


def line_of(element: Element) -> int | None:
    """JSON has none to give."""
    return int(element.get("line", 0)) or None


def _namesake(missing: Path, owner: Path) -> str:
    """A sentence on where it has gone, if a file near by has its name."""
    folders = (folder for top in (owner.parent, owner.absolute().parent.parent) for folder in with_subfolders(top))
    files = (path for folder in folders for path in files_in(folder, [missing.suffix.casefold()]))
    found = next((path for path in files if path.name.casefold() == missing.name.casefold()), None)
    return f"There is one at {found}. " if found and not missing.exists() else ""


def _check_numbers(element: Element) -> None:
    for name, text in element.items():
        if name in _NUMBERS and not abs(_number(text, _NUMBERS[name])) < 2**32:
            raise MapError(f"One {element.tag} has '{text[:40]}' as its {name}. Put a usable number there.")
    for text in element.get("points", "").replace(",", " ").split():
        if not abs(_number(text, float)) < 2**32:
            raise MapError(f"One {element.tag} has '{text[:40]}' among its points. Put a usable number there.")


def _number(text: str, kind: type[int | float]) -> float:
    try:
        return kind(text)
    except ValueError:
        return inf


def _settle_attributes(element: Element, folder: Path) -> None:
    """Make the element mean the same whichever file it ends up in, and whichever Tiled wrote it."""
    element.attrib = {name: text for name, text in element.items() if text}
    if "class" in element.attrib:  # Tiled 1.9's word for it
        element.attrib.setdefault("type", element.attrib.pop("class"))
    for name in ("source", "template"):
        if link := element.get(name):
            element.set(name, os.path.normpath(folder / link.replace("\\", "/")))
