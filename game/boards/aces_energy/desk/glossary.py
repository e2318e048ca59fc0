"""The keywords of the cards, in plain words."""

import re
from typing import NamedTuple

from engine.rulesets.aces_energy.abilities import Ability


class Keyword(NamedTuple):
    name: str
    rule: str
    meaning: str
    pattern: str = ""  # how texts spell it, if not as its name


KEYWORDS = (
    Keyword("Locked", "AE-14", "Damage on its way. It hits as your turn ends, unless its source dies.", "Lock(ed|s)"),
    Keyword("Defeat", "AE-14", "Remove one Locked before it hits."),
    Keyword("Catch", "AE-69", "A token: play it for 3 Energy, with no slot."),
    Keyword("Dive", "AE-69", "A token: play it for 3 Energy and −1 Manu, with no slot."),
    Keyword("Snapshot", "AE-68", "A token: one attack for no Energy and no slot."),
    Keyword("Lock On", "AE-70", "A token: +1 to a roll of your choice."),
    Keyword("Meld", "AE-70", "A token: make a roll twice and keep the better."),
    Keyword("Closure", "AE-70", "A token: one maneuver costs 1 Energy less."),
    Keyword("Dazzle", "AE-70", "A token: remove one Locked, for free."),
    Keyword("Escalation", "AE-86", "What the enemy pays for its actions. To Escalate gives it 1.", "Escalat"),
    Keyword("Consequences", "AE-7", "A roll under 12 gives the enemy 2 Escalation; double 1 gives 3."),
    Keyword("Mitigate", "AE-16", "The next Escalation that you give is smaller by this much."),
    Keyword("Negate", "AE-16", "The enemy gets none of it."),
    Keyword("Forward", "AE-6", "Added to your next roll, then gone."),
    Keyword("Advantage", "AE-5", "Roll twice and keep the better."),
    Keyword("Disadvantage", "AE-5", "Roll twice and keep the worse."),
    Keyword(
        "The roll",
        "AE-1",
        "A Check is 2d6 + a stat. 7 succeeds (Mixed), 12 is Full, and exactly 13 or 21 is Perfect.",
        "(Check|Mixed|Perfect|Critical Failure)",
    ),
    Keyword("Cap", "AE-4", "Capacity: a small store for the whole sortie, which also buys ordnance and a third die."),
    Keyword("Stress", "AE-18", "Harmless until its track overflows. Then you Break: two stats drop for good."),
    Keyword(
        "Pilot stats",
        "AE-3",
        "Temper, Nerve, Reflex and G-Resist. Each drops by 1 when rolled or spent.",
        "(pilot stat|Temper|Nerve|Reflex|G-Resist)",
    ),
    Keyword("Manu", "AE-9", "How well the aircraft turns. More of it lowers the Energy at which you Stall."),
    Keyword("Speed", "AE-9", "An aircraft stat. More of it raises the Energy at which you Overstress."),
    Keyword("Coin", "AE-8", "You have three for the sortie. They are rerolls, and your lifeline when Critical."),
    Keyword("Charge", "AE-88", "An enemy must Line up to full Charge before it can attack."),
    Keyword("Hidden", "AE-17", "Attacks on it roll twice and keep the worse."),
    Keyword("Isolated", "AE-17", "Cut off from TEAM maneuvers."),
    Keyword("Band", "AE-12", "Low, Medium or High. Guns cannot reach High, and a Stall when Low hurts.", "a band"),
    Keyword("Task", "AE-49", "The mission's own job. Progress on it moves the Balance of Power."),
    Keyword("Joust", "AE-50", "An attack that removes Locked instead of dealing its usual damage."),
    Keyword("Slot", "AE-24", "You have four a turn. Those left open pay for reactions.", "slot"),
    Keyword("X", "AE-31", "A figure that you choose.", r"X\b"),
    Keyword("Fatigue", "AE-31", "It cannot be used again until your next turn has ended."),
    Keyword("Exhaust", "AE-31", "Once a sortie."),
    Keyword("MAP", "AE-31", "−2 for each MAP attack that you have already made this turn."),
    Keyword("ORD", "AE-30", "It can fire your ordnance in place of the gun, for more Energy and Cap."),
    Keyword("REACT", "AE-31", "It can also be used outside your plan, when it is offered."),
    Keyword("TRICK", "AE-24", "It takes no slot."),
    Keyword("TEAM", "AE-31", "It needs an ally in your zone."),
    Keyword("INTERNAL", "AE-31", "A poor roll gives the enemy no Escalation."),
    Keyword("AOA", "AE-31", "Only for aircraft that can fly at a high angle of attack."),
)
_SHOWN_TAGS = "ATTACK", "DEFEND", "TEAM", "TOKEN", "TRICK", "MAP", "ORD", "INTERNAL", "AOA"


def keywords_in(text: str) -> list[Keyword]:
    return [word for word in KEYWORDS if re.search(rf"\b{word.pattern or word.name}", text)]


def tags_of(ability: Ability) -> tuple[str, ...]:
    """Those that mean something to a player."""
    return (*[tag for tag in _SHOWN_TAGS if tag in ability.tagged], *["REACT"] * (ability.on is not None))


def whole_text(ability: Ability) -> str:
    return f"{ability.text} {' · '.join(tags_of(ability))}"
