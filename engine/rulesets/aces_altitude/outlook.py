"""What a climb or a dive would lead to, for the board and the bots."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.rehearsal import Rehearsal
from engine.rolls import Roll
from engine.rulesets.aces_altitude.actions import legal_actions
from engine.rulesets.aces_altitude.attacks import Strike
from engine.rulesets.aces_altitude.data import LOW
from engine.rulesets.aces_altitude.hazards import rolls_due
from engine.rulesets.aces_altitude.state import Sky, Unit
from engine.rulesets.aces_altitude.stunts import Adjust, may_corral
from engine.rulesets.aces_altitude.timing import open_action_phase


class Outlook(NamedTuple):
    destination: int
    ends_at: int  # after Going Down; 0 is the ground
    passed: tuple[Unit, ...]  # the enemies on the way, in the order met
    threats: tuple[Unit, ...]  # those of them that could answer with Back to the Taxpayers
    saves: tuple[Roll, ...]  # due if the turn ends there


class Opening(NamedTuple):
    target: str
    roll: Roll


def moved(sky: Sky, unit: Unit, altitude: int) -> Sky:
    """The position with this unit, and whatever it is linked to, at an altitude."""
    if partner := sky.partner(unit):
        sky = sky.with_unit(replace(partner, altitude=altitude))
    return sky.with_unit(replace(unit, altitude=altitude))


def adjusted(sky: Sky, adjust: Adjust) -> Sky:
    """The position after it, if no one interferes."""
    return moved(sky, adjust.declared(sky.active), adjust.destination(sky.active))


def passed(sky: Sky, adjust: Adjust) -> tuple[Unit, ...]:
    """AH-49: starting or ending level is not passing."""
    unit = sky.active
    between = range(unit.altitude + adjust.way, adjust.destination(unit), adjust.way)
    return tuple(enemy for altitude in between for enemy in sky.enemies_of(unit) if enemy.altitude == altitude)


def outlook(sky: Sky, adjust: Adjust | None = None) -> Outlook:
    """For a legal adjustment or, with none, for staying put."""
    there, enemies = (adjusted(sky, adjust), passed(sky, adjust)) if adjust else (sky, ())
    unit = there.active
    ends_at = unit.altitude - unit.going_down
    threats = tuple(enemy for enemy in enemies if may_corral(enemy, enemy.altitude))
    saves = tuple(roll for roll in rolls_due(there) if roll.target is not None)
    return Outlook(unit.altitude, 0 if unit.freefall and ends_at == LOW else ends_at, enemies, threats, saves)


def best_strike(sky: Sky, adjust: Adjust | None) -> Opening | None:
    """The attack that would be likeliest to hit, after a legal adjustment or none."""
    open_action_phase(rehearsal := Rehearsal(adjusted(sky, adjust) if adjust else sky))
    there = rehearsal.position
    strikes = (action for action in legal_actions(there) if isinstance(action, Strike))
    openings = (Opening(strike.target, strike.forecast(there)[0]) for strike in strikes)
    return max(openings, key=lambda opening: opening.roll.chance, default=None)
