"""The score and the end of the battle (D20-58 to D20-60)."""

from engine.events import SIDES, Side, other
from engine.rulesets.d20maks.state import Battle, Unit
from engine.scoring import none_left


def points(unit: Unit, side: Side) -> int:
    """What a side scores for this unit."""
    if unit.side != side:
        if unit.lost:
            return 0 if unit.scoreless else unit.craft.points
        return unit.craft.points // 2 if unit.fate == "disengaged" else 0
    if unit.fate == "exited":
        return unit.exit_points
    return unit.landing_points if unit.in_play and unit.landed_on and unit.scores_on(unit.landed_on) else 0


def score(battle: Battle, side: Side) -> int:
    return sum(points(unit, side) for unit in battle.units)


def sides_fighting(battle: Battle) -> set[Side]:
    """Reinforcements on their way keep a side in the battle."""
    return {unit.side for unit in battle.units if unit.fate in ("active", "waiting")}


def why_over(battle: Battle) -> str | None:
    """But for the round limit."""
    fighting = sides_fighting(battle)
    if len(fighting) == len(SIDES) or (
        battle.options.play_on and any(unit.in_play and unit.airborne for unit in battle.units)
    ):
        return None
    if not fighting:
        return "Neither side has a vehicle left"
    return none_left(other(fighting.pop()), "vehicle left in the battle", score(battle, "blue"), score(battle, "red"))
