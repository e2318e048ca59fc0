"""The bar of commands under the square board, and the menus of single maneuvers and stunts that open from it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine.rulesets.d20maks.actions import END_TURN, SLIPS, STEP, VEERS
from engine.rulesets.d20maks.attacks import Attack, Fire
from engine.rulesets.d20maks.flight import WAYS
from engine.rulesets.d20maks.landing import Land, TakeOff
from engine.rulesets.d20maks.movement import LineUpOn, Ram, Slip, Step, Veer, speeds, stall_check
from engine.rulesets.d20maks.sketches import Sketch, sketched
from engine.rulesets.d20maks.state import Battle, BattleAction
from engine.rulesets.d20maks.stunts import Bootleg, Dash, HardBrake, HardTurn, LockOn, Sideswipe
from engine.state import Choice, Question, Refusal
from engine.words import percent
from game.boards.d20maks import aiming
from game.boards.d20maks.draft import Draft, Strike
from game.ui import command_bar, theme, widgets
from game.ui.controls import Tip, Ui
from game.ui.odds_card import odds_of, roll_tip
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.boards.d20maks.board import SquareBoard

LINE_UP = Tip(
    "Line up", "From astern, spend movement to cancel your speed penalty. The target may halve the gain.", rule="D20-24"
)
LOCK = Tip(
    "Weapons lock",
    "A stunt. Until the end of your next turn, missiles ignore your speed and the target's.",
    rule="D20-30",
)
CATAPULT = Tip("Catapult", "Go straight to your minimum airspeed and roll to take off. Then fly on.", rule="D20-41")
MOVEMENT = Tip(
    "Movement",
    "A step or a turn costs 1, every second diagonal step 2, and a sideslip 3. The white mark is your minimum.",
    rule="D20-18",
)
WEAPON = "Click for its next target, and at last to hold fire."
OUT_OF_PLAY = Refusal("D20-14", "The plan already ends the turn.")
NOTHING_YET = Refusal("D20-18", "Click a lit square to go there, or an enemy to attack it.")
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
MOST_PIPS = 30  # of movement; more is shown as a bar


def draw_commands(ui: Ui, board: SquareBoard, draft: Draft) -> FRect | None:
    """Returns the room that it leaves for the movement meter."""
    chosen, there = draft.sketch(draft.plan), draft.there
    if board.confirming:
        choices = Choice("Go back", False), Choice("Fly it anyway", True)
        question = Question("danger", "D20-28", draft.battle.active, " ".join(chosen.dangers), choices)
        command_bar.draw_question(
            ui, board.view.area, question, lambda answer: board.confirm(answer.label != "Go back")
        )
        return None
    buttons = [
        _strike_button(draft, "Line up", LineUpOn(""), "l", LINE_UP),
        _strike_button(draft, "Lock", LockOn(""), "k", LOCK),
        _airfield_button(board, draft, there),
        Button("Steps", partial(board.open_menu, "steps"), "m", chosen=board.menu == "steps"),
        Button("Stunts", partial(board.open_menu, "stunts"), "x", chosen=board.menu == "stunts"),
    ]
    go = Button(
        _verb(chosen), board.go, "return", primary=True, refusal=None if _worth_flying(draft, chosen) else NOTHING_YET
    )
    inside = command_bar.draw(ui, board.view.area, buttons, "", go, () if board.menu else _weapons(draft, chosen))
    steps = _steps(board, there)
    if board.menu:
        _draw_menu(ui, inside, steps if board.menu == "steps" else _stunts(board, there))
    for button in steps if board.menu != "steps" else ():
        if not button.refusal:
            ui.hotkey(button.key, button.click, button.label)
    return command_bar.status_room(inside)


def _airfield_button(board: SquareBoard, draft: Draft, there: Battle) -> Button:
    unit = draft.battle.active
    if unit.berth and not unit.craft.hovers and not draft.battle.turn.declared:
        speed = 0 if draft.speed else max(speeds(draft.battle, unit))
        return Button("Catapult", partial(board.redraft, speed=speed), "n", chosen=bool(draft.speed), tip=CATAPULT)
    return _move_button(board, there, Land() if there.active.airborne else TakeOff(), "n", brief=True)


def _worth_flying(draft: Draft, sketch: Sketch) -> bool:
    return bool(draft.moves or sketch.rolls or END_TURN in sketch.actions or draft.plan.end or draft.plan.strikes)


def _verb(sketch: Sketch) -> str:
    actions, unit = sketch.actions, sketch.after.active
    if not unit.in_play:
        return "Fly into the ground" if unit.lost else "Leave the map"
    deeds = ((Fire, "fire"), (LockOn, "lock"), (Land, "land"), (TakeOff, "take off"))
    deed = next((word for kind, word in deeds if any(isinstance(action, kind) for action in actions)), "")
    if any(isinstance(action, Step | Veer | Slip) for action in actions):
        go = "Fly" if unit.is_aircraft else "Move"
        return f"{go} and {deed}" if deed else go if END_TURN in actions else f"{go} this far"
    return deed.capitalize() or ("End turn" if END_TURN in actions else "Roll" if sketch.rolls else "Fly")


def draw_movement(ui: Ui, rect: FRect, battle: Battle) -> None:
    limits, spent = battle.limits, battle.active.pose.spent
    span = f"{limits.least}–{limits.most}" if limits.least < limits.most else limits.most
    ui.explain(rect, MOVEMENT)
    words = f"Moved {spent}, stopped" if spent > limits.most else f"Move {spent} of {span}"
    ui.text(words, (rect.centerx, rect.top + 11), theme.TAG, theme.QUIET, "center", rect.width)
    bar = FRect(rect.left + 4, rect.bottom - 13, rect.width - 8, 6)
    if limits.most:
        colour = theme.SAFE if spent >= limits.least else theme.GOLD
        if limits.most > MOST_PIPS:
            widgets.meter(ui, bar, min(spent, limits.most), limits.most, colour)
        else:
            pitch = bar.width / limits.most
            for pip in range(limits.most):
                place = FRect(bar.left + pip * pitch, bar.top, pitch - 1.5, bar.height)
                ui.box(place, colour if pip < spent else theme.LINE, radius=1.5)
        ui.fill(FRect(bar.left + bar.width * limits.least / limits.most - 1, bar.top - 3, 2, 12), theme.WHITE)


def _strike_button(draft: Draft, label: str, like: Strike, key: str, tip: Tip, note: str = "") -> Button:
    options = aiming.options(draft, like)
    refusal = options if isinstance(options, Refusal) else None
    return Button(
        label,
        partial(aiming.toggle, draft, like),
        key,
        note,
        chosen=bool(aiming.chosen(draft, like)),
        refusal=refusal,
        tip=tip,
    )


def _weapons(draft: Draft, sketch: Sketch) -> list[Button]:
    shots = zip(
        (action for action in sketch.actions if isinstance(action, Fire)),
        (roll for roll in sketch.rolls if isinstance(roll, Attack)),
        strict=True,
    )
    odds = {fire.weapon: f"{odds_of([roll])} on {fire.target}" for fire, roll in shots}
    return [
        _strike_button(
            draft,
            gun.name,
            Fire(gun.name, ""),
            str(number) if number < 10 else "",
            Tip(gun.name, WEAPON, rule="D20-43"),
            odds.get(gun.name, f"{gun.ammunition} left"),
        )
        for number, gun in enumerate(draft.battle.active.guns, 1)
    ]


def _move_button(board: SquareBoard, there: Battle, action: BattleAction, key: str, *, brief: bool = False) -> Button:
    refusal = action.refusal(there) if there.active.in_play and not there.turn.over else OUT_OF_PLAY
    rolls = () if refusal else action.forecast(there)
    mishaps = rolls[0].prospects[1:] if rolls else ()
    odds = filter(None, [odds_of(rolls), *(f"{it.label.removeprefix('to ')} {percent(it.chance)}" for it in mishaps)])
    note = "" if brief else " · ".join(odds) or ("" if refusal or rolls else "no roll")
    after = there if refusal else sketched(there, [action]).after
    if after.active.in_play and stall_check(after, after.active) and not stall_check(there, there.active):
        note = f"{odds_of(rolls)}, then too slow to fly" * (not brief)
    label = f"{action} {odds_of(rolls)}".strip() if brief else str(action)
    tip = roll_tip(rolls[0]) if rolls else None
    return Button(label, partial(board.add, action), key, note, refusal=refusal, tip=tip)


def _nearest_enemy(there: Battle) -> str:
    x, y, z = there.active.pose.place
    gaps = (
        (abs(it.pose.x - x) + abs(it.pose.y - y) + abs(it.pose.z - z), it.name) for it in there.enemies_of(there.active)
    )
    return min(gaps, default=(0, ""))[1]


def _steps(board: SquareBoard, there: Battle) -> list[Button]:
    return [
        *(_move_button(board, there, action, key) for action, key in MANEUVERS),
        Button("Finish straight", board.straight_on, "g", "to the minimum"),
        Button("Take one back", board.take_back, "down", "the plan's last step"),
        _move_button(board, there, Ram(_nearest_enemy(there)), "b"),
    ]


def _stunts(board: SquareBoard, there: Battle) -> list[Button]:
    stunts = (*STUNTS, Sideswipe(_nearest_enemy(there)))
    return [_move_button(board, there, stunt, key) for stunt, key in zip(stunts, STUNT_KEYS, strict=True)]


def _draw_menu(ui: Ui, bar: FRect, buttons: Sequence[Button]) -> None:
    rows = -(-len(buttons) // COLUMNS)
    width = min(940, 2 * bar.centerx - 20)
    inside = widgets.panel(ui, FRect(0, 0, width, 50 * rows + 14).move_to(midbottom=(bar.centerx, bar.top - 16)))
    pitch = (inside.width + 6) / COLUMNS
    for number, button in enumerate(buttons):
        row, column = divmod(number, COLUMNS)
        button.draw(ui, FRect(round(inside.left + column * pitch), inside.top + 50 * row, round(pitch - 6), 44))
