"""A Savage Skies position."""

from typing import Literal

from msgspec import Struct

from engine import state, turns
from engine.maps.chart import Cell, Chart
from engine.placing import Exits
from engine.rulesets.savage_skies.cards import is_joker
from engine.rulesets.savage_skies.data import Craft, Grade, Mount, Options, Weapon
from engine.table import Table

Fate = Literal["fighting", "wrecked", "lost", "fled", "exited"]


class Battery(Struct, frozen=True, kw_only=True):
    name: str
    weapon: Weapon
    count: int = 1
    mount: Mount = "fixed"
    offset: int = 0  # a pintle's axis, in facings clockwise from the nose
    reach: int = 0  # Long range in hexes
    destroyed: bool = False
    jammed: int = 0  # counts down like a condition
    ready: bool = True  # its gunner, if it has one

    @property
    def has_gunner(self) -> bool:
        return self.mount != "fixed"


class Unit(turns.Combatant, frozen=True, kw_only=True):
    craft: Craft
    crew: Grade
    hex: Cell
    facing: int
    batteries: tuple[Battery, ...]
    rack: Battery | None = None  # its bombs
    bombs: int = 0
    bennies: int = 0
    wound_limit: int = 0
    exit_points: int | None = None  # the scenario's, in place of the Wound limit
    bounty: int = 0  # the scenario's extra points for wrecking it

    fate: Fate = "fighting"
    wounds: int = 0
    injuries: int = 0
    engine_hits: int = 0
    controls_hits: int = 0
    system_hit: bool = False
    distracted: int = 0  # how many of its own turns must end before this does
    vulnerable: int = 0
    evade: int = 0
    sitting_duck: bool = False
    card: int | None = None

    @property
    def in_play(self) -> bool:
        return self.fate == "fighting"

    @property
    def flies(self) -> bool:
        return self.craft.kind != "ground"

    @property
    def has_joker(self) -> bool:
        return self.card is not None and is_joker(self.card)

    @property
    def steady_hands(self) -> bool:
        return "Steady Hands" in self.crew.edges

    @property
    def top_speed(self) -> float:
        """SS-54: each Engine hit takes a tenth."""
        return self.craft.mph * max(0, 10 - self.engine_hits) / 10

    @property
    def hex_speed(self) -> int:
        """SS-2."""
        return max(1, int(-(-self.top_speed // 60))) if self.flies else 0

    @property
    def minimum(self) -> int:
        """SS-20."""
        return -(-self.hex_speed // 2)

    @property
    def handling(self) -> int:
        """SS-53."""
        return max(-4, self.craft.handling - self.wounds - self.controls_hits)

    def battery(self, name: str) -> Battery | None:
        return next((battery for battery in self.batteries if battery.name == name), None)

    def with_battery(self, changed: Battery) -> tuple[Battery, ...]:
        return tuple([changed if battery.name == changed.name else battery for battery in self.batteries])


class Turn(turns.Turn, frozen=True):
    """The turn under way (SS-16)."""

    allowance: int
    minimum: int
    declaring: bool = True  # it has neither moved nor acted
    boosted: bool = False
    moved: int = 0
    turned: bool = False
    committed: int = 0  # the number of actions, once it is fixed
    taken: tuple[str, ...] = ()

    @property
    def actions(self) -> int:
        """SS-18: unless more are committed, the first rolled action is the only one."""
        return self.committed or len(self.taken) + 1


class Sky(turns.OrderedPosition[Unit], frozen=True, kw_only=True):
    units: tuple[Unit, ...]
    options: Options
    chart: Chart
    exits: Exits = Exits()
    deck: tuple[int, ...] = ()  # the cards not yet dealt. They have no order: each is drawn with a die
    turn: Turn = Turn(0, 0, 0)
    between_turns: bool = True

    def hexes_with_aircraft(self, but: Unit) -> set[Cell]:
        return {unit.hex for unit in self.units if unit.id != but.id and unit.in_play and unit.flies}

    def lasting(self, unit: Unit) -> int:
        """SS-12: a new condition outlasts the turn under way, if that is the unit's own."""
        return 2 if self.turn.unit == unit.id and not self.between_turns else 1


SkyTable = Table[Sky]
SkyAction = state.Action[Sky]
