"""What a game came to: each unit's shots and damage, each side's luck, and the log. It only reads the events."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import sqrt
from typing import Any, NamedTuple

from engine.deeds import Harm, Hit, Scorer, Shot, named
from engine.events import SIDES, Event, Side
from engine.match import Match
from engine.state import Unit
from engine.words import count, percent

# From so many standard deviations: what a side's luck is called, when it is good and when it is bad.
READINGS = (2.0, "Very lucky", "Very unlucky"), (1.0, "Lucky", "Unlucky")


@dataclass
class Tally:
    unit: Unit
    shots: int = 0
    hits: int = 0
    dealt: int = 0
    taken: int = 0
    kills: int = 0  # enemies lost, that it was the last to damage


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


def tallies_of(events: Sequence[Event], units: Sequence[Unit], scorer: Scorer) -> list[Tally]:
    tallies = {unit.name: Tally(unit) for unit in units if scorer.took_part(unit)}
    last_hurt_by: dict[str, Tally] = {}
    for deed in scorer.deeds(events):
        doer = tallies.get(deed.by)
        match deed:
            case Shot() if doer:
                doer.shots += 1
            case Hit() if doer:
                doer.hits += 1
            case Harm(_, to, amount):
                if doer:
                    doer.dealt += amount
                if victim := tallies.get(to):
                    victim.taken += amount
                    if doer and amount and doer.unit.side != victim.unit.side:
                        last_hurt_by[to] = doer
    for name in losses(events, scorer).keys() & last_hurt_by.keys():
        last_hurt_by[name].kills += 1
    return list(tallies.values())


class Debrief:
    def __init__(self, match: Match[Any]) -> None:
        self.match, self.events, scorer = match, match.events, match.ruleset.scorer
        self.damage = scorer.damage
        self.tallies = tallies_of(self.events, match.position.units, scorer)
        self.luck = {side: luck_of(self.events, side) for side in SIDES}
        self.losses = losses(self.events, scorer)

    @property
    def verdict(self) -> str:
        return self.match.outcome.verdict if self.match.outcome else "Not over yet"

    def of_side(self, side: Side) -> list[Tally]:
        return [tally for tally in self.tallies if tally.unit.side == side]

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
            for tally in self.of_side(side):
                loss = self.losses.get(tally.unit.name)
                yield (
                    f"  {tally.unit.name}: {count(tally.shots, 'shot')}, {count(tally.hits, 'hit')}, "
                    f"{tally.dealt} dealt, {tally.taken} taken, {count(tally.kills, 'kill')}"
                    + (f", lost in {match.ruleset.round_name.lower()} {loss.round}" if loss else "")
                )

    def _log(self) -> Iterator[str]:
        round_ = self.match.ruleset.round_name
        for number, events in groupby(self.events, lambda event: event.round):
            yield f"\n{round_} {number}" if number else f"\nBefore the first {round_.lower()}"
            for event in events:
                chance = event.throw.chance if event.throw else None
                yield f"  {event}{'' if chance is None else f', chance {percent(chance)}'} [{event.rule}]"
