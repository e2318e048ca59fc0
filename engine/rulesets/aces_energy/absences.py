"""AE-42: pilots who leave the sortie, and those who come back from Resupply."""

from engine.rulesets.aces_energy import objectives
from engine.rulesets.aces_energy.figures import floor, full_cap, full_surv, starting_energy
from engine.rulesets.aces_energy.state import Pilot, SortieTable
from engine.state import Choice, Question

RESUPPLY, FOR_GOOD = "to Resupply", "for good"
LONGEST_RESUPPLY = 7  # rounds, less the Energy spent on the way
_WORDINGS = {
    "resupplying": "{unit} leaves to Resupply, and is back in round {returns}",
    "withdrawn": "{unit} Withdraws for good",
    "bailed out": "{unit} Bails Out",
    "tagged out": "{unit} is tagged out",
    "dead": "{unit} is killed",
}


def leave(table: SortieTable, pilot: Pilot, status: str, rule: str) -> None:
    depart(table, pilot, status, rule)
    objectives.settle(table)


def depart(table: SortieTable, pilot: Pilot, status: str, rule: str) -> None:
    pilot = table.change(pilot, status=status, locks=(), stalled=0)
    table.tell("leave", rule, pilot, _WORDINGS[status], status=status, returns=pilot.returns)
    lift_jams(table, pilot)
    for enemy in table.position.enemies:
        if enemy.baited_by == pilot.id:
            table.change(enemy, baited_by=None)


def lift_jams(table: SortieTable, pilot: Pilot) -> None:
    """AE-67."""
    for enemy in table.position.roster:
        if enemy.blinded_by == pilot.id:
            table.change(enemy, blinded_by=None)
        if enemy.hindered_by == pilot.id:
            table.change(enemy, hindered_by=None, hindrance=0)


def withdraw(table: SortieTable, pilot: Pilot) -> None:
    spent = 0 if pilot.stalled else max(0, pilot.energy - floor(pilot))
    pilot = table.change(pilot, energy=pilot.energy - spent)
    if pilot.has("Withdrawing") or pilot.critical:
        leave(table, pilot, "withdrawn", "AE-42")
    else:
        table.change(pilot, returns=table.position.round + max(1, LONGEST_RESUPPLY - spent) + 1)
        leave(table, pilot, "resupplying", "AE-42")


def return_from_resupply(table: SortieTable, pilot: Pilot) -> None:
    sortie = table.position
    loads = sorted(sortie.armoury, key=lambda load: load != pilot.ordnance)
    choices = tuple(Choice(load.name, load) for load in loads)
    load = table.ask(Question("resupply", "AE-42", pilot, f"What does {pilot.name} carry back?", choices))
    table.change(
        pilot,
        status="flying",
        zone=0,
        altitude="Medium",
        energy=starting_energy(sortie, pilot),
        cap=full_cap(pilot),
        surv=full_surv(pilot),
        ordnance=load,
        ordnance_used=0,
    )
    table.tell("return", "AE-42", pilot, "{unit} is back, carrying the {load}", load=load.name)
