"""The bots' sense of d20MAKS: which turns to consider, and how good each leaves things."""

from collections.abc import Iterator
from functools import cached_property, partial
from itertools import islice
from math import dist
from typing import Any

from engine.bots import endgame
from engine.bots.search import Judgement, Plan
from engine.rulesets.d20maks import worth
from engine.rulesets.d20maks.airfields import take_off_step
from engine.rulesets.d20maks.clearance import Clearance, safe_speeds
from engine.rulesets.d20maks.courses import courses
from engine.rulesets.d20maks.duties import errand_of
from engine.rulesets.d20maks.emergencies import last_resort
from engine.rulesets.d20maks.errands import Errand
from engine.rulesets.d20maks.flight import Pose
from engine.rulesets.d20maks.gunnery import Gunnery
from engine.rulesets.d20maks.hunting import Hunt
from engine.rulesets.d20maks.marksman import Marksman
from engine.rulesets.d20maks.movement import STANCES, Declare
from engine.rulesets.d20maks.orders import Orders, Throttle
from engine.rulesets.d20maks.state import Battle, BattleAction, Stance, Unit
from engine.rulesets.d20maks.stunts import Dash
from engine.rulesets.d20maks.threats import Threats
from engine.state import Choice, Question

SCALE = 0.05  # to suit the search, whose rookie then misjudges by about two points
NEAREST_ENEMIES = 7  # that it pays any heed to
SHORTLIST = 6  # the routes at each speed that are tried in every stance
SECOND_THOUGHTS = 40  # the routes at each speed that it checks for room, at most
HEED = 0.45  # how much a hit taken counts against one given. Two pilots who count them alike never close
LITTLE_HEED = 0.16  # of an aircraft that has others to go after, or that it could not get away from in any case
FORLORN = 0.25  # a chance too slim to be worth the throw
FIDGETING = 0.05  # points, so that it does not move, race or duck for nothing


