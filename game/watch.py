"""Notices when files are saved, added or removed."""

from collections.abc import Callable, Iterable
from pathlib import Path

from engine.folders import home

Stamp = tuple[int, int] | None  # when a file was written and its size, if it is there


class Watch:
    def __init__(self, paths: Callable[[], Iterable[Path]]) -> None:
        self._paths = paths
        self._seen = self._stamps()

    def _stamps(self) -> dict[Path, Stamp]:
        return {path: _stamp(path) for path in self._paths()}

    def changed(self) -> bool:
        """Since it was last asked."""
        before, self._seen = self._seen, self._stamps()
        return before != self._seen

    def catch_up(self) -> None:
        """With a changed list of files. Those known keep their stamps, so a save made meanwhile is not missed."""
        self._seen = {path: self._seen.get(path, stamp) for path, stamp in self._stamps().items()}


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def users_files(*folders: str) -> list[Path]:
    """What is in those parts of the user's folder, as deep as the game looks."""
    return [path for folder in folders for depth in ("[!.]*", "*/[!.]*") for path in (home() / folder).glob(depth)]
