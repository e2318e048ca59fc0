"""Controls are declared afresh as each frame is drawn, and input goes to those of the last frame."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from time import perf_counter
from typing import Any, NamedTuple, TypeVar, cast

import pygame
from pygame import Event, FRect, Surface, Vector2

from engine.rolls import Figure, Modifier
from game.ui.pen import Pen, Stroke

T = TypeVar("T")
Chore = Callable[[], bool]
"""Does a millisecond or two of work that can wait, and returns whether there is more."""

DRAG_THRESHOLD = 6  # points
_KEY_ALIASES = {"enter": "return", "[+]": "=", "[-]": "-", "+": "="}


@dataclass(frozen=True)
class Tip:
    title: str
    text: str = ""
    working: tuple[Modifier, ...] = ()
    rule: str = ""

    @classmethod
    def of(cls, figure: Figure) -> "Tip":
        return cls(f"{figure.name}  {figure.value}".strip(), figure.note, figure.working, figure.rule)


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
    drop: Callable[[], object] | None = None  # at the end of a drag


class _Cut(NamedTuple):
    """Words that did not fit."""

    text: str
    rect: FRect
    over: Control | None  # they are hidden if another control has since covered this one


class _Part(NamedTuple):
    """A piece of a frame, as it was last drawn."""

    inputs: object
    hovered: object  # which of its controls
    strokes: list[Stroke]
    controls: list[Control]
    cuts: list[_Cut]
    result: Any


class Ui(Pen):
    def __init__(self, surface: Surface, scale: float | None = None) -> None:
        super().__init__(surface, scale)
        self.pointer = Vector2(-1, -1)
        self.shift = False  # whether it was held with the last key
        self.controls: list[Control] = []
        self.hovered: Control | None = None
        self.open_rule: Callable[[str], object] = lambda rule: None
        self.on_click: Callable[[], object] = lambda: None
        self.still = False  # whether motion is reduced
        self._held: dict[object, str] = {}  # the name of the control that each held key met
        self._pressed: Control | None = None
        self._pressed_at = Vector2()
        self._dragging = False
        self._clicked_at: Vector2 | None = None
        self._cuts: list[_Cut] = []
        self.stand_ins = 0  # rough pictures in this frame: they are not kept, and another frame must follow
        self._chores: deque[Chore] = deque()
        self._on_top: list[Callable[[], object]] = []
        self._parts: dict[str, _Part] = {}
        self._earlier_parts: dict[str, _Part] = {}

    def begin_frame(self) -> None:
        self.hovered = None if self._dragging else self.under_pointer()
        self.controls, self._cuts, self.stand_ins = [], [], 0
        self._chores.clear()
        self._on_top.clear()
        self._earlier_parts, self._parts = self._parts, {}

    def keep(self, name: str, inputs: object, draw: Callable[[], T], opaque: FRect | None = None) -> T:
        """Call `draw`, or repeat what it drew, declared and returned in the last frame if its `inputs` are equal.

        They must hold all that it shows and all that its controls act on; hovering and the window's size are seen to.
        If it covers a rectangle wholly, give that as `opaque`, and it is repeated as one picture.
        """
        inputs = inputs, opaque, self.still, self.scale, self.surface.size
        part = self._earlier_parts.get(name)
        if part and part.inputs == inputs and part.hovered == self._hovered_among(part.controls):
            self.replay(part.strokes)
            self.controls += part.controls
            self._cuts += part.cuts
            self._parts[name] = part
            return cast(T, part.result)
        first, first_cut, stand_ins = len(self.controls), len(self._cuts), self.stand_ins
        with self.recording() as strokes:
            result = draw()
        if self.stand_ins == stand_ins:
            controls, strokes = self.controls[first:], [self.snapshot(opaque)] if opaque else strokes
            hovered = self._hovered_among(controls)
            self._parts[name] = _Part(inputs, hovered, strokes, controls, self._cuts[first_cut:], result)
        return result

    def _hovered_among(self, controls: list[Control]) -> list[int]:
        return [number for number, control in enumerate(controls) if self._is_hovered(control)]

    def _is_hovered(self, control: Control) -> bool:
        return self.hovered is not None and self.hovered.name == control.name and self.hovered.rect == control.rect

    def on_top(self, draw: Callable[[], object]) -> None:
        """Put off a drawing until the rest of the screen is drawn. Call it outside `keep`, which would forget it."""
        self._on_top.append(draw)

    def draw_on_top(self) -> None:
        for draw in self._on_top:
            draw()

    def later(self, chore: Chore) -> None:
        """Ask for the time that is spare once this frame is shown. Like a control, it is declared in every frame."""
        self._chores.append(chore)

    def do_chores(self, until: float) -> bool:
        """They take turns until that `perf_counter` time, with one turn at least. Returns whether any is left."""
        while self._chores:
            if (chore := self._chores.popleft())():
                self._chores.append(chore)
            if perf_counter() > until:
                break
        return bool(self._chores)

    def under_pointer(self) -> Control | None:
        return self.control_at(self.pointer)

    def control_at(self, spot: Vector2) -> Control | None:
        return next((control for control in reversed(self.controls) if control.rect.collidepoint(spot)), None)

    def add(self, control: Control) -> bool:
        """Later controls lie on top. Returns whether the pointer is over this one."""
        self.controls.append(control)
        return self._is_hovered(control)

    def hotkey(self, key: str, act: Callable[[], object], does: str = "") -> None:
        """What it `does` is for the list of keys."""
        self.add(Control(FRect(), does or key, act, key))

    def explain(self, rect: FRect, tip: Tip) -> bool:
        """Something that shows its working when pointed at, and its rule when clicked."""
        return self.add(Control(rect, tip.title, (lambda: self.open_rule(tip.rule)) if tip.rule else None, tip=tip))

    def cut_short(self, text: str, rect: FRect) -> None:
        self._cuts.append(_Cut(text, rect, self.control_at(Vector2(rect.center))))

    @property
    def just_clicked(self) -> bool:
        """No key has been pressed since, nor the pointer moved. A tip would hide what the click did."""
        return self.pointer == self._clicked_at

    def pointed_tip(self) -> tuple[FRect, Tip] | None:
        """What the pointer is on, and its tip, or else the whole of any words there that were cut short."""
        if self._dragging or self.just_clicked:
            return None
        control = self.under_pointer()
        if control and control.tip:  # with no title, it explains itself
            return (control.rect, control.tip) if self.hovered and control.tip.title else None
        for text, rect, over in reversed(self._cuts):
            if rect.collidepoint(self.pointer) and (over and over.name) == (control and control.name):
                return rect, Tip("", text)
        return None

    def handle(self, event: Event) -> bool:
        """Returns whether a control acted."""
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            before, self.pointer = self.pointer, Vector2(event.pos) / self.scale
            if event.type == pygame.MOUSEMOTION:
                self._clicked_at = None
                self._drag(self.pointer - before)
            elif event.button <= pygame.BUTTON_RIGHT:
                return self._button(event)
        elif event.type == pygame.MOUSEWHEEL:
            self.scroll(event.y)
        elif event.type == pygame.KEYDOWN:
            return self._key(event)
        elif event.type == pygame.KEYUP:
            self._held.pop(event.dict.get("scancode"), None)
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer = Vector2(-1, -1)
        return False

    def _key(self, event: Event) -> bool:
        key, self.shift = pygame.key.name(event.key), bool(event.mod & pygame.KMOD_SHIFT)
        key, self._clicked_at = _KEY_ALIASES.get(key, key), None
        control = next((control for control in reversed(self.controls) if control.key == key), None)
        if control is None:
            return False
        if scancode := event.dict.get("scancode"):
            # Repeats pile up behind a slow action. They count only on the same control, and while the key is down.
            if scancode in self._held and not (
                self._held[scancode] == control.name and pygame.key.get_pressed()[event.key]
            ):
                return False
            self._held[scancode] = control.name
        return self.click(control)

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
        if dragged and pressed:
            return _act(pressed.drop)
        if not pressed or not control or pressed.name != control.name:
            return False
        acted = event.button != pygame.BUTTON_MIDDLE and self.click(control, right=event.button == pygame.BUTTON_RIGHT)
        self._clicked_at = self.pointer if acted else None
        return acted

    def click(self, control: Control | None, *, right: bool = False) -> bool:
        """Returns whether it acted."""
        if control is None:
            return False
        rule = control.tip.rule if control.tip else ""
        open_rule = (lambda: self.open_rule(rule)) if rule else None
        if (acted := _act((control.right_click or open_rule) if right else control.click)) and control.rect:
            self.on_click()
        return acted

    def scroll(self, notches: float) -> None:
        for control in reversed(self.controls):
            if control.scroll and control.rect.collidepoint(self.pointer):
                control.scroll(notches)
                break


def _act(act: Callable[[], object] | None) -> bool:
    if act:
        act()
    return act is not None
