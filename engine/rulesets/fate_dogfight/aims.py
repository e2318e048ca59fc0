"""What a pilot can be rolling for, and how each is put to a player."""

from typing import Literal, NamedTuple

Aim = Literal[
    "position", "maneuver", "minions", "line up", "fire", "break free", "jink", "dodge", "resist", "lead", "follow"
]
SPIN = 3
"""FD-2."""


class Terms(NamedTuple):
    title: str
    rule: str
    needs: int  # the margin that brings it off
    goal: str  # follows a chance
    about: str = ""


AIMS: dict[Aim, Terms] = {
    "position": Terms(
        "Take position",
        "FD-16",
        SPIN,
        "to get behind",
        "Win by 3 or more to get on their tail. Only then can you shoot.",
    ),
    "maneuver": Terms(
        "Maneuver", "FD-15", 1, "to gain an edge", "Win for a free +2 or re-roll, good until the next exchange ends."
    ),
    "minions": Terms(
        "Shoot minions", "FD-15", 1, "to down one", "Win to down a minion. While one is left, they fly at +1."
    ),
    "line up": Terms(
        "Line up",
        "FD-19",
        1,
        "to get sights",
        "Win to get them in your sights for one shot, with a free +2. Win by 3 and the sights stay on.",
    ),
    "fire": Terms(
        "Fire", "FD-20", 1, "to hit", "Win to hit. The more you win by, the harder it is for a stress box to soak it."
    ),
    "break free": Terms(
        "Break free", "FD-22", SPIN, "to shake them", "Win by 3 or more to throw them off your tail and start level."
    ),
    "jink": Terms("Jink", "FD-22", 1, "to spoil the aim", "Win to slip out of their sights. They stay on your tail."),
    "dodge": Terms("Dodge", "FD-20", 0, "to be missed"),
    "resist": Terms("Resist", "FD-22", 0, "to hold them"),
    "lead": Terms("Lead", "FD-28", 0, "to fly it clean"),
    "follow": Terms(
        "Follow", "FD-29", 0, "to fly it clean", "Fall short of the difficulty and you are hit. Beat it and they are."
    ),
}


def rule_for(aim: Aim, variant: str) -> str:
    """The simple variant's shot has a rule of its own."""
    return "FD-17" if variant == "simple" and aim in ("fire", "dodge") else AIMS[aim].rule
