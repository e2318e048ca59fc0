"""Controls are declared afresh as each frame is drawn, and input goes to those of the last frame."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import Event, FRect, Surface, Vector2

from engine.rolls import Modifier
from game.ui.pen import Pen

DRAG_THRESHOLD = 6  # points
_KEY_ALIASES = {"enter": "return", "[+]": "=", "[-]": "-", "+": "="}


@dataclass(frozen=True)
class Tip:
    title: str
    text: str = ""
    working: tuple[Modifier, ...] = ()
    rule: str = ""


@dataclass(frozen=True)
class Control:
    rect: FRect
    name: str = ""
    click: Callable[[], object] | None = None
    key: str = ""  # as pygame names it
    tip: Tip | None = None
    right_click: Callable[[], object] | None = None
    drag: Callable[[Vector2], object] | None = None
    scroll: Callable[[float], object] | None = None


class Ui(Pen):
    def __init__(self, surface: Surface, scale: float | None = None) -> None:
        super().__init__(surface, scale)
        self.pointer = Vector2(-1, -1)
        self.controls: list[Control] = []
        self.hovered: Control | None = None
        self.open_rule: Callable[[str], object] = lambda rule: None
        self._pressed: Control | None = None
        self._pressed_at = Vector2()
        self._dragging = False

    def begin_frame(self) -> None:
        self.hovered = None if self._dragging else self.under_pointer()
        self.controls = []

    def under_pointer(self) -> Control | None:
        return next((control for control in reversed(self.controls) if control.rect.collidepoint(self.pointer)), None)

    def add(self, control: Control) -> bool:
        """Later controls lie on top. Returns whether the pointer is over this one."""
        self.controls.append(control)
        return self.hovered is not None and (self.hovered.name, self.hovered.rect) == (control.name, control.rect)

    def hotkey(self, key: str, act: Callable[[], object]) -> None:
        self.add(Control(FRect(), key, act, key))

    def explain(self, rect: FRect, tip: Tip) -> bool:
        """Something that shows its working when pointed at, and its rule when clicked."""
        return self.add(Control(rect, tip.title, (lambda: self.open_rule(tip.rule)) if tip.rule else None, tip=tip))

    def handle(self, event: Event) -> bool:
        """Returns whether a control acted."""
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            before, self.pointer = self.pointer, Vector2(event.pos) / self.scale
            if event.type == pygame.MOUSEMOTION:
                self._drag(self.pointer - before)
            elif event.button <= pygame.BUTTON_RIGHT:
                return self._button(event)
        elif event.type == pygame.MOUSEWHEEL:
            return self._scroll(event.y)
        elif event.type == pygame.KEYDOWN:
            key = pygame.key.name(event.key)
            key = _KEY_ALIASES.get(key, key)
            return _act(next((control.click for control in reversed(self.controls) if control.key == key), None))
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer = Vector2(-1, -1)
        return False

    def _drag(self, by: Vector2) -> None:
        if self._pressed and self._pressed.drag:
            if self._dragging:
                self._pressed.drag(by)
            elif self.pointer.distance_to(self._pressed_at) > DRAG_THRESHOLD:
                self._dragging = True
                self._pressed.drag(self.pointer - self._pressed_at)

    def _button(self, event: Event) -> bool:
        control = self.under_pointer()
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._pressed, self._pressed_at, self._dragging = control, self.pointer, False
            return False
        pressed, dragged, self._pressed, self._dragging = self._pressed, self._dragging, None, False
        if dragged or not pressed or not control or pressed.name != control.name:
            return False
        if event.button == pygame.BUTTON_LEFT:
            return _act(control.click)
        rule = control.tip.rule if control.tip else ""
        return event.button == pygame.BUTTON_RIGHT and _act(
            control.right_click or ((lambda: self.open_rule(rule)) if rule else None)
        )

    def _scroll(self, notches: float) -> bool:
        for control in reversed(self.controls):
            if control.scroll and control.rect.collidepoint(self.pointer):
                control.scroll(notches)
                break
        return False


def _act(act: Callable[[], object] | None) -> bool:
    if act:
        act()
    return act is not None
