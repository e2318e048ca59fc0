"""The ace. It saves dice for a good dive, evades with its next turn in mind, and plays out the enemy's reply."""

from collections.abc import Iterator
from functools import cached_property
from heapq import nsmallest
from random import Random
from typing import Any

from msgspec.structs import replace

from engine.bots.search import Judgement, Plan
from engine.rulesets.aces_altitude.actions import adjustments
from engine.rulesets.aces_altitude.answers import rest_of_turn
from engine.rulesets.aces_altitude.data import HIGH, LOW
from engine.rulesets.aces_altitude.foresight import (
    Exchange,
    die_worth,
    exchange,
    hazard,
    height,
    next_turn,
    once_hit,
    savings,
)
from engine.rulesets.aces_altitude.gut import Spend
from engine.rulesets.aces_altitude.outlook import adjusted
from engine.rulesets.aces_altitude.pools import best_angles, without
from engine.rulesets.aces_altitude.state import Sky, SkyAction, Turn, Unit
from engine.rulesets.aces_altitude.stunts import Angle, EndStunts
from engine.rulesets.aces_altitude.tactics import CREW_ODDS, IMPATIENCE, Airmanship, corral_risk
from engine.rulesets.aces_altitude.volleys import of_turn, stance
from engine.rulesets.aces_altitude.worth import strength, threat
from engine.state import Choice, Question

NEIGHBORS = 3  # how many enemies' replies are played out, and how many allies may draw them off
REPLY = 0.8  # how much of the enemy's next turn counts
SEQUEL = 0.6  # and of its own turn after that
RESERVE = 0.1  # points for keeping a die to evade each of several rivals with
IDLE = 0.2  # points against a turn with no one in reach, so that it does not hide for ever
BETWEEN_TURNS = Turn(phase="over")


class AttackPlan(Plan[Sky], frozen=True):
    """A stunt phase, with the enemy that it is aimed at and the chance of hitting it."""

    target: Unit | None = None
    lands: float = 0.0


