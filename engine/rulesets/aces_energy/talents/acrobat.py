"""The Tactics of the Acrobat."""

from engine.rulesets.aces_energy.abilities import Ability, Cost, Effect, Use
from engine.rulesets.aces_energy.attacks import Attack
from engine.rulesets.aces_energy.control import For, Grant, Limit, May, Pick, flip
from engine.rulesets.aces_energy.data import TRACKS
from engine.rulesets.aces_energy.effects import Gain, Slots, Special
from engine.rulesets.aces_energy.fortunes import Boon
from engine.rulesets.aces_energy.gunfire import Deal, Defeat
from engine.rulesets.aces_energy.holdings import EVERY
from engine.rulesets.aces_energy.moments import Moment, Trigger
from engine.rulesets.aces_energy.prices import REACT_SLOT
from engine.rulesets.aces_energy.state import Pilot, Sortie
from engine.rulesets.aces_energy.talents.common import (
    AFTER_AN_ATTACK,
    MASTERY,
    TACTIC,
    after_using,
    both,
    checking,
    failed,
    using,
)
from engine.rulesets.aces_energy.talents.shots import only_at
from engine.rulesets.aces_energy.targets import AT_THE_START, among

TOKENS = "Snapshot", "Catch", "Dive", "Lock On", "Meld", "Closure", "Dazzle"
TAMEST = 2  # Points
RELIEF = 3  # Stress


def _handed_a_token(sortie: Sortie, pilot: Pilot, gift: Moment) -> bool:
    return gift.what in TOKENS and gift.other != pilot.id


def _taming(*tiring: Effect) -> Attack:
    """It is a tier harder, so a Mixed fails."""
    return Attack(tiring, tiring, (flip((Deal("all"),), (*tiring, For("flight", (Gain("Snapshot"),)))),))


def _unburden(use: Use) -> None:
    stress = list(use.pilot.stress)
    track = TRACKS.index(use.step.option)
    amount = min(RELIEF, stress[track])
    stress[track] -= amount
    use.table.change(use.pilot, stress=tuple(stress))
    wording = "{unit} sheds {amount} {track} Stress"
    use.table.tell("relief", "AC-76", use.pilot, wording, amount=amount, track=TRACKS[track])


TAMEABLE = only_at(
    lambda _, enemy: enemy.type.points <= TAMEST and "Key" not in enemy.type.traits,
    "It needs a unit of 2 Points or less that is not Key.",
)
TAMING = (
    "attack a unit of 2 Points or less that is not Key, for no damage. On Full or better, flip a coin: "
    "heads destroys it, and tails gives you and each ally Snapshot"
)
CUE = Ability(
    "Lion Tamer's turn",
    "AC-74",
    "step",
    (_taming(),),
    Cost(4),
    "GRANTED TOKEN ATTACK",
    targets=TAMEABLE,
    says=TAMING,
    worth=0.8,
)
LEG_UP = Ability("Leg up", "AC-73", "free", (Gain("Meld", who="ally"),), allies=1)

TACTICS: tuple[Ability, ...] = (
    Ability(
        "Pirouette",
        "AC-67",
        "auto",
        (Gain("Closure"),),
        tags="TACTIC ONCE",
        on=Trigger("got", "Once a round, when an ally gives you a token", _handed_a_token),
    ),
    Ability(
        "High Top", "AC-68", "auto", (Gain("Forward"),), tags=TACTIC, on=after_using("Fly Defensively", "Zoom Climb")
    ),
    Ability("Adagio", "AC-69", "react", (Gain("Snapshot"),), Cost(2), "TACTIC FATIGUE", AFTER_AN_ATTACK),
    Ability(
        "Aerial Silk",
        "AC-70",
        "auto",
        (Slots(1, ""), Gain("slot next turn", says="+1 slot every turn"), Gain("Cap", -2)),
        tags=TACTIC,
        on=AT_THE_START,
    ),
    Ability(
        "High Wire",
        "AC-71",
        "auto",
        (Gain("Forward"),),
        tags=TACTIC,
        on=Trigger("after", "After you fail a Nerve or Reflex Check", both(checking("Nerve", "Reflex"), failed)),
    ),
    Ability(
        "Lion Tamer",
        "AC-72",
        "act",
        (_taming(Limit()),),
        Cost(4),
        "TACTIC ATTACK",
        targets=TAMEABLE,
        says=f"{TAMING}. Exhaust, unless it is destroyed",
    ),
    Ability(
        "Parkour",
        "AC-73",
        "free",
        (Pick({"Snapshot": (Gain("Snapshot"),), "Meld for an ally": (May(LEG_UP, forced=True),)}),),
        tags="TACTIC FATIGUE",
        on=Trigger("used", "After you use another Tactic", using(TACTIC)),
        says="gain Snapshot, or give an ally Meld",
    ),
    Ability(
        "Ringmaster",
        "AC-74",
        "free",
        (For("ally", (Grant(CUE),)),),
        tags=MASTERY,
        on=after_using("Lion Tamer"),
        allies=1,
        says="an ally may use it once too, for 4 Energy and no slot",
    ),
    Ability(
        "The Greatest Show",
        "AC-75",
        "free",
        (Boon(1),),
        Cost(token=REACT_SLOT),
        "TACTIC MASTERY EXHAUST",
        after_using("Maneuver Into Position"),
        says="give up the slot that it gave, and the squadron gains 1 Favour",
        worth=1.5,
    ),
    Ability(
        "Mirror's Edge",
        "AC-76",
        "act",
        (Special(_unburden, ""), Defeat(EVERY)),
        Cost(burn=1),
        "TACTIC MASTERY EXHAUST",
        options=among(*TRACKS),
        says="Defeat all your Locked, and remove 3 Stress from one track. In a career that flips a Trait, which you "
        "name at the debrief",
    ),
)
