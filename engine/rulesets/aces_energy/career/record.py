"""What a pilot did in a finished sortie, read from its steps."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import count

from msgspec import structs

from engine.events import Event
from engine.match import Match
from engine.rulesets.aces_energy.career.state import Airman, Career
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.state import NOBODY, Enemy, Lock, Pilot, Sortie

TIERS = {str(tier): tier for tier in Tier}
ROLLS = "attack", "check"


@dataclass(eq=False)
class Deed:
    """An event, with what surrounded it."""

    event: Event
    place: int  # in the log
    sortie: Sortie  # just before it
    turn: int  # the pilots' turns and the AWACS's are counted together
    turn_of: str  # "" in the AWACS's
    cause: Deed | None  # the maneuver under way
    roll: Deed | None  # the latest Check
    tier: Tier = Tier.MIXED  # of a Check, once every reroll is over

    def text(self, fact: str) -> str:
        return str(self.event.facts.get(fact, ""))

    def number(self, fact: str) -> int:
        return int(self.event.facts.get(fact, 0))

    @property
    def who(self) -> str:
        return self.text("by" if "by" in self.event.facts else "unit")

    @property
    def name(self) -> str:
        """Of a maneuver, or of the one that a Check was for."""
        return self.text("maneuver") or self.text("name")

    @property
    def by(self) -> str:
        """The pilot whose maneuver brought it about."""
        return self.cause.who if self.cause else ""

    @property
    def via(self) -> str:
        """The attack that led to it."""
        return self.roll.name if self.roll else ""

    @property
    def round(self) -> int:
        return self.event.round

    @property
    def pilot(self) -> Pilot:
        return next(each for each in self.sortie.pilots if each.name == self.who)

    @property
    def foe(self) -> Enemy | None:
        named = self.text("target"), self.text("source"), self.text("unit")
        return next((each for each in self.sortie.roster if each.name in named), None)

    @property
    def total(self) -> int:
        return self.event.throw.total if self.event.throw else 0

    @property
    def bonus(self) -> int:
        return sum(each.value for each in self.event.throw.modifiers) if self.event.throw else 0

    @property
    def faces(self) -> list[int]:
        return self.event.throw.faces if self.event.throw else []

    def tagged(self, tag: str) -> bool:
        return self.name in abilities() and tag in abilities()[self.name].tagged

    def modified_by(self, label: str) -> bool:
        return bool(self.event.throw and any(label in each.label for each in self.event.throw.modifiers))

    def against(self, *sorts: str) -> bool:
        """Whether its enemy is any of these: air or surface, a type's name, or a trait."""
        return bool((foe := self.foe) and {foe.kind, foe.type.name, *foe.type.traits} & set(sorts))

    @property
    def frees(self) -> list[str]:
        """The other pilots on whom its enemy held Locked."""
        foe = self.foe
        return [each.name for each in self.sortie.pilots if foe and each.name != self.who and each.stacks_from(foe.id)]


