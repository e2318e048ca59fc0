"""The panel under the ladder: the level to end at, and the route against the ground."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from math import dist
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from engine.maps.chart import Cell
from engine.maps.squares import HEADINGS
from engine.rulesets.d20maks.figures import feet
from engine.rulesets.d20maks.flight import Pose
from engine.rulesets.d20maks.state import Battle
from game.boards.d20maks import ladder
from game.boards.d20maks.draft import Draft
from game.ui import theme, widgets
from game.ui.controls import Control, Tip, Ui
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.boards.d20maks.board import SquareBoard

HEIGHT = 158
NEARBY = 8  # squares from the route, for an enemy to be shown
SPAN, BEYOND = 16, 4  # the fewest squares shown in all, and past the route's end
GROUND, SEA, SKY = "#4d5f45", "#24506e", "#1d3450"
ABOUT = Tip(
    "Side view",
    "Your route from the side, and the ground that lies straight on from it. Diamonds are enemies, and red posts are "
    "hazards. Click a height to end there.",
    rule="D20-3",
)


def frame(area: FRect) -> FRect:
    return ladder.frame(area).move_to(top=ladder.frame(area).bottom + 8, height=HEIGHT)


def draw(ui: Ui, board: SquareBoard, draft: Draft, poses: Sequence[Pose]) -> None:
    battle, inside = draft.battle, widgets.panel(ui, frame(board.view.area))
    ceiling = battle.options.ceiling

    def choose(level: int) -> None:
        board.redraft(level=min(max(level, 1), ceiling))

    ui.text(feet(battle, draft.level), (inside.centerx, inside.top + 7), theme.TAG, anchor="center")
    ui.text(f"level {draft.level}", (inside.centerx, inside.top + 24), theme.SMALL, theme.QUIET, "center")
    for label, key, by, x in ("Dive", "q", -1, inside.left), ("Climb", "e", 1, inside.right - 76):
        tip = Tip(
            label, "Choose the level to end at. The lit squares are those that can be reached there.", rule="D20-21"
        )
        Button(label, partial(choose, draft.level + by), key, tip=tip).draw(ui, FRect(x, inside.top, 76, 30))
    chart = FRect(inside.left, inside.top + 38, inside.width, inside.height - 38)
    others = [unit for unit in battle.enemies_of(battle.active) if unit.airborne]
    top = min(ceiling, max(8, draft.level + 3, *(pose.z + 2 for pose in poses), *(unit.pose.z + 1 for unit in others)))
    rise = (chart.height - 10) / top
    ui.add(Control(chart, "Side view", lambda: choose(round((chart.bottom - 5 - ui.pointer.y) / rise)), tip=ABOUT))
    ui.fill(chart, theme.BACKGROUND)
    ui.fade(chart, SKY, 0.2, 1)
    with ui.clipped(chart):
        _draw_profile(ui, battle, chart, rise, poses, draft.level)
    if poses[-1].z != draft.level and draft.start.active.in_play:
        hint = "Click a lit square to get there" if draft.cells else "Out of reach at this speed"
        ui.outlined(hint, (chart.centerx, chart.top + 11), theme.GOLD if draft.cells else theme.DANGER)


def track(poses: Sequence[Pose]) -> list[Cell]:
    """The squares under the route, and some more straight on."""
    end, (dx, dy) = poses[-1], HEADINGS[poses[-1].heading]
    more = range(1, 1 + max(BEYOND, SPAN - len(poses)))
    return [pose.cell for pose in poses] + [(end.x + dx * step, end.y + dy * step) for step in more]


def _draw_profile(ui: Ui, battle: Battle, chart: FRect, rise: float, poses: Sequence[Pose], level: int) -> None:
    cells = track(poses)
    run = (chart.width - 12) / len(cells)

    def spot(number: float, z: float) -> Vector2:
        return Vector2(chart.left + 12 + (number + 0.5) * run, chart.bottom - 5 - z * rise)

    for number, cell in [(-1, cells[0]), *enumerate(cells)]:
        terrain, ground = battle.chart.at(cell), spot(number - 0.5, battle.elevation(cell))
        colour = theme.LINE if terrain is None else SEA if terrain.kind == "water" else GROUND
        left = ground.x if number >= 0 else chart.left
        ui.fill(FRect(left, ground.y, ground.x + run + 1 - left, chart.bottom - ground.y), colour)
        if terrain and terrain.hazard and number >= 0:
            ui.line([spot(number, terrain.level), spot(number, terrain.level + terrain.hazard_height)], theme.DANGER, 2)
    ui.dashes((chart.left, spot(0, level).y), (chart.right, spot(0, level).y), theme.GOLD, 1, 3)
    ui.line([spot(number, pose.z) for number, pose in enumerate(poses)], theme.WHITE, 2)
    for enemy in battle.enemies_of(battle.active):
        nearest = min(range(len(cells)), key=lambda number: dist(cells[number], enemy.pose.cell))
        if dist(cells[nearest], enemy.pose.cell) <= NEARBY:
            ui.icon("♦", spot(nearest, enemy.pose.z), 11, theme.SIDE[enemy.side])
    ui.icon("arrow", spot(len(poses) - 1, poses[-1].z), 14, theme.SIDE[battle.side], 90 - 45 * poses[-1].pitch)
