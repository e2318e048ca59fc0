"""Shots, damage and losses in terms that every ruleset shares. Each reads them from its own events."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.events import Event
from engine.rolls import Figure


class Shot(NamedTuple):
    by: str


class Hit(NamedTuple):
    """A shot struck. It is told once for each shot, however many rounds of a burst went home."""

    by: str


class Harm(NamedTuple):
    by: str  # empty if nobody did it, as in a crash
    to: str
    amount: int


Deed = Shot | Hit | Harm
POINTS = Figure("points", "", "")


def plain_deeds(events: Sequence[Event]) -> Iterator[Deed]:
    """A "shot" event is its unit's, and a hit if its throw succeeds. A "damage" event has an `amount` and a `by`."""
    for event in events:
        if event.kind == "shot":
            yield Shot(named(event))
            if event.throw and event.throw.success:
                yield Hit(named(event))
        elif event.kind == "damage":
            yield Harm(named(event, "by"), named(event), amount(event, "amount"))


@dataclass(frozen=True, kw_only=True)
class Scorer:
    """How a ruleset's events are counted. Units go by their names."""

    damage: Figure = POINTS  # what it is measured in
    deeds: Callable[[Sequence[Event]], Iterator[Deed]] = plain_deeds
    is_loss: Callable[[Event], bool] = lambda event: event.kind == "lost"  # whether the event's unit is lost by it
    took_part: Callable[[Any], bool] = lambda unit: True


def named(event: Event, fact: str = "unit") -> str:
    return str(event.facts.get(fact, ""))


def amount(event: Event, fact: str) -> int:
    return int(event.facts.get(fact, 0))
