"""A side's part of the debrief: who played it, its score, its luck, and a row for each unit."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from engine.bots import LEVELS
from engine.debrief import Debrief, Luck
from engine.events import Side
from engine.results import Sortie
from game import sprites
from game.boards.board import Board
from game.ui import theme, widgets
from game.ui.controls import Control, Tip, Ui

HEAD, ROW, FOOT = 116, 42, 8
COLUMN = 42
WIDEST_SWING = 3  # standard deviations, at each end of the gauge
LUCK = (
    "The chances of all this side's rolls add up to the successes expected. Within one standard deviation of that, "
    "here {:.1f}, the dice were fair. Beyond two, they were very kind or very cruel."
)


class Roster:
    def __init__(self, debrief: Debrief, board: Board[Any], side: Side, player: str) -> None:
        self.side, self._luck, self._score = side, debrief.luck[side], board.score(side)
        self._player = f"{player.title()} bot" if player in LEVELS else f"A {player}"
        self.sorties = debrief.of_side(side)
        self._cards = [board.card(sortie.unit) for sortie in self.sorties]
        damage = debrief.damage
        self._columns = {
            "Shots": Tip("Shots", "Attacks made. A reroll is not another shot."),
            "Hits": Tip("Hits", "Shots that struck, whether or not they did damage."),
            "Dealt": Tip(f"Damage dealt, in {damage.name}", damage.note, rule=damage.rule),
            "Taken": Tip(f"Damage taken, in {damage.name}", damage.note, rule=damage.rule),
            "Kills": Tip("Kills", "Enemies lost that this unit was the last to damage."),
        }

    @property
    def depth(self) -> float:
        return HEAD + ROW * len(self.sorties) + FOOT

    def draw(self, ui: Ui, rect: FRect, picked: int | None, pick: Callable[[int], object]) -> None:
        ui.box(rect, theme.CARD, radius=10)
        left, right = rect.left + 16, rect.right - 16
        name = ui.text(self.side.title(), (left, rect.top + 24), theme.HEADING, theme.SIDE[self.side])
        ui.text(self._player, (name.right + 10, rect.top + 26), theme.BODY, theme.QUIET)
        if score := self._score:
            points = ui.text(score.value, (right, rect.top + 24), theme.HEADING, anchor="midright")
            label = ui.text(score.name, (points.left - 8, rect.top + 26), theme.SMALL, theme.QUIET, "midright")
            ui.explain(points.union(label), Tip.of(score))
        _draw_luck(ui, FRect(left, rect.top + 44, right - left, 42), self._luck)
        ui.fill(FRect(left, rect.top + 91, right - left, 1), theme.LINE)
        for number, (heading, tip) in enumerate(self._columns.items()):
            cell = FRect(right - COLUMN * (len(self._columns) - number), rect.top + 95, COLUMN, 20)
            ui.text(heading, cell.midright, theme.TAG, theme.QUIET, "midright")
            ui.explain(cell, tip)
        for number, sortie in enumerate(self.sorties):
            row = FRect(rect.left + 6, rect.top + HEAD + ROW * number, rect.width - 12, ROW)
            hovered = ui.add(Control(row, f"Track of {sortie.name}", partial(pick, sortie.unit)))
            if hovered or picked == sortie.unit:
                ui.box(row, theme.RAISED, theme.GOLD if picked == sortie.unit else None, radius=6)
            self._draw_row(ui, row.inflate(-20, 0), number, sortie)

    def _draw_row(self, ui: Ui, row: FRect, number: int, sortie: Sortie) -> None:
        card = self._cards[number]
        left, whole = card.health
        picture = sprites.sprite(card.sprite, self.side, ui.px(34), 0)
        ui.image(sprites.faint(picture, 0.35) if sortie.lost else picture, (row.left + 17, row.centery))
        x, figures = row.left + 44, row.right - COLUMN * len(self._columns)
        name = ui.text(card.name, (x, row.centery - 9), theme.LABEL, room=figures - x)
        if (room := figures - name.right - 8) > 50:
            ui.text(card.subtitle, (name.right + 8, row.centery - 8), theme.SMALL, theme.QUIET, room=room)
        widgets.meter(ui, FRect(x, row.centery + 7, 64, 6), left, whole)
        ink = theme.DANGER if sortie.lost else theme.QUIET
        ui.text(card.standing, (x + 72, row.centery + 10), theme.SMALL, ink, room=figures - x - 72)
        for column, value in enumerate((sortie.shots, sortie.hits, sortie.dealt, sortie.taken, sortie.kills), 1):
            spot = figures + COLUMN * column, row.centery
            ui.text(str(value), spot, theme.LABEL, theme.TEXT if value else theme.FAINT, "midright")


def _draw_luck(ui: Ui, rect: FRect, luck: Luck) -> None:
    ink = theme.TEXT if abs(luck.swing) < 1 else theme.SAFE if luck.swing > 0 else theme.DANGER
    ui.explain(rect, Tip(f"Luck: {luck.reading.lower()}", LUCK.format(luck.spread)))
    ui.text(luck.reading, (rect.left, rect.top + 11), theme.LABEL, ink)
    ui.text(str(luck), (rect.left, rect.top + 31), theme.SMALL, theme.QUIET)
    gauge = FRect(rect.right - 200, rect.top + 9, 200, 6)
    ui.box(gauge, theme.LINE, radius=3)
    ui.box(gauge.scale_by(1 / WIDEST_SWING, 1), theme.FAINT, radius=3)
    swing = max(-1, min(1, luck.swing / WIDEST_SWING))
    ui.circle((gauge.centerx + swing * (gauge.width / 2 - 6), gauge.centery), 7, ink, theme.CARD)
    for word, anchor in ("unlucky", "midleft"), ("fair", "center"), ("lucky", "midright"):
        ui.text(word, getattr(gauge.move(0, 19), anchor), theme.SMALL, theme.FAINT, anchor)
