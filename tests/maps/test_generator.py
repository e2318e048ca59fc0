"""Generated maps have what was asked for, and are ordinary Tiled maps."""

import os
import shutil
import subprocess
from collections import Counter

import numpy as np
import pytest

from engine import FileError, FurballError, load_scenario
from engine.maps.generator import generate, save_generated
from engine.maps.tiled import read_map

SHAPES = "hex", "square"


def shares(path):
    chart = read_map(path).chart
    kinds = Counter(chart.at(cell).kind for cell in chart.cells())
    return [100 * kinds[kind] / kinds.total() for kind in ("water", "peak", "cloud")]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        *((each, each) for each in [(35, 8, 10), (0, 0, 0), (100, 0, 0), (0, 0, 100), (10, 60, 30)]),
        ((100, 50, 50), (50, 25, 25)),
    ],
)
def test_the_shares_are_those_asked_for(tmp_path, shape, asked, expected):
    sea, mountains, cloud = asked
    save_generated(tmp_path / "a.tmx", shape, 25, 20, sea=sea, mountains=mountains, cloud=cloud, seed=-3)
    assert shares(tmp_path / "a.tmx") == pytest.approx(expected, abs=0.2)


def test_a_seed_gives_one_map(tmp_path):
    for name, seed in ("a", 7), ("b", 7), ("c", 8):
        save_generated(tmp_path / name, "hex", seed=seed)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes() != (tmp_path / "c").read_bytes()


def test_the_sea_lies_together():
    """Were it scattered, half of all neighbours would differ."""
    water = generate("square", 60, 60, sea=50).layers["Ground"] == 2
    assert np.mean(water[1:] != water[:-1]) < 0.12


@pytest.mark.parametrize("asked", [{"width": 3}, {"height": 1001}, {"sea": 101}, {"cloud": -1}])
def test_an_impossible_map_is_refused(tmp_path, asked):
    with pytest.raises(FurballError):
        save_generated(tmp_path / "a.tmx", "hex", **asked)
    assert list(tmp_path.iterdir()) == []


def test_a_folder_that_cannot_be_written_is_refused(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(FileError, match="cannot be written"):
        save_generated(tmp_path / "file" / "a.tmx", "hex")


def test_an_edited_tileset_is_kept(tmp_path):
    save_generated(tmp_path / "a.tmx", "hex")
    (tmp_path / "tiles" / "hex.tsx").write_text("mine")
    save_generated(tmp_path / "b.tmx", "hex")
    assert (tmp_path / "tiles" / "hex.tsx").read_text() == "mine"


@pytest.mark.parametrize("shape", SHAPES)
def test_a_starter_has_two_pairs_facing_each_other(tmp_path, shape):
    save_generated(path := tmp_path / "cold & <wet>.tmx", shape, starter=True)
    tiled, scenario = read_map(path), load_scenario(path)
    assert (tiled.painted, scenario.title) == (True, "Cold & <wet>")
    assert [(thing.row, thing.rotation) for thing in tiled.objects] == [(15, 360)] * 2 + [(4, 180)] * 2
    assert [unit.side for unit in scenario.start.units] == ["blue", "blue", "red", "red"]


def test_the_exit_and_runway_templates_work(tmp_path):
    save_generated(path := tmp_path / "a.tmx", "square", sea=0, mountains=0, cloud=0)
    things = '<object id="1" template="templates/exit.tx" x="320" y="0"/>'
    things += '<object id="2" template="templates/runway.tx" x="64" y="96"/>'
    path.write_text(path.read_text().replace("</map>", f"<objectgroup>{things}</objectgroup></map>"))
    chart = read_map(path).chart
    assert [cell for cell in chart.cells() if chart.at(cell).site == "runway"] == [(x, 3) for x in range(2, 7)]
    assert load_scenario(path).start.exits.of("red") == ("north",)


@pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")
@pytest.mark.parametrize(("shape", "suffix"), [("hex", "tmx"), ("square", "json")])
def test_tiled_saves_it_again_as_the_same_battle(tmp_path, shape, suffix):
    ours, theirs = tmp_path / "a.tmx", tmp_path / f"b.{suffix}"
    save_generated(ours, shape, starter=True)
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(tmp_path)}
    subprocess.run(["tiled", "--export-map", suffix, ours, theirs], env=environment, check=True, timeout=60)
    assert load_scenario(theirs).start == load_scenario(ours).start
