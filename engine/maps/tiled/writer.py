"""Writes a map that Tiled can edit, with the terrain tileset and the templates beside it."""

import shutil
from collections.abc import Mapping, Sequence
from enum import IntEnum
from pathlib import Path
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Comment, Element, SubElement, indent, tostring

import numpy as np
from numpy.typing import NDArray

from engine.errors import FileError
from engine.events import Side
from engine.folders import SHIPPED
from engine.maps.chart import Grid
from engine.maps.geometry import Geometry, TileSize

KIT = SHIPPED / "maps"
TILE_SIZES = {"hex": TileSize(64, 56, 32), "square": TileSize(32, 32)}


class Tile(IntEnum):
    """As a map numbers the tiles of the terrain tilesets. Only squares have hills."""

    OPEN = 1
    WATER = 2
    CLOUD = 3
    PEAK = 4
    HILL = 5
    HIGH_HILL = 6


class Drawing(NamedTuple):
    shape: Literal["hex", "square"]
    layers: Mapping[str, NDArray[np.uint8]]  # by name, from the bottom up: rows of tiles, with 0 for none


class Counter(NamedTuple):
    """An aircraft, placed from its side's template, which faces blue north and red south."""

    side: Side
    col: int
    row: int


def write_map(
    path: Path, drawing: Drawing, properties: Mapping[str, str], counters: Sequence[Counter] = (), note: str = ""
) -> None:
    root = _map(drawing, properties, counters)
    if note:
        root.insert(0, Comment(note))
    indent(root, " ")
    try:
        _supply_kit(path.parent, drawing.shape)
        path.write_bytes(tostring(root, "UTF-8", xml_declaration=True) + b"\n")
    except OSError as error:
        raise FileError(path, f"cannot be written: {error.strerror}. Choose another name or folder.") from error


def _supply_kit(folder: Path, shape: str) -> None:
    """A file that is already there may have been edited, so it stays."""
    for source in (*KIT.glob(f"tiles/{shape}.*"), *KIT.glob("templates/*")):
        if not (copy := folder / source.relative_to(KIT)).exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, copy)


def _map(drawing: Drawing, properties: Mapping[str, str], counters: Sequence[Counter]) -> Element:
    height, width = next(iter(drawing.layers.values())).shape
    tile, units_layer = TILE_SIZES[drawing.shape], len(drawing.layers) + 1
    hexagonal = {"orientation": "hexagonal", "hexsidelength": tile.hex_side, "staggeraxis": "x", "staggerindex": "odd"}
    root = Element("map", version="1.8", renderorder="right-down")
    _set(root, **(hexagonal if drawing.shape == "hex" else {"orientation": "orthogonal"}))
    _set(root, width=width, height=height, tilewidth=tile.width, tileheight=tile.height, infinite=0)
    _set(root, nextlayerid=units_layer + 1, nextobjectid=len(counters) + 1)
    listed = SubElement(root, "properties")
    for name, value in properties.items():
        SubElement(listed, "property", name=name, value=value)
    SubElement(root, "tileset", firstgid="1", source=f"tiles/{drawing.shape}.tsx")
    for number, (name, tiles) in enumerate(drawing.layers.items(), 1):
        layer = _set(SubElement(root, "layer"), id=number, name=name, width=width, height=height)
        rows = ",\n".join(",".join(map(str, row)) for row in tiles.tolist())
        SubElement(layer, "data", encoding="csv").text = f"\n{rows}\n"
    units, geometry = (
        SubElement(root, "objectgroup", id=str(units_layer), name="Units"),
        Geometry(Grid(drawing.shape), tile),
    )
    for number, (side, col, row) in enumerate(counters, 1):
        x, y = geometry.centre(col, row)
        _set(SubElement(units, "object"), id=number, template=f"templates/{side}-aircraft.tx", x=x, y=y)
    return root


def _set(element: Element, **attributes: object) -> Element:
    element.attrib |= {name: str(value) for name, value in attributes.items()}
    return element
