"""The controls that set a game up: who plays a side, and rows of options."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from engine.bots import LEVELS
from engine.events import Side
from engine.options import Option
from engine.savefile import FRIEND, PERSON
from game.ui import theme, widgets
from game.ui.controls import Tip, Ui
from game.ui.widgets import Button

PLAYERS = (PERSON, *LEVELS, FRIEND)
ROOMY = 38  # a row this tall says what its option does; a lower one leaves that to its tip
TWO_ROWS = 54


class Row(NamedTuple):
    option: Option
    value: Any
    choose: Callable[[Any], object]
    step_by: Callable[[int], object] | None = None  # in place of choosing the next value

    def step(self, by: int) -> None:
        if self.step_by:
            self.step_by(by)
        else:
            self.choose(self.following(by)[0])

    def following(self, by: int) -> list[Any]:
        """Every value, in the order that stepping this way meets them."""
        values = self.option.values
        place = values.index(self.value) if self.value in values else 0
        return [values[(place + by * steps) % len(values)] for steps in range(1, len(values) + 1)]


def draw_player(ui: Ui, rect: FRect, side: Side, players: dict[Side, str], *, short: bool = False) -> None:
    """Given the height of two rows, people and bots have one each."""
    choose, now = partial(players.__setitem__, side), players[side]
    options = [(player.title() + " bot" * (player in LEVELS and not short), player) for player in PLAYERS]
    people, bots = ([option for option in options if (option[1] in LEVELS) == bot] for bot in (False, True))
    rows = [people, bots] if rect.height >= TWO_ROWS else [options]
    pitch = (rect.height + 2) / len(rows)
    for number, row in enumerate(rows):
        place = FRect(rect.left, rect.top + pitch * number, rect.width - 18, pitch - 2)
        if short and row is bots:
            ui.text("Bot", place.move(4, 0).midleft, theme.SMALL, theme.QUIET)
            place = FRect(place.left + 30, place.top, place.width - 30, place.height)
        widgets.switch(ui, place, side.title(), row, now, choose)
    ui.text(side[0].upper(), rect.midright, theme.SMALL, theme.QUIET, "midright")
    ui.hotkey(
        side[0], partial(choose, PLAYERS[(PLAYERS.index(now) + 1) % len(PLAYERS)]), f"Change who plays {side.title()}"
    )


def draw_rows(ui: Ui, area: FRect, rows: Sequence[Row], tallest: float = 46) -> float:
    """A digit steps each of the first ten on, or back with Shift. Returns where they end."""
    pitch = min(tallest, area.height // max(1, len(rows)))
    labels = (_label(value) for row in rows for value in (*row.option.values[:30], row.value))
    widest = max((ui.width(label, theme.LABEL) for label in labels), default=0)
    for number, row in enumerate(rows):
        rect = FRect(area.left, area.top + pitch * number, area.width - 18, pitch)
        _draw_row(ui, row, rect, widest)
        if number < 10:
            key = str((number + 1) % 10)
            ui.text(key, (area.right, rect.centery), theme.SMALL, theme.QUIET, "midright")
            ui.hotkey(key, partial(_step_by_key, ui, row), row.option.title)
    return area.top + pitch * len(rows)


def _step_by_key(ui: Ui, row: Row) -> None:
    row.step(-1 if ui.shift else 1)


def _label(value: object) -> str:
    return str(value).title()


def _draw_row(ui: Ui, row: Row, rect: FRect, widest: float) -> None:
    option, roomy = row.option, rect.height >= ROOMY
    width = max(134, min(widest + 72, rect.width - ui.width(option.title, theme.LABEL) - 10 - 66 * option.house_rule))
    room = rect.width - width - 6
    ui.explain(rect.move_to(width=room), Tip(option.title, option.about, rule=option.rule))
    name = ui.text(option.title, (rect.left, rect.centery - 9 * roomy), theme.LABEL, room=room)
    if option.house_rule and name.width + 8 + ui.width("house rule", theme.SMALL) <= room:
        ui.text("house rule", (name.right + 8, name.centery + 1), theme.SMALL, theme.GOLD)
    ui.text(option.about * roomy, (rect.left, rect.centery + 10), theme.SMALL, theme.QUIET, room=room)
    place = FRect(0, 0, width, min(30, rect.height - 3)).move_to(midright=rect.midright)
    if isinstance(row.value, bool):
        widgets.switch(ui, place, option.title, [("Off", False), ("On", True)], row.value, row.choose)
        return
    ui.text(_label(row.value), place.center, theme.LABEL, anchor="center", room=place.width - 62)
    for label, by, x in ("−", -1, place.left), ("+", 1, place.right - 30):
        Button(label, partial(row.step, by)).draw(ui, FRect(x, place.top, 30, place.height))
