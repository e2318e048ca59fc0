"""How every bot thinks: the ruleset lists plans and judges positions, and the bot takes the plan it likes best."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, Protocol

from msgspec import Struct

from engine.ruleset import Ruleset
from engine.state import Action, Answer, Choice, P, Question


class View(Struct, Generic[P], frozen=True):
    """All that a bot is shown. Neither the dice to come nor the other side's secrets are in it."""

    ruleset: Ruleset[P]
    position: P
    question: Question[Any] | None
    actions: Sequence[Action[P]]


class Plan(Struct, Generic[P], frozen=True):
    """A run of actions. Gains and risks are the points expected from its rolls."""

    actions: Callable[[], tuple[Action[P], ...]]  # spelt out only for the plan that is chosen
    after: P  # where it leaves things if it goes as meant
    gain: float = 0.0
    risk: float = 0.0


class Judgement(NamedTuple):
    promise: float  # points in hand and likely to come
    danger: float  # points likely to be lost before the next turn


class Tactics(Protocol[P]):
    """A ruleset's sense of one position, for the side that decides in it."""

    def plans(self) -> Iterable[Plan[P]]: ...

    def judge(self, position: P) -> Judgement: ...

    def worth(self, question: Question[Any], choice: Choice[Any]) -> float: ...


class Temperament(NamedTuple):
    caution: float  # how much the enemy's reply counts
    nerves: float  # the spread of its misjudgements, in points
    glance: int | None = None  # how many plans it looks at, if not all


TEMPERAMENTS = {
    # Fixed on its target: it neglects its own tail, misjudges close calls and often misses the best move.
    "rookie": Temperament(caution=0.0, nerves=0.1, glance=7),
    "veteran": Temperament(caution=1.0, nerves=0.005),
}
LEVELS = ("random", *TEMPERAMENTS)
GLARING = 3.0  # points. A plan that is this much better than the rest cannot be overlooked


def think(level: str, seed: int, view: View[P]) -> tuple[Action[P], ...]:
    """The actions that a bot means to take. They hold until a die is thrown."""
    chance = Random(seed)
    if level == "random" or len(view.actions) == 1:
        return (chance.choice(view.actions),)
    caution, nerves, glance = TEMPERAMENTS[level]
    tactics = view.ruleset.tactics(view.position)

    def misjudged(points: float) -> float:
        return points + chance.gauss(0, nerves)

    def appeal(plan: Plan[P]) -> float:
        promise, danger = tactics.judge(plan.after)
        return misjudged(plan.gain - plan.risk + promise - caution * danger)

    if question := view.question:
        return (Answer(max(question.choices, key=lambda choice: misjudged(tactics.worth(question, choice))).label),)
    plans = list(tactics.plans())
    overlooked = set(chance.sample(range(len(plans)), max(0, len(plans) - glance))) if glance else set()
    best = max(range(len(plans)), key=lambda number: appeal(plans[number]) - GLARING * (number in overlooked))
    return plans[best].actions()
