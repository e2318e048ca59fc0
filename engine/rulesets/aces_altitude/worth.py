"""What units, heights and attacks are worth to a bot, in points."""

from collections.abc import Callable
from functools import lru_cache
from math import exp

from engine.bots.search import Judgement
from engine.events import Side
from engine.odds import at_least
from engine.rulesets.aces_altitude.damage import may_evade
from engine.rulesets.aces_altitude.data import CEILING, HIGH, LOW, STUNT_DIE, TERRAIN_DC
from engine.rulesets.aces_altitude.falling import FASTEST_FALL
from engine.rulesets.aces_altitude.hazards import needs_air
from engine.rulesets.aces_altitude.pools import stunt_dice
from engine.rulesets.aces_altitude.state import Sky, Unit
from engine.rulesets.aces_altitude.volleys import Volley, of_turn, stance, tumble_chance

UNIT = 3.0  # a unit at full strength
ALOFT = 0.35  # the share of that which is for being in the air at all
RIDER = 0.1  # a crew member, as a share of a unit
LOST_TURN = 0.05  # likewise
RUNG = 0.012  # likewise, for each altitude short of thin air
DIE = 0.002  # likewise, for each of the first few dice in hand
REPLY = 0.6  # how much of the enemy's next turn is feared. At full weight, two brawlers would never close
USEFUL_DICE = 4
DICE_AN_ANGLE = 3.6  # on average, with leftovers


def strength(unit: Unit) -> float:
    if unit.body.profile.kind == "crew":
        return UNIT * RIDER * (1 if unit.faller else 3)
    return UNIT * (ALOFT + (1 - ALOFT) * unit.body.hit_points / unit.body.full_hit_points)


@lru_cache(maxsize=1024)
def _fails(bonus: int, dc: int) -> float:
    return 1 - float(at_least((20,), dc - bonus))


def _blackout(altitude: int, count: int, fails: float) -> float:
    """The share of a unit that is lost by falling from here until a save is passed."""
    altitude -= min(count + 1, FASTEST_FALL)
    if altitude < LOW:
        return 1.0
    lost = LOST_TURN + RUNG * min(count + 1, FASTEST_FALL)
    return min(1.0, lost + fails * _blackout(altitude, count + 1, fails))


def peril(sky: Sky, unit: Unit, altitude: int) -> float:
    """The points that it stands to lose by ending its turn at an altitude."""
    altitude -= unit.going_down
    if altitude < LOW or (altitude == LOW and unit.freefall):
        return strength(unit)
    if altitude == LOW:
        return strength(unit) * _fails(unit.flight, TERRAIN_DC[sky.options.terrain])
    share = 0.0
    for member in unit.members if altitude >= HIGH else ():
        if member.conscious and needs_air(unit, member):
            fails = _fails(member.profile.con, 2 * altitude)
            vital = member is unit.body or (unit.is_vehicle and member is unit.pilot)
            cost = _blackout(altitude, 0, fails) if vital else LOST_TURN / 2 / max(0.2, 1 - fails)
            share += fails * cost * (0.5 if vital and unit.is_vehicle and unit.passengers else 1)
    return strength(unit) * min(1.0, share)


def footing(sky: Sky, unit: Unit, altitude: int) -> float:
    """What it is worth at an altitude, with its own turn still to come."""
    if altitude < LOW:
        return 0.0
    if unit.freefall or unit.held:
        return strength(unit) * (1 - 1 / (1 + altitude) if unit.freefall else 1) - peril(sky, unit, altitude) / 2
    return strength(unit) * (1 + RUNG * min(altitude, HIGH)) - min(
        peril(sky, unit, altitude), 0.1 * peril(sky, unit, altitude) + peril(sky, unit, _haven(altitude))
    )


def _haven(altitude: int) -> int:
    """Where an ordinary die takes a unit that wants out of danger."""
    return max(altitude - 3, HIGH - 1) if altitude >= HIGH else min(altitude + 2, HIGH - 1)


