"""What a game came to: each unit's shots and damage, each side's luck, and the log. It only reads the events."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import sqrt
from typing import Any, NamedTuple

from engine.deeds import Harm, Hit, Scorer, Shot, named
from engine.events import SIDES, Event, Side
from engine.match import Match
from engine.results import Sortie
from engine.state import Unit
from engine.words import count, percent

# From so many standard deviations: what a side's luck is called, when it is good and when it is bad.
READINGS = (2.0, "Very lucky", "Very unlucky"), (1.0, "Lucky", "Unlucky")


class Luck(NamedTuple):
    """Over every roll of a side's that could succeed or fail."""

    rolls: int
    successes: int
    expected: float
    spread: float  # the standard deviation of the successes

    @property
    def swing(self) -> float:
        """In standard deviations. Above zero is good luck."""
        return (self.successes - self.expected) / self.spread if self.spread else 0.0

    @property
    def reading(self) -> str:
        if not self.rolls:
            return "No rolls"
        names = (good if self.swing > 0 else bad for least, good, bad in READINGS if abs(self.swing) >= least)
        return next(names, "Fair dice")

    def __str__(self) -> str:
        successes = count(self.successes, "success", "successes")
        return f"{successes} in {count(self.rolls, 'roll')}, against {self.expected:.1f} expected"


def luck_of(events: Sequence[Event], side: Side) -> Luck:
    throws = [event.throw for event in events if event.side == side and event.throw]
    chances = [throw.chance for throw in throws if throw.chance is not None]
    successes = sum(bool(throw.success) for throw in throws if throw.chance is not None)
    return Luck(len(chances), successes, sum(chances), sqrt(sum(chance * (1 - chance) for chance in chances)))


def losses(events: Sequence[Event], scorer: Scorer) -> dict[str, Event]:
    """For each unit that was lost, the first word of it: a wreck that later explodes is lost only once."""
    lost: dict[str, Event] = {}
    for event in filter(scorer.is_loss, events):
        lost.setdefault(named(event), event)
    return lost


def sorties_of(events: Sequence[Event], units: Sequence[Unit], scorer: Scorer) -> list[Sortie]:
    fought = {unit.name: unit for unit in units if scorer.took_part(unit)}
    shots, hits, dealt, taken = (Counter[str]() for _ in range(4))
    last_hurt_by: dict[str, str] = {}
    for deed in scorer.deeds(events):
        match deed:
            case Shot(by):
                shots[by] += 1
            case Hit(by):
                hits[by] += 1
            case Harm(by, to, amount):
                dealt[by] += amount
                taken[to] += amount
                if amount and by in fought and to in fought and fought[by].side != fought[to].side:
                    last_hurt_by[to] = by
    lost = losses(events, scorer)
    kills = Counter(by for name, by in last_hurt_by.items() if name in lost)
    return [
        Sortie(name, unit.side, shots[name], hits[name], dealt[name], taken[name], kills[name], name in lost, unit.id)
        for name, unit in fought.items()
    ]


class Debrief:
    def __init__(self, match: Match[Any]) -> None:
        self.match, self.events, scorer = match, match.events, match.ruleset.scorer
        self.damage = scorer.damage
        self.sorties = sorties_of(self.events, match.position.units, scorer)
        self.luck = {side: luck_of(self.events, side) for side in SIDES}
        self.losses = losses(self.events, scorer)

    @property
    def verdict(self) -> str:
        return self.match.outcome.verdict if self.match.outcome else "Not over yet"

    def of_side(self, side: Side) -> list[Sortie]:
        return [sortie for sortie in self.sorties if sortie.side == side]

    def text(self) -> str:
        """The summary, and then every event with its dice and its rule."""
        return "\n".join([*self._summary(), *self._log(), ""])

    def _summary(self) -> Iterator[str]:
        match = self.match
        yield f"{match.scenario.title} ({match.ruleset.title})"
        yield f"{self.verdict}. {match.outcome.reason if match.outcome else ''}".strip()
        yield f"Damage is counted in {self.damage.name}."
        for side in SIDES:
            yield f"\n{side.title()}. {self.luck[side].reading}: {self.luck[side]}."
            for sortie in self.of_side(side):
                loss = self.losses.get(sortie.name)
                yield (
                    f"  {sortie.name}: {count(sortie.shots, 'shot')}, {count(sortie.hits, 'hit')}, "
                    f"{sortie.dealt} dealt, {sortie.taken} taken, {count(sortie.kills, 'kill')}"
                    + (f", lost in {match.ruleset.round_name.lower()} {loss.round}" if loss else "")
                )

    def _log(self) -> Iterator[str]:
        round_ = self.match.ruleset.round_name
        for number, events in groupby(self.events, lambda event: event.round):
            yield f"\n{round_} {number}" if number else f"\nBefore the first {round_.lower()}"
            for event in events:
                chance = event.throw.chance if event.throw else None
                yield f"  {event}{'' if chance is None else f', chance {percent(chance)}'} [{event.rule}]"
