"""The ace's look ahead: a fighter's next turn against another, through the cards and the dice, in open sky."""

from functools import cache, lru_cache

from msgspec.structs import replace

from engine.maps.chart import Cell
from engine.maps.hexes import facings_apart, seen_from
from engine.rulesets.savage_skies import worth
from engine.rulesets.savage_skies.aiming import Sight
from engine.rulesets.savage_skies.courses import Course, courses
from engine.rulesets.savage_skies.maneuvers import FREE_EVADE, FULL_EVADE
from engine.rulesets.savage_skies.marksman import USUAL_BOOST, as_duellists, marksman, menace
from engine.rulesets.savage_skies.movement import boosted, turn_roll
from engine.rulesets.savage_skies.orders import committed_to, in_stance
from engine.rulesets.savage_skies.rounds import turn_begun
from engine.rulesets.savage_skies.state import Sky, Unit
from engine.rulesets.savage_skies.threats import ready_batteries
from engine.rulesets.savage_skies.traits import TraitRoll

BENNY = 0.6  # points, for one that is kept
SPOILT = 1.3  # a failed turn, against a quiet one: it leaves the pilot Distracted and pointing the wrong way
BOOST_COMES = 0.7  # the chance of the hexes that it counts on
# What the mover's open shots count for, and the other's, by whether the other has yet to move in the round.
OPEN_SHOTS = {True: (0.2, 0.9), False: (0.4, 0.4)}


def persistence(unit: Unit, roll: TraitRoll) -> tuple[float, float]:
    """The chance of making a roll with one Benny behind it, and the points that the Benny should cost."""
    miss = 1 - float(roll.chance)
    return (1 - miss**2, BENNY * miss) if unit.bennies and roll.wild else (1 - miss, 0.0)


def dogfights(unit: Unit, enemy: Unit) -> bool:
    """Whether it fights that enemy by pointing its nose at it."""
    guns = ready_batteries(unit, enemy)
    return unit.flies and bool(guns) and not worth.lumbers(unit) and not any(battery.has_gunner for battery in guns)


def prospect(sky: Sky, unit: Unit, foe: Unit, caution: float) -> float:
    """The points that the next turn, whoever takes it, should bring a unit which has just moved."""
    if sky.yet_to_act(foe):
        return -caution * best_turn(sky, foe, unit, leads=False)
    # The next round's cards are as likely to fall one way as the other.
    return (best_turn(sky, unit, foe, leads=True) - caution * best_turn(sky, foe, unit, leads=True)) / 2


def best_turn(sky: Sky, unit: Unit, foe: Unit, *, leads: bool) -> float:
    """The points that a unit's next turn is worth. It `leads` if its foe will move after it in that round."""
    cell, facing = seen_from(unit.hex, unit.facing, foe.hex), (foe.facing - unit.facing) % 6
    return _duel(as_duellists(sky, unit, foe)).best(cell, facing, sky.chart.holds(foe.hex, "cloud"), leads)


class Duel:
    """The first of two units is about to move. Places are as it sees them."""

    def __init__(self, sky: Sky) -> None:
        self._sky = sky = turn_begun(sky, sky.units[0])
        unit, foe = sky.units
        self._guns = ready_batteries(unit, foe)
        self._courses = courses(unit, max(battery.reach for battery in self._guns))
        rolls = [turn_roll(unit, sky.turn, size) for size in range(4)]
        self._turns = [persistence(unit, roll) if roll else (1.0, 0.0) for roll in rolls]
        self._ours = menace(sky, replace(unit, distracted=0), foe)
        self._theirs = {evade: menace(sky, foe, replace(unit, evade=evade)) for evade in (0, FREE_EVADE, FULL_EVADE)}
        self._kill = worth.unit_worth(sky, foe) - worth.wound_worth(sky, foe) * foe.wounds
        self.best = cache(self._best)
        self._volleys = cache(self._best_volleys)

    def _best(self, cell: Cell, heading: int, in_cloud: bool, leads: bool) -> float:
        hope, fear = OPEN_SHOTS[leads]

        def ending(course: Course, evade: int) -> float:
            end, facing, _, _ = course
            ours = self._ours(seen_from(end, facing, cell), (heading - facing) % 6, in_cloud)
            theirs = self._theirs[evade](seen_from(cell, heading, end), (facing - heading) % 6, False)
            return hope * ours - fear * theirs

        calm = [max([ending(course, FULL_EVADE) for course in alike]) for alike in self._courses.by_turn]
        quiet = max(calm[:2])
        by_turn = [*calm, quiet]
        for course, distance, facing in self._courses.passes.get(cell, ()):
            for evade, gain in self._volleys(Sight(distance, in_cloud, facings_apart(facing, heading)), course.boosts):
                survives = 1 - (gain / self._kill) ** 2  # roughly
                points = gain + survives * ending(course, evade)
                if course.boosts:
                    points = quiet + BOOST_COMES * (points - quiet)
                by_turn[course.turn] = max(by_turn[course.turn], points)
        return max(
            safe * points + (1 - safe) * (quiet - SPOILT) - bennies
            for points, (safe, bennies) in zip(by_turn, self._turns, strict=True)
        )

    def _best_volleys(self, seen: Sight, boosts: bool) -> list[tuple[int, float]]:
        """What its guns should win in each stance that leaves them a fair shot."""
        guns = [battery for battery in self._guns if seen.distance <= battery.reach]

        def firing(evade: int, rolled: int) -> float:
            sky = committed_to(in_stance(boosted(self._sky, USUAL_BOOST) if boosts else self._sky, evade), rolled)
            gains = sorted(marksman(sky, sky.active, battery, sky.units[1])(seen) for battery in guns)
            return min(self._kill, sum(gains[-rolled:]))

        return [(evade, max(firing(evade, 1), firing(evade, 2))) for evade in (0, FREE_EVADE)]


_duel = lru_cache(maxsize=128)(Duel)
