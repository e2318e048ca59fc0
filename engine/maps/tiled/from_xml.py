"""Reads Tiled's XML as elements, noting the lines that a refusal may name, and refusing entities."""

from contextlib import suppress
from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from engine.maps.tiled.limits import NESTING, PARTS, TAGS, MapError, Spread

LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
_LINED = ("object", "tileset", "image", "tile", "property")


class _HeadingOverError(Exception):
    """The one way to stop expat."""


class _Reader:
    def __init__(self, heading_only: bool) -> None:
        self._heading_only = heading_only
        self._builder = TreeBuilder()
        self._open: list[Element] = []
        self._parts, self._spread = 0, Spread()
        self._in_data = False
        self._parser = expat.ParserCreate()
        self._parser.buffer_text = True
        self._parser.StartElementHandler, self._parser.EndElementHandler = self._start, self._end
        self._parser.CharacterDataHandler = self._builder.data
        self._parser.EntityDeclHandler = self._parser.AttlistDeclHandler = _refuse_declaration

    def read(self, content: bytes) -> Element:
        with suppress(_HeadingOverError):
            self._parser.Parse(content, True)
        return self._root

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if self._in_data and tag == "tile":  # as text, since a million elements would fill the memory
            self._builder.data(attributes.get("gid", "0") + ",")
            return
        if self._heading_only and self._open and tag in LAYER_TAGS:
            raise _HeadingOverError
        self._parts += 1
        PARTS.check(self._parts)
        NESTING.check(len(self._open))
        if tag in _LINED:
            attributes["line"] = str(self._parser.CurrentLineNumber)
        elif tag == "chunk":
            self._spread.add(*(int(float(attributes.get(axis) or 0)) for axis in "xy"))
        self._open.append(self._builder.start(tag, attributes))
        self._root = self._open[0]
        self._in_data |= tag == "data"

    def _end(self, tag: str) -> None:
        if not (self._in_data and tag == "tile"):
            self._builder.end(tag)
            self._open.pop()
            self._in_data &= tag != "data"


def element_from_xml(content: bytes, *, heading_only: bool) -> Element:
    TAGS.check(content.count(b"<"))
    return _Reader(heading_only).read(content)


def _refuse_declaration(*_: object) -> NoReturn:
    raise MapError("It declares XML entities or attributes, which Tiled never does. Remove its <!DOCTYPE> part.")
