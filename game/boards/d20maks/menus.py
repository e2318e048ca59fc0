"""The menus that open from the command bar: single steps, and stunts."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine.rulesets.d20maks.actions import SLIPS, STEP, VEERS
from engine.rulesets.d20maks.flight import WAYS
from engine.rulesets.d20maks.movement import Ram, stall_check
from engine.rulesets.d20maks.sketches import sketched
from engine.rulesets.d20maks.state import Battle, BattleAction
from engine.rulesets.d20maks.stunts import Bootleg, Dash, HardBrake, HardTurn, Sideswipe
from engine.state import Refusal
from engine.words import percent
from game.boards.d20maks import ladder
from game.ui import widgets
from game.ui.controls import Ui
from game.ui.odds_card import odds_of, roll_tip
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.boards.d20maks.board import SquareBoard

OUT_OF_PLAY = Refusal("D20-14", "The plan already ends the turn.")
MANEUVERS: tuple[tuple[BattleAction, str], ...] = (
    *zip(VEERS.values(), ("left", "right", "u", "j"), strict=True),
    *zip(SLIPS.values(), (",", ".", "o", "p"), strict=True),
    (STEP, "up"),
)
STUNTS: tuple[BattleAction, ...] = (
    *(HardTurn(way) for way in WAYS),
    *(Bootleg(side * swing) for side in (-1, 1) for swing in (1, 2, 3, 4)),
    *(Dash(), HardBrake(1), HardBrake(2)),
)
STUNT_KEYS = [*"1234567890hvy", "[", "]", ";"]
COLUMNS = 4
SIZES = {"steps": (692, 164), "stunts": (936, 214)}
DOES: dict[type, str] = {
    HardTurn: "Turn 45° after only half the usual straight run.",
    Bootleg: "Swing round on the spot, and stop dead.",
    Dash: "Go one speed faster at once.",
    HardBrake: "Slow down at once.",
    Sideswipe: "Barge an enemy that is going your way.",
}


def frame(area: FRect, menu: str) -> FRect:
    """Over the command bar, and beside the ladder if there is room."""
    rect = FRect((0, 0), SIZES[menu]).move_to(midbottom=(area.centerx, area.bottom - 76))
    rect.left = max(rect.left, ladder.frame(area).right + 10)
    return rect.clamp(area.inflate(-28, 0))


def draw(ui: Ui, board: SquareBoard, there: Battle) -> None:
    """The keys of the single steps work whether their menu is open or not."""
    steps = _steps(board, there)
    if board.menu:
        inside = widgets.panel(ui, frame(board.view.area, board.menu))
        pitch = (inside.width + 6) / COLUMNS
        for number, button in enumerate(steps if board.menu == "steps" else _stunts(board, there)):
            row, column = divmod(number, COLUMNS)
            button.draw(ui, FRect(round(inside.left + column * pitch), inside.top + 50 * row, round(pitch - 6), 44))
    for button in steps if board.menu != "steps" else ():
        if not button.refusal:
            ui.hotkey(button.key, button.click, button.label)


def move_button(board: SquareBoard, there: Battle, action: BattleAction, key: str, *, brief: bool = False) -> Button:
    refusal = action.refusal(there) if there.active.in_play and not there.turn.over else OUT_OF_PLAY
    rolls = () if refusal else action.forecast(there)
    mishaps = rolls[0].prospects[1:] if rolls else ()
    odds = filter(
        None, [odds_of(rolls), *(f"{it.label.removeprefix('to ')} {percent(it.chance)}" for it in mishaps if it.chance)]
    )
    note = "" if brief else " · ".join(odds) or ("" if refusal or rolls else "no roll")
    after = there if refusal else sketched(there, [action]).after
    if after.active.in_play and stall_check(after, after.active) and not stall_check(there, there.active):
        note = f"{odds_of(rolls)}, then too slow to fly" * (not brief)
    label = f"{action} {odds_of(rolls)}".strip() if brief else str(action)
    tip = roll_tip(rolls[0]) if rolls else None
    if tip and (does := DOES.get(type(action))):
        tip = replace(tip, text=f"{does} {tip.text}")
    return Button(label, partial(board.add, action), key, note, refusal=refusal, tip=tip)


def _nearest_enemy(there: Battle) -> str:
    return next((enemy.name for enemy in there.nearest_enemies()), "")


def _steps(board: SquareBoard, there: Battle) -> list[Button]:
    return [
        *(move_button(board, there, action, key) for action, key in MANEUVERS),
        Button("Finish straight", board.straight_on, "g", "to the minimum"),
        Button("Take one back", board.take_back, "down", "the plan's last step"),
        move_button(board, there, Ram(_nearest_enemy(there)), "b"),
    ]


def _stunts(board: SquareBoard, there: Battle) -> list[Button]:
    stunts = (*STUNTS, Sideswipe(_nearest_enemy(there)))
    return [move_button(board, there, stunt, key) for stunt, key in zip(stunts, STUNT_KEYS, strict=True)]
