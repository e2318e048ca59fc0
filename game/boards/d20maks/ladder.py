"""The panel at the left of the square board: the ladder of speeds, and the stance."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine.rulesets.d20maks.movement import Declare, speeds
from engine.rulesets.d20maks.speed import CATEGORIES, UNLIMITED
from engine.rulesets.d20maks.state import Stance
from game.boards.d20maks.draft import Draft
from game.ui import theme, widgets
from game.ui.controls import Control, Tip, Ui

if TYPE_CHECKING:
    from game.boards.d20maks.board import SquareBoard

WIDTH = 232
RUNG = 21
LADDER = 92 + 8 * RUNG
STANCES: tuple[tuple[str, Stance], ...] = (("Normal", "normal"), ("Defensive", "defensive"), ("Total", "total defense"))
STANCE_TIP = Tip(
    "Stance",
    "Defensive is +2 Defense and −4 to attack. Total defense is +4, and the pilot cannot attack.",
    rule="D20-17",
)
COLUMNS = (
    ("move", 113, Tip("Movement", "The least and the most that a turn at that speed may spend.", rule="D20-18")),
    ("turn", 160, Tip("Turn number", "Squares to go straight between one turn of 45° and the next.", rule="D20-20")),
    ("Def.", 195, Tip("Defense", "Added to your Defense, and taken off your own checks and attacks.", rule="D20-9")),
)


def frame(area: FRect) -> FRect:
    return FRect(area.left + 14, area.top + 56, WIDTH, LADDER)


def draw(ui: Ui, board: SquareBoard, draft: Draft) -> None:
    inside = widgets.panel(ui, frame(board.view.area))
    battle, y = draft.battle, inside.top + 7
    ui.text("SPEED", (inside.left + 4, y), theme.TAG, theme.QUIET)
    ui.text("R F", (inside.left + 48, y), theme.SMALL, theme.FAINT)
    for heading, x, tip in COLUMNS:
        ui.explain(ui.text(heading, (inside.left + x, y), theme.SMALL, theme.QUIET, "center"), tip)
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
    ui.text(move, (rect.left + 113, rect.centery), theme.SMALL, ink, "center")
    ui.text(f"±{category.modifier}", (rect.left + 195, rect.centery), theme.SMALL, ink, "center")
    turning, colour = ("stall", ink if chosen else theme.DANGER) if stalls else (str(limits.turn_number or "–"), ink)
    ui.text(turning, (rect.left + 162, rect.centery), theme.SMALL, colour, "center")
    if stalls and speed == unit.craft.least_category - 1:
        ui.dashes(rect.topleft, rect.topright, theme.DANGER, 1, 3)
