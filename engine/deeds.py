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


@dataclass(frozen=True, kw_only=True)
class Scorer:
    """How a ruleset's events are counted. Units go by their names."""

    damage: Figure  # what it is measured in
    deeds: Callable[[Sequence[Event]], Iterator[Deed]]
    is_loss: Callable[[Event], bool]  # whether the event's unit is lost by it
    took_part: Callable[[Any], bool] = lambda unit: True


def named(event: Event, fact: str = "unit") -> str:
    return str(event.facts.get(fact, ""))


def amount(event: Event, fact: str) -> int:
    return int(event.facts.get(fact, 0))
