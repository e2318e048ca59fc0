"""A bot's whole turn: a speed and stance, a course and a volley, and the single actions that they come to."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from engine.rehearsal import rehearsed
from engine.rulesets.d20maks.airfields import landing_gain
from engine.rulesets.d20maks.clearance import Route
from engine.rulesets.d20maks.courses import Course
from engine.rulesets.d20maks.flight import Pose
from engine.rulesets.d20maks.gunnery import Gunnery, Volley
from engine.rulesets.d20maks.landing import Land
from engine.rulesets.d20maks.state import Battle


def posed(battle: Battle, pose: Pose) -> Battle:
    """The position at the end of a route, without flying it."""
    if pose == battle.active.pose:
        return battle
    moving = replace(battle, turn=replace(battle.turn, under_way=True))
    return moving.with_unit(replace(battle.active, pose=pose, line_up=None))


class Throttle:
    """One choice of speed and stance, made by its `settings`, or made already if there are none."""

    def __init__(self, battle: Battle, settings: Route, gunnery: Callable[[Battle], Gunnery], *, lands: bool) -> None:
        self.settings, self._lands = settings, lands
        self.battle = rehearsed(battle, *settings)
        self._gunnery = gunnery(self.battle)

    def orders(self, course: Course) -> "Orders":
        there = posed(self.battle, course.end)
        if not there.chart.at(course.end.cell):
            return Orders(self, course, there, self._gunnery.volley(None))
        landing = landing_gain(there) if self._lands else None
        if landing is not None:
            return Orders(self, course, there, Volley(0.0, (), None), landing)
        return Orders(self, course, there, self._gunnery.volley(there))


class Orders(NamedTuple):
    throttle: Throttle
    course: Course
    there: Battle  # at the end of the course
    volley: Volley
    landing: float | None = None  # the points expected, if it is to land there

    @property
    def lands(self) -> bool:
        return self.landing is not None

    @property
    def gain(self) -> float:
        return self.volley.gain + (self.landing or 0.0)

    def actions(self) -> Route:
        """As far as the first roll or the end of the move, after which the bot thinks again."""
        settings = self.throttle.settings
        if opening := self.volley.opening:
            return *settings, opening
        route = self.course.route()
        there = rehearsed(self.throttle.battle, *route)
        closing = Land() if self.lands else self.volley.closing(there)
        return (*settings, *route, closing) if there.active.in_play and not closing.refusal(there) else settings + route
