"""A game at one moment, and the decisions that move it on. Everything here is a frozen value."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any, Generic, NamedTuple, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.dice import Dice
from engine.events import Event, Side
from engine.rolls import Roll

if TYPE_CHECKING:
    from engine.table import Table

P = TypeVar("P", bound="Position")
U = TypeVar("U", bound="Unit")
V = TypeVar("V")
Name = Annotated[str, Meta(max_length=40)]  # as a file may give it


class Outcome(Struct, frozen=True):
    winner: Side | None
    reason: str
    margin: int  # by how many points; 0 for a draw

    @property
    def verdict(self) -> str:
        return f"{self.winner.title()} wins" if self.winner else "A draw"


class Unit(Struct, frozen=True, kw_only=True):
    id: int  # its place in the position's units
    name: str  # unique, so that actions and events can go by it
    side: Side


class Options(Struct, frozen=True, kw_only=True):
    """Each ruleset adds its own."""

    round_limit: Annotated[int, Meta(ge=1, le=200)] = 20


class Position(Struct, frozen=True, kw_only=True):
    """All that lies on the table. Each ruleset adds its own fields."""

    units: tuple[Unit, ...]
    options: Options
    round: int = 0
    outcome: Outcome | None = None

    @property
    def active(self) -> Unit:
        """The unit whose turn it is. A game whose turns are not all a unit's gives its own `side` instead."""
        raise NotImplementedError

    @property
    def side(self) -> Side:
        return self.active.side

    @property
    def rounds_left(self) -> int:
        """After this one."""
        return self.options.round_limit - self.round

    @property
    def secrets(self) -> frozenset[str]:
        """A name for each thing that one side may not see yet. One that leaves this set has been shown."""
        return frozenset()

    def seen_by(self: P, side: Side) -> P:
        """With the other side's secrets blanked."""
        return self

    def with_unit(self: P, unit: Unit) -> P:
        return replace(self, units=(*self.units[: unit.id], unit, *self.units[unit.id + 1 :]))


class Refusal(NamedTuple):
    """Why an action is not offered."""

    rule: str
    reason: str

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})"


class Action(Struct, Generic[P], frozen=True, tag=True):
    """One small decision. `str(action)` describes it."""

    def refusal(self, position: P) -> Refusal | None:
        return None

    def peers(self, position: P) -> Iterable[Action[P]] | None:
        """The legal actions of its own sort, where those are much quicker to list than all of them."""
        return None

    def forecast(self, position: P) -> tuple[Roll, ...]:
        """The rolls that it calls for, in order."""
        return ()

    def perform(self, table: Table[P]) -> None:
        raise NotImplementedError


class Answer(Action[Any], frozen=True):
    """The reply to a question that paused an action."""

    label: str

    def __str__(self) -> str:
        return self.label


class Choice(Struct, Generic[V], frozen=True):
    label: str
    value: V  # what the rule that asked gets back
    rolls: tuple[Roll, ...] = ()


class Question(Struct, Generic[V], frozen=True):
    kind: str
    rule: str
    unit: Unit  # its side answers
    prompt: str
    choices: tuple[Choice[V], ...]  # the likeliest wish first
    urgent: bool = False  # too much is at stake for the first choice to be offered as the usual one

    def choice(self, answer: Action[Any]) -> Choice[V] | None:
        if isinstance(answer, Answer):
            for choice in self.choices:
                if choice.label == answer.label:
                    return choice
        return None


class Pause(Struct, Generic[P], frozen=True):
    """An action left half done. It goes on by being run again from `before`, with these dice and answers."""

    before: P
    action: Action[P]
    faces: tuple[int, ...]
    answers: tuple[Answer, ...]
    told: int  # how many of its events have been reported
    question: Question[Any]


class State(Struct, Generic[P], frozen=True):
    position: P
    dice: Dice
    pause: Pause[P] | None = None

    @property
    def side(self) -> Side:
        return self.pause.question.unit.side if self.pause else self.position.side


class Step(Struct, Generic[P], frozen=True):
    """One decision and what came of it."""

    side: Side | None  # None for the opening
    label: str
    events: tuple[Event, ...]
    state: State[P]
