"""A dogfight at one moment."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.maps.chart import Chart
from engine.rolls import Modifier, total
from engine.rulesets.fate_dogfight.aims import Aim
from engine.rulesets.fate_dogfight.data import Aspect, Kind, Options, Pilot, Plane
from engine.state import Position, Unit

Phase = Literal["free-for-all", "pursuit", "chase"]
Goal = Literal["defeat", "escape"]
Light = Literal["day", "dawn", "night"]
SIGHTS = "In my sights"
_ROLES = {"free-for-all": ("", ""), "pursuit": ("hunter", "prey"), "chase": ("pursuer", "lead")}
CONSEQUENCES = {"Torn Fabric": "mild", "Coughing Engine": "moderate", "On Fire": "severe"}


class Fragile(Struct, frozen=True):
    """FD-11."""

    name: str
    on_scene: bool
    until: int  # the last exchange that it lasts through


class Sights(Struct, frozen=True):
    """FD-19."""

    sticky: bool
    until: int
    free: bool = True  # its free tag is unused


class Flyer(Unit, frozen=True, kw_only=True):
    """A side's pilot, plane and minions (FD-3)."""

    pilot: Pilot
    plane: Plane
    fate: int
    goal: Goal = "defeat"
    minions: int = 0
    owed: int = 0  # fate points due at the end of the exchange
    marked: tuple[int, ...] = ()  # stress boxes
    consequences: tuple[str, ...] = ()
    untagged: tuple[str, ...] = ()  # those of them whose free tag the enemy still holds
    fragile: Fragile | None = None  # the one that it made
    compelled: bool = False
    spurned: bool = False  # it has had its fate point for a refused concession
    slipped: bool = False  # it beat a shot with spin in this exchange
    shot_down: bool = False

    @property
    def empty_boxes(self) -> list[int]:
        return [box for box in range(1, self.plane.boxes + 1) if box not in self.marked]


class Hand(Struct, frozen=True):
    """One pilot's part in a roll."""

    flyer: int
    aim: Aim
    kind: Kind
    modifiers: tuple[Modifier, ...]
    faces: tuple[int, ...] = ()
    used: tuple[str, ...] = ()  # what it has spent on

    @property
    def total(self) -> int:
        return sum(self.faces) + total(self.modifiers)

    def plus(self, modifier: Modifier) -> "Hand":
        return replace(self, modifiers=(*self.modifiers, modifier))


class Clash(Struct, frozen=True):
    """The dice on the table: two hands with the actor's first, or in a chase one against a difficulty."""

    hands: tuple[Hand, ...]
    difficulty: int = 0

    def hand(self, flyer: int) -> Hand:
        return self.hands[0 if self.hands[0].flyer == flyer else 1]

    def rival(self, flyer: int) -> Hand | None:
        hand = self.hands[-1 if self.hands[0].flyer == flyer else 0]
        return None if hand.flyer == flyer else hand

    def against(self, flyer: int) -> int:
        """The total that a pilot is measured against."""
        return rival.total if (rival := self.rival(flyer)) else self.difficulty

    def margin(self, flyer: int) -> int:
        return self.hand(flyer).total - self.against(flyer)

    def with_hand(self, new: Hand) -> "Clash":
        return replace(self, hands=tuple([new if hand.flyer == new.flyer else hand for hand in self.hands]))


class Dogfight(Position, frozen=True, kw_only=True):
    units: tuple[Flyer, ...]
    options: Options
    chart: Chart | None = None  # this, the light and the fleet are only scenery
    light: Light = "day"
    fleet: bool = False
    scene: tuple[Aspect, ...] = ()
    phase: Phase = "free-for-all"
    ahead: int = 0  # the prey, or the lead of a chase
    opener: int = 0  # who declares first in odd exchanges
    to_act: tuple[int, ...] = (0,)  # in what is left of this exchange
    declared: Aim | None = None  # by the first declarer
    sights: Sights | None = None
    legs: int = 0  # of the chase, flown by both
    difficulty: int = 0  # of this leg
    fragiles_made: int = 0
    clash: Clash | None = None  # the latest

    @property
    def active(self) -> Flyer:
        return self.units[self.to_act[0]]

    @property
    def dice(self) -> Clash:
        """The clash, once there is one."""
        assert self.clash
        return self.clash

    def enemy_of(self, flyer: Unit) -> Flyer:
        return self.units[1 - flyer.id]

    def role(self, flyer: Unit) -> str:
        """Empty in a free-for-all."""
        return _ROLES[self.phase][flyer.id == self.ahead]
