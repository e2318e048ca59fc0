"""What screens share: the bar along the top, and the panel of a dialog."""

from collections.abc import Sequence

from pygame import FRect

from game.ui import theme, widgets
from game.ui.controls import Control, Ui
from game.ui.widgets import Button

TOP_BAR = 52
SIDE_PANEL = 316


def top_bar(ui: Ui, title: str, subtitle: str, buttons: Sequence[Button], reserved: float = 0) -> FRect:
    """Returns the room below it. `reserved` is kept free, left of the buttons."""
    bar = FRect(0, 0, ui.area.width, TOP_BAR)
    ui.add(Control(bar))
    ui.fill(bar, theme.PANEL)
    ui.fill(FRect(0, TOP_BAR - 1, bar.width, 1), theme.LINE)
    row = FRect(0, 9, max(100, widgets.row_width(ui, buttons)), 34).move_to(right=bar.right - 12)
    widgets.button_row(ui, buttons, row)
    right = row.left - 16 - reserved
    name = ui.text(title, (20, bar.centery), theme.HEADING, room=max(300, right - 34 - ui.width(subtitle)))
    left = name.right + 14
    if len(ui.wrap(subtitle, right - left, theme.SMALL)) > 1:
        ui.paragraph(subtitle, (left, 9), right - left, theme.SMALL, theme.QUIET, most=2)
    else:
        ui.text(subtitle, (left, bar.centery + 2), theme.BODY, theme.QUIET, room=right - left)
    return FRect(0, TOP_BAR, bar.width, ui.area.height - TOP_BAR)


def dialog(ui: Ui, width: float, height: float) -> FRect:
    """Returns its inside."""
    rect = FRect(0, 0, min(width, ui.area.width - 40), min(round(height), ui.area.height - 40)).move_to(
        center=ui.area.center
    )
    return widgets.panel(ui, rect, theme.PANEL).inflate(-28, -24)


def footer(ui: Ui, inside: FRect, buttons: Sequence[Button]) -> None:
    widgets.button_row(ui, buttons, FRect(inside.left, inside.bottom - 42, inside.width, 42))
