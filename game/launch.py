"""The ways into the window, and into a picture of it."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame

from engine import FileError, FurballError, Match, load_scenario
from engine.folders import MAP_SUFFIXES, is_save
from engine.maps.tiled import read_map
from game.app import App
from game.boards import board_for
from game.ground.tiles import bare
from game.screens.coach import offer_a_lesson
from game.screens.opening import read
from game.screens.title import TitleScreen
from game.ui.controls import Ui
from game.window import run

NO_WINDOW_NEEDED = "'furball simulate' and 'furball render' need none."


def opening(name: str | None) -> Callable[[App], None]:
    """The file is read here, so that a bad one is refused before a window opens."""
    show = read(name) if name else None

    def start(app: App) -> None:
        app.open(title := TitleScreen(app))
        if show:
            show(app)
        elif not app.settings.lesson_offered:
            title.raise_the_curtain()
            offer_a_lesson(app)

    return start


def play(name: str | None) -> None:
    start = opening(name)

    def start_if_visible(app: App) -> None:
        # With no display SDL draws off screen, and the game would wait for ever for a click.
        if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
            raise FurballError(f"There is no display to open a window on. {NO_WINDOW_NEEDED}")
        start(app)

    try:
        run(start_if_visible)
    except pygame.error as error:
        raise FurballError(f"The window failed: {error}. {NO_WINDOW_NEEDED}") from error


def render(name: str, out: Path, size: tuple[int, int], *, art_only: bool) -> None:
    if art_only:
        is_map = Path(name).suffix.casefold() in MAP_SUFFIXES
        path = Path(name) if is_map else _match(name).scenario.map_path
        if path is None:
            raise FurballError(f"{name} has no map, so --bare has nothing to draw.")
        picture = bare(read_map(path))
    else:
        picture = _board_picture(_match(name), size)
    try:
        pygame.image.save(picture, out)
    except (pygame.error, OSError) as error:
        raise FileError(out, "cannot be written. Check that its folder exists.") from error


def _match(name: str) -> Match[Any]:
    return Match.load(name) if is_save(name) else Match(load_scenario(name), seed=0)


def _board_picture(match: Match[Any], size: tuple[int, int]) -> pygame.Surface:
    ui, board = Ui(pygame.Surface(size, depth=32)), board_for(match.scenario)
    board.catch_up(match.position, jump=True)
    board.draw_scene(ui, ui.area, whole=True)
    board.sharpen()
    board.draw_scene(ui, ui.area, whole=True)
    return ui.surface