class Airmanship:
    hunt, gunnery, marksman = Hunt, Gunnery, Marksman

    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self._marksman = self.marksman(battle)
        self._threats = Threats(self._marksman)
        self._clearance = Clearance(battle)
        self._promises: dict[tuple[Pose, int], float] = {}
        self._dangers: dict[tuple[Pose, int, Stance], float] = {}

    def worth(self, question: Question[Any], choice: Choice[Any]) -> float:
        """These rules ask no questions."""
        return 0.0

    def plans(self) -> list[Plan[Battle]]:
        battle = self.battle
        if step := take_off_step(battle):
            return [Plan(lambda: (step,), battle)]
        speeds = [battle.active.speed] if battle.turn.declared else safe_speeds(battle, battle.active)
        options = [orders for speed in speeds for orders in self._at_speed(speed)]
        if not options:
            return [Plan(partial(last_resort, battle, self._clearance), battle)]
        best = max(options, key=self._appeal)
        if dash := self._dashing(best):
            return [dash]
        # Only in a fight is there room for a rookie's mistakes: anyone can follow a road.
        return [self._plan(orders) for orders in (options if isinstance(self._errand, Hunt) else [best])]

    def judge(self, position: Battle) -> Judgement:
        return Judgement(SCALE * self._promise(position.active), SCALE * self._danger(position.active))

    # Turns to consider

    def _plan(self, orders: Orders) -> Plan[Battle]:
        return Plan(orders.actions, orders.there, SCALE * orders.gain, SCALE * self._fuss(orders))

    def _at_speed(self, speed: int) -> list[Orders]:
        if self.battle.turn.declared:
            return self._shortlist(self._throttle())
        plain = self._shortlist(self._throttle(Declare(speed)))
        exposed = [orders.course for orders in plain if self._danger(orders.there.active) > FIDGETING]
        guarded = [self._throttle(Declare(speed, stance)) for stance in STANCES[1:] if exposed]
        return plain + [throttle.orders(course) for throttle in guarded for course in exposed]

    def _shortlist(self, throttle: Throttle) -> list[Orders]:
        """Its best routes, and those that are best if the enemy's reply is left out."""
        options = [throttle.orders(course) for course in courses(throttle.battle, self._errand)]
        careful = self._with_room(sorted(options, key=self._appeal, reverse=True))
        rash = self._with_room(sorted(options, key=self._hope, reverse=True))
        chosen = [*islice(careful, SHORTLIST), *islice(rash, SHORTLIST // 2)]
        return list({orders.course.end: orders for orders in chosen}.values())

    def _with_room(self, options: list[Orders]) -> Iterator[Orders]:
        for orders in options[:SECOND_THOUGHTS]:
            unit = orders.there.active
            if not self._on_map(unit):
                if self._errand.leaves_by(unit.pose.cell):
                    yield orders
            elif orders.lands or self._clearance.has_room(unit.pose, unit.speed):
                yield orders

    def _dashing(self, best: Orders) -> Plan[Battle] | None:
        """A failed dash does no harm, so it is tried whenever the next speed up would be better."""
        declared = best.throttle.battle
        could_declare_it = not self.battle.turn.declared and declared.active.speed <= self.battle.active.speed
        busy = best.volley.gain or best.lands or declared.turn.stunts
        if could_declare_it or busy or Dash().refusal(declared) or Dash().forecast(declared)[0].chance < FORLORN:
            return None
        faster = self._throttle(*best.throttle.settings, Dash())
        if any(self._appeal(orders) > self._appeal(best) for orders in self._shortlist(faster)):
            return Plan(lambda: faster.settings, self.battle)
        return None

    def _throttle(self, *settings: BattleAction) -> Throttle:
        gunnery = partial(self.gunnery, marksman=self._marksman, targets=self._enemies)
        return Throttle(self.battle, settings, gunnery, lands=bool(self._errand.landings))

    # How good they are, in points

    def _appeal(self, orders: Orders) -> float:
        return self._hope(orders) - self._danger(orders.there.active)

    def _hope(self, orders: Orders) -> float:
        promise = 0.0 if orders.lands else self._promise(orders.there.active)
        return orders.gain + promise - self._fuss(orders)

    def _fuss(self, orders: Orders) -> float:
        before, after = self.battle.active, orders.there.active
        detour = after.pose.spent - before.pose.spent - dist(before.pose.cell, after.pose.cell)
        restless = 0 if after.airborne else after.speed + (after.pose[:4] != before.pose[:4]) + detour
        return FIDGETING * (restless + STANCES.index(after.stance) + abs(after.pose.pitch))

    def _promise(self, unit: Unit) -> float:
        if not self._on_map(unit):
            return worth.leaving_worth(self.battle, unit)
        if (case := (unit.pose, unit.speed)) not in self._promises:
            self._promises[case] = self._errand.promise(unit) - self._errand.off_level(unit)
        return self._promises[case]

    def _danger(self, unit: Unit) -> float:
        if (case := (unit.pose, unit.speed, unit.stance)) not in self._dangers:
            hunters = self._hunters if self._on_map(unit) else []
            self._dangers[case] = sum([heed * self._menace(hunter, unit) for hunter, heed in hunters])
        return self._dangers[case]

    def _menace(self, hunter: Unit, unit: Unit) -> float:
        return self._threats.menace(hunter, unit)

    def _on_map(self, unit: Unit) -> bool:
        return self.battle.chart.at(unit.pose.cell) is not None

    @cached_property
    def _errand(self) -> Errand:
        return errand_of(self.battle, self._marksman, self._threats, self.hunt)

    @cached_property
    def _enemies(self) -> list[Unit]:
        return self.battle.nearest_enemies()[:NEAREST_ENEMIES]

    @cached_property
    def _hunters(self) -> list[tuple[Unit, float]]:
        """The enemies that could hurt it and have a turn left to do so, each with how much it heeds them."""
        battle, rounds_left = self.battle, self.battle.rounds_left
        caution = endgame.caution(rounds_left, worth.lead_of(battle, battle.side))
        alone = sum(unit.in_play and unit.side == battle.side for unit in battle.units) == 1
        lone_flier = alone and battle.active.airborne
        return [
            (enemy, caution * (LITTLE_HEED if enemy.airborne and not lone_flier else HEED))
            for enemy in self._enemies
            if any(gun.suits(battle.active) for gun in worth.loaded(enemy))
            and (rounds_left or battle.yet_to_act(enemy))
        ]
