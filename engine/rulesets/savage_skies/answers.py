"""How a bot answers the questions that pause a turn: Jokers, Bumps, rerolls and Soaks."""

from typing import Any

from engine.maps.chart import Cell
from engine.rolls import Roll
from engine.rulesets.savage_skies import worth
from engine.rulesets.savage_skies.aiming import Shot
from engine.rulesets.savage_skies.gunnery import bump_worth
from engine.rulesets.savage_skies.hazards import ELBOW_ROOM, OFF_THE_MAP
from engine.rulesets.savage_skies.marksman import threat
from engine.rulesets.savage_skies.state import Sky, Unit
from engine.state import Choice, Question

BENNY = 0.5
SOAK_BENNY = 1.0  # to a pilot who can Soak with it
LAST_WORD = 1.0  # moving when everyone else has
WOUND = 2.0  # on an enemy
MANEUVER = 1.2  # a turn, a Force, a Ram or an escape that comes off


def answer_worth(sky: Sky, question: Question[Any], choice: Choice[Any]) -> float:
    unit = sky.units[question.unit.id]
    if question.kind == "joker":
        return LAST_WORD if choice.value else _first_shot(sky, unit)
    if question.kind == "bump":
        return _bump(sky, choice.value)
    if choice.rolls:
        return _another_throw(sky, unit, choice.rolls[0])
    return (SOAK_BENNY if "Ace" in unit.crew.edges else BENNY) * min(1, (sky.rounds_left + 1) / (unit.bennies + 1))


def _first_shot(sky: Sky, unit: Unit) -> float:
    """Going first takes a shot that is open now, or spoils the enemy's."""
    return max((threat(sky, unit, enemy) + threat(sky, enemy, unit) for enemy in sky.enemies_of(unit)), default=0.0)


def _bump(sky: Sky, cell: Cell) -> float:
    """Into a peak if there is one. It leaves the edge alone, since a Bump is not meant to be a cheap kill (SS-32)."""
    return ELBOW_ROOM * WOUND * sky.chart.holds(cell, "peak") + min(ELBOW_ROOM, *sky.chart.margins(cell).values())


def _another_throw(sky: Sky, unit: Unit, roll: Roll) -> float:
    if isinstance(roll, Shot):
        return WOUND * worth.mean_wounds(roll.wound_odds)
    return float(roll.prospects[0].chance) * _at_stake(sky, unit, roll.rule)


def _at_stake(sky: Sky, unit: Unit, rule: str) -> float:
    match rule:
        case "SS-21" if min(sky.chart.margins(unit.hex).values()) < ELBOW_ROOM - 1:
            return OFF_THE_MAP
        case "SS-21" | "SS-28" | "SS-31" | "SS-33":
            return MANEUVER + worth.losing_control(sky, unit)
        case "SS-26":
            return worth.hitting_peak(sky, unit)
        case "SS-29":
            return bump_worth(sky, unit) + worth.losing_control(sky, unit)
        case "SS-51":
            return WOUND * worth.wound_worth(sky, unit)
    return worth.losing_control(sky, unit)
