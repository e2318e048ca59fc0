"""A career at one moment. Like a sortie it is a value, and its rules run on a table."""

from typing import Annotated, Literal

from msgspec import Struct

from engine import state
from engine.events import Side
from engine.options import option
from engine.rolls import Modifier
from engine.rulesets.aces_energy.career.campaign import Campaign, Ending, Mission
from engine.rulesets.aces_energy.data import POOLS, Aircraft, EnemyType, Ordnance, Sitrep
from engine.rulesets.aces_energy.state import Held, Sortie
from engine.state import Position, Unit
from engine.table import Table

CATCHING_UP = "Deployments to catch up"  # a tally, for AC-236


class Tally(Struct, frozen=True):
    """Something counted over a career, such as air kills or a license's level."""

    name: str
    count: int


def tallied(tallies: tuple[Tally, ...], name: str) -> int:
    return next((each.count for each in tallies if each.name == name), 0)


def added(tallies: tuple[Tally, ...], name: str, more: int = 1) -> tuple[Tally, ...]:
    return (*(each for each in tallies if each.name != name), Tally(name, tallied(tallies, name) + more))


class Injury(Struct, frozen=True):
    """AE-21. While it lasts, each of these stats is 1 lower."""

    name: str
    pools: tuple[str, ...]
    steps: int  # of healing still needed


class Deployment(Struct, frozen=True):
    """AC-4 and AC-5."""

    name: str
    subject: str = ""  # the perk of a Genesis, or the aircraft of a Mastery
    marks: tuple[int, ...] = ()
    second: bool = False  # of the two that a Genesis takes


class Promise(Struct, frozen=True):
    """AC-237: what a downtime activity brings when a Deployment is next completed."""

    rule: str
    rp: int = 0
    pool: str = ""
    lasting: bool = False  # until then, what the activity did to their stats stays


class Airman(Unit, frozen=True, kw_only=True):
    """A pilot on the roster. `name` is the callsign."""

    full_name: str = ""
    specialization: str
    stats: tuple[int, ...]  # of the POOLS, before injuries
    traits: tuple[str, ...] = ()
    flipped: tuple[str, ...] = ()  # Traits taken by a flip in this Tour
    tactics: tuple[str, ...] = ()
    perks: tuple[str, ...] = ()
    advancements: tuple[int, ...] = ()  # the numbers of those kept
    tour: str = ""
    tours: tuple[str, ...] = ()  # finished
    deployment: Deployment | None = None
    deployments: int = 0  # finished
    rp: int = 50
    pay: tuple[Modifier, ...] = ()  # for the last mission that they flew
    licenses: tuple[Tally, ...] = ()
    aircraft: str = "f-4e"
    ordnance: str = ""  # or else what best suits the mission
    modules: tuple[str, ...] = ()
    mastered: tuple[str, ...] = ()  # aircraft
    coins: int = 3  # not Burnt
    spent_coins: int = 0  # of those, the ones that have not come back
    stress: tuple[int, ...] = (0, 0)
    injuries: tuple[Injury, ...] = ()
    prepared: tuple[Held, ...] = ()  # for the next sortie alone: changes to stats, Cap and Surv, and tokens
    tallies: tuple[Tally, ...] = ()
    status: Literal["fit", "grounded", "retired", "dead"] = "fit"
    replaced: bool = False  # AC-11, once they are no longer fit
    downtimes: tuple[str, ...] = ()  # learnt from outside their Specialization
    hosted: tuple[int, ...] = ()  # the missions before which they led a downtime activity
    joined: tuple[int, ...] = ()
    promised: tuple[Promise, ...] = ()
    bonus: tuple[str, ...] = ()  # the points of their stats that their Specialization gave
    choices: tuple[tuple[str, str], ...] = ()  # each rule that asked for one as it was learnt, and the answer

    @property
    def specialized(self) -> bool:
        """AC-6 and AC-233: whether they have their Specialization's stat bonus and downtimes."""
        return self.tour != "Wolf" and "Master of None" not in self.perks

    @property
    def lingering(self) -> tuple[Held, ...]:
        """What is prepared for every mission until a Deployment is completed."""
        lasting = [promise.rule for promise in self.promised if promise.lasting]
        return tuple(each for each in self.prepared if each.rule in lasting)

    @property
    def catching_up(self) -> bool:
        """AC-236."""
        return "Catch-Up Courier" in self.perks and self.deployments < tallied(self.tallies, CATCHING_UP)

    def stat(self, pool: str) -> int:
        """As it stands, with injuries."""
        lost = sum(pool in injury.pools for injury in self.injuries) + self.bonus.count(pool) * (not self.specialized)
        return max(0, self.stats[POOLS.index(pool)] - lost)


