"""AC-187 to AC-216: the base perks. Four families of them have files of their own."""

from dataclasses import replace as altered

from engine.rulesets.aces_energy.abilities import Ability, Cost
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.checks import FOREGONE, UNTIRING
from engine.rulesets.aces_energy.control import For, Grant, If, flip
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.effects import FOE, Gain, Restore
from engine.rulesets.aces_energy.eyes_open import EYES_OPEN
from engine.rulesets.aces_energy.fortunes import Heat
from engine.rulesets.aces_energy.gunfire import Cancel, Locked
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.luck import Reroll
from engine.rulesets.aces_energy.moments import Trigger
from engine.rulesets.aces_energy.talents import cloudhead, daring_perks, lucky_perks, moody_perks, radar_perks
from engine.rulesets.aces_energy.talents.common import (
    RESUPPLYING,
    both,
    checking,
    failed,
    using,
)
from engine.rulesets.aces_energy.targets import (
    ANY,
)

_FAILED_ROLL = both(failed, lambda _, __, roll: roll.faces)


_LESSON = Ability(
    "A lesson learnt",
    "AC-209",
    "auto",
    (
        Gain("Forward", 2),
        If(lambda use: "INTERNAL" in abilities()[use.moment.ability].tagged, "it was Internal", (Heat(1),)),
    ),
    tags="GRANTED QUIET",
    on=Trigger("after", "After the Check"),
)

_OTHERS = (
    Ability(
        "Extra Rations",
        "AC-187",
        "career",
        (),
        says="gain +1 to a pilot stat for good, or 10 RP. It may be taken again",
    ),
    Ability(
        "G-Addict",
        "AC-188",
        "auto",
        (Gain("Lock On"),),
        on=Trigger("after", "After a Manu Check", checking("Manu")),
        unlock="Fail a Manu Check.",
    ),
    Ability(
        "Speed Demon",
        "AC-189",
        "auto",
        (Gain("Lock On"),),
        on=Trigger("after", "After a Speed Check", checking("Speed")),
        unlock="Fail a Speed Check.",
    ),
    Ability(
        "Through Ivy",
        "AC-190",
        "free",
        (Cancel("Negate the Escalation"),),
        Cost(pool="Temper"),
        on=Trigger("consequences", "When Eyes Open brings Consequences", using(*(way.name for way in EYES_OPEN))),
        unlock="Take a hit at Low.",
    ),
    Ability(
        "Noticeable Rank",
        "AC-197",
        "free",
        (Reroll(stands=True),),
        Cost(pool="Reflex"),
        on=Trigger(
            "rolled", "When an ally fails a Check on a pilot stat", both(_FAILED_ROLL, checking(*POOLS)), "ally"
        ),
        says="they roll again and keep the new result",
        unlock="Be there when an Order comes.",
    ),
    Ability(
        "Commander's Favour",
        "AC-198",
        "free",
        (Cancel("keep it"), Heat(1)),
        tags="EXHAUST",
        on=Trigger(
            "spend", "When you are about to spend 1 Cap", lambda _, __, due: (due.what, due.amount) == ("Cap", 1)
        ),
        unlock="Win with the most kills.",
    ),
    Ability(
        "Risky Order",
        "AC-199",
        "act",
        (For("flight", (Locked(sourceless=True), Gain("Meld"))), Heat(2)),
        says="you and each ally gain Meld, and 1 Locked with no source; the squadron draws 2 Heat",
        unlock="Draw Fire twice.",
    ),
    Ability(
        "Wing Commander",
        "AC-200",
        "act",
        (For("allies", (Gain("Lock On"),)), For("flight", (Gain("Closure", only=FOE),)), Gain("Lock On", only=FOE)),
        tags="EXHAUST",
        targets=ANY,
        says="name an enemy. Each ally gains Lock On, and a Closure against it; you gain both against it",
        unlock="Fly a TEAM maneuver for every ally.",
    ),
    Ability(
        "Pressganged Squadron",
        "AC-201",
        "free",
        (Reroll(stands=True), flip((), (Heat(2),))),
        tags="EXHAUST",
        on=Trigger("rolled", "When you fail a Temper or Nerve Check", both(_FAILED_ROLL, checking("Temper", "Nerve"))),
        unlock="Withdraw, or lose a mission.",
    ),
    Ability(
        "Naps Standing Up",
        "AC-208",
        "auto",
        tuple(Restore(pool=pool) for pool in POOLS),
        on=RESUPPLYING,
        says="regain 1 of every pilot stat",
        unlock="Resupply.",
    ),
    Ability(
        "Failing Upwards",
        "AC-209",
        "free",
        (
            Gain(FOREGONE, int(Tier.FAILURE), until="roll", says="fail it"),
            Gain(UNTIRING, until="roll", says="keep the point"),
            Grant(_LESSON),
        ),
        on=Trigger("pre", "Before a Check on a pilot stat", checking(*POOLS)),
        says="fail it without a roll and without lowering the stat, then gain +2 Forward. If it was "
        "Internal, the squadron draws 1 Heat",
        unlock="Fail a Check on a pilot stat.",
    ),
    altered(
        next(each for each in cloudhead.TACTICS if each.rule == "AC-107"),
        name="Eager Eye",
        rule="AC-216",
        tags="ATTACK",
        sequel=None,
        unlock="Destroy an enemy from Overwatch.",
    ),
)
PERKS = tuple(
    sorted(
        (*_OTHERS, *radar_perks.PERKS, *daring_perks.PERKS, *lucky_perks.PERKS, *moody_perks.PERKS),
        key=lambda perk: perk.rule,
    )
)
