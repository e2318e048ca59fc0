"""From a Tiled file to a `TiledMap`."""

from math import ceil, floor
from pathlib import Path
from xml.etree.ElementTree import Element

from engine.errors import FileError
from engine.maps.chart import Chart, Grid
from engine.maps.geometry import Geometry, TileSize
from engine.maps.misspelling import meant_by, slips
from engine.maps.tiled import limits
from engine.maps.tiled.documents import Documents, blaming, line_of
from engine.maps.tiled.from_xml import LAYER_TAGS
from engine.maps.tiled.images import Images
from engine.maps.tiled.layer_data import Gids, is_infinite, layer_gids, map_extent
from engine.maps.tiled.layers import image_layer, layer_offsets, visible_layers
from engine.maps.tiled.limits import MapError
from engine.maps.tiled.model import GID_MASK, Box, Layer, Look, MapObject, Shape, TiledMap, TileLayer
from engine.maps.tiled.objects import pieces_in, stamp_layer
from engine.maps.tiled.parser import parse
from engine.maps.tiled.runways import paved_by
from engine.maps.tiled.terrain import Survey, changes_by, distinct
from engine.maps.tiled.tidy import map_properties, tidy
from engine.maps.tiled.tilesets import Tilesets

CHUNK = 16  # cells: Tiled keeps an infinite map in squares of this side
MAP_PROPERTIES = ("ruleset", "title", "briefing", "style")


def read_map(path: Path) -> TiledMap:
    """Read a map with its tilesets and templates. Any fault in them is a `FileError`."""
    with blaming(path):
        return _read(path, Documents())


def glance(path: Path) -> tuple[str, dict[str, str]]:
    """A map's shape, hex or square, and its properties. Its layers and its other files are left unread."""
    with blaming(path):
        root = Documents().open(path, "map", heading_only=True)
        return _grid(root, Box(0, 0, 1, 1)).shape, map_properties(root)


def _read(path: Path, documents: Documents) -> TiledMap:
    root = documents.open(path, "map")
    _check_spelling(path, root)
    limits.LAYERS.check(sum(len(root.findall(tag) + root.findall(f".//group/{tag}")) for tag in LAYER_TAGS))
    extent = map_extent(root)
    geometry = _geometry(root, extent)
    # Images and objects are placed from Tiled's cell (0, 0), but an infinite map starts at its first tile.
    origin = -extent.left * geometry.pitch[0], -extent.top * geometry.pitch[1]
    visible = list(visible_layers(root, Look()))
    parsed = parse(tidy(root, [element for element, _ in visible if element.tag == "objectgroup"], documents))
    images, groups, survey = Images(), iter(parsed.objectgroups), Survey(extent.width, extent.height)
    tilesets = Tilesets(path, parsed, images)
    layers: list[Layer] = []
    pieces: list[tuple[MapObject, Shape]] = []
    for element, look in visible:
        if element.tag == "layer":
            layers.append(_tile_layer(layer_gids(element, extent), look, tilesets, survey, layers))
        elif element.tag == "imagelayer":
            layers.append(image_layer(element, look.moved(origin), documents, images))
        else:
            group = next(groups)
            layers.append(stamp_layer(group, look.moved(origin), tilesets))
            pieces += pieces_in(path, group, look.moved(origin), tilesets, geometry)
    runways = _lay_runways(path, [piece for piece in pieces if piece[0].kind == "runway"], survey, geometry, extent)
    return TiledMap(
        path=path,
        chart=survey.chart(geometry.grid),
        tile=geometry.tile,
        properties=map_properties(root),
        objects=tuple(_on_map(path, thing, extent) for thing, _ in pieces if thing.kind == "aircraft"),
        layers=tuple(layers),
        draw_order=_draw_order(root),
        exits=tuple(thing for thing, _ in pieces if thing.kind == "exit"),
        runways=runways,
        frame=_frame(root, geometry, extent),
        sources=tuple(documents.paths),
    )


