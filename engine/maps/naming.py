"""How a scenario names its map, and what a file is called on screen."""

from pathlib import Path
from string import capwords

from engine.entries import Entry, is_called, slug
from engine.errors import suggestion
from engine.folders import MAP_SUFFIXES, SHIPPED, data_folders, files_in, home, is_file, with_subfolders
from engine.strays import mislaid
from engine.whereabouts import legible


def find_map(scenario: Entry) -> Path:
    if path := map_of(scenario):
        return path
    name, beside = scenario["map"].text(), scenario.path.parent
    shipped = [path for folder in with_subfolders(SHIPPED / "maps") for path in files_in(folder, MAP_SUFFIXES)]
    names = {*(path.name for path in _maps_near(name, beside)), *map(map_name, shipped)}
    mend = mislaid(name, MAP_SUFFIXES, home() / "maps", [beside])
    # A shipped map is only offered, since the one that is missing may be the user's own of the same name.
    if not mend and (namesake := _called(name, shipped)):
        mend = f"Did you mean '{map_name(namesake)}'?"
    mend = mend or suggestion(name, names, "Check its name.")
    scenario["map"].refuse(f"the map '{name}' is not beside this file or in a maps folder. {mend}")


def map_of(scenario: Entry) -> Path | None:
    """Beside the scenario, or in a maps folder. Its ending, its letter case and a user's subfolder may go unsaid."""
    if not (name := scenario["map"].text().replace("\\", "/")):
        return None
    beside = scenario.path.parent
    exact = (folder / name for folder in (beside, *data_folders("maps")))
    return next(filter(is_file, exact), None) or _called(name, _maps_near(name, beside))


def _maps_near(name: str, beside: Path) -> list[Path]:
    folders = [top / Path(name).parent for top in (beside, *data_folders("maps"))]
    folders += with_subfolders(home() / "maps") if "/" not in name else []
    return [path for folder in folders for path in sorted(files_in(folder, MAP_SUFFIXES), key=_may_be_a_tileset)]


def _may_be_a_tileset(path: Path) -> bool:
    return path.suffix.casefold() == ".json"


def _called(name: str, maps: list[Path]) -> Path | None:
    return next((path for path in maps if is_called(path, Path(name).name)), None)


def map_name(path: Path) -> str:
    """From a maps folder if it is in one, so that the scenario works on another machine."""
    path = path.resolve()
    for folder in map(Path.resolve, data_folders("maps")):
        if path.is_relative_to(folder):
            return path.relative_to(folder).as_posix()
    return path.as_posix()


def title_of(path: Path) -> str:
    """In words: the-narrows.tmx is The Narrows. A name with capitals of its own is left as it is."""
    name = legible(path.stem[:60])
    return capwords(slug(name).replace("-", " ")) if name.islower() else name
