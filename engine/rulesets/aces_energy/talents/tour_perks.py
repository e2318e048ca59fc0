"""AC-217 to AC-223: the Ace Perks that each ask for one particular Tour."""

from collections.abc import Callable
from dataclasses import replace as altered

from msgspec.structs import replace

from engine.rulesets.aces_energy.abilities import Ability, Cost, Use
from engine.rulesets.aces_energy.data import PLANE_STATS, POOLS
from engine.rulesets.aces_energy.effects import Checked, Gain, Special
from engine.rulesets.aces_energy.figures import HIGHEST_STAT, stat
from engine.rulesets.aces_energy.gunfire import Deal, Defeat
from engine.rulesets.aces_energy.moments import Moment, Trigger
from engine.rulesets.aces_energy.state import Enemy, Pilot, Sortie
from engine.rulesets.aces_energy.talents.common import (
    attacking,
    both,
)
from engine.rulesets.aces_energy.targets import (
    A_POOL,
    LOCKS,
    OPEN,
)
from engine.rulesets.aces_energy.weapons import through_armour

ACE = "ACE"


def _tour(name: str) -> str:
    return f"Finish the {name} Tour."


def learnt(name: str, rule: str, says: str, unlock: str, tags: str = ACE) -> Ability:
    return Ability(name, rule, "career", (), tags=tags, says=says, unlock=unlock)


def _short_of_best(pilot: Pilot, roll: Moment) -> int:
    return max(pilot.pools) - pilot.pool(roll.check.stat) if roll.check and roll.check.stat in POOLS else 0


def made_up(gap: Callable[[Pilot, Moment], int]) -> Special:
    """One stat stands in for another, and the roll shows the difference."""
    return Special(lambda use: Gain("Forward", gap(use.pilot, use.moment), until="roll", says="add it").apply(use), "")


def _seconds(sortie: Sortie, dealt: Moment) -> list[Enemy]:
    assert dealt.enemy is not None
    first = sortie.enemy(dealt.enemy)
    alike = [each for each in sortie.enemies_in(first.zone) if each.kind == first.kind and each.id != first.id]
    return [
        each for each in alike if "Bystander" not in each.type.traits and through_armour(sortie, each, dealt.amount)
    ]


def _strike_a_second(use: Use) -> None:
    enemy = min(_seconds(use.sortie, use.moment), key=lambda each: each.hp)
    Deal(through_armour(use.sortie, enemy, use.moment.amount)).apply(
        altered(use, step=replace(use.step, target=enemy.id))
    )


def _outfly(use: Use) -> None:
    Gain(use.step.option, max(use.pilot.pools) - stat(use.pilot, use.step.option), until="turn").apply(use)


PERKS = (
    Ability(
        "Ace Approach",
        "AC-217",
        "auto",
        (made_up(_short_of_best),),
        tags=f"{ACE} QUIET",
        on=Trigger("pre", "When you Check a pilot stat", lambda _, pilot, roll: _short_of_best(pilot, roll)),
        says="roll as if it were as high as your highest",
        unlock=_tour("Mercenary"),
    ),
    Ability(
        "Ace Defensive",
        "AC-218",
        "react",
        (Checked((), (Defeat(),), (Defeat(3),)),),
        Cost(1),
        f"{ACE} DEFEND INTERNAL FATIGUE",
        OPEN,
        LOCKS,
        options=A_POOL,
        unlock=_tour("Knight"),
    ),
    Ability(
        "Ace Style",
        "AC-219",
        "react",
        (Special(_strike_a_second, "deal as much to the weakest other enemy of its kind, less armour"),),
        tags=f"{ACE} FATIGUE",
        on=Trigger(
            "dealt", "When your attack deals damage", both(attacking, lambda sortie, _, dealt: _seconds(sortie, dealt))
        ),
        unlock=_tour("Soldier"),
    ),
    learnt(
        "Ace Flexibility", "AC-220", "learn a Tactic of another Specialization, but not a Mastery", _tour("Monarch")
    ),
    learnt("Ace Rebirth", "AC-221", "regain a Burnt Coin. It may be taken again", _tour("Phoenix")),
    learnt("Ace Relaxation", "AC-222", "learn the first downtime of another Specialization", _tour("Garuda")),
    Ability(
        "Ace Ability",
        "AC-223",
        "react",
        (Special(_outfly, "this turn, a plane stat is as high as your highest pilot stat"),),
        Cost(1),
        f"{ACE} FATIGUE",
        OPEN,
        options=lambda _, pilot, __: [
            name for name in PLANE_STATS if stat(pilot, name) < min(HIGHEST_STAT, max(pilot.pools))
        ],
        unlock=_tour("Wolf"),
    ),
)
