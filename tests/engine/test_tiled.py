import gzip
import json
import subprocess
import sys
import tracemalloc
import zlib
from base64 import b64encode
from collections.abc import Callable
from pathlib import Path

import pytest
import zstandard

from engine.errors import FileError
from engine.maps.chart import Terrain
from engine.maps.geometry import TileSize
from engine.maps.tiled import MapObject, TiledMap, read_map, terrain
from tests.maps.samples import CASES, HEX_TILES, HEXES, ROOT, SQUARE_TILES, expected, layer, samples, write_map

SHEET = ROOT / "maps" / "tiles" / "square.png"


def terrain_rows(tiled_map: TiledMap) -> list[list[str]]:
    chart = tiled_map.chart
    kinds = [chart.legend[index].kind for index in chart.ground]
    return [list(kinds[start : start + chart.width]) for start in range(0, len(kinds), chart.width)]


def refusal(path: Path) -> str:
    with pytest.raises(FileError) as caught:
        read_map(path)
    return str(caught.value)


def tileset(*tiles: dict[str, str], first: int = 1) -> str:
    """Tiles with these properties."""
    lists = ["".join(f'<property name="{name}" value="{text}"/>' for name, text in tile.items()) for tile in tiles]
    body = "".join(f'<tile id="{index}"><properties>{text}</properties></tile>' for index, text in enumerate(lists))
    return f'<tileset firstgid="{first}" tilewidth="32" tileheight="32"><image source="{SHEET}"/>{body}</tileset>'


@pytest.mark.parametrize("path", samples(refused=False))
def test_sample_map_is_read_as_tiled_shows_it(path: Path) -> None:
    tiled_map, wanted = read_map(path), expected(path)
    chart = tiled_map.chart
    assert (chart.grid.shape, chart.width, chart.height) == (wanted["grid"], wanted["width"], wanted["height"])
    assert terrain_rows(tiled_map) == wanted.get("terrain", [["open"] * chart.width] * chart.height)
    units = [{"side": unit.properties["side"].lower(), "col": unit.col, "row": unit.row} for unit in tiled_map.objects]
    assert units == wanted.get("units", [])


@pytest.mark.parametrize("path", samples(refused=True))
def test_broken_map_is_refused_with_its_name_and_cause(path: Path) -> None:
    message = refusal(path)
    assert message.startswith(str(path))
    assert expected(path)["refuse"].casefold() in message.removeprefix(str(path.parent)).casefold()


def test_reading_is_silent_and_leaves_pygame_alone() -> None:
    script = (
        "import pathlib, sys; from engine.maps.tiled import read_map; read_map(pathlib.Path(sys.argv[1]));"
        "assert 'pygame' not in sys.modules"
    )
    command = [sys.executable, "-c", script, str(CASES / "templates" / "templates.tmx")]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


def test_our_tilesets_hold_the_four_terrains(tmp_path: Path) -> None:
    ground, kinds = layer("1,2,3,4", size=(4, 1)), [["open", "water", "cloud", "peak"]]
    assert terrain_rows(read_map(write_map(tmp_path, SQUARE_TILES, ground, width=4))) == kinds
    hexes = read_map(write_map(tmp_path, HEX_TILES, ground, width=4, **HEXES))
    assert (terrain_rows(hexes), hexes.tile) == (kinds, TileSize(64, 56, 32))


def test_properties_are_text_under_folded_names(tmp_path: Path) -> None:
    typed = [{"name": "Ace", "value": True}, {"name": "Altitude", "value": 0}, {"name": "Crew", "value": {"size": 2}}]
    unit = {"name": "Red Two", "class": "Aircraft", "x": 40, "y": 8, "rotation": 90, "properties": typed}
    document = {"width": 2, "height": 1, "tilewidth": 32, "tileheight": 32}
    document_parts = {
        "properties": [{"name": "Ruleset", "value": "d20MAKS"}, {"name": "Note", "value": ""}],
        "layers": [{"type": "objectgroup", "objects": [unit, {"name": "Route", "x": 900, "y": 0}]}],
    }
    path = tmp_path / "sortie.json"
    path.write_text(json.dumps(document | document_parts))
    tiled_map = read_map(path)
    assert tiled_map.properties == {"ruleset": "d20MAKS", "note": ""}
    assert tiled_map.objects == (MapObject("Red Two", "aircraft", 1, 0, 90, {"ace": "true", "altitude": "0"}, 0, None),)


def test_json_from_before_tiled_1_2_keeps_its_terrain(tmp_path: Path) -> None:
    size = {"tilewidth": 32, "tileheight": 32, "width": 2, "height": 1}
    tiles = {"firstgid": 1, "image": str(SHEET), "tileproperties": {"1": {"terrain": "water"}}, **size}
    path = tmp_path / "old.json"
    path.write_text(
        json.dumps({"tilesets": [tiles], "layers": [{"type": "tilelayer", "data": [1, 2], **size}], **size})
    )
    assert terrain_rows(read_map(path)) == [["open", "water"]]


