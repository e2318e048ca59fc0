"""Rewrites Tiled's JSON as the elements that its XML would have had."""

import json
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from engine.maps.tiled.limits import CELLS, PARTS, Spread

Json = dict[str, Any]

_LISTS = {"tilesets": "tileset", "objects": "object"}
_SINGLES = ("tileset", "object", "tileoffset")
_NOT_ATTRIBUTES = {"data", "image", "properties"}
_IMAGE_ATTRIBUTES = {"image": "source", "imagewidth": "width", "imageheight": "height", "transparentcolor": "trans"}


def element_from_json(content: bytes, *, heading_only: bool) -> Element:
    PARTS.check(content.count(b"{") + content.count(b"["))
    CELLS.check(content.count(b","))
    spread = Spread()

    def watched(part: Json) -> Json:
        if "data" in part and "type" not in part:  # a chunk
            spread.add(*(int(float(part.get(axis) or 0)) for axis in "xy"))
        return part

    match document := json.loads(content, parse_float=_number, object_hook=watched):
        case {"layers": _}:
            return _element("map", document | {"layers": ()} if heading_only else document)
        case {"object": _}:
            return _element("template", document)
        case {"tilewidth": _}:
            return _element("tileset", document)
    return Element("unknown")


def _number(text: str) -> float:
    """JSON does not tell 32 from 32.0, and scripts write either."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _element(tag: str, source: Any) -> Element:
    scalars = {key: value for key, value in source.items() if isinstance(value, str | int | float)}
    element = Element(tag, {key: _text(value) for key, value in scalars.items() if key not in _NOT_ATTRIBUTES})
    element.extend(_children(source))
    if tag == "layer":
        element.append(_layer_data(source))
    return element


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, bool) else value)


def _children(source: Json) -> Iterator[Element]:
    if "properties" in source:
        yield _properties(source["properties"])
    if "image" in source:
        yield Element("image", {name: _text(source[key]) for key, name in _IMAGE_ATTRIBUTES.items() if key in source})
    if "animation" in source:
        yield _holding("animation", [_element("frame", frame) for frame in source["animation"]])
    yield from (_element("tile", tile) for tile in _tiles(source))
    yield from (_element(tag, member) for key, tag in _LISTS.items() for member in source.get(key, ()))
    yield from (_element(tag, source[tag]) for tag in _SINGLES if tag in source)
    for layer in source.get("layers", ()):
        yield _element("layer" if layer["type"] == "tilelayer" else layer["type"], layer)
    yield from (Element(shape) for shape in ("point", "ellipse", "text") if source.get(shape))
    for shape in source.keys() & {"polygon", "polyline"}:
        yield Element(shape, points=" ".join(f"{point['x']},{point['y']}" for point in source[shape]))


def _holding(tag: str, children: list[Element]) -> Element:
    element = Element(tag)
    element.extend(children)
    return element


def _tiles(tileset: Json) -> list[Json]:
    tiles = tileset.get("tiles", {})
    if isinstance(tiles, list):
        return tiles
    # Before Tiled 1.2, tiles and their properties were kept apart, each by id.
    properties = tileset.get("tileproperties", {})
    return [tiles.get(key, {}) | {"id": key, "properties": properties.get(key, {})} for key in tiles | properties]


def _properties(source: Json | list[Json]) -> Element:
    values = source if isinstance(source, dict) else {entry["name"]: entry.get("value") for entry in source}
    plain = {name: value for name, value in values.items() if isinstance(value, str | int | float)}
    texts = {name: str(value).lower() if isinstance(value, bool) else str(value) for name, value in plain.items()}
    return _holding("properties", [Element("property", name=name, value=text) for name, text in texts.items()])


def _layer_data(layer: Json) -> Element:
    data = _holding("data", [_with_tiles(_element("chunk", chunk), chunk) for chunk in layer.get("chunks", ())])
    data.attrib = {"encoding": layer.get("encoding") or "csv", "compression": layer.get("compression") or ""}
    return _with_tiles(data, layer)


def _with_tiles(element: Element, source: Json) -> Element:
    tiles = source.get("data", "")
    element.text = tiles if isinstance(tiles, str) else repr(list(tiles))[1:-1]
    return element
