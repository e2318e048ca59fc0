"""How every bot thinks: the ruleset lists plans and judges positions, and the bot takes the plan it likes best."""

from collections.abc import Callable, Iterable, Sequence
from heapq import nlargest
from operator import itemgetter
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


class Cunning(Tactics[P], Protocol[P]):
    """An ace's tactics. Its best few plans are played on in thought, through the dice and the enemy's replies."""

    breadth: int  # how many plans

    def foresee(self, plan: Plan[P], appeal: float, chance: Random) -> float:
        """The points that it is then worth. `appeal` is what it seemed worth at a glance."""


class Temperament(NamedTuple):
    caution: float  # how much the enemy's reply counts
    nerves: float  # the spread of its misjudgements, in points
    glance: int | None = None  # how many plans it looks at, if not all


TEMPERAMENTS = {
    # Fixed on its target: it neglects its own tail, misjudges close calls and often misses the best move.
    "rookie": Temperament(caution=0.0, nerves=0.1, glance=4),
    "veteran": Temperament(caution=1.0, nerves=0.005),
    "ace": Temperament(caution=1.0, nerves=0.001),
}
LEVELS = ("random", *TEMPERAMENTS)
GLARING = 3.0  # points. A plan that is this much better than the rest cannot be overlooked


def soundness(tactics: Tactics[P], plan: Plan[P], caution: float = 1.0) -> float:
    """The points that a plan is worth at a glance."""
    promise, danger = tactics.judge(plan.after)
    return plan.gain - plan.risk + promise - caution * danger


def think(level: str, seed: int, view: View[P]) -> tuple[Action[P], ...]:
    """The actions that a bot means to take. They hold until a die is thrown."""
    chance = Random(seed)
    if level == "random" or len(view.actions) == 1:
        return (chance.choice(view.actions),)
    caution, nerves, glance = TEMPERAMENTS[level]
    cunning = view.ruleset.cunning(view.position) if level == "ace" else None
    tactics = cunning or view.ruleset.tactics(view.position)
    if tactics is None:
        return (chance.choice(view.actions),)

    def misjudged(points: float) -> float:
        return points + chance.gauss(0, nerves)

    def appeal(plan: Plan[P]) -> float:
        return misjudged(soundness(tactics, plan, caution))

    if question := view.question:
        return (Answer(max(question.choices, key=lambda choice: misjudged(tactics.worth(question, choice))).label),)
    plans = list(tactics.plans())
    if cunning:
        return _searched(cunning, [(appeal(plan), plan) for plan in plans], chance).actions()
    overlooked = set(chance.sample(range(len(plans)), max(0, len(plans) - glance))) if glance else set()
    best = max(range(len(plans)), key=lambda number: appeal(plans[number]) - GLARING * (number in overlooked))
    return plans[best].actions()


def _searched(cunning: Cunning[P], plans: list[tuple[float, Plan[P]]], chance: Random) -> Plan[P]:
    shortlist = nlargest(cunning.breadth, plans, key=itemgetter(0))
    if len(shortlist) == 1:
        return shortlist[0][1]
    luck = chance.getrandbits(64)  # every plan is tried against the same luck
    return max(shortlist, key=lambda each: cunning.foresee(each[1], each[0], Random(luck)))[1]
