"""AE-37 to AE-42 and AE-63 to AE-65: the maneuvers that open a turn."""

from engine.rulesets.aces_energy.abilities import Ability, Cost, Requirement, Use
from engine.rulesets.aces_energy.absences import FOR_GOOD, RESUPPLY
from engine.rulesets.aces_energy.data import ZONES
from engine.rulesets.aces_energy.effects import (
    Energy,
    Gain,
    Special,
)
from engine.rulesets.aces_energy.figures import starting_energy
from engine.rulesets.aces_energy.holdings import give, take


def _change_zone(use: Use) -> None:
    pilot = use.table.change(use.pilot, zone=1 - use.pilot.zone)
    use.table.tell("move", "AE-41", pilot, "{unit} moves to zone {zone}", zone=ZONES[pilot.zone])


def _head_home(use: Use) -> None:
    plan = "Resupplying" if use.step.option == RESUPPLY else "Withdrawing"
    give(use.table, use.pilot, plan, 1, "Withdraw", "AE-42", until="turn")


def _jettison(use: Use) -> None:
    pilot = use.table.change(use.pilot, energy=starting_energy(use.sortie, use.pilot))
    use.table.tell("energy", "AE-63", pilot, "{unit} is back at {energy} Energy", energy=pilot.energy)


POSITIONINGS = (
    Ability("Fly Straight", "AE-37", "pos", (Energy("X"),), x=lambda *_: range(5), says="gain up to 4 Energy"),
    Ability(
        "Full Throttle",
        "AE-38",
        "pos",
        (Energy("X"),),
        Cost(cap=1),
        "FATIGUE",
        x=lambda *_: range(8),
        says="gain up to 7 Energy",
    ),
    Ability(
        "Boom and Zoom",
        "AE-39",
        "pos",
        (
            Energy(3),
            Special(lambda use: take(use.table, use.pilot, "Zoom"), ""),
            Gain("Zoom", "Speed", says="then 1 more a turn, for as many turns as your Speed"),
        ),
        Cost(cap=1),
    ),
    Ability(
        "Enter a Rate Fight",
        "AE-40",
        "pos",
        (Energy(2), Gain("Closure", "Manu")),
        Cost(cap=1),
        says="gain 2 Energy, and a Closure for each point of Manu",
    ),
    Ability(
        "Reposition",
        "AE-41",
        "pos",
        (Energy(2), Special(_change_zone, "move to the other zone")),
        needs=Requirement(lambda sortie, *_: sortie.sitrep.zones > 1, "This sortie has one zone."),
    ),
    Ability(
        "Withdraw",
        "AE-42",
        "pos",
        (Special(_head_home, "only defend this turn, then leave the fight"),),
        options=lambda _, pilot, __: [FOR_GOOD] if pilot.critical else [RESUPPLY, FOR_GOOD],
    ),
    Ability(
        "Jettison the Excess",
        "AE-63",
        "pos",
        (Special(_jettison, "set your Energy to its starting value"),),
        tags="EXHAUST",
        role="Multirole",
    ),
    Ability(
        "Alley Fighter",
        "AE-64",
        "pos",
        (Gain("Alley", until="round", says="until your next turn, gain Snapshot for every 4 Energy you pay"),),
        tags="EXHAUST",
        role="Interceptor",
    ),
    Ability(
        "Interdiction",
        "AE-65",
        "pos",
        (Gain("Perfect Snapshot"),),
        Cost(5),
        role="Strike",
        says="gain a Snapshot that is Perfect without a roll",
    ),
)
