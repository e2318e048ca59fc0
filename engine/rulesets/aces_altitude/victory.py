"""The end of the fight (AH-55, AH-56)."""

from fractions import Fraction

from engine.events import SIDES, Side, other
from engine.rulesets.aces_altitude.falling import hit_ground
from engine.rulesets.aces_altitude.state import Sky, SkyTable, Unit
from engine.scoring import declare, leader
from engine.state import Outcome
from engine.words import percent


def in_the_fight(sky: Sky, side: Side) -> bool:
    """AH-55."""
    return any(
        (unit.flying and (not unit.faller or unit.body.profile.speed > 0))
        or (unit.arrives is not None and unit.arrives <= sky.options.round_limit)
        for unit in sky.units
        if unit.side == side
    )


def bodies(sky: Sky, side: Side) -> list[Unit]:
    """The units that are scored."""
    return [unit for unit in sky.units if unit.side == side and unit.body.profile.kind != "crew"]


def points(unit: Unit) -> int:
    """AH-56."""
    return unit.body.hit_points if unit.flying else unit.body.hit_points // 2 if unit.fate == "escaped" else 0


def score(sky: Sky, side: Side) -> Fraction:
    units = bodies(sky, side)
    return Fraction(sum(map(points, units)), sum(unit.body.full_hit_points for unit in units))


def check_victory(table: SkyTable) -> None:
    """AH-55."""
    sky = table.position
    fighting = [side for side in SIDES if in_the_fight(sky, side)]
    if len(fighting) == len(SIDES):
        return
    if not fighting:
        _finish(table, "AH-55", Outcome(None, "Neither side has anything left in the air.", 0))
        return
    (winner,) = fighting
    reason = f"{other(winner).title()} has nothing left in the air."
    _finish(table, "AH-55", Outcome(winner, reason, _margin(score(sky, winner))))


def call_time(table: SkyTable) -> None:
    """AH-56."""
    blue, red = (score(table.position, side) for side in SIDES)
    reason = f"Time is up. Blue has {percent(blue)} of its strength and Red {percent(red)}."
    winner = leader(blue, red)
    _finish(table, "AH-56", Outcome(winner, reason, _margin(blue - red) if winner else 0))


def _margin(lead: Fraction) -> int:
    """In hundredths of a side's strength. Any win is by at least 1."""
    return max(1, round(100 * abs(lead)))


def _finish(table: SkyTable, rule: str, outcome: Outcome) -> None:
    for unit in table.position.in_turn_order:
        if unit.faller and outcome.winner == other(unit.side):
            hit_ground(table, unit)
        elif unit.faller:
            table.tell("saved", "AH-55", table.change(unit, fate="saved"), "{unit} is picked up")
    declare(table, rule, outcome)
