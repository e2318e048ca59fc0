"""The small buttons that adjust a step or a reaction."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from pygame import FRect

from engine.state import Refusal
from game.boards.aces_energy.desk.insight import Insight
from game.ui import theme, widgets
from game.ui.controls import Control, Tip, Ui

CHIP = 24  # its height
CHIP_KEYS = "qwertyupasdfghjklxcvbnm"


@dataclass(frozen=True)
class Chip:
    label: str
    click: Callable[[], object]
    on: bool = False
    explain: Callable[[], Insight] | None = None
    rule: str = ""
    refusal: Refusal | None = None
    key: str = ""  # if not the next free letter


def draw_chips(ui: Ui, rect: FRect, chips: Sequence[Chip], keys: Iterator[str]) -> Chip | None:
    """In as many rows as fit, squeezed if those are too few. Returns the one under the pointer."""
    widths = _widths(ui, chips)
    rows = max(1, int((rect.height + 4) / (CHIP + 4)))
    places = _flowed(rect, widths)
    while places and places[-1].top >= rect.top + rows * (CHIP + 4):
        widths = [0.95 * width for width in widths]
        places = _flowed(rect, widths)
    drawn = [
        (chip, _draw_chip(ui, place, chip, chip.key or next(keys, "")))
        for chip, place in zip(chips, places, strict=True)
    ]
    return next((chip for chip, hovered in drawn if hovered), None)


def depth_of(ui: Ui, chips: Sequence[Chip], width: float) -> float:
    """Of one row or two, with their gaps."""
    places = _flowed(FRect(0, 0, width, 0), _widths(ui, chips))
    return min(2 * (CHIP + 4), places[-1].bottom + 4) if places else 0


def _widths(ui: Ui, chips: Sequence[Chip]) -> list[float]:
    return [ui.width(chip.label, theme.TAG) + 34 for chip in chips]


def _flowed(rect: FRect, widths: Sequence[float]) -> list[FRect]:
    places, x, y = [], rect.left, rect.top
    for width in widths:
        if x > rect.left and x + width > rect.right:
            x, y = rect.left, y + CHIP + 4
        places.append(FRect(round(x), y, round(min(width, rect.width)), CHIP))
        x += width + 4
    return places


def _draw_chip(ui: Ui, rect: FRect, chip: Chip, key: str) -> bool:
    if chip.refusal:
        ui.explain(rect, Tip(chip.label, chip.refusal.reason, rule=chip.refusal.rule))
        hovered, fill, line, ink = False, theme.PANEL, theme.CARD, theme.FAINT
    else:
        hovered = ui.add(Control(rect, chip.label, chip.click, key, Tip("", rule=chip.rule)))
        fill = theme.RAISED if hovered else theme.CARD
        line, ink = (theme.GOLD, theme.GOLD) if chip.on else (theme.LINE, theme.TEXT)
    ui.box(rect, fill, line, radius=6)
    ui.text(chip.label, (rect.left + 8, rect.centery), theme.TAG, ink, room=rect.width - 24)
    ui.text(widgets.key_label(key), (rect.right - 6, rect.centery), theme.SMALL, theme.FAINT, "midright")
    return hovered
