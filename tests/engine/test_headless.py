"""The engine needs neither pygame nor the window's code."""

import ast
import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import pytest

from engine.folders import SHIPPED

FORBIDDEN = {"game", "pygame", "pygame_gui"}
A_WHOLE_GAME = """
import json, sys
from engine import Match, load_scenario, make_bot

match, bot = Match(load_scenario(sys.argv[1]), seed=1), make_bot("rookie", seed=1)
while match.outcome is None:
    match.play(bot.choose(match))
match.save(sys.argv[2])
print(json.dumps({"last": Match.load(sys.argv[2]).events[-1].kind, "modules": list(sys.modules)}))
"""


def imported_by(source: str) -> Iterator[str]:
    """The top-level packages, even those imported inside a function or only for the type checker."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module.partition(".")[0]


@pytest.mark.parametrize(
    "source", ["import os, pygame.draw as draw", "from game.ui import theme", "def late():\n    import pygame_gui"]
)
def test_the_search_finds_an_import_however_it_is_written(source: str) -> None:
    assert FORBIDDEN.intersection(imported_by(source))


def test_no_module_of_the_engine_imports_the_window() -> None:
    imports = {path: set(imported_by(path.read_text("utf-8"))) for path in (SHIPPED / "engine").rglob("*.py")}
    assert "engine" in imports[SHIPPED / "engine" / "match.py"]
    assert {path: names & FORBIDDEN for path, names in imports.items() if names & FORBIDDEN} == {}


def test_a_game_on_a_tiled_map_never_loads_the_window(tmp_path: Path) -> None:
    """pytmx imports pygame whenever it can, so reading our own imports is not enough."""
    files = SHIPPED / "maps" / "savage-skies" / "long-water.tmx", tmp_path / "a.furball"
    run = subprocess.run([sys.executable, "-c", A_WHOLE_GAME, *files], cwd=SHIPPED, capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
    report = json.loads(run.stdout)
    packages = {name.partition(".")[0] for name in report["modules"]}
    assert report["last"] == "result"
    assert "pytmx" in packages
    assert packages & FORBIDDEN == set()
