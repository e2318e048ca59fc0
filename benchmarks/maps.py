"""Large maps: reading them, putting them on screen, moving over them, and playing on them."""

import multiprocessing
import resource
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path
from time import perf_counter, process_time

import numpy as np

from benchmarks import window
from benchmarks.samples import SEED, spread
from engine import Match, load_scenario, make_bot
from engine.folders import SHIPPED
from engine.maps.tiled import read_map
from engine.maps.tiled.parser import pytmx
from game.app import App, Pacer, open_window
from game.screens.battle import BattleScreen
from game.screens.briefing import BriefingScreen
from game.session import PERSON

GRIDS = {
    "hex": 'orientation="hexagonal" tilewidth="64" tileheight="56" hexsidelength="32" staggeraxis="x"',
    "square": 'orientation="orthogonal" tilewidth="32" tileheight="32"',
}
PATCH = 5  # cells across each patch of one terrain
DECISIONS = 60


def write_sample(folder: Path, shape: str, side: int, style: str) -> Path:
    """One full layer in CSV: patches of land, sea, cloud and peaks."""
    patches = np.random.default_rng(SEED).choice([1, 2, 3, 4], (side // PATCH,) * 2, p=[0.45, 0.35, 0.1, 0.1])
    tiles = ",".join(map(str, patches.repeat(PATCH, 0).repeat(PATCH, 1).ravel().tolist()))
    size, path = f'width="{side}" height="{side}"', folder / f"{shape}-{side}-{style}.tmx"
    path.write_text(
        f'<map {GRIDS[shape]} {size}><properties><property name="style" value="{style}"/></properties>'
        f'<tileset firstgid="1" source="{SHIPPED / "maps" / "tiles" / shape}.tsx"/>'
        f'<layer name="Ground" {size}><data encoding="csv">{tiles}</data></layer></map>'
    )
    return path


def _cpu_time(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def _shown(path: Path) -> list[str]:
    opened = open_window()
    opened.size = 1920, 1080
    app = App(opened.get_surface())
    pacer = Pacer(app, opened)
    wall, cpu = perf_counter(), process_time()
    scenario = load_scenario(path)
    app.open(BriefingScreen(app, scenario))
    pacer.show([])
    briefing = perf_counter() - wall
    app.open(BattleScreen(app, Match(scenario, SEED), {"blue": PERSON, "red": PERSON}))
    pacer.show([])
    lines = [f"briefing {briefing:.2f} s   battle {perf_counter() - wall:.2f} s, CPU {process_time() - cpu:.2f} s"]
    window.timed(pacer, lambda frame: [], 120)
    for name, inputs in window.MOVES.items():
        frames = window.timed(pacer, inputs, window.FRAMES)
        lines.append(
            f"{name:<6}{spread([each.shown for each in frames])}   CPU {spread([each.cpu for each in frames])}"
        )
    return [*lines, f"peak  {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB"]


def _played(path: Path) -> str:
    match, bot, times = Match(load_scenario(path), SEED), make_bot("veteran", SEED), list[float]()
    while match.outcome is None and len(times) < DECISIONS:
        times.append(_cpu_time(lambda: match.play(bot.choose(match))))
    return f"a veteran's decision, CPU {spread(times)}"


def _read(path: Path) -> str:
    ours = min(_cpu_time(lambda: read_map(path)) for _ in range(3))
    peer = min(_cpu_time(lambda: pytmx.TiledMap(str(path))) for _ in range(3))
    return f"read, CPU {1000 * ours:.0f} ms, {ours / peer:.2f} times bare pytmx"


def large_maps(only: str) -> Iterator[str]:
    """Large maps at 1920x1080, each in a new process. Times to the screen count from opening the file."""
    with tempfile.TemporaryDirectory() as folder:
        for side, shape, style in product((200, 1000), GRIDS, ("tiles", "painted")):
            path = write_sample(Path(folder), shape, side, style)
            if only in path.stem:
                with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
                    lines = fresh.submit(_shown, path).result()
                lines += [_read(path), _played(path)] if style == "tiles" else []
                yield from (f"{path.stem:<20} {line}" for line in lines)
