"""The bots' plans: whether to re-roll, how to spend a hand of dice, and which action to take next."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from engine.bots.search import Judgement, Plan
from engine.events import other
from engine.rehearsal import rehearsed
from engine.rulesets.aces_altitude import answers, gut, worth
from engine.rulesets.aces_altitude.actions import adjustments, legal_actions
from engine.rulesets.aces_altitude.aiming import shot_refusal, to_hit
from engine.rulesets.aces_altitude.areas import Blast, caught
from engine.rulesets.aces_altitude.attacks import FangsOut, Strike
from engine.rulesets.aces_altitude.data import CEILING, HIGH, LOW
from engine.rulesets.aces_altitude.grapples import Escape, Grapple, Release
from engine.rulesets.aces_altitude.hazards import EndTurn
from engine.rulesets.aces_altitude.links import grapple_link
from engine.rulesets.aces_altitude.outlook import adjusted, passed
from engine.rulesets.aces_altitude.piloting import BugOut, Dodge, OpenWings, Rescue, TakeHelm
from engine.rulesets.aces_altitude.pools import best_angles, without
from engine.rulesets.aces_altitude.scramble import MOST_ROLLS, Keep, Reroll
from engine.rulesets.aces_altitude.state import Sky, SkyAction, Unit
from engine.rulesets.aces_altitude.stunts import Adjust, Angle, EndStunts, Gift, longest_push, may_corral
from engine.rulesets.aces_altitude.victory import in_the_fight
from engine.rulesets.aces_altitude.volleys import NOTHING, of_area, of_roll, of_single, of_turn, stance
from engine.rulesets.aces_altitude.worth import LOST_TURN, RIDER, UNIT, harm, peril, strength
from engine.state import Choice, Question

WORTH_KEEPING = (11, 13, 15)  # with one, two and three re-rolls left: just over what they would bring on average
USE_IT = 0.5  # points for spending an action rather than losing it
RETREAT_BELOW = 0.25  # of its hit points
TIMIDITY = 0.03  # points against a Dodge, which wins no fight
CREW_ODDS = 0.7  # wounds to a crew member count for less than a kill
IMPATIENCE = 0.1  # points for each altitude between it and an enemy that it cannot reach
MOST_GIFTS = 2


class Airmanship:
    def __init__(self, sky: Sky) -> None:
        self.sky, self.unit = sky, sky.active
        self._judged: dict[int, tuple[Sky, Judgement]] = {}
        self._threats: dict[tuple[int, int], float] = {}

    def judge(self, position: Sky) -> Judgement:
        """Most plans of an action phase leave the very same position, which is judged once."""
        if id(position) not in self._judged:
            self._judged[id(position)] = position, worth.judge(position, self.unit.side, self._threat)
        return self._judged[id(position)][1]

    def _threat(self, position: Sky, enemy: Unit, unit: Unit) -> float:
        """Plans change few units, so most pairs are the very same in each. `_judged` keeps them alive."""
        pair = id(enemy), id(unit)
        if unit.link or pair not in self._threats:
            self._threats[pair] = worth.threat(position, enemy, unit)
        return self._threats[pair]

    def worth(self, question: Question[Any], choice: Choice[Any]) -> float:
        return answers.worth(self.sky, question, choice)

    def plans(self) -> Iterator[Plan[Sky]]:
        sky = self.sky
        if sky.turn.phase == "scramble":
            left = MOST_ROLLS - len(self.unit.scramble)
            keeps = not left or self.unit.scramble[-1] >= WORTH_KEEPING[left - 1]
            yield _plan(sky, [Keep() if keeps else Reroll()])
        elif sky.turn.phase == "stunt":
            yield from self._stunts(sky, [])
            for gift in self._useful_gifts():
                yield from self._stunts(rehearsed(sky, gift), [gift])
        else:
            for action in legal_actions(sky):
                yield from self._action(action)

    def _useful_gifts(self) -> list[Gift]:
        """Those that make one more Angle, or give a way to climb that the pool lacks."""
        pool = self.unit.pool
        gifts = (action for action in legal_actions(self.sky) if isinstance(action, Gift))
        return [
            gift
            for gift in gifts
            if gift.face > pool[-1] or len(best_angles(tuple(sorted((*pool, gift.face))))) > len(best_angles(pool))
        ][:MOST_GIFTS]

    def _stunts(self, sky: Sky, opening: list[SkyAction]) -> Iterator[Plan[Sky]]:
        for adjust in (None, *(each for each in adjustments(sky) if not each.refusal(sky))):
            there = adjusted(sky, adjust) if adjust else sky
            unit = there.active
            risk = peril(there, unit, unit.altitude) + (corral_risk(sky, adjust) if adjust else 0.0)
            best = best_angles(unit.pool)
            # The last Angle is not always worth an empty hand.
            spare = len(unit.pool) - 3 * len(best)
            for angles in (best, best[:-1]) if best and spare < 2 else (best,):
                left = replace(unit, pool=without(unit.pool, *sum(angles, ())))
                gain = _best_turn(there, left, 1 + sky.turn.angles + len(angles))
                # Being pushed can end the turn, but the plan is dropped then, as a die will have been thrown.
                steps = [*opening, *([adjust] if adjust else []), *map(Angle, angles)]
                steps += [EndStunts()] if left.pool else []
                sunk = replace(left, altitude=max(LOW, left.altitude - left.going_down))
                yield _plan(there.with_unit(sunk), steps, gain, risk)

    def _action(self, action: SkyAction) -> Iterator[Plan[Sky]]:
        sky, unit = self.sky, self.unit
        match action:
            case EndTurn():
                yield _plan(sky, [action], 0.0 if in_the_fight(sky, other(unit.side)) else UNIT)
            case Strike():
                yield _plan(sky, [action], USE_IT + _strike(sky, action))
            case Blast():
                yield _plan(sky, [action], USE_IT + _blast(sky, action))
            case FangsOut() if action.face == unit.pool[0]:
                enemy, wins = sky[action.target][0], _chance(sky, action)
                gain = wins * harm(sky, enemy, of_single(unit, enemy))
                risk = (1 - wins) * harm(sky, unit, of_single(enemy, unit, action.face))
                yield _plan(sky.with_unit(replace(unit, pool=unit.pool[1:])), [action], gain, risk)
            case Dodge() if unit.pilot and unit.pilot.actions == 1:
                yield _plan(sky.with_unit(replace(unit, dodging=True)), [action], USE_IT, TIMIDITY)
            case TakeHelm() | OpenWings():
                yield _plan(sky, [action], 2 * UNIT)
            case Rescue():
                yield _plan(sky, [action], USE_IT + _chance(sky, action) * UNIT * RIDER)
            case Escape():
                stake = strength(unit) / unit.altitude if unit.locked else UNIT * LOST_TURN
                yield _plan(sky, [action], USE_IT + _chance(sky, action) * stake)
            case Grapple():
                yield _plan(sky, [action], USE_IT + _chance(sky, action) * _grapple(sky, sky[action.target][0]))
            case Release() if _should_let_go(sky, unit):
                yield _plan(sky, [action], UNIT)
            case BugOut() if _should_run(sky, unit):
                yield _plan(sky, [action], USE_IT + peril(sky, unit, unit.altitude))


def _plan(after: Sky, actions: list[SkyAction], gain: float = 0.0, risk: float = 0.0) -> Plan[Sky]:
    return Plan(lambda: tuple(actions), after, gain, risk)


def _chance(sky: Sky, action: SkyAction) -> float:
    return float(action.forecast(sky)[0].chance)


def _best_turn(sky: Sky, unit: Unit, actions: int) -> float:
    def against(enemy: Unit) -> float:
        volley = of_turn(unit, enemy, stance(enemy, unit.altitude, unit.dive_attack), actions)
        return harm(sky, enemy, volley) if volley.damage else -IMPATIENCE * abs(unit.altitude - enemy.altitude)

    return max(map(against, sky.enemies_of(unit)), default=0.0)


def corral_risk(sky: Sky, adjust: Adjust) -> float:
    """What Back to the Taxpayers may cost on the way."""
    unit, risk = sky.active, 0.0
    planned = adjust.destination(unit)
    for enemy in passed(sky, adjust):
        if may_corral(enemy, enemy.altitude):
            forced = min(planned + adjust.way * longest_push(enemy.altitude, adjust.way, enemy.pool[-1]), CEILING)
            loss = peril(sky, unit, forced) - peril(sky, unit, planned)
            risk += float(gut.duel("taxpayers", enemy, unit).chance) * max(0.0, loss)
    return risk


def _strike(sky: Sky, strike: Strike) -> float:
    (enemy, target), volley = sky[strike.target], NOTHING
    for shot in strike.shots(sky):
        if not shot_refusal(sky, shot):
            volley = volley.plus(of_roll(to_hit(sky, shot), shot.attack, target.profile))
    if target is enemy.body:
        return harm(sky, enemy, volley)
    # A vehicle is lost with its last pair of hands.
    stake = strength(enemy) / len(enemy.aboard) if enemy.is_vehicle else UNIT * RIDER
    return stake * min(1.0, volley.damage / target.hit_points) * CREW_ODDS


def _blast(sky: Sky, blast: Blast) -> float:
    unit, area = sky.active, blast.effect(sky)
    return sum(
        harm(sky, each, of_area(area, each.body.profile, unit.dive_attack)) * (-1 if each.side == unit.side else 1)
        for each in caught(sky, blast.enemies(sky)[: area.most_targets])
    )


def _grapple(sky: Sky, enemy: Unit) -> float:
    """A grapple tends to end with both in the ground, so it is a trade, and one for a unit with friends left."""
    unit = sky.active
    if not sky.allies_of(unit):
        return -UNIT
    haste = 1 if grapple_link(unit, enemy).kind == "lock" else 0.5
    return haste * (strength(enemy) - strength(unit)) / enemy.altitude


def _should_let_go(sky: Sky, unit: Unit) -> bool:
    """Once its attacks are made, since a holder cannot evade and every hit on either drags both down."""
    done = not any(member.actions for member in unit.hands)
    return done and unit.altitude < HIGH - 1 and not answers.worth_the_trade(sky, unit)


def _should_run(sky: Sky, unit: Unit) -> bool:
    """Only a unit that is nearly lost, and whose going does not lose the fight."""
    doomed = unit.body.hit_points < RETREAT_BELOW * unit.body.full_hit_points or unit.altitude <= LOW + unit.going_down
    return doomed and in_the_fight(sky.with_unit(replace(unit, fate="escaped")), unit.side)
