"""What the data files hold."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine import state
from engine.options import option

Kind = Literal["free-for-all", "hunting", "shooting", "evading", "chase"]
"""FD-4."""

Name = Annotated[str, Meta(max_length=28)]
Skill = Annotated[int, Meta(ge=-2, le=8)]
FatePoints = Annotated[int, Meta(ge=0, le=10)]


class Aspect(Struct, frozen=True):
    name: Name
    fits: tuple[Kind, ...]


class Pilot(Struct, frozen=True, kw_only=True):
    name: Name
    pilot: Skill
    guns: Skill
    fate: FatePoints = 3
    aspects: tuple[Aspect, ...] = ()
    trouble: Aspect | None = None


class Plane(Struct, frozen=True, kw_only=True):
    name: Name
    boxes: Annotated[int, Meta(ge=0, le=5)] = 0
    speed: Skill = 0
    armament: Annotated[int, Meta(ge=0, le=4)] = 0
    aspects: tuple[Aspect, ...] = ()
    sprite: str = ""
    ruleset: str = "fate-dogfight"


class Options(state.Options, frozen=True, kw_only=True):
    variant: Annotated[
        Literal["simple", "complex"], option("Variant", "FD-18", "Complex: the hunter must line up before firing.")
    ] = "complex"
    compels: Annotated[bool, option("Compels", "FD-10", "Each pilot's trouble strikes once a fight.")] = True
    choose_damage: Annotated[bool, option("Choose damage", "FD-23", "Be asked before a stress box is marked.")] = False
    chase_legs: Annotated[
        int, Meta(ge=1, le=8), option("Chase legs", "FD-30", "Survive so many to escape.", house_rule=True)
    ] = 4
    round_limit: Annotated[
        int, Meta(ge=1, le=200), option("Exchanges", "FD-33", "Then the less damaged plane wins.", house_rule=True)
    ] = 40
