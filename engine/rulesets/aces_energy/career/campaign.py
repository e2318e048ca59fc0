"""AC-289: what a campaign's file holds. It is all data: conditions, consequences and twists."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.rulesets.aces_energy.data import Pool, Small
from engine.state import Name

Title = Annotated[str, Meta(max_length=60)]
Share = Annotated[float, Meta(ge=0, le=1)]  # of the map's width or height, from its top left
Number = Annotated[int, Meta(ge=1, le=50)]
Shift = Annotated[int, Meta(ge=-8, le=8)]


class When(Struct, frozen=True, kw_only=True):
    """It holds when all that it gives is so."""

    missions: tuple[Number, ...] = ()
    flag: Name = ""
    no_flag: Name = ""
    after: Literal["a win", "a loss"] | None = None
    wins_at_least: Small = 0
    wins_under: Number | None = None


class Result(Struct, frozen=True, kw_only=True):
    """What winning or losing a mission brings."""

    text: str = ""
    flag: Name = ""
    favour: Small = 0
    heat: Small = 0
    rp: Annotated[int, Meta(ge=0, le=200)] = 0  # for each pilot on the roster


class Obstacle(Struct, frozen=True, kw_only=True):
    """AC-13. A Snap Decision adds its first pool and subtracts its second."""

    text: str
    pools: tuple[Pool, Pool]
    snap: bool = False


class Scene(Struct, frozen=True, kw_only=True):
    """AC-13, for the pilots who flew. They meet its obstacles in order, and go round again if there are too few."""

    title: Title
    text: str = ""
    armed: bool = False
    actions: Annotated[int, Meta(ge=1, le=4)] = 3
    obstacles: tuple[Obstacle, ...]
    cleared: str = ""
    failed: str = ""


class Mission(Struct, frozen=True, kw_only=True):
    """Of those with the same number, the first whose `when` holds is flown."""

    number: Number
    title: Title
    when: When = When()
    place: Name = ""
    x: Share = 0.5
    y: Share = 0.5
    briefing: str = ""
    objective: str = "Defeat the enemy"
    sitrep: str
    difficulty: Annotated[int, Meta(ge=1, le=4)] = 2
    won: Result = Result()
    lost: Result = Result()
    scene: Scene | None = None


class Twist(Struct, frozen=True, kw_only=True):
    """A change to the rules, for as long as its `when` holds."""

    text: str
    when: When = When()
    difficulty: Shift = 0
    awacs_first: bool = False
    escalation: Small = 0  # at the start
    energy: Shift = 0  # likewise
    cap: Shift = 0
    speed: Shift = 0
    fighters: Shift = 0
    reserve: Shift = 0
    clock: Shift = 0  # the round from which the Clock runs, if the sitrep has one
    resolve: Small = 0  # more Points to destroy for each point of Lead
    unit: str = ""  # the enemy type that the next three change, or else every type
    hp: Annotated[int, Meta(ge=-8, le=40)] = 0
    evasion: Small = 0
    skill: Shift = 0
    license_price: Annotated[int, Meta(ge=-20, le=100)] = 0
    half_pay: bool = False  # for a win


class Ending(Struct, frozen=True, kw_only=True):
    """The first whose `when` holds ends the war: after the missions that it names, or else after the last."""

    title: Title
    text: str = ""
    when: When = When()
    victory: bool = False


class Island(Struct, frozen=True, kw_only=True):
    name: Name
    x: Share
    y: Share
    size: Share = 0.1  # its width, as a share of the map's
    terrain: Literal["green", "rock", "ice", "platform"] = "green"
    enemy: bool = False


class Campaign(Struct, frozen=True, kw_only=True):
    title: Title
    ruleset: str = "aces-energy"
    story: str = ""
    rival: Name = ""  # what the first Rival met is called; without a name, none returns
    islands: tuple[Island, ...] = ()
    missions: tuple[Mission, ...]
    twists: tuple[Twist, ...] = ()
    endings: tuple[Ending, ...]

    @property
    def length(self) -> int:
        return max(mission.number for mission in self.missions)
