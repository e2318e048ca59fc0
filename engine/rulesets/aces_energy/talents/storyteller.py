"""The Tactics of the Storyteller."""

from engine.rulesets.aces_energy import critical, harm
from engine.rulesets.aces_energy.abilities import Ability, Cost, Requirement, Use
from engine.rulesets.aces_energy.control import For, Grant, May
from engine.rulesets.aces_energy.effects import FOE, Gain, Restore, Special
from engine.rulesets.aces_energy.fortunes import Earn, Face
from engine.rulesets.aces_energy.moments import Trigger
from engine.rulesets.aces_energy.state import EXTRA_TURN
from engine.rulesets.aces_energy.talents.common import AFTER_A_TACTIC, MASTERY, TACTIC, between_sorties, using
from engine.rulesets.aces_energy.talents.patterns import spent_pools, the_one_marked
from engine.rulesets.aces_energy.targets import AT_THE_START, OPEN

VILLAIN = "Villain"
_LOCK_ON_FOR_ALL = For("flight", (Gain("Lock On"),))


def _burn_out(use: Use) -> None:
    if not use.pilot.critical:
        critical.go_critical(use.table, use.pilot)


SIGNED_COPY = Ability("Buy a signed copy", "AC-177", "free", (Restore(),), Cost(rp=5), options=spent_pools)
THIRD_ACT = Ability(
    "Third act",
    "AC-180",
    "auto",
    (Earn(5),),
    tags="GRANTED",
    on=Trigger("kill", "When you destroy your Villain", the_one_marked(VILLAIN)),
    worth=0.5,
)
BURNT_OUT = Ability(
    "Burnt out",
    "AC-184",
    "auto",
    (Special(_burn_out, "go Critical"),),
    tags="GRANTED",
    on=Trigger("end", "As this turn ends"),
    worth=-9.0,
)
ABLAZE = Ability(
    "Ablaze",
    "AC-184",
    "auto",
    (Grant(BURNT_OUT),),
    tags="GRANTED",
    on=Trigger("turn"),
    says="you go Critical as your extra turn ends",
    worth=-9.0,
)

TACTICS: tuple[Ability, ...] = (
    Ability(
        "Postmodern Poet",
        "AC-177",
        "react",
        (For("ally", (May(SIGNED_COPY),)),),
        Cost(1),
        TACTIC,
        OPEN,
        allies=1,
        says="an ally may pay 5 RP to regain 1 of a pilot stat",
    ),
    Ability(
        "Relatable Moments",
        "AC-178",
        "act",
        (For("flight", (Restore(pool="G-Resist"),)),),
        Cost(2, pool="Reflex"),
        TACTIC,
        says="you and each ally regain 1 G-Resist",
        worth=0.3,
    ),
    Ability(
        "Wealth of Experience",
        "AC-179",
        "act",
        (Gain("Lock On", who="ally"),),
        Cost(1),
        f"{TACTIC} ANYONE",
        allies=1,
        says="you or an ally gains Lock On",
        worth=0.15,
    ),
    Ability(
        "Three Act Structure",
        "AC-180",
        "react",
        (Face(), Gain("Forward", only=FOE), Gain(VILLAIN, only=FOE, says="it is your Villain"), Grant(THIRD_ACT)),
        Cost(1),
        f"{TACTIC} EXHAUST",
        Trigger("awacs", "When an enemy attacks", lambda _, __, move: move.what == "Attack", "any"),
        says="Face Consequences to make it your Villain: +1 Forward against it, and 5 RP if you destroy it",
        worth=0.7,
    ),
    Ability(
        "Creation Myths",
        "AC-181",
        "react",
        (_LOCK_ON_FOR_ALL,),
        Cost(1),
        TACTIC,
        Trigger("awacs", "When the AWACS Reinforces", lambda _, __, move: move.what == "Reinforce", "any"),
        says="you and each ally gain Lock On",
    ),
    Ability(
        "Behind the Veil",
        "AC-182",
        "free",
        (Gain("Advantage"),),
        tags=f"{TACTIC} EXHAUST",
        on=Trigger("pre", "Before you roll for a Search or the Task", using("Search", "Task")),
        worth=0.6,
    ),
    Ability(
        "Mantle of Command",
        "AC-183",
        "auto",
        (Special(lambda use: harm.move_pool(use.table, use.pilot, "Reflex", -1), "−1 Reflex"), Gain("Speed", -1)),
        tags=TACTIC,
        on=AT_THE_START,
        says="−1 Reflex and −1 Speed, but once a turn using a Tactic gives you +1 Forward",
        sequel=Ability("Voice of command", "AC-183", "auto", (Gain("Forward"),), tags="ONCE", on=AFTER_A_TACTIC),
    ),
    Ability(
        "Blaze of Glory",
        "AC-184",
        "act",
        (Gain(EXTRA_TURN, says="take another turn"), Grant(ABLAZE)),
        tags=f"{MASTERY} EXHAUST",
        needs=Requirement(lambda _, pilot, __: not pilot.critical, "You are Critical already."),
        says="take another turn straight after this one, and go Critical as it ends",
    ),
    between_sorties(
        "Old Dog, New Tricks", "AC-185", "learn three base perks, and lose 4 points of pilot stats for good"
    ),
    between_sorties(
        "Recommended Trainer",
        "AC-186",
        "retire. For each Coin that you have left, another pilot gains +1 to a stat or 50 RP; your successor "
        "starts with both replacement perks and one of your Tours",
    ),
)
