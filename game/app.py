"""What the window shows: a stack of screens, of which the top one takes the input."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import replace
from pathlib import Path
from typing import Any

import pygame
from pygame import Event, Surface

from engine.events import Side
from engine.savefile import PERSON
from game import sprites
from game.settings import read_settings, write_settings
from game.sound import Speaker
from game.thinker import Thinker
from game.ui import widgets
from game.ui.controls import Ui
from game.ui.focus import Focus
from game.ui.pen import scale_for
from game.watch import Watch

LOOK = pygame.event.custom_type()  # time to see whether any file on show has changed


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

    def would_lose(self) -> str:
        """What closing the window would lose, once all that can be saved has been."""
        return ""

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
        """Each screen saves what it can."""
        for screen in reversed(self.screens):
            if loss := screen.would_lose():
                print(loss, file=sys.stderr)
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
            self._close_the_window()
        elif event.type == LOOK:
            self.look_at_files()
        elif event.type == pygame.DROPFILE:
            self.open_file(Path(event.file))
            self.frame(0)
        elif any(takes(event) for takes in (self._general_key, self.focus.handle, self.screen.handle, self.ui.handle)):
            self._redraw()

    def _close_the_window(self) -> None:
        """Not without asking, if anything would be lost. Closing it again is an answer."""
        from game.screens.notice import LastChance  # screens import this module

        losses = [loss for screen in self.screens if (loss := screen.would_lose())]
        if losses and not isinstance(self.screen, LastChance):
            self.open(LastChance(self, losses))
        else:
            self.quit()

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
        self.ui.draw_on_top()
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
