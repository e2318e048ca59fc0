"""An Aces High: Altitude position."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from engine import state, turns
from engine.events import Side
from engine.rulesets.aces_altitude.data import Area, Attack, Options, Profile
from engine.table import Table

Fate = Literal["waiting", "flying", "escaped", "destroyed", "grounded", "rescued", "saved"]
Phase = Literal["scramble", "stunt", "action", "over"]
DiveBonus = Literal["attack", "ac"]
Pool = tuple[int, ...]  # the faces, lowest first


class Member(Struct, frozen=True, kw_only=True):
    """A body or one of its crew."""

    name: str  # unique in the fight. A body has its unit's name
    profile: Profile
    hit_points: int
    full_hit_points: int
    wake_dc: int = 0  # while it is unconscious
    actions: int = 0  # left in this action phase
    spent: tuple[str, ...] = ()  # the name of a limited attack or area, once for each use

    @property
    def conscious(self) -> bool:
        return self.hit_points > 0 and not self.wake_dc

    def has(self, weapon: Attack | Area) -> bool:
        return weapon.uses is None or self.spent.count(weapon.name) < weapon.uses


class Link(Struct, frozen=True):
    """A grapple. Both units carry it."""

    holder: int
    held: int
    kind: Literal["hold", "lock", "talons"]
    escape_dc: int = 0  # from talons


class Unit(turns.Combatant, frozen=True, kw_only=True):
    body: Member  # a faller is its own body
    crew: tuple[Member, ...] = ()  # the dead among them
    helm: str = ""  # which of the crew flies it
    fate: Fate = "waiting"
    arrives: int | None = 1  # the round, while it has yet to enter or to come back
    rejoins: int | None = None  # how many rounds after escaping
    scramble: tuple[int, ...] = ()  # its d20s so far. The last one stands
    initiative: tuple[int, ...] = ()  # its total, then what breaks a tie
    altitude: int = 0
    pool: Pool = ()
    dive_attack: int = 0
    dive_ac: int = 0
    dodging: bool = False
    reaction: bool = True
    faller: bool = False
    fall_count: int = 0
    link: Link | None = None

    @property
    def flying(self) -> bool:
        """In play, if only in Freefall."""
        return self.fate == "flying"

    @property
    def flight(self) -> int:
        return self.body.profile.flight

    @property
    def is_vehicle(self) -> bool:
        return self.body.profile.kind == "vehicle"

    @property
    def aboard(self) -> list[Member]:
        """The living crew."""
        return [member for member in self.crew if member.hit_points]

    @property
    def members(self) -> list[Member]:
        return [self.body, *self.aboard]

    @property
    def pilot(self) -> Member | None:
        """AH-2: whoever is awake at the controls."""
        for member in self.crew:
            if member.name == self.helm and member.conscious:
                return member
        return self.body if self.body.conscious and not self.is_vehicle else None

    @property
    def passengers(self) -> list[Member]:
        """Those who are conscious."""
        return [member for member in self.crew if member.conscious and member.name != self.helm]

    @property
    def hands(self) -> list[Member]:
        """AH-18: all who have actions of their own."""
        return [pilot, *self.passengers] if (pilot := self.pilot) else self.passengers

    def payer(self, actor: Member) -> Member | None:
        """AH-18: whose action it takes for this member to act."""
        if not actor.conscious:
            return None
        return self.pilot if actor.name == self.name else actor

    @property
    def in_play(self) -> bool:
        return self.flying

    @property
    def locked(self) -> bool:
        return self.link is not None and self.link.kind == "lock"

    @property
    def held(self) -> bool:
        return self.link is not None and self.link.held == self.id

    @property
    def in_talons(self) -> bool:
        return self.held and self.link is not None and self.link.kind == "talons"

    @property
    def freefall(self) -> bool:
        """AH-36."""
        return self.faller or bool(self.body.wake_dc) or self.locked or (self.is_vehicle and self.pilot is None)

    @property
    def evasive(self) -> bool:
        """AH-27: whether its Dodge is doing anything."""
        return self.dodging and not (self.held or self.freefall)

    @property
    def going_down(self) -> bool:
        """AH-32."""
        return not self.faller and 2 * self.body.hit_points < self.body.full_hit_points


class Turn(turns.Turn, frozen=True):
    """With the marks that last one turn (AH-12)."""

    unit: int = 0
    phase: Phase = "scramble"
    angles: int = 0
    adjusted: bool = False
    givers: tuple[int, ...] = ()
    dropped: tuple[int, ...] = ()  # units whose AH-28 drop is used up
    reeling: tuple[int, ...] = ()  # units that AH-20 still lets a blade reach one rung up
    evaded: tuple[int, ...] = ()
    blasts: tuple[tuple[str, str], ...] = ()  # each user and its area
    passes: tuple[tuple[int, str], ...] = ()  # each unit and the gut move that it let go by


class Sky(turns.TurnPosition[Unit], frozen=True, kw_only=True):
    units: tuple[Unit, ...]  # fallers are added at the end
    options: Options
    acted: tuple[int, ...] = ()  # units whose turn has begun this round
    turn: Turn = Turn()

    @property
    def secrets(self) -> frozenset[str]:
        """AH-8."""
        return frozenset(unit.name for unit in self.units if unit.scramble and self.turn.phase == "scramble")

    def seen_by(self, side: Side) -> "Sky":
        if self.turn.phase != "scramble":
            return self
        return replace(self, units=tuple(u if u.side == side else replace(u, scramble=()) for u in self.units))

    @property
    def in_turn_order(self) -> list[Unit]:
        """The units in play."""
        return [unit for number in self.order if (unit := self.units[number]).flying]

    def enemies_of(self, unit: Unit) -> list[Unit]:
        """Those that can be targeted (AH-24), in turn order."""
        return [other for other in self.in_turn_order if other.side != unit.side and not other.faller]

    def allies_of(self, unit: Unit) -> list[Unit]:
        return [other for other in self.in_turn_order if other.side == unit.side and other.id != unit.id]

    def partner(self, unit: Unit) -> Unit | None:
        """The other unit in its grapple."""
        return self.units[unit.link.holder if unit.held else unit.link.held] if unit.link else None

    def find(self, name: str) -> tuple[Unit, Member] | None:
        for unit in self.units:
            if unit.name == name and unit.fate != "rescued":
                return unit, unit.body
            for member in unit.crew:
                if member.name == name:
                    return unit, member
        return None

    def __getitem__(self, name: str) -> tuple[Unit, Member]:
        """The body or crew member of that name, and the unit that it is now part of."""
        if found := self.find(name):
            return found
        raise KeyError(name)


SkyTable = Table[Sky]
SkyAction = state.Action[Sky]


def change_member(table: SkyTable, name: str, **changes: Any) -> Member:
    unit, member = table.position[name]
    member = replace(member, **changes)
    if name == unit.name:
        table.change(unit, body=member)
    else:
        table.change(unit, crew=tuple(member if other.name == name else other for other in unit.crew))
    return member
