"""A sortie at one moment."""

from typing import Literal

from msgspec import Struct

from engine.events import Side
from engine.rulesets.aces_energy.data import (
    DIFFICULTIES,
    POOLS,
    Aircraft,
    Altitude,
    EnemyType,
    Options,
    Ordnance,
    Sitrep,
)
from engine.rulesets.aces_energy.past import Past
from engine.state import Position, Unit
from engine.table import Table

SLOTS = 4
NEXT_CHECK = -1
GRANTED = "Granted"  # what is held of an ability that another has given; the amount is its uses
EXTRA_TURN = "Extra turn"  # held: the pilot flies again as soon as this turn ends
NOBODY = -1  # the source of sourceless Locked, and the target of an attack on the Ward


class Held(Struct, frozen=True, gc=False):
    """A token, a condition or a change to a stat: anything that a pilot carries for a while."""

    what: str
    amount: int
    source: str  # the ability that gave it
    rule: str
    only: str = ""  # what it is tied to: a maneuver, a kind of roll or an ally
    lapses: int = 0  # on the pilot's clock; 0 for never, and NEXT_CHECK for once that is rolled


class Lock(Struct, frozen=True, gc=False):
    source: int
    stacks: int


class Pilot(Unit, frozen=True, cache_hash=True, kw_only=True, tag=True, tag_field="part"):
    specialization: str
    aircraft: Aircraft
    ordnance: Ordnance
    tactics: tuple[str, ...]  # and perks and modules
    granted: tuple[str, ...] = ()  # the abilities among what is held
    mastered: bool = False  # their aircraft, and so its advanced maneuvers
    rp: int = 0
    stats: tuple[int, ...]  # the permanent values of the POOLS
    pools: tuple[int, ...]
    stress: tuple[int, ...] = (0, 0)  # on the TRACKS
    coins: int = 3  # unspent
    spent_coins: int = 0
    injuries: tuple[str, ...] = ()
    lowered: tuple[tuple[str, ...], ...] = ()  # the stats, by each injury
    energy: int = 0
    surv: int
    cap: int
    cap_spent: int = 0
    ordnance_used: int = 0
    altitude: Altitude = "Medium"
    zone: int = 0
    slots: int = SLOTS
    locks: tuple[Lock, ...] = ()  # the oldest first
    held: tuple[Held, ...] = ()
    clock: int = 0  # ticks as each of their turns starts and ends, so it is odd during one
    stalled: int = 0  # for how many starts of a turn
    critical: bool = False
    status: Literal["flying", "resupplying", "withdrawn", "bailed out", "tagged out", "dead"] = "flying"
    returns: int = 0  # in this round, from Resupply
    kills: int = 0
    past: Past = Past()

    @property
    def flying(self) -> bool:
        return self.status == "flying"

    @property
    def team(self) -> int:
        return self.id // 2

    @property
    def locked(self) -> int:
        return sum([lock.stacks for lock in self.locks])

    def stacks_from(self, source: int) -> int:
        return sum([lock.stacks for lock in self.locks if lock.source == source])

    def pool(self, name: str) -> int:
        return self.pools[POOLS.index(name)]

    def has(self, what: str, *uses: str) -> int:
        """How much of it they hold that is tied to nothing, or to one of these uses."""
        amount = 0
        for each in self.held:
            if each.what == what and (not each.only or each.only in uses):
                amount += each.amount
        return amount


class Enemy(Unit, frozen=True, cache_hash=True, kw_only=True, tag=True, tag_field="part"):
    type: EnemyType
    hp: int
    full_hp: int
    zone: int = 0
    status: Literal["reserve", "inbound", "in play", "destroyed", "gone"] = "in play"
    called: int = 0  # in this round, from the Reserve
    charge: int = 0
    hidden: bool = False
    acted: int = 0  # in this turn of the AWACS
    runs: tuple[int, ...] = ()  # the rounds in which it Ran
    baited_by: int | None = None
    blinded_by: int | None = None  # AE-67, until that pilot's next turn
    hindered_by: int | None = None
    hindrance: int = 0
    leaves: int = 0  # as this round ends; 0 for never

    @property
    def in_play(self) -> bool:
        return self.status == "in play"

    @property
    def armed(self) -> bool:
        return self.type.damage > 0

    @property
    def nimble(self) -> bool:
        """AE-87: an aircraft, and no part of a Superweapon."""
        return self.type.domain == "air" and not {"Turret", "Core"} & set(self.type.traits)

    @property
    def kind(self) -> Literal["air", "surface"]:
        return "air" if self.type.domain == "air" else "surface"


