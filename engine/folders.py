"""Where maps, aircraft and sprites are looked for."""

import os
from pathlib import Path

import platformdirs

SHIPPED = Path(__file__).resolve().parent.parent


def home() -> Path:
    """The user's own folder. It need not exist."""
    return Path(os.environ.get("FURBALL_HOME") or platformdirs.user_data_dir("furball", appauthor=False))


def data_folders(name: str) -> tuple[Path, Path]:
    """The user's folder of that name, then the shipped one."""
    return home() / name, SHIPPED / name


SAVE_SUFFIX = ".furball"
YAML_SUFFIXES = (".yaml", ".yml")


def yaml_files(folder: Path) -> list[Path]:
    """Not the hidden ones, which editors and macOS leave beside a file."""
    return sorted(path for path in folder.glob("[!.]*") if path.suffix.casefold() in YAML_SUFFIXES)
