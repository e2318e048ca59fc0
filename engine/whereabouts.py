"""How a save names its map and its pictures without giving away the folders of the machine that wrote it."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import Any

from engine.folders import SHIPPED, home, is_file, is_shipped


def legible(text: str) -> str:
    """A file's name need not be UTF-8, but JSON and fonts need it to be."""
    return text.encode(errors="replace").decode()


def alias(path: Path) -> str:
    """Its place in the game's folder or the user's. Any other folder is given as a digest."""
    if is_shipped(path):
        return f"shipped/{legible(path.relative_to(SHIPPED).as_posix())}"
    if path.is_relative_to(own := home().resolve()) and legible(name := path.relative_to(own).as_posix()) == name:
        return f"own/{name}"
    return f"{sha256(os.fsencode(path)).hexdigest()[:16]}/{legible(path.name)}"


def remember(path: Path) -> None:
    """Note, on this machine only, which file a digest stands for. Without the note a save still opens."""
    if (top := alias(path).partition("/")[0]) not in ("shipped", "own"):
        with suppress(OSError):
            _notes().mkdir(parents=True, exist_ok=True)
            (_notes() / top).write_bytes(os.fsencode(path))


def find(name: str, beside: Path) -> Path | None:
    top, _, rest = name.partition("/")
    places = [beside / PurePosixPath(rest).name]
    if top in ("shipped", "own"):
        places.insert(0, (SHIPPED if top == "shipped" else home()) / rest)
    elif top.isalnum():
        with suppress(OSError):
            places.insert(0, Path(os.fsdecode((_notes() / top).read_bytes())))
    return next((place.resolve() for place in places if is_file(place)), None)


def _notes() -> Path:
    return home() / ".places"


def own_sprites(plain: Any) -> Iterator[str]:
    """The paths of the user's own pictures in a position, which is given as plain data."""
    if isinstance(plain, dict):
        if isinstance(name := plain.get("sprite"), str) and Path(name).is_absolute():
            yield name
        plain = list(plain.values())
    if isinstance(plain, list | tuple):
        for part in plain:
            yield from own_sprites(part)


def renamed(plain: Any, names: Mapping[str, str]) -> Any:
    if isinstance(plain, dict):
        return {key: renamed(part, names) for key, part in plain.items()}
    if isinstance(plain, list | tuple):
        return [renamed(part, names) for part in plain]
    return names.get(plain, plain) if isinstance(plain, str) else plain
