"""Where maps, aircraft and sprites are looked for."""

import os
from collections.abc import Collection
from pathlib import Path

import platformdirs

from engine.errors import FileError

SHIPPED = Path(__file__).resolve().parent.parent
SAVE_SUFFIX = ".furball"
CAREER_SUFFIX = ".career"
MAP_SUFFIXES = (".tmx", ".tmj", ".json")
YAML_SUFFIXES = (".yaml", ".yml")


def home() -> Path:
    """The user's own folder. It need not exist."""
    return Path(os.environ.get("FURBALL_HOME") or platformdirs.user_data_dir("furball", appauthor=False))


def data_folders(name: str) -> tuple[Path, Path]:
    """The user's folder of that name, then the shipped one."""
    return home() / name, SHIPPED / name


def is_shipped(path: Path) -> bool:
    return any(path.is_relative_to(SHIPPED / name) for name in ("maps", "aircraft_data", "sprites", "campaigns"))


def is_save(name: str | Path) -> bool:
    return Path(name).suffix.casefold() == SAVE_SUFFIX


def with_subfolders(top: Path) -> list[Path]:
    return [top, *(path for path in _visible(top) if os.path.isdir(path))]  # noqa: PTH112  (Path.is_dir can raise)


def files_in(folder: Path, suffixes: Collection[str] = YAML_SUFFIXES) -> list[Path]:
    return [path for path in _visible(folder) if path.suffix.casefold() in suffixes and is_file(path)]


def _visible(folder: Path) -> list[Path]:
    """Not the hidden files, which editors and macOS leave beside others. A folder that cannot be read is empty."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError:
        return []


def is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113  (Path.is_file raises on an overlong name)


def read_bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        raise FileError(path, f"cannot be read: {error.strerror}.") from error
    if len(content) > most:
        raise FileError(path, f"is over the limit of {most:,} bytes. Make it smaller.")
    return content
