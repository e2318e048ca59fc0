"""Buttons and their kin. A button carries its key, its odds and, when it is greyed out, the reason."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from pygame import FRect

from engine.rolls import Modifier
from engine.state import Refusal
from engine.words import signed
from game.ui import theme
from game.ui.controls import Control, Tip, Ui

T = TypeVar("T")
GAP = 8
ADVICE = "Advice"  # the name of a lesson's or a hint's panel
ROW = 19  # a line of working
_KEY_LABELS = {
    "return": "Enter",
    "escape": "Esc",
    "space": "Space",
    "tab": "Tab",
    "delete": "Del",
    "-": "−",
    "=": "+",
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
    "backspace": "Backspace",
    "page up": "Page Up",
    "page down": "Page Down",
}


def key_label(key: str) -> str:
    return _KEY_LABELS.get(key, key.upper())


@dataclass(frozen=True)
class Button:
    label: str
    click: Callable[[], object]
    key: str = ""
    note: str = ""  # a second, quieter line
    primary: bool = False
    chosen: bool = False
    refusal: Refusal | None = None
    tip: Tip | None = None

    @property
    def key_label(self) -> str:
        return key_label(self.key)

    def width(self, ui: Ui) -> float:
        words = max(ui.width(self.label, theme.LABEL), ui.width(self.note, theme.SMALL))
        return round(words + 24 + (ui.width(self.key_label, theme.SMALL) + 10 if self.key else 0))

    def draw(self, ui: Ui, rect: FRect) -> None:
        if self.refusal:
            hovered = ui.explain(rect, Tip(self.label, self.refusal.reason, rule=self.refusal.rule))
            fill, line, ink, quiet = theme.PANEL, theme.LINE if hovered else theme.CARD, theme.FAINT, theme.FAINT
        else:
            hovered = ui.add(Control(rect, self.label, self.click, self.key, self.tip))
            fill, line, ink, quiet = theme.RAISED if hovered else theme.CARD, theme.LINE, theme.TEXT, theme.QUIET
            if self.primary:
                fill = line = theme.PALE_GOLD if hovered else theme.GOLD
                ink, quiet = theme.BACKGROUND, "#4d3f14"
            elif self.chosen:
                line = ink = theme.GOLD
        ui.box(rect, fill, line, thickness=1 + self.chosen)
        if not self.key and not self.note:
            ui.text(self.label, rect.center, theme.LABEL, ink, "center", rect.width - 12)
            return
        key = ui.text(self.key_label, (rect.right - 10, rect.centery), theme.SMALL, quiet, "midright")
        room = key.left - rect.left - 14
        ui.text(self.label, (rect.left + 12, rect.centery - 8 * bool(self.note)), theme.LABEL, ink, room=room)
        ui.text(self.note, (rect.left + 12, rect.centery + 10), theme.SMALL, quiet, room=room)


def row_width(ui: Ui, buttons: Sequence[Button]) -> float:
    return sum(button.width(ui) + GAP for button in buttons) - GAP


def button_row(ui: Ui, buttons: Sequence[Button], rect: FRect) -> None:
    """They share the width in proportion to their needs."""
    if buttons:
        gaps = GAP * (len(buttons) - 1)
        stretch, x = (rect.width - gaps) / (row_width(ui, buttons) - gaps), rect.left
        for button in buttons:
            width = button.width(ui) * stretch
            button.draw(ui, FRect(round(x), rect.top, round(width), rect.height))
            x += width + GAP


def panel(ui: Ui, rect: FRect, fill: str = theme.GLASS, line: str | None = theme.LINE, name: str = "") -> FRect:
    """It stops clicks from reaching what lies under it. Returns its inside."""
    ui.add(Control(rect, name))
    ui.box(rect, fill, line, radius=12)
    return rect.inflate(-20, -20)


def caption(ui: Ui, text: str, x: float, y: float) -> None:
    ui.text(text.upper(), (x, y), theme.TAG, theme.QUIET)


def switch(
    ui: Ui, rect: FRect, name: str, options: Sequence[tuple[str, T]], current: T, choose: Callable[[T], object]
) -> None:
    """One of a few, side by side."""
    ui.box(rect, theme.BACKGROUND, theme.LINE)
    needs = [ui.width(label, theme.TAG) for label, _ in options]
    x, padding = rect.left + 2, (rect.width - 4 - sum(needs)) / len(needs)
    for (label, value), need in zip(options, needs, strict=True):
        cell = FRect(x, rect.top + 2, need + padding, rect.height - 4)
        hovered = ui.add(Control(cell, f"{name}: {label}", partial(choose, value)))
        if value == current or hovered:
            ui.box(cell, theme.TEXT if value == current else theme.RAISED, radius=6)
        ui.text(label, cell.center, theme.TAG, theme.BACKGROUND if value == current else theme.QUIET, "center")
        x = cell.right


def meter(ui: Ui, rect: FRect, left: int, whole: int, colour: str | None = None, most_pips: int = 12) -> FRect:
    """Pips for a few, and a bar for many. Returns the part of `rect` that it fills, since pips grow only so long."""
    left, radius = max(0, min(left, whole)), rect.height / 2
    colour = colour or (theme.SAFE if 2 * left > whole else theme.GOLD if 4 * left > whole else theme.DANGER)
    if whole > most_pips:
        ui.box(rect, theme.LINE, radius=radius)
        if left:
            ui.box(rect.move_to(width=max(rect.height, rect.width * left / whole)), colour, radius=radius)
        return rect
    share = rect.width / max(1, whole)
    gap = min(rect.height, share * 0.7) / 2
    pitch = min(5 * rect.height + gap, share + gap / max(1, whole))
    for pip in range(whole):
        place = FRect(rect.left + pip * pitch, rect.top, pitch - gap, rect.height)
        ui.box(place, colour if pip < left else theme.LINE, radius=radius)
    return rect.move_to(width=max(0, whole * pitch - gap))


def working_line(ui: Ui, rect: FRect, label: str, value: str, colour: str = theme.TEXT, rule: str = "") -> None:
    """A label and its figure. With a rule, it is a link."""
    if rule and ui.add(Control(rect, label, partial(ui.open_rule, rule))):
        ui.box(rect.inflate(8, 0), theme.RAISED, radius=4)
        link = ui.text(
            rule,
            (rect.right - max(34, ui.width(value, theme.TAG) + 8), rect.centery),
            theme.SMALL,
            theme.LINK,
            "midright",
        )
        room = link.left - rect.left - 6
    else:
        room = rect.width - ui.width(value, theme.TAG) - 8
    ui.text(value, rect.midright, theme.TAG, colour, "midright")
    ui.text(label, rect.midleft, theme.SMALL, room=room)


def needs_line(ui: Ui, rect: FRect, label: str, needs: str, rule: str, parts: tuple[Modifier, ...]) -> None:
    """A roll's target. If it is a link, pointing at it shows what it adds up from."""
    working_line(ui, rect, label, needs, rule=rule * (not parts))
    if rule and parts:
        ui.explain(rect, Tip(f"Needs {needs}", working=parts, rule=parts[0].rule))


