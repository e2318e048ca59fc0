"""What the data files hold."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from engine import state
from engine.options import option
from engine.state import Name

PlaneFigure = Annotated[int, Meta(ge=-1, le=5)]
PilotFigure = Annotated[int, Meta(ge=0, le=7)]
Small = Annotated[int, Meta(ge=0, le=20)]
Count = Annotated[int, Meta(ge=1, le=50)]

Role = Literal["Multirole", "Interceptor", "Strike", "EWO"]
Domain = Literal["air", "ground", "naval"]
Armour = Literal["none", "Soft", "Light", "Strong"]
Altitude = Literal["Low", "Medium", "High"]
Pool = Literal["Temper", "Nerve", "Reflex", "G-Resist"]
Difficulty = Literal["Clear Skies", "Moderate Breeze", "Gale", "Calamitous"]

ALTITUDES: tuple[Altitude, ...] = get_args(Altitude)
POOLS: tuple[str, ...] = get_args(Pool)
PLANE_STATS = ("A2A", "A2G", "Manu", "Speed")
TRACKS = ("Mental", "Physical")  # AE-18: each is sized by two pools, in their order
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
ZONES = "AB"
SMALLEST_FLIGHT, LARGEST_FLIGHT = 2, 6


class Aircraft(Struct, frozen=True, kw_only=True, cache_hash=True):
    name: Name
    role: Role
    a2a: PlaneFigure
    a2g: PlaneFigure
    manu: PlaneFigure
    speed: PlaneFigure
    surv: Count
    cap: Count
    module_slots: Small = 0
    tags: tuple[Literal["AOA", "Common", "Gunless", "Subsonic", "Sweep"], ...] = ()
    sprite: str = ""
    ruleset: str = ""


class Ordnance(Struct, frozen=True, kw_only=True, cache_hash=True):
    name: Name
    about: str = ""
    against: Literal["air", "surface"]
    energy: Small = 1
    cap: Small = 1
    damage: Count = 2
    bonus: Small = 0  # to the roll
    extra_targets: Annotated[int, Meta(ge=0, le=4)] = 0
    free_uses: Small = 0  # that cost no Cap
    pierces: tuple[Literal["Light", "Strong"], ...] = ()
    tags: tuple[Literal["Agile", "Anti-radiation", "Burst", "Dangerous", "Long-range", "Multilock"], ...] = ()


class Profile(Struct, frozen=True, kw_only=True):
    """A pilot on the roster."""

    name: Name
    specialization: Name = ""
    temper: PilotFigure = 2
    nerve: PilotFigure = 2
    reflex: PilotFigure = 2
    g_resist: PilotFigure = 2
    aircraft: str
    tactics: tuple[str, ...] = ()
    air_ordnance: str = "hpaa"
    surface_ordnance: str = "ugb"

    @property
    def stats(self) -> tuple[int, ...]:
        """In the order of the POOLS."""
        return self.temper, self.nerve, self.reflex, self.g_resist


class EnemyType(Struct, frozen=True, kw_only=True, cache_hash=True):
    name: Name
    domain: Domain = "air"
    points: Small
    hp: Small = 0
    hp_per_pilot: Small = 0
    armour: Armour = "none"
    evasion: Small = 0
    actions: Small = 0
    charge: Small = 0
    skill: Annotated[int, Meta(ge=-5, le=20)] = 0
    damage: Small = 0
    traits: tuple[Literal["Gun", "Jammer", "Key", "Radar", "Raider", "Runner", "Bystander", "Turret", "Core"], ...] = ()
    sprite: str = ""


class Task(Struct, frozen=True, kw_only=True):
    name: Name
    stat: Literal["Temper", "Nerve", "Reflex", "G-Resist", "Manu", "Speed"]
    per_pilot: Count = 1  # the progress that earns one Lead
    times: Count = 1
    zone: Literal["A", "B"] = "A"


class Ward(Struct, frozen=True, kw_only=True):
    name: Name
    hp_per_pilot: Count
    sprite: str = "aces-energy/ward-convoy"


class Prize(Struct, frozen=True, kw_only=True):
    """For destroying every unit of a type."""

    unit: str
    lead: Count


class Sitrep(Struct, frozen=True, kw_only=True, cache_hash=True):
    name: Name
    rule: str = "AE-99"
    per_pair: tuple[str, ...] = ()
    extra: tuple[str, ...] = ()  # once, on top of the Points
    reserve: tuple[str, ...] = ("fighter",)
    base: Count
    task: Task | None = None
    ward: Ward | None = None
    prize: Prize | None = None
    hold: Count | None = None  # from this round; with a Task, only once that is done
    clock: Count | None = None
    zones: Annotated[int, Meta(ge=1, le=2)] = 1
    approach: Annotated[int, Meta(ge=-1, le=1)] = 0
    altitude: Altitude = "Medium"
    awacs_first: bool = False
    mock: bool = False
    ordnance: str = ""  # what the flight's surface attackers carry, in place of their own


class Options(state.Options, frozen=True, kw_only=True):
    difficulty: Annotated[Difficulty, option("Difficulty", "AE-97", "The AWACS's income, Reserve and aces.")] = (
        "Moderate Breeze"
    )
    advanced_maneuvers: Annotated[
        bool, option("Advanced maneuvers", "AE-71", "Every pilot has mastered their aircraft.")
    ] = False
    round_limit: Annotated[
        int, Meta(ge=1, le=50), option("Round limit", "AE-96", "After it, the flight needs a Lead to win.")
    ] = 8
