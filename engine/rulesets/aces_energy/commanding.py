"""The AWACS's decisions."""

from collections.abc import Iterable, Iterator, Sequence

from engine.rolls import Roll
from engine.rulesets.aces_energy import awacs, incidents, reactions, rounds
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.foresight import thrown_in
from engine.rulesets.aces_energy.moves import NOT_NOW, Move, named
from engine.rulesets.aces_energy.ploys import ASK, PUT_SOMEWHERE, SEPARATE
from engine.rulesets.aces_energy.state import NOBODY, Enemy, Pilot, Sortie, SortieTable
from engine.state import Refusal

EVENT = "Event"


class Command(Move, frozen=True):
    """One action of one enemy unit."""

    unit: str
    order: awacs.Order
    target: str = ""  # a pilot or the Ward

    def __str__(self) -> str:
        return f"{self.unit}: {self.order} {self.target}".strip()

    def _enemy(self, sortie: Sortie) -> Enemy | None:
        return next((enemy for enemy in sortie.enemies if enemy.name == self.unit), None)

    def _victim(self, sortie: Sortie) -> int:
        return next((pilot.id for pilot in sortie.pilots if pilot.name == self.target), NOBODY)

    def refusal(self, position: Sortie) -> Refusal | None:
        if position.side != "red" or not (enemy := self._enemy(position)):
            return NOT_NOW
        return awacs.refusal(position, enemy, self.order) or (None if self.order == "Run" else must_reinforce(position))

    def peers(self, position: Sortie) -> Iterable["Command"]:
        return (
            () if self.refusal(position) else commands(position, [each for each in awacs.ORDERS if each == self.order])
        )

    def forecast(self, position: Sortie) -> tuple[Roll, ...]:
        enemy = self._enemy(position)
        return (awacs.attack_roll(position, enemy, self._victim(position)),) if enemy and self.order == "Attack" else ()

    def make(self, table: SortieTable) -> None:
        sortie, enemy = table.position, self._enemy(table.position)
        assert enemy
        if sortie.phase == "interrupt":
            table.tell("interrupt", "AE-92", sortie.awacs, "The AWACS Interrupts")
        awacs.carry_out(table, enemy, self.order, self._victim(sortie))
        if sortie.phase == "interrupt":
            rounds.end_interrupt(table)


def must_reinforce(sortie: Sortie) -> Refusal | None:
    due = sortie.phase == "awacs" and awacs.next_reserve(sortie)
    return Refusal("AE-93", "The AWACS must Reinforce first.") if due else None


class Reinforce(Move, frozen=True):
    def __str__(self) -> str:
        return "Reinforce"

    def refusal(self, position: Sortie) -> Refusal | None:
        return None if must_reinforce(position) else Refusal("AE-90", "No Reserve unit can be called now.")

    def make(self, table: SortieTable) -> None:
        awacs.reinforce(table)


class Ploy(Move, frozen=True):
    name: str
    pilot: str = ""
    stat: str = ""

    def __str__(self) -> str:
        return f"{self.name}" + f": {self.pilot}" * bool(self.pilot) + f"'s {self.stat}" * bool(self.stat)

    def refusal(self, position: Sortie) -> Refusal | None:
        if position.phase != "awacs":
            return NOT_NOW
        if position.awacs.ploy_used or position.awacs.escalation < 1:
            return Refusal("AE-91", "The AWACS has one ploy a turn, for 1 Escalation.")
        return awacs.seen_through(position) or must_reinforce(position)

    def forecast(self, position: Sortie) -> tuple[Roll, ...]:
        return (incidents.EVENT,) if self.name == EVENT else thrown_in(position, self.make)[:1]

    def make(self, table: SortieTable) -> None:
        sortie = table.position
        awacs.spend(table, 1)
        table.change(sortie.awacs, ploy_used=True)
        if self.name == EVENT:
            incidents.roll_event(table)
        else:
            wording = "The AWACS's ploy against {target}: {ploy}"
            table.tell("ploy", "AE-91", sortie.awacs, wording, ploy=self.name, target=self.pilot)
            reactions.compel(table, sortie.pilot(named(sortie, self.pilot)), self.name, self.stat)


class EndTurn(Move, frozen=True):
    raise_stakes: bool = False

    def __str__(self) -> str:
        return "Raise the Stakes and end the turn" if self.raise_stakes else "End the turn"

    def refusal(self, position: Sortie) -> Refusal | None:
        if position.phase != "awacs":
            return NOT_NOW
        short = self.raise_stakes and position.awacs.escalation < 2
        return Refusal("AE-86", "There would be no Escalation left to keep.") if short else must_reinforce(position)

    def make(self, table: SortieTable) -> None:
        rounds.end_awacs_turn(table, raise_stakes=self.raise_stakes)


class HoldFire(Move, frozen=True):
    def __str__(self) -> str:
        return "Do not Interrupt"

    def refusal(self, position: Sortie) -> Refusal | None:
        return None if position.phase == "interrupt" else NOT_NOW

    def make(self, table: SortieTable) -> None:
        rounds.end_interrupt(table)


def commands(sortie: Sortie, orders: Sequence[awacs.Order] = awacs.ORDERS) -> Iterator[Command]:
    for enemy in sortie.enemies:
        for order in orders:
            if awacs.refusal(sortie, enemy, order):
                continue
            targets = (
                [awacs.victim_name(sortie, each) for each in awacs.victims(sortie, enemy)]
                if order == "Attack"
                else [""]
            )
            yield from (Command(enemy.name, order, target) for target in targets)


def ploys_on(pilot: Pilot) -> list[Ploy]:
    return [
        *(Ploy(ASK, pilot.name, pool) for pool in POOLS),
        Ploy(SEPARATE, pilot.name),
        Ploy(PUT_SOMEWHERE, pilot.name),
    ]
