"""The keyboard's pointer. It moves the very pointer that the mouse does, so all that a mouse can reach, it can."""

import pygame
from pygame import Event, FRect, Vector2

from game.ui import theme
from game.ui.controls import Control, Ui

KEY = pygame.K_F6
STEP = 18  # points
WAYS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
SCROLLS = {pygame.K_PAGEUP: 2, pygame.K_PAGEDOWN: -2}
HINT = "Arrows, Tab: move · Shift+arrows: glide · Enter: click · Shift+Enter: rule · Page Up, Down: scroll · Esc: done"


class Focus:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self.on = False

    def handle(self, event: Event) -> bool:
        """Returns whether the event was used up."""
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.on = False
        if event.type != pygame.KEYDOWN or not (self.on or event.key == KEY):
            return False
        ui, shift = self._ui, bool(event.mod & pygame.KMOD_SHIFT)
        if event.key in (KEY, pygame.K_ESCAPE):
            self.on = not self.on
            ui.pointer = Vector2(-1, -1)
            if self.on:
                self._go_to(self._start())
        elif event.key in WAYS:
            way = Vector2(WAYS[event.key])
            self._go_to(ui.pointer + STEP * way if shift else self._nearest(way))
        elif event.key == pygame.K_TAB:
            self._go_to(self._next(backward=shift))
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            ui.click(ui.under_pointer(), right=shift)
        elif event.key in SCROLLS:
            ui.scroll(SCROLLS[event.key])
        else:
            return False
        return True

    def stops(self) -> list[Vector2]:
        """An uncovered spot on each control that does or says something, in reading order."""
        spots = (
            next((spot for spot in _spots(control.rect) if self._ui.control_at(spot) is control), None)
            for control in self._ui.controls
            if control.rect and (control.click or control.tip) and not _is_backdrop(control)
        )
        return sorted((spot for spot in spots if spot is not None), key=_reading_order)

    def _start(self) -> Vector2:
        """The middle of a map, or else the control nearest the middle."""
        middle = Vector2(self._ui.area.center)
        under = self._ui.control_at(middle)
        return middle if under and _is_backdrop(under) else min(self.stops(), key=middle.distance_to, default=middle)

    def _next(self, *, backward: bool) -> Vector2 | None:
        stops, here = self.stops(), _reading_order(self._ui.pointer)
        if backward:
            return next(reversed([stop for stop in stops if _reading_order(stop) < here] or stops), None)
        return next(iter([stop for stop in stops if _reading_order(stop) > here] or stops), None)

    def _nearest(self, way: Vector2) -> Vector2 | None:
        """Straight ahead counts as nearer than off to one side."""
        here = self._ui.pointer
        ahead = [stop for stop in self.stops() if (stop - here).dot(way) > 4]
        return min(ahead, key=lambda stop: (stop - here).dot(way) + 3 * abs((stop - here).cross(way)), default=None)

    def _go_to(self, spot: Vector2 | None) -> None:
        if spot is not None and self._ui.area.collidepoint(spot):
            self._ui.pointer = spot

    def draw(self) -> None:
        if not self.on:
            return
        ui, control = self._ui, self._ui.under_pointer()
        if control and (control.click or control.tip) and not _is_backdrop(control):
            ui.box(control.rect.inflate(10, 10), None, theme.BACKGROUND, radius=11, thickness=5)
            ui.box(control.rect.inflate(8, 8), None, theme.WHITE, radius=10, thickness=2)
        else:
            ui.icon("sight", ui.pointer, 28, theme.BACKGROUND)
            ui.icon("sight", ui.pointer, 24, theme.WHITE)
        ui.tag(HINT, (ui.area.centerx, ui.area.bottom), theme.WHITE, "midbottom")


def _is_backdrop(control: Control) -> bool:
    """A map is ground to glide over, and no place to stop."""
    return bool(control.drag and control.scroll)


def _spots(rect: FRect) -> list[Vector2]:
    inner = rect.inflate(-4, -4)
    return [Vector2(spot) for spot in (rect.center, inner.topleft, inner.topright, inner.bottomleft, inner.bottomright)]


def _reading_order(spot: Vector2) -> tuple[float, float, float]:
    return spot.y // 24, spot.x, spot.y
