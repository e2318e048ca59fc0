"""AC-217 to AC-236: the Ace Perks, and those of a replacement pilot."""

from engine.rulesets.aces_energy import energy, harm, steps
from engine.rulesets.aces_energy.abilities import Ability, Cost, Requirement, Targets, Use
from engine.rulesets.aces_energy.attacks import Attack
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.control import Chance, Do, For, Grant, May, Times
from engine.rulesets.aces_energy.effects import Escalate, Gain, Special
from engine.rulesets.aces_energy.figures import stat
from engine.rulesets.aces_energy.gunfire import MoreDamage
from engine.rulesets.aces_energy.holdings import EVERY, give, take
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.luck import ShiftTier
from engine.rulesets.aces_energy.maneuvers import AFTER_A_ROLL
from engine.rulesets.aces_energy.moments import Moment, Trigger
from engine.rulesets.aces_energy.state import Pilot, Sortie, Step
from engine.rulesets.aces_energy.talents import tour_perks
from engine.rulesets.aces_energy.talents.common import (
    against,
    using,
)
from engine.rulesets.aces_energy.talents.tour_perks import ACE, learnt, made_up
from engine.rulesets.aces_energy.targets import (
    OPEN,
)
from engine.rulesets.aces_energy.teamwork import JAMS

ANY_TOUR = "Finish any Tour."
_IN_PLACE_OF = {"A2A": "Temper", "A2G": "Nerve", "Manu": "G-Resist", "Speed": "Reflex"}


def _pilot_over_plane(pilot: Pilot, roll: Moment) -> int:
    if not roll.check or roll.check.stat not in _IN_PLACE_OF:
        return 0
    left = pilot.pool(_IN_PLACE_OF[roll.check.stat])
    return max(0, left - stat(pilot, roll.check.stat)) * (left > 1)


def _tire(use: Use) -> None:
    assert use.moment.check
    harm.move_pool(use.table, use.pilot, _IN_PLACE_OF[use.moment.check.stat], -2)


def _other_jams(sortie: Sortie, pilot: Pilot, used: Moment | None) -> list[str]:
    first = abilities()[used.ability if used else "Ally Jam"]
    return [jam.name for jam in JAMS if jam.rule != first.rule and not steps.barred(sortie, pilot, jam)]


def _salvo(name: str, rule: str, kind: str) -> Ability:
    def foes(sortie: Sortie, pilot: Pilot, step: Step) -> list[int]:
        return [each.id for each in sortie.enemies_in(pilot.zone) if each.kind == kind]

    shot = Ability(
        f"{name} shot",
        rule,
        "step",
        (Attack(sure=Tier.MIXED),),
        tags="ATTACK",
        targets=Targets(foes, "No target is left."),
    )
    return Ability(
        name,
        rule,
        "act",
        (
            Times((May(shot, forced=True),)),
            Special(lambda use: energy.lose(use.table, use.pilot, use.pilot.energy), ""),
        ),
        Cost(x="cap"),
        f"{ACE} EXHAUST",
        x=lambda _, pilot: range(max(1, pilot.cap), max(1, pilot.cap) + 1),
        needs=Requirement(foes, f"No {kind} target is in your zone."),
        says=f"X is all your Cap. Make X attacks on {kind} targets, each Mixed without a roll, then "
        "lose all your Energy",
        unlock=ANY_TOUR,
    )


def _to_borrow(sortie: Sortie, pilot: Pilot, moment: Moment | None) -> list[str]:
    flown = [name for each in sortie.flight for name in each.tactics]
    offered = [abilities()[name] for name in dict.fromkeys((*flown, *pilot.past.shelved)) if name in abilities()]
    return [
        each.name
        for each in offered
        if "TACTIC" in each.tagged and "MASTERY" not in each.tagged and each.name not in pilot.tactics + pilot.granted
        if not (each.on and each.on.happening == "start")
        if not each.rests_on or any(held.what == each.rests_on for held in pilot.held)
    ]


def _borrow(use: Use) -> None:
    Grant(abilities()[use.step.option], EVERY, "mission" if use.pilot.past.wolf else "next").apply(use)


def _spent_an_ace_perk(sortie: Sortie, pilot: Pilot, used: Moment) -> bool:
    return using(ACE)(sortie, pilot, used) is True and pilot.has("EXHAUST", used.ability) > 0


