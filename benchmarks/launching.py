"""Whole processes: the commands, and the game from launch to a board that waits for a click."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from statistics import median

import psutil

from benchmarks.samples import scenarios
from engine.folders import SHIPPED

FURBALL = sys.executable, str(SHIPPED / "main.py")

# The game itself, which says when a frame has been shown and opens a mission after the first.
WATCHED = """
import sys, pygame
from game import app, cli

class Window(pygame.Window):
    def flip(self):
        super().flip()
        print(type(running.screen).__name__, flush=True)
        if len(running.screens) < 3:
            pygame.event.post(pygame.Event(pygame.USEREVENT))  # wakes the loop, as a click would
        if len(running.screens) == 1:
            running.open_file(sys.argv[1])
        elif len(running.screens) == 2:
            running.screen.players.update(blue="person", red="person")
            running.screen.take_off()

def loop(started, window, loop=app.loop):
    global running
    running = started
    window.size = 1920, 1080
    loop(started, window)

pygame.Window, app.loop = Window, loop
cli.main([])
"""


def commands(only: str) -> Iterator[str]:
    """Commands, from start to exit: the median of three runs."""
    with tempfile.TemporaryDirectory() as folder:
        lines = ["list", "rules SS-21"]
        for duel in scenarios(only, "-duel"):
            lines.append(f"render {duel.name} -o {folder}/board.png")
            lines += [f"simulate {duel.name} --games 40 --jobs {jobs}" for jobs in (1, 2)]
        for line in lines:
            times = []
            for _ in range(3):
                start = time.perf_counter()
                subprocess.run([*FURBALL, *line.split()], check=True, capture_output=True)
                times.append(time.perf_counter() - start)
            yield f"{median(times):6.2f} s   furball {line.replace(folder, '.')}"


def launch(only: str) -> Iterator[str]:
    """Launching at 1920x1080, then waiting for a click."""
    for scenario in scenarios(only, "-duel"):
        start = time.perf_counter()
        with psutil.Popen([sys.executable, "-c", WATCHED, scenario.name], cwd=SHIPPED, stdout=subprocess.PIPE) as game:
            shown = {}
            for line in game.stdout:
                shown.setdefault(line.strip(), time.perf_counter() - start)
                if b"BattleScreen" in shown:
                    break
            time.sleep(6)
            busy = game.cpu_percent(interval=3)
            memory = sum(process.memory_info().rss for process in (game, *game.children())) / 1e6
            game.terminate()
        title = shown[b"TitleScreen"]
        times = f"title {title:.2f} s   briefing and battle {shown[b'BattleScreen'] - title:.2f} s more"
        yield f"{scenario.name:<24} {times}   {memory:.0f} MB   {busy:.1f}% of a core"
