"""AC-202 to AC-204: the base perks that come of a pilot's temperament."""

from engine.rulesets.aces_energy import harm
from engine.rulesets.aces_energy.abilities import CHOSEN, Ability, Cost, Requirement, Use
from engine.rulesets.aces_energy.control import Chance, For, Grant, May, Pick
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.effects import Gain, Restore, Special
from engine.rulesets.aces_energy.fortunes import Heat
from engine.rulesets.aces_energy.gunfire import Cancel
from engine.rulesets.aces_energy.holdings import EVERY, give, hold
from engine.rulesets.aces_energy.moments import Moment, Trigger
from engine.rulesets.aces_energy.state import Pilot, Sortie
from engine.rulesets.aces_energy.talents.common import RESUPPLYING, both, checking, failed
from engine.rulesets.aces_energy.talents.patterns import spent_pools
from engine.rulesets.aces_energy.targets import OPEN, among
from engine.words import signed

COFFEE, QUEASY = "AC-202", "Queasy"


def _move(pool: str, by: int) -> Special:
    def move(use: Use) -> None:
        harm.move_pool(use.table, use.pilot, pool, by)
        use.table.tell("gain", use.ability.rule, use.pilot, "{unit} gets {thing}", thing=thing, what=pool)

    thing = f"{signed(by)} {pool}"
    return Special(move, thing)


_SIDE_EFFECTS = {
    "Temper": Pick({f"−1 {pool}": (_move(pool, -1),) for pool in ("Reflex", "G-Resist")}),
    "Nerve": _move("Nerve", -1),
    "G-Resist": _move("Reflex", -1),
    "Manu": _move("Nerve", -1),
}


def _suffer(use: Use) -> None:
    assert use.moment.check
    checked = use.moment.check.stat
    _SIDE_EFFECTS[checked].apply(use)
    if checked in ("Temper", "Nerve"):
        Heat(1).apply(use)
        return
    give(use.table, use.pilot, QUEASY, 1, use.ability.name, COFFEE, checked)
    if use.pilot.has(QUEASY, checked) == 2:
        Heat(2).apply(use)


def _buzz(pilot: Pilot) -> int:
    """The Reflex beyond their full value."""
    return max(0, pilot.pool("Reflex") - pilot.stats[POOLS.index("Reflex")])


def _sober_up(use: Use) -> None:
    harm.move_pool(use.table, use.pilot, "Reflex", -min(2, _buzz(use.pilot)))
    hold(use.table, use.pilot, [held for held in use.pilot.held if held.rule != COFFEE])


def _another_pool_is_due(sortie: Sortie, pilot: Pilot, due: Moment) -> object:
    return due.what in POOLS and due.what != "Reflex" and _buzz(pilot)


_WIRED = (
    Ability(
        "The jitters",
        COFFEE,
        "auto",
        (Special(_suffer, "the coffee takes its toll"),),
        tags="GRANTED",
        on=Trigger(
            "after", "When you fail a Temper, Nerve, G-Resist or Manu Check", both(failed, checking(*_SIDE_EFFECTS))
        ),
        worth=-0.05,
    ),
    Ability(
        "Run on coffee",
        COFFEE,
        "free",
        (Cancel("spend your extra Reflex instead"), _move("Reflex", -1)),
        tags="GRANTED",
        on=Trigger("spend", "When you would spend another pilot stat as a cost", _another_pool_is_due),
    ),
    Ability(
        "The coffee wears off", COFFEE, "auto", (Special(_sober_up, "it is all over"),), tags="GRANTED", on=RESUPPLYING
    ),
)


def _trades(sortie: Sortie, pilot: Pilot, moment: Moment | None) -> list[str]:
    fullest = sorted(POOLS, key=pilot.pool, reverse=True)
    return [f"{paid} for {got}" for got in spent_pools(sortie, pilot, moment) for paid in fullest if paid != got]


_LAUGH = Ability("Take heart", "AC-203", "free", (Restore(),), options=spent_pools)
_SMILE = Ability(
    "Pull together",
    "AC-203",
    "free",
    (Special(lambda use: Restore(pool=use.step.option.split()[-1]).apply(use), "regain 1 of another"),),
    Cost(pool=CHOSEN),
    options=_trades,
)

PERKS = (
    Ability(
        "Insane Coffee Addict",
        COFFEE,
        "free",
        (_move("Reflex", 2), *(Grant(each, EVERY) for each in _WIRED)),
        on=Trigger("start", "At the start"),
        says="gain 2 Reflex beyond your full value, which may also pay for other pilot stats. Failing a Temper Check "
        "then costs a Reflex or G-Resist, and a Nerve Check a Nerve, each with 1 Heat. Failing G-Resist costs a "
        "Reflex, and Manu a Nerve, each with 2 Heat the second time. It all ends if you Resupply",
        unlock="Fail two G-Resist or Manu Checks.",
    ),
    Ability(
        "Good Natured",
        "AC-203",
        "free",
        (
            Chance(
                (6, 6),
                {
                    2: (_move("Nerve", -1),),
                    6: (For("allies", (May(_SMILE),)),),
                    10: (For("allies", (May(_LAUGH, forced=True),)),),
                },
            ),
        ),
        tags="EXHAUST",
        on=OPEN,
        needs=Requirement(lambda sortie, *_: any(each.locks for each in sortie.flight), "Nobody is Locked."),
        says="while a pilot is Locked, roll 2d6. On 10 or more each ally regains 1 of a pilot stat. On 6–9 each may "
        "spend one stat to regain 1 of another. On less, you lose 1 Nerve",
        worth=0.4,
        unlock="Be hit after you Bait or Draw Fire.",
    ),
    Ability(
        "Bad Natured",
        "AC-204",
        "free",
        (Chance((6, 6), {2: (Heat(1),), 8: (For("allies", (Gain("Lock On"), Gain("Meld"))),)}),),
        Cost(pool=CHOSEN),
        "EXHAUST",
        OPEN,
        options=among("Temper", "Nerve"),
        says="roll 2d6. On 8 or more each ally gains Lock On and Meld; on less, the squadron draws 1 Heat",
        worth=0.8,
        unlock="Fly no TEAM maneuver, though an ally is hit.",
    ),
)
