"""Levels, strips and hazards on painted square maps, judged by their pixels."""

from itertools import pairwise
from typing import get_args

import numpy as np
import pytest
from numpy.typing import NDArray
from pygame import FRect, surfarray

from engine.maps.chart import Cell, Chart, Grid, Hazard, Site, Terrain, TerrainKind
from engine.maps.geometry import Geometry, TileSize
from game.ground.landmarks import FOLDER, picture_name
from game.ground.relief import Relief
from game.ground.strips import Step, Strips

SQUARES = Grid("square")
SIDE = 32  # pixels
Pixels = NDArray[np.int_]


def chart_of(rows: list[str], **legend: Terrain) -> Chart:
    """Dots are open ground."""
    marks = [".", *legend]
    ground = bytes(marks.index(mark) for row in rows for mark in row)
    return Chart(SQUARES, len(rows[0]), len(rows), (Terrain(), *legend.values()), ground)


def painted(chart: Chart, area: FRect | None = None, zoom: float = 1) -> Pixels:
    area = area or FRect(0, 0, chart.width * SIDE, chart.height * SIDE)
    relief = Relief(chart, Geometry(SQUARES, TileSize(SIDE, SIDE)))
    return surfarray.array3d(relief.paint(area, (round(area.width * zoom), round(area.height * zoom)))).astype(int)


def changes(rows: list[str], terrain: Terrain) -> Pixels:
    """How much each pixel differs when the squares marked x have this terrain."""
    difference: Pixels = abs(painted(chart_of(rows, x=terrain)) - painted(chart_of(rows, x=Terrain()))).max(axis=2)
    return difference


def squares_changed(rows: list[str], terrain: Terrain) -> set[Cell]:
    by_square = changes(rows, terrain).reshape(len(rows[0]), SIDE, len(rows), SIDE).mean(axis=(1, 3))
    return {(x, y) for x, y in np.argwhere(by_square > 2).tolist()}


def test_higher_ground_is_browner() -> None:
    colours = [painted(chart_of(["xxx"] * 3, x=Terrain(elevation=level))).mean(axis=(0, 1)) for level in range(6)]
    assert all(low[0] / low[1] < high[0] / high[1] for low, high in pairwise(colours))


@pytest.mark.parametrize("level", [1, 6, 200])
def test_one_raised_square_shows(level: int) -> None:
    assert (1, 1) in squares_changed(["...", ".x.", "..."], Terrain(elevation=level))


@pytest.mark.parametrize("site", get_args(Site))
def test_a_diagonal_strip_is_unbroken(site: Site) -> None:
    changed = changes(["x..", ".x.", "..x"], Terrain(site=site))
    assert changed.diagonal()[SIDE // 2 : -SIDE // 2].all()
    assert not changed[2 * SIDE :, :SIDE].any()


@pytest.mark.parametrize(
    ("rows", "links"),
    [
        (["x..", ".x.", "..x"], {(-1, -1), (1, 1)}),
        (["...", "xx.", "x.."], {(-1, 0)}),
        (["xxx", "xxx", "..."], {(-1, 0), (1, 0)}),
        ([".h.", "xxx", ".h."], {(-1, 0), (1, 0)}),
    ],
)
def test_strips_join_their_own_kind_and_cut_no_corners(rows: list[str], links: set[Step]) -> None:
    chart = chart_of(rows, x=Terrain(site="road"), h=Terrain(site="highway"))
    assert set(Strips(chart).links((1, 1))) == links


@pytest.mark.parametrize("hazard", get_args(Hazard))
def test_a_hazard_shows_on_its_own_square_alone(hazard: Hazard) -> None:
    assert squares_changed(["...", "..x"], Terrain(hazard=hazard)) == {(2, 1)}


def test_every_hazard_has_a_picture_and_every_picture_a_hazard() -> None:
    names = {
        picture_name(Terrain(kind, hazard=hazard, hazard_height=height), (x, 0))
        for kind in get_args(TerrainKind)
        for hazard in get_args(Hazard)
        for height in (2, 3)
        for x in range(20)
    }
    assert names == {path.stem for path in FOLDER.glob("*.svg")}


@pytest.mark.parametrize("zoom", [0.25, 1, 1.5])
def test_a_part_is_painted_as_it_is_in_the_whole(zoom: float) -> None:
    legend = {"r": Terrain(site="runway"), "m": Terrain(hazard="large"), "p": Terrain("peak", 10)}
    chart = chart_of(["r..p.", ".r.pp", ".mrrr", ".m..."], **legend)
    start, end = round(48 * zoom), round(112 * zoom)
    part = painted(chart, FRect(48, 48, 64, 64), zoom)
    assert abs(part - painted(chart, zoom=zoom)[start:end, start:end]).max() <= 8
