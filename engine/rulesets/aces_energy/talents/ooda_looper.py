"""The Tactics of the OODA-Looper."""

from engine.rulesets.aces_energy.abilities import CHOSEN, Ability, Cost
from engine.rulesets.aces_energy.control import For
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.effects import Gain, Restore, Special
from engine.rulesets.aces_energy.escalation import adjust
from engine.rulesets.aces_energy.luck import Bonus, Reroll
from engine.rulesets.aces_energy.moments import Moment, Trigger
from engine.rulesets.aces_energy.state import Pilot, Sortie
from engine.rulesets.aces_energy.talents.common import MASTERY, TACTIC, between_sorties, both, checking, failed
from engine.rulesets.aces_energy.talents.patterns import (
    A_FAILED_PILOT_CHECK,
    ALLY_HAS_SPENT_IT,
    ON_A_ROLL,
    draw_on,
)
from engine.rulesets.aces_energy.talents.readiness import kept_for
from engine.rulesets.aces_energy.targets import A_POOL

REFORM = 3  # points of the other pool
HAIL_MARY = -4  # Escalation


def _other_pools(sortie: Sortie, pilot: Pilot, roll: Moment | None) -> list[str]:
    return [pool for pool in POOLS if roll and roll.check and pool != roll.check.stat]


def _deep_pools(sortie: Sortie, pilot: Pilot, roll: Moment | None) -> list[str]:
    return [pool for pool in _other_pools(sortie, pilot, roll) if pilot.pool(pool) >= REFORM]


def _outnumbered(sortie: Sortie, pilot: Pilot, moment: Moment) -> bool:
    return len(sortie.enemies) > len(sortie.flight)


def _loop(name: str, rule: str, checked: str, upkeep: str, forward: Gain) -> Ability:
    """One of the four parts of the loop, each of which is kept ready by the stat of the next."""
    after = Trigger("after", f"After a {checked} Check", checking(checked))
    effects = forward, kept_for(name, rule, Cost(pool=upkeep))
    return Ability(name, rule, "react", effects, tags=TACTIC, on=after, allies=int(forward.who == "ally"), worth=0.4)


TACTICS: tuple[Ability, ...] = (
    Ability(
        "Reformer",
        "AC-133",
        "free",
        (
            Special(
                lambda use: draw_on(use, use.step.option, REFORM),
                "roll it on another pilot stat, which drops by 3; the first is untouched",
            ),
        ),
        tags=TACTIC,
        on=Trigger("pre", "Before a pilot Check", checking(*POOLS)),
        options=_deep_pools,
    ),
    _loop("Observer", "AC-134", "Nerve", "G-Resist", Gain("Forward", who="ally")),
    _loop("Orientator", "AC-135", "G-Resist", "Reflex", Gain("Forward", who="ally")),
    _loop("Decider", "AC-136", "Reflex", "Temper", Gain("Forward")),
    _loop("Acter", "AC-137", "Temper", "Nerve", Gain("Forward")),
    Ability(
        "Boydian Analysis",
        "AC-138",
        "react",
        (Reroll(stands=True),),
        Cost(1, pool=CHOSEN),
        f"{TACTIC} EXHAUST",
        Trigger("rolled", "When you fail a pilot Check", A_FAILED_PILOT_CHECK),
        options=_other_pools,
        says="draw on a different stat to roll again, and keep the new result",
    ),
    Ability(
        "Five-Sided Wars",
        "AC-139",
        "react",
        (For("that", (Gain("Forward"),)),),
        Cost(pool=CHOSEN),
        TACTIC,
        Trigger("after", "When an ally fails while the flight is outnumbered", both(failed, _outnumbered), "ally"),
        options=A_POOL,
        says="they get +1 Forward",
    ),
    Ability("Be Square", "AC-140", "react", (Bonus(4),), Cost(pools=POOLS), f"{MASTERY} EXHAUST", ON_A_ROLL),
    Ability(
        "Project Hail Mary",
        "AC-141",
        "pos",
        (Special(lambda use: adjust(use.table, HAIL_MARY, "AC-141"), "the AWACS loses 4 Escalation"),),
        Cost(pools=POOLS),
        MASTERY,
        says="the AWACS loses 4 Escalation. (Flown as a Pep talk it costs nothing, and an "
        "ally regains 1 of a pilot stat instead)",
        sequel=Ability(
            "Pep talk", "AC-141", "pos", (Restore("ally"),), allies=1, options=A_POOL, needs=ALLY_HAS_SPENT_IT
        ),
    ),
    between_sorties("Messageboard Master", "AC-142", "you learn the Keyboard Warrior downtime"),
)
