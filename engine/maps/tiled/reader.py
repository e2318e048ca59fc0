"""From a Tiled file to a `TiledMap`."""

from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np

from engine.maps.chart import Grid
from engine.maps.geometry import Geometry, TileSize
from engine.maps.tiled.documents import MapError, blaming, open_document
from engine.maps.tiled.layer_data import Gids, layer_gids, map_extent
from engine.maps.tiled.layers import image_layer, visible_layers
from engine.maps.tiled.model import GID_MASK, Box, Layer, Look, MapObject, TiledMap, TileLayer
from engine.maps.tiled.objects import aircraft_in, stamp_layer
from engine.maps.tiled.parser import parse
from engine.maps.tiled.terrain import Survey
from engine.maps.tiled.tidy import own_properties, tidy
from engine.maps.tiled.tilesets import Tilesets

MAP_SUFFIXES = (".tmx", ".tmj", ".json")


def read_map(path: Path) -> TiledMap:
    """Read a map with its tilesets and templates. Any fault in them is a `FileError`."""
    with blaming(path):
        return _read(path, open_document(path, "map"))


def _read(path: Path, root: Element) -> TiledMap:
    extent = map_extent(root)
    geometry = _geometry(root, extent)
    # Images and objects are placed from Tiled's cell (0, 0), but an infinite map starts at its first tile.
    origin = -extent.left * geometry.pitch[0], -extent.top * geometry.pitch[1]
    visible = list(visible_layers(root, Look()))
    parsed = parse(tidy(root, [element for element, _ in visible if element.tag == "objectgroup"]))
    tilesets, groups, survey = Tilesets(parsed), iter(parsed.objectgroups), Survey(extent.width, extent.height)
    layers: list[Layer] = []
    aircraft: list[MapObject] = []
    for element, look in visible:
        if element.tag == "layer":
            layers.append(_tile_layer(layer_gids(element, extent), look, tilesets, survey))
        elif element.tag == "imagelayer":
            layers.append(image_layer(element, look.moved(origin)))
        else:
            group = next(groups)
            layers.append(stamp_layer(group, look.moved(origin), tilesets))
            aircraft += aircraft_in(group, look.moved(origin), tilesets, geometry, extent)
    chart, properties = survey.chart(geometry.grid), own_properties(parsed.properties)
    return TiledMap(path, chart, geometry.tile, properties, tuple(aircraft), tuple(layers), _draw_order(root))


def _geometry(root: Element, extent: Box) -> Geometry:
    grid = _grid(root, extent)
    side = int(float(root.get("hexsidelength", 0))) if grid.shape == "hex" else 0
    tile = TileSize(int(root.get("tilewidth", 0)), int(root.get("tileheight", 0)), side)
    geometry = Geometry(grid, tile)
    if min(tile.width, tile.height, *geometry.pitch) < 1 or side < 0:
        raise MapError(f"Its tile size of {tile.width}x{tile.height} makes no cells. Set it in Tiled's Map Properties.")
    return geometry


def _grid(root: Element, extent: Box) -> Grid:
    orientation = root.get("orientation", "orthogonal")
    if orientation == "orthogonal":
        return Grid("square")
    if orientation != "hexagonal":
        name = "isometric (staggered)" if orientation == "staggered" else orientation
        raise MapError(f"Its orientation is {name}. Choose Orthogonal or Hexagonal in Tiled's Map Properties.")
    pointy = root.get("staggeraxis") != "x"
    starts_odd = (extent.top if pointy else extent.left) % 2 == 1  # counting from there swaps odd and even
    return Grid("hex", pointy, even=(root.get("staggerindex") == "even") != starts_odd)


def _draw_order(root: Element) -> tuple[int, int]:
    order = "" if root.get("orientation") == "hexagonal" else root.get("renderorder", "")
    return -1 if "left" in order else 1, -1 if "up" in order else 1


def _tile_layer(gids: Gids, look: Look, tilesets: Tilesets, survey: Survey) -> TileLayer:
    """The layer's picture. Its terrain goes to the survey."""
    used = np.unique(gids)
    cells = np.searchsorted(used, gids).astype(np.min_scalar_type(len(used)))
    cells.flags.writeable = False
    tiles = tuple(tilesets.tile(gid) if gid & GID_MASK else None for gid in used.tolist())
    survey.lay([tilesets.properties(gid) for gid in used.tolist()], cells)
    return TileLayer(look, tiles, cells)
