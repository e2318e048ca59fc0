"""The inputs: what a pair of restless hands can do to a window."""

from collections.abc import Callable
from pathlib import Path
from random import Random

import pygame

from game.ui.controls import Control
from tests.game.driver import Driver

KEYS = [
    *"abcdefghijklmnopqrstuvwxyz0123456789-=[],./?",
    *("return", "escape", "space", "tab", "shift+tab", "shift+return", "backspace", "delete", "home", "end"),
    *("up", "down", "left", "right", "shift+up", "shift+left", "page up", "page down", "f1", "f5", "f6", "f11"),
]
TEXTS = [
    "a",
    "Ace",
    "7",
    " ",
    "-1",
    "..",
    "../up",
    "a/b\\c",
    "<b>x",
    "{0} %s",
    "a: [",
    "CON",
    "é飛🛩",
    "\u200b",
    "W" * 70,
]
SIZES = [(1280, 720)] * 12 + [(1281, 721), (1366, 768), (1280, 1024), (1920, 720), (1920, 1080), (2560, 1440)]


class Hands:
    def __init__(self, driver: Driver, chance: Random, folder: Path) -> None:
        self._driver, self._chance, self._folder = driver, chance, folder
        self._habits: dict[Callable[[], object], float] = {
            self.click_a_control: 30,
            self.click_anywhere: 14,
            self.press_a_shown_key: 16,
            self.press_any_key: 12,
            self.press_enter: 7,
            self.back_out: 6,
            self.point: 4,
            self.drag: 4,
            self.turn_the_wheel: 3,
            self.type_text: 3,
            self.drop_a_file: 0.6,
            self.resize: 0.4,
        }

    def any_input(self) -> Callable[[], object]:
        return self._chance.choices(list(self._habits), list(self._habits.values()))[0]

    def _spot(self) -> tuple[float, float]:
        area = self._driver.ui.area
        return self._chance.uniform(0, area.width), self._chance.uniform(0, area.height)

    def _spot_on(self, wanted: Callable[[Control], object]) -> tuple[float, float]:
        controls = [control for control in self._driver.ui.controls if control.rect and wanted(control)]
        return self._chance.choice(controls).rect.center if controls else self._spot()

    def click_a_control(self) -> None:
        """Seldom one that only explains itself, or most of the time would be spent in the rulebook."""
        links = self._chance.random() < 0.1
        self._driver.click_at(self._spot_on(lambda each: each.click and (links or not (each.tip and each.tip.rule))))

    def click_anywhere(self) -> None:
        self._driver.click_at(self._spot(), self._chance.choice([1, 1, 1, 1, 2, 3]))

    def press_a_shown_key(self) -> None:
        keys = [control.key for control in self._driver.ui.controls if control.key not in ("", "escape", "f1")]
        self._driver.press(self._chance.choice(keys or KEYS))

    def press_any_key(self) -> None:
        key = self._chance.choice(KEYS)
        if len(key) == 1:
            self._driver.send(pygame.KEYDOWN, key=ord(key), mod=0, unicode=key)
        else:
            self._driver.press(key)

    def press_enter(self) -> None:
        self._driver.press("return")

    def back_out(self) -> None:
        self._driver.press("escape")

    def point(self) -> None:
        spot = self._spot_on(lambda control: control.tip) if self._chance.random() < 0.5 else self._spot()
        self._driver.send(pygame.MOUSEMOTION, pos=self._driver.pixel(spot), rel=(0, 0), buttons=(0, 0, 0))

    def drag(self) -> None:
        """Perhaps to beyond the window's edge."""
        self._driver.drag(self._spot_on(lambda control: control.drag), 1.2 * pygame.Vector2(self._spot()) - (99, 60))

    def turn_the_wheel(self) -> None:
        self._driver.wheel(self._chance.choice([-30, -3, -1, -1, 1, 1, 3, 30]))

    def type_text(self) -> None:
        self._driver.send(pygame.TEXTINPUT, text=self._chance.choice(TEXTS))

    def drop_a_file(self) -> None:
        """A sample, something that the game has written, a folder, or a file that is not there."""
        paths = [*sorted(self._folder.rglob("*")), self._folder / "gone.furball"]
        self._driver.send(pygame.DROPFILE, file=str(self._chance.choice(paths)))

    def resize(self) -> None:
        self._driver.app.fit(pygame.Surface(self._chance.choice(SIZES), depth=32))
