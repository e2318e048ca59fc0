"""Running the rules without dice, to see where a plan leads and what it would roll on the way."""

from collections.abc import Collection

from msgspec.structs import replace

from engine.dice import Dice
from engine.rolls import Roll, Throw
from engine.state import Action, P, Question, V
from engine.table import Table

_NO_DICE = Dice(0)


class Rehearsal(Table[P]):
    """Each roll goes as it is `assumed` to, or the other way if its rule is among the `upsets`."""

    __slots__ = ("_upsets", "rolls")

    def __init__(self, position: P, upsets: Collection[str] = ()) -> None:
        super().__init__(position, _NO_DICE)
        self.rolls: list[Roll] = []
        self._upsets = upsets

    def die(self, sides: int) -> int:
        return 1

    def throw(self, roll: Roll) -> Throw:
        self.rolls.append(roll)
        return replace(roll.throw(self.die), success=roll.assumed != (roll.rule in self._upsets), fumble=False)

    def ask(self, question: Question[V]) -> V:
        return question.choices[0].value


def rehearsed(position: P, *actions: Action[P]) -> P:
    """Where these actions lead if they go as meant."""
    rehearsal = Rehearsal(position)
    for action in actions:
        action.perform(rehearsal)
    return rehearsal.position
