"""Games in which one unit acts at a time: whose turn it is, whom it can fight, and ties for initiative."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.rolls import Roll
from engine.state import Position, Unit
from engine.table import Table


class Combatant(Unit, frozen=True, kw_only=True):
    @property
    def in_play(self) -> bool:
        """Whether it has arrived, and has neither left nor been lost."""
        return True


C = TypeVar("C", bound=Combatant)


class Turn(Struct, frozen=True):
    """The turn under way. Each ruleset adds the marks that last for one."""

    unit: int


class TurnPosition(Position, Generic[C], frozen=True, kw_only=True):
    units: tuple[C, ...]
    turn: Turn = Turn(0)
    order: tuple[int, ...] = ()  # of this round's turns

    @property
    def active(self) -> C:
        return self.units[self.turn.unit]

    def enemies_of(self, unit: C) -> list[C]:
        return [other for other in self.units if other.side != unit.side and other.in_play]

    def enemy_named(self, name: str) -> C | None:
        """Among those of the unit whose turn it is."""
        return next((enemy for enemy in self.enemies_of(self.active) if enemy.name == name), None)


class OrderedPosition(TurnPosition[C], frozen=True, kw_only=True):
    """Of a game whose order holds for a whole round."""

    turns_begun: int = 0  # in this round

    def yet_to_act(self, unit: C) -> bool:
        return unit.id in self.order[self.turns_begun :]


def mark_turn(table: Table[Any], **changes: object) -> None:
    table.update(turn=replace(table.position.turn, **changes))


class Ranked(Protocol):
    @property
    def initiative(self) -> tuple[int, ...]:
        """Its total, then whatever breaks ties, in order."""


def ties_with(unit: Ranked, other: Ranked) -> bool:
    """Whether its initiative, as far as it goes, is also the other's."""
    return unit is not other and other.initiative[: len(unit.initiative)] == unit.initiative


def roll_off(table: Table[Any], tied: Callable[[], Sequence[Any]], kind: str, rule: str, wording: str) -> None:
    """Each `tied` unit puts another d20 on the end of its initiative, until none is."""
    while rolling := tied():
        for unit in rolling:
            throw = table.throw(Roll(name="Roll-off", rule=rule, sides=(20,)))
            table.change(unit, initiative=(*unit.initiative, throw.total))
            table.tell(kind, rule, unit, wording, throw)
