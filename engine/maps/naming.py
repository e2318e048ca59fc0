"""How a scenario names its map, and what a file is called on screen."""

from pathlib import Path
from string import capwords

from engine.entries import Entry, slug
from engine.errors import suggestion
from engine.folders import MAP_SUFFIXES, data_folders, files_in, home, is_file, with_subfolders
from engine.strays import mislaid
from engine.whereabouts import legible


def find_map(scenario: Entry) -> Path:
    """Beside the scenario, or in a maps folder. Its ending, its letter case and its subfolder may go unsaid."""
    name, beside = scenario["map"].text().replace("\\", "/"), scenario.path.parent
    for folder in (beside, *data_folders("maps")):
        if is_file(folder / name):
            return folder / name
    tops = data_folders("maps")
    folders = [top / Path(name).parent for top in (beside, *tops)]
    folders += [folder for top in tops for folder in with_subfolders(top) if "/" not in name]
    maps = [path for folder in folders for path in files_in(folder, MAP_SUFFIXES)]
    if found := [path for path in maps if slug(Path(name).name) in (slug(path.name), slug(path.stem))]:
        return found[0]
    names = {path.name for path in maps}
    mend = mislaid(name, MAP_SUFFIXES, home() / "maps", [beside]) or (names and suggestion(Path(name).name, names))
    scenario["map"].refuse(f"the map '{name}' is not beside this file or in a maps folder. {mend or 'Check its name.'}")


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
