"""A temporary folder to play in, and a guard against changing any file outside it."""

import os
import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

CHANGES = {"os.mkdir": 1, "os.remove": 1, "os.rmdir": 1, "os.rename": 2, "open": 1}  # how many arguments are paths
LAUNCHES = {"subprocess.Popen", "os.system", "os.posix_spawn", "webbrowser.open"}
_fences: list[Path] = []


class Trespass(BaseException):
    """Not an Exception, so that the game cannot take it for a full disk."""


@contextmanager
def sandbox() -> Iterator[Path]:
    """It is the home, working and temporary folder, and holds the Furball folder."""
    with TemporaryDirectory(prefix="furball-stress-") as name:
        folder = Path(name).resolve()
        homes = {"HOME": str(folder), "FURBALL_HOME": str(folder / "furball")}
        with patch.dict(os.environ, homes), patch("tempfile.tempdir", str(folder)), chdir(folder):
            _fences.append(folder)
            try:
                yield folder
            finally:
                _fences.pop()


def _guard(event: str, arguments: tuple[Any, ...]) -> None:
    if not _fences:
        return
    if event in LAUNCHES:
        raise Trespass(f"{event}{arguments[:2]}")
    if event not in CHANGES or (event == "open" and not arguments[2] & (os.O_WRONLY | os.O_RDWR)):
        return
    for given in arguments[: CHANGES[event]]:
        if not isinstance(given, int):  # a descriptor was checked when it was opened
            path = Path(os.fsdecode(given)).resolve()
            if not (path.is_relative_to(_fences[-1]) or "__pycache__" in path.parts):
                raise Trespass(f"{event} {path}")


sys.addaudithook(_guard)
