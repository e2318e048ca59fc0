"""What the data files hold, and the figures that follow from them."""

from functools import cache
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from engine import state
from engine.dice import DiceText
from engine.maps.chart import Site
from engine.options import option
from engine.rulesets.d20maks import speed
from engine.rulesets.d20maks.speed import Scale
from engine.state import Name

SizeName = Literal["small", "medium", "large", "huge", "gargantuan", "colossal"]
SpeedName = Literal["Stationary", "Alley", "Street", "Highway", "All-out", "Air cruise", "Supersonic", "Hypersonic"]
Mount = Literal["front", "rear", "turret"]
Bonus = Annotated[int, Meta(ge=-30, le=30)]
Amount = Annotated[int, Meta(ge=0, le=10_000)]
LONGEST_GARGANTUAN = 64  # feet


class Size(NamedTuple):
    """D20-12."""

    rank: int
    name: str
    modifier: int
    collision_dice: int


SIZES = {
    size.name.lower(): size
    for size in (
        Size(0, "Small", 1, 2),
        Size(1, "Medium", 0, 4),
        Size(2, "Large", -1, 8),
        Size(3, "Huge", -2, 12),
        Size(4, "Gargantuan", -4, 16),
        Size(5, "Colossal", -8, 20),
    )
}


class Weapon(Struct, frozen=True, kw_only=True):
    name: Name
    kind: Literal["gun", "guided", "bomb"] = "gun"
    damage: DiceText
    increment: Annotated[int, Meta(ge=1, le=100_000)]  # feet
    minimum: Annotated[int, Meta(ge=0, le=100_000)] = 0  # feet
    targets: tuple[Literal["air", "surface"], ...] = ("air", "surface")

    @property
    def reach(self) -> int:
        """D20-45."""
        return 10 * self.increment


class Armament(Struct, frozen=True, kw_only=True):
    """A weapon, as a vehicle's file gives it."""

    weapon: str
    ammunition: Amount
    mount: Mount = "front"
    gunner: Name = ""  # weapons that name the same gunner share one attack; the rest are the pilot's


class Craft(Struct, frozen=True, kw_only=True):
    """A type of aircraft, land vehicle or ship."""

    name: Name
    mph: Annotated[int, Meta(ge=0, le=20_000)]
    length: Annotated[int, Meta(ge=1, le=5000)]  # feet
    points: Amount
    kind: Literal["aircraft", "land", "ship"] = "aircraft"
    size: SizeName | None = None
    hit_points: Annotated[int, Meta(ge=1, le=10_000)] | None = None
    maneuver: Bonus = 0
    hardness: Amount = 5
    fire_control: Bonus = 0
    countermeasures: Bonus = 0
    hovers: bool = False
    deck: bool = False
    gear_bonus: Bonus = 0
    gear_sites: tuple[Site, ...] = ()  # where the bonus counts; with none, everywhere
    weapons: Annotated[tuple[Armament, ...], Meta(max_length=20)] = ()
    sprite: str = ""
    ruleset: str = "d20maks"

    @property
    def bulk(self) -> Size:
        return SIZES[self.size or ("gargantuan" if self.length <= LONGEST_GARGANTUAN else "colossal")]

    @property
    def full_hit_points(self) -> int:
        return self.hit_points or 30 + self.length // 2

    @property
    def top_category(self) -> int:
        return _top_category(self.mph)

    @property
    def least_category(self) -> int:
        """D20-57."""
        return 0 if self.hovers else max(0, self.top_category - 2)


_top_category = cache(speed.top_category)


class Grade(Struct, frozen=True, kw_only=True):
    name: Name
    check: Bonus
    attack: Bonus
    synergy: Bonus = 0
    reflex: Bonus = 0
    gunner_attacks: Literal[1, 2] = 1


class Options(state.Options, frozen=True, kw_only=True):
    altitude: Annotated[bool, option("Altitude", "D20-3", "Aircraft climb and dive, and can hit the ground.")] = True
    min_airspeed: Annotated[bool, option("Minimum airspeed", "D20-57", "Flying too slowly risks a spin.")] = True
    round_limit: Annotated[
        int, Meta(ge=1, le=200), option("Rounds", "D20-60", "Then the higher score wins.", house_rule=True)
    ] = 20
    scale: Scale = "tactical"
    ceiling: Annotated[int, Meta(ge=1, le=250)] = 20
    speed_cap: SpeedName = "Hypersonic"
    play_on: bool = False
