"""Many games in one window, hurried."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import psutil

from benchmarks.samples import SEED, Scope, afresh
from benchmarks.window import full_hd
from engine import Match, load_scenario
from game.app import App
from game.screens.battle import BattleScreen
from game.screens.title import TitleScreen
from game.window import Pacer

STEP = 0.25  # seconds of the game for each update
STEPS_A_FRAME = 16


def _watch(app: App, pacer: Pacer, name: str, seed: int) -> float:
    """A game between bots, from its briefing to its debrief. Returns how long it would have taken to watch."""
    app.open_file(name)
    pacer.show([])
    app.open(battle := BattleScreen(app, Match(load_scenario(name), seed), {"blue": "rookie", "red": "rookie"}))
    for step in count():
        if step % STEPS_A_FRAME == 0 or app.screen is not battle:
            pacer.show([])
            pacer.use_spare_time()
        if app.screen is not battle:
            break
        battle.update(STEP)
        app.thinker.submit(int).result()  # waits for any thinking to end
    battle.leave()
    return step * STEP


def _laps(names: list[str], laps: int) -> list[str]:
    app, pacer = full_hd(ThreadPoolExecutor(1))  # so that what the bots keep is counted too
    app.open(TitleScreen(app))
    lines, watched, process = [], 0.0, psutil.Process()
    for lap in range(1, laps + 1):
        watched += sum(_watch(app, pacer, name, SEED + lap) for name in names)
        memory = f"{process.memory_info().rss / 1e6:4.0f} MB   {process.num_threads()} threads"
        lines.append(f"{lap * len(names):3} games   {watched / 60:4.0f} minutes of animation   {memory}")
    return lines


def many_games(scope: Scope) -> Iterator[str]:
    """Each duel in turn, again and again in one window at 1920x1080, with a frame for every four seconds of play."""
    yield from afresh(_laps, [duel.name for duel in scope.duels()], scope.size(12, quick=3))
