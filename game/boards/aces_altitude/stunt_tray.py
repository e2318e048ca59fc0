"""The tray in the Scramble and the stunt phase, and where each die would take the flier."""

from __future__ import annotations

from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from engine.rehearsal import Rehearsal
from engine.rolls import Roll
from engine.rulesets.aces_altitude.actions import legal_actions
from engine.rulesets.aces_altitude.attacks import Strike
from engine.rulesets.aces_altitude.grapples import Release
from engine.rulesets.aces_altitude.outlook import Outlook, adjusted, outlook
from engine.rulesets.aces_altitude.pools import faces
from engine.rulesets.aces_altitude.scramble import MOST_ROLLS, ROLL_SECONDS, Keep, Reroll, opening_altitude
from engine.rulesets.aces_altitude.state import Sky
from engine.rulesets.aces_altitude.stunts import Adjust, Angle, Climb, Dive, EndStunts, Gift
from engine.rulesets.aces_altitude.timing import open_action_phase
from engine.state import Refusal
from engine.words import count, listed, percent, signed
from game.boards.aces_altitude.hand import Hand, draw_die
from game.ui import theme, widgets
from game.ui.controls import Control, Tip, Ui
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.boards.aces_altitude.board import LadderBoard

BUTTONS = 400
NO_DIE = Refusal("AH-15", "Pick up one die first. Point at a die to see where it would take you.")
LOCKED = Refusal("AH-7", "The die is still rolling.")
MOVES = (
    ("Climb", "c", Climb, "Attacks from above have advantage, and those from below disadvantage."),
    ("Dive: attack", "d", partial(Dive, bonus="attack"), "Adds the die to attack and damage until your next turn."),
    ("Dive: AC", "x", partial(Dive, bonus="ac"), "Adds the die to AC until your next turn."),
)


def draw_scramble(ui: Ui, board: LadderBoard, inside: FRect) -> None:
    sky, clock = board.position, board.clock
    unit, rolls = sky.active, len(sky.active.scramble)
    face, centre = unit.scramble[-1], Vector2(inside.left + 44, inside.centery)
    ui.icon("d20", centre, 80, theme.TEXT)
    ui.text(str(face), centre, theme.HEADLINE, theme.BACKGROUND, "center")
    x = inside.left + 100
    ui.text(f"{unit.name} scrambles: altitude {opening_altitude(face)}", (x, inside.top + 18), theme.HEADING)
    words = f"Initiative {face + unit.flight}, with Flight {signed(unit.flight)}. High is better for both."
    ui.text(words, (x, inside.top + 46), colour=theme.QUIET, room=inside.width - 400)
    ui.text(
        f"{count(MOST_ROLLS - rolls, 're-roll')} left. The last roll stands.", (x, inside.top + 68), colour=theme.QUIET
    )
    ui.explain(inside.move_to(width=inside.width - 300), Tip("", rule="AH-6"))
    rolling = clock.limit is not None and clock.spent < board.rolled_at + ROLL_SECONDS
    reroll = Button("Re-roll", board.reroll, "r", refusal=Reroll().refusal(sky) or (LOCKED if rolling else None))
    row = FRect(inside.right - 280, inside.centery - 22, 280, 44)
    widgets.button_row(ui, [reroll, board.button("Keep", Keep(), "return", primary=True)], row)


def draw_stunts(ui: Ui, board: LadderBoard, hand: Hand, inside: FRect) -> None:
    sky = board.position
    hand.draw(ui, inside.move_to(width=inside.width - BUTTONS - 12), lambda dice: board.order(Angle(dice)))
    for face in faces(hand.dice):
        ui.hotkey(str(face), partial(hand.pick_up_a, face), "Pick up a die that shows this")
    moves = [
        board.button(name, make(hand.face), key, tip=Tip(name, about, rule="AH-15"))
        if hand.face
        else Button(name, list, key, refusal=NO_DIE)
        for name, key, make, about in MOVES
    ]
    angles = [hand.held_faces] if len(hand.held) == 3 else list(hand.angles)
    more = f" ({sky.turn.angles + 1} actions)" * bool(sky.turn.angles)
    onward = [board.button(f"Action phase{more}", EndStunts(), "e" if angles else "return", primary=not angles)]
    if angles:
        make_them = partial(board.order, *map(Angle, angles))
        onward.append(
            Button(
                f"Make {count(len(angles), 'Angle')}",
                make_them,
                "return",
                primary=True,
                refusal=Angle(angles[0]).refusal(sky),
            )
        )
    if not Release().refusal(sky):
        onward.insert(0, board.button("Let go", Release(), "l"))
    for row, top in (moves, inside.top), (onward, inside.bottom - 38):
        widgets.button_row(ui, row, FRect(inside.right - BUTTONS, top, BUTTONS, 38))
    _draw_gifts(ui, board, Vector2(inside.left, inside.top - 32))


