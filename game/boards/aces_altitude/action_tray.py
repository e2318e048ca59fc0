"""The tray in the action phase: an attack on the chosen target for each weapon aboard, and all else a pilot can do."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from engine.rulesets.aces_altitude.actions import candidates
from engine.rulesets.aces_altitude.areas import BANDS, Blast
from engine.rulesets.aces_altitude.attacks import FangsOut, Strike
from engine.rulesets.aces_altitude.grapples import Escape, Grapple, Release
from engine.rulesets.aces_altitude.hazards import EndTurn
from engine.rulesets.aces_altitude.piloting import BugOut, Dodge, OpenWings, Rescue, TakeHelm
from engine.rulesets.aces_altitude.pools import faces
from engine.rulesets.aces_altitude.state import Member, Sky, SkyAction
from engine.state import Refusal
from engine.words import count
from game.ui import theme, widgets
from game.ui.controls import Tip, Ui
from game.ui.odds_card import OddsCard, clear_place, odds_of
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.boards.aces_altitude.board import LadderBoard

END = 150
NO_DICE = Refusal("AH-53", "Fangs Out takes a stunt die, and none is left.")
NOT_YET = Refusal("AH-18", "Attack once first. Repeat then spends the remaining actions the same way.")
FANGS = "Spend a die on a Flight contest. Win for a free attack; lose, and they get one with the die added."
DODGE = Tip("Dodge", "Attacks on you have disadvantage until your next turn, unless you are held.", rule="AH-27")
BUG_OUT = Tip("Bug Out", "Leave the fight. Each enemy may get a parting shot.", rule="AH-46")
GRAPPLE = Tip("Grapple", "Win a contest of Grip to hold them: you rise and fall together.", rule="AH-41")
RARE: dict[type, tuple[str, Tip]] = {
    Escape: ("s", Tip("Escape", "Try to break the grapple.", rule="AH-44")),
    Release: ("l", Tip("Let go", "End your grapple. It takes no action.", rule="AH-44")),
    Rescue: ("u", Tip("Rescue", "From below, and with a free seat, try to catch them.", rule="AH-39")),
    TakeHelm: ("t", Tip("Take the helm", "Become the pilot, which ends the Freefall.", rule="AH-38")),
    OpenWings: ("w", Tip("Open wings", "Stop falling, and fight on under your own wings.", rule="AH-38")),
}


def targets(sky: Sky) -> list[str]:
    """Each enemy body, then any crew that can be named."""
    enemies = sky.enemies_of(sky.active)
    crew = [member for enemy in enemies if sky.options.target_crew or enemy.link for member in enemy.aboard]
    return [enemy.name for enemy in enemies] + [member.name for member in crew]


def attacks(sky: Sky, target: str, band: int) -> list[tuple[Member, str, SkyAction]]:
    found: list[tuple[Member, str, SkyAction]] = []
    for member in sky.active.members if target else ():
        found += [(member, routine, Strike(member.name, routine, target)) for routine in member.profile.routines]
        for area in member.profile.areas:
            blasts = [Blast(member.name, area.name, low) for low in BANDS]
            blasts.sort(key=partial(_sweep, sky, target), reverse=True)
            # Bands that catch the same enemies are the same choice.
            choices = {
                tuple(it.id for it in blast.enemies(sky)): blast for blast in blasts[::-1] if not blast.refusal(sky)
            }
            ranked = sorted(choices.values(), key=blasts.index) or blasts
            found.append((member, area.name, ranked[band % len(ranked)]))
    return found


def _sweep(sky: Sky, target: str, blast: Blast) -> tuple[int, ...]:
    """The best band is a legal one that holds the target, and as many others as it can."""
    return not blast.refusal(sky), sky[target][0].altitude in blast.band, len(blast.enemies(sky))


def draw_actions(ui: Ui, board: LadderBoard, inside: FRect) -> dict[str, SkyAction]:
    """Returns the action of each button that has odds to show, by its label."""
    sky, target = board.position, board.target
    offered: dict[str, SkyAction] = {}
    weapons: list[Button] = []
    for number, (member, name, action) in enumerate(attacks(sky, target, board.band), 1):
        payer = sky.active.payer(member)
        odds = "" if action.refusal(sky) or isinstance(action, Blast) else f"{odds_of(action.forecast(sky))} · "
        label = name if member is sky.active.body else f"{member.profile.name}: {name}"
        label += " " * sum(other.startswith(label) for other in offered)  # two of a kind must still be told apart
        offered[label] = action
        note = f"{odds}{count(payer.actions if payer else 0, 'action')} left"
        weapons.append(board.button(label, action, str(number) if number < 10 else "", note=note))
    if len(sky.enemies_of(sky.active)) > 1 and any(
        isinstance(it, Blast) and not it.refusal(sky) for it in offered.values()
    ):
        weapons.append(Button("Other band", partial(setattr, board, "band", board.band + 1), "n", "for the blast"))
    # Enter attacks while it can, so that pressing on through the phases never wastes a turn.
    if ready := [number for number, button in enumerate(weapons) if not button.refusal]:
        weapons[ready[0]] = replace(weapons[ready[0]], primary=True)
        ui.hotkey("return", weapons[ready[0]].click, weapons[ready[0]].label)
    top = FRect(inside.left, inside.top - 3, inside.width - END - 8, 44)
    widgets.button_row(
        ui, weapons, top.move_to(width=min(top.width, widgets.row_width(ui, weapons) + 30 * len(weapons)))
    )
    Button(
        f"At {target}" if target else "No target",
        board.next_target,
        "tab",
        tip=Tip("Target", f"{target}. Click for the next, or click an enemy.", rule="AH-24"),
    ).draw(ui, FRect(inside.right - END, inside.bottom - 34, END, 36))
    others = _others(board, offered)
    widgets.button_row(ui, others, FRect(inside.left, inside.bottom - 34, top.width, 36))
    offered["End turn"] = EndTurn()
    board.button("End turn", EndTurn(), "e" if ready else "return", primary=not ready).draw(
        ui, FRect(inside.right - END, top.top, END, 44)
    )
    return offered


def _others(board: LadderBoard, offered: dict[str, SkyAction]) -> list[Button]:
    sky = board.position
    unit, body = sky.active, sky[board.target][0].name if board.target else ""
    grapples = [action for action in candidates(sky) if isinstance(action, Grapple) and action.target == body]
    buttons = []
    if unit.pool and body:
        offered["Fangs Out"] = FangsOut(body, face := faces(unit.pool)[board.spare_die % len(faces(unit.pool))])
        buttons.append(board.button("Fangs Out", offered["Fangs Out"], "f", tip=Tip("Fangs Out!", FANGS, rule="AH-53")))
        other_die = partial(setattr, board, "spare_die", board.spare_die + 1)
        buttons.append(Button(f"with a {face}", other_die, "v", tip=Tip("The die", "Click for another of your dice.")))
    else:
        buttons.append(Button("Fangs Out", list, "f", refusal=NO_DICE))
    if grapples:
        offered["Grapple"] = min(grapples, key=lambda grapple: bool(grapple.refusal(sky)))
        buttons.append(board.button("Grapple", offered["Grapple"], "g", tip=GRAPPLE))
    for action in candidates(sky):
        # These come up seldom, so they are shown only then.
        if type(action) in RARE and (isinstance(action, Rescue) or not action.refusal(sky)):
            key, tip = RARE[type(action)]
            label = str(action) if isinstance(action, Rescue) else tip.title
            offered[label] = action
            buttons.append(board.button(label, action, key, tip=tip, chosen=not isinstance(action, Release)))
    again = board.last_strike.refusal(sky) if board.last_strike else NOT_YET
    leave = "Really bug out" if board.bugging_out else "Bug Out"
    return [
        *buttons,
        board.button("Dodge", Dodge(), "d", tip=DODGE),
        Button(leave, board.bug_out, "b", chosen=board.bugging_out, refusal=BugOut().refusal(sky), tip=BUG_OUT),
        Button(
            "Repeat",
            board.repeat,
            "r",
            refusal=again,
            tip=Tip("Repeat", "Spend the remaining actions on the last attack."),
        ),
    ]


def draw_aim(ui: Ui, board: LadderBoard, action: SkyAction | None) -> None:
    """The target, and the odds of the action that was last pointed at."""
    sky, ladder = board.position, board.ladder
    own = board.fliers[board.active]
    prey = board.fliers[sky[board.target][0].id] if board.target else own
    if prey is not own:
        ui.dashes(own.spot, prey.spot, theme.GOLD, 2)
        ui.circle(prey.spot, 0.56 * prey.size, line=theme.GOLD, width=3, dashes=4)
    if isinstance(action, Blast):
        band = FRect(ladder.stage.left, ladder.y(action.band[-1] + 0.5), ladder.stage.width, 3 * ladder.rung)
        ui.box(band, theme.faded(theme.DANGER, 0.14), theme.DANGER)
    rolls = (
        []
        if action is None or action.refusal(sky)
        else [roll for roll in action.forecast(sky) if roll.target is not None]
    )
    if rolls:
        card = OddsCard(list(dict.fromkeys(rolls))[:4], board.opened_roll)
        keep_clear = [
            (flier.rect.inflate(20, 60), 300.0 if flier in (own, prey) else 100)
            for flier in board.fliers
            if flier.opacity
        ]
        middle = Vector2(own.spot).lerp(prey.spot, 0.5)
        rect = clear_place(
            card.size(ui), middle, ladder.stage.inflate(0, 50).move(0, 5), [*keep_clear, (board.orders_frame, 60)]
        )
        card.draw(ui, rect, partial(setattr, board, "opened_roll"))
