"""The card of one unit. Every figure on it shows its working when pointed at."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pygame import FRect

from engine.events import Side
from engine.rolls import Figure
from game import sprites
from game.ui import theme, widgets
from game.ui.controls import Tip, Ui

ROW = 20
GAUGE = 64


@dataclass(frozen=True)
class UnitCard:
    name: str
    subtitle: str
    side: Side
    sprite: str
    health: tuple[int, int]  # left, of how many
    health_figure: Figure
    standing: str  # how it has come through
    stats: tuple[Figure, ...] = ()
    rows: tuple[Figure, ...] = ()
    conditions: tuple[Figure, ...] = ()  # what is wrong with it
    traits: tuple[Figure, ...] = ()  # and what is right
    gauges: Mapping[str, tuple[int, int]] = field(default_factory=dict)  # by a row's name: left, of how many

    def depth(self, ui: Ui, width: float) -> float:
        below = self._rows_top + ROW * len(self.rows)
        tags = self._tags(ui, 0, below + 6, width - 28)
        return (tags[-1][0].bottom if tags else below) + 10

    @property
    def _rows_top(self) -> float:
        return 144 if self.stats else 94

    def draw(self, ui: Ui, x: float, top: float, width: float) -> float:
        """Returns where it ends."""
        left, room = x + 14, width - 28
        rows = top + self._rows_top
        tags = self._tags(ui, left, rows + 6 + ROW * len(self.rows), room)
        bottom = top + self.depth(ui, width)
        ui.box(FRect(x, top, width, bottom - top), theme.CARD, radius=10)
        ui.image(sprites.sprite(self.sprite, self.side, ui.px(76), 0), (left + 36, top + 46))
        ui.side_mark(self.side, (left, top + 14))
        ui.text(self.name, (left + 84, top + 24), theme.HEADING, room=room - 84)
        ui.text(self.subtitle, (left + 84, top + 47), theme.SMALL, theme.QUIET, room=room - 84)
        widgets.meter(ui, FRect(left + 84, top + 64, room - 84, 7), *self.health)
        ui.explain(FRect(left + 84, top + 57, room - 84, 21), Tip.of(self.health_figure))
        for number, figure in enumerate(self.stats):
            cell = FRect(x + 6 + number * (width - 12) / len(self.stats), top + 86, (width - 12) / len(self.stats), 48)
            if ui.explain(cell, Tip.of(figure)):
                ui.box(cell, theme.RAISED, radius=6)
            ui.text(figure.value, (cell.centerx, cell.top + 16), theme.HEADING, anchor="center")
            ui.text(figure.name, (cell.centerx, cell.top + 37), theme.SMALL, theme.QUIET, "center")
        ui.fill(FRect(left, rows - 5, room, 1), theme.LINE)
        for number, figure in enumerate(self.rows):
            line = FRect(left, rows + ROW * number, room, ROW)
            if ui.explain(line, Tip.of(figure)):
                ui.box(line.inflate(10, 0), theme.RAISED, radius=4)
            value = ui.text(figure.value, line.midright, theme.SMALL, theme.QUIET, "midright")
            name = ui.text(figure.name, line.midleft, theme.TAG, room=room - value.width - 6)
            gauge = FRect(0, 0, GAUGE, 6).move_to(midright=(min(value.left - 10, line.right - 70), line.centery))
            if figure.name in self.gauges and gauge.left > name.right + 6:
                widgets.meter(ui, gauge, *self.gauges[figure.name], theme.SIDE[self.side])
        for rect, figure, colour in tags:
            ui.explain(ui.tag(figure.name, rect.center, colour), Tip.of(figure))
        return bottom

    def _tags(self, ui: Ui, left: float, y: float, room: float) -> list[tuple[FRect, Figure, str]]:
        tags, x = [], left
        for figures, colour in (self.conditions, theme.DANGER), (self.traits, theme.LINK):
            for figure in figures:
                rect = ui.tag_box(figure.name, (x, y), "topleft")
                if rect.right > left + room:
                    y += 24
                    rect.topleft = left, y
                tags.append((rect, figure, colour))
                x = rect.right + 4
        return tags