def test_json_may_have_an_empty_infinite_layer_and_whole_numbers_with_a_point(tmp_path: Path) -> None:
    painted = {"type": "tilelayer", "chunks": [{"x": -16, "y": 0, "width": 2, "height": 1, "data": [0.0, 4.0]}]}
    empty = {"type": "tilelayer", "chunks": [], "width": 0, "height": 0}
    tiles = {"firstgid": 1.0, "source": str(SHEET.with_suffix(".tsx"))}
    document = {"infinite": True, "tilewidth": 32.0, "tileheight": 32, "tilesets": [tiles], "layers": [painted, empty]}
    path = tmp_path / "sortie.tmj"
    path.write_text(json.dumps(document))
    assert terrain_rows(read_map(path)) == [["peak"]]


def test_each_field_of_terrain_comes_from_the_topmost_layer_that_sets_it(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    class Hilly(Terrain, frozen=True):
        hills: int = 0

    monkeypatch.setattr(terrain, "Terrain", Hilly)
    tiles = tileset({"terrain": "peak", "hills": "3"}, {"Hills": "5"}, {"terrain": "cloud"})
    chart = read_map(write_map(tmp_path, tiles, layer("1,1"), layer("2,3"))).chart
    assert [chart.at(cell) for cell in chart.cells()] == [Hilly("peak", hills=5), Hilly("cloud", hills=3)]
    assert "'steep' as its hills property" in refusal(write_map(tmp_path, tileset({"hills": "steep"}), layer("1,1")))


def test_a_grown_tileset_does_not_lend_terrain_to_the_next(tmp_path: Path) -> None:
    grown = tileset({"terrain": "water"}, {"terrain": "peak"})
    path = write_map(tmp_path, grown, tileset(first=2), layer("1,2"))
    assert terrain_rows(read_map(path)) == [["water", "open"]]


def test_a_hidden_sketch_need_not_be_there(tmp_path: Path) -> None:
    sketch = '<imagelayer visible="0"><image source="sketch.png"/></imagelayer>'
    assert read_map(write_map(tmp_path, sketch)).layers == ()


@pytest.mark.parametrize(
    ("body", "attributes", "cause"),
    [
        ("", {"width": 1001}, "size is 1001x1"),
        ("", {"tilewidth": 0}, "tile size of 0x32"),
        ("", {"height": "tall"}, "'tall' as its height"),
        ("", {"orientation": "staggered"}, "staggered"),
        ("", {"infinite": 1}, "no tiles"),
        (layer("1"), {}, "layer 'Ground' are damaged (there are 1 for a size of 2"),
        (layer("1,x"), {}, "layer 'Ground' are damaged"),
        (layer("1,-1"), {}, "layer 'Ground' are damaged"),
        (layer("1,99"), {}, "no such tile"),
        (layer("AAAA", data='encoding="base64" compression="zlib"'), {}, "layer 'Ground' are damaged"),
        (layer("AAAA", data='encoding="base64" compression="lzma"'), {}, "unknown compression 'lzma'"),
        (layer("1,1", 'tintcolor="red"'), {}, "'red' is not a colour"),
        (layer("1,1", size=(9999, 9999)), {}, "size is 9999x9999"),
        ('<objectgroup><object type="aircraft" x="nan"/></objectgroup>', {}, "'nan' as its x"),
        ('<objectgroup><object id="7" type="aircraft" x="-1"/></objectgroup>', {}, "object 7 is off the map"),
        (
            layer('<chunk width="1" height="1">1</chunk><chunk x="50000" y="50000" width="1" height="1">1</chunk>'),
            {"infinite": 1},
            "size is 50001x50001",
        ),
    ],
)
def test_fault_is_named(tmp_path: Path, body: str, attributes: dict[str, object], cause: str) -> None:
    assert cause in refusal(write_map(tmp_path, SQUARE_TILES, body, **attributes))


def test_a_file_that_is_no_map_is_refused(tmp_path: Path) -> None:
    (tmp_path / "list.json").write_text("[1, 2]")
    assert "not a Tiled map" in refusal(tmp_path / "list.json")
    assert "not a Tiled map but a tileset" in refusal(SHEET.with_suffix(".tsx"))
    assert "cannot be read" in refusal(tmp_path / "absent.tmx")


def test_a_damaged_tileset_is_blamed_rather_than_the_map(tmp_path: Path) -> None:
    (tmp_path / "ground.tsj").write_text('{\n"tilewidth": }')
    message = refusal(write_map(tmp_path, '<tileset firstgid="1" source="ground.tsj"/>'))
    assert message.startswith(f"{tmp_path / 'ground.tsj'}, line 2: It is damaged")


@pytest.mark.parametrize(
    ("name", "compress"), [("zlib", zlib.compress), ("gzip", gzip.compress), ("zstd", zstandard.compress)]
)
def test_overlong_data_is_refused_before_it_is_unpacked(
    tmp_path: Path, name: str, compress: Callable[[bytes], bytes]
) -> None:
    packed = b64encode(compress(bytes(8_000_000))).decode()
    path = write_map(tmp_path, layer(packed, data=f'encoding="base64" compression="{name}"'))
    tracemalloc.start()
    message = refusal(path)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "more than the layer's size" in message
    assert peak < 1_000_000
