"""The tray in the action phase: an attack on the chosen target for each weapon aboard, and all else a pilot can do."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect

from engine.rulesets.aces_altitude.actions import candidates
from engine.rulesets.aces_altitude.areas import Blast
from engine.rulesets.aces_altitude.attacks import FangsOut, Strike
from engine.rulesets.aces_altitude.grapples import Escape, Grapple, Release
from engine.rulesets.aces_altitude.hazards import EndTurn
from engine.rulesets.aces_altitude.piloting import BugOut, Dodge, OpenWings, Rescue, TakeHelm
from engine.rulesets.aces_altitude.pools import faces
from engine.rulesets.aces_altitude.state import Sky, SkyAction
from engine.state import Refusal
from engine.words import count
from game.boards.aces_altitude import aim
from game.boards.aces_altitude.targets import attacks
from game.ui import theme, widgets
from game.ui.controls import Tip, Ui
from game.ui.odds_card import odds_of
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.boards.aces_altitude.board import LadderBoard

END = 176
ROW = 42
NO_DICE = Refusal("AH-53", "Fangs Out takes a stunt die, and none is left.")
NOT_YET = Refusal("AH-18", "Attack once first. Repeat then spends the remaining actions the same way.")
FANGS = "Spend a die on a Flight contest. Win for a free attack; lose, and they get one with the die added."
REPEAT = Tip("Repeat", "Spend the remaining actions on the last attack.", rule="AH-18")
OTHER_DIE = Tip("Other die", "Spend another of your dice on Fangs Out.", rule="AH-53")
OTHER_BAND = Tip("Other band", "Aim the blast at three other altitudes, to catch other enemies.", rule="AH-25")
TARGET = Tip(
    "Target", "Click for the next, or click an enemy. Click it again for its crew, if they are fair game.", rule="AH-24"
)
ACTIONS = "Everyone aboard has one action, and one more for each Angle. The pilot's also pay for the body's attacks."
DODGE = Tip("Dodge", "Attacks on you have disadvantage until your next turn, unless you are held.", rule="AH-27")
BUG_OUT = Tip(
    "Bug Out", "Leave the fight. Each enemy may get a parting shot. A side with nobody left in it loses.", rule="AH-46"
)
GRAPPLE = Tip("Grapple", "Win a contest of Grip to hold them: you rise and fall together.", rule="AH-41")
RARE: dict[type, tuple[str, Tip]] = {
    Escape: ("s", Tip("Escape", "Try to break the grapple.", rule="AH-44")),
    Release: ("l", Tip("Let go", "End your grapple. It takes no action.", rule="AH-44")),
    Rescue: ("u", Tip("Rescue", "From below, and with a free seat, try to catch them.", rule="AH-39")),
    TakeHelm: ("t", Tip("Take the helm", "Become the pilot, which ends the Freefall.", rule="AH-38")),
    OpenWings: ("w", Tip("Open wings", "Stop falling, and fight on under your own wings.", rule="AH-38")),
}


class ActionTray:
    """For one turn."""

    def __init__(self, board: LadderBoard) -> None:
        self._board = board
        self._die = self._band = 0  # how often each choice has been stepped on
        self._offered: dict[str, SkyAction] = {}  # by the label of its button
        self._pointed, self._opened = "", 0  # the button that the pointer was last over, and which of its rolls is open
        self._bugging_out = self._repeating = False
        self._last: Strike | None = None

    def played(self) -> None:
        self._bugging_out, self._opened = False, 0

    def repeated(self) -> Strike | None:
        """The next attack, while Repeat has any left to make."""
        self._repeating = self._repeating and bool(self._last and not self._last.refusal(self._board.position))
        return self._last if self._repeating else None

    def draw(self, ui: Ui, inside: FRect) -> None:
        choices = self._board.target, self._die, self._band, self._pointed, self._opened, self._bugging_out, self._last
        ui.keep(
            "tray", (self, self._board.position, self._board.flock.layout, choices), partial(self._draw, ui, inside)
        )

    def _draw(self, ui: Ui, inside: FRect) -> None:
        board, sky = self._board, self._board.position
        self._offered = {}
        weapons, others = self._weapons(), self._others()
        # Enter attacks while it can, so that pressing on through the phases never wastes a turn.
        ready = next((number for number, button in enumerate(weapons) if not button.refusal), None)
        if ready is not None:
            weapons[ready] = replace(weapons[ready], primary=True)
            ui.hotkey("return", weapons[ready].click, weapons[ready].label)
        top = FRect(inside.left, inside.top - 3, inside.width - END - 8, ROW)
        bottom = top.move_to(bottom=inside.bottom + 3)
        roomy = widgets.row_width(ui, weapons) + 30 * len(weapons)
        widgets.button_row(ui, weapons, top.move_to(width=min(top.width, roomy)))
        widgets.button_row(ui, others, bottom)
        end = self._end_turn(primary=ready is None)
        target = Button("Target", board.next_target, "tab", board.target or "None", tip=TARGET)
        for button, row in (end, top), (target, bottom):
            button.draw(ui, FRect(inside.right - END, row.top, END, ROW))
        _draw_actions_left(ui, sky, inside)
        shown = self._shown(ui, usual=end if ready is None else weapons[ready])
        aim.draw(ui, board, board.target, shown, self._opened, partial(setattr, self, "_opened"))

    def _shown(self, ui: Ui, usual: Button) -> SkyAction | None:
        """The action whose odds are set out."""
        sky, hovered = self._board.position, ui.hovered.name if ui.hovered and ui.hovered.key else ""
        if hovered != self._pointed and hovered in self._offered and aim.rolls_of(sky, self._offered[hovered]):
            self._pointed, self._opened = hovered, 0
        pointed = self._offered.get(self._pointed)
        return pointed if pointed and not pointed.refusal(sky) else self._offered.get(usual.label)

    def _button(self, label: str, action: SkyAction, key: str, note: str = "", **looks: Any) -> Button:
        """Its note ends with its odds, or a blast's dice."""
        sky = self._board.position
        label += " " * sum(other.rstrip() == label for other in self._offered)  # two of a kind must be told apart
        self._offered[label] = action
        rolls = () if action.refusal(sky) else action.forecast(sky)
        odds = rolls[0].dice if rolls and isinstance(action, Blast) else odds_of(rolls)
        return self._board.button(label, action, key, note=" · ".join(filter(None, (note, odds))), **looks)

    def _weapons(self) -> list[Button]:
        sky, buttons = self._board.position, []
        for number, (member, name, action) in enumerate(attacks(sky, self._board.target, self._band), 1):
            who = "" if member is sky.active.body else member.profile.name
            button = self._button(name, action, str(number) if number < 10 else "", who)
            if isinstance(action, Strike):
                button = replace(button, click=partial(self._strike, action))
            if button.refusal and button.refusal.rule == "AH-20":
                button = replace(button, note="Out of reach")
            elif button.note and not who and isinstance(action, Strike):
                button = replace(button, note=f"{button.note} to hit")
            buttons.append(button)
        blasts = [action for action in self._offered.values() if isinstance(action, Blast) and not action.refusal(sky)]
        if blasts and len({enemy.altitude for enemy in sky.enemies_of(sky.active)}) > 1:
            self._offered["Other band"] = blasts[0]
            buttons.append(Button("Other band", partial(setattr, self, "_band", self._band + 1), "n", tip=OTHER_BAND))
        return buttons

    def _strike(self, strike: Strike) -> None:
        self._last = strike
        self._board.order(strike)

    def _others(self) -> list[Button]:
        sky, target = self._board.position, self._board.target
        dice, body, open_to_it = faces(sky.active.pool), sky[target][0].name if target else "", list(candidates(sky))
        buttons = [Button("Fangs Out", list, "f", refusal=NO_DICE)]
        if dice and body:
            fangs = FangsOut(body, dice[self._die % len(dice)])
            tip = Tip("Fangs Out!", FANGS, rule="AH-53")
            buttons = [self._button("Fangs Out", fangs, "f", f"With a {fangs.face}", tip=tip)]
            if len(dice) > 1 and not fangs.refusal(sky):
                buttons.append(Button("Other die", partial(setattr, self, "_die", self._die + 1), "v", tip=OTHER_DIE))
        if grapples := [action for action in open_to_it if isinstance(action, Grapple) and action.target == body]:
            buttons.append(
                self._button("Grapple", min(grapples, key=lambda it: bool(it.refusal(sky))), "g", tip=GRAPPLE)
            )
        # These come up seldom, so they are shown only then. A rescue that cannot be made yet says why.
        rare = [action for action in open_to_it if type(action) in RARE and not action.refusal(sky)]
        rescues = [action for action in open_to_it if isinstance(action, Rescue) and not sky.active.freefall]
        for action in rare if set(rescues) & set(rare) else [*rare, *rescues[:1]]:
            key, tip = RARE[type(action)]
            who = sky[action.target][1].profile.name if isinstance(action, Rescue) else ""
            buttons.append(self._button(tip.title, action, key, who, tip=tip, chosen=not isinstance(action, Release)))
        leave, again = "Really bug out" if self._bugging_out else "Bug Out", partial(setattr, self, "_repeating", True)
        self._offered[leave] = BugOut()
        return [
            *buttons,
            self._board.button("Dodge", Dodge(), "d", tip=DODGE),
            Button(leave, self._bug_out, "b", chosen=self._bugging_out, refusal=BugOut().refusal(sky), tip=BUG_OUT),
            Button("Repeat", again, "r", refusal=self._last.refusal(sky) if self._last else NOT_YET, tip=REPEAT),
        ]

    def _bug_out(self) -> None:
        """It takes a second click."""
        if self._bugging_out:
            self._board.order(BugOut())
        self._bugging_out = not self._bugging_out

    def _end_turn(self, *, primary: bool) -> Button:
        self._offered["End turn"] = end = EndTurn()
        sky = self._board.position
        saves = sum(roll.target is not None for roll in end.forecast(sky))
        unused = sum(member.actions for member in sky.active.hands)
        note = f"{count(saves, 'save')} to make" if saves else f"{count(unused, 'action')} unused" * bool(unused)
        return self._board.button("End turn", end, "return" if primary else "e", note=note, primary=primary)


def _draw_actions_left(ui: Ui, sky: Sky, inside: FRect) -> None:
    x = inside.left
    for member in sky.active.hands:
        words = f"{member.profile.name}: {count(member.actions, 'action')} left"
        tag = ui.tag(words, (x, inside.top - 26), theme.SAFE if member.actions else theme.QUIET, "midleft")
        ui.explain(tag, Tip(words, ACTIONS, rule="AH-18"))
        x = tag.right + 6