def hand(pool: tuple[int, ...]) -> float:
    """Dice kept for gut moves and for next turn's Angles."""
    return UNIT * DIE * (min(len(pool), USEFUL_DICE) + len(pool) / 4) if pool else 0.0


def harm(sky: Sky, enemy: Unit, volley: Volley, *, this_turn: bool = True) -> float:
    """What a volley costs its target: hit points, height, and the chance of the ground."""
    if not volley.damage:
        return 0.0
    body, whole = enemy.body, strength(enemy)
    share = min(volley.damage / body.hit_points, 1.5)
    wounds = UNIT * (1 - ALOFT) * min(volley.damage, body.hit_points) / body.full_hit_points
    wounds += UNIT * ALOFT * min(1.0, share**3 / 2)
    lands = 1 - exp(-1.5 * volley.hits)
    evades = may_evade(sky, enemy) if this_turn else bool(enemy.pool) and not (enemy.link or enemy.freefall)
    drop = -enemy.pool[-1] if evades else int(not this_turn or enemy.id not in sky.turn.dropped)
    altitude = min(enemy.altitude - drop, CEILING)
    grounds = tumble_chance(round(volley.direct_hits, 2), altitude) if altitude >= LOW else lands
    rungs = lands * max(drop, 0) + volley.direct_hits * (STUNT_DIE + 1) / 2
    height = whole * RUNG * min(rungs, enemy.altitude) * (1 + 4 / enemy.altitude)
    # Whatever it is grappling with would go into the ground too.
    dragged = strength(partner) if (partner := sky.partner(enemy)) else 0.0
    return min(whole, wounds + height) * (1 - grounds) + (whole - dragged) * grounds


def threat(sky: Sky, enemy: Unit, unit: Unit) -> float:
    """What the enemy may do to the unit on its next turn, from the best height that its dice are likely to allow."""
    if enemy.freefall or enemy.held:
        return harm(sky, unit, of_turn(enemy, unit, stance(unit, enemy.altitude, 0), 1), this_turn=False)
    rolled = stunt_dice(enemy)
    actions = 1 + max(0, len(enemy.pool) + rolled - 2) / DICE_AN_ANGLE
    comes_up = 1 - (1 - 1 / STUNT_DIE) ** rolled

    def from_there(move: int) -> float:
        altitude = min(enemy.altitude + move, CEILING)
        volley = of_turn(enemy, unit, stance(unit, altitude, max(0, -move)), actions)
        return harm(sky, unit, volley, this_turn=False) - peril(sky, enemy, altitude)

    gap = unit.altitude - enemy.altitude
    moves = {move for move in (gap, gap + 1) if move and abs(move) <= STUNT_DIE} | {min(0, max(gap + 1, -STUNT_DIE))}
    staying = expected = max(0.0, from_there(0))
    for points, move in sorted((from_there(move), move) for move in moves - {0}):
        if points > staying:
            expected += (1 if abs(move) in enemy.pool else comes_up) * (points - expected)
    return expected


def judge(sky: Sky, side: Side, threat_of: Callable[[Sky, Unit, Unit], float]) -> Judgement:
    """For the side whose turn is ending. `threat_of` is `threat`, or something that remembers it."""
    promise = danger = 0.0
    own = [unit for unit in sky.in_turn_order if unit.side == side]
    for unit in own:
        promise += strength(unit) * (1 + RUNG * min(unit.altitude, HIGH)) + hand(unit.pool)
    for enemy in sky.in_turn_order:
        if enemy.side != side:
            promise -= footing(sky, enemy, enemy.altitude)
            threats = [threat_of(sky, enemy, unit) for unit in own if not unit.faller] or [0.0]
            danger += (max(threats) + sum(threats) / len(threats)) / 2
    return Judgement(promise, REPLY * danger)