@dataclass(frozen=True)
class Record:
    deeds: tuple[Deed, ...]  # everyone's
    positions: tuple[Sortie, ...]  # after each step
    number: int  # the pilot's place in the flight
    career: Career

    @property
    def airman(self) -> Airman:
        return self.career.units[self.career.flight[self.number]]

    @property
    def end(self) -> Sortie:
        return self.positions[-1]

    @property
    def pilot(self) -> Pilot:
        """As the sortie left them."""
        return self.end.pilot(self.number)

    @property
    def won(self) -> bool:
        return bool(self.end.outcome and self.end.outcome.winner == "blue")

    @property
    def allies(self) -> list[Record]:
        return [replace(self, number=other) for other in range(self.end.size) if other != self.number]

    def every(self, *kinds: str) -> list[Deed]:
        return [deed for deed in self.deeds if deed.event.kind in kinds]

    def own(self, *kinds: str) -> list[Deed]:
        return [deed for deed in self.every(*kinds) if deed.who == self.pilot.name]

    def flew(self, *names: str) -> list[Deed]:
        return [deed for deed in self.own("maneuver") if deed.name.split(":")[0] in names]

    def used(self, tag: str) -> list[Deed]:
        return [deed for deed in self.own("maneuver") if deed.tagged(tag)]

    def checks(self, *stats: str) -> list[Deed]:
        """On any of these stats, or else all of them, attacks included."""
        return [deed for deed in self.own(*ROLLS) if not stats or deed.text("stat") in stats]

    def failed(self, *stats: str) -> list[Deed]:
        return [deed for deed in self.checks(*stats) if not deed.tier.succeeds]

    def reached(self, tier: Tier, *stats: str) -> list[Deed]:
        return [deed for deed in self.checks(*stats) if deed.tier >= tier]

    def kills(self, *sorts: str) -> list[Deed]:
        return [deed for deed in self.own("destroyed") if not sorts or deed.against(*sorts)]

    def blows(self, *sorts: str) -> list[Deed]:
        """The damage that they dealt."""
        return [deed for deed in self.own("damage") if deed.number("amount") and (not sorts or deed.against(*sorts))]

    def gifts(self, *things: str) -> list[Deed]:
        """What they gave to others."""
        given = [deed for deed in self.every("gain") if deed.by == self.pilot.name != deed.who]
        return [deed for deed in given if not things or deed.text("what") in things]

    @property
    def helped(self) -> set[str]:
        """Those for whom they flew a TEAM maneuver."""
        return {deed.text("ally") for deed in self.used("TEAM")} - {"", self.pilot.name}

    @property
    def top_gun(self) -> bool:
        """No pilot has more kills, and they have one at least."""
        return self.pilot.kills >= max(1, *(each.kills for each in self.end.pilots))


def records(match: Match[Sortie], career: Career) -> list[Record]:
    """One for each pilot who flew."""
    deeds, positions = tuple(_deeds(match)), tuple(step.state.position for step in match.steps)
    return [Record(deeds, positions, number, career) for number in range(match.position.size)]


def most(things: Iterable[object]) -> int:
    """How often the commonest of them comes."""
    return max(Counter(things).values(), default=0)


def _deeds(match: Match[Sortie]) -> Iterator[Deed]:
    sortie, turn, turn_of = match.scenario.start, 0, ""
    places, cause, roll = count(), None, None
    for step in match.steps:
        for event in step.events:
            if event.kind in ("turn", "awacs", "interrupt"):
                turn, cause, roll = turn + 1, None, None
                turn_of = str(event.facts["unit"]) if event.kind == "turn" else ""
            yield (deed := Deed(event, next(places), sortie, turn, turn_of, cause, roll))
            if event.kind == "maneuver":
                cause = deed
            elif event.kind in ROLLS:
                roll = deed
            if roll and event.kind in (*ROLLS, "tier", "reroll") and "no better" not in event.wording:
                roll.tier = TIERS.get(deed.text("tier"), roll.tier)
            sortie = _after(deed)
        sortie = step.state.position


def _after(deed: Deed) -> Sortie:
    """One step may fly a whole plan, so what changes on the way is followed from its events."""
    kind, sortie = deed.event.kind, deed.sortie
    if kind == "altitude":
        return sortie.with_unit(structs.replace(deed.pilot, altitude=deed.text("altitude")))
    if kind in ("locked", "defeat"):
        source, stacks = deed.foe.id if deed.foe else NOBODY, deed.number("stacks") * (1 if kind == "locked" else -1)
        piles = {each.source: each.stacks for each in deed.pilot.locks}
        piles[source] = piles.get(source, 0) + stacks
        locks = tuple(Lock(*pile) for pile in piles.items() if pile[1] > 0)
        return sortie.with_unit(structs.replace(deed.pilot, locks=locks))
    if kind == "damage" and (foe := deed.foe):
        return sortie.with_unit(structs.replace(foe, hp=deed.number("hp")))
    return sortie
