"""The things that happen in a sortie, which abilities may answer."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from msgspec import Struct

from engine.rulesets.aces_energy.ladder import Check, Tier
from engine.rulesets.aces_energy.state import Pilot, Sortie

Happening = Literal[
    "start",  # the sortie
    "turn",
    "end",  # of the turn, before Locked resolves
    "open",  # the Incoming and End of turn windows
    "pre",  # a Check is about to be rolled; what the pilot then holds counts for it
    "rolled",  # the tier may still change
    "after",  # the Check and all its results are over
    "dealing",  # before armour
    "dealt",
    "kill",
    "consequences",  # about to be Faced
    "faced",
    "locked",  # `what` is "Bait" if the pilot had Baited that enemy
    "stalled",
    "warded",  # a REACT has Defeated or Negated something
    "hit",  # about to be taken; `what` is its rule
    "hurt",  # it has been
    "critical",  # about to be
    "flipped",  # the Odds have been Risked, and `amount` Coins fell tails
    "survived",  # the Odds, and has yet to Stay or leave
    "spend",  # about to: `what` is Cap, a pool or a Stress track
    "paid",  # Energy or Cap
    "got",  # `what`, from `other`
    "gave",  # `what`, to `other`
    "used",  # a maneuver has resolved, for `other`; `what` is "ordnance" if it fired any
    "snapshot",  # one has come from a trigger
    "awacs",  # has made the move `what`; it concerns the whole flight, as the next does
    "arrive",  # an enemy
]


class Moment(Struct, frozen=True):
    """Something that abilities may answer, and perhaps change."""

    happening: Happening
    pilot: int
    enemy: int | None = None
    ability: str = ""  # the one that brought it about
    amount: int = 0
    doublings: int = 0
    check: Check | None = None
    faces: tuple[int, ...] = ()
    tier: Tier = Tier.FAILURE
    cancelled: bool = False
    what: str = ""
    other: int | None = None  # a second pilot

    @property
    def total(self) -> int:
        """Of its Check, or 0 if no dice were rolled."""
        return self.check.read(self.faces)[1] if self.check and self.faces else 0


Condition = Callable[[Sortie, Pilot, Moment], object]


class Trigger(NamedTuple):
    happening: Happening
    text: str = ""  # "When you destroy an enemy"
    holds: Condition | None = None
    whose: Literal["own", "ally", "any"] = "own"
