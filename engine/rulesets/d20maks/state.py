"""A d20MAKS position."""

from functools import lru_cache
from math import dist
from typing import Literal

from msgspec import Struct

from engine import state, turns
from engine.maps.chart import Cell, Chart, Site
from engine.placing import Exits
from engine.rehearsal import Rehearsal
from engine.rolls import Roll
from engine.rulesets.d20maks.data import Craft, Grade, Mount, Options, Weapon
from engine.rulesets.d20maks.flight import Limits, Pose
from engine.rulesets.d20maks.speed import CATEGORIES, NAMES, STATIONARY, Band, Category, Scale, top_category, top_speed
from engine.table import Table

Stance = Literal["normal", "defensive", "total defense"]
Fate = Literal["waiting", "active", "disabled", "destroyed", "crashed", "disengaged", "exited"]


class Gun(Struct, frozen=True, kw_only=True):
    """Any weapon aboard."""

    name: str
    weapon: Weapon
    ammunition: int
    full_load: int
    mount: Mount = "front"
    gunner: str = ""

    def suits(self, target: "Unit") -> bool:
        """D20-43."""
        return ("air" if target.airborne else "surface") in self.weapon.targets


class Lock(Struct, frozen=True):
    target: int
    turns: int  # how many of the holder's turns must end before it does


class LineUp(Struct, frozen=True):
    target: int
    halved: bool


class Berth(Struct, frozen=True):
    ship: int
    square: int  # of its footprint


class Unit(turns.Combatant, frozen=True, kw_only=True):
    craft: Craft
    crew: Grade
    pose: Pose
    airborne: bool
    speed: int  # the category
    hit_points: int
    guns: tuple[Gun, ...]
    berth: Berth | None = None
    arrives: int = 1  # the round
    exit_points: int = 0
    landing_points: int = 0
    lands_on: Site | None = None  # where it earns them

    fate: Fate = "waiting"
    on_map: bool = False  # a disabled vehicle stays there as a wreck
    scoreless: bool = False  # it was lost to a ram or a sideswipe
    crew_lost: bool = False
    landed_on: Site | None = None
    initiative: tuple[int, ...] = ()  # the total, the modifier, then any roll-offs
    stance: Stance = "normal"
    lock: Lock | None = None
    line_up: LineUp | None = None
    owes_check: Literal["", "collision", "ram"] = ""
    fuse: int = 0
    arrival: int = 0  # the battle's clock when it entered its square
    last_step: tuple[int, int, int] = (0, 0, 0)

    @property
    def in_play(self) -> bool:
        return self.fate == "active"

    @property
    def lost(self) -> bool:
        return self.fate in ("disabled", "destroyed", "crashed")

    @property
    def is_aircraft(self) -> bool:
        return self.craft.kind == "aircraft"

    @property
    def category(self) -> Category:
        return CATEGORIES[self.speed]

    def scores_on(self, site: Site | None) -> bool:
        """D20-59: whether landing there earns its landing points."""
        return self.lands_on in (None, site)

    def is_aboard(self, ship: "Unit") -> bool:
        return self.on_map and self.berth is not None and self.berth.ship == ship.id

    def gun(self, name: str) -> Gun | None:
        return next((gun for gun in self.guns if gun.name == name), None)


class Turn(turns.Turn, frozen=True):
    """The turn under way (D20-14)."""

    declared: bool = False
    under_way: bool = False  # it has begun to move
    just_entered: bool = False  # its last move was into a new square
    stopped: bool = False  # its movement is over
    braking: bool = False  # its movement ends at the category's minimum
    stunts: int = 0
    attacked: Literal["", "before", "after"] = ""  # the pilot, before or after moving
    succeeded: tuple[str, ...] = ()  # at stunts that may succeed once a turn
    lined_up: tuple[int, ...] = ()  # the targets tried
    gunners_fired: tuple[str, ...] = ()
    over: bool = False
    spun: bool = False


class Battle(turns.OrderedPosition[Unit], frozen=True, kw_only=True):
    units: tuple[Unit, ...]
    options: Options
    chart: Chart
    exits: Exits = Exits()
    turn: Turn = Turn(0, over=True)
    clock: int = 0  # counts every entry into a square

    def nearest_enemies(self) -> list[Unit]:
        """All those of the unit whose turn it is, the nearest first."""
        here = self.active.pose.place
        return sorted(self.enemies_of(self.active), key=lambda enemy: dist(enemy.pose.place, here))

    def elevation(self, cell: Cell) -> int:
        """D20-3."""
        terrain = self.chart.at(cell) if self.options.altitude else None
        return terrain.level if terrain else 0

    def band(self, unit: Unit) -> Band:
        return CATEGORIES[unit.speed].at(self.options.scale)

    def fastest(self, unit: Unit) -> int:
        """D20-15: the highest category that it may take."""
        return min(unit.craft.top_category, NAMES.index(self.options.speed_cap))

    def ceiling_for(self, unit: Unit) -> int | None:
        return self.options.ceiling if self.options.altitude and unit.airborne else None

    def limits_at(self, unit: Unit, speed: int) -> Limits:
        return _limits(speed, unit.craft.mph, self.options.scale, self.ceiling_for(unit))

    @property
    def limits(self) -> Limits:
        """Those of the unit whose turn it is."""
        unit = self.active
        limits = self.limits_at(unit, unit.speed)
        return limits._replace(most=limits.least) if self.turn.braking else limits


@lru_cache(maxsize=1024)
def _limits(speed: int, mph: int, scale: Scale, ceiling: int | None) -> Limits:
    least, most, turn_number = CATEGORIES[speed].at(scale)
    if speed == top_category(mph):
        most = min(most, top_speed(mph, scale))
    return Limits(least, most, turn_number, speed == STATIONARY, ceiling)


BattleTable = Table[Battle]


class BattleAction(state.Action[Battle], frozen=True):
    def forecast(self, position: Battle) -> tuple[Roll, ...]:
        rehearsal = Rehearsal(position)
        self.perform(rehearsal)
        return tuple(rehearsal.rolls)
