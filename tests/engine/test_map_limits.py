"""Maps that ask for too much, or are damaged, are refused."""

import os
import re
import shutil
import struct
import tracemalloc
from random import Random

import pygame
import pytest

from engine import FileError, FurballError, Match, load_scenario
from engine.maps.tiled import read_map
from game.ground.tiles import TileArt
from tests.maps.samples import CASES, SQUARE_TILES, layer, write_map

BACKDROP = '<imagelayer><image source="{}"/></imagelayer>'
VALUES = ["", "0", "-1", "1", "3", "0.5", "-40", "1e9", "4294967295", "nan", "x", "..", "null", "[]", "{}", "true"]


def refusal(path):
    tracemalloc.start()
    with pytest.raises(FileError) as caught:
        load_scenario(path)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 50_000_000
    return str(caught.value)


def objects(one, count):
    return f"<objectgroup>{one * count}</objectgroup>"


@pytest.mark.parametrize(
    ("body", "attributes", "cause"),
    [
        pytest.param("<layer/>" * 501, {}, "500 layers", id="layers"),
        pytest.param("<layer/>" * 21, {"width": 1000, "height": 1000}, "20,000,000 cells", id="cells"),
        pytest.param(
            layer('<chunk width="999" height="999">1</chunk>' * 21), {"infinite": 1}, "000 cells", id="chunks"
        ),
        pytest.param("<group>" * 60 + "</group>" * 60, {}, "levels of nesting", id="groups"),
        pytest.param(objects("<object/>", 20_001), {}, "20,000 objects", id="objects"),
        pytest.param(objects('<object type="aircraft"/>', 201), {}, "at most 200", id="units"),
        pytest.param(objects('<object type="runway"/>', 101), {}, "100 runways", id="runways"),
        pytest.param(SQUARE_TILES * 501, {}, "500 tilesets", id="tilesets"),
        pytest.param("", {"tilewidth": 5000}, "pixels across a cell", id="cell"),
        pytest.param('<tileset firstgid="1" source="sortie.tmx"/>', {}, "not a Tiled tileset", id="own tileset"),
        pytest.param(objects('<object template="sortie.tmx"/>', 1), {}, "not a Tiled template", id="own template"),
    ],
)
def test_too_much_is_refused(tmp_path, body, attributes, cause):
    assert cause in refusal(write_map(tmp_path, body, **attributes))


def test_a_vast_file_is_refused_unread(tmp_path):
    with (tmp_path / "vast.tmx").open("wb") as file:
        file.truncate(100_000_000)
    assert "40,000,000 bytes" in refusal(tmp_path / "vast.tmx")


def test_entities_are_refused_but_old_tileds_doctype_is_not(tmp_path):
    path = write_map(tmp_path)
    plain = path.read_text()
    path.write_text('<!DOCTYPE map SYSTEM "map.dtd">' + plain)
    assert read_map(path).chart.width == 2
    path.write_text('<!DOCTYPE map [<!ENTITY a "aaaa">]>' + plain)
    assert "entities" in refusal(path)


def test_a_template_that_names_itself_is_read_once(tmp_path):
    (tmp_path / "loop.tx").write_text('<template><object template="loop.tx" type="exit"/></template>')
    assert len(read_map(write_map(tmp_path, objects('<object template="loop.tx"/>', 1))).exits) == 1


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_never_opened(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for body in BACKDROP.format("pipe"), '<tileset source="pipe"/>', objects('<object template="pipe"/>', 1):
        assert "not an ordinary file" in refusal(write_map(tmp_path, body))
    with pytest.raises(FileError, match="not an ordinary file"):
        read_map(tmp_path / "pipe")


def test_an_image_is_judged_by_its_header(tmp_path):
    path = write_map(tmp_path, BACKDROP.format("vast.png"))
    (tmp_path / "vast.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", 30_000, 30_000))
    assert re.search(r"vast\.png: It is over the limit of .* pixels", refusal(path))
    (tmp_path / "vast.png").write_text("not a picture")
    assert "vast.png: It cannot be read as an image" in refusal(path)


@pytest.mark.parametrize("suffix", ["png", "jpg", "bmp", "svg"])
def test_an_images_size_is_read_from_its_header(tmp_path, suffix):
    image = tmp_path / f"chart.{suffix}"
    if suffix == "svg":
        image.write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 7"/>')
    else:
        pygame.image.save(pygame.Surface((300, 7)), image)
    [backdrop] = read_map(write_map(tmp_path, BACKDROP.format(image.name))).layers
    assert backdrop.image.size == (300, 7)


def damaged(content, chance):
    """With a value changed, a line lost or repeated, a byte changed, or the end cut off."""
    lines, at = content.splitlines(keepends=True), chance.randrange(len(content))
    line = chance.randrange(len(lines))
    values = list(re.finditer(rb'(?<==")[^"]*|(?<=":)\s*[^,\[{}\n]+|\d+(?=,)', content))
    match chance.randrange(10):
        case 0:
            return content[:at]
        case 1:
            return b"".join(lines[:line] + lines[line + 1 :])
        case 2:
            return b"".join(lines[: line + 1] + lines[line:])
        case kind if kind > 3 and values:
            value = chance.choice(values)
            return content[: value.start()] + chance.choice(VALUES).encode() + content[value.end() :]
    return content[:at] + chance.randbytes(1) + content[at + 1 :]


def plays(path):
    try:
        match = Match(load_scenario(path), seed=1)
        art = TileArt(read_map(path), with_markers=True)
    except FurballError:
        return False
    for side in 64, 4000:
        art.paint(pygame.FRect(-8, -8, side, side), (64, 64))
    match.play(match.actions()[0])
    return True


@pytest.mark.parametrize(
    "name",
    [
        "templates",
        "json-embedded",
        "json-external-infinite",
        "image-collection",
        "groups-nested",
        "painted-background",
        "object-shapes",
        "collision-shapes-animation",
        "tile-objects-alignment",
        "square-zstd",
    ],
)
def test_a_damaged_map_gives_a_game_or_a_refusal(tmp_path, name):
    folder = shutil.copytree(CASES / name, tmp_path / name)
    [path] = [
        path for path in folder.rglob(f"{name}.*") if path.suffix in (".tmx", ".tmj", ".json") and path.stem == name
    ]
    sources, outcomes = read_map(path).sources, set()
    for seed in range(40):
        chance = Random(f"{name} {seed}")
        victim = chance.choice([path, *sources])
        sound = victim.read_bytes()
        victim.write_bytes(damaged(sound, chance))
        outcomes.add(plays(path))
        victim.write_bytes(sound)
    assert outcomes == {True, False}