class Mastery(Airmanship):
    breadth = 8

    def __init__(self, sky: Sky) -> None:
        super().__init__(sky)
        self._feared: dict[tuple[int, int, bool, bool], float] = {}
        self._foreseen: dict[tuple[Unit, tuple[Unit, ...]], float] = {}

    @cached_property
    def rivals(self) -> list[Unit]:
        return _nearest(self.unit, self.sky.enemies_of(self.unit))

    @cached_property
    def allies(self) -> list[Unit]:
        return _nearest(self.unit, [ally for ally in self.sky.allies_of(self.unit) if not ally.faller])

    @cached_property
    def decoys(self) -> dict[int, list[float]]:
        """What each rival could do to the allies instead."""
        return {rival.id: [threat(self.sky, rival, ally) for ally in self.allies] for rival in self.rivals}

    @cached_property
    def die(self) -> float:
        return _die_worth(self.sky, self.unit)

    @cached_property
    def stakes(self) -> float:
        """How much more its own skin counts when it is outnumbered, being so much more of its side."""
        odds = len(self.sky.enemies_of(self.unit)) / (1 + len(self.sky.allies_of(self.unit)))
        return min(max(odds, 1), NEIGHBORS)

    def plans(self) -> Iterator[Plan[Sky]]:
        return (replace(plan, risk=self.stakes * plan.risk) for plan in super().plans())

    def judge(self, position: Sky) -> Judgement:
        """At a glance, and only what this unit's plans can change."""
        unit = position.active
        guard = unit.altitude, unit.dive_ac, unit.dodging, bool(unit.pool)
        if guard not in self._feared:
            self._feared[guard] = sum(self._drawn(rival, threat(position, rival, unit)) for rival in self.rivals)
        own = (each for each in position.in_turn_order if each.side == unit.side)
        promise = sum(savings(each.pool, self.die) for each in own) + self.stakes * height(unit, unit.altitude)
        if len(self.rivals) > 1:
            promise += RESERVE * min(len(unit.pool), len(self.rivals)) / (1 + len(self.allies))
        return Judgement(promise, REPLY * self._feared[guard])

    def foresee(self, plan: Plan[Sky], appeal: float, chance: Random) -> float:
        sky, unit = replace(plan.after, turn=BETWEEN_TURNS), plan.after.active
        rivals = tuple(sky.units[rival.id] for rival in self.rivals)
        ahead = self._next_round(sky, unit, rivals)
        if isinstance(plan, AttackPlan) and plan.lands:
            moved = tuple(once_hit(sky, rival) if rival == plan.target else rival for rival in rivals)
            ahead += plan.lands * (self._next_round(sky, unit, moved) - ahead)
        return appeal + self.judge(plan.after).danger + ahead

    def worth(self, question: Question[Any], choice: Choice[Any]) -> float:
        if question.kind == "evasive-action":
            return self._evading(self.sky.units[question.unit.id], choice.value)
        return super().worth(question, choice)

    def _drawn(self, rival: Unit, points: float) -> float:
        """A threat counts for less where the rival has others to choose from."""
        threats = [points, *self.decoys[rival.id]]
        return self.stakes * (max(threats) + sum(threats) / len(threats)) / 2

    def _next_round(self, sky: Sky, unit: Unit, rivals: tuple[Unit, ...]) -> float:
        """The rivals' best replies, then its own best turn from wherever those leave it."""
        if unit.faller or not rivals:
            return 0.0
        if (unit, rivals) not in self._foreseen:
            replies = [next_turn(sky, rival, unit, len(rival.pool)) for rival in rivals]
            danger = sum(self._drawn(rival, reply.points) for rival, reply in zip(rivals, replies, strict=True))
            hit = max(reply.lands for reply in replies) / (1 + len(self.allies))
            targets = [replace(rival, altitude=min(rival.altitude, HIGH - 1)) for rival in rivals]
            sequel = (1 - hit) * _prospect(sky, unit, targets) + hit * _prospect(sky, once_hit(sky, unit), targets)
            self._foreseen[unit, rivals] = SEQUEL * sequel - REPLY * danger
        return self._foreseen[unit, rivals]

    def _stunts(self, sky: Sky, opening: list[SkyAction]) -> Iterator[Plan[Sky]]:
        for adjust in (None, *(each for each in adjustments(sky) if not each.refusal(sky))):
            there = adjusted(sky, adjust) if adjust else sky
            unit = there.active
            risk = hazard(there, unit, unit.altitude) + (corral_risk(sky, adjust) if adjust else 0.0)
            best = best_angles(unit.pool)
            for count in sorted({0, len(best) // 2, max(0, len(best) - 1), len(best)}):
                angles = best[:count]
                left = replace(unit, pool=without(unit.pool, *sum(angles, ())))
                steps = (*opening, *([adjust] if adjust else []), *map(Angle, angles), *[EndStunts()] * bool(left.pool))
                yield _sortie(there, left, 1 + sky.turn.angles + count, steps, risk)

    def _evading(self, unit: Unit, spend: Spend) -> float:
        """A high climb brings more dice and a longer dive, if there is a die to come down with."""
        sky, altitude = self.sky, spend.altitude
        assert altitude is not None
        if altitude < LOW:
            return -strength(unit)
        there = replace(unit, altitude=altitude, pool=without(unit.pool, spend.face) if spend.face else unit.pool)
        ahead = _prospect(replace(sky, turn=BETWEEN_TURNS), there, _nearest(unit, sky.enemies_of(unit)))
        marks = replace(sky.turn, dropped=(*sky.turn.dropped, unit.id), evaded=(*sky.turn.evaded, unit.id))
        if unit.id == sky.active.id:
            at_stake = hazard(sky, there, altitude)
            ahead = SEQUEL * ahead + height(there, altitude)
        else:
            at_stake = rest_of_turn(replace(sky, turn=marks), there)
        return ahead - at_stake + savings(there.pool, _die_worth(sky, unit))


def _nearest(unit: Unit, others: list[Unit]) -> list[Unit]:
    return nsmallest(NEIGHBORS, others, key=lambda other: abs(other.altitude - unit.altitude))


def _die_worth(sky: Sky, unit: Unit) -> float:
    return min((die_worth(sky, unit, enemy) for enemy in _nearest(unit, sky.enemies_of(unit))), default=0.0)


def _prospect(sky: Sky, unit: Unit, targets: list[Unit]) -> float:
    """Its next turn. The dice in hand are left out, being counted as savings."""
    return max((next_turn(sky, unit, target, 0).points for target in targets), default=0.0)


def _sortie(sky: Sky, unit: Unit, actions: int, steps: tuple[SkyAction, ...], risk: float) -> AttackPlan:
    def against(enemy: Unit) -> Exchange:
        result = exchange(sky, unit, enemy, unit.altitude, unit.dive_attack, actions)
        if not result.lands:
            return Exchange(-IDLE - IMPATIENCE * abs(unit.altitude - enemy.altitude), 0.0)
        if sky.options.target_crew and enemy.is_vehicle:
            return result._replace(points=max(result.points, _unmanning(unit, enemy, actions)))
        return result

    options = ((against(enemy), enemy) for enemy in sky.enemies_of(unit))
    (gain, lands), target = max(options, key=lambda option: option[0], default=(Exchange(0.0, 0.0), None))
    sunk = replace(unit, altitude=max(LOW, unit.altitude - unit.going_down))
    return AttackPlan(lambda: steps, sky.with_unit(sunk), gain, risk, target, lands)


def _unmanning(unit: Unit, vehicle: Unit, actions: int) -> float:
    """A vehicle is lost with its crew. They are attacked at disadvantage, as if they dodged."""
    how = stance(vehicle, unit.altitude, unit.dive_attack)._replace(dodging=True)
    damage = of_turn(unit, replace(vehicle, body=vehicle.aboard[0]), how, actions).damage
    return CREW_ODDS * strength(vehicle) * min(1.0, damage / sum(member.hit_points for member in vehicle.aboard))
