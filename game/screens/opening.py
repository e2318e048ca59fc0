"""Opens a mission, a map, a save or a career, however it was asked for."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path

from engine import FileError, FurballError, load_scenario, savefile
from engine.folders import CAREER_SUFFIX, MAP_SUFFIXES, SAVE_SUFFIX, YAML_SUFFIXES, is_save
from engine.ruleset import packages
from game import shelf
from game.app import App
from game.boards import with_careers
from game.screens.briefing import BriefingScreen
from game.screens.chooser import Chooser
from game.screens.coach import begin_lesson
from game.screens.loading import read_save, refuse
from game.ui.widgets import Button


def read(name: str | Path) -> Callable[[App], None]:
    """Reads it now, and returns what shows it on top of whatever is open."""
    if shelf.is_career(Path(name)):
        return _read_career(Path(name))
    if not is_save(name):
        scenario = load_scenario(name)
        if scenario.briefing.lesson:
            return lambda app: begin_lesson(app, scenario)
        return lambda app: app.open(BriefingScreen(app, scenario, name))
    return read_save(Path(name))


def _read_career(path: Path) -> Callable[[App], None]:
    package = packages().get(savefile.read(path)[0].ruleset)
    if not package or (board := f"game.boards.{package.name}") not in with_careers():
        raise FileError(path, f"is not a career. A saved battle's name ends in {SAVE_SUFFIX}.")
    show: Callable[[App], None] = import_module(f"{board}.career.careers").read_career(path)
    return show


def open_file(app: App, name: str | Path) -> None:
    try:
        read(name)(app)
    except FurballError as error:
        refuse(app, error)


def go_on(app: App) -> None:
    """With what was last left unfinished. It is looked for afresh, since another window may have moved it on."""
    if save := shelf.unfinished():
        open_file(app, save.path)


def career_buttons(app: App, label: str, key: str) -> list[Button]:
    def show(board: str) -> None:
        app.open(import_module(f"{board}.career.careers").CareersScreen(app))

    return [Button(label, partial(show, board), key) for board in with_careers()]


def choose_file(app: App) -> None:
    suffixes = (*MAP_SUFFIXES, *YAML_SUFFIXES, SAVE_SUFFIX, CAREER_SUFFIX)
    app.open(Chooser(app, "Open a map, a scenario, a save or a career", suffixes, partial(open_file, app)))


def open_button(app: App) -> Button:
    return Button("Open a file", partial(choose_file, app), "o")