class Options(state.Options, frozen=True, kw_only=True):
    """AC-14."""

    round_limit: int = 8
    lethal: Annotated[bool, option("Lethal", "AC-14", "Only one Spent Coin comes back after a mission.")] = False
    hard_deck: Annotated[bool, option("Hard deck", "AC-14", "A Stall at Low takes all your Surv.")] = False
    generous_coins: Annotated[
        Literal["off", "Full", "Perfect"], option("Generous Coins", "AC-14", "A Coin buys this tier, not a reroll.")
    ] = "off"
    earned_luck: Annotated[bool, option("Earned luck", "AC-14", "Every third Perfect gives a Coin.")] = False
    big_planes: Annotated[bool, option("Big planes", "AC-14", "Double Cap and Surv, but no Flare Dump.")] = False
    upkeep: Annotated[bool, option("Upkeep", "AC-14", "Repairs and stores cost RP, and pay is higher.")] = False
    standing_budget: Annotated[
        bool, option("Standing budget", "AC-14", "Sell license levels back, once a Deployment.")
    ] = False
    slow_market: Annotated[bool, option("Slow market", "AC-14", "Change aircraft only once a Deployment.")] = False


class Flown(Struct, frozen=True):
    mission: str  # its title
    won: bool
    flight: tuple[int, ...] = ()


class Stores(Struct, frozen=True):
    """The data that a career draws on, by key. It is kept with the career, so that a save is whole in itself."""

    aircraft: dict[str, Aircraft] = {}
    ordnance: dict[str, Ordnance] = {}
    sitreps: dict[str, Sitrep] = {}
    enemies: dict[str, EnemyType] = {}


class Career(Position, frozen=True, kw_only=True):
    """`units` is everyone who has ever been on the roster, and `round` the number of the mission ahead."""

    units: tuple[Airman, ...]
    options: Options
    name: str
    campaign: Campaign
    phase: Literal["muster", "briefing", "sortie", "debrief", "scene", "downtime", "ended"] = "muster"
    flown: tuple[Flown, ...] = ()
    flags: tuple[str, ...] = ()  # what the war has brought, such as RADAR
    flight: tuple[int, ...] = ()  # for the mission ahead, in pairs
    favour: int = 0
    heat: int = 0
    favours: tuple[str, ...] = ()  # AC-12: the uses that Favour has been spent on at this briefing
    rival: Literal["unmet", "at large", "destroyed"] = "unmet"
    stores: Stores = Stores()
    takeoff: Sortie | None = None  # the opening position of the sortie under way
    ending: Ending | None = None

    @property
    def side(self) -> Side:
        return "blue"

    @property
    def roster(self) -> list[Airman]:
        return [airman for airman in self.units if airman.status == "fit"]

    @property
    def wins(self) -> int:
        return sum(each.won for each in self.flown)

    @property
    def last_mission(self) -> Mission:
        """The one that was flown last."""
        last = len(self.flown), self.flown[-1].mission
        return next(each for each in self.campaign.missions if (each.number, each.title) == last)


Base = Table[Career]
