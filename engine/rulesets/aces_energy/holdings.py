"""Giving and taking what pilots hold, and how long it lasts."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from engine.rulesets.aces_energy.state import GRANTED, NEXT_CHECK, Held, Pilot, SortieTable

Until = Literal["roll", "turn", "round", "next", "second round", "third round", "mission"]
LASTING: dict[Until, str] = {
    "roll": " for your next Check",
    "turn": " this turn",
    "round": " until your next turn",
    "next": " until your next turn ends",
    "second round": " until your turn after next",
    "third round": " for three turns",
    "mission": "",
}
EVERY = 1000  # as an amount to take


def lapse_of(pilot: Pilot, until: Until) -> int:
    next_start = pilot.clock + 1 + pilot.clock % 2
    return {
        "roll": NEXT_CHECK,
        "turn": pilot.clock + 1,
        "round": next_start,
        "next": next_start + 1,
        "second round": next_start + 2,
        "third round": next_start + 4,
        "mission": 0,
    }[until]


def give(
    table: SortieTable,
    pilot: Pilot,
    what: str,
    amount: int,
    source: str,
    rule: str,
    only: str = "",
    until: Until = "mission",
) -> None:
    pilot = table.now(pilot)
    if amount:
        hold(table, pilot, (*pilot.held, Held(what, amount, source, rule, only, lapse_of(pilot, until))))


def take(table: SortieTable, pilot: Pilot, what: str, amount: int = EVERY, *uses: str) -> None:
    """Those tied to one of these uses go before those that would serve for anything."""
    pilot = table.now(pilot)
    fitting = [held for held in pilot.held if held.what == what and (not held.only or held.only in uses)]
    if not (fitting and amount):
        return
    kept = list(pilot.held)
    for held in sorted(fitting, key=lambda each: not each.only):
        taken = min(amount, abs(held.amount))
        amount -= taken
        place = kept.index(held)
        kept[place : place + 1] = [replace(held, amount=held.amount - taken)] if taken < abs(held.amount) else []
    hold(table, pilot, kept)


def tick(table: SortieTable, pilot: Pilot) -> Pilot:
    """A turn of theirs starts or ends."""
    pilot = table.now(pilot)
    pilot = table.change(pilot, clock=pilot.clock + 1)
    return hold(table, pilot, [held for held in pilot.held if not 0 < held.lapses <= pilot.clock])


def end_check(table: SortieTable, pilot: Pilot) -> None:
    """What lasted for one Check lapses."""
    pilot = table.now(pilot)
    if any(held.lapses == NEXT_CHECK for held in pilot.held):
        hold(table, pilot, [held for held in pilot.held if held.lapses != NEXT_CHECK])


def hold(table: SortieTable, pilot: Pilot, held: Sequence[Held]) -> Pilot:
    granted = tuple([each.only for each in held if each.what == GRANTED])
    return table.change(pilot, held=tuple(held), granted=granted)
