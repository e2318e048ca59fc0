"""The bots' sense of Savage Skies: which turns to consider, and how good each leaves things."""

from functools import cached_property, partial
from heapq import nlargest
from typing import Any

from msgspec.structs import replace

from engine.bots import endgame
from engine.bots.search import Judgement, Plan
from engine.maps.chart import Cell
from engine.rulesets.savage_skies import worth
from engine.rulesets.savage_skies.answers import answer_worth
from engine.rulesets.savage_skies.errands import Errand, errand_of
from engine.rulesets.savage_skies.gunnery import HOLD_FIRE, Gunnery, Volley
from engine.rulesets.savage_skies.hazards import OFF_THE_MAP, Hazards
from engine.rulesets.savage_skies.maneuvers import FREE_EVADE, FULL_EVADE, Evade
from engine.rulesets.savage_skies.marksman import USUAL_BOOST
from engine.rulesets.savage_skies.movement import Boost, boosted
from engine.rulesets.savage_skies.orders import Orders, in_stance
from engine.rulesets.savage_skies.outlook import fleeing_worth, lead_of
from engine.rulesets.savage_skies.piloting import action_refusal
from engine.rulesets.savage_skies.routes import Route, arrived, routes
from engine.rulesets.savage_skies.state import Sky
from engine.rulesets.savage_skies.stations import Stations
from engine.state import Choice, Question

# Small costs, so that it does not weave, swerve or race for nothing.
EVADING, TURNING, BOOSTING = 0.04, 0.015, 0.05
SHORTLIST = 12  # the routes that are tried again with an Evade
DECENT_SHOT = 1.0  # with one in hand it does not look for a better by Boosting
BOOST_FALLS_SHORT = 0.25  # the share of a shot that is lost by counting on the extra hexes


class Airmanship:
    def __init__(self, sky: Sky) -> None:
        self.sky = sky
        self._promises: dict[tuple[Cell, int], float] = {}
        self._judgements: dict[tuple[Cell, int, int, bool], Judgement] = {}

    def worth(self, question: Question[Any], choice: Choice[Any]) -> float:
        return answer_worth(self.sky, question, choice)

    def plans(self) -> list[Plan[Sky]]:
        plans = self._in_each_stance(self.sky, routes(self.sky))
        if not Boost().refusal(self.sky) and (self._getting_out or max(plan.gain for plan in plans) < DECENT_SHOT):
            plans += self._boosting()
        return plans

    def judge(self, position: Sky) -> Judgement:
        unit = position.active
        if not unit.in_play:
            meant = unit.fate == "exited" and self._errand.exits
            return Judgement(worth.exit_worth(position, unit) if meant else -OFF_THE_MAP, 0.0)
        if not unit.flies:
            return Judgement(0.0, 0.0)
        stance = unit.hex, unit.facing, unit.evade, unit.sitting_duck
        if stance not in self._judgements:
            danger = self._caution * self._stations.danger(*stance)
            self._judgements[stance] = Judgement(self._promise(unit.hex, unit.facing), danger)
        return self._judgements[stance]

    def _promise(self, cell: Cell, facing: int) -> float:
        if (cell, facing) not in self._promises:
            self._promises[cell, facing] = self._stations.promise(cell, facing) - self._hazards.of_place(cell, facing)
        return self._promises[cell, facing]

    def _boosting(self) -> list[Plan[Sky]]:
        """The extra hexes are not known yet, so it counts on the usual number and plans again after the roll."""
        faster = boosted(self.sky, USUAL_BOOST)
        flat_out = [route for route in routes(faster) if route.poses[-1].moved == faster.turn.allowance]
        share = 1 if self._getting_out else 1 - BOOST_FALLS_SHORT
        return [
            replace(plan, actions=lambda: (Boost(),), gain=plan.gain * share, risk=plan.risk + BOOSTING)
            for plan in self._in_each_stance(faster, [route for route in flat_out if abs(route.facings) < 3])
        ]

    def _in_each_stance(self, sky: Sky, ways: list[Route]) -> list[Plan[Sky]]:
        plans = self._flying(sky, ways, 0)
        if Evade(FREE_EVADE).refusal(sky):
            return plans
        shortlist = nlargest(SHORTLIST, zip(plans, ways, strict=True), key=lambda pair: self._if_evading(pair[0]))
        exposed = [route for plan, route in shortlist if self.judge(plan.after).danger > EVADING]
        return plans + self._flying(sky, exposed, FREE_EVADE) + self._flying(sky, exposed, FULL_EVADE)

    def _if_evading(self, plan: Plan[Sky]) -> float:
        """A rough guess: an Evade halves both the shot and the danger."""
        promise, danger = self.judge(plan.after)
        return promise - plan.risk + (plan.gain - danger) / 2

    def _flying(self, sky: Sky, ways: list[Route], evade: int) -> list[Plan[Sky]]:
        sky = in_stance(sky, evade)
        gunnery = Gunnery(sky, self._fleeing)
        plans = []
        for route in ways:
            safe, risk = self._hazards.of_route(route)
            volley, reply = self._exchange(gunnery, route)
            gain = sum([points * (safe if aim.pose.turned else 1) for aim, points in zip(*volley, strict=True)])
            risk += reply + EVADING * evade + TURNING * bool(route.facings)
            actions = partial(Orders(evade, route, volley.aims).actions, self.sky)
            plans.append(Plan(actions, arrived(sky, route), gain, risk))
        return plans

    def _exchange(self, gunnery: Gunnery, route: Route) -> tuple[Volley, float]:
        """Its shots and the gunners' reply. It holds its fire if it would have the worse of that."""
        volley = gunnery.volley(route)
        if not volley.aims:
            return volley, 0.0
        reply = self._caution * sum({aim.target: gunnery.reply(aim) for aim in volley.aims}.values())
        return (volley, reply) if sum(volley.gains) > reply else (HOLD_FIRE, 0.0)

    @property
    def _getting_out(self) -> bool:
        """Then speed matters more than any shot."""
        return bool(self._errand.exits or self._fleeing)

    @cached_property
    def _errand(self) -> Errand:
        return errand_of(self.sky, self.sky.active)

    @cached_property
    def _stations(self) -> Stations:
        return Stations(self.sky, self._errand)

    @cached_property
    def _hazards(self) -> Hazards:
        return Hazards(self.sky, self._errand.exits)

    @cached_property
    def _fleeing(self) -> float:
        if self._errand.exits or action_refusal(self.sky, "Flee"):
            return 0.0
        return fleeing_worth(self.sky, self.sky.active)

    @cached_property
    def _caution(self) -> float:
        return endgame.caution(self.sky.rounds_left, lead_of(self.sky, self.sky.side))
