"""Where rule code runs. It reads top to bottom: it throws dice, changes units, reports and asks.

A question with no answer yet stops the run. Once answered, the action is run again from its start with the same
dice, so nothing needs to be remembered but plain values.
"""

from collections.abc import Sequence
from typing import Any, Generic

from msgspec.structs import replace

from engine.dice import Dice
from engine.events import Event, Fact
from engine.rolls import Roll, Throw
from engine.state import Answer, P, Question, U, Unit, V


class Unanswered(Exception):
    def __init__(self, question: Question[Any]) -> None:
        self.question = question


class Table(Generic[P]):
    __slots__ = ("_answers", "_dice", "_drawn", "_thrown", "events", "faces", "position")

    def __init__(self, position: P, dice: Dice, faces: Sequence[int] = (), answers: Sequence[Answer] = ()) -> None:
        self.position = position
        self.events: list[Event] = []
        self.faces = list(faces)  # those of an earlier run come up again first
        self._thrown = 0
        self._dice = dice
        self._drawn = dice.drawn
        self._answers = iter(answers)

    @property
    def dice(self) -> Dice:
        return self._dice if self._drawn == self._dice.drawn else replace(self._dice, drawn=self._drawn)

    def die(self, sides: int) -> int:
        thrown, faces = self._thrown, self.faces
        if thrown == len(faces):
            faces.append(self._dice.face(self._drawn, sides))
            self._drawn += 1
        self._thrown = thrown + 1
        return faces[thrown]

    def pick(self, things: Sequence[V]) -> V:
        """One of them at random. A single thing takes no die."""
        return things[self.die(len(things)) - 1] if len(things) > 1 else things[0]

    def throw(self, roll: Roll) -> Throw:
        return roll.throw(self.die)

    def ask(self, question: Question[V]) -> V:
        if len(question.choices) == 1:
            return question.choices[0].value
        answer = next(self._answers, None)
        if answer is None or (choice := question.choice(answer)) is None:
            raise Unanswered(question)
        return choice.value

    def update(self, **changes: Any) -> None:
        self.position = replace(self.position, **changes)

    def now(self, unit: U) -> U:
        """The unit as it is now, whatever has happened since it was looked up."""
        return self.position.units[unit.id]  # type: ignore[return-value]

    def change(self, unit: U, **changes: Any) -> U:
        unit = replace(self.now(unit), **changes)
        self.position = self.position.with_unit(unit)
        return unit

    def tell(
        self, kind: str, rule: str, unit: Unit | None, wording: str, throw: Throw | None = None, /, **facts: Fact
    ) -> None:
        if unit:
            facts["unit"] = unit.name
        self.events.append(Event(kind, rule, self.position.round, wording, facts, unit.side if unit else None, throw))
