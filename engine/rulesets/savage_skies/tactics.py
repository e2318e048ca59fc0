"""The bots' sense of Savage Skies: which turns to consider, and how good each leaves things."""

from collections.abc import Iterator
from functools import lru_cache, partial
from math import inf
from typing import Any

from msgspec.structs import replace

from engine.bots.search import Judgement, Plan
from engine.maps.chart import Cell, Chart, Edge
from engine.maps.hexes import ahead, distance, facings_apart
from engine.rolls import Roll
from engine.rulesets.savage_skies import worth
from engine.rulesets.savage_skies.aiming import Shot, Sight, shot
from engine.rulesets.savage_skies.gunnery import Gunnery
from engine.rulesets.savage_skies.maneuvers import FREE_EVADE, FULL_EVADE, Evade
from engine.rulesets.savage_skies.movement import TURNS, Boost, boosted, turn_roll
from engine.rulesets.savage_skies.orders import Orders, in_stance
from engine.rulesets.savage_skies.routes import Route, arrived, routes
from engine.rulesets.savage_skies.state import Battery, Sky, Unit
from engine.rulesets.savage_skies.threats import approaches, at_next_turn, ready_batteries
from engine.rulesets.savage_skies.victory import outcome, points_against, points_for_exit, why_over
from engine.state import Choice, Question

VICTORY = 20.0
OFF_THE_MAP = 30.0
BENNY = 0.35
EVADING = 0.04  # so that it does not weave for nothing
CLOSING = 0.06  # for each hex nearer to the quarry
RUNNING = 0.3  # for each hex nearer to the exit
# How likely a shot that is open now still is to be taken, by who moves first.
SURE, EVEN, SLIM = 0.8, 0.4, 0.12


