"""The moves that the route planner tries from each attitude. What they do comes from the rules' own functions."""

from collections.abc import Iterator
from functools import lru_cache

from engine.rulesets.d20maks import flight
from engine.rulesets.d20maks.actions import SLIPS, STEP, VEERS
from engine.rulesets.d20maks.flight import SWINGS, Limits, Pose, Way
from engine.rulesets.d20maks.state import BattleAction

SPIRALS = 30  # with more movement than this, there is room enough to climb and turn one after the other


@lru_cache(maxsize=8192)
def moves_from(pose: Pose, limits: Limits, first_level: int, level: int) -> list[tuple[BattleAction, Pose, Pose]]:
    """Each move from an attitude, with the pose and the attitude that it leads to."""
    return [
        (action, after, attitude_of(after, limits)) for action, after in _worth_trying(pose, limits, first_level, level)
    ]


def attitude_of(pose: Pose, limits: Limits) -> Pose:
    """A pose with no place and nothing spent."""
    return pose._replace(x=0, y=0, spent=0, run=min(pose.run, limits.turn_number))


def _worth_trying(pose: Pose, limits: Limits, first_level: int, level: int) -> Iterator[tuple[BattleAction, Pose]]:
    """No move that takes it away from its level when it could do otherwise."""
    climb = level - pose.z
    wanted = (climb > 0) - (climb < 0)
    astray = pose.pitch != 0 and pose.pitch * wanted <= 0
    if not (astray and pose.run >= limits.turn_number) and not flight.step_refusal(pose, limits):
        yield STEP, flight.step(pose, limits.ceiling)
    # A turn commits it to a run of the turn number, so a smaller change of level is left to sideslips.
    far_to_go = abs(climb) >= limits.turn_number
    spirals = abs(pose.pitch) == 1 and far_to_go and limits.most <= SPIRALS
    ways: list[Way] = ["left", "right"] if spirals or (not pose.pitch and pose.z in (first_level, level)) else []
    if pose.pitch != wanted and (pose.pitch or far_to_go):
        ways.append("up" if pose.pitch < wanted else "down")
    for way in ways:
        if not flight.turn_refusal(pose, way, limits):
            yield VEERS[way], flight.turn(pose, way, limits)
    for way, (_, up) in SWINGS.items():
        if up == wanted and (abs(climb) <= 1 or not far_to_go) and not flight.slip_refusal(pose, way, limits):
            yield SLIPS[way], flight.slip(pose, way)
