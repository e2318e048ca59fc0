"""The Tactics of each Specialization."""

from engine.rulesets.aces_energy.abilities import Ability, Cost, Moment, Requirement, Trigger
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.checks import ATTACK
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.effects import Cancel, DealAgain, Energy, Gain, MoreDamage, Restore, SetTier
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.state import Pilot, Sortie, Step
from engine.rulesets.aces_energy.targets import A_POOL

AT_THE_START = Trigger("start", "From the start")
LOAD_SHED = 4  # Cap


def _in_a_joust(sortie: Sortie, pilot: Pilot, moment: Moment) -> bool:
    return "JOUST" in abilities()[moment.ability].tagged


def _aircraft_flies_on(sortie: Sortie, pilot: Pilot, moment: Moment) -> bool:
    return moment.enemy is not None and sortie.enemy(moment.enemy).kind == "air" and sortie.enemy(moment.enemy).in_play


def _ally_has_spent_it(sortie: Sortie, pilot: Pilot, step: Step) -> bool:
    ally = sortie.pilot(step.allies[0])
    return ally.pool(step.option) < ally.stats[POOLS.index(step.option)]


SPECIALIZATIONS = {
    "Multitooler": (
        Ability(
            "Polished Machine",
            "AC-26",
            "pos",
            (Gain("No MAP", until="round", says="ignore MAP until your next turn"),),
            Cost(cap=1),
        ),
        Ability(
            "Heavy Load",
            "AC-29",
            "auto",
            (Gain("Cap", 2), Gain("Laden", says="−1 Manu until you have spent 4 Cap"), Gain("Manu", -1)),
            on=AT_THE_START,
            says="+2 Cap, and −1 Manu until you have spent 4 Cap",
            sequel=Ability(
                "Load shed",
                "AC-29",
                "auto",
                (Gain("Manu"),),
                Cost(token="Laden"),
                "QUIET",
                Trigger("paid", holds=lambda _, pilot, __: pilot.cap_spent >= LOAD_SHED),
            ),
        ),
    ),
    "Knife Fighter": (
        Ability(
            "Bloodletting",
            "AC-34",
            "react",
            (DealAgain(),),
            Cost(1, cap=1),
            on=Trigger("dealt", "When you damage an aircraft", _aircraft_flies_on),
        ),
        Ability(
            "Razor Wire",
            "AC-37",
            "react",
            (Gain("Advantage", only=ATTACK),),
            on=Trigger(
                "consequences", "When you fail and Face Consequences", lambda _, __, roll: not roll.tier.succeeds
            ),
        ),
    ),
    "Hammer-Dropper": (
        Ability(
            "Just a Flesh Wound",
            "AC-45",
            "react",
            (Gain("Forward"),),
            on=Trigger("consequences", "When you Face Consequences"),
        ),
        Ability(
            "Reinforced Plates",
            "AC-47",
            "react",
            (Cancel("ignore it"),),
            Cost(cap=2),
            "DEFEND",
            Trigger("hit", "When you would take a hit of 1", lambda _, __, hit: hit.amount == 1),
        ),
    ),
    "Disc Jockey": (
        Ability(
            "Diss Track",
            "AC-56",
            "act",
            (Restore("ally"),),
            Cost(1),
            "EXHAUST",
            allies=1,
            options=A_POOL,
            needs=Requirement(_ally_has_spent_it, "The ally has spent none of that stat."),
        ),
        Ability(
            "Scatman's Spirit",
            "AC-58",
            "auto",
            (Gain("Own ally", only="Ally Jam", says="you may be one of Ally Jam's targets"),),
            on=AT_THE_START,
        ),
    ),
    "Ambush Predator": (
        Ability(
            "Rattlesnake Eyes",
            "AC-78",
            "react",
            (SetTier(Tier.PERFECT),),
            Cost(1),
            "EXHAUST",
            Trigger("rolled", "On a Critical Failure", lambda _, __, roll: roll.tier == Tier.CRITICAL_FAILURE),
        ),
        Ability(
            "Lyudmila's Legacy",
            "AC-80",
            "react",
            (Energy(2),),
            Cost(1),
            on=Trigger("kill", "When you destroy an enemy"),
        ),
    ),
    "Duelist": (
        Ability(
            "Lancebreaker",
            "AC-111",
            "auto",
            (MoreDamage(1),),
            on=Trigger("dealing", "When a Joust deals damage", _in_a_joust),
        ),
        Ability(
            "Tilt Tactician", "AC-112", "auto", (Gain("Closure"),), on=Trigger("used", "After a Joust", _in_a_joust)
        ),
    ),
}

TACTICS = tuple(tactic for tactics in SPECIALIZATIONS.values() for tactic in tactics)
