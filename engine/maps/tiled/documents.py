"""Opens Tiled's maps, tilesets and templates, XML or JSON, as the same kind of element tree."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers.expat import ErrorString

from engine.errors import FileError
from engine.maps.tiled.from_json import element_from_json

SAVE_AGAIN = "Open it in Tiled and save it again, or go back to an earlier copy."

_JSON_SUFFIXES = {".json", ".tmj", ".tsj", ".tj"}
_NUMBERS: dict[str, type[int | float]] = {
    **dict.fromkeys(["firstgid", "gid", "tilewidth", "tileheight", "tilecount", "margin", "spacing"], int),
    **dict.fromkeys(["x", "y", "width", "height", "offsetx", "offsety", "opacity", "rotation", "hexsidelength"], float),
}


class MapError(Exception):
    """A cause and its mend, from code that need not know which file is being read."""


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn whatever goes wrong while reading this file into a refusal that names it."""
    try:
        yield
    except MapError as error:
        raise FileError(path, str(error)) from error
    except OSError as error:
        raise FileError(path, f"It cannot be read ({error.strerror}). Check its name and its folder.") from error
    except ElementTree.ParseError as error:
        raise FileError(path, _damaged(ErrorString(error.code)), error.position[0]) from error
    except json.JSONDecodeError as error:
        raise FileError(path, _damaged(error.msg), error.lineno) from error
    except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
        # pytmx has no error of its own: a part that is missing or misshapen surfaces as any of these.
        raise FileError(path, _damaged(str(error))) from error


def _damaged(detail: str) -> str:
    return f"It is damaged or cut short ({detail}). {SAVE_AGAIN}"


def open_document(path: Path, kind: str) -> Element:
    """The root of a map, a tileset or a template."""
    with blaming(path):
        content = path.read_bytes()
        if path.suffix.casefold() in _JSON_SUFFIXES:
            root = element_from_json(content)
        else:
            root = ElementTree.fromstring(content)
        if root.tag != kind:
            found = f"a {root.tag}" if root.tag in ("map", "tileset", "template") else "something else"
            raise MapError(f"It is not a Tiled {kind} but {found}. Choose the file that Tiled saved the {kind} in.")
        for element in root.iter():
            _check_numbers(element)
            _settle_attributes(element, path.parent)
        return root


def linked_file(element: Element, attribute: str, kind: str) -> Path:
    """The file that an attribute names, which must exist."""
    if attribute not in element.attrib:
        raise MapError(f"One {kind} has no file of its own. Save it as a file and choose that in Tiled.")
    path = Path(element.attrib[attribute])
    if not path.is_file():
        raise MapError(f"Its {kind} {path} is missing. Put the file there, or open the map in Tiled and locate it.")
    return path


def _check_numbers(element: Element) -> None:
    for name, text in element.items():
        if name in _NUMBERS and not abs(_number(text, _NUMBERS[name])) < 2**32:
            raise MapError(f"One {element.tag} has '{text}' as its {name}. Put a usable number there.")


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
