"""Aces High: Altitude in words."""

from collections import Counter
from typing import Any

from engine.events import Side
from engine.guide import Guide, Orders, Report
from engine.rehearsal import rehearsed
from engine.rolls import Figure
from engine.rulesets.aces_altitude import figures, orders
from engine.rulesets.aces_altitude.areas import Blast
from engine.rulesets.aces_altitude.attacks import FangsOut, Strike
from engine.rulesets.aces_altitude.grapples import Release
from engine.rulesets.aces_altitude.hazards import EndTurn
from engine.rulesets.aces_altitude.piloting import BugOut, Dodge, OpenWings, Rescue, TakeHelm
from engine.rulesets.aces_altitude.scramble import MOST_ROLLS, Keep, Reroll, opening_altitude
from engine.rulesets.aces_altitude.state import Sky, SkyAction, Unit
from engine.rulesets.aces_altitude.stunts import Angle, Climb, Dive, EndStunts, Gift
from engine.state import Answer, Question
from engine.words import count, listed

RULES: dict[type, str] = {
    Keep: "AH-8",
    Reroll: "AH-8",
    Angle: "AH-14",
    Climb: "AH-15",
    Dive: "AH-16",
    Dodge: "AH-27",
    Blast: "AH-25",
    EndStunts: "AH-17",
    EndTurn: "AH-12",
    BugOut: "AH-46",
    Gift: "AH-48",
    Rescue: "AH-39",
    Release: "AH-43",
    TakeHelm: "AH-2",
    OpenWings: "AH-38",
}
FACES = ("one",), ("two",), ("three",), ("four",), ("five",), ("six", "sixes")
GROUPS: dict[type, tuple[str, ...]] = {
    Angle: ("Angles",),
    Climb: ("Climbs",),
    Dive: ("Dives",),
    Gift: ("Dice from allies",),
    FangsOut: ("Fangs Out",),
}


class AltitudeGuide(Guide[Sky]):
    rules, groups = RULES, GROUPS

    def turn(self, position: Sky) -> str:
        unit, turn = position.active, position.turn
        if turn.phase == "scramble" and unit.scramble:
            face, left = unit.scramble[-1], count(MOST_ROLLS - len(unit.scramble), "re-roll")
            entry = f"{unit.name} has rolled {face} to Scramble, for altitude {opening_altitude(face)}"
            return f"{entry}. A higher roll starts higher and acts sooner. {left} left."
        if turn.phase not in ("stunt", "action"):
            return ""
        angles = f", {count(turn.angles, 'Angle')}" * bool(turn.angles)
        actions = f", {count(sum(hand.actions for hand in unit.hands), 'action')} left" * (turn.phase == "action")
        enemies = "".join(f" {enemy.name} is {_height(unit, enemy)}." for enemy in position.enemies_of(unit))
        return f"{unit.name}'s {turn.phase} phase: altitude {unit.altitude}, {_dice(unit)}{angles}{actions}.{enemies}"

    def reports(self, position: Sky) -> list[Report]:
        return [_report(position, unit) for unit in position.units]

    def score(self, position: Sky, side: Side) -> Figure | None:
        return figures.score(position, side) if position.order else None

    def group(self, position: Sky, action: SkyAction) -> tuple[str, ...]:
        if isinstance(action, Strike):
            return (f"Attacks on {action.target}",)
        if isinstance(action, Blast):
            return (action.area,)
        return super().group(position, action)

    def about(self, position: Sky, action: SkyAction) -> Figure | None:
        if isinstance(action, Climb | Dive):
            return Figure(
                str(action), f"to altitude {rehearsed(position, action).active.altitude}", RULES[type(action)]
            )
        return super().about(position, action)

    def standing_answer(self, position: Sky, question: Question[Any], given: Orders) -> Answer | None:
        return orders.standing_answer(position, question, given)


def _dice(unit: Unit) -> str:
    dice = [count(times, *FACES[face - 1]) for face, times in Counter(unit.pool).items()]
    return f"stunt dice: {listed(dice)}" if dice else "no stunt dice"


def _height(viewer: Unit, other: Unit) -> str:
    gap = other.altitude - viewer.altitude
    return f"{abs(gap)} {'above' if gap > 0 else 'below'}" if gap else "level with it"


def _report(sky: Sky, unit: Unit) -> Report:
    place = f"altitude {unit.altitude}, {_dice(unit)}" if unit.flying else unit.fate
    standing = f"{unit.body.profile.name}, {figures.hit_points(unit).value} hit points, {place}"
    conditions = (figures.conditions(sky, unit) + figures.advantages(sky, unit)) * unit.flying
    return Report(unit.name, unit.side, standing, conditions, figures.stats(sky, unit) + figures.equipment(sky, unit))
