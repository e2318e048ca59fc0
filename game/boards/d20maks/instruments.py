"""The column at the left of the square board: the speed ladder, the stance, the altitude and the side view."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from math import dist
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from engine.rulesets.d20maks.figures import feet
from engine.rulesets.d20maks.flight import Pose
from engine.rulesets.d20maks.movement import Declare, speeds
from engine.rulesets.d20maks.speed import CATEGORIES, UNLIMITED
from engine.rulesets.d20maks.state import Battle, Stance
from game.boards.d20maks.draft import Draft
from game.ui import theme, widgets
from game.ui.controls import Control, Tip, Ui
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.boards.d20maks.board import SquareBoard

WIDTH = 232
RUNG = 21
LADDER = 92 + 8 * RUNG
SIDE_VIEW = 158
STANCES: tuple[tuple[str, Stance], ...] = (("Normal", "normal"), ("Defensive", "defensive"), ("Total", "total defense"))
STANCE_TIP = Tip(
    "Stance",
    "Defensive is +2 Defense and −4 to attack. Total defense is +4, and the pilot cannot attack.",
    rule="D20-17",
)
NEARBY = 8  # squares from the route, for an enemy to be shown in the side view
GROUND = "#4d5f45"


def ladder_frame(area: FRect) -> FRect:
    return FRect(area.left + 14, area.top + 56, WIDTH, LADDER)


def side_view_frame(area: FRect) -> FRect:
    return FRect(area.left + 14, ladder_frame(area).bottom + 8, WIDTH, SIDE_VIEW)


def draw_ladder(ui: Ui, board: SquareBoard, draft: Draft) -> None:
    inside = widgets.panel(ui, ladder_frame(board.view.area))
    battle, y = draft.battle, inside.top + 7
    ui.text("SPEED", (inside.left + 4, y), theme.TAG, theme.QUIET)
    ui.text("R F", (inside.left + 48, y), theme.SMALL, theme.FAINT)
    for heading, x in ("move", 110), ("turn", 160), ("Def.", 195):
        ui.text(heading, (inside.left + x, y), theme.SMALL, theme.QUIET, "center")
    for speed in range(len(CATEGORIES)):
        _draw_rung(
            ui, board, draft, speed, FRect(inside.left, inside.top + 18 + RUNG * (7 - speed), inside.width, RUNG)
        )
    row = FRect(inside.left, inside.bottom - 30, inside.width, 30)
    ui.text("STANCE", (inside.left + 4, row.top - 12), theme.TAG, theme.QUIET)
    ui.text("T", (inside.left + 56, row.top - 12), theme.SMALL, theme.FAINT)
    ui.explain(FRect(inside.left, row.top - 22, inside.width, 20), STANCE_TIP)
    stance = draft.start.active.stance
    widgets.switch(ui, row, "Stance", STANCES, stance, lambda stance: board.redraft(stance=stance))
    if battle.turn.declared:
        ui.explain(row, Tip("Stance", "Speed and stance are fixed for this turn.", rule="D20-14"))
        return
    stances = [each for _, each in STANCES]
    ui.hotkey("t", partial(board.redraft, stance=stances[(stances.index(stance) + 1) % len(stances)]), "Change stance")
    allowed = speeds(battle, battle.active)
    ui.hotkey(
        "r",
        partial(board.redraft, speed=next((each for each in allowed if each > draft.speed), draft.speed)),
        "Faster, slower",
    )
    ui.hotkey(
        "f",
        partial(board.redraft, speed=next((each for each in allowed[::-1] if each < draft.speed), draft.speed)),
        "Faster, slower",
    )


def _draw_rung(ui: Ui, board: SquareBoard, draft: Draft, speed: int, rect: FRect) -> None:
    battle, category = draft.battle, CATEGORIES[speed]
    unit, limits, chosen = battle.active, battle.limits_at(battle.active, speed), speed == draft.speed
    stalls = battle.options.min_airspeed and unit.is_aircraft and speed < unit.craft.least_category
    effect = f"+{category.modifier} Defense, and −{category.modifier} to Pilot checks and attacks."
    stall = " Ending a turn in the air this slowly risks a spin or a crash." * stalls
    if refusal := Declare(speed).refusal(battle):
        ui.explain(rect, Tip(category.name, f"{effect}{stall} {refusal.reason}", rule=refusal.rule))
        hovered = False
    else:
        tip = Tip(category.name, effect + stall, rule="D20-57" if stalls else "D20-9")
        hovered = ui.add(Control(rect, f"Speed: {category.name}", partial(board.redraft, speed=speed), tip=tip))
    if chosen or not refusal:
        ui.box(rect.inflate(0, -1), theme.GOLD if chosen else theme.RAISED if hovered else theme.CARD, radius=5)
    ink = theme.BACKGROUND if chosen else theme.FAINT if refusal else theme.TEXT
    ui.text(category.name, (rect.left + 5, rect.centery), theme.TAG, ink)
    move = (
        f"{limits.least}+"
        if limits.most == UNLIMITED
        else f"{limits.least}–{limits.most}"
        if limits.most > limits.least
        else str(limits.most)
    )
    ui.text(move, (rect.left + 110, rect.centery), theme.SMALL, ink, "center")
    ui.text(f"±{category.modifier}", (rect.left + 195, rect.centery), theme.SMALL, ink, "center")
    turning, colour = ("stall", ink if chosen else theme.DANGER) if stalls else (str(limits.turn_number or "–"), ink)
    ui.text(turning, (rect.left + 162, rect.centery), theme.SMALL, colour, "center")
    if stalls and speed == unit.craft.least_category - 1:
        ui.dashes(rect.topleft, rect.topright, theme.DANGER, 1, 3)


def draw_side_view(ui: Ui, board: SquareBoard, draft: Draft, poses: Sequence[Pose]) -> None:
    """The route against the ground under it. A click in it chooses the level."""
    battle = draft.battle
    inside = widgets.panel(ui, side_view_frame(board.view.area))
    ceiling = battle.options.ceiling

    def choose(level: int) -> None:
        board.redraft(level=min(max(level, 1), ceiling))

    ui.text(feet(battle, draft.level), (inside.centerx - 3, inside.top + 7), theme.TAG, anchor="center")
    ui.text(f"level {draft.level}", (inside.centerx - 3, inside.top + 24), theme.SMALL, theme.QUIET, "center")
    for label, key, by, x in ("Dive", "q", -1, inside.left), ("Climb", "e", 1, inside.right - 76):
        tip = Tip(
            label, "Choose the level to end at. The lit squares are those that can be reached there.", rule="D20-21"
        )
        Button(label, partial(choose, draft.level + by), key, tip=tip).draw(
            ui, FRect(x, inside.top, 76 - 8 * (by < 0), 30)
        )
    chart = FRect(inside.left, inside.top + 38, inside.width, inside.height - 38)
    others = [unit for unit in battle.enemies_of(battle.active) if unit.airborne]
    top = min(ceiling, max(8, draft.level + 3, *(pose.z + 2 for pose in poses), *(unit.pose.z + 1 for unit in others)))
    rise = (chart.height - 10) / top
    ui.add(Control(chart, "Side view", lambda: choose(round((chart.bottom - 5 - ui.pointer.y) / rise))))
    ui.fill(chart, theme.BACKGROUND)
    with ui.clipped(chart):
        _draw_profile(ui, battle, chart, rise, poses, draft.level)
    if poses[-1].z != draft.level and draft.start.active.in_play:
        hint = "Click a lit square to get there" if draft.cells else "Out of reach at this speed"
        ui.outlined(hint, (chart.centerx, chart.top + 11), theme.GOLD if draft.cells else theme.DANGER)


def _draw_profile(ui: Ui, battle: Battle, chart: FRect, rise: float, poses: Sequence[Pose], level: int) -> None:
    poses = [*poses] * 2 if len(poses) == 1 else poses
    run = (chart.width - 24) / (len(poses) - 1)

    def spot(number: float, z: float) -> Vector2:
        return Vector2(chart.left + 12 + number * run, chart.bottom - 5 - z * rise)

    for number, pose in enumerate(poses):
        terrain, ground = battle.chart.at(pose.cell), spot(number - 0.5, battle.elevation(pose.cell))
        colour = theme.LINE if terrain is None else "#24506e" if terrain.kind == "water" else GROUND
        ui.fill(FRect(ground, (run + 1, chart.bottom - ground.y)), colour)
        if terrain and terrain.hazard:
            ui.line([spot(number, terrain.level), spot(number, terrain.level + terrain.hazard_height)], theme.DANGER, 2)
    ui.dashes((chart.left, spot(0, level).y), (chart.right, spot(0, level).y), theme.GOLD, 1, 3)
    for enemy in battle.enemies_of(battle.active):
        nearest = min(range(len(poses)), key=lambda number: dist(poses[number].cell, enemy.pose.cell))
        if dist(poses[nearest].cell, enemy.pose.cell) <= NEARBY:
            ui.icon("♦", spot(nearest, enemy.pose.z), 11, theme.SIDE[enemy.side])
    ui.line([spot(number, pose.z) for number, pose in enumerate(poses)], theme.WHITE, 2)
    ui.icon("arrow", spot(len(poses) - 1, poses[-1].z), 14, theme.SIDE[battle.side], 90 - 45 * poses[-1].pitch)
