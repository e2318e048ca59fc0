"""How an ace rates a dogfight between two rolls. The weights were fitted to its duels, then shaded towards attack."""

from operator import mul
from typing import NamedTuple

from engine.rulesets.fate_dogfight.endings import less_damaged
from engine.rulesets.fate_dogfight.state import Dogfight, Flyer

NARROW_WIN = 0.95  # an ace flies to win, and cares little by how much
HOARDING = 40  # exchanges. With fewer left, what is saved up loses its worth, and so the fight is pressed


class Assets(NamedTuple):
    """What one pilot has going for it."""

    fate: float
    free_tags: float
    boxes: float
    wounds: float  # the enemy's consequences
    last_legs: float  # the enemy can take no more of them
    fragile: float  # in a free-for-all
    fragile_as_prey: float
    tail: float
    tail_of_wounded: float
    shot_next: float  # it is the hunter, and acts next
    sights: float
    sticky_sights: float
    free_sights: float
    slipped: float
    clock: float  # it would win on damage, and time is running out
    skill: float
    minions: float


WEIGHTS = Assets(
    fate=0.33,
    free_tags=0.2,
    boxes=0.16,
    wounds=0.3,
    last_legs=0.12,
    fragile=0.17,
    fragile_as_prey=0.05,
    tail=0.6,
    tail_of_wounded=0.05,
    shot_next=0.19,
    sights=0.1,
    sticky_sights=0.22,
    free_sights=0.11,
    slipped=0.14,
    clock=0.3,
    skill=1.0,
    minions=0.3,
)


# With a shot in every exchange of a pursuit, the tail is worth more, and fate is for spending.
SIMPLE_WEIGHTS = WEIGHTS._replace(fate=0.17, fragile=0.25, tail=0.7, tail_of_wounded=0.15, shot_next=0.3, sights=0.2)


def weights(fight: Dogfight) -> Assets:
    return SIMPLE_WEIGHTS if fight.options.variant == "simple" else WEIGHTS


def thrift(fight: Dogfight) -> float:
    """The share of their full worth that fate points and free tags still have."""
    return min(1.0, (fight.rounds_left + 3) / HOARDING)


def assets(fight: Dogfight, flyer: Flyer) -> Assets:
    enemy, role = fight.enemy_of(flyer), fight.role(flyer)
    hunting, fate, wounds = role == "hunter", flyer.fate + flyer.owed, len(enemy.consequences)
    sights = fight.sights if hunting else None
    aiming = hunting and (sights is not None or fight.options.variant == "simple")  # FD-17
    fragile = flyer.fragile is not None
    return Assets(
        fate=fate * thrift(fight),
        free_tags=len(enemy.untagged) * thrift(fight),
        boxes=sum([0.8 + box / 5 for box in flyer.empty_boxes]),
        wounds=wounds,
        last_legs=wounds == 3,
        fragile=fragile and not role,
        fragile_as_prey=fragile and role == "prey",
        tail=hunting,
        tail_of_wounded=hunting * wounds,
        shot_next=aiming and fight.active.id == flyer.id,
        sights=aiming,
        sticky_sights=sights is not None and sights.sticky,
        free_sights=sights is not None and sights.free,
        slipped=flyer.slipped,
        clock=(less_damaged(fight) is flyer) * 0.85 ** max(0, fight.rounds_left),
        skill=flyer.pilot.pilot + bool(flyer.minions),
        minions=flyer.minions,
    )


def standing(fight: Dogfight, flyer: int) -> float:
    """Its tanh is the result to expect, from −1 for a decisive loss to 1 for a decisive win."""
    ours, theirs = (sum(map(mul, weights(fight), assets(fight, fight.units[each]))) for each in (flyer, 1 - flyer))
    return float(ours - theirs)
