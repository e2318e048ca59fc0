"""Whole processes: the commands, and the game from launch to a board that waits for a click."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from statistics import median

import psutil

from benchmarks.generated import write_map
from benchmarks.samples import SEED, Scope
from engine.folders import SHIPPED, home

FURBALL = sys.executable, str(SHIPPED / "main.py")

BARE = """
import pygame
pygame.display.set_mode((1920, 1080))
pygame.display.flip()
print("shown", flush=True)
"""

# The game itself, which says when a frame has been shown and opens a mission after the first.
WATCHED = """
import sys, time, pygame
from game import cli, window as windowing

class Window(pygame.Window):
    def flip(self):
        super().flip()
        print(type(running.screen).__name__, time.thread_time(), flush=True)
        if len(running.screens) < 3:
            pygame.event.post(pygame.Event(pygame.USEREVENT))  # wakes the loop, as a click would
        if len(running.screens) == 1:
            running.open_file(sys.argv[1])
        elif len(running.screens) == 2:
            running.screen.players.update(blue="person", red="person")
            running.screen.take_off()

def loop(started, window, loop=windowing.loop):
    global running
    running = started
    del running.screens[1:]  # the offer of a lesson
    window.size = 1920, 1080
    loop(started, window)

pygame.Window, windowing.loop = Window, loop
cli.main([])
"""


def _lines(scope: Scope) -> Iterator[str]:
    yield from ("list", "rules SS-21")
    for duel in scope.duels()[scope.size(0, quick=-1) :]:
        key = duel.ruleset.key
        yield f"new scenario {key}.yaml --ruleset {key}"
        yield f"check {key}.yaml"
        yield f"render {duel.name} -o board.png"
        yield f"play {duel.name} --text --blue rookie --red rookie --seed {SEED}"
        yield f"play {key}-lesson --text"
        yield f"simulate {duel.name} --games 4 --jobs 1"
    yield f"check {write_map(home(), 'hex', 200)}"


def _run(line: str, folder: str) -> tuple[float, float]:
    """By the clock, and in processor time. Text play is given no input, so a lesson stops at its first question."""
    start, before = time.perf_counter(), os.times()
    subprocess.run([*FURBALL, *line.split()], check=True, capture_output=True, input=b"", cwd=folder)
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return time.perf_counter() - start, cpu


def commands(scope: Scope) -> Iterator[str]:
    """Commands, from start to exit: the median of three runs, or one quick one."""
    with ExitStack() as stack:
        folders = [stack.enter_context(tempfile.TemporaryDirectory()) for _ in range(scope.size(3, quick=1))]
        for line in _lines(scope):
            clock, cpu = map(median, zip(*(_run(line, folder) for folder in folders), strict=True))
            yield f"{clock:5.2f} s   CPU {cpu:5.2f} s   furball {line.replace(str(home()), '.')}"


def _bare_window() -> float:
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", BARE], stdout=subprocess.PIPE) as peer:
        assert peer.stdout
        next(line for line in peer.stdout if line.strip() == b"shown")
        return time.perf_counter() - start


def launch(scope: Scope) -> Iterator[str]:
    """Launching at 1920x1080, then waiting for a click."""
    yield f"{'a bare pygame window':<24} shown {_bare_window():.2f} s"
    for scenario in scope.duels()[scope.size(0, quick=-2) :]:
        start = time.perf_counter()
        with psutil.Popen([sys.executable, "-c", WATCHED, scenario.name], cwd=SHIPPED, stdout=subprocess.PIPE) as game:
            shown = {}
            for line in game.stdout:
                screen, cpu = line.split()
                shown.setdefault(screen, (time.perf_counter() - start, float(cpu)))
                if b"BattleScreen" in shown:
                    break
            time.sleep(scope.size(6, quick=2))
            busy = game.cpu_percent(interval=scope.size(3, quick=0.5))
            memory = sum(process.memory_info().rss for process in (game, *game.children())) / 1e6
            game.terminate()
            game.communicate()
        (title, title_cpu), (battle, _) = shown[b"TitleScreen"], shown[b"BattleScreen"]
        times = f"title {title:.2f} s, CPU {title_cpu:.2f} s   briefing and battle {battle - title:.2f} s more"
        yield f"{scenario.name:<24} {times}   {memory:.0f} MB   {busy:.1f}% of a core"
