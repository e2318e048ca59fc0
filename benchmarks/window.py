"""Frames of a battle, in the middle of a fight."""

from collections.abc import Callable, Iterator
from math import cos, sin
from time import perf_counter
from typing import Any

import pygame

from benchmarks.samples import SEED, scenarios, spread
from engine import Match, make_bot
from engine.scenario import Scenario
from game.app import App, open_window
from game.screens.battle import BattleScreen
from game.session import PERSON

FRAMES = 400


def mid_fight(scenario: Scenario[Any], seed: int = SEED, rounds: int = 3) -> Match[Any]:
    match, bot = Match(scenario, seed), make_bot("veteran", seed)
    while match.position.round < rounds or match.question:
        match.play(bot.choose(match))
        if match.outcome:
            return mid_fight(scenario, seed + 1, rounds)
    return match


def _pointer(frame: int) -> tuple[int, int]:
    radius = 120 + 260 * abs(sin(frame / 90))
    return round(760 + radius * cos(frame / 14)), round(500 + 0.8 * radius * sin(frame / 14))


def _hover(frame: int) -> list[pygame.Event]:
    return [pygame.Event(pygame.MOUSEMOTION, pos=_pointer(frame))]


def _pan(frame: int) -> list[pygame.Event]:
    press = [pygame.Event(pygame.MOUSEBUTTONDOWN, pos=_pointer(0), button=2)] * (frame == 0)
    release = [pygame.Event(pygame.MOUSEBUTTONUP, pos=_pointer(frame), button=2)] * (frame == FRAMES - 1)
    return press + _hover(frame) + release


def _zoom(frame: int) -> list[pygame.Event]:
    return [pygame.Event(pygame.MOUSEWHEEL, y=0.4 if frame // 16 % 4 in (0, 3) else -0.4)]


def _timed(app: App, window: pygame.Window, inputs: Callable[[int], list[pygame.Event]], frames: int) -> list[float]:
    times = []
    for frame in range(frames):
        start = perf_counter()
        for event in inputs(frame):
            app.handle(event)
        app.frame(1 / 60)
        window.flip()
        times.append(perf_counter() - start)
    return times


def frames(only: str) -> Iterator[str]:
    """Frames at 1920x1080, in the third round. "Plan" is the frame that lights the reach."""
    window = open_window()
    window.size = 1920, 1080
    for scenario in scenarios(only):
        app = App(window.get_surface())
        app.open(battle := BattleScreen(app, mid_fight(scenario), {"blue": PERSON, "red": PERSON}))
        battle.session.board.draw(app.ui, pygame.FRect(0, 52, 1220, 812), None)
        plan = max(_timed(app, window, lambda frame: [], 120))
        yield f"{scenario.name:<24} plan  {1000 * plan:6.1f} ms"
        for name, inputs in ("hover", _hover), ("pan", _pan), ("zoom", _zoom):
            yield f"{'':<24} {name:<6}{spread(_timed(app, window, inputs, FRAMES))}"
