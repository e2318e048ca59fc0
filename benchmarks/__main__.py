"""Times the engine, the command line and the window: `python -m benchmarks [PART...] [--only NAME]`."""

import argparse
import os
import platform
import tempfile

from benchmarks import headless, launching, maps, window

PARTS = {
    "play": headless.random_play,
    "bots": headless.bot_turns,
    "saves": headless.saving,
    "commands": launching.commands,
    "launch": launching.launch,
    "frames": window.frames,
    "maps": maps.large_maps,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; by default, all")
    parser.add_argument("--only", default="", help="only the scenarios whose name or ruleset holds this")
    arguments = parser.parse_args()
    print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as home:
        os.environ["FURBALL_HOME"] = home
        for part in arguments.parts or PARTS:
            print(f"\n{PARTS[part].__doc__}")
            for line in PARTS[part](arguments.only):
                print(f"  {line}", flush=True)


if __name__ == "__main__":
    main()
