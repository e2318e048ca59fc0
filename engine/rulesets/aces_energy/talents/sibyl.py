"""The Tactics of the Sibyl."""

from msgspec.structs import replace

from engine.rolls import Roll
from engine.rulesets.aces_energy import checks, harm
from engine.rulesets.aces_energy.abilities import Ability, Cost, Requirement, Targets, Use
from engine.rulesets.aces_energy.control import For, Grant, If, May
from engine.rulesets.aces_energy.data import PLANE_STATS, POOLS
from engine.rulesets.aces_energy.effects import Energy, Gain, Restore, Slots, Special
from engine.rulesets.aces_energy.fortunes import Hit
from engine.rulesets.aces_energy.gunfire import Cancel, Deal
from engine.rulesets.aces_energy.holdings import give, take
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.luck import RerollDie, SetTier
from engine.rulesets.aces_energy.moments import Moment, Trigger
from engine.rulesets.aces_energy.state import Pilot, Sortie
from engine.rulesets.aces_energy.talents.common import MASTERY, TACTIC, both
from engine.rulesets.aces_energy.talents.patterns import ALLY_HAS_SPENT_IT, improvable, not_negated, still_locked
from engine.rulesets.aces_energy.targets import A_POOL, ARMED, OPEN, a_die
from engine.rulesets.aces_energy.teamwork import bait

OMENS = 4  # dice
HINDRANCE = 3  # Escalation
BURNT = 2  # Surv
RELEASED = "Released"
DOOMED = Targets(
    lambda sortie, pilot, _: [enemy.id for enemy in sortie.enemies_in(pilot.zone) if "Key" not in enemy.type.traits],
    "No enemy but a Key unit is in your zone.",
)


def _stall_the_baited(use: Use) -> None:
    enemy = use.table.change(use.enemy, charge=0, hindered_by=use.owner, hindrance=HINDRANCE)
    use.table.tell("found", use.ability.rule, enemy, "{unit} stalls in the chase, and loses its Charge")


def _shoulder(use: Use) -> None:
    checks.face(use, replace(use.moment, pilot=use.owner, ability=use.ability.name, check=None, faces=()))


def _undo_the_attack(use: Use) -> None:
    victim = use.sortie.pilot(use.moment.pilot)
    harm.defeat(use.table, victim, victim.stacks_from(use.enemy.id), use.enemy.id)


def _omen(face: int) -> str:
    return f"Omen of {face}"


def _read_the_omens(use: Use) -> None:
    name, rule = use.ability.name, use.ability.rule
    throw = use.table.throw(Roll(name=name, rule=rule, sides=(6,) * OMENS))
    for face in throw.faces:
        give(use.table, use.pilot, _omen(face), 1, name, rule)
    use.table.tell(
        "chance", rule, use.pilot, "{unit} foresees {shows}", throw, name=name, shows=", ".join(map(str, throw.faces))
    )


def _helpful_omens(sortie: Sortie, pilot: Pilot, roll: Moment | None) -> list[str]:
    """Such as "6 for the 1"."""
    return [
        f"{face} for {die}"
        for face in range(1, 7)
        if roll and pilot.has(_omen(face))
        for die in a_die()(sortie, pilot, roll)
        if RerollDie.with_face(roll, die, face).tier > roll.tier
    ]


def _fulfil_the_omen(use: Use) -> None:
    face = int(use.step.option[0])
    take(use.table, use.pilot, _omen(face), 1)
    use.moment = RerollDie.with_face(use.moment, use.step.option, face)
    SetTier(use.moment.tier).apply(use)


