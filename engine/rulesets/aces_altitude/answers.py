"""What each answer to a question is worth, to a bot or to a person's standing orders."""

from typing import Any

from msgspec.structs import replace

from engine.rulesets.aces_altitude.data import LOW
from engine.rulesets.aces_altitude.gut import Spend
from engine.rulesets.aces_altitude.pools import without
from engine.rulesets.aces_altitude.state import Sky, Unit
from engine.rulesets.aces_altitude.stunts import longest_push
from engine.rulesets.aces_altitude.volleys import of_single, of_turn, stance
from engine.rulesets.aces_altitude.worth import DIE, UNIT, footing, hand, harm, peril, strength
from engine.state import Choice, Question

PLAINLY = 1.0  # points, for an answer that is all but always right


def worth(sky: Sky, question: Question[Any], choice: Choice[Any]) -> float:
    unit, value = sky.units[question.unit.id], choice.value
    match question.kind:
        case "evasive-action":
            return _evading(sky, unit, value) - die_cost(unit, value.face)
        case "on-your-six" if value.face:
            rival = sky[value.rival][0]
            shot = harm(sky, rival, of_single(unit, rival, value.face))
            return float(choice.rolls[0].chance) * shot - die_cost(unit, value.face)
        case "taxpayers" if value.face:
            return float(choice.rolls[0].chance) * _corralling(sky, unit, question, value) - die_cost(unit, value.face)
        case "push":
            return _pushed(sky, unit, sky[value.rival][0], value.own_altitude, value.altitude)
        case "single-attack":
            return -PLAINLY * question.choices.index(choice)
        case "spare":
            return strength(sky[value][0])
        case "release":
            return 0.0 if value == worth_the_trade(sky, unit) else PLAINLY
        case "routine" | "parting-shot" | "grab":
            return PLAINLY * bool(value)
    return 0.0


def die_cost(unit: Unit, face: int) -> float:
    """Low dice go first."""
    return hand(unit.pool) - hand(without(unit.pool, face)) + UNIT * DIE * face / 10 if face else 0.0


def worth_the_trade(sky: Sky, holder: Unit) -> bool:
    """Whether it would go into the ground to take its prey along."""
    prey = sky.partner(holder)
    return bool(prey and sky.allies_of(holder) and strength(prey) > strength(holder))


def _exposed(sky: Sky, unit: Unit, altitude: int) -> float:
    """What the unit is worth at an altitude, with the rest of the turn still to come."""
    active, unit = sky.active, replace(unit, altitude=altitude)
    if altitude < LOW:
        return 0.0
    if active.id == unit.id:
        return footing(sky, unit, altitude) - peril(sky, unit, altitude)
    return footing(sky, unit, altitude) - rest_of_turn(sky, unit)


def rest_of_turn(sky: Sky, unit: Unit) -> float:
    """What the active unit may yet do to it."""
    active = sky.active
    actions = max((member.actions for member in active.hands), default=0) + 0.5
    volley = of_turn(active, unit, stance(unit, active.altitude, active.dive_attack), max(1.0, actions))
    volley = volley.plus(volley, min(0.0, actions - 1))
    return harm(sky, unit, volley) if active.side != unit.side else 0.0


def _evading(sky: Sky, unit: Unit, spend: Spend) -> float:
    assert spend.altitude is not None
    # Its dice are left out, so that a Pass is not credited with the very climb that it declines.
    after = replace(sky, turn=replace(sky.turn, dropped=(*sky.turn.dropped, unit.id)))
    return _exposed(after, replace(unit, pool=()), spend.altitude)


def _corralling(sky: Sky, unit: Unit, question: Question[Spend], spend: Spend) -> float:
    planned, mover = question.choices[0].value.altitude, sky[spend.rival][0]
    assert planned is not None and spend.altitude is not None
    way = 1 if planned > unit.altitude else -1
    own = unit.altitude + way * longest_push(unit.altitude, way, spend.face)
    return _pushed(sky, unit, mover, own, spend.altitude) - _pushed(sky, unit, mover, unit.altitude, planned)


def _pushed(sky: Sky, unit: Unit, mover: Unit, own: int, theirs: int) -> float:
    """How things stand with the two at these altitudes, and the mover's actions to come."""
    if theirs < LOW:
        return footing(sky, unit, own) + UNIT
    mover = replace(mover, altitude=theirs)
    return _exposed(sky.with_unit(mover), unit, own) - _exposed(sky, mover, theirs)
