"""The painted ground, judged by its pixels."""

from random import Random

import numpy as np
import pytest
from pygame import SRCALPHA, Color, FRect, Rect, Surface, surfarray, transform

from engine.maps.chart import Chart, Grid, Terrain, TerrainKind
from engine.maps.geometry import Geometry, TileSize
from game.ground import chunks
from game.ground.camera import Camera
from game.ground.ground import BACKGROUND, Ground, Painter
from game.ground.pixels import Axis, Patch
from game.ground.survey import Survey

KINDS: dict[str, TerrainKind] = {".": "open", "~": "water", "c": "cloud", "^": "peak"}
HEX = Grid("hex")
GRIDS = [Grid("square"), *(Grid("hex", pointy, even) for pointy in (False, True) for even in (False, True))]
UNPAINTED = Color("magenta")


def chart_of(rows: list[str], grid: Grid = HEX) -> Chart:
    ground = bytes(list(KINDS).index(mark) for row in rows for mark in row)
    return Chart(grid, len(rows[0]), len(rows), tuple(map(Terrain, KINDS.values())), ground)


def jumble(grid: Grid = HEX, seed: int = 1) -> Chart:
    """Every kind beside every other, which is the hardest to keep legible."""
    random = Random(seed)
    return chart_of(["".join(random.choices("...~~~c^", k=11)) for _ in range(9)], grid)


def open_map(chart: Chart, art: Painter | None = None, *, grid: bool = True) -> tuple[Ground, Camera]:
    hexagon = TileSize(56, 64, 32) if chart.grid.pointy else TileSize(64, 56, 32)
    geometry = Geometry(chart.grid, TileSize(48, 48) if chart.grid.shape == "square" else hexagon)
    return Ground(chart, geometry, art, grid=grid), Camera(chart, geometry, Rect(0, 0, 560, 480))


def drawn(ground: Ground, camera: Camera) -> Surface:
    surface = Surface((640, 520), depth=32)
    surface.fill(UNPAINTED)
    ground.draw(surface, camera)
    return surface


def finished(ground: Ground, camera: Camera) -> Surface:
    ground.finish(camera)
    return drawn(ground, camera)


def difference(one: Surface, other: Surface) -> int:
    """The most that any channel of any pixel differs."""
    return int(np.abs(surfarray.array3d(one).astype(int) - surfarray.array3d(other)).max())


def looks_like(middle: Surface) -> TerrainKind:
    """Water is blue and land is green. Of the greys, cloud is evenly pale and a peak has dark faces."""
    red, green, blue, _ = transform.average_color(middle)
    darkest = surfarray.array3d(middle)[..., 0].min()
    if red < 0.62 * blue and blue > 0.95 * green:
        return "water"
    if green > 1.17 * blue:
        return "open"
    return "cloud" if darkest > 100 else "peak"


class HalfRed:
    """Art that is red left of the world's x = 300, and clear right of it."""

    def paint(self, area: FRect, size: tuple[int, int]) -> Surface:
        picture = Surface(size, SRCALPHA)
        picture.fill("red", (0, 0, max(0, (300 - area.x) * size[0] / area.width), size[1]))
        return picture


@pytest.mark.parametrize("grid", GRIDS, ids=str)
def test_the_middle_of_every_cell_looks_like_its_terrain(grid: Grid) -> None:
    chart = jumble(grid)
    ground, camera = open_map(chart)
    surface = finished(ground, camera)
    middle = Rect(0, 0, 0.3 * camera.cell_size, 0.3 * camera.cell_size)
    seen = {cell: looks_like(surface.subsurface(middle.move_to(center=camera.spot(cell)))) for cell in chart.cells()}
    assert {cell: kind for cell, kind in seen.items() if not chart.holds(cell, kind)} == {}


@pytest.mark.parametrize(("row", "land"), [("~~cccc....", [0, 0, 0, 0, 1, 1, 1, 1, 1, 1]), ("ccc", [0, 0, 0])])
def test_under_cloud_lies_whatever_is_nearest(row: str, land: list[int]) -> None:
    survey = Survey(chart_of([row], Grid("square")))
    assert survey.fields(Patch(Axis(0, 0.5, 2 * len(row)), Axis(0, 0.5, 1))).land[0, ::2].round().tolist() == land


@pytest.mark.parametrize("zoom", [0.25, 1, 4])
def test_chunks_join_without_seams(zoom: float) -> None:
    ground, camera = open_map(jumble(), grid=False)
    camera.zoom = zoom
    camera.look_at((272, 240))
    whole = ground.picture(camera.visible, camera.view.size)
    assert difference(finished(ground, camera).subsurface(camera.view), whole) <= 4


def test_the_same_chart_gives_the_same_picture() -> None:
    assert not difference(finished(*open_map(jumble())), finished(*open_map(jumble())))


def test_a_moving_view_is_filled_exactly_and_ends_up_sharp() -> None:
    ground, camera = open_map(jumble())
    random = Random(2)
    for step in range(24):
        if step % 3:
            camera.pan((random.randint(-200, 200), random.randint(-200, 200)))
        else:
            camera.zoom_about((100, 100), camera.zoom * random.choice([0.3, 0.87, 1.15, 5]))
        camera.view = Rect(30, 20, 500 + step // 8 * 20, 400)
        pixels = surfarray.array3d(drawn(ground, camera))
        painted = (pixels != UNPAINTED[:3]).any(axis=2) & pixels.any(axis=2)
        assert painted[30 : camera.view.right, 20 : camera.view.bottom].all()
        assert painted.sum() == camera.view.width * camera.view.height
    while ground.sharpening:
        drawn(ground, camera)
    assert not difference(drawn(ground, camera), finished(open_map(jumble())[0], camera))


def test_the_cache_is_bounded_and_a_larger_view_still_gets_sharp(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(chunks, "CAPACITY", 5)
    cache = chunks.Chunks(HalfRed().paint, FRect(0, 0, 1000, 1000))
    for chunk in chunks.chunks_in(1, Rect(0, 0, 1000, 1000)):
        cache.picture(chunk)
    assert len(cache) == 5
    ground, camera = open_map(jumble(), HalfRed())
    assert any(drawn(ground, camera) and not ground.sharpening for _ in range(1000))


def test_the_grid_fades_out_when_cells_are_tiny() -> None:
    def grid_shows(cells: int) -> bool:
        chart = chart_of(["~" * cells] * cells)
        return difference(finished(*open_map(chart)), finished(*open_map(chart, grid=False))) > 0

    assert grid_shows(10)
    assert not grid_shows(100)


@pytest.mark.parametrize("grid", GRIDS, ids=str)
def test_beyond_even_a_single_cell_the_ground_goes_on_darker(grid: Grid) -> None:
    ground, camera = open_map(chart_of(["."], grid))
    picture = ground.picture(camera.world.scale_by(3), (90, 90))
    assert Color(BACKGROUND).g / 2 < picture.get_at((10, 45)).g < 0.6 * picture.get_at((45, 45)).g


def test_a_maps_own_art_lies_on_a_dark_background() -> None:
    ground, camera = open_map(jumble(), HalfRed())
    surface = finished(ground, camera)
    assert surface.get_at(camera.spot((2, 2))) == Color("red")
    assert surface.get_at(camera.spot((8, 0))) == Color(BACKGROUND)
