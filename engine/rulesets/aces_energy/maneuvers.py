"""AE-43 to AE-56: the basic maneuvers and REACTs, and the list of all that every pilot has."""

from engine.rulesets.aces_energy import harm
from engine.rulesets.aces_energy.abilities import CHOSEN, Ability, Cost
from engine.rulesets.aces_energy.attacks import Attack, Damage
from engine.rulesets.aces_energy.effects import Checked, Climb, Escalate, Gain, Special
from engine.rulesets.aces_energy.eyes_open import EYES_OPEN
from engine.rulesets.aces_energy.gunfire import Cancel, Defeat
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.luck import Reroll, RerollDie
from engine.rulesets.aces_energy.moments import Trigger
from engine.rulesets.aces_energy.positionings import POSITIONINGS
from engine.rulesets.aces_energy.prices import REACT_SLOT
from engine.rulesets.aces_energy.targets import (
    A_POOL,
    FOES,
    LOCKING_YOU,
    LOCKS,
    OPEN,
    a_die,
    up_to_energy,
)
from engine.rulesets.aces_energy.teamwork import JAMS, TEAM

BIG_COBRA = 5


AFTER_A_ROLL = Trigger("rolled", "After your roll", lambda _, __, roll: roll.faces and roll.tier < Tier.PERFECT)


def joust(*, burdened: bool = False) -> Attack:
    strike = Special(
        lambda use: harm.strike_home(use.table, use.pilot, use.enemy.id, "AE-50"), "its Locked hits you now"
    )
    return Attack((strike, Escalate()), (Defeat(),), (Defeat(), Damage(1)), burdened=burdened)


BASIC = (
    Ability("Shoot", "AE-43", "act", (Attack(),), Cost(3), "ATTACK MAP ORD", targets=FOES),
    Ability("Fly Dangerously", "AE-44", "act", (Gain("Catch"), Escalate(), Climb(-1)), Cost(1)),
    Ability(
        "Zoom Climb",
        "AE-45",
        "act",
        (Gain("Dive"), Climb(1)),
        Cost(2),
        says="gain Dive, with −1 Speed while you hold it; climb one altitude band",
    ),
    Ability(
        "Fly Defensively",
        "AE-46",
        "act",
        (Gain("Mitigate"), Gain("Lining up", says="gain Lock On next turn"), Climb(1)),
        Cost(2),
        "DEFEND",
    ),
    Ability(
        "Maneuver Into Position",
        "AE-47",
        "step",
        (Gain(REACT_SLOT, until="round"),),
        Cost(2, pool="Temper"),
        "TRICK",
        says="gain one more slot, for a REACT, until your next turn",
    ),
    Ability(
        "Cobra",
        "AE-48",
        "act",
        (
            Gain("Forward", "X"),
            Escalate(),
            Special(lambda use: use.run([Escalate()] * (use.step.x >= BIG_COBRA)), "Escalate again if X is 5 or more"),
        ),
        Cost(x="energy"),
        "AOA",
        x=up_to_energy,
    ),
)


REACTS = (
    Ability("Coin", "AE-8", "free", (Reroll(),), Cost(coin=True), on=AFTER_A_ROLL),
    Ability(
        "Joust",
        "AE-50",
        "react",
        (joust(),),
        Cost(3),
        "ATTACK ORD INTERNAL JOUST DEFEND Remise",
        Trigger("locked", "When an enemy Locks you"),
        LOCKING_YOU,
    ),
    Ability(
        "Flare Dump",
        "AE-51",
        "react",
        (Defeat("X"),),
        Cost(3, x="cap"),
        "DEFEND",
        OPEN,
        LOCKS,
        x=lambda _, pilot: range(1, max(1, min(pilot.cap, pilot.locked)) + 1),
    ),
    Ability(
        "High-G Turn",
        "AE-52",
        "react",
        (Cancel("Negate the Escalation"),),
        Cost(2, pool="G-Resist"),
        "DEFEND FATIGUE",
        Trigger("consequences", "When you Face Consequences"),
    ),
    Ability(
        "Troika",
        "AE-53",
        "free",
        (Checked((), (Defeat(), Gain("Forward", -1)), (Defeat(),), (Defeat(), Gain("Mitigate"))),),
        Cost(stress=CHOSEN),
        "TRICK DEFEND INTERNAL REPEATABLE",
        OPEN,
        LOCKS,
        options=A_POOL,
    ),
    Ability(
        "Maximum Exertion",
        "AE-54",
        "react",
        (RerollDie(), Escalate()),
        Cost(stress="Physical"),
        "FATIGUE",
        AFTER_A_ROLL,
        options=a_die(),
    ),
    Ability(
        "Show Yourself",
        "AE-56",
        "free",
        (Checked((), (Gain("Lock On"),), (Gain("Meld"),)),),
        tags="TRICK FATIGUE",
        on=OPEN,
        options=A_POOL,
    ),
)


MANEUVERS = (*POSITIONINGS, *BASIC, *EYES_OPEN, *REACTS, *TEAM, *JAMS)
