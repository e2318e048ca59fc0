"""AC-217 to AC-223: the Ace Perks that each ask for one particular Tour."""

from collections.abc import Callable
from dataclasses import replace as altered

from msgspec.structs import replace

from engine.rulesets.aces_energy import harm
from engine.rulesets.aces_energy.abilities import Ability, Cost, Use
from engine.rulesets.aces_energy.data import PLANE_STATS, POOLS
from engine.rulesets.aces_energy.effects import Checked, Gain, Special
from engine.rulesets.aces_energy.figures import HIGHEST_STAT, stat
from engine.rulesets.aces_energy.gunfire import Cancel, Deal, Defeat
from engine.rulesets.aces_energy.moments import Moment, Trigger
from engine.rulesets.aces_energy.state import Enemy, Pilot, Sortie
from engine.rulesets.aces_energy.talents.common import (
    attacking,
)
from engine.rulesets.aces_energy.talents.patterns import draw_on
from engine.rulesets.aces_energy.targets import (
    LOCKS,
    OPEN,
)
from engine.rulesets.aces_energy.weapons import through_armour

ACE = "ACE"
_CHOOSE = "choose a pilot stat as you learn this"


def _tour(name: str) -> str:
    return f"Finish the {name} Tour."


def learnt(name: str, rule: str, says: str, unlock: str, tags: str = ACE) -> Ability:
    return Ability(name, rule, "career", (), tags=tags, says=says, unlock=unlock)


def _favoured(pilot: Pilot, rule: str) -> str:
    return pilot.past.favoured(rule, pilot.stats)


def _could_approach(pilot: Pilot, pool: str) -> object:
    return pool in POOLS and pool != _favoured(pilot, "AC-217") and pilot.pool(_favoured(pilot, "AC-217"))


def _pay_with_the_approach(use: Use) -> None:
    harm.move_pool(use.table, use.pilot, _favoured(use.pilot, "AC-217"), -1)


def _below_the_ability(sortie: Sortie, pilot: Pilot, moment: Moment | None) -> list[str]:
    return [
        name for name in PLANE_STATS if stat(pilot, name) < min(HIGHEST_STAT, pilot.pool(_favoured(pilot, "AC-223")))
    ]


def made_up(gap: Callable[[Pilot, Moment], int]) -> Special:
    """One stat stands in for another, and the roll shows the difference."""
    return Special(lambda use: Gain("Forward", gap(use.pilot, use.moment), until="roll", says="add it").apply(use), "")


def _seconds(sortie: Sortie, dealt: Moment) -> list[Enemy]:
    assert dealt.enemy is not None
    first = sortie.enemy(dealt.enemy)
    alike = [each for each in sortie.enemies_in(first.zone) if each.kind == first.kind and each.id != first.id]
    hurt = [
        each for each in alike if "Bystander" not in each.type.traits and through_armour(sortie, each, dealt.amount)
    ]
    return sorted(hurt, key=lambda each: each.hp)


def _strike_a_second(use: Use) -> None:
    enemy = next(each for each in use.sortie.roster if each.name == use.step.option)
    Deal(through_armour(use.sortie, enemy, use.moment.amount)).apply(
        altered(use, step=replace(use.step, target=enemy.id))
    )


def _outfly(use: Use) -> None:
    Gain(
        use.step.option, use.pilot.pool(_favoured(use.pilot, "AC-223")) - stat(use.pilot, use.step.option), until="turn"
    ).apply(use)


PERKS = (
    Ability(
        "Ace Approach",
        "AC-217",
        "free",
        (Special(lambda use: draw_on(use, _favoured(use.pilot, "AC-217"), 1), ""),),
        tags=ACE,
        on=Trigger("pre", holds=lambda _, pilot, roll: roll.check and _could_approach(pilot, roll.check.stat)),
        says=f"{_CHOOSE}. You may Check it or spend it in place of any other, and it sizes a Stress track in place "
        "of the stat that was then your lowest",
        sequel=Ability(
            "Ace Approach, to pay",
            "AC-217",
            "free",
            (Cancel("spend your chosen stat instead"), Special(_pay_with_the_approach, "")),
            on=Trigger(
                "spend", "When you would spend a pilot stat", lambda _, pilot, due: _could_approach(pilot, due.what)
            ),
        ),
        worth=0.05,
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
        options=lambda _, pilot, __: [_favoured(pilot, "AC-218")],
        says=f"{_CHOOSE}. Check it, with no Consequences: Defeat 1 Locked on a Mixed, or 3 on Full or better",
        unlock=_tour("Knight"),
    ),
    Ability(
        "Ace Style",
        "AC-219",
        "react",
        (Special(_strike_a_second, "deal as much to another enemy of its kind, less armour"),),
        tags=f"{ACE} FATIGUE",
        on=Trigger("dealt", "When your attack deals damage", attacking),
        options=lambda sortie, _, dealt: [each.name for each in _seconds(sortie, dealt)] if dealt else [],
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
        (Special(_outfly, f"{_CHOOSE}. This turn, a plane stat is as high as what is left of it"),),
        Cost(1),
        f"{ACE} FATIGUE",
        OPEN,
        options=_below_the_ability,
        unlock=_tour("Wolf"),
    ),
)
