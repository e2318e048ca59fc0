"""The Tactics of the Redline Racer."""

from engine.rulesets.aces_energy.abilities import CHOSEN, Ability, Cost
from engine.rulesets.aces_energy.control import For, Grant, May
from engine.rulesets.aces_energy.effects import Checked, Energy, Gain, Special
from engine.rulesets.aces_energy.figures import HIGHER_LIMIT, stat
from engine.rulesets.aces_energy.fortunes import Face
from engine.rulesets.aces_energy.gunfire import Cancel
from engine.rulesets.aces_energy.holdings import EVERY
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.luck import Reroll, RerollDie, ShiftTier
from engine.rulesets.aces_energy.moments import Moment, Trigger
from engine.rulesets.aces_energy.state import Pilot, Sortie
from engine.rulesets.aces_energy.talents.common import MASTERY, TACTIC, attacking, both, checking
from engine.rulesets.aces_energy.talents.patterns import fewer_than, improvable, not_negated, roll_on
from engine.rulesets.aces_energy.targets import AT_THE_START, among

_SPEED = checking("Speed")
_A_SHORT_SPEED_CHECK = both(_SPEED, improvable, lambda _, __, roll: roll.tier < Tier.FULL)
_AFTER_A_SPEED_CHECK = Trigger("after", "After a Speed Check", _SPEED)
_NERVE_OR_REFLEX = among("Nerve", "Reflex")


def _with_the_capacity_die(sortie: Sortie, pilot: Pilot, roll: Moment) -> bool:
    return roll.check is not None and len(roll.check.sides) > 2


def _the_third_die(sortie: Sortie, pilot: Pilot, roll: Moment | None) -> list[str]:
    return [f"the {roll.faces[roll.check.hand(roll.faces)][-1]}"] if roll and roll.check else []


def _faster_than_nimble(sortie: Sortie, pilot: Pilot, roll: Moment) -> bool:
    return stat(pilot, "Speed") > stat(pilot, "Manu")


KEEP_UP = Ability("Keep up", "AC-155", "free", (Gain("Forward"),), Cost(pool=CHOSEN), options=_NERVE_OR_REFLEX)
IN_HYPERDRIVE = Ability("In Hyperdrive", "AC-159", "auto", (Gain("Forward"),), tags="GRANTED", on=_AFTER_A_SPEED_CHECK)
PILE_UP = Ability(
    "Pile-up", "AC-160", "auto", (Face(),), tags="GRANTED", on=Trigger("turn", "As your next turn starts"), worth=-0.3
)

TACTICS: tuple[Ability, ...] = (
    Ability(
        "Watch Me Accelerate",
        "AC-155",
        "react",
        (For("ally", (May(KEEP_UP),)),),
        tags=TACTIC,
        on=_AFTER_A_SPEED_CHECK,
        allies=1,
        says="an ally may spend 1 Nerve or Reflex for +1 Forward",
        worth=0.1,
    ),
    Ability(
        "Tear Apart the Interstate",
        "AC-156",
        "react",
        (Reroll(stands=True),),
        Cost(1),
        TACTIC,
        Trigger(
            "rolled",
            "When a Speed Check at Low altitude is Mixed or worse",
            both(_A_SHORT_SPEED_CHECK, lambda _, pilot, __: pilot.altitude == "Low"),
        ),
    ),
    Ability(
        "Cheetah on the Planes",
        "AC-157",
        "free",
        (Checked((), (Gain("Forward"),), stat="Speed"),),
        tags=f"{TACTIC} ONCE",
        on=Trigger(
            "pre",
            "Once a turn, before you attack",
            both(attacking, lambda _, __, roll: roll.check and roll.check.sure is None),
        ),
        says="Check Speed, with its usual Consequences. If you succeed, +1 Forward",
    ),
    Ability(
        "Supersonic Princess",
        "AC-158",
        "react",
        (ShiftTier(1),),
        Cost(cap=1),
        TACTIC,
        Trigger("rolled", "When a Speed Check is Mixed or worse", _A_SHORT_SPEED_CHECK),
    ),
    Ability(
        "Hyperdrive",
        "AC-159",
        "pos",
        (Energy(1), Grant(IN_HYPERDRIVE, EVERY, "turn", "this turn, +1 Forward after each Speed Check")),
        tags=TACTIC,
        worth=0.2,
    ),
    Ability(
        "Breakneck Trainwreck",
        "AC-160",
        "react",
        (Cancel("put them off"), Grant(PILE_UP)),
        Cost(1, pool=CHOSEN),
        TACTIC,
        Trigger("consequences", "When a Speed Check brings Consequences", both(_SPEED, not_negated)),
        options=_NERVE_OR_REFLEX,
        says="use Nerve or Reflex to put them off until your next turn starts",
    ),
    Ability(
        "Fuel of Addiction",
        "AC-161",
        "free",
        (RerollDie(),),
        tags=TACTIC,
        on=Trigger(
            "rolled", "After a Speed Check with the Capacity die", both(_SPEED, improvable, _with_the_capacity_die)
        ),
        options=_the_third_die,
        says="reroll that die and keep the new face",
    ),
    Ability(
        "Caffeine",
        "AC-162",
        "auto",
        (Gain("Forward", only="Speed"),),
        tags=MASTERY,
        on=Trigger("spend", "Whenever you spend Cap", lambda _, __, spend: spend.what == "Cap"),
        says="+1 Forward on your next Speed Check",
    ),
    Ability(
        "Million Dollar Car",
        "AC-163",
        "free",
        (Gain("Speed"), Gain(HIGHER_LIMIT, only="Speed", says="even past 5")),
        Cost(rp=15),
        f"{MASTERY} REPEATABLE",
        Trigger("start", "As the sortie begins, up to five times"),
        needs=fewer_than(5, "Speed", "AC-163"),
        says="+1 Speed for the sortie, even past 5",
        worth=-0.5,
    ),
    Ability(
        "Kick Ass Java",
        "AC-164",
        "auto",
        (Gain("Speed"),),
        tags=MASTERY,
        on=AT_THE_START,
        says="+1 Speed. A Manu Check with the Capacity die may be rolled on Speed, and then you gain Slow",
        sequel=Ability(
            "Power slide",
            "AC-164",
            "free",
            (Special(lambda use: roll_on(use, "Speed"), "roll it on Speed"), Gain("Slow")),
            on=Trigger(
                "pre",
                "Before a Manu Check with the Capacity die",
                both(checking("Manu"), _with_the_capacity_die, _faster_than_nimble),
            ),
        ),
    ),
)
