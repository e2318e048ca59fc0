"""Ending a game on points."""

import re
from collections.abc import Callable
from fractions import Fraction

from engine.events import Side, other
from engine.state import Outcome, P
from engine.table import Table


def leader(blue: int | Fraction, red: int | Fraction) -> Side | None:
    return None if blue == red else "blue" if blue > red else "red"


def lead_by(score: Callable[[P, Side], int]) -> Callable[[P, Side], int]:
    """From a ruleset's score, how far a side is ahead."""
    return lambda position, side: score(position, side) - score(position, other(side))


def on_points(why: str, blue: int, red: int) -> Outcome:
    return Outcome(leader(blue, red), f"{why}. Blue scores {blue} and Red {red}.", abs(blue - red))


def none_left(side: Side, what: str, blue: int, red: int) -> str:
    """Why a game ends when one side has gone. It may still have won, as by flying off the map."""
    return f"{side.title()} has no {what}" + ", but is ahead on points" * (leader(blue, red) == side)


def cause(outcome: Outcome) -> str:
    """Why a game ended, without its score."""
    return re.sub(r"\.( Blue (scores|has) .* and Red .*)?$", "", outcome.reason)


def declare(table: Table[P], rule: str, outcome: Outcome) -> None:
    table.update(outcome=outcome)
    table.tell("result", rule, None, "{verdict}. {reason}", verdict=outcome.verdict, reason=outcome.reason)