def _draw_gifts(ui: Ui, board: LadderBoard, spot: Vector2) -> None:
    """AH-48: allies' dice lie beside the hand until the first is spent."""
    gifts = [gift for gift in legal_actions(board.position) if isinstance(gift, Gift)]
    giver = ""
    for number, gift in enumerate(gifts):
        if gift.giver != giver:
            giver, spot.x = gift.giver, ui.tag(f"From {gift.giver}", spot, theme.QUIET, "midleft").right + 4
        rect = FRect(spot.x, spot.y - 16, 32, 32)
        tip = Tip(
            str(gift),
            "An ally may give one of its dice before you spend any." + " Key: G." * (not number),
            rule="AH-48",
        )
        hovered = ui.add(Control(rect, str(gift), partial(board.order, gift), "g" * (not number), tip))
        draw_die(ui, Vector2(rect.center), 30, gift.face, theme.GOLD if hovered else theme.SIDE[board.position.side])
        spot.x += 36


def draw_clock(ui: Ui, board: LadderBoard, tray: FRect) -> None:
    if limit := board.clock.limit:
        left = max(0.0, limit - board.clock.spent)
        widgets.meter(ui, FRect(tray.left + 14, tray.top - 3, tray.width - 28, 6), round(100 * left / limit), 100)
        ui.tag(f"{ceil(left)} s", (tray.right - 12, tray.top - 8), theme.GOLD, "bottomright")


def draw_outlooks(ui: Ui, board: LadderBoard, face: int) -> None:
    """A ghost where the die would climb to, and one where it would dive to."""
    sky, flier = board.position, board.fliers[board.active]
    toward = 1 if sky.side == "blue" else -1
    for adjust in Climb(face), Dive(face, "attack"):
        if not adjust.refusal(sky):
            seen = outlook(sky, adjust)
            spot = board.ladder.spot(flier.lane + 0.09 * toward, seen.destination)
            ui.dashes(flier.spot, spot, theme.WHITE, 2, 5)
            flier.draw_at(ui, spot, 0.6)
            ui.add(Control(flier.rect.move_to(center=spot), f"Go: {adjust}", partial(board.order, adjust)))
            _draw_notes(
                ui,
                spot + (toward * (0.5 * flier.size + 6), 0),
                toward,
                adjust,
                _notes(sky, adjust, seen),
                board.ladder.stage,
            )


def _notes(sky: Sky, adjust: Adjust, seen: Outlook) -> list[tuple[str, str]]:
    notes = [(f"{'Climb' if adjust.way > 0 else 'Dive'} to {seen.destination}", theme.TEXT)]
    if shot := _best_shot(adjusted(sky, adjust)):
        notes.append((f"{shot.name}: {percent(shot.chance)} to hit", theme.SAFE))
    else:
        notes.append(("No attack reaches from there", theme.QUIET))
    if seen.ends_at != seen.destination:
        notes.append((f"Going Down takes it to {seen.ends_at or 'the ground'}", theme.DANGER))
    notes += [(f"{save.name}, DC {save.target}: {percent(save.chance)}", theme.GOLD) for save in seen.saves[:3]]
    if seen.threats:
        notes.append((f"Passes {listed([enemy.name for enemy in seen.threats])}, who may push it on", theme.DANGER))
    return notes


def _best_shot(sky: Sky) -> Roll | None:
    open_action_phase(rehearsal := Rehearsal(sky))
    strikes = (action for action in legal_actions(rehearsal.position) if isinstance(action, Strike))
    return max(
        (strike.forecast(rehearsal.position)[0] for strike in strikes), key=lambda roll: roll.chance, default=None
    )


def _draw_notes(ui: Ui, spot: Vector2, toward: int, adjust: Adjust, notes: list[tuple[str, str]], stage: FRect) -> None:
    """Above the ghost of a climb and below that of a dive, so that the two never meet."""
    rect = FRect(0, 0, round(max(ui.width(words, theme.TAG) for words, _ in notes)) + 20, 18 * len(notes) + 10)
    setattr(
        rect, f"{'bottom' if adjust.way > 0 else 'top'}{'left' if toward > 0 else 'right'}", spot + (0, 14 * adjust.way)
    )
    rect.clamp_ip(stage.inflate(20, 70).move(0, 14))
    ui.box(rect, theme.GLASS, theme.LINE)
    for number, (words, colour) in enumerate(notes):
        ui.text(words, (rect.left + 10, rect.top + 14 + 18 * number), theme.TAG, colour)
