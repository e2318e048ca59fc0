"""The Tactics of the Multitooler."""

from engine.rulesets.aces_energy.abilities import Ability, Cost, Use
from engine.rulesets.aces_energy.attacks import Attack
from engine.rulesets.aces_energy.control import Grant
from engine.rulesets.aces_energy.effects import Energy, Gain, Special
from engine.rulesets.aces_energy.figures import stat
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.moments import Trigger
from engine.rulesets.aces_energy.talents.common import MASTERY, TACTIC, after_using, between_sorties, using
from engine.rulesets.aces_energy.talents.readiness import choose, exhausted, kept_for_cap, refresh
from engine.rulesets.aces_energy.targets import AT_THE_START, FOES

LOAD_SHED = 4  # Cap


def _swapping(name: str, rule: str, one: str, other: str) -> Ability:
    def swap(use: Use) -> None:
        gap = stat(use.pilot, other) - stat(use.pilot, one)
        use.run([Gain(one, gap, until="turn"), Gain(other, -gap, until="turn")])

    effects = Energy(2), Special(swap, f"swap your {one} and {other} this turn")
    return Ability(name, rule, "pos", effects, tags="TACTIC EXHAUST")


def _laden(name: str, rule: str, figure: str, burden: str, relief: str) -> Ability:
    """More Cap, at the price of a plane stat until some is spent."""
    lighter = Trigger("paid", holds=lambda _, pilot, __: pilot.cap_spent >= LOAD_SHED)
    says = f"−1 {figure} until you have spent {LOAD_SHED} Cap"
    return Ability(
        name,
        rule,
        "auto",
        (Gain("Cap", 2), Gain(burden, says=says), Gain(figure, -1)),
        tags=TACTIC,
        on=AT_THE_START,
        says=f"+2 Cap, and {says}",
        sequel=Ability(relief, rule, "auto", (Gain(figure),), Cost(token=burden), "QUIET", lighter),
    )


def _refresh_one(use: Use) -> None:
    if names := exhausted(use.pilot, "Multitooler"):
        refresh(use, choose(use, "Which Tactic is ready again?", names))


INTERDICTION = Ability(
    "Omnipresent strike",
    "AC-27",
    "step",
    (Attack(sure=Tier.PERFECT),),
    Cost(5),
    "GRANTED TOKEN ATTACK ORD INTERDICTION",
    targets=FOES,
    worth=2.4,
)

TACTICS: tuple[Ability, ...] = (
    _swapping("Cover Your Blindspots", "AC-23", "A2A", "A2G"),
    _swapping("Double Jointed", "AC-24", "Speed", "Manu"),
    Ability(
        "Press a Weakness",
        "AC-25",
        "react",
        (Gain("Snapshot"), kept_for_cap("Press a Weakness", "AC-25")),
        Cost(2),
        TACTIC,
        Trigger("used", "After an ally fires a Snapshot", using("Snapshot", "Perfect Snapshot", "SNAPSHOT"), "ally"),
        says="gain Snapshot. Exhaust, unless you spend 1 Cap",
    ),
    Ability(
        "Polished Machine",
        "AC-26",
        "pos",
        (Gain("No MAP", until="round", says="ignore MAP until your next turn"),),
        Cost(cap=1),
        TACTIC,
    ),
    Ability(
        "Omnipresent",
        "AC-27",
        "pos",
        (
            Grant(
                INTERDICTION,
                says="gain an Interdiction to keep: for 5 Energy and no slot, a Perfect attack with no roll",
            ),
        ),
        Cost(cap=1),
        "TACTIC EXHAUST",
    ),
    _laden("Hi-Lo-Hi Profile", "AC-28", "Speed", "Drop tanks", "Tanks dropped"),
    _laden("Heavy Load", "AC-29", "Manu", "Laden", "Load shed"),
    Ability(
        "Omniswingrole",
        "AC-30",
        "auto",
        (Special(_refresh_one, "one of your Exhausted Multitooler Tactics is ready again"),),
        tags=MASTERY,
        on=after_using("Jettison the Excess"),
    ),
    between_sorties("Second Wind", "AC-31", "when you learn this, regain a Burnt Coin"),
    between_sorties("Cross-Trained", "AC-32", "learn a Tactic of another Specialization, but not a Mastery"),
)