class Airmanship:
    def __init__(self, sky: Sky) -> None:
        self.sky, self.unit = sky, sky.active
        self._enemies = sky.enemies_of(self.unit)
        self._next_turn = {unit.id: at_next_turn(sky, unit) for unit in (self.unit, *self._enemies)}
        self._guns = {
            (one.id, other.id): ready_batteries(one, other)
            for enemy in self._enemies
            for one, other in ((enemy, self.unit), (self.unit, enemy))
        }
        self._quarry = [enemy for enemy in self._enemies if self._guns[self.unit.id, enemy.id]]
        if self.unit.bombs and (targets := [enemy for enemy in self._quarry if not enemy.flies]):
            self._quarry = targets
        bombing = self.unit.bombs and any(not enemy.flies for enemy in self._quarry)
        self._exits = sky.exits.of(self.unit.side) if worth.runs_for_exit(sky, self.unit) and not bombing else ()
        self._shots: dict[tuple[Any, ...], float] = {}
        self._places: dict[tuple[Cell, int], float] = {}
        self._costs: dict[Roll, tuple[float, float]] = {}

    def plans(self) -> Iterator[Plan[Sky]]:
        sky = self.sky
        ways = routes(sky)
        yield from self._plans(ways, 0)
        for evade in FREE_EVADE, FULL_EVADE:
            if not Evade(evade).refusal(sky) and self._within_reach():
                yield from self._plans([route for route in ways if not route.rolls], evade)
        if not Boost().refusal(sky) and (self._exits or not self._within_reach()):
            # The extra hexes are not known yet, so count on two and plan again after the roll.
            faster = boosted(sky, 2)
            for route in routes(faster):
                if route.poses[-1].moved > sky.turn.allowance and not route.rolls:
                    yield Plan(lambda: (Boost(),), arrived(faster, route), risk=EVADING)

    def _within_reach(self) -> bool:
        """Whether a fight may be joined this turn."""
        return any(
            distance(self.unit.hex, enemy.hex) <= self.unit.hex_speed + enemy.hex_speed + 3 for enemy in self._enemies
        )

    def _plans(self, ways: list[Route], evade: int) -> Iterator[Plan[Sky]]:
        sky = in_stance(self.sky, evade)
        fled = sky.with_unit(replace(sky.active, fate="fled"))
        gunnery = Gunnery(sky, fleeing=max(0.0, self._leaving(fled)))
        for route in ways:
            safe, risk = self._hazards(route)
            gain = 0.0
            # A full Evade is for getting away, not for shooting.
            aims, gains = (
                gunnery.best(openings) if evade != FULL_EVADE and (openings := gunnery.along(route)) else ((), ())
            )
            for aim, points in zip(aims, gains, strict=True):
                gain += points * (safe if aim.pose.turned else 1)
            risk += sum({aim.target: gunnery.reply(aim) for aim in aims}.values()) + EVADING * evade
            yield Plan(partial(Orders(evade, route, aims).actions, self.sky), arrived(sky, route), gain, risk)

    def _hazards(self, route: Route) -> tuple[float, float]:
        """The chance of flying the route as meant, and the points that its rolls should cost."""
        safe, risk = 1.0, 0.0
        for roll in route.rolls:
            if roll not in self._costs:
                cost = worth.hitting_peak if roll.rule == "SS-26" else worth.losing_control
                self._costs[roll] = float(roll.chance), cost(self.sky, self.unit)
            chance, points = self._costs[roll]
            if roll.rule == "SS-21":
                # SS-22: a failed turn leaves the nose one facing round.
                cell, facing = route.poses[route.before][:2]
                points += self._cornered(cell, (facing + (1 if route.facings > 0 else -1)) % 6) + worth.SHAKEN
            safe *= chance
            risk += (1 - chance) * points
        return safe, risk

    def judge(self, position: Sky) -> Judgement:
        """Against staying in the fight, which counts as nothing."""
        unit = position.active
        if not unit.on_map:
            return Judgement(self._leaving(position), 0.0)
        if not unit.flies:
            return Judgement(0.0, 0.0)
        if (place := (unit.hex, unit.facing)) not in self._places:
            self._places[place] = self._placing(unit)
        last_round = position.round == position.options.round_limit
        danger = 0.0
        for enemy in self._enemies:
            soon = self.sky.yet_to_act(enemy)
            if soon or not last_round:
                danger += (SURE if soon else EVEN) * self._threat(enemy, unit)
        return Judgement(self._places[place], danger)

    def _leaving(self, position: Sky) -> float:
        unit = position.active
        if unit.fate == "exited" and self._exits:
            return points_for_exit(unit)
        if unit.fate != "fled":
            return -OFF_THE_MAP
        if why := why_over(position):
            return VICTORY if outcome(position, why).winner == unit.side else -VICTORY
        return -OFF_THE_MAP if self._exits else unit.wounds - points_against(unit) - worth.staying(position, self.unit)

    def _placing(self, unit: Unit) -> float:
        """What a hex and a facing promise for the next turn."""
        value = -self._cornered(unit.hex, unit.facing)
        nose = ahead(unit.hex, unit.facing, 2)
        if self._exits:
            margins = self.sky.chart.margins(nose)
            return value - RUNNING * (2 + min(margins[edge] for edge in self._exits))
        if self._quarry:
            value += max(self._still_there(enemy) * self._threat(unit, enemy) for enemy in self._quarry)
            value -= CLOSING * max(
                3, min(distance(nose, ahead(enemy.hex, enemy.facing, enemy.minimum)) for enemy in self._quarry)
            )
        return value

    def _still_there(self, enemy: Unit) -> float:
        return SURE if not enemy.flies else SLIM if self.sky.yet_to_act(enemy) else EVEN

    def _cornered(self, cell: Cell, facing: int) -> float:
        return _cornered(self.sky.chart, self._exits, self.unit.minimum, cell, facing, 2)

    def _threat(self, unit: Unit, target: Unit) -> float:
        """The points that a unit could expect to take off a target that stays where it is."""
        pilot = gunners = 0.0
        for battery in self._guns[unit.id, target.id]:
            best = 0.0
            for facings, gap in approaches(unit, battery, target.hex):
                seen = gap, self._in_cloud(target.hex), facings_apart(unit.facing + facings, target.facing)
                key = unit.id, battery.name, target.id, target.evade, target.sitting_duck, abs(facings), seen
                if key not in self._shots:
                    self._shots[key] = self._shot(unit, battery, target, facings, Sight(*seen))
                best = max(best, self._shots[key])
            if battery.has_gunner:
                gunners += best
            else:
                pilot = max(pilot, best)
        return pilot + gunners

    def _in_cloud(self, cell: Cell) -> int:
        return self.sky.chart.holds(cell, "cloud")

    def _shot(self, unit: Unit, battery: Battery, target: Unit, facings: int, seen: Sight) -> float:
        sky = self._next_turn[unit.id]
        turn = turn_roll(sky.active, sky.turn, facings)
        odds = shot(sky, sky.active, battery, target, seen, burst=True).wound_odds
        return worth.harm(sky, target, odds) * (float(turn.chance) if turn else 1)

    def worth(self, question: Question[Any], choice: Choice[Any]) -> float:
        unit = self.sky.units[question.unit.id]
        if question.kind == "joker":
            fight_is_on = any(
                distance(unit.hex, enemy.hex) <= unit.hex_speed + 2 for enemy in self.sky.enemies_of(unit)
            )
            return float(choice.value != fight_is_on)
        if question.kind == "bump":
            return 3 * self.sky.chart.holds(choice.value, "peak") - 0.1 * min(
                self.sky.chart.margins(choice.value).values()
            )
        if not choice.rolls:
            return BENNY * (1 + ("Ace" in unit.crew.edges))
        return self._at_stake(unit, choice.rolls[0])

    def _at_stake(self, unit: Unit, roll: Roll) -> float:
        """What one more throw of this roll should save or win."""
        if isinstance(roll, Shot):
            return 1.5 * sum(wounds * float(chance) for wounds, chance in enumerate(roll.wound_odds))
        stakes = {
            "SS-26": worth.hitting_peak(self.sky, unit),
            "SS-51": 1.5 * worth.wound_worth(self.sky, unit),
            "SS-21": 1.2,
        }
        return float(roll.chance) * stakes.get(roll.rule, worth.losing_control(self.sky, unit))


