"""A bot's guess at how the game will end, by which it knows when to fight on and when to get out."""

from math import erf, exp, sqrt
from typing import NamedTuple

from msgspec.structs import replace

from engine.events import Side
from engine.rulesets.savage_skies import worth
from engine.rulesets.savage_skies.marksman import menace
from engine.rulesets.savage_skies.state import Sky, Unit
from engine.rulesets.savage_skies.victory import score, why_over
from engine.scoring import lead_by

HORIZON = 8  # rounds
USUAL_SHOT = (0, -2), 1, False  # at a target two hexes ahead and turning away
AT_A_FIGHTER, AT_A_BOMBER = 0.35, 0.8  # how many shots as good as that a round brings
DOUBT = 0.3  # the least spread of the final lead, in points
VICTORY = 12.0  # the points that a sure win is worth over a sure loss
MARGIN = 0.1  # how much each point of the final lead counts besides
PRIDE = 0.7  # what Fleeing must gain before a pilot will think of it


class Outlook(NamedTuple):
    lead: float  # at the end
    spread: float

    @property
    def appeal(self) -> float:
        return VICTORY * (1 + erf(self.lead / (sqrt(2) * self.spread))) / 2 + MARGIN * self.lead


lead_of = lead_by(score)


def fleeing_worth(sky: Sky, unit: Unit) -> float:
    """How much better off its side is if it Flees now, or 0 if it should stay."""
    in_trouble = 2 * unit.wounds >= unit.wound_limit or not worth.armed(unit)
    if not (in_trouble or unit.bounty or lead_of(sky, unit.side) + unit.wounds > unit.wound_limit):
        return 0.0
    gone = sky.with_unit(replace(unit, fate="fled"))
    if why_over(gone) and lead_of(gone, unit.side) < 0 and worth.armed(unit):
        return 0.0  # while it has a gun, a slim chance is better than a sure loss
    return max(0.0, outlook(gone, unit.side).appeal - outlook(sky, unit.side).appeal - PRIDE)


def outlook(sky: Sky, side: Side) -> Outlook:
    lead, variance = float(lead_of(sky, side)), DOUBT**2
    for unit, doom in [] if why_over(sky) else _dooms(sky):
        stake = worth.wreck_worth(sky, unit) - unit.wounds
        lead += (worth.exit_worth(sky, unit) - doom * stake) * (1 if unit.side == side else -1)
        variance += doom * (1 - doom) * stake**2
    return Outlook(lead, sqrt(variance))


def _dooms(sky: Sky) -> list[tuple[Unit, float]]:
    """How far each unit will be worn down, from 0 to 1, if each shares its fire among its enemies by their worth."""
    units = [unit for unit in sky.units if unit.in_play]
    fire = [(unit.id, target.id, wear) for unit in units for target, wear in _wear(sky, unit)]
    lure = {unit.id: worth.unit_worth(sky, unit) for unit in units}
    alive = {unit.id: 1.0 for unit in units}
    for rounds_gone in range(min(HORIZON, sky.rounds_left + 1)):
        before = dict(alive)
        targets = {unit.id: sum(lure[enemy.id] * before[enemy.id] for enemy in sky.enemies_of(unit)) for unit in units}
        for shooter, target, wear in fire:
            if rounds_gone or sky.yet_to_act(sky.units[shooter]):
                alive[target] *= exp(-wear * before[shooter] * lure[target] / max(lure[target], targets[shooter]))
    return [(unit, 1 - alive[unit.id]) for unit in units]


def _wear(sky: Sky, unit: Unit) -> list[tuple[Unit, float]]:
    """The share of what is left of each enemy that the unit could shoot away in a round."""

    def share(target: Unit) -> float:
        left = worth.wound_worth(sky, target) * (target.wound_limit - target.wounds)
        shots = AT_A_BOMBER if worth.lumbers(target) else AT_A_FIGHTER
        return shots * menace(sky, unit, replace(target, evade=0, sitting_duck=False))(*USUAL_SHOT) / left

    return [(target, share(target)) for target in sky.enemies_of(unit)]
