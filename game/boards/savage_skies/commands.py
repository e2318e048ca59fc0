"""The bar of commands under the hex board."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from engine.rulesets.savage_skies.maneuvers import FREE_EVADE, FULL_EVADE, Evade
from engine.rulesets.savage_skies.movement import Boost
from engine.rulesets.savage_skies.orders import Orders
from engine.rulesets.savage_skies.shooting import Fire
from engine.state import Refusal
from engine.words import count, percent
from game.boards.savage_skies.draft import Draft
from game.ui import command_bar
from game.ui.controls import Tip, Ui
from game.ui.odds_card import odds_of
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.boards.savage_skies.board import HexBoard

BOOST = Tip("Boost", "Roll 1 to 3 more hexes now. Your turn and actions are −2, or −1 with Steady Hands.", rule="SS-23")
EVADE = Tip(
    "Evade", "Shots at you and by you are −2 until your next turn. Again for −4, which takes an action.", rule="SS-27"
)
MANEUVERS = {
    "Force": ("f", Tip("Force", "Outfly an enemy in the next hex, to push it aside and spin it round.", rule="SS-31")),
    "Ram": ("r", Tip("Ram", "Collide with an enemy as you pass through its hex. You both take damage.", rule="SS-33")),
    "Flee": (
        "l",
        Tip("Flee", "Leave the fight for good. The enemy scores half what a wreck would give.", rule="SS-28"),
    ),
}
GUNS = "Click for its next target or rate of fire, and at last to hold fire."
NEXT_EVADE = {0: FREE_EVADE, FREE_EVADE: FULL_EVADE, FULL_EVADE: 0}


def draw_commands(ui: Ui, board: HexBoard, draft: Draft, shown: Orders | None) -> None:
    sky = draft.sky
    evade = draft.evade or sky.active.evade
    buttons = [
        Button("Boost", board.boost, "b", refusal=Boost().refusal(sky), tip=BOOST),
        Button(
            f"Evade −{evade}" if evade else "Evade",
            partial(board.evade, NEXT_EVADE[draft.evade]),
            "e",
            chosen=bool(evade),
            refusal=Evade(FREE_EVADE).refusal(sky),
            tip=EVADE,
        ),
    ]
    for means, (key, tip) in MANEUVERS.items():
        chosen = draft.aim_with(means) is not None
        buttons.append(
            Button(means, partial(draft.toggle, means), key, chosen=chosen, refusal=draft.refusal(means), tip=tip)
        )
    waiting = (
        None if draft.orders else Refusal("SS-19", "Click a lit hex to fly there, or a ringed enemy to attack it.")
    )
    go = Button(_verb(draft, draft.orders), board.go, "return", primary=True, refusal=waiting)
    weapons = _weapons(draft, draft.orders) if draft.orders else []
    status = _summary(shown) if sky.active.flies else "Guns only"
    command_bar.draw(ui, board.view.area, buttons * sky.active.flies, status, go, weapons)
    for key, hexes, facings in ("up", 1, 0), ("down", -1, 0), ("left", 0, -1), ("right", 0, 1):
        ui.hotkey(key, partial(draft.nudge, hexes, facings), "Fly further or less far, or turn")


def _weapons(draft: Draft, orders: Orders) -> list[Button]:
    unit, buttons = draft.sky.active, []
    for number, means in enumerate([*(battery.name for battery in unit.batteries), *["Bomb"] * bool(unit.rack)], 1):
        aim, refusal, battery = draft.aim_with(means), draft.refusal(means), unit.battery(means)
        if aim:
            rate = ", one die" if isinstance(aim.strike, Fire) and not aim.strike.burst else ""
            note = f"{odds_of(orders.forecast(draft.sky, aim))} on {aim.target}{rate}"
        else:
            note = "no shot" if refusal else "waits to fire back" if battery and battery.has_gunner else "holds fire"
        toggle, key = partial(draft.toggle, means), str(number) if number < 10 else ""
        buttons.append(
            Button(means, toggle, key, note, chosen=bool(aim), refusal=refusal, tip=Tip(means, GUNS, rule="SS-38"))
        )
    return buttons


def _verb(draft: Draft, orders: Orders | None) -> str:
    if not draft.sky.active.flies:
        return "Fire" if orders and orders.aims else "Wait"
    if orders and orders.route.fate != "fighting":
        return "Fly off and be lost" if orders.route.fate == "lost" else "Leave the map"
    if not orders or not orders.aims:
        return "Fly" if not orders or orders.route.moves else "End turn"
    means = next((aim.means for aim in orders.aims if not isinstance(aim.strike, Fire)), "fire")
    return f"Fly and {means.lower()}"


def _summary(orders: Orders | None) -> str:
    if not orders:
        return "Click a lit hex"
    route = orders.route
    hexes = count(route.poses[-1].moved + len(route.overshoot), "hex", "hexes")
    return f"{hexes}, {percent(route.chance)} safe" if route.rolls else f"{hexes}, safe"
