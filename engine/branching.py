"""A new game from the middle of an old one."""

from typing import Any

from msgspec.structs import replace

from engine.dice import Dice
from engine.errors import IllegalActionError
from engine.match import Match
from engine.state import P


def why_no_branch(match: Match[Any], length: int) -> str | None:
    position = match.steps[length - 1].state.position
    if position.outcome:
        return "The battle is over here. Go back to an earlier moment."
    if position.secrets & match.position.secrets:
        return "It would show a roll that is still secret in this battle."
    return None


def branch(match: Match[P], length: int) -> Match[P]:
    """It shares the first `length` steps. Its dice are fresh, so the old game says nothing of what they will be."""
    if reason := why_no_branch(match, length):
        raise IllegalActionError(reason)
    fresh = Dice.seeded()
    steps = [
        replace(step, state=replace(step.state, dice=replace(fresh, drawn=step.state.dice.drawn)))
        for step in match.steps[:length]
    ]
    return Match.from_steps(match.scenario, steps)
