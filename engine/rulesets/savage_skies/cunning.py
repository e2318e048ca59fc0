"""The ace. It knows who moves next, what a failed turn leaves, what its Bennies can buy and whom its wingmen cover."""

from functools import cached_property
from random import Random
from typing import Any

from msgspec.structs import replace

from engine.bots.search import Plan
from engine.maps.hexes import ahead, distance
from engine.rolls import Roll
from engine.rulesets.savage_skies.errands import Errand
from engine.rulesets.savage_skies.hazards import Hazards, slipped
from engine.rulesets.savage_skies.maneuvers import FREE_EVADE, FULL_EVADE, Evade
from engine.rulesets.savage_skies.marksman import threat
from engine.rulesets.savage_skies.replies import best_turn, dogfights, persistence, prospect
from engine.rulesets.savage_skies.routes import Route
from engine.rulesets.savage_skies.state import Sky, Unit
from engine.rulesets.savage_skies.stations import Stations
from engine.rulesets.savage_skies.tactics import EVADING, Airmanship
from engine.rulesets.savage_skies.traits import TraitRoll
from engine.state import Choice, Question

STALLING = 0.3  # the roll for stopping short
TRUST = 0.9  # how far the search is believed over the first glance
COVER = 0.6  # the share of an enemy's shot at a wingman that it must give up to fire on the ace instead
HORIZON = 20  # hexes. An enemy who is further off has no reply worth searching
WARY = 1.3  # its caution at first. It can expect the better of a long fight, so an even exchange is a bad one
PATIENCE, RESOLVE = 4, 11  # rounds. Between these its caution runs out, so that a fight ends in a kill
BOLDEST = 0.15
PURSUIT = 0.3  # for each hex nearer to its foe, once it has no caution left


class HardTurnPlan(Plan[Sky], frozen=True):
    """A plan with a hard turn in it."""

    safe: float = 1.0  # the chance that the turn comes off
    slip: Sky | None = None  # where it ends if not


class Nerve(Hazards):
    """It counts on a Benny for a hard turn."""

    wrong_way = 0.0  # the ace looks at where a failure leaves it

    def _weigh(self, roll: Roll) -> tuple[float, float]:
        chance, points = super()._weigh(roll)
        if roll.rule == "SS-21" and isinstance(roll, TraitRoll):
            chance, bennies = persistence(self._sky.active, roll)
            self._rolls[roll] = chance, WARY * points + bennies / (1 - chance)
        return self._rolls[roll]


class Teamwork(Stations):
    """A fighter fires on one aircraft a turn, so its shot costs the flight only what it adds to the next best."""

    def __init__(self, sky: Sky, errand: Errand) -> None:
        super().__init__(sky, errand)
        unit = sky.active
        friends = [other for other in sky.units if other.side == unit.side and other.in_play and other is not unit]
        settled = [friend for friend in friends if not sky.yet_to_act(friend)]
        self._rivals = [
            chance * max([threat(sky, enemy, friend) for friend in settled if dogfights(enemy, friend)], default=0.0)
            for enemy, chance in self._hunters
        ]

    def _feared(self, shots: list[float]) -> float:
        return sum([shot - COVER * min(shot, rival) for shot, rival in zip(shots, self._rivals, strict=True)])


