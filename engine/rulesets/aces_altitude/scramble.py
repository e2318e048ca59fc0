"""Entering the fight (AH-6 to AH-11)."""

from collections.abc import Sequence

from engine.rolls import Die, Roll
from engine.rulesets.aces_altitude.checks import flight
from engine.rulesets.aces_altitude.pools import roll_into_pool
from engine.rulesets.aces_altitude.state import Sky, SkyAction, SkyTable, Unit
from engine.rulesets.aces_altitude.timing import phase_refusal
from engine.state import Refusal
from engine.turns import mark_turn, roll_off, ties_with

MOST_ROLLS = 4
# For the interface, which keeps the clocks (AH-7, AH-17).
SCRAMBLE_SECONDS, ROLL_SECONDS, DAYLIGHT_SECONDS = 5.0, 1.25, 60.0


def opening_altitude(face: int) -> int:
    """AH-9."""
    return 2 + (face - 1) // 4


def scramble_roll(unit: Unit) -> Roll:
    return Roll(name="Scramble", rule="AH-6", sides=(20,), modifiers=flight(unit))


def better(face: int) -> Roll:
    """AH-6: a re-roll, as a try at beating the face that it gives up."""
    return Roll(name="Re-roll", rule="AH-6", sides=(20,), target=face + 1)


def roll_in_secret(table: SkyTable, unit: Unit) -> None:
    """AH-8: no event tells of it, since even a re-roll says something of the die."""
    table.change(unit, scramble=(*table.now(unit).scramble, table.die(20)))


def due(sky: Sky) -> list[Unit]:
    return [unit for unit in sky.units if unit.arrives == sky.round]


def next_to_scramble(table: SkyTable) -> None:
    """Give the next unit its first roll or, once all are final, show them."""
    if unit := next((unit for unit in due(table.position) if not unit.scramble), None):
        mark_turn(table, unit=unit.id)
        roll_in_secret(table, unit)
    else:
        enter(table, due(table.position), "AH-9")
        mark_turn(table, phase="over")


def join_late(table: SkyTable) -> None:
    """AH-10."""
    for unit in due(table.position):
        table.change(unit, scramble=(table.die(20),))
    enter(table, due(table.position), "AH-10")


def enter(table: SkyTable, units: Sequence[Unit], rule: str) -> None:
    """AH-6, AH-9, AH-11."""
    for unit in units:
        throw, altitude = (
            scramble_roll(unit).summed((Die("d20", unit.scramble[-1:]),)),
            opening_altitude(unit.scramble[-1]),
        )
        table.change(unit, fate="flying", arrives=None, altitude=altitude, initiative=(throw.total, unit.flight))
        table.change(unit, reaction=True, dodging=False, dive_attack=0, dive_ac=0)
        table.tell("enter", rule, unit, "{unit} scrambles to altitude {altitude}", throw, altitude=altitude)
    newcomers = [unit.id for unit in units]
    roll_off(table, lambda: _tied(table.position, newcomers), "roll-off", "AH-6", "{unit} rolls to break a tie")
    everyone = table.position.units
    order = [number for number in table.position.order if number not in newcomers]
    for number in newcomers:
        slower = (
            place for place, other in enumerate(order) if everyone[other].initiative < everyone[number].initiative
        )
        order.insert(next(slower, len(order)), number)
    table.update(order=tuple(order))
    for unit in units if table.position.options.opening_die else ():
        roll_into_pool(table, unit, 1, "AH-11", "the opening die")


def _tied(sky: Sky, newcomers: list[int]) -> list[Unit]:
    """AH-6: only a tie with a newcomer is broken."""
    flying = [unit for unit in sky.units if unit.flying]
    return [
        unit
        for unit in flying
        if any(ties_with(unit, other) for other in flying if unit.id in newcomers or other.id in newcomers)
    ]


class Keep(SkyAction, frozen=True):
    def __str__(self) -> str:
        return "Keep"

    def refusal(self, sky: Sky) -> Refusal | None:
        return phase_refusal(sky, "scramble")

    def perform(self, table: SkyTable) -> None:
        next_to_scramble(table)


class Reroll(SkyAction, frozen=True):
    def __str__(self) -> str:
        return "Re-roll"

    def refusal(self, sky: Sky) -> Refusal | None:
        if refusal := phase_refusal(sky, "scramble"):
            return refusal
        return Refusal("AH-8", "The fourth roll stands.") if len(sky.active.scramble) >= MOST_ROLLS else None

    def perform(self, table: SkyTable) -> None:
        roll_in_secret(table, table.position.active)
