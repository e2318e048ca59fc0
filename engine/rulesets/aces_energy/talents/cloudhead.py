"""The Tactics of the Cloudhead."""

from engine.rulesets.aces_energy import harm
from engine.rulesets.aces_energy.abilities import Ability, Cost, Requirement, Use
from engine.rulesets.aces_energy.attacks import Attack
from engine.rulesets.aces_energy.control import KIN, For, Grant, flip
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.effects import Energy, Gain, Restore, Special
from engine.rulesets.aces_energy.fortunes import Face
from engine.rulesets.aces_energy.gunfire import Cancel
from engine.rulesets.aces_energy.holdings import give, take
from engine.rulesets.aces_energy.moments import Moment, Trigger
from engine.rulesets.aces_energy.state import Pilot, Sortie
from engine.rulesets.aces_energy.talents.common import MASTERY, TACTIC, after_using, attacking, both, failed, using
from engine.rulesets.aces_energy.talents.readiness import choose
from engine.rulesets.aces_energy.targets import AT_THE_START, FOES, among

WATCHFUL = "Watchful"  # an Overwatch has been set and not yet fired


def _is_kin(sortie: Sortie, pilot: Pilot, number: int | None) -> bool:
    return number is not None and pilot.has(KIN, sortie.name_of(number)) > 0


def _adopt(use: Use, name: str) -> None:
    give(use.table, use.pilot, KIN, 1, use.ability.name, use.ability.rule, name)
    use.table.tell("kin", use.ability.rule, use.pilot, "{unit} counts {kin} as kin", kin=name)


def _name_kin(use: Use) -> None:
    wingman_first = sorted(use.sortie.allies(use.pilot), key=lambda ally: ally.team != use.pilot.team)
    if names := [ally.name for ally in wingman_first]:
        _adopt(use, choose(use, f"Who is {use.pilot.name}'s kin?", names))


def _helped_the_family(sortie: Sortie, pilot: Pilot, used: Moment) -> bool:
    return not _is_kin(sortie, pilot, used.pilot) and (used.other == pilot.id or _is_kin(sortie, pilot, used.other))


def _helpers_pools(sortie: Sortie, pilot: Pilot, used: Moment | None) -> list[str]:
    return [pool for pool in POOLS if used and sortie.pilot(used.pilot).pool(pool)]


def _welcome(use: Use) -> None:
    helper = use.sortie.pilot(use.moment.pilot)
    harm.move_pool(use.table, helper, use.step.option, -1)
    _adopt(use, helper.name)


def _note_the_watch(use: Use) -> None:
    take(use.table, use.pilot, WATCHFUL)
    if _watched(use.sortie, use.pilot, use.moment):
        give(use.table, use.pilot, WATCHFUL, 1, use.ability.name, use.ability.rule, until="next")


def _watched(sortie: Sortie, pilot: Pilot, moment: Moment) -> list[str]:
    return [held.only for held in pilot.held if held.what == "Overwatch"]


def _drop_the_watch(use: Use) -> None:
    take(use.table, use.pilot, "Overwatch", 1, *_watched(use.sortie, use.pilot, use.moment))
    _note_the_watch(use)


# Every Tactic here brings this with it, so whoever knows one of them has kin.
FAMILY = Ability(
    "Family", "AC-99", "auto", (Special(_name_kin, "name an ally as your kin"),), tags="QUIET", on=AT_THE_START
)
FOLLOW_UP = Ability(
    "Parting word",
    "AC-100",
    "free",
    (Attack(),),
    tags="GRANTED ATTACK",
    on=Trigger("used", "After your Overwatch attack", using("Overwatch attack")),
    targets=FOES,
    worth=0.7,
)
KIN_FORWARD = For("kin", (Gain("Forward"),))
WHIRL = Face(), Energy(3)

