"""The Tactics of the Ambush Predator."""

from engine.rulesets.aces_energy.abilities import Ability, Cost, Requirement, Use
from engine.rulesets.aces_energy.attacks import Attack, Damage
from engine.rulesets.aces_energy.control import For, Grant
from engine.rulesets.aces_energy.data import PLANE_STATS
from engine.rulesets.aces_energy.effects import Energy, Escalate, Gain, Special
from engine.rulesets.aces_energy.fortunes import Heat
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.luck import SetTier
from engine.rulesets.aces_energy.moments import Trigger
from engine.rulesets.aces_energy.prices import FREE
from engine.rulesets.aces_energy.state import Pilot, Sortie
from engine.rulesets.aces_energy.switches import ORDNANCE
from engine.rulesets.aces_energy.talents.common import AFTER_AN_ATTACK, MASTERY, TACTIC
from engine.rulesets.aces_energy.talents.readiness import exhausted, refresh
from engine.rulesets.aces_energy.talents.shots import Aimed, Doubled, special_shot
from engine.rulesets.aces_energy.targets import AT_THE_START, FOES

SCHOOL, ATTACKED = "Ambush Predator", "Attacked"
REFRESH_ENERGY = 2  # for each Tactic


def _price_of_refreshing(sortie: Sortie, pilot: Pilot) -> range:
    energy = REFRESH_ENERGY * len(exhausted(pilot, SCHOOL))
    return range(max(1, energy), energy + 1)


def _refresh_all(use: Use) -> None:
    for name in exhausted(use.pilot, SCHOOL):
        refresh(use, name)


IVY_SHOT = Ability(
    "Shot from the ivy",
    "AC-82",
    "step",
    (Aimed(mixed=(Doubled(),)),),
    Cost(x="energy"),
    "GRANTED TACTIC TOKEN SNAPSHOT ATTACK ORD",
    targets=FOES,
    x=lambda _, pilot: range(pilot.energy + 1),
    says="attack at +X, for double damage",
    worth=2.6,
)
IVY = Ability(
    "Lying in wait",
    "AC-82",
    "auto",
    (Grant(IVY_SHOT, says="gain a Snapshot that deals double damage"),),
    tags="GRANTED",
    on=Trigger("turn", "When your turn starts"),
    worth=2.4,
)
SIGNAL = special_shot(
    "Signalled shot", "AC-83", Attack((Escalate(),), (Damage(), Escalate())), "attack, and Escalate", 0.9
)

TACTICS: tuple[Ability, ...] = (
    Ability(
        "Rattlesnake Eyes",
        "AC-78",
        "react",
        (SetTier(Tier.PERFECT),),
        Cost(1),
        "TACTIC EXHAUST",
        Trigger("rolled", "On a Critical Failure", lambda _, __, roll: roll.tier == Tier.CRITICAL_FAILURE),
    ),
    Ability(
        "White of Their Eyes",
        "AC-79",
        "auto",
        (
            Gain(
                FREE, only=SCHOOL, until="next", says=f"one {SCHOOL} Tactic costs no Energy, until your next turn ends"
            ),
        ),
        tags=TACTIC,
        on=Trigger("end", "When you end a turn without attacking", lambda _, pilot, __: not pilot.has(ATTACKED)),
        sequel=Ability(
            "Cover broken",
            "AC-79",
            "auto",
            (Gain(ATTACKED, until="turn", says="your cover is broken"),),
            tags="QUIET",
            on=AFTER_AN_ATTACK,
        ),
    ),
    Ability(
        "Lyudmila's Legacy",
        "AC-80",
        "react",
        (Energy(2),),
        Cost(1),
        TACTIC,
        Trigger("kill", "When you destroy an enemy"),
    ),
    Ability(
        "Katya and Lydia",
        "AC-81",
        "react",
        (Gain("Snapshot"),),
        tags="TACTIC EXHAUST",
        on=Trigger(
            "locked",
            "When an ally is Locked by an enemy that they Baited, or through Draw Fire",
            lambda _, __, lock: lock.what == "Bait" or lock.ability == "Draw Fire",
            "ally",
        ),
    ),
    Ability(
        "Cutting Through Ivy",
        "AC-82",
        "act",
        (Grant(IVY),),
        Cost(3),
        "TACTIC EXHAUST",
        says="next turn, gain a Snapshot that deals double damage, at +1 for each Energy that you put into it",
    ),
    Ability(
        "Signal to Attack",
        "AC-83",
        "pos",
        (Grant(SIGNAL, until="turn"), For("allies", (Grant(SIGNAL, until="next"),))),
        tags="TACTIC EXHAUST",
        says="you and each ally gain a Snapshot that also Escalates. It is lost when its holder next ends a turn",
    ),
    Ability(
        "Ghillied Up",
        "AC-84",
        "act",
        (Special(_refresh_all, f"all your Exhausted {SCHOOL} Tactics are ready again, for 2 Energy each"),),
        Cost(x="energy"),
        TACTIC,
        x=_price_of_refreshing,
        needs=Requirement(
            lambda sortie, pilot, step: step.x in _price_of_refreshing(sortie, pilot),
            "It costs 2 Energy for each Exhausted Tactic.",
        ),
        worth=0.5,
    ),
    Ability(
        "Have a Plan to Kill Everyone You Meet",
        "AC-85",
        "auto",
        (Gain("Forward", 2),),
        tags=MASTERY,
        on=Trigger("arrive", "When a new enemy arrives", whose="any"),
    ),
    Ability(
        "Dishonourable Pocket Sand",
        "AC-86",
        "pos",
        (Gain("Any target", until="turn", says="this turn, your ordnance fits any target and has +2 to hit"), Heat(1)),
        tags=MASTERY,
        sequel=Ability(
            "Pocket Sand",
            "AC-86",
            "auto",
            (Gain("Forward", 2),),
            tags="QUIET",
            on=Trigger("pre", holds=lambda _, pilot, roll: roll.what == ORDNANCE and pilot.has("Any target")),
        ),
    ),
    Ability(
        "Expert of CQC and OSP",
        "AC-87",
        "auto",
        (Gain("No ordnance", says="no ordnance"), *map(Gain, PLANE_STATS)),
        tags=MASTERY,
        on=AT_THE_START,
        says="you carry no ordnance, and have +1 A2A, A2G, Manu and Speed",
    ),
)
