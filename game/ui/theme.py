"""Colours and type. Sizes are in points of the interface, which the window's one scale turns into pixels."""

from typing import NamedTuple

from engine.events import Side

Colour = str  # "#rrggbb" or "#rrggbbaa"

BACKGROUND = "#0e131a"
PANEL = "#151c26"
CARD = "#1e2835"
RAISED = "#2a3748"
LINE = "#324052"
TEXT = "#e6ecf2"
QUIET = "#8f9fb2"
FAINT = "#708197"
WHITE = "#ffffff"
GOLD = "#f5c84c"
PALE_GOLD = "#ffdd7d"
SAFE = "#5cd3a4"
DANGER = "#ff7a6b"
GLASS = "#121923f0"  # panels that float over the board
SIDE: dict[Side, Colour] = {"blue": "#56b4e9", "red": "#f07a42"}
LINK = "#6cbdf0"  # not quite Blue, whose tags bear its mark
# Sprites are drawn in blue's three shades, which are swapped for the side's.
SHADES: dict[Side, tuple[Colour, ...]] = {
    "blue": (SIDE["blue"], "#b5e0f7", "#2b76a3"),
    "red": (SIDE["red"], "#fbc6a8", "#a8461a"),
}

SMALLEST_WINDOW = 1280, 720
ROOMY_WINDOW = 1536, 864  # any more room than this goes into the scale


class Type(NamedTuple):
    file: str
    size: int


_TEXT, _HEADING = "IBMPlexSans.ttf", "IBMPlexSansCondensed-SemiBold.ttf"
SMALL = Type(_TEXT, 12)
BODY = Type(_TEXT, 14)
PROSE = Type(_TEXT, 16)
TAG = Type(_HEADING, 13)
LABEL = Type(_HEADING, 16)
HEADING = Type(_HEADING, 22)
HEADLINE = Type(_HEADING, 36)
LOGO = Type(_HEADING, 104)


def faded(colour: Colour, opacity: float) -> Colour:
    return f"{colour[:7]}{round(255 * min(1, max(0, opacity))):02x}"


def risk_colour(chance: float) -> Colour:
    return SAFE if chance >= 1 else GOLD if chance >= 0.5 else DANGER
