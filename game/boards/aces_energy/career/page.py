"""What the career's pages share: their columns, the bar along the foot, and running text."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from engine.rulesets.aces_energy.career.state import Career
from game.ui import theme, widgets
from game.ui.controls import Tip, Ui
from game.ui.scroller import Scroller
from game.ui.widgets import Button

FOOT, GUTTER, SIDE = 62, 16, 0.37  # the last is a share of the width


class Passage(NamedTuple):
    text: str
    style: theme.Type = theme.BODY
    colour: str = theme.TEXT
    tip: Tip | None = None
    gap: float = 8  # below it


def draw_foot(ui: Ui, area: FRect, advice: str, buttons: Sequence[Button], ink: str = theme.QUIET) -> FRect:
    """Returns the room above it."""
    foot = FRect(area.left, area.bottom - FOOT, area.width, FOOT)
    ui.fill(foot, theme.PANEL)
    ui.fill(foot.move_to(height=1), theme.LINE)
    row = FRect(0, foot.top + 10, widgets.row_width(ui, buttons) + 24 * len(buttons), 42).move_to(right=foot.right - 20)
    widgets.button_row(ui, buttons, row)
    ui.text(advice, (20, foot.centery), colour=ink, room=row.left - 36)
    return area.move_to(height=area.height - FOOT).inflate(-40, -28)


def columns(area: FRect, share: float = SIDE) -> tuple[FRect, FRect]:
    """The main one, and a narrower one on its right."""
    side = area.move_to(width=round(share * area.width)).move_to(right=area.right)
    return area.move_to(width=area.width - side.width - GUTTER), side


def cells(area: FRect, across: int, down: int, gap: float = 8) -> list[FRect]:
    """Row by row."""
    width, height = (area.width + gap) / across, (area.height + gap) / down
    return [
        FRect(round(area.left + x * width), round(area.top + y * height), round(width - gap), round(height - gap))
        for y in range(down)
        for x in range(across)
    ]


def sheet(ui: Ui, rect: FRect, line: str = theme.LINE) -> FRect:
    """Returns its inside."""
    return widgets.panel(ui, rect, theme.PANEL, line).inflate(-12, -8)


def opening(caption: str, title: str, text: str, colour: str = theme.TEXT) -> list[Passage]:
    return [
        Passage(caption.upper(), theme.TAG, theme.QUIET, gap=-4),
        Passage(title, theme.HEADLINE, colour, gap=4),
        Passage(text, theme.PROSE, gap=14),
    ]


def depth(ui: Ui, passages: Sequence[Passage], room: float) -> float:
    return sum(ui.depth(each.text.strip(), room, each.style) + each.gap for each in passages if each.text)


def write(ui: Ui, area: FRect, passages: Sequence[Passage], scroller: Scroller) -> None:
    def from_top(y: float) -> None:
        for each in (each for each in passages if each.text):
            bottom = ui.paragraph(each.text.strip(), (area.left, y), area.width, each.style, each.colour)
            if each.tip:
                ui.explain(FRect(area.left, y, area.width, bottom - y), each.tip)
            y = bottom + each.gap

    scroller.draw(ui, area, depth(ui, passages, area.width) - 8, from_top)


def standing(career: Career) -> str:
    where = career.ending.title if career.ending else f"Mission {career.round} of {career.campaign.length}"
    return f"{where} · {career.wins} won, {len(career.flown) - career.wins} lost"