@lru_cache(maxsize=50_000)
def _cornered(chart: Chart, exits: tuple[Edge, ...], minimum: int, cell: Cell, facing: int, turns: int) -> float:
    """The least that the next turns must cost in peaks, hard turns, stalls and the map's edge."""
    if not turns:
        return 0.0
    least = inf
    for before, facings in ((before, facings) for facings in (0, *TURNS) for before in range(1, minimum + 1)):
        cost, here, heading = (0.0, 0.0, 0.5, 1.0)[abs(facings)], cell, facing
        for moved in range(1, minimum + 1):
            if cost >= least:
                break
            terrain = chart.at(here := ahead(here, heading))
            if terrain is None:
                leaves_by_exit = any(chart.margins(here)[edge] < 0 for edge in exits)
                least = min(least, cost + (0 if leaves_by_exit else OFF_THE_MAP))
                break
            cost += 1.5 * (terrain.kind == "peak")
            if moved == before:
                heading = (heading + facings) % 6
                # A hard turn can fail, and the edge forgives nothing.
                cost += 5.0 * (abs(facings) > 1 and not chart.at(ahead(here, (facing + facings // abs(facings)) % 6)))
            if moved == minimum or (moved >= before and not chart.at(ahead(here, heading, 2))):
                stall = 0.7 * (moved < minimum)
                least = min(least, cost + stall + _cornered(chart, exits, minimum, here, heading, turns - 1))
        if not least:
            break
    return least
