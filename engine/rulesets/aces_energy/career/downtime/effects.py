"""What downtime activities are made of. Each effect falls on the meeting's subject, and words itself for the card."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Literal

from engine.rolls import Roll
from engine.rulesets.aces_energy.career import stress, war
from engine.rulesets.aces_energy.career.bands import banded
from engine.rulesets.aces_energy.career.downtime.wording import YOU, Worded, clauses_of, done_by, worded
from engine.rulesets.aces_energy.career.learning import choose
from engine.rulesets.aces_energy.career.state import Airman, Base, Promise
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.state import Held
from engine.words import capitalised, listed, signed

LETTERS = dict(zip("TNRG", POOLS, strict=True))
Whom = Literal["you", "your partner", "each of you", "everyone"]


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


class Effect(Worded):
    price = 0  # in RP

    def apply(self, meeting: Meeting) -> None:
        raise NotImplementedError


class Next(Effect):
    """For the next mission: `Next(T=1, N=-1)`, `Next(Cap=1)` or a token, as `Next(Meld=1)`."""

    def __init__(self, **changes: int) -> None:
        self.changes = {LETTERS.get(what, what): amount for what, amount in changes.items()}

    def deeds(self, who: str) -> list[str]:
        deeds = []
        for verb, sign in ("gain", 1), ("lose", -1):
            amounts = [f"{abs(amount)} {what}" for what, amount in self.changes.items() if amount * sign > 0]
            if amounts:
                same = amounts == [f"1 {pool}" for pool in POOLS]
                deeds.append(done_by(who, f"{verb} {'1 from every pilot stat' if same else listed(amounts)}"))
        return deeds

    def apply(self, meeting: Meeting) -> None:
        meeting.prepare(self.changes)


@dataclass(frozen=True)
class AnyStats(Effect):
    amount: int
    how_many: int = 1
    fresh: bool = False  # none that another has chosen

    def deeds(self, who: str) -> list[str]:
        change = f"add {self.amount} to" if self.amount > 0 else f"lose {-self.amount} from"
        stats = ("any one pilot stat", "each of any two pilot stats")[self.how_many - 1]
        return [done_by(who, f"{change} {stats}" + " that nobody else chose" * self.fresh)]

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

    def deeds(self, who: str) -> list[str]:
        return [done_by(who, f"pay {self.price} RP" if self.price else f"get {self.amount} RP")]

    def apply(self, meeting: Meeting) -> None:
        war.earn(meeting.table, meeting.about, self.amount, meeting.rule)


@dataclass(frozen=True)
class Special(Effect):
    says: str
    does: Callable[[Meeting], object]

    def deeds(self, who: str) -> list[str]:
        return [done_by(who, self.says)]

    def apply(self, meeting: Meeting) -> None:
        self.does(meeting)


class Bespoke(Special):
    """It `says` whole sentences of its own."""

    def clauses(self) -> list[str]:
        return [self.says]


def favour(amount: int) -> Effect:
    return Special(f"earn {amount} Favour", lambda meeting: war.boon(meeting.table, amount, meeting.rule))


def heat(amount: int) -> Effect:
    return Special(f"draw {amount} Heat", lambda meeting: war.heat(meeting.table, amount, meeting.rule))


def relief(amount: int, track: str = "") -> Effect:
    says = " ".join(f"shed {amount} {track} Stress".split())
    return Special(says, lambda meeting: stress.relieve(meeting.table, meeting.about, amount, meeting.rule, track))


def strain(mental: int, physical: int = 0) -> Effect:
    says = f"mark {mental} Mental{f' and {physical} Physical' * bool(physical)} Stress"
    return Special(says, lambda meeting: stress.burden(meeting.table, meeting.about, (mental, physical), meeting.rule))


def later(rp: int = 0, pool: str = "", *, lasting: bool = False) -> Effect:
    says = f"will {f'gain 1 {pool} for good' if pool else f'get {rp} RP'} once the current Deployment is complete"
    says += ". The penalty lasts until then" * lasting

    def promise(meeting: Meeting) -> None:
        meeting.table.change(
            meeting.about, promised=(*meeting.subject.promised, Promise(meeting.rule, rp, pool, lasting))
        )
        meeting.table.tell("promise", meeting.rule, meeting.about, "{unit} {what}", what=says)

    return Special(says, promise)


class For(Effect):
    def __init__(self, whom: Whom, *effects: Effect) -> None:
        self.whom, self.effects = whom, effects

    def clauses(self) -> list[str]:
        return list(clauses_of(self.effects, self.whom))

    def apply(self, meeting: Meeting) -> None:
        party = meeting.party
        for airman in {"you": party[:1], "your partner": party[1:]}.get(self.whom, party):
            meeting.run(self.effects, airman)


def you(*effects: Effect) -> For:
    return For("you", *effects)


def partner(*effects: Effect) -> For:
    return For("your partner", *effects)


def both(*effects: Effect) -> For:
    return For("each of you", *effects)


def everyone(*effects: Effect) -> For:
    return For("everyone", *effects)


class Pick(Effect):
    """One of these lists, of those that they can pay for. An empty one declines."""

    def __init__(self, *options: list[Effect]) -> None:
        self.options = options

    def deeds(self, who: str) -> list[str]:
        may = not all(self.options)
        options = [worded(option, YOU if may else who) for option in self.options if option]
        either = (", or " if any(" and " in each for each in options) else " or ").join(options)
        return ["may " * may + "either " * (len(options) > 1) + either]

    def apply(self, meeting: Meeting) -> None:
        payable = [each for each in self.options if sum(effect.price for effect in each) <= meeting.subject.rp]
        options = {capitalised(worded(each)): each for each in payable}
        meeting.run(options[meeting.choose(f"what does {meeting.subject.name} take?", options)])


@dataclass(frozen=True)
class OneAndOther(Effect):
    one: Effect
    other: Effect

    def clauses(self) -> list[str]:
        return [", and ".join((*clauses_of([self.one], "one of you"), *clauses_of([self.other], "the other")))]

    def apply(self, meeting: Meeting) -> None:
        chosen = meeting.name_one(f"who {worded([self.one], 'who')}?", meeting.party)
        for airman in meeting.party:
            meeting.run([self.one if airman is chosen else self.other], airman)


@dataclass(frozen=True)
class Dice(Effect):
    """On 2d6. Each result is listed by the highest total that gives it."""

    results: dict[int, list[Effect]]
    averaged: bool = False  # over a roll by each of the party

    def clauses(self) -> list[str]:
        results = [
            f"on {band}, {', and '.join(clauses_of(effects)) or 'nothing changes'}"
            for band, effects in banded(self.results, " to ")
        ]
        return ["everyone rolls 2d6, and the average counts" if self.averaged else "roll 2d6", *results]

    def apply(self, meeting: Meeting) -> None:
        totals = [meeting.roll(each) for each in (meeting.party if self.averaged else [meeting.about])]
        meeting.run(next(effects for high, effects in self.results.items() if sum(totals) // len(totals) <= high))
