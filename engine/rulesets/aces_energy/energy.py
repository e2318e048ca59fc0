"""AE-9 to AE-12: Energy, Stalls, Overstress and altitude."""

from engine.rulesets.aces_energy import harm, reactions, variants
from engine.rulesets.aces_energy.data import ALTITUDES
from engine.rulesets.aces_energy.figures import ceiling, floor
from engine.rulesets.aces_energy.moments import Moment
from engine.rulesets.aces_energy.state import Pilot, SortieTable

STALL_HIT = 2


def gain(table: SortieTable, pilot: Pilot, amount: int) -> None:
    pilot = table.now(pilot)
    if pilot.stalled or not amount:
        return
    pilot = table.change(pilot, energy=pilot.energy + amount)
    table.tell("energy", "AE-9", pilot, "{unit} gains {amount} Energy, to {energy}", amount=amount, energy=pilot.energy)
    if (excess := min(amount, pilot.energy - ceiling(pilot) + 1)) > 0:
        table.tell("overstress", "AE-11", pilot, "{unit} Overstresses the airframe")
        harm.hit(table, pilot, excess, "AE-11")


def lose(table: SortieTable, pilot: Pilot, amount: int, *, paid: bool = False) -> None:
    pilot = table.now(pilot)
    if pilot.stalled or not amount:
        return
    pilot = table.change(pilot, energy=max(0, pilot.energy - amount))
    if not paid:
        wording = "{unit} loses {amount} Energy, to {energy}"
        table.tell("energy", "AE-9", pilot, wording, amount=amount, energy=pilot.energy)
    if pilot.energy <= floor(pilot):
        stall(table, pilot)


def stall(table: SortieTable, pilot: Pilot) -> None:
    """AE-10. On a pilot who is already Stalled it adds a turn."""
    pilot = table.change(pilot, stalled=table.now(pilot).stalled + 1)
    table.tell("stall", "AE-10", pilot, "{unit} Stalls")
    if pilot.stalled > 1:
        return
    if pilot.altitude == "Low":
        hard = variants.HARD_DECK in table.position.variants and pilot.surv
        harm.hit(table, pilot, pilot.surv if hard else STALL_HIT, "AC-14" if hard else "AE-10")
    else:
        climb(table, pilot, -1)
    reactions.respond(table, Moment("stalled", pilot.id))


def recover(table: SortieTable, pilot: Pilot) -> None:
    """At the start of a Stalled pilot's turn."""
    pilot = table.change(pilot, stalled=pilot.stalled - 1)
    if not pilot.stalled:
        table.change(pilot, energy=floor(pilot))
        table.tell("energy", "AE-10", pilot, "{unit} recovers with {energy} Energy", energy=floor(pilot))


def climb(table: SortieTable, pilot: Pilot, bands: int) -> None:
    pilot = table.now(pilot)
    altitude = ALTITUDES[max(0, min(len(ALTITUDES) - 1, ALTITUDES.index(pilot.altitude) + bands))]
    if altitude != pilot.altitude:
        table.change(pilot, altitude=altitude)
        table.tell("altitude", "AE-12", pilot, "{unit} is now {altitude}", altitude=altitude)