class Mastery(Airmanship):
    breadth = 32

    def worth(self, question: Question[Any], choice: Choice[Any]) -> float:
        unit = self.sky.units[question.unit.id]
        if question.kind == "joker" and (foe := _nearest_fighter(self.sky, unit)):
            first, second, sign = (foe, unit, -1) if choice.value else (unit, foe, 1)
            return sign * best_turn(self.sky, first, second, leads=True)
        return super().worth(question, choice)

    def foresee(self, plan: Plan[Sky], appeal: float, chance: Random) -> float:
        if isinstance(plan, HardTurnPlan) and plan.slip:
            return appeal + plan.safe * self._hindsight(plan.after) + (1 - plan.safe) * self._hindsight(plan.slip)
        return appeal + self._hindsight(plan.after)

    def _hindsight(self, sky: Sky) -> float:
        """What playing out the next turn against its foe adds to a glance at the place."""
        unit, foe = sky.active, self._foe
        if not (foe and unit.in_play):
            return 0.0
        searched = prospect(sky, unit, foe, self._caution)
        stations = self._stations
        glance = stations.stays_put(foe) * threat(sky, unit, foe)
        glance -= self._caution * stations.gets_a_turn(foe) * threat(sky, foe, unit)
        gap = max(unit.minimum, distance(ahead(unit.hex, unit.facing, unit.minimum), foe.hex))
        # In a crowd its foe may well have other business.
        return TRUST * (searched - glance) / self._crowd - PURSUIT * max(0, 1 - self._caution) * gap

    def _in_each_stance(self, sky: Sky, ways: list[Route]) -> list[Plan[Sky]]:
        """In a dogfight it Evades whenever it has no shot: that is free, and the enemy may move twice running."""
        if not self._foe or Evade(FREE_EVADE).refusal(sky):
            return super()._in_each_stance(sky, ways)
        shots = [(plan, route) for plan, route in zip(self._flying(sky, ways, 0), ways, strict=True) if plan.gain]
        evading = self._flying(sky, [route for _, route in shots], FREE_EVADE) + self._flying(sky, ways, FULL_EVADE)
        refunded = [replace(plan, risk=plan.risk - EVADING * plan.after.active.evade) for plan in evading]
        return [plan for plan, _ in shots] + refunded

    def _flying(self, sky: Sky, ways: list[Route], evade: int) -> list[Plan[Sky]]:
        """A hard turn is worth where it leads only as often as it comes off."""
        plans = super()._flying(sky, ways, evade)
        slips: dict[tuple[int, bool], Sky] = {}
        for number, (plan, route) in enumerate(zip(plans, ways, strict=True)):
            if abs(route.facings) > 1 and route.fate == "fighting":
                if (way := (route.before, route.facings > 0)) not in slips:
                    slips[way] = self._after_slipping(plan.after, route)
                safe, _ = self._hazards.of_route(route)
                risk = plan.risk + (1 - safe) * (self._standing(plan.after) - self._standing(slips[way]))
                plans[number] = HardTurnPlan(plan.actions, plan.after, plan.gain, risk, safe, slips[way])
        return plans

    def _after_slipping(self, sky: Sky, route: Route) -> Sky:
        """The best place to stop if the turn fails. It is most likely Distracted there (SS-56)."""
        cell, facing, moved, _ = route.poses[route.before]
        unit = replace(sky.active, facing=slipped(facing, route.facings), distracted=1)
        flown = {moved, max(moved, sky.turn.minimum), sky.turn.allowance}
        stops = [
            replace(unit, hex=ahead(cell, unit.facing, hexes - moved), sitting_duck=hexes < sky.turn.minimum)
            for hexes in flown
        ]
        return max([sky.with_unit(stop) for stop in stops if sky.chart.at(stop.hex)], key=self._standing)

    def _standing(self, sky: Sky) -> float:
        promise, danger = self.judge(sky)
        return promise - danger - STALLING * sky.active.sitting_duck

    @cached_property
    def _foe(self) -> Unit | None:
        return None if self._getting_out or not self.sky.rounds_left else _nearest_fighter(self.sky, self.sky.active)

    @cached_property
    def _crowd(self) -> int:
        return len(self.sky.enemies_of(self.sky.active))

    @cached_property
    def _caution(self) -> float:
        if not self._foe or self._crowd > 1:
            return super()._caution
        haste = min(1, max(0, self.sky.round - PATIENCE) / (RESOLVE - PATIENCE))
        return WARY + haste * (BOLDEST - WARY)

    @cached_property
    def _stations(self) -> Stations:
        return Teamwork(self.sky, self._errand)

    @cached_property
    def _hazards(self) -> Hazards:
        return Nerve(self.sky, self._errand.exits)


def _nearest_fighter(sky: Sky, unit: Unit) -> Unit | None:
    """The enemy with whom it has a dogfight on its hands."""
    near = [enemy for enemy in sky.enemies_of(unit) if distance(unit.hex, enemy.hex) <= HORIZON]
    foes = [enemy for enemy in near if dogfights(unit, enemy) and dogfights(enemy, unit)]
    return min(foes, key=lambda enemy: distance(unit.hex, enemy.hex), default=None)
