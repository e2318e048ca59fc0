"""A hint: the veteran bot's plan for whoever decides, in words and with its odds. The match is left as it was."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from engine.bots import make_bot
from engine.flight_plans import flight_plan
from engine.match import Match
from engine.rehearsal import Rehearsal
from engine.rolls import Roll
from engine.state import Action, P
from engine.words import condensed

MOST_LINES = 16


def problem(match: Match[P]) -> Callable[[], tuple[Action[P], ...]]:
    """Its thinking, to be done here or in another process. Asking again gives the same advice."""
    return make_bot("veteran", seed=len(match.steps)).problem(match)


class Advice(NamedTuple):
    plan: tuple[Action[Any], ...]
    rolls: tuple[Roll, ...]
    positions: tuple[Any, ...]  # now, and after each action if all goes as meant

    @classmethod
    def of(cls, match: Match[P], plan: tuple[Action[P], ...]) -> Advice:
        """The plan is rehearsed without dice, on what that side can see."""
        rehearsal = Rehearsal(match.position.seen_by(match.side))
        positions = [rehearsal.position]
        if match.question:
            return cls(plan, match.forecast(plan[0]), tuple(positions))
        for action in plan:
            action.perform(rehearsal)
            positions.append(rehearsal.position)
        return cls(plan, flight_plan(match, plan).rolls, tuple(positions))

    @property
    def lines(self) -> list[str]:
        """A run of the same action is one line. A long plan loses its middle."""
        lines = condensed(map(str, self.plan))
        if len(lines) > MOST_LINES:
            return [*lines[:3], f"… {len(lines) - MOST_LINES + 1} more …", *lines[4 - MOST_LINES :]]
        return lines
