"""What the data files hold: the published figures. The conversions to hexes are here too."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine import state
from engine.dice import DiceText
from engine.options import option
from engine.state import Name

SkillDie = Literal["d4", "d6", "d8", "d10", "d12"]
Mount = Literal["fixed", "pintle", "turret"]
Range = Annotated[int, Meta(ge=0, le=900)]
Few = Annotated[int, Meta(ge=0, le=20)]
Rating = Annotated[int, Meta(ge=0, le=100)]

SIZE_CLASSES = ("Normal", "Large", "Huge", "Gargantuan")
PINTLES = ("nose", "right front", "right rear", "tail", "left rear", "left front")


class Weapon(Struct, frozen=True, kw_only=True):
    name: Name
    damage: DiceText
    range: tuple[Range, Range, Range] = (0, 0, 0)
    ap: Rating = 0
    rof: Annotated[int, Meta(ge=1, le=6)] = 1
    heavy: bool = False

    @property
    def hex_ranges(self) -> tuple[int, int, int]:
        """SS-3."""
        short, medium, long = self.range
        return -(-short // 30), -(-medium // 30), -(-long // 30)


class Guns(Struct, frozen=True, kw_only=True):
    """A battery, as an aircraft's file gives it (SS-6)."""

    weapon: str
    count: Literal[1, 2, 4] = 1
    mount: Mount = "fixed"
    faces: Literal["nose", "right front", "right rear", "tail", "left rear", "left front"] = "nose"
    name: Name = ""


class Craft(Struct, frozen=True, kw_only=True):
    """A type of aircraft or ground unit."""

    name: Name
    size: Annotated[int, Meta(ge=-4, le=30)]
    toughness: Annotated[int, Meta(ge=1, le=100)]  # armor included
    kind: Literal["aeroplane", "airship", "ground"] = "aeroplane"
    mph: Annotated[int, Meta(ge=0, le=1500)] = 0
    handling: Annotated[int, Meta(ge=-4, le=4)] = 0
    armor: Rating = 0
    heavy_armor: bool = False
    climb: Few = 0
    guns: Annotated[tuple[Guns, ...], Meta(max_length=20)] = ()
    bombs: Few = 0
    bomb: str = "bomb"  # the weapon that they are
    wounds: Few = 0  # a ground unit's Wound limit
    gunners: SkillDie = "d6"  # a ground unit's
    sprite: str = ""
    ruleset: str = "savage-skies"

    @property
    def size_class(self) -> int:
        """SS-4: 0 for Normal, up to 3 for Gargantuan."""
        return min(max(self.size, 0) // 4, 3)


class Grade(Struct, frozen=True, kw_only=True):
    name: Name
    category: Literal["ace", "wingman"] = "wingman"
    piloting: SkillDie = "d6"
    shooting: SkillDie = "d6"
    gunners: SkillDie = "d6"
    bennies: Few = 0
    edges: tuple[Literal["Steady Hands", "Ace"], ...] = ()

    @property
    def wild_card(self) -> bool:
        """SS-5."""
        return self.category == "ace"


class Options(state.Options, frozen=True, kw_only=True):
    wingmen: Annotated[bool, option("Wingmen", "SS-5", "A Wingman's aircraft takes two Wounds fewer.")] = True
    climb: Annotated[bool, option("Climb", "SS-30", "The better climber has an edge in Force and Ram.")] = True
    deflection: Annotated[
        bool, option("Deflection", "SS-42", "Shots from any angle but astern are harder.", house_rule=True)
    ] = True
    return_fire: Annotated[
        bool, option("Return fire", "SS-46", "Ready gunners shoot back at once.", house_rule=True)
    ] = True
    round_limit: Annotated[
        int, Meta(ge=1, le=200), option("Rounds", "SS-57", "Then the higher score wins.", house_rule=True)
    ] = 15