class Awacs(Unit, frozen=True, kw_only=True, tag=True, tag_field="part"):
    escalation: int = 0
    stale: int = 0
    reinforced: int = 0  # in this turn
    ploy_used: bool = False
    last_round: int = 0  # in which it took a turn
    interference: bool = False
    marked: int | None = None  # AE-95: the unit that an Order names
    marked_until: int = 0


class Step(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """A maneuver with all that is chosen for it."""

    maneuver: str
    target: int | None = None
    allies: tuple[int, ...] = ()
    x: int = 0
    option: str = ""
    switches: tuple[str, ...] = ()  # in the order of switches.SWITCHES; a token may come more than once
    others: tuple[int, ...] = ()  # extra targets; any that are left unnamed are the weakest


BLANK = Step("")


class Turn(Struct, frozen=True):
    pilot: int
    plan: tuple[Step, ...] = ()  # the Positioning first. Once committed, the steps still to come
    readied: Step = BLANK  # the switches and extra targets for the next step to be added
    committed: bool = False
    passed: tuple[str, ...] = ()  # the reactions that were offered and let go


class NewLock(Struct, frozen=True, omit_defaults=True):
    pilot: int
    source: int
    baited: bool = False


class Sortie(Position, frozen=True, cache_hash=True, kw_only=True):
    units: tuple[Pilot | Awacs | Enemy, ...]  # the flight, then the AWACS, then its units
    options: Options
    size: int  # of the flight at the start
    sitrep: Sitrep
    enemy_types: tuple[EnemyType, ...]
    armoury: tuple[Ordnance, ...]  # what a pilot may load at a Resupply
    phase: Literal["pick", "plan", "awacs", "interrupt"] = "pick"
    turn: Turn | None = None
    acted: tuple[int, ...] = ()  # the pilots who have begun a turn in this round, in order
    incoming: tuple[NewLock, ...] = ()  # given since the AWACS began to act
    full_strength: int = 0  # the enemy's Points at the start
    ward_damage: int = 0
    progress: int = 0  # of the Task
    rounds_held: int = 0
    rounds_overdue: int = 0
    lead: int = 0
    resolving: tuple[tuple[int, str], ...] = ()  # each pilot's Tactics that are under way, which cannot trigger again
    in_a_career: bool = False
    variants: tuple[str, ...] = ()  # AC-14: the career's optional rules that bear on a sortie
    favour: int = 0  # AC-12: earned in this sortie
    heat: int = 0  # for the next one

    @property
    def side(self) -> Side:
        return "blue" if self.phase in ("pick", "plan") else "red"

    @property
    def difficulty(self) -> int:
        return DIFFICULTIES.index(self.options.difficulty) + 1

    @property
    def pilots(self) -> tuple[Pilot, ...]:
        return self.units[: self.size]  # type: ignore[return-value]

    @property
    def awacs(self) -> Awacs:
        return self.units[self.size]  # type: ignore[return-value]

    @property
    def roster(self) -> tuple[Enemy, ...]:
        """Every enemy unit, in play or not."""
        return self.units[self.size + 1 :]  # type: ignore[return-value]

    def pilot(self, number: int) -> Pilot:
        return self.units[number]  # type: ignore[return-value]

    def enemy(self, number: int) -> Enemy:
        return self.units[number]  # type: ignore[return-value]

    @property
    def flight(self) -> list[Pilot]:
        """The pilots who are present."""
        return [pilot for pilot in self.pilots if pilot.status == "flying"]

    @property
    def enemies(self) -> list[Enemy]:
        return [enemy for enemy in self.roster if enemy.status == "in play"]

    def enemies_in(self, zone: int) -> list[Enemy]:
        return [enemy for enemy in self.roster if enemy.status == "in play" and enemy.zone == zone]

    def allies(self, pilot: Pilot) -> list[Pilot]:
        return [ally for ally in self.flight if ally.zone == pilot.zone and ally.id != pilot.id]

    def name_of(self, number: int) -> str:
        return "no source" if number == NOBODY else self.units[number].name


SortieTable = Table[Sortie]
