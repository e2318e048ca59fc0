"""What an ability is worth to a bot, found by flying it once for each way that its dice and its choices may go."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import cycle, product
from math import prod

from engine.rolls import Roll, Throw
from engine.rulesets.aces_energy import steps
from engine.rulesets.aces_energy.catalogue import listeners
from engine.rulesets.aces_energy.foresight import Foresight, foreseen
from engine.rulesets.aces_energy.ladder import Check, Tier
from engine.rulesets.aces_energy.moments import Moment
from engine.rulesets.aces_energy.objectives import SortieOver
from engine.rulesets.aces_energy.reactions import Offer, offers_for
from engine.rulesets.aces_energy.state import NOBODY, Pilot, Sortie, SortieTable, Step
from engine.rulesets.aces_energy.worth import Values
from engine.state import Question, V

ENDINGS = 12  # beyond so many, the rest of the dice fall in the middle and the rest of the choices are the first
CHOICES = 4  # that are tried, of each question

Hand = tuple[int, ...]
Fly = Callable[[Foresight], float]
"""Returns the points that do not show in the position."""


class Fork(Exception):
    """The ways on, each with its chance. They have none where the pilot chooses."""

    def __init__(self, ways: Sequence[tuple[Hand, float]]) -> None:
        self.ways = ways


class Trial(Foresight):
    """It follows a script, and stops where that runs out if it may still fork."""

    __slots__ = ("_forks", "_script")

    def __init__(self, position: Sortie, script: Sequence[Hand], *, forks: bool) -> None:
        super().__init__(position)
        self._script, self._forks = iter(script), forks

    def throw(self, roll: Roll) -> Throw:
        if (hand := next(self._script, None)) is None:
            if self._forks:
                raise Fork(_falls(roll))
            hand = tuple([(sides + 1 + place % 2) // 2 for place, sides in enumerate(roll.sides)])
        faces = cycle(hand)
        return roll.throw(lambda sides: next(faces))

    def ask(self, question: Question[V]) -> V:
        if question.kind not in ("result", "target", "pick") or len(question.choices) == 1:
            return question.choices[0].value
        if (chosen := next(self._script, None)) is None and self._forks:
            raise Fork([((place,), 0.0) for place in range(min(CHOICES, len(question.choices)))])
        return question.choices[chosen[0] if chosen else 0].value


def tried(values: Values, sortie: Sortie, fly: Fly, script: tuple[Hand, ...] = (), room: float = ENDINGS) -> float:
    """The points that it brings on average, if the pilot chooses well."""
    table, points = Trial(sortie, script, forks=room > 1), 0.0
    try:
        points = fly(table)
    except SortieOver:
        pass
    except Fork as fork:
        ends = [(tried(values, sortie, fly, (*script, way), room / len(fork.ways)), odds) for way, odds in fork.ways]
        return sum([end * odds for end, odds in ends]) if ends[0][1] else max(ends)[0]
    return points + values.gain(sortie, table.position) - values.critical * table.dangers.count("critical")


def follow_ups(values: Values, sortie: Sortie, pilot: Pilot, step: Step) -> float:
    """What the talents that may answer this step would bring, each used in its best way."""
    if not any(each.kind != "auto" for then in ("used", "after") for _, each in listeners(sortie, then)):
        return 0.0
    table = foreseen(sortie, partial(steps.perform, pilot=pilot, step=step), Tier.MIXED)
    target, ally = None if step.target == NOBODY else step.target, next(iter(step.allies), None)
    moments = [Moment("used", pilot.id, target, step.maneuver, other=ally)] + [
        Moment("after", pilot.id, None, step.maneuver, check=roll, tier=Tier.MIXED)
        for roll in table.rolls[:1]
        if isinstance(roll, Check) and not roll.damage
    ]
    after, ways = table.position, defaultdict(list)
    for offer in [choice.value for moment in moments for choice in offers_for(after, moment)] * (not after.outcome):
        if offer.ability.is_talent:
            ways[offer.pilot, offer.ability].append(offer)
    return sum([max([0.0, *[_made(values, after, offer) for offer in each[:CHOICES]]]) for each in ways.values()])


def _made(values: Values, sortie: Sortie, offer: Offer) -> float:
    def fly(table: SortieTable) -> float:
        offer.perform(table)
        return values.promise(sortie.pilot(offer.pilot), offer.ability)

    return tried(values, sortie, fly)


def _falls(roll: Roll) -> list[tuple[Hand, float]]:
    """A hand for each tier of a Check, or for each total of bare dice."""
    if not isinstance(roll, Check):
        return _totals(roll.sides)
    hands = {roll.read(hand * (1 + abs(roll.edge)))[0]: hand for hand, _ in _totals(roll.sides)}
    return [(hands[tier], odds) for tier, odds in zip(Tier, roll.rough_odds, strict=True) if odds and tier in hands]


@cache
def _totals(sides: tuple[int, ...]) -> list[tuple[Hand, float]]:
    hands = list(product(*[range(1, each + 1) for each in sides]))
    ways = Counter(map(sum, hands))
    return [(hand, ways[total] / prod(sides)) for total, hand in {sum(hand): hand for hand in hands}.items()]
