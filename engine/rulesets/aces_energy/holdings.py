"""Giving and taking what pilots hold, and how long it lasts."""

from typing import Literal

from msgspec.structs import replace

from engine.rulesets.aces_energy.state import Held, Pilot, Sky

Until = Literal["turn", "round", "next", "second round", "mission"]
LASTING: dict[Until, str] = {
    "turn": " this turn",
    "round": " until your next turn",
    "next": " until your next turn ends",
    "second round": " until your turn after next",
    "mission": "",
}
EVERY = 1000  # as an amount to take


def lapse_of(pilot: Pilot, until: Until) -> int:
    next_start = pilot.clock + 1 + pilot.clock % 2
    return {
        "turn": pilot.clock + 1,
        "round": next_start,
        "next": next_start + 1,
        "second round": next_start + 2,
        "mission": 0,
    }[until]


def give(
    table: Sky, pilot: Pilot, what: str, amount: int, source: str, rule: str, only: str = "", until: Until = "mission"
) -> None:
    pilot = table.now(pilot)
    if amount:
        table.change(pilot, held=(*pilot.held, Held(what, amount, source, rule, only, lapse_of(pilot, until))))


def take(table: Sky, pilot: Pilot, what: str, amount: int = EVERY, *uses: str) -> None:
    """Those tied to one of these uses go before those that would serve for anything."""
    pilot = table.now(pilot)
    fitting = [held for held in pilot.held if held.what == what and (not held.only or held.only in uses)]
    if not fitting:
        return
    kept = list(pilot.held)
    for held in sorted(fitting, key=lambda each: not each.only):
        taken = min(amount, abs(held.amount))
        amount -= taken
        place = kept.index(held)
        kept[place : place + 1] = [replace(held, amount=held.amount - taken)] if taken < abs(held.amount) else []
    table.change(pilot, held=tuple(kept))


def tick(table: Sky, pilot: Pilot) -> Pilot:
    """A turn of theirs starts or ends."""
    pilot = table.now(pilot)
    clock = pilot.clock + 1
    return table.change(pilot, clock=clock, held=tuple([held for held in pilot.held if not 0 < held.lapses <= clock]))
