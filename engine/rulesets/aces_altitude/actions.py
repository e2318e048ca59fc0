"""What the unit whose turn it is may do."""

from collections.abc import Iterator
from functools import cache

from engine.rulesets.aces_altitude.areas import BANDS, Blast
from engine.rulesets.aces_altitude.attacks import FangsOut, Strike
from engine.rulesets.aces_altitude.grapples import Escape, Grapple, Release, means_of_grappling
from engine.rulesets.aces_altitude.hazards import EndTurn
from engine.rulesets.aces_altitude.piloting import BugOut, Dodge, OpenWings, Rescue, TakeHelm, in_need
from engine.rulesets.aces_altitude.pools import ANGLES, faces
from engine.rulesets.aces_altitude.scramble import Keep, Reroll
from engine.rulesets.aces_altitude.state import Sky, SkyAction
from engine.rulesets.aces_altitude.stunts import BONUSES, Adjust, Angle, Climb, Dive, EndStunts, Gift
from engine.rulesets.aces_altitude.timing import actor_refusal

ACTION_TYPES = (
    *(Keep, Reroll, Gift, Angle, Climb, Dive, EndStunts),
    *(Strike, Blast, FangsOut, Grapple, Escape, Release, Dodge, Rescue, TakeHelm, OpenWings, BugOut, EndTurn),
)


def legal_actions(sky: Sky) -> list[SkyAction]:
    return [action for action in candidates(sky) if not action.refusal(sky)]


def candidates(sky: Sky) -> Iterator[SkyAction]:
    """The actions of this phase that are worth asking about. Each can say why it is refused."""
    unit = sky.active
    match sky.turn.phase:
        case "scramble":
            yield from (Keep(), Reroll())
        case "stunt":
            yield from map(Angle, ANGLES)
            yield from adjustments(sky)
            yield from (Gift(ally.name, face) for ally in sky.allies_of(unit) for face in faces(ally.pool))
            yield from (Release(), EndStunts())
        case "action":
            yield from _attacks(sky)
            yield from map(Rescue, in_need(sky, unit))
            yield from (TakeHelm(member.name) for member in unit.passengers)
            yield from (OpenWings(), Escape(), Release(), Dodge(), BugOut(), EndTurn())


def adjustments(sky: Sky) -> list[Adjust]:
    return [adjust for face in faces(sky.active.pool) for adjust in _adjustments(face)]


@cache
def _adjustments(face: int) -> tuple[Adjust, ...]:
    return Climb(face), *(Dive(face, bonus) for bonus in BONUSES)


def targets(sky: Sky) -> list[str]:
    """Whom the flier may attack: each enemy body, and those of its crew who can be named."""
    return [
        member.name
        for enemy in sky.enemies_of(sky.active)
        for member in (enemy.members if sky.options.target_crew or enemy.link else [enemy.body])
    ]


def _attacks(sky: Sky) -> Iterator[SkyAction]:
    unit, names = sky.active, targets(sky)
    for actor in unit.members:
        if not actor_refusal(sky, actor.name):
            yield from (Strike(actor.name, routine, target) for routine in actor.profile.routines for target in names)
            yield from (Blast(actor.name, area.name, low) for area in actor.profile.areas for low in BANDS)
    for enemy in sky.enemies_of(unit):
        yield from (Grapple(enemy.name, means) for means in means_of_grappling(unit))
        yield from (FangsOut(enemy.name, face) for face in faces(unit.pool))