TACTICS: tuple[Ability, ...] = (
    Ability(
        "Aloof Parent",
        "AC-100",
        "act",
        (Grant(FOLLOW_UP, says="your next Overwatch attack is followed by a second"),),
        Cost(1, pool="Reflex"),
        TACTIC,
        needs=Requirement(
            lambda _, pilot, __: FOLLOW_UP.name not in pilot.granted, "A second attack is waiting already."
        ),
        sequel=FAMILY,
    ),
    Ability(
        "Good Vibes",
        "AC-101",
        "act",
        (For("kin", (Restore(),)),),
        Cost(1, pool="Temper"),
        "TACTIC EXHAUST",
        options=among("Temper", "Nerve"),
        says="your kin regain 1 Temper or 1 Nerve",
        rests_on=KIN,
        sequel=FAMILY,
    ),
    Ability(
        "Bright Smile",
        "AC-102",
        "react",
        (Cancel("pay it for them"),),
        Cost(pool="Temper"),
        "TACTIC FATIGUE",
        Trigger(
            "spend",
            "When your kin would spend Temper",
            lambda sortie, pilot, due: due.what == "Temper" and _is_kin(sortie, pilot, due.pilot),
            "any",
        ),
        rests_on=KIN,
        sequel=FAMILY,
    ),
    Ability(
        "Happy-Go-Lucky",
        "AC-103",
        "auto",
        (Gain("Forward"), KIN_FORWARD),
        tags=TACTIC,
        on=Trigger("hurt", "When you take a hit"),
        says="you and your kin get +1 Forward",
        sequel=FAMILY,
    ),
    Ability(
        "How Did We Get Here?",
        "AC-104",
        "free",
        (*WHIRL, For("that", WHIRL)),
        tags=TACTIC,
        on=Trigger(
            "used",
            "After a TEAM maneuver for your kin",
            both(using("TEAM"), lambda sortie, pilot, used: _is_kin(sortie, pilot, used.other)),
        ),
        says="you each Face Consequences and gain 3 Energy",
        rests_on=KIN,
        sequel=FAMILY,
    ),
    Ability(
        "Often in a Lifetime",
        "AC-105",
        "react",
        (Restore(pool="Nerve"),),
        tags=TACTIC,
        on=Trigger(
            "turn", "When your turn starts with your Overwatch unused", lambda _, pilot, __: pilot.has(WATCHFUL)
        ),
        sequel=Ability(
            "Keeping watch",
            "AC-105",
            "auto",
            (Special(_note_the_watch, "note whether it has fired"),),
            tags="QUIET",
            on=after_using("Overwatch", "Overwatch attack"),
            sequel=FAMILY,
        ),
    ),
    Ability(
        "Water Flowing Over",
        "AC-106",
        "free",
        (Special(_welcome, "they may spend a pilot stat to become your kin too"),),
        tags=TACTIC,
        on=Trigger(
            "used", "After an ally's TEAM maneuver for you or your kin", both(using("TEAM"), _helped_the_family), "ally"
        ),
        options=_helpers_pools,
        sequel=FAMILY,
        worth=0.5,
    ),
    Ability(
        "High on Life",
        "AC-107",
        "free",
        (Special(_drop_the_watch, ""), Cancel(""), Attack()),
        tags="TACTIC MASTERY ATTACK",
        on=Trigger("rolled", "When an ally fails an attack", both(attacking, failed, _watched), "ally"),
        targets=FOES,
        says="use up your Overwatch: you attack that enemy, and their attack brings no Consequences",
        sequel=FAMILY,
        worth=0.6,
    ),
    Ability(
        "What Have I Done",
        "AC-108",
        "auto",
        (KIN_FORWARD,),
        tags=MASTERY,
        on=Trigger("after", "After you fail a Check", failed),
        says="your kin get +1 Forward",
        sequel=FAMILY,
    ),
    Ability(
        "Qu'est-ce Que C'est?",
        "AC-109",
        "step",
        (flip((Gain("Snapshot"),), (For("flight", (Gain("Forward", -2), Gain("Meld"))),)),),
        tags="TACTIC MASTERY EXHAUST",
        says="flip a coin: heads, gain Snapshot; tails, you and each ally get −2 Forward and Meld",
        sequel=FAMILY,
        worth=0.6,
    ),
)
