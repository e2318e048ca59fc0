"""The ways of treating rolls and pilot stats that several Specializations share."""

from engine.rulesets.aces_energy import harm
from engine.rulesets.aces_energy.abilities import Requirement, Use
from engine.rulesets.aces_energy.checks import UNTIRING
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.effects import Gain
from engine.rulesets.aces_energy.figures import stat
from engine.rulesets.aces_energy.holdings import give
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.moments import Condition, Moment, Trigger
from engine.rulesets.aces_energy.state import Pilot, Sortie
from engine.rulesets.aces_energy.talents.common import both, checking, failed


def improvable(sortie: Sortie, pilot: Pilot, roll: Moment) -> bool:
    return bool(roll.faces) and roll.tier < Tier.PERFECT


def not_negated(sortie: Sortie, pilot: Pilot, due: Moment) -> bool:
    return not due.cancelled


def still_locked(sortie: Sortie, pilot: Pilot, lock: Moment) -> bool:
    return lock.enemy is not None and sortie.pilot(lock.pilot).stacks_from(lock.enemy) > 0


def spent_pools(sortie: Sortie, pilot: Pilot, moment: Moment | None) -> list[str]:
    return [pool for pool, full in zip(POOLS, pilot.stats, strict=True) if pilot.pool(pool) < full]


def the_one_marked(mark: str) -> Condition:
    """The pilot holds this mark, tied to the enemy in the moment."""
    return lambda sortie, pilot, moment: moment.enemy is not None and pilot.has(mark, sortie.name_of(moment.enemy))


def fewer_than(times: int, what: str, rule: str) -> Requirement:
    """For an ability that may be taken several times, each of which gives this."""
    return Requirement(
        lambda _, pilot, __: sum((held.what, held.rule) == (what, rule) for held in pilot.held) < times,
        f"It can be taken only {times} times.",
    )


def roll_on(use: Use, other: str) -> None:
    """The Check that is about to be rolled adds this stat in place of its own."""
    assert use.moment.check
    own = use.moment.check.stat
    Gain("Forward", stat(use.pilot, other) - stat(use.pilot, own), only=own, until="roll").apply(use)


def draw_on(use: Use, pool: str, points: int) -> None:
    """The pilot Check that is about to be rolled adds this pool and lowers it, leaving its own untouched."""
    roll_on(use, pool)
    give(use.table, use.pilot, UNTIRING, 1, use.ability.name, use.ability.rule, until="roll")
    harm.move_pool(use.table, use.pilot, pool, -points)


ON_A_ROLL = Trigger("rolled", "After your roll", improvable)
A_FAILED_PILOT_CHECK = both(improvable, failed, checking(*POOLS))
ALLY_HAS_SPENT_IT = Requirement(
    lambda sortie, _, step: step.option in spent_pools(sortie, sortie.pilot(step.allies[0]), None),
    "The ally has spent none of that stat.",
)
