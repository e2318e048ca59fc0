"""The points that guns should win. The same few shots are weighed thousands of times a turn, so they are remembered."""

from collections.abc import Callable
from functools import cache, lru_cache

from msgspec.structs import replace

from engine.maps.chart import Cell
from engine.maps.hexes import ahead, distance, facings_apart, seen_from
from engine.rulesets.savage_skies import worth
from engine.rulesets.savage_skies.aiming import Sight, shot
from engine.rulesets.savage_skies.cards import RED_JOKER
from engine.rulesets.savage_skies.movement import turn_roll
from engine.rulesets.savage_skies.state import Battery, Sky, Turn, Unit
from engine.rulesets.savage_skies.threats import approaches, ready_batteries

USUAL_BOOST = 2  # hexes
BOOSTED = 0.55  # what is left of a shot that needs them: they may not come, and they spoil the aim
SECOND_BATTERY = 0.35  # what it adds, since firing both spoils the aim of each

Marksman = Callable[[Sight], float]
Menace = Callable[[Cell, int, bool], float]
"""Takes the target's hex and facing as the shooter sees them, and whether it is in cloud."""


def marksman(sky: Sky, unit: Unit, battery: Battery, target: Unit) -> Marksman:
    """The points that a burst should win, from any place."""
    return _marksman(_bare(sky, sky.turn), _as_gunman(unit), _any_such(battery), _as_target(target))


def menace(sky: Sky, unit: Unit, target: Unit) -> Menace:
    """The points that a unit should win in its next turn, from a target that stays where it is."""
    return _menace(_bare(sky, Turn(0, 0, 0)), _as_shooter(_rested(sky, unit)), _as_target(target))


def threat(sky: Sky, unit: Unit, target: Unit) -> float:
    """The menace, from where both are now."""
    cell, facing = seen_from(unit.hex, unit.facing, target.hex), (target.facing - unit.facing) % 6
    return menace(sky, unit, target)(cell, facing, sky.chart.holds(target.hex, "cloud"))


# These strip away whatever has no bearing on a shot, so that what is remembered serves again.


def _bare(sky: Sky, turn: Turn) -> Sky:
    haste = Turn(0, 0, 0, boosted=turn.boosted, committed=turn.actions)
    return Sky(units=(), options=sky.options, chart=sky.chart, exits=sky.exits, turn=haste)


def as_duellists(sky: Sky, unit: Unit, target: Unit) -> Sky:
    """The two alone, as the first begins its next turn."""
    first = replace(_anyone(_rested(sky, unit)), bennies=min(1, unit.bennies))
    return replace(_bare(sky, Turn(0, 0, 0)), units=(first, replace(_anyone(target), id=1, card=None)))


def _rested(sky: Sky, unit: Unit) -> Unit:
    return replace(unit, evade=0, sitting_duck=False, card=unit.card if sky.yet_to_act(unit) else None)


def _any_such(battery: Battery) -> Battery:
    return replace(battery, name="", ready=True)


def _anyone(unit: Unit) -> Unit:
    return replace(unit, id=0, name="", hex=(0, 0), facing=0, bennies=0, card=RED_JOKER if unit.has_joker else None)


def _as_shooter(unit: Unit) -> Unit:
    batteries = tuple(map(_any_such, unit.batteries))
    return replace(_anyone(unit), batteries=batteries, distracted=min(1, unit.distracted), vulnerable=0)


def _as_gunman(unit: Unit) -> Unit:
    """A shooter who need not fly anywhere first."""
    return replace(_as_shooter(unit), batteries=(), wounds=0, engine_hits=0, controls_hits=0, system_hit=False)


def _as_target(unit: Unit) -> Unit:
    # A bomb stands in for all its weapons, since it matters only whether it is armed.
    hull = replace(_anyone(unit), batteries=(), bombs=int(worth.armed(unit)), card=None, distracted=0, injuries=0)
    return replace(hull, vulnerable=min(1, unit.vulnerable), engine_hits=0, controls_hits=0, system_hit=False)


@lru_cache(maxsize=1024)
def _marksman(sky: Sky, unit: Unit, battery: Battery, target: Unit) -> Marksman:
    @cache
    def points(seen: Sight) -> float:
        return worth.harm(sky, target, shot(sky, unit, battery, target, seen, burst=True).wound_odds)

    return points


@lru_cache(maxsize=256)
def _menace(sky: Sky, unit: Unit, target: Unit) -> Menace:
    guns = [(battery, marksman(sky, unit, battery, target)) for battery in ready_batteries(unit, target)]
    turns = [float(roll.chance) if (roll := turn_roll(unit, sky.turn, facings)) else 1.0 for facings in range(4)]
    # Only a pilot with guns of his own Boosts for a shot.
    boosts = not unit.system_hit and any(not battery.has_gunner for battery, _ in guns)
    speed = unit.hex_speed

    def best_shot(battery: Battery, aim: Marksman, cell: Cell, facing: int, in_cloud: bool) -> float:
        best = 0.0
        for facings, gap in approaches(unit, battery, cell):
            if abs(facings) <= 1 or not battery.has_gunner:  # nobody risks a hard turn for a gunner's sake
                best = max(best, turns[abs(facings)] * aim(Sight(gap, in_cloud, facings_apart(facings, facing))))
        return best

    @cache
    def unboosted(cell: Cell, facing: int, in_cloud: bool) -> float:
        pilots, gunners = [0.0, 0.0], [0.0]
        for battery, aim in guns:
            (gunners if battery.has_gunner else pilots).append(best_shot(battery, aim, cell, facing, in_cloud))
        *_, second, first = sorted(pilots)
        return first + SECOND_BATTERY * second + sum(gunners)

    @cache
    def boosting(cell: Cell, facing: int, in_cloud: bool) -> float:
        far = distance((0, 0), cell) >= speed
        boosted = BOOSTED * unboosted(ahead(cell, 0, -USUAL_BOOST), facing, in_cloud) if far else 0.0
        return max(unboosted(cell, facing, in_cloud), boosted)

    return boosting if boosts else unboosted
