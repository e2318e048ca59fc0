"""A few whole moves for a person to choose from, out of the many that the bots' route planner lists."""

from collections.abc import Hashable, Sequence
from functools import partial
from itertools import islice, zip_longest
from typing import Any, NamedTuple

from engine.bots.search import soundness
from engine.match import Match
from engine.rehearsal import rehearsed
from engine.rolls import Roll
from engine.state import Action, P
from engine.words import condensed

LOOKED_AT = 40


class FlightPlan(NamedTuple):
    actions: tuple[Action[Any], ...]
    tracks: tuple[Hashable, ...]  # where the unit should be for each action
    rolls: tuple[Roll, ...]
    words: str
    arrival: str


def flight_plan(match: Match[P], actions: Sequence[Action[P]]) -> FlightPlan:
    """As it goes if every roll goes as meant."""
    guide, position = match.ruleset.guide, match.position
    taken, tracks, rolls = [], [], list[Roll]()
    for action in actions:
        if not action.refusal(position):
            taken.append(action)
            tracks.append(track_of(match, position))
            # Off the map a plan rolls only at its end, and that forecast covers the steps before it.
            rolls = [*rolls * (guide.track(position) is not None), *guide.rolls(position, action)]
            position = rehearsed(position, action)
    words = "; ".join(condensed(taken, guide.repeated))
    moved = guide.arrival(position) != guide.arrival(match.position)
    return FlightPlan(tuple(taken), tuple(tracks), tuple(rolls), words, guide.arrival(position) * moved)


def track_of(match: Match[P], position: P) -> Hashable:
    """A plan holds while this is as foreseen."""
    return position.round, position.side, match.ruleset.guide.track(position)


def flight_plans(match: Match[P], most: int) -> list[FlightPlan]:
    """The soundest and the most aggressive by turns, each ending somewhere else. There are none without a map."""
    if match.question or match.ruleset.guide.track(match.position) is None:
        return []
    tactics = match.ruleset.tactics(match.position.seen_by(match.side))
    if tactics is None:
        return []
    sound = sorted(tactics.plans(), key=partial(soundness, tactics), reverse=True)
    bold = sorted([plan for plan in sound if plan.gain > 0], key=lambda plan: plan.risk - plan.gain)
    found: dict[tuple[str, tuple[str, ...]], FlightPlan] = {}
    for plan in islice((plan for pair in zip_longest(sound, bold) for plan in pair if plan), LOOKED_AT):
        if len(found) < most and len(actions := plan.actions()) > 1:
            whole = flight_plan(match, actions)
            found.setdefault((whole.arrival, tuple(roll.name for roll in whole.rolls)), whole)
    return list(found.values())