def _check_spelling(path: Path, root: Element) -> None:
    properties = map_properties(root)
    lines = {each.get("name", "").strip().casefold(): line_of(each) for each in root.findall("properties/property")}
    for name, meant in slips(properties, MAP_PROPERTIES):
        raise FileError(path, f"The map's property '{name}' is not a known one. Did you mean '{meant}'?", lines[name])
    if meant_by(style := properties.get("style", "").casefold(), ["painted"]):
        raise FileError(path, f"The map's style '{style}' is not a known one. Did you mean 'painted'?", lines["style"])


def _on_map(path: Path, thing: MapObject, extent: Box) -> MapObject:
    if not (0 <= thing.col < extent.width and 0 <= thing.row < extent.height):
        cause = f"The {thing} is off the map, at column {thing.col}, row {thing.row}. Drag it onto a cell."
        raise FileError(path, cause, thing.line)
    return thing


def _lay_runways(
    path: Path, runways: list[tuple[MapObject, Shape]], survey: Survey, geometry: Geometry, extent: Box
) -> Chart | None:
    """Add them to the survey, over every tile, and give a chart of them alone."""
    limits.RUNWAYS.check(len(runways))
    alone = Survey(extent.width, extent.height)
    for thing, shape in runways:
        with blaming(path, thing.line):
            paved = paved_by(shape, geometry, extent)
            if not paved.any():
                raise MapError(f"The {thing} is off the map. Drag it onto some cells.")
            site = changes_by({"site": thing.properties.get("site") or "runway"}, f"The {thing}")
            for each in survey, alone:
                each.lay([{}, site], paved.view("u1"))
    return alone.chart(geometry.grid) if runways else None


def _frame(root: Element, geometry: Geometry, extent: Box) -> Box:
    """The cells, or an infinite map's whole chunks, with room for every layer's offset."""
    step = CHUNK if is_infinite(root) else 1
    cols, rows = extent.left % step, extent.top % step
    left, top = -cols * geometry.pitch[0], -rows * geometry.pitch[1]
    width, height = ceil((cols + extent.width) / step) * step, ceil((rows + extent.height) / step) * step
    if (height if geometry.grid.pointy else width) == 1:  # Tiled leaves no room for a lone row's or column's stagger
        geometry = Geometry(Grid(geometry.grid.shape, geometry.grid.pointy), geometry.tile)
    size = geometry.size(width, height)
    xs, ys = zip((0, 0), *layer_offsets(root, Look()), strict=True)
    before, after = (floor(min(xs)), floor(min(ys))), (ceil(max(xs)), ceil(max(ys)))
    return Box(left + before[0], top + before[1], size[0] + after[0] - before[0], size[1] + after[1] - before[1])


def _geometry(root: Element, extent: Box) -> Geometry:
    grid = _grid(root, extent)
    side = int(float(root.get("hexsidelength", 0))) if grid.shape == "hex" else 0
    tile = TileSize(int(root.get("tilewidth", 0)), int(root.get("tileheight", 0)), side)
    geometry = Geometry(grid, tile)
    if min(tile.width, tile.height, *geometry.pitch) < 1 or side < 0:
        raise MapError(f"Its tile size of {tile.width}x{tile.height} makes no cells. Set it in Tiled's Map Properties.")
    limits.CELL_SIDE.check(max(tile))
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


def _tile_layer(gids: Gids, look: Look, tilesets: Tilesets, survey: Survey, below: list[Layer]) -> TileLayer:
    """The layer's picture. Its terrain goes to the survey."""
    used, cells = distinct(gids)
    limits.DIFFERENT_TILES.check(len(used) + sum(len(layer.tiles) for layer in below if isinstance(layer, TileLayer)))
    cells.flags.writeable = False
    tiles = tuple(tilesets.tile(gid) if gid & GID_MASK else None for gid in used.tolist())
    survey.lay([tilesets.terrain(gid) for gid in used.tolist()], cells)
    return TileLayer(look, tiles, cells)