def _back_next_turn(use: Use) -> None:
    take(use.table, use.pilot, "EXHAUST", EVERY, use.moment.ability)
    give(use.table, use.pilot, "EXHAUST", 1, use.ability.name, use.ability.rule, use.moment.ability, "round")


PERKS = (
    *tour_perks.PERKS,
    Ability(
        "EWO Specialist",
        "AC-224",
        "free",
        (Special(lambda use: Do(use.step.option).apply(use), "use the other kind of Jam for no Energy or slot"),),
        Cost(cap=1),
        f"{ACE} EWO EXHAUST",
        Trigger("used", "After you Jam", using("JAM")),
        options=_other_jams,
        worth=0.8,
        unlock="Finish any Tour, and hold two EWO perks.",
    ),
    Ability(
        "Ace Hunter",
        "AC-225",
        "free",
        (MoreDamage(doublings=1),),
        tags=f"{ACE} EXHAUST",
        on=Trigger("dealing", "When you damage an aircraft", against("air")),
        unlock=ANY_TOUR,
    ),
    _salvo("Spamraam Addict", "AC-226", "air"),
    _salvo("Rolling Thunder", "AC-227", "surface"),
    Ability(
        "It's Not the Plane",
        "AC-228",
        "free",
        (made_up(_pilot_over_plane), Special(_tire, "")),
        tags=ACE,
        on=Trigger("pre", "Before a Check on a plane stat", lambda _, pilot, roll: _pilot_over_plane(pilot, roll)),
        says="roll with a pilot stat in its place, then lose 2 of that: Temper for A2A, Nerve for "
        "A2G, G-Resist for Manu "
        "or Reflex for Speed",
        unlock=ANY_TOUR,
    ),
    Ability(
        "Stall-Out Stallion",
        "AC-229",
        "auto",
        (Gain("Snapshot"),),
        tags=ACE,
        on=Trigger("used", "After an AOA maneuver", using("AOA")),
        unlock=ANY_TOUR,
    ),
    Ability(
        "Know When to Hold 'Em",
        "AC-230",
        "free",
        (Chance((6,), {1: (ShiftTier(1),), 4: (), 6: (ShiftTier(-1),)}, low_is_good=True),),
        tags=f"{ACE} LUCK EXHAUST",
        on=AFTER_A_ROLL,
        unlock=ANY_TOUR,
    ),
    Ability(
        "Sound of Silence",
        "AC-231",
        "act",
        (For("allies", (Gain("Lock On"), Gain("Closure"))),),
        tags=f"{ACE} EXHAUST",
        says="each ally gains Lock On and Closure",
        unlock="Finish any Tour, and hold EWO Specialist.",
    ),
    Ability(
        "Eagle Eye",
        "AC-232",
        "auto",
        (MoreDamage(doublings=1),),
        tags=ACE,
        on=Trigger(
            "dealing", "When you deal damage from Overwatch", using("Overwatch attack", "Eager Eye", "High on Life")
        ),
        unlock=ANY_TOUR,
    ),
    Ability(
        "Master of None",
        "AC-233",
        "react",
        (Special(_borrow, ""),),
        Cost(1, cap=1),
        ACE,
        OPEN,
        options=_to_borrow,
        says="until your next turn ends, you have a Tactic that a flightmate knows, but not a Mastery. A Wolf keeps "
        "it for the sortie, and may take one of their own. Taking this perk loses you your Specialization's "
        "Tactics, stat bonus and downtimes",
        worth=1.0,
        unlock=ANY_TOUR,
    ),
    Ability(
        "Big Shot",
        "AC-234",
        "free",
        (Special(_back_next_turn, "have it back on your next turn"), Escalate()),
        tags=f"{ACE} EXHAUST",
        on=Trigger("used", "When another Ace Perk of yours is Exhausted", _spent_an_ace_perk),
        worth=1.5,
        unlock="Hold three other Ace Perks.",
    ),
    learnt(
        "Benefactor's Support",
        "AC-235",
        "when you join, the squadron gains 3 Favour",
        "Replace a grounded pilot.",
        "",
    ),
    learnt(
        "Catch-Up Courier",
        "AC-236",
        "each debrief gives you one more mark on your Deployment, though never its own condition, "
        "and one more downtime, "
        "until you have five Deployments or as many as the pilot you replaced",
        "Replace a dead pilot.",
        "",
    ),
)
