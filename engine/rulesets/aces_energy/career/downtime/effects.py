"""What downtime activities are made of. Each effect falls on the meeting's subject, and words itself for the card."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Literal

from engine.rolls import Roll
from engine.rulesets.aces_energy.career import stress, war
from engine.rulesets.aces_energy.career.learning import choose
from engine.rulesets.aces_energy.career.state import Airman, Base, Promise
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.state import Held
from engine.words import listed, signed

LETTERS = dict(zip("TNRG", POOLS, strict=True))
Whom = Literal["You", "Your partner", "Both", "Everyone"]


@dataclass(frozen=True)
class Meeting:
    table: Base
    name: str
    rule: str
    party: tuple[Airman, ...]  # its leader first
    about: Airman
    taken: list[str] = field(default_factory=list)  # the stats chosen so far

    @property
    def subject(self) -> Airman:
        return self.table.now(self.about)

    def run(self, effects: Iterable[Effect], about: Airman | None = None) -> None:
        for effect in effects:
            effect.apply(replace(self, about=about or self.about))

    def choose(self, prompt: str, labels: Iterable[str]) -> str:
        return choose(self.table, self.subject, self.rule, f"{self.name}: {prompt}", labels, "downtime")

    def roll(self, airman: Airman, dice: int = 2) -> int:
        throw = self.table.throw(Roll(name=self.name, rule=self.rule, sides=(6,) * dice))
        self.table.tell("chance", self.rule, airman, "{unit} rolls for {name}", throw, name=self.name)
        return throw.total

    def name_one(self, prompt: str, among: Iterable[Airman]) -> Airman:
        named = {each.name: each for each in among}
        return named[self.choose(prompt, named)]

    def prepare(self, changes: dict[str, int]) -> None:
        held = [Held(what, amount, self.name, self.rule) for what, amount in changes.items()]
        self.table.change(self.about, prepared=(*self.subject.prepared, *held))
        self.table.tell("prepared", self.rule, self.about, "{unit}: {what} for their next mission", what=shown(changes))


def shown(changes: dict[str, int]) -> str:
    amounts = set(changes.values())
    if len(amounts) == 1 and tuple(changes) == POOLS:
        return f"{signed(*amounts)} to every pilot stat"
    return listed([f"{signed(amount)} {what}" for what, amount in changes.items()])


def worded(effects: Iterable[Effect]) -> str:
    return ", ".join(map(str, effects)) or "nothing"


class Effect:
    price = 0  # in RP

    def apply(self, meeting: Meeting) -> None:
        raise NotImplementedError


class Next(Effect):
    """For the next mission: `Next(T=1, N=-1)`, `Next(Cap=1)` or a token, as `Next(Meld=1)`."""

    def __init__(self, **changes: int) -> None:
        self.changes = {LETTERS.get(what, what): amount for what, amount in changes.items()}

    def __str__(self) -> str:
        return shown(self.changes)

    def apply(self, meeting: Meeting) -> None:
        meeting.prepare(self.changes)


@dataclass(frozen=True)
class AnyStats(Effect):
    amount: int
    how_many: int = 1
    fresh: bool = False  # none that another has chosen

    def __str__(self) -> str:
        return (
            f"{signed(self.amount)} to {('a pilot stat', 'two pilot stats')[self.how_many - 1]}"
            + " that nobody else chose" * self.fresh
        )

    def apply(self, meeting: Meeting) -> None:
        pools = sorted(POOLS, key=lambda pool: meeting.subject.stat(pool) * self.amount)
        free = [pool for pool in pools if not (self.fresh and pool in meeting.taken)]
        sets = {
            shown(changes): changes
            for each in combinations(free, self.how_many)
            if (changes := dict.fromkeys(each, self.amount))
        }
        chosen = sets[meeting.choose(f"what does {meeting.subject.name} take?", sets)]
        meeting.taken.extend(chosen)
        meeting.prepare(chosen)


class RP(Effect):
    def __init__(self, amount: int) -> None:
        self.amount, self.price = amount, max(0, -amount)

    def __str__(self) -> str:
        return f"pay {self.price} RP" if self.price else f"get {self.amount} RP"

    def apply(self, meeting: Meeting) -> None:
        war.earn(meeting.table, meeting.about, self.amount, meeting.rule)


@dataclass(frozen=True)
class Special(Effect):
    says: str
    does: Callable[[Meeting], object]

    def __str__(self) -> str:
        return self.says

    def apply(self, meeting: Meeting) -> None:
        self.does(meeting)


def favour(amount: int) -> Effect:
    return Special(f"gain {amount} Favour", lambda meeting: war.boon(meeting.table, amount, meeting.rule))


def heat(amount: int) -> Effect:
    return Special(f"draw {amount} Heat", lambda meeting: war.heat(meeting.table, amount, meeting.rule))


def relief(amount: int, track: str = "") -> Effect:
    says = " ".join(f"shed {amount} {track} Stress".split())
    return Special(says, lambda meeting: stress.relieve(meeting.table, meeting.about, amount, meeting.rule, track))


def strain(mental: int, physical: int = 0) -> Effect:
    says = f"mark {mental} Mental{f' and {physical} Physical' * bool(physical)} Stress"
    return Special(says, lambda meeting: stress.burden(meeting.table, meeting.about, (mental, physical), meeting.rule))


def later(rp: int = 0, pool: str = "", *, lasting: bool = False) -> Effect:
    says = f"{f'+1 {pool} for good' if pool else f'get {rp} RP'} when a Deployment is next completed"
    says += ". The penalty lasts until then" * lasting

    def promise(meeting: Meeting) -> None:
        meeting.table.change(
            meeting.about, promised=(*meeting.subject.promised, Promise(meeting.rule, rp, pool, lasting))
        )
        meeting.table.tell("promise", meeting.rule, meeting.about, "{unit}: {what}", what=says)

    return Special(says, promise)


class For(Effect):
    def __init__(self, whom: Whom, *effects: Effect) -> None:
        self.whom, self.effects = whom, effects

    def __str__(self) -> str:
        return f"{self.whom.lower()}: {worded(self.effects)}"

    def apply(self, meeting: Meeting) -> None:
        party = meeting.party
        for airman in {"You": party[:1], "Your partner": party[1:]}.get(self.whom, party):
            meeting.run(self.effects, airman)


def you(*effects: Effect) -> For:
    return For("You", *effects)


def partner(*effects: Effect) -> For:
    return For("Your partner", *effects)


def both(*effects: Effect) -> For:
    return For("Both", *effects)


def everyone(*effects: Effect) -> For:
    return For("Everyone", *effects)


class Pick(Effect):
    """One of these lists, of those that they can pay for. An empty one declines."""

    def __init__(self, *options: list[Effect]) -> None:
        self.options = options

    def __str__(self) -> str:
        options = "; or ".join(worded(option) for option in self.options if option)
        return f"choose ({options})" if all(self.options) else f"optionally ({options})"

    def apply(self, meeting: Meeting) -> None:
        payable = [each for each in self.options if sum(effect.price for effect in each) <= meeting.subject.rp]
        options = {sentence(worded(each)): each for each in payable}
        meeting.run(options[meeting.choose(f"what does {meeting.subject.name} take?", options)])


@dataclass(frozen=True)
class OneAndOther(Effect):
    one: Effect
    other: Effect

    def __str__(self) -> str:
        return f"one of you: {self.one}; the other: {self.other}"

    def apply(self, meeting: Meeting) -> None:
        chosen = meeting.name_one(f"who takes “{self.one}”?", meeting.party)
        for airman in meeting.party:
            meeting.run([self.one if airman is chosen else self.other], airman)


@dataclass(frozen=True)
class Dice(Effect):
    """On 2d6. Each result is listed by the highest total that gives it."""

    results: dict[int, list[Effect]]
    averaged: bool = False  # over a roll by each of the party

    def __str__(self) -> str:
        lows = [2, *(high + 1 for high in self.results)]
        bands = [
            f"{low}{f'–{high}' * (high > low)}, {worded(self.results[high])}"
            for low, high in zip(lows, self.results, strict=False)
        ]
        return f"{'each rolls 2d6, and the average counts' if self.averaged else 'roll 2d6'}. On {'. On '.join(bands)}"

    def apply(self, meeting: Meeting) -> None:
        totals = [meeting.roll(each) for each in (meeting.party if self.averaged else [meeting.about])]
        meeting.run(next(effects for high, effects in self.results.items() if sum(totals) // len(totals) <= high))


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]
