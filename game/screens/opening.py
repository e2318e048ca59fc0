"""Opens a mission, a map or a save, however it was asked for."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine import FurballError, load_scenario
from engine.folders import MAP_SUFFIXES, SAVE_SUFFIX, YAML_SUFFIXES
from game.app import App
from game.screens.briefing import BriefingScreen
from game.screens.chooser import Chooser
from game.screens.coach import begin_lesson
from game.screens.loading import read_save, refuse
from game.ui.widgets import Button


def is_save(name: str | Path) -> bool:
    return Path(name).suffix.casefold() == SAVE_SUFFIX


def read(name: str | Path) -> Callable[[App], None]:
    """Reads it now, and returns what shows it on top of whatever is open."""
    if not is_save(name):
        scenario = load_scenario(name)
        if scenario.briefing.lesson:
            return lambda app: begin_lesson(app, scenario)
        return lambda app: app.open(BriefingScreen(app, scenario, name))
    return read_save(Path(name))


def open_file(app: App, name: str | Path) -> None:
    try:
        read(name)(app)
    except FurballError as error:
        refuse(app, error)


def choose_file(app: App) -> None:
    suffixes = (*MAP_SUFFIXES, *YAML_SUFFIXES, SAVE_SUFFIX)
    app.open(Chooser(app, "Open a map, a scenario or a save", suffixes, partial(open_file, app)))


def open_button(app: App) -> Button:
    return Button("Open a file", partial(choose_file, app), "o")
