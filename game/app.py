"""The window: a stack of screens, and a loop that sleeps whenever nothing moves."""

from __future__ import annotations

import gc
import os
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from time import perf_counter
from typing import Any

import pygame
from pygame import Event, Surface

from engine.errors import FurballError
from engine.events import Side
from game import sprites
from game.session import PERSON
from game.settings import read_settings, write_settings
from game.sound import Speaker
from game.thinker import Thinker
from game.ui import theme, widgets
from game.ui.controls import Ui
from game.ui.focus import Focus
from game.ui.pen import scale_for
from game.watch import Watch

FRAME_RATE = 60
LONGEST_FRAME = 0.05  # seconds: after a longer gap, animations do not leap
CHORES_END = 0.012  # seconds into a frame: the last chore must be over before the next frame is due
LOOK = pygame.event.custom_type()  # time to see whether any file on show has changed
LOOK_EVERY = 400  # milliseconds


class Screen:
    spent_by_a_battle = False  # it closes along with the battle that it led to
    overlay = False  # drawn over the screen beneath it, dimmed
    typing = False  # whether a question mark is text here
    watch: Watch | None = None  # on the files that it shows

    def __init__(self, app: App) -> None:
        self.app = app

    @property
    def help(self) -> Sequence[tuple[str, str]]:
        """Commands and what they do, for the list of keys, beyond those that its controls declare just now."""
        return ()

    def update(self, seconds: float) -> bool:
        """Returns whether another frame is needed without any input."""
        return False

    def handle(self, event: Event) -> bool:
        """A first look at each input. Returns whether it was used up."""
        return False

    def reload(self) -> None:
        """A watched file has changed."""

    def may_close(self) -> bool:
        return True

    def closing(self) -> None:
        """The game is about to quit."""

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError


class App:
    def __init__(self, surface: Surface, thinker: Executor | None = None) -> None:
        self.ui = Ui(surface)
        self.ui.open_rule = self.open_rule
        self.screens: list[Screen] = []
        self.players: dict[Side, str] = {"blue": PERSON, "red": "rookie"}  # as last chosen
        self.settings, self.settings_trouble = read_settings()
        self.last_folder: Path | None = None  # from which a file was chosen
        self.thinker = thinker or Thinker()
        self._backdrop: Surface | None = None
        self.focus = Focus(self.ui)
        self.sound = Speaker(self.settings.volume)
        self.ui.on_click = lambda: self.sound.play("click")
        self.fit(surface)

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def speed(self) -> float:
        return self.settings.speed

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.settings_trouble = write_settings(self.settings)
        self.sound.volume, self._backdrop = self.settings.volume, None
        self.fit(self.ui.surface)

    def fit(self, surface: Surface) -> None:
        self.ui.take(surface, scale_for(surface.size, self.settings.scale))
        self.ui.still = self.settings.reduced_motion

    def open(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._backdrop = None

    def back(self) -> None:
        self.screens.pop()
        self._backdrop = None

    def back_to(self, kind: type[Screen]) -> None:
        while not isinstance(self.screen, kind):
            self.back()

    def quit(self) -> None:
        for screen in reversed(self.screens):
            screen.closing()
        self.screens.clear()

    def open_rule(self, rule: str) -> None:
        from game.screens.rulebook import RulebookScreen  # its search box is slow to import

        self.open(RulebookScreen(self, rule))

    def open_file(self, name: str | Path) -> None:
        from game.screens.opening import open_file  # screens import this module

        sprites.forget()
        open_file(self, name)

    def look_at_files(self) -> bool:
        """Returns whether the screen had to reload."""
        if changed := bool(self.screen.watch and self.screen.watch.changed()):
            sprites.forget()
            self.screen.reload()
        return changed

    def handle(self, event: Event) -> None:
        if event.type == pygame.QUIT:
            if all(screen.may_close() for screen in self.screens.copy()):
                self.quit()
        elif event.type == LOOK:
            self.look_at_files()
        elif event.type == pygame.DROPFILE:
            self.open_file(Path(event.file))
            self.frame(0)
        elif any(takes(event) for takes in (self._general_key, self.focus.handle, self.screen.handle, self.ui.handle)):
            self._redraw()

    def _redraw(self) -> None:
        """The next input must meet the controls as they now are."""
        if self.screens:
            self.frame(0)

    def _general_key(self, event: Event) -> bool:
        """Those that work on every screen."""
        from game.screens.keys import KeysScreen  # screens import this module

        if event.type != pygame.KEYDOWN:
            return False
        if event.key == pygame.K_F11:
            self.change_settings(full_screen=not self.settings.full_screen)
        elif event.dict.get("unicode") != "?" or self.screen.typing:
            return False
        elif isinstance(self.screen, KeysScreen):
            self.back()
        else:
            self.open(KeysScreen(self))
        return True

    def frame(self, seconds: float) -> bool:
        """Returns whether another is needed without any input."""
        moving = self.screen.update(seconds)
        hovered = self.ui.under_pointer()
        if self.screen.overlay:
            self.ui.surface.blit(self._dimmed())
        self.ui.begin_frame()
        self.screen.draw(self.ui)
        self.focus.draw()
        widgets.draw_tip(self.ui)
        now = self.ui.under_pointer()
        moving = moving or self.ui.stand_ins > 0
        return moving or self.screen.update(0) or (hovered and hovered.name) != (now and now.name)

    def _dimmed(self) -> Surface:
        if self._backdrop is None or self._backdrop.size != self.ui.surface.size:
            self.ui.hovered = None
            next(screen for screen in reversed(self.screens) if not screen.overlay).draw(self.ui)
            self._backdrop = self.ui.surface.copy()
            self._backdrop.fill("#585c64", special_flags=pygame.BLEND_RGB_MULT)
        return self._backdrop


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
    from game.mishap import rescue  # screens import this module
    from game.screens.notice import LastWords

    try:
        loop(app, window)
    except KeyboardInterrupt:
        app.quit()
        raise
    except Exception as error:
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
        return self._app.ui.do_chores(self._began + CHORES_END)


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