def _pay_for_the_end(use: Use) -> None:
    use.run([Hit(2)] * (use.enemy.type.points // 2))


SHORT_CATCH = Ability("Short Catch", "AC-168", "step", (Energy(2),), tags="GRANTED TOKEN", worth=0.55)
LAST_LAUGH = Ability("Last laugh", "AC-166", "free", (Slots(1, "regain the slot"),), Cost(cap=1))
PAST_CARING = Ability(
    "Past caring",
    "AC-174",
    "auto",
    (Cancel("Negate the Escalation"),),
    tags="GRANTED",
    on=Trigger("consequences", "When you next Face Consequences", not_negated),
    worth=0.6,
)

TACTICS: tuple[Ability, ...] = (
    Ability(
        "To Return the Jesters",
        "AC-166",
        "react",
        (Gain("Forward", 2, "ally"), Gain("Disadvantage"), May(LAST_LAUGH)),
        Cost(2),
        TACTIC,
        OPEN,
        allies=1,
        says="an ally gets +2 Forward, and you gain Disadvantage. You may spend 1 Cap to regain the slot",
    ),
    Ability(
        "To Recognize the Dark",
        "AC-167",
        "act",
        (Gain("Surv", -BURNT), *(Gain(each, until="third round") for each in PLANE_STATS)),
        Cost(3),
        f"{TACTIC} EXHAUST",
        needs=Requirement(lambda _, pilot, __: pilot.surv >= BURNT, "It takes 2 Surv."),
        says="lose 2 Surv that no Resupply restores, for +1 A2A, A2G, Manu and Speed in this turn and your next two",
        worth=2.5,
    ),
    Ability(
        "To Release the Known",
        "AC-168",
        "act",
        (
            Special(bait, ""),
            For("ally", (Grant(SHORT_CATCH),)),
            Gain(RELEASED, says="count it"),
            If(
                lambda use: use.pilot.has(RELEASED) == 2,
                "it is the second time",
                (Special(_stall_the_baited, "it stalls"),),
            ),
        ),
        Cost(1, pool="Reflex"),
        f"{TACTIC} TEAM Bait",
        targets=ARMED,
        allies=1,
        says="Bait one enemy, but the ally's Catch gives only 2 Energy. The second time in a sortie it also loses its "
        "Charge, and each of its actions costs 3 more Escalation until your next turn",
    ),
    Ability(
        "To Repair the Forgiven",
        "AC-169",
        "react",
        (Special(_shoulder, ""), Cancel("Negate them"), For("that", (Gain("Forward"),))),
        Cost(1),
        TACTIC,
        Trigger("consequences", "When an ally Faces Consequences", not_negated, "ally"),
        says="you Face them instead, and the ally gets +1 Forward",
    ),
    Ability(
        "To Renounce the Dead",
        "AC-170",
        "react",
        (
            Special(_undo_the_attack, "all that Locked is Defeated"),
            Gain("slot next turn", -1, until="next", says="you have one slot fewer next turn"),
        ),
        Cost(1),
        f"{TACTIC} DEFEND",
        Trigger(
            "locked",
            "When an enemy attack Locks any pilot",
            both(still_locked, lambda _, __, lock: not lock.ability),
            "any",
        ),
    ),
    Ability(
        "To Ratify the Unsure",
        "AC-171",
        "act",
        (Restore("ally"),),
        tags=f"{TACTIC} EXHAUST",
        allies=1,
        options=A_POOL,
        needs=ALLY_HAS_SPENT_IT,
        worth=0.4,
    ),
    Ability(
        "To Rebuke the Heavens",
        "AC-172",
        "react",
        (SetTier(Tier.PERFECT), Hit(2)),
        Cost(3),
        f"{TACTIC} EXHAUST",
        Trigger("rolled", "After any pilot's roll", improvable, "any"),
    ),
    Ability(
        "Six Sided Oracle",
        "AC-173",
        "auto",
        (
            Special(
                _read_the_omens,
                "roll four dice and keep them as Omens. Each may once take the place of a die in any pilot's roll",
            ),
        ),
        tags=MASTERY,
        on=Trigger("start", "As the sortie begins"),
        sequel=Ability(
            "Omen",
            "AC-173",
            "free",
            (Special(_fulfil_the_omen, "an Omen takes the place of one die"),),
            on=Trigger("rolled", "After any pilot's roll", improvable, "any"),
            options=_helpful_omens,
        ),
    ),
    Ability(
        "Hot Topic Addict",
        "AC-174",
        "free",
        (
            Special(lambda use: harm.weaken(use.table, use.pilot, "Temper"), "lose 1 Temper for good"),
            Special(lambda use: take(use.table, use.pilot, "Mitigate", use.moment.amount), ""),
            Grant(PAST_CARING, says="instead of that Mitigate, your next Consequences are Negated"),
        ),
        tags=f"{MASTERY} EXHAUST",
        on=Trigger(
            "got",
            "When you gain Mitigate",
            lambda _, pilot, got: got.what == "Mitigate" and pilot.stats[POOLS.index("Temper")],
        ),
        worth=-1.5,
    ),
    Ability(
        "To End the World",
        "AC-175",
        "react",
        (Deal("all"), Special(_pay_for_the_end, "pay for it")),
        Cost(1),
        f"{MASTERY} EXHAUST",
        OPEN,
        DOOMED,
        says="destroy any enemy but a Key unit, and take a hit of 2 for every 2 Points that it is worth",
    ),
)
