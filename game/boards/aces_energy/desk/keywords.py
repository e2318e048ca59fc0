"""Finds the keywords in the text of a card."""

import re
from typing import NamedTuple

from engine.rulesets.aces_energy.abilities import Ability
from game.boards.aces_energy.glossary import MEANINGS


class Keyword(NamedTuple):
    name: str
    rule: str
    meaning: str


_NAMES = (
    "Locked, Defeat, Catch, Dive, Snapshot, Lock On, Meld, Closure, Dazzle, Escalation, Consequences, Mitigate, "
    "Negate, Forward, Advantage, Disadvantage, The roll, Cap, Stress, Pilot stats, Manu, Speed, Coin, Charge, "
    "Hidden, Isolated, Band, Task, Joust, Slot, X, Fatigue, Exhaust, MAP, ORD, REACT, TRICK, TEAM, INTERNAL, AOA, "
    "Favour, Heat, RP"
)
KEYWORDS = tuple(Keyword(name, *MEANINGS[name]) for name in _NAMES.split(", "))
# How texts spell a keyword, if not as its name.
_PATTERNS = {
    "Locked": "Lock(ed|s)",
    "Escalation": "Escalat",
    "The roll": "(Check|Mixed|Perfect|Critical Failure)",
    "Pilot stats": "(pilot stat|Temper|Nerve|Reflex|G-Resist)",
    "Band": "a band",
    "Slot": "slot",
    "Heat": r"Heat\b",
    "X": r"X\b",
}
_SHOWN_TAGS = "ATTACK", "DEFEND", "TEAM", "TOKEN", "TRICK", "MAP", "ORD", "INTERNAL", "AOA"


def keywords_in(text: str) -> list[Keyword]:
    return [word for word in KEYWORDS if re.search(rf"\b{_PATTERNS.get(word.name, word.name)}", text)]


def tags_of(ability: Ability) -> tuple[str, ...]:
    """Those that mean something to a player."""
    return (*[tag for tag in _SHOWN_TAGS if tag in ability.tagged], *["REACT"] * (ability.on is not None))
