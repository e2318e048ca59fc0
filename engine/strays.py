"""Files that are there, but that the game does not see: they have the wrong ending, or lie in the wrong folder."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from engine.entries import read_yaml, slug
from engine.errors import FileError
from engine.folders import YAML_SUFFIXES, files_in, home, is_file, with_subfolders
from engine.formats import kind_of

_MOST_FILES = 5000  # looked at, since the user's folder may be set to any other
_PICTURES = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")
_ENDINGS = re.compile(r"(\.[a-z]{3,4})+$", re.IGNORECASE)
_TWO_ENDINGS = re.compile(r"\.ya?ml\.(txt|rtf)$", re.IGNORECASE)


def mislaid(name: str, suffixes: Collection[str], place: Path, beside: Iterable[Path] = ()) -> str:
    """If the user has a file of this name that is not seen, what to do with it. It should be in `place`."""
    for path in _called(name, [*_files(beside, "*"), *_files([home()], "*", "*/*", "*/*/*", "*/*/*/*")]):
        if mend := _renaming(path, suffixes):
            return f"{path} {mend}"
        if path.suffix.casefold() in suffixes and path.parent != place and _could_go_in(place, path):
            return f"{path} is in the wrong folder. Move it to {place}."
    return ""


def misnamed(name: str, suffixes: Collection[str], folder: Path) -> FileError | None:
    """The fault of a file in this folder that would be the one of this name, but for its ending."""
    mends = ((path, _renaming(path, suffixes)) for path in _called(name, _files([folder], "*")))
    return next((FileError(path, mend) for path, mend in mends if mend), None)


def unseen() -> Iterator[FileError]:
    """Those in the user's folder that can only have been meant for the game."""
    for path in _files([home()], "*", "*/*", "*/*/*"):
        if _TWO_ENDINGS.search(path.name):
            yield FileError(path, _renaming(path, YAML_SUFFIXES))
    for folder in home(), *with_subfolders(home() / "aircraft_data"):
        for path in files_in(folder, (*YAML_SUFFIXES, ".tmx", ".tmj")):
            with suppress(FileError):
                if (place := home() / _top_for(path)) not in path.parents:
                    yield FileError(path, f"is in the wrong folder. Move it to {place}.")


def _could_go_in(place: Path, path: Path) -> bool:
    """A scenario is not the aircraft that is missed, though it has the same name."""
    with suppress(FileError):
        return path.suffix.casefold() not in YAML_SUFFIXES or place.is_relative_to(home() / _top_for(path))
    return True


def _top_for(path: Path) -> str:
    kind = kind_of(read_yaml(path)) if path.suffix.casefold() in YAML_SUFFIXES else "scenario"
    return {"scenario": "maps", "campaign": "campaigns"}.get(kind, "aircraft_data")


def _files(folders: Iterable[Path], *depths: str) -> list[Path]:
    paths = (path for folder in folders for depth in depths for path in folder.glob(depth.replace("*", "[!.]*")))
    return sorted(filter(is_file, islice(paths, _MOST_FILES)))


def _called(name: str, paths: Iterable[Path]) -> Iterator[Path]:
    wanted = slug(_ENDINGS.sub("", Path(name.replace("\\", "/")).name))
    return (path for path in paths if slug(_ENDINGS.sub("", path.name)) == wanted)


def _renaming(path: Path, suffixes: Collection[str]) -> str:
    """What to do about its ending, if that is all that is wrong with it."""
    stem = _ENDINGS.sub("", path.name)
    endings = re.findall(r"\.\w+", path.name.removeprefix(stem).casefold())
    if ".png" in suffixes and endings and endings[-1] in _PICTURES and endings[-1] not in suffixes:
        return "is not an SVG or a PNG. Export it as one of those, or rename it if it is no sprite."
    if len(endings) == 2 and endings[0] in suffixes and endings[1] in (*suffixes, ".txt", ".rtf"):
        return f"has two endings, though your system may show only one. Rename it to {stem}{endings[0]}."
    if endings in ([], [".txt"]) and ".yaml" in suffixes:
        return f"does not end in .yaml. Rename it to {stem}.yaml."
    return ""
