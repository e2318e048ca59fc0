"""The score and the end of the game (SS-57, SS-58)."""

from engine.events import Side, other
from engine.rulesets.savage_skies.state import Sky, Unit
from engine.scoring import none_left, on_points
from engine.state import Outcome


def points_against(unit: Unit) -> int:
    """What its state is worth to the enemy."""
    if unit.fate in ("wrecked", "lost"):
        return 2 * unit.wound_limit + unit.bounty
    return unit.wound_limit if unit.fate == "fled" else unit.wounds


def points_for_exit(unit: Unit) -> int:
    return unit.wound_limit if unit.exit_points is None else unit.exit_points


def points(unit: Unit, side: Side) -> int:
    """What a side scores for this unit."""
    if unit.side != side:
        return points_against(unit)
    return points_for_exit(unit) if unit.fate == "exited" else 0


def score(sky: Sky, side: Side) -> int:
    return sum(points(unit, side) for unit in sky.units)


def why_over(sky: Sky) -> str | None:
    """SS-57, but for the round limit."""
    present = [unit for unit in sky.units if unit.fate == "fighting"]
    sides = {unit.side for unit in present}
    if len(sides) == 1:
        return none_left(other(sides.pop()), "unit left on the map", score(sky, "blue"), score(sky, "red"))
    return None if any(unit.flies for unit in present) else "No aircraft is left on the map"


def outcome(sky: Sky, why: str) -> Outcome:
    return on_points(why, score(sky, "blue"), score(sky, "red"))
