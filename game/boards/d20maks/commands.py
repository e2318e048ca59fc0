"""The bar of commands under the square board."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine.rulesets.d20maks.actions import END_TURN
from engine.rulesets.d20maks.attacks import Attack, Fire
from engine.rulesets.d20maks.landing import Land, TakeOff
from engine.rulesets.d20maks.movement import LineUpOn, Slip, Step, Veer, speeds
from engine.rulesets.d20maks.sketches import Sketch
from engine.rulesets.d20maks.state import Battle
from engine.rulesets.d20maks.stunts import LockOn
from engine.state import Choice, Question, Refusal
from game.boards.d20maks import aiming, menus
from game.boards.d20maks.draft import Draft, Strike
from game.ui import command_bar, theme, widgets
from game.ui.controls import Tip, Ui
from game.ui.odds_card import odds_of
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
STEPS = Tip("Steps", "Build the route yourself, one square, turn or sideslip at a time.", rule="D20-18")
STUNTS = Tip("Stunts", "Turn, speed up or slow down more sharply than usual, for a Pilot check.", rule="D20-32")
MOVEMENT = Tip(
    "Movement",
    "A step or a turn costs 1, every second diagonal step 2, and a sideslip 3. The white mark is your minimum.",
    rule="D20-18",
)
WEAPON = "Click for its next target, and at last to hold fire."
NOTHING_YET = Refusal("D20-18", "Click a lit square to go there, or an enemy to attack it.")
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
        *([_airfield_button(board, draft, there)] if draft.battle.active.is_aircraft else []),
        Button("Steps", partial(board.open_menu, "steps"), "m", chosen=board.menu == "steps", tip=STEPS),
        Button("Stunts", partial(board.open_menu, "stunts"), "x", chosen=board.menu == "stunts", tip=STUNTS),
    ]
    go = Button(
        _verb(chosen), board.go, "return", primary=True, refusal=None if _worth_flying(draft, chosen) else NOTHING_YET
    )
    inside = command_bar.draw(ui, board.view.area, buttons, "", go, () if board.menu else _weapons(draft, chosen))
    menus.draw(ui, board, there)
    return command_bar.status_room(inside)


def _airfield_button(board: SquareBoard, draft: Draft, there: Battle) -> Button:
    unit = draft.battle.active
    if unit.berth and not unit.craft.hovers and not draft.battle.turn.declared:
        speed = 0 if draft.speed else max(speeds(draft.battle, unit))
        return Button("Catapult", partial(board.redraft, speed=speed), "n", chosen=bool(draft.speed), tip=CATAPULT)
    if draft.moves and not draft.plan.end and isinstance(last := draft.moves[-1], Land | TakeOff):
        return Button(str(last), board.take_back, "n", chosen=True, tip=Tip(str(last), "Click again to take it back."))
    return menus.move_button(board, there, Land() if there.active.airborne else TakeOff(), "n", brief=True)


def _worth_flying(draft: Draft, sketch: Sketch) -> bool:
    return bool(draft.moves or sketch.rolls or END_TURN in sketch.actions or draft.plan.end or draft.plan.strikes)


def _verb(sketch: Sketch) -> str:
    actions, unit = sketch.actions, sketch.after.active
    if not unit.in_play:
        return "Fly into the ground" if unit.lost else "Leave the map"
    deeds = ((Fire, "fire"), (LockOn, "lock on"), (Land, "land"))
    deed = next((word for kind, word in deeds if any(isinstance(action, kind) for action in actions)), "")
    if sketch.steps and unit.airborne and not sketch.steps[0][0].active.airborne:
        return f"Take off and {deed}" if deed else "Take off"
    if any(isinstance(action, Step | Veer | Slip) for action in actions):
        go = "Fly" if unit.is_aircraft else "Move"
        return f"{go} and {deed}" if deed else go if END_TURN in actions else f"{go} this far"
    return deed.capitalize() or ("End turn" if END_TURN in actions else "Roll" if sketch.rolls else "Fly")


def draw_movement(ui: Ui, rect: FRect, battle: Battle) -> None:
    limits, spent = battle.limits, battle.active.pose.spent
    span = f"{limits.least}–{limits.most}" if limits.least < limits.most else limits.most
    ui.explain(rect, MOVEMENT)
    if not limits.most:
        ui.text(f"Moves {spent}, stops" if spent else "No movement", rect.center, theme.TAG, theme.QUIET, "center")
        return
    words = f"Moves {spent}, stops" if spent > limits.most else f"Move {spent} of {span}"
    ui.text(words, (rect.centerx, rect.top + 11), theme.TAG, theme.QUIET, "center", rect.width)
    bar = FRect(rect.left + 4, rect.bottom - 13, rect.width - 8, 6)
    colour = theme.SAFE if spent >= limits.least else theme.GOLD
    bar = widgets.meter(ui, bar, spent, limits.most, colour, MOST_PIPS)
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
