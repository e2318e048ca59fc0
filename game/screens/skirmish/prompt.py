"""Asks for a line of text."""

from collections.abc import Callable

import pygame
from pygame import Event, FRect

from game.app import App, Screen
from game.screens import frame
from game.ui import theme
from game.ui.controls import Ui
from game.ui.text_field import TextField
from game.ui.widgets import Button


class Prompt(Screen):
    """`accept` is called once it has closed, and returns why the text will not do. Then it opens again."""

    overlay = typing = True

    def __init__(self, app: App, title: str, about: str, text: str, verb: str, accept: Callable[[str], str]) -> None:
        super().__init__(app)
        self.title, self._about, self._verb, self._accept = title, about, verb, accept
        self._field, self.refusal = TextField("", text), ""

    def handle(self, event: Event) -> bool:
        if not (event.type == pygame.KEYDOWN and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER)):
            self._field.handle(event)
        return False

    def update(self, seconds: float) -> bool:
        return self._field.update(seconds)

    def _done(self) -> None:
        self.app.back()
        self.refusal = self._accept(self._field.text.strip())
        if self.refusal:
            self.app.open(self)

    def draw(self, ui: Ui) -> None:
        inside = frame.dialog(ui, 600, 250)
        ui.text(self.title, (inside.left, inside.top + 16), theme.HEADING, room=inside.width)
        self._field.draw(ui, FRect(inside.left, inside.top + 44, inside.width, 36))
        colour = theme.DANGER if self.refusal else theme.QUIET
        ui.paragraph(self.refusal or self._about, (inside.left, inside.top + 92), inside.width, colour=colour, most=3)
        buttons = [Button("Cancel", self.app.back, "escape"), Button(self._verb, self._done, "return", primary=True)]
        frame.footer(ui, inside, buttons)
