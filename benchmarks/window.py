"""Frames of a battle, in the middle of a fight."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from math import cos, sin
from pathlib import Path
from time import perf_counter, thread_time
from typing import Any, NamedTuple

import psutil
import pygame

from benchmarks.samples import SEED, Scope, afresh, spread
from engine import Match, load_scenario, make_bot
from engine.savefile import PERSON
from engine.state import Action
from game.app import App
from game.screens.battle import BattleScreen
from game.window import FRAME_RATE, Pacer, open_window

SIZE = 1920, 1080


class Opening(NamedTuple):
    scenario: str | Path
    seed: int
    actions: list[Action[Any]]


class Frame(NamedTuple):
    shown: float  # seconds from its input until it is on screen
    done: float  # and until the work in its spare time is over too
    cpu: float  # of `shown`, without the time that other programs took


def opening(name: str | Path, level: str = "veteran", rounds: int = 3, seed: int = SEED) -> Opening:
    match, bot, actions = Match(load_scenario(name), seed), make_bot(level, seed), []
    while match.position.round < rounds or match.question:
        actions.append(bot.choose(match))
        match.play(actions[-1])
        if match.outcome:
            return opening(name, level, rounds, seed + 1)
    return Opening(name, seed, actions)


def _pointer(frame: int) -> tuple[int, int]:
    radius = 120 + 260 * abs(sin(frame / 90))
    return round(760 + radius * cos(frame / 14)), round(500 + 0.8 * radius * sin(frame / 14))


def _rest(frame: int) -> list[pygame.Event]:
    return []


def _hover(frame: int) -> list[pygame.Event]:
    return [pygame.Event(pygame.MOUSEMOTION, pos=_pointer(frame))]


def _pan(frame: int) -> list[pygame.Event]:
    press = [pygame.Event(pygame.MOUSEBUTTONDOWN, pos=_pointer(0), button=2)] * (frame == 0)
    return press + _hover(frame)


def _zoom(frame: int) -> list[pygame.Event]:
    return [pygame.Event(pygame.MOUSEWHEEL, y=0.4 if frame // 16 % 4 in (0, 3) else -0.4)]


MOVES = {"hover": _hover, "pan": _pan, "zoom": _zoom}


def timed(pacer: Pacer, inputs: Callable[[int], list[pygame.Event]], frames: int) -> list[Frame]:
    """The game's own loop, at its own pace, with these inputs."""
    times = []
    for frame in range(frames):
        pacer.wait()
        start, cpu_start = perf_counter(), thread_time()
        pygame.event.clear()
        pacer.show(inputs(frame))
        shown, cpu = perf_counter() - start, thread_time() - cpu_start
        pacer.use_spare_time()
        times.append(Frame(shown, perf_counter() - start, cpu))
    return times


def full_hd(thinker: Executor | None = None) -> tuple[App, Pacer]:
    window = open_window()
    window.size = SIZE
    app = App(window.get_surface(), thinker)
    return app, Pacer(app, window)


def _battle(played: Opening) -> Pacer:
    """The opening is played out on the board, which leaves trails, and stops just short of the person's turn."""
    (app, pacer), match = full_hd(), Match(load_scenario(played.scenario), played.seed)
    app.open(battle := BattleScreen(app, match, {"blue": PERSON, "red": PERSON}))
    for action in played.actions:
        battle.session.play(action)
    timed(pacer, _rest, 1)
    while battle.session.board.position is not match.position:
        battle.session.update(0.2)
    return pacer


def _summary(frames: Sequence[Frame]) -> str:
    late = sum(frame.done > 1 / FRAME_RATE for frame in frames)
    shown, _, cpu = zip(*frames, strict=True)
    return f"{spread(shown)}   {late:3} late   CPU {spread(cpu)}"


def measured(played: Opening, frames: int, far: bool = False) -> list[str]:
    pacer = _battle(played)
    plan = max(frame.shown for frame in timed(pacer, _rest, 60))
    lines = [f"plan  {1000 * plan:6.1f} ms"]
    for name, inputs in MOVES.items():
        lines.append(f"{name:<6}{_summary(timed(pacer, inputs, frames))}")
        pacer.show([pygame.Event(pygame.MOUSEBUTTONUP, pos=_pointer(frames), button=2)])
    if far:
        timed(pacer, lambda frame: [pygame.Event(pygame.MOUSEWHEEL, y=-1)], 30)
        lines.append(f"far   {_summary(timed(pacer, _pan, frames))}")
    return [*lines, f"then  {psutil.Process().memory_info().rss / 1e6:6.0f} MB"]


def frames(scope: Scope) -> Iterator[str]:
    """Frames at 1920x1080, in the third round. "Plan" lights the reach. A "late" one held up the next."""
    for scenario in scope.scenarios()[scope.size(0, quick=-1) :]:
        lines = afresh(measured, opening(scenario.name), scope.size(400, quick=64))
        yield from (f"{scenario.name:<24} {line}" for line in lines)
