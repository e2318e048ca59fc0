"""The tray in the stunt phase: the dice, and what they can be spent on."""

from __future__ import annotations

from functools import cached_property, partial
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from engine.rulesets.aces_altitude.actions import legal_actions
from engine.rulesets.aces_altitude.grapples import Release
from engine.rulesets.aces_altitude.pools import faces
from engine.rulesets.aces_altitude.stunts import Adjust, Angle, Climb, Dive, EndStunts, Gift
from engine.state import Refusal
from engine.words import count
from game.boards.aces_altitude.ghosts import Ghosts, notes_on
from game.boards.aces_altitude.hand import Hand, draw_die
from game.ui import theme, widgets
from game.ui.controls import Control, Tip, Ui
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.boards.aces_altitude.board import LadderBoard

BUTTONS, HINT, GIFT = 416, 200, 36  # points across
NO_DIE = Refusal("AH-15", "Pick up one die first. Point at a die to see where it would take you.")
MOVES = (
    ("Climb{}", "c", Climb, "Attacks from above have advantage, and those from below disadvantage."),
    ("Dive{}: attack", "d", partial(Dive, bonus="attack"), "Adds the die to attack and damage until your next turn."),
    ("Dive{}: AC", "x", partial(Dive, bonus="ac"), "Adds the die to AC until your next turn."),
)


class StuntTray:
    """For one position."""

    def __init__(self, board: LadderBoard) -> None:
        self._board, self._sky = board, board.position
        self._hand, self._ghosts = Hand(self._sky.active.pool), Ghosts(board)

    def draw(self, ui: Ui, inside: FRect) -> None:
        ui.keep("tray", (self, self._board.flock.layout, tuple(self._hand.held)), partial(self._draw, ui, inside))

    def _draw(self, ui: Ui, inside: FRect) -> None:
        hand, row = self._hand, FRect(inside.right - BUTTONS, inside.top, BUTTONS, 38)
        hand.draw(ui, inside.move_to(width=inside.width - BUTTONS - 12), lambda dice: self._board.order(Angle(dice)))
        for face in faces(hand.dice):
            ui.hotkey(str(face), partial(hand.pick_up_a, face), "Pick up a die that shows this")
        widgets.button_row(ui, moves := self._moves(), row)
        widgets.button_row(ui, self._onward(), row.move_to(bottom=inside.bottom))
        gifts = self._draw_gifts(ui, FRect(inside.left, inside.top - 44, inside.width - HINT, 32))
        if shown := hand.pointed or hand.face:
            for_ac = ui.hovered and ui.hovered.name == moves[-1].label
            self._ghosts.draw(ui, [Climb(shown), Dive(shown, "ac" if for_ac else "attack")], [gifts])
        elif not (hand.held or self._board.clock.limit) and any(isinstance(action, Adjust) for action in self._legal):
            ui.tag("Click a die to climb or dive by it", (inside.right, inside.top - 26), theme.QUIET, "midright")

    @cached_property
    def _legal(self) -> list[object]:
        return list(legal_actions(self._sky))

    @cached_property
    def _staying(self) -> Tip:
        title, *notes = notes_on(self._sky, None)
        return Tip(title.words, " ".join(f"{note.words}." for note in notes), rule="AH-17")

    def _moves(self) -> list[Button]:
        if face := self._hand.face:
            return [
                self._board.button(
                    label := name.format(f" {face}"), make(face), key, tip=Tip(label, about, (), "AH-15")
                )
                for name, key, make, about in MOVES
            ]
        return [Button(name.format(""), list, key, refusal=NO_DIE) for name, key, _, _ in MOVES]

    def _onward(self) -> list[Button]:
        board, sky, hand = self._board, self._sky, self._hand
        angles = [hand.held_faces] if len(hand.held) == 3 else list(hand.angles)
        label = "Action phase" + f" ({sky.turn.angles + 1} actions)" * bool(sky.turn.angles)
        buttons = [board.button(label, EndStunts(), "e" if angles else "return", primary=not angles, tip=self._staying)]
        if angles:
            make_them, refusal = partial(board.order, *map(Angle, angles)), Angle(angles[0]).refusal(sky)
            buttons.append(
                Button(f"Make {count(len(angles), 'Angle')}", make_them, "return", "", True, refusal=refusal)
            )
        if not Release().refusal(sky):
            buttons.insert(0, board.button("Let go", Release(), "l"))
        return buttons

    def _draw_gifts(self, ui: Ui, row: FRect) -> FRect:
        """AH-48: allies' dice lie beside the hand until the first is spent. Returns the room that they take."""
        gifts = [action for action in self._legal if isinstance(action, Gift)]
        tags = [f"Take from {gift.giver}" for gift in gifts]
        if sum(ui.width(words, theme.TAG) + 18 for words in set(tags)) + GIFT * len(gifts) > row.width:
            tags = ["Take from an ally"] * len(gifts)  # each die's tip says whose it is
        x, pitch = row.left, min(GIFT, (row.width - 120) / max(1, len(gifts)))
        for number, gift in enumerate(gifts):
            if not number or tags[number] != tags[number - 1]:
                x = ui.tag(tags[number], (x, row.centery), theme.TEXT, "midleft").right + 4
            rect = row.move_to(left=x, width=pitch - 4)
            about = "An ally may give one of its dice before you spend any." + " Key: G." * (not number)
            tip = Tip(str(gift), about, rule="AH-48")
            hovered = ui.add(Control(rect, str(gift), partial(self._board.order, gift), "g" * (not number), tip))
            draw_die(ui, Vector2(rect.center), 30, gift.face, theme.GOLD if hovered else theme.SIDE[self._sky.side])
            x += pitch
        return row.move_to(width=x - row.left)
