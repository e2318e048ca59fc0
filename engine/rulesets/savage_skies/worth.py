"""What things are worth to a bot, in victory points. These are opinions; the odds behind them are the rules'."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from msgspec.structs import replace

from engine.maps.chart import Cell, Chart
from engine.maps.hexes import ahead
from engine.rulesets.savage_skies.movement import peak_roll
from engine.rulesets.savage_skies.state import Sky, Unit
from engine.rulesets.savage_skies.victory import points_against, points_for_exit

WOUNDS_SHARE = 0.75  # of a unit's worth is earned Wound by Wound, and the rest by the kill
SILENCING = 2  # an enemy's guns
SHAKEN = 0.3  # going Out of Control, apart from its Wounds
WOUNDS_OUT_OF_CONTROL = 0.21  # on average (SS-56)
WOUNDS_FROM_PEAK = 2.5  # on average (SS-26)
LARGEST_FIGHTER = 1  # size class


def armed(unit: Unit) -> bool:
    return unit.bombs > 0 or any(not battery.destroyed for battery in unit.batteries)


def lumbers(unit: Unit) -> bool:
    """Too big to dogfight."""
    return unit.craft.size_class > LARGEST_FIGHTER


def exit_worth(sky: Sky, unit: Unit) -> int:
    """What it would score by getting through. An aircraft that has something to score is a raider."""
    return points_for_exit(unit) if unit.flies and sky.exits.of(unit.side) else 0


def wreck_worth(sky: Sky, unit: Unit) -> int:
    """Wrecking it scores, and denies it the exit."""
    return points_against(replace(unit, fate="wrecked")) + exit_worth(sky, unit)


def unit_worth(sky: Sky, unit: Unit) -> float:
    return wreck_worth(sky, unit) + SILENCING * armed(unit)


def wound_worth(sky: Sky, unit: Unit) -> float:
    return WOUNDS_SHARE * unit_worth(sky, unit) / unit.wound_limit


def mean_wounds(wound_odds: Sequence[Fraction]) -> float:
    return sum([wounds * float(chance) for wounds, chance in enumerate(wound_odds) if wounds])


def harm(sky: Sky, unit: Unit, wound_odds: Sequence[Fraction]) -> float:
    share = WOUNDS_SHARE * mean_wounds(wound_odds) / unit.wound_limit + (1 - WOUNDS_SHARE) * float(wound_odds[-1])
    return share * unit_worth(sky, unit)


def losing_control(sky: Sky, unit: Unit) -> float:
    return SHAKEN + WOUNDS_OUT_OF_CONTROL * wound_worth(sky, unit)


def hitting_peak(sky: Sky, unit: Unit) -> float:
    wounds = min(WOUNDS_FROM_PEAK, unit.wound_limit - unit.wounds + 1)  # the last Wound costs more than the others
    return SHAKEN + wounds * wound_worth(sky, unit)


def crossing_peak(sky: Sky, unit: Unit) -> float:
    return (1 - float(peak_roll(unit).chance)) * hitting_peak(sky, unit)


@lru_cache(maxsize=4096)
def beside_peak(chart: Chart, cell: Cell) -> bool:
    """Whether a Bump from this hex can end on a peak."""
    return any(chart.holds(ahead(cell, facing), "peak") for facing in range(6))
