"""The Tactics of the Hammer-Dropper."""

from engine.rulesets.aces_energy.abilities import Ability, Cost, Targets
from engine.rulesets.aces_energy.attacks import Attack
from engine.rulesets.aces_energy.control import Grant, Limit, May, flip
from engine.rulesets.aces_energy.effects import Energy, Escalate, Gain
from engine.rulesets.aces_energy.figures import stat
from engine.rulesets.aces_energy.fortunes import Face
from engine.rulesets.aces_energy.gunfire import Cancel, Defeat, MoreDamage
from engine.rulesets.aces_energy.moments import Moment, Trigger
from engine.rulesets.aces_energy.state import Pilot, Sortie, Step
from engine.rulesets.aces_energy.switches import ORDNANCE
from engine.rulesets.aces_energy.talents.common import MASTERY, TACTIC, against, using
from engine.rulesets.aces_energy.talents.shots import Aimed, only_at, special_shot


def _worst_threats(sortie: Sortie, pilot: Pilot, step: Step) -> list[int]:
    near = sortie.enemies_in(pilot.zone)
    raiders = {enemy.id: enemy.charge for enemy in near if "Raider" in enemy.type.traits}
    threats = raiders or {enemy.id: enemy.type.points for enemy in near if enemy.armed and enemy.kind == "surface"}
    return [number for number, threat in threats.items() if threat == max(threats.values())]


def _raider_stirs(sortie: Sortie, pilot: Pilot, move: Moment) -> object:
    return move.what in ("Line up", "Attack") and against("Raider")(sortie, pilot, move)


FANGS = special_shot(
    "Fanged Snapshot",
    "AC-49",
    Aimed(bonus=lambda pilot, _: max(0, stat(pilot, "A2G"))),
    "attack, adding your A2G to the roll as a bonus",
    1.3,
)

TACTICS: tuple[Ability, ...] = (
    Ability(
        "Just a Flesh Wound",
        "AC-45",
        "react",
        (Gain("Forward"),),
        tags=TACTIC,
        on=Trigger("consequences", "When you Face Consequences"),
    ),
    Ability(
        "Gun Runner",
        "AC-46",
        "act",
        (Attack(), flip((), (Limit(), Face()))),
        Cost(1),
        "TACTIC ATTACK",
        targets=only_at(lambda _, enemy: enemy.kind == "surface", "No surface unit is in your zone.", replaceable=True),
        says="strafe a surface unit, free of MAP. Then flip a coin: on tails, Exhaust and Face Consequences",
    ),
    Ability(
        "Reinforced Plates",
        "AC-47",
        "react",
        (Cancel("ignore it"),),
        Cost(cap=2),
        "TACTIC DEFEND",
        Trigger("hit", "When you would take a hit of 1", lambda _, __, hit: hit.amount == 1),
    ),
    Ability(
        "Armor Penetration",
        "AC-48",
        "react",
        (MoreDamage(doublings=1),),
        Cost(cap=1),
        "TACTIC FATIGUE",
        Trigger("dealing", "When you hit a surface unit", against("surface")),
    ),
    Ability(
        "Fire Fangs",
        "AC-49",
        "react",
        (Grant(FANGS), May(FANGS)),
        Cost(2),
        TACTIC,
        Trigger("dealt", "When you damage a ground unit", against("ground")),
        says="gain a Snapshot that adds your A2G to its roll as a bonus",
    ),
    Ability(
        "Shark's Smile",
        "AC-50",
        "react",
        (Energy(2), Escalate()),
        Cost(cap=1),
        TACTIC,
        Trigger("used", "After you fire ordnance", lambda _, __, used: used.what == ORDNANCE),
    ),
    Ability(
        "Clutch CAS",
        "AC-51",
        "act",
        (Attack(),),
        Cost(2),
        "TACTIC ATTACK",
        targets=Targets(_worst_threats, "No Raider or armed surface unit is in your zone.", replaceable=True),
        says="attack the most Charged Raider, or else the armed surface unit with most Points, free of MAP",
    ),
    Ability(
        "Hammerfall",
        "AC-52",
        "auto",
        (Gain("Snapshot", 2),),
        tags=MASTERY,
        on=Trigger("used", "After you use Interdiction", using("Interdiction", "INTERDICTION")),
    ),
    Ability(
        "Danger Close",
        "AC-53",
        "react",
        (Gain("Snapshot"),),
        Cost(cap=2),
        "TACTIC MASTERY FATIGUE",
        Trigger("awacs", "When a Raider Lines up or attacks", _raider_stirs, "any"),
    ),
    Ability(
        "Ablative Armour",
        "AC-54",
        "free",
        (Defeat(3),),
        Cost(surv=1),
        "TACTIC MASTERY DEFEND EXHAUST",
        Trigger("end", "As your turn ends", lambda _, pilot, __: pilot.locked),
    ),
)