def modifier_lines(
    ui: Ui, modifiers: Sequence[Modifier], x: float, y: float, width: float, *, links: bool = True
) -> float:
    for modifier in modifiers:
        colour = theme.SAFE if modifier.value > 0 else theme.DANGER if modifier.value < 0 else theme.TEXT
        working_line(ui, FRect(x, y, width, ROW), modifier.label, signed(modifier.value), colour, modifier.rule * links)
        y += ROW
    return y


def draw_tip(ui: Ui) -> None:
    """Last of all, so that it lies on top."""
    if not (pointed := ui.pointed_tip()):
        return
    (about, tip), room = pointed, 250
    head = 9 + ui.depth(tip.title, room, theme.LABEL)
    body = ui.depth(tip.text, room, theme.SMALL) + ROW * (len(tip.working) + bool(tip.rule))
    rect = FRect(0, 0, room + 24, round(head + body + 9))
    rect.midbottom = about.centerx, about.top - 6
    if rect.top < 60 or about.left > ui.area.width - 340:
        rect.midtop = about.centerx, about.bottom + 6
    rect.clamp_ip(ui.area.inflate(-12, -12))
    ui.box(rect, theme.BACKGROUND, theme.FAINT)
    x = rect.left + 12
    ui.paragraph(tip.title, (x, rect.top + 7), room, theme.LABEL)
    y = modifier_lines(ui, tip.working, x, rect.top + head, room, links=False)
    y = ui.paragraph(tip.text, (x, y), room, theme.SMALL, theme.QUIET if tip.title else theme.TEXT)
    if tip.rule:
        ui.text(f"Right-click for the rule, {tip.rule}", (x, y + 11), theme.SMALL, theme.LINK)
