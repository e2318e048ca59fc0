"""What the data files hold, and the figures that follow from them."""

from functools import cache
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from engine import state
from engine.dice import DiceText
from engine.options import option
from engine.state import Name

Size = Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]
Terrain = Literal["water", "fields", "rooftops", "canyon", "lava"]
DamageType = Literal["weapon", "acid", "cold", "fire", "lightning", "poison", "thunder"]
Bonus = Annotated[int, Meta(ge=-30, le=30)]
Difficulty = Annotated[int, Meta(ge=1, le=40)]
HitPoints = Annotated[int, Meta(ge=1, le=10_000)]
Uses = Annotated[int, Meta(ge=1, le=1000)]

SIZES: tuple[Size, ...] = get_args(Size)
TERRAIN_DC: dict[Terrain, int] = {"water": 10, "fields": 12, "rooftops": 15, "canyon": 18, "lava": 20}  # AH-35
LOW, HIGH, CEILING = 1, 7, 12  # Low Altitude, the first rung of High Altitude, and the last
STUNT_DIE = 4
BAND = 3  # how many altitudes an area covers


class Extra(Struct, frozen=True, kw_only=True):
    """More damage that comes with a hit."""

    damage: DiceText
    type: DamageType
    dc: Difficulty | None = None  # of a Con save that halves it


class Attack(Struct, frozen=True, kw_only=True, cache_hash=True):
    name: Name
    to_hit: Bonus
    damage: DiceText
    range: Literal["melee", "reach", "ranged"]
    type: DamageType = "weapon"
    times: Annotated[int, Meta(ge=1, le=10)] = 1  # in one routine
    routine: Name = ""  # attacks that name the same routine take one action between them
    extra: Extra | None = None
    uses: Uses | None = None
    grab_dc: Difficulty | None = None  # to escape its talon grab

    def spans(self, gap: int) -> bool:
        """AH-20."""
        return self.range == "ranged" or abs(gap) <= (self.range == "reach")


class Area(Struct, frozen=True, kw_only=True, cache_hash=True):
    name: Name
    shape: Literal["cone", "sphere"]
    damage: DiceText
    type: DamageType
    dc: Difficulty
    uses: Uses = 1
    recharge: bool = False

    @property
    def most_targets(self) -> int:
        """AH-25."""
        return 3 if self.shape == "cone" else 4


class Profile(Struct, frozen=True, kw_only=True, cache_hash=True):
    """A type of creature, vehicle or crew member."""

    name: Name
    kind: Literal["creature", "vehicle", "crew"] = "creature"
    size: Size = "medium"
    speed: Annotated[int, Meta(ge=0, le=300)] = 0  # feet. Crew with a speed have wings of flying
    ac: Difficulty
    hit_points: HitPoints
    srd_hit_points: HitPoints | None = None
    grip: Bonus = 0
    dex: Bonus = 0
    con: Bonus = 0
    seats: Annotated[int, Meta(ge=0, le=12)] = 0
    crew: tuple[str, ...] = ()  # the pilot first
    attacks: Annotated[tuple[Attack, ...], Meta(max_length=20)] = ()
    areas: Annotated[tuple[Area, ...], Meta(max_length=20)] = ()
    resists: tuple[DamageType, ...] = ()
    immune: tuple[DamageType, ...] = ()
    breathes: bool = True
    sealed: bool = False
    grapnel: bool = False
    sprite: str = ""
    ruleset: str = "aces-altitude"

    @property
    def bulk(self) -> int:
        return SIZES.index(self.size)

    @property
    def flight(self) -> int:
        """AH-3: the flight modifier."""
        return self.speed // 10 - self.bulk

    @property
    def routines(self) -> dict[str, tuple[Attack, ...]]:
        """AH-19: the attacks that each action makes, in order."""
        return _routines(self)

    def share_of(self, kind: DamageType) -> float:
        """AH-23: how much of this type of damage gets through."""
        if kind in self.immune or (kind == "poison" and self.kind == "vehicle"):
            return 0
        return 0.5 if kind in self.resists else 1


@cache
def _routines(profile: Profile) -> dict[str, tuple[Attack, ...]]:
    routines: dict[str, tuple[Attack, ...]] = {}
    for attack in profile.attacks:
        name = attack.routine or attack.name
        routines[name] = routines.get(name, ()) + (attack,) * attack.times
    return routines


class Options(state.Options, frozen=True, kw_only=True):
    terrain: Annotated[Terrain, option("Terrain", "AH-35", "Sets the Flight save at altitude 1.")] = "rooftops"
    scramble: Annotated[
        Literal["untimed", "timed"], option("Scramble", "AH-7", "Timed gives you 5 seconds for your rolls.")
    ] = "untimed"
    burning_daylight: Annotated[bool, option("Burning Daylight", "AH-17", "60 seconds for each stunt phase.")] = False
    target_crew: Annotated[bool, option("Target crew", "AH-24", "Riders can be attacked, at disadvantage.")] = False
    graded_falls: Annotated[bool, option("Graded falls", "AH-40", "A shorter fall does less damage.")] = False
    srd_hp: Annotated[bool, option("SRD hit points", "AH-1", "Monsters have their book totals: short fights.")] = False
    opening_die: Annotated[
        bool, option("Opening die", "AH-11", "Each unit enters with one stunt die.", house_rule=True)
    ] = True
    round_limit: Annotated[
        int, Meta(ge=1, le=200), option("Rounds", "AH-56", "Then the healthier side wins.", house_rule=True)
    ] = 20
