"""The window, and a loop that sleeps whenever nothing moves."""

import gc
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from time import perf_counter

import pygame
from pygame import Event

from engine.errors import FurballError
from game import sprites
from game.app import LOOK, App, Screen
from game.screens.notice import LastWords
from game.ui import theme

FRAME_RATE = 60
LONGEST_FRAME = 0.05  # seconds: after a longer gap, animations do not leap
CHORES_END = 0.012  # seconds into a frame: the last chore must be over before the next frame is due
CHORES_SHARE = 0.3  # of a slow frame's time, or a large window's ground would stay rough
LOOK_EVERY = 400  # milliseconds


def open_window() -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.display.init()
    desktop = pygame.display.get_desktop_sizes()[0]
    width = max(theme.SMALLEST_WINDOW[0], round(0.84 * min(desktop[0], desktop[1] * 16 / 9)))
    window = pygame.Window("Furball", (width, round(width * 9 / 16)), resizable=True)
    window.minimum_size = theme.SMALLEST_WINDOW
    window.set_icon(sprites.window_icon())
    pygame.key.set_repeat(350, 60)
    return window


def run(start: Callable[[App], None]) -> None:
    window = open_window()
    app = App(window.get_surface())
    try:
        start(app)
        loop_with_a_net(app, window)
    finally:
        app.sound.close()
        app.thinker.shutdown(cancel_futures=True)
        pygame.quit()


def loop_with_a_net(app: App, window: pygame.Window) -> None:
    """An unexpected error is told in the window, if that still works, and then in the terminal."""
    try:
        loop(app, window)
    except KeyboardInterrupt:
        app.quit()
        raise
    except Exception as error:
        from game.mishap import rescue  # it imports the battle, which the title need not wait for

        told = rescue(app, error)
        app.ui.surface.set_clip(None)
        app.ui.controls = []
        app.screens = [LastWords(app, "Something went wrong", *told.split("\n\n"))]
        with suppress(Exception):
            loop(app, window)
        raise FurballError(told) from error


class Pacer:
    """The three parts of a frame's time: waiting for it, showing it, and using what is left."""

    def __init__(self, app: App, window: pygame.Window) -> None:
        self._app, self._window = app, window
        self._clock = pygame.Clock()
        self._began = self._seconds = 0.0
        self._full_screen = False
        self._tidied_for: Screen | None = None

    def wait(self) -> None:
        self._seconds = min(self._clock.tick(FRAME_RATE) / 1000, LONGEST_FRAME)
        self._began = perf_counter()

    def show(self, events: Iterable[Event]) -> bool:
        """Returns whether another frame is needed without any input."""
        app = self._app
        self._fill_the_screen(app.settings.full_screen)
        app.fit(self._window.get_surface())
        for event in events:
            app.handle(event)
            if not app.screens:
                return True
        moving = app.frame(self._seconds)
        self._window.flip()
        return moving or app.settings.full_screen != self._full_screen

    def _fill_the_screen(self, wanted: bool) -> None:
        if wanted and not self._full_screen:
            self._window.set_fullscreen(desktop=True)
        elif self._full_screen and not wanted:
            self._window.set_windowed()
        self._full_screen = wanted

    def use_spare_time(self) -> bool:
        """Returns whether more is wanted."""
        if self._app.screens and self._app.screen is not self._tidied_for:
            self._tidied_for = self._app.screen
            _tidy_memory()
        spent = perf_counter() - self._began
        return self._app.ui.do_chores(self._began + max(CHORES_END, (1 + CHORES_SHARE) * spent))


def _tidy_memory() -> None:
    """Collect garbage as a screen opens and set the survivors aside, or Python would stall a frame to search them."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()


def _sleep(app: App) -> list[Event]:
    """Until there is an input, or a file has changed. A look that finds nothing new costs no frame."""
    while (event := pygame.event.wait()).type == LOOK:
        if app.look_at_files():
            return []
    return [event]


def loop(app: App, window: pygame.Window) -> None:
    pacer, busy = Pacer(app, window), True
    pygame.time.set_timer(LOOK, LOOK_EVERY)
    while app.screens:
        woken_by = [] if busy else _sleep(app)
        pacer.wait()
        busy = pacer.show([*woken_by, *pygame.event.get()])
        busy = pacer.use_spare_time() or busy
