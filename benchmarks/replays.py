"""Jumping about in a replay."""

from collections.abc import Iterator
from itertools import cycle, islice
from random import Random
from time import thread_time
from typing import Any

import pygame

from benchmarks.headless import LONG
from benchmarks.samples import SEED, Scope, spread
from engine import Match, make_bot
from game.app import App
from game.screens.replay import ReplayScreen
from game.window import Pacer, open_window

JUMPS = 40


def _jumps(window: pygame.Window, match: Match[Any]) -> str:
    app = App(window.get_surface())
    app.open(screen := ReplayScreen(app, match))
    app.frame(0)
    Pacer(app, window).use_spare_time()  # as the game does when a screen opens
    times = []
    for moment in Random(SEED).choices(screen.playback.stops, k=JUMPS):
        start = thread_time()
        screen.playback.jump(moment)
        app.frame(0)
        times.append(thread_time() - start)
    return f"{len(match.steps):5} steps   {spread(times)}"


def jumps(scope: Scope) -> Iterator[str]:
    """CPU time of a jump in a replay and its frame, at 1920x1080: in a duel, then in its steps repeated."""
    window = open_window()
    window.size = 1920, 1080
    for scenario in scope.duels():
        match, bot = Match(scenario, SEED), make_bot("rookie", SEED)
        while not match.outcome:
            match.play(bot.choose(match))
        long = Match.from_steps(scenario, list(islice(cycle(match.steps[:-1]), LONG)))
        yield f"{scenario.name:<24} {_jumps(window, match)}"
        yield f"{'':<24} {_jumps(window, long)}"
