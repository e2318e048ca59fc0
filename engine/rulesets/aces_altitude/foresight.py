"""What an ace expects of a turn, its own or an enemy's, over the stunt dice, the hits and the target's answer."""

from math import exp
from typing import NamedTuple

from msgspec.structs import replace

from engine.rulesets.aces_altitude.damage import may_evade
from engine.rulesets.aces_altitude.data import CEILING, HIGH, LOW, STUNT_DIE
from engine.rulesets.aces_altitude.pools import stunt_dice
from engine.rulesets.aces_altitude.state import Pool, Sky, Unit
from engine.rulesets.aces_altitude.volleys import NOTHING, of_turn, stance
from engine.rulesets.aces_altitude.worth import DICE_AN_ANGLE, RUNG, UNIT, hand, harm, peril, strength

DREAD = 2.5  # a blackout costs more than the fall, since the enemy has free shots all the way down
THRIFT = 0.7  # what a die in hand is worth, against one that is spent from a good dive
GLUT = 0.93  # each further die in hand is worth this much of the one before
GOOD_DIVE = 3
LAST_ROUNDS = 3  # in which there may be no better time to spend


class Exchange(NamedTuple):
    points: float
    lands: float  # the chance of at least one hit


def hazard(sky: Sky, unit: Unit, altitude: int) -> float:
    """The points that it stands to lose by ending its turn at an altitude."""
    return min(strength(unit), peril(sky, unit, altitude) * (DREAD if altitude >= HIGH else 1))


def height(unit: Unit, altitude: int) -> float:
    return strength(unit) * RUNG * min(altitude, HIGH - 1)


def once_hit(sky: Sky, unit: Unit) -> Unit:
    """Where the first hit of a turn is likely to leave it: as high as it can evade, or else a rung down."""
    if may_evade(sky, unit):
        return replace(unit, altitude=min(unit.altitude + unit.pool[-1], CEILING), pool=unit.pool[:-1])
    return unit if unit.id in sky.turn.dropped else replace(unit, altitude=max(unit.altitude - 1, LOW))


def exchange(sky: Sky, unit: Unit, enemy: Unit, altitude: int, bonus: int, actions: float) -> Exchange:
    """A turn's attacks. The first hit moves the target, which changes the odds of all the rest."""
    before = of_turn(unit, enemy, stance(enemy, altitude, bonus), actions)
    if not before.hits:
        return Exchange(0.0, 0.0)
    moved = once_hit(sky, enemy)
    after = of_turn(unit, enemy, stance(moved, altitude, bonus), actions)
    if moved.altitude < enemy.altitude and after.weight < before.weight:
        after = before  # a blade still reaches what it has knocked down
    lands = min(before.hits, 1 - exp(-1.4 * before.hits))
    share = lands / before.hits
    return Exchange(harm(sky, enemy, NOTHING.plus(before, share).plus(after, 1 - share)), lands)


def next_turn(sky: Sky, unit: Unit, enemy: Unit, kept: int) -> Exchange:
    """Its best climb or dive among those that the dice may allow, with so many kept dice to add to its Angles."""
    if unit.freefall or unit.held:
        points, lands = exchange(sky, unit, enemy, unit.altitude, 0, 1)
        return Exchange(points + height(unit, unit.altitude), lands)
    rolled = stunt_dice(unit)
    actions = 1 + max(0, kept + rolled - 2) / DICE_AN_ANGLE
    comes_up = 1 - (1 - 1 / STUNT_DIE) ** rolled

    def after(move: int) -> Exchange:
        altitude = unit.altitude + move
        points, lands = exchange(sky, unit, enemy, altitude, max(0, -move), actions)
        return Exchange(points + height(unit, altitude) - hazard(sky, unit, altitude), lands)

    highest = min(max(HIGH - 1, enemy.altitude + 1, unit.altitude - 1), CEILING)
    moves = [move for move in range(-STUNT_DIE, STUNT_DIE + 1) if move and LOW < unit.altitude + move <= highest]
    points, lands = after(0)
    for option, move in sorted((after(move), move) for move in moves):
        if option.points > points:
            odds = 1 if abs(move) in unit.pool else comes_up
            points, lands = points + odds * (option.points - points), lands + odds * (option.lands - lands)
    return Exchange(points, lands)


def die_worth(sky: Sky, unit: Unit, enemy: Unit) -> float:
    """Dice keep, so one is worth its share of an Angle made at a better moment, while there is time for one."""
    how = stance(enemy, enemy.altitude, GOOD_DIVE)._replace(guard=0, dodging=False)
    damage = of_turn(unit, enemy, how, 2).damage - of_turn(unit, enemy, how, 1).damage
    health = min(each.body.hit_points / each.body.full_hit_points for each in (unit, enemy))
    time = min(1.0, 2 * health, sky.rounds_left / LAST_ROUNDS)
    return THRIFT * time * UNIT * damage / enemy.body.full_hit_points / DICE_AN_ANGLE / 2


def savings(pool: Pool, die: float) -> float:
    """A hand of dice, of which the first is worth so much."""
    return hand(pool) + die * (1 - GLUT ** len(pool)) / (1 - GLUT)
