"""The tray in the Scramble, and where each flier would enter."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from engine.rulesets.aces_altitude.scramble import MOST_ROLLS, ROLL_SECONDS, Keep, Reroll, better, due, opening_altitude
from engine.state import Refusal
from engine.words import count, percent, signed
from game.ui import theme, widgets
from game.ui.controls import Tip, Ui
from game.ui.spacing import least_hidden
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.boards.aces_altitude.board import LadderBoard

BUTTONS = 330
MIDDLING = 4  # the altitude at which a flier is shown until its roll is known
LOCKED = Refusal("AH-7", "The die is still rolling.")
UNKNOWN = "Its roll is not known yet. It will enter between altitudes 2 and 6."
TABLE = "The bare d20 sets the altitude: 2 on 1 to 4, and one higher for every four more."


class ScrambleTray:
    def __init__(self, board: LadderBoard) -> None:
        self._board = board
        self._rolled_at = 0.0  # on the clock

    def _reroll(self) -> None:
        self._rolled_at = self._board.clock.spent
        self._board.order(Reroll())

    def draw(self, ui: Ui, inside: FRect) -> None:
        sky, clock = self._board.position, self._board.clock
        self._draw_entrants(ui)
        unit, face, x = sky.active, sky.active.scramble[-1], inside.left + 100
        _draw_d20(ui, Vector2(inside.left + 44, inside.centery), face)
        words, room = inside.move_to(width=inside.width - BUTTONS - 12), inside.width - BUTTONS - 112
        ui.explain(words, Tip("The Scramble", TABLE, rule="AH-9"))
        heading = f"{unit.name} scrambles: altitude {opening_altitude(face)}"
        ui.text(heading, (x, inside.top + 18), theme.HEADING, room=room)
        lines = (
            f"Initiative {face + unit.flight}, with Flight {signed(unit.flight)}. A high roll is better for both.",
            f"{count(MOST_ROLLS - len(unit.scramble), 're-roll')} left. The last roll stands, good or bad.",
        )
        for number, line in enumerate(lines):
            ui.text(line, (x, inside.top + 46 + 22 * number), colour=theme.QUIET)
        rolling = clock.limit is not None and clock.spent < self._rolled_at + ROLL_SECONDS
        refusal = Reroll().refusal(sky) or (LOCKED if rolling else None)
        buttons = [
            Button("Re-roll", self._reroll, "r", f"{percent(better(face).chance)} to roll higher", refusal=refusal),
            self._board.button("Keep", Keep(), "return", note=f"Altitude {opening_altitude(face)}", primary=True),
        ]
        widgets.button_row(ui, buttons, FRect(inside.right - BUTTONS, inside.centery - 24, BUTTONS, 48))

    def _draw_entrants(self, ui: Ui) -> None:
        sky, tags = self._board.position, list[FRect]()
        for unit in due(sky):
            flier, known = self._board.flock[unit.id], unit.scramble and unit.side == sky.side
            spot = self._board.ladder.spot(flier.lane, opening_altitude(unit.scramble[-1]) if known else MIDDLING)
            flier.draw_at(ui, spot, 0.9 if known else 0.3)
            if not known:
                ui.outlined("?", spot, theme.TEXT, theme.HEADING)
                ui.explain(flier.rect.move_to(center=spot), Tip(unit.name, UNKNOWN, rule="AH-8"))
            tag = ui.tag_box(unit.name, spot - (0, flier.radius + 12))
            tag = least_hidden((tag.move(0, -24 * row) for row in range(len(sky.units))), tags)
            tags.append(ui.tag(unit.name, tag.center, theme.SIDE[unit.side]).inflate(12, 0))


def _draw_d20(ui: Ui, centre: Vector2, face: int) -> None:
    ui.icon("d20", centre, 84, theme.TEXT)
    inner, outer = ([centre + Vector2(0, -reach).rotate(60 * n) for n in range(8)] for reach in (30, 40))
    for corner in 0, 2, 4:
        ui.line([outer[corner], inner[corner], inner[corner + 2], outer[corner + 1], inner[corner]], theme.QUIET, 1)
    ui.text(str(face), centre + (0, 1), theme.HEADING, theme.BACKGROUND, "center")
