"""Times the engine, the commands and the window: `python -m benchmarks [PART...] [--only NAME] [--quick]`."""

import argparse
import compileall
import os
import platform
import tempfile
from time import perf_counter

from benchmarks import bots, evening, growth, headless, launching, maps, replays, window
from benchmarks.samples import Scope
from engine.folders import SHIPPED

PARTS = {
    "play": headless.random_play,
    "bots": bots.bot_turns,
    "batches": bots.batches,
    "growth": growth.tenfold,
    "saves": headless.saving,
    "commands": launching.commands,
    "launch": launching.launch,
    "frames": window.frames,
    "maps": maps.large_maps,
    "replays": replays.jumps,
    "crowds": maps.crowds,
    "games": evening.many_games,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; by default, all")
    parser.add_argument("--only", default="", help="only the scenarios whose name or ruleset holds this")
    parser.add_argument("--quick", action="store_true", help="smaller samples, in about two minutes")
    arguments = parser.parse_args()
    if unknown := [part for part in arguments.parts if part not in PARTS]:
        parser.error(f"there is no part called '{unknown[0]}'. The parts are {', '.join(PARTS)}.")
    for package in "engine", "game":  # as installing does, so that no launch is timed while it compiles
        compileall.compile_dir(SHIPPED / package, quiet=1)
    print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    with tempfile.TemporaryDirectory() as home:
        os.environ["FURBALL_HOME"] = home
        for part in arguments.parts or PARTS:
            print(f"\n{part}: {PARTS[part].__doc__}")
            start = perf_counter()
            for line in PARTS[part](Scope(arguments.only, arguments.quick)):
                print(f"  {line}", flush=True)
            print(f"  (measured in {perf_counter() - start:.0f} s)")


if __name__ == "__main__":
    main()
