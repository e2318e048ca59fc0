"""The Tactics of the Storyteller."""

from engine.rulesets.aces_energy import critical, harm
from engine.rulesets.aces_energy.abilities import Ability, Cost, Requirement
from engine.rulesets.aces_energy.control import For, Grant, May
from engine.rulesets.aces_energy.effects import FOE, Gain, Restore, Special
from engine.rulesets.aces_energy.fortunes import Earn, Face
from engine.rulesets.aces_energy.moments import Trigger
from engine.rulesets.aces_energy.state import EXTRA_TURN
from engine.rulesets.aces_energy.talents.common import MASTERY, TACTIC, after_a_tactic_of, between_sorties, using
from engine.rulesets.aces_energy.talents.patterns import spent_pools, the_one_marked
from engine.rulesets.aces_energy.targets import AT_THE_START, OPEN

VILLAIN = "Villain"
_LOCK_ON_FOR_ALL = For("flight", (Gain("Lock On"),))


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
        needs=Requirement(
            lambda _, pilot, step: pilot.past.missions or step.allies == (pilot.id,),
            "You have no earlier mission to tell an ally of.",
        ),
        says="gain Lock On. Once you have flown a mission of this career, you may give it to an ally instead",
        worth=0.15,
    ),
    Ability(
        "Three Act Structure",
        "AC-180",
        "react",
        (Face(), Gain("Forward", only=FOE), Gain(VILLAIN, only=FOE, says="it is your Villain"), Grant(THIRD_ACT)),
        Cost(1),
        f"{TACTIC} EXHAUST",
        Trigger("awacs", "When an enemy unit acts", lambda _, __, move: move.enemy is not None, "any"),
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
        says="−1 Reflex and −1 Speed, but once a turn using a Storyteller Tactic gives you +1 Forward",
        sequel=Ability(
            "Voice of command", "AC-183", "auto", (Gain("Forward"),), tags="ONCE", on=after_a_tactic_of("Storyteller")
        ),
    ),
    Ability(
        "Blaze of Glory",
        "AC-184",
        "act",
        (Special(lambda use: critical.go_critical(use.table, use.pilot), ""), Gain(EXTRA_TURN, says="fly again")),
        tags=f"{MASTERY} EXHAUST",
        needs=Requirement(lambda _, pilot, __: not pilot.critical, "You are Critical already."),
        says="go Critical now. If you are still flying, take another turn straight after this one",
        worth=-9.0,  # Foresight does not see the Odds being faced
    ),
    between_sorties(
        "Old Dog, New Tricks", "AC-185", "learn three base perks, and lose 4 points of pilot stats for good"
    ),
    between_sorties(
        "Recommended Trainer",
        "AC-186",
        "retire. For each Coin that you have left, another pilot completes a Deployment of your choice. Your "
        "successor starts with both replacement perks and one of your Tours",
    ),
)
