"""Large maps: reading them, putting them on screen, and moving over them among 100 aircraft."""

import resource
import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from statistics import mean
from time import perf_counter, process_time

from pygame import Rect, Surface, Vector2, transform

from benchmarks import window
from benchmarks.generated import GRIDS, write_battle, write_map
from benchmarks.samples import SEED, Scope, afresh, cpu_time
from engine import Match, load_scenario
from engine.maps.tiled import read_map
from engine.maps.tiled.model import TileLayer
from engine.maps.tiled.parser import pytmx
from engine.savefile import PERSON
from game.boards.grid.map_view import ground_for
from game.ground.camera import Camera
from game.ground.cutouts import SpriteMaker
from game.screens.battle import BattleScreen
from game.screens.briefing import BriefingScreen

STYLES = "tiles", "painted"
SIDE, AIRCRAFT = 200, 100
DRAWS = 30


def _shown(path: Path) -> str:
    app, pacer = window.full_hd()
    wall, cpu = perf_counter(), process_time()
    scenario = load_scenario(path)
    app.open(BriefingScreen(app, scenario))
    pacer.show([])
    briefing = perf_counter() - wall
    app.open(BattleScreen(app, Match(scenario, SEED), {"blue": PERSON, "red": PERSON}))
    pacer.show([])
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
    battle = f"battle {perf_counter() - wall:.2f} s, CPU {process_time() - cpu:.2f} s"
    return f"briefing {briefing:.2f} s   {battle}   peak {peak:.0f} MB"


def _read(path: Path) -> str:
    ours = min(cpu_time(lambda: read_map(path)) for _ in range(3))
    peer = min(cpu_time(lambda: pytmx.TiledMap(str(path))) for _ in range(3))
    return f"read, CPU {1000 * ours:.0f} ms, {ours / peer:.2f} times bare pytmx"


def _zoomed_out(path: Path) -> str:
    """The whole map in view and panning. The peer's tiles are scaled and placed beforehand, so it only blits."""
    tiled, screen = read_map(path), Surface(window.SIZE, depth=32)
    geometry, ground = ground_for(tiled.chart, path)
    camera = Camera(tiled.chart, geometry, Rect((0, 0), window.SIZE))
    ground.finish(camera)

    def ours() -> None:
        camera.pan((3, 0))
        ground.draw(screen, camera)

    (layer,) = tiled.layers
    assert isinstance(layer, TileLayer)
    size = Vector2(geometry.cell_size) * camera.zoom + (1, 1)
    tiles = [transform.scale(sprite.picture, size) for sprite in SpriteMaker(tiled, False).sprites(layer)]
    cells = product(range(tiled.chart.width), range(tiled.chart.height))
    placed = [(tiles[layer.cells[row, col]], camera.to_screen(geometry.centre(col, row))) for col, row in cells]

    def peer() -> None:
        screen.fill("black")
        for tile, spot in placed:
            screen.blit(tile, spot)

    own, plain = (1000 * mean(cpu_time(draw) for _ in range(DRAWS)) for draw in (ours, peer))
    return f"zoomed out, CPU {own:.1f} ms, {plain / own:.1f} times as fast as a blit for each tile ({plain:.1f} ms)"


def large_maps(scope: Scope) -> Iterator[str]:
    """Large maps at 1920x1080. Times to the screen count from opening the file, in a new process."""
    with tempfile.TemporaryDirectory() as folder:
        for side, shape, style in product(scope.size((SIDE, 1000), quick=(SIDE,)), GRIDS, STYLES):
            path = write_map(Path(folder), shape, side, style)
            if scope.only in path.stem:
                lines = [afresh(_shown, path)]
                if style == "tiles":
                    lines += [_read(path), _zoomed_out(path)] if side == SIDE else [_read(path)]
                yield from (f"{path.stem:<20} {line}" for line in lines)


def crowds(scope: Scope) -> Iterator[str]:
    """Frames at 1920x1080, after a random round of 100 aircraft on a 200x200 map. "Far" pans zoomed out."""
    with tempfile.TemporaryDirectory() as folder:
        for duel, style in product(scope.duels(), scope.size(STYLES, quick=STYLES[:1])):
            if duel.ruleset.grid:
                path = write_battle(Path(folder), duel, AIRCRAFT // 2, SIDE, style)
                lines = afresh(
                    window.measured, window.opening(path, "random", rounds=2), scope.size(400, quick=128), True
                )
                yield from (f"{duel.ruleset.key + ', ' + style:<24} {line}" for line in lines)
