"""Every maneuver, token and Tactic is one record: when it may be used, what it costs, and its effects."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from engine.rulesets.aces_energy.ladder import Check, Tier
from engine.rulesets.aces_energy.moments import Moment, Trigger
from engine.rulesets.aces_energy.state import Enemy, Pilot, Sortie, SortieTable, Step
from engine.words import capitalised, count, listed

if TYPE_CHECKING:
    from engine.rulesets.aces_energy.reactions import Card

Kind = Literal["pos", "act", "step", "react", "free", "auto", "career"]
"""A Positioning; a plan step with a slot, and one without; a reaction with a slot, and one without; compulsory;
and one that acts only between sorties."""


class Cost(NamedTuple):
    energy: int = 0
    cap: int = 0
    pool: str = ""  # a point of it; CHOSEN for the one in the step's option
    stress: str = ""  # a point on this track; CHOSEN for that of the pool in the step's option
    coin: bool = False
    token: str = ""
    x: Literal["", "energy", "cap", "pool"] = ""  # what X is paid in
    pools: tuple[str, ...] = ()  # a point of each as well
    rp: int = 0
    surv: int = 0
    burn: int = 0  # Coins

    @property
    def text(self) -> str:
        """All but the Energy, which a card shows apart."""
        pool = "a pilot stat" if self.pool == CHOSEN else f"{'X' if self.x == 'pool' else 1} {self.pool}"
        spent = [
            *["X Cap"] * (self.x == "cap"),
            *[f"{self.cap} Cap"] * bool(self.cap),
            *[pool] * bool(self.pool),
            *[f"{self.pools.count(each)} {each}" for each in dict.fromkeys(self.pools)],
            *[count(1, "Coin")] * self.coin,
            *[f"{self.rp} RP"] * bool(self.rp),
            *[f"{self.surv} Surv"] * bool(self.surv),
        ]
        marked = "Mark 1 Stress." if self.stress == CHOSEN else f"Mark 1 {self.stress} Stress." * bool(self.stress)
        burnt = f"Burn {count(self.burn, 'Coin')}." * bool(self.burn)
        return " ".join(filter(None, [f"Spend {listed(spent)}." * bool(spent), marked, burnt]))


CHOSEN = "chosen"


class Targets(NamedTuple):
    """Whom a step may name."""

    find: Callable[[Sortie, Pilot, Step], list[int]]
    lacking: str  # the refusal when there is nobody
    replaceable: bool = False  # AE-25: if the one named is gone, another takes its place


class Requirement(NamedTuple):
    met: Callable[[Sortie, Pilot, Step], object]
    otherwise: str


class Effect:
    """One thing that an ability does. `str(effect)` words it for the card."""

    @property
    def nested(self) -> Iterator[Ability]:
        """The abilities that it gives, offers or flies, however deep they lie."""
        for part in vars(self).values():
            yield from _within(part)

    @property
    def options(self) -> tuple[str, ...]:
        """What a step must choose between for it."""
        return ()

    def apply(self, use: Use) -> None:
        raise NotImplementedError


def _within(part: object) -> Iterator[Ability]:
    if isinstance(part, Ability):
        yield from (part, *part.nested)
    elif isinstance(part, Effect):
        yield from part.nested
    elif isinstance(part, tuple | dict):
        for each in part.values() if isinstance(part, dict) else part:
            yield from _within(each)


def worded(effects: Sequence[Effect]) -> str:
    return "; ".join(filter(None, map(str, effects))) or "nothing"


def sentence(text: str) -> str:
    return f"{capitalised(text)}."


@dataclass(frozen=True)
class Rolled(Effect):
    """Results by tier. A missing tier repeats the one before."""

    fail: tuple[Effect, ...] = ()
    mixed: tuple[Effect, ...] = ()
    full: tuple[Effect, ...] | None = None
    perfect: tuple[Effect, ...] | None = None
    sure: Tier | None = None  # it has this tier without a roll

    def on_pool(self, sortie: Sortie, step: Step) -> bool:
        """Whether it is a pilot Check."""
        return False

    def results(self, tier: Tier) -> tuple[Effect, ...]:
        return self._ladder[tier]

    @cached_property
    def _ladder(self) -> tuple[tuple[Effect, ...], ...]:
        full = self.mixed if self.full is None else self.full
        return self.fail, self.fail, self.mixed, full, full if self.perfect is None else self.perfect

    @property
    def results_text(self) -> str:
        lines = [f"Fail: {worded(self.fail)}"] * bool(self.fail)
        for tier in Tier.MIXED, Tier.FULL, Tier.PERFECT:
            below, results = self.results(Tier(tier - 1)), self.results(tier)
            if tier > Tier.MIXED and below and len(results) > len(below) and results[: len(below)] == below:
                lines.append(f"{tier}: also {worded(results[len(below) :])}")
            elif results != below and (results or tier > Tier.MIXED):
                lines.append(f"{tier}: {worded(results)}")
        return ". ".join(lines)

    def check(self, sortie: Sortie, pilot: Pilot, ability: Ability, step: Step) -> Check:
        raise NotImplementedError


@dataclass(frozen=True, eq=False)
class Ability:
    name: str
    rule: str
    kind: Kind
    effects: tuple[Effect, ...]
    cost: Cost = field(default_factory=Cost)
    tags: str = ""  # "ATTACK MAP ORD"
    on: Trigger | None = None
    targets: Targets | None = None
    allies: int = 0  # how many it may name
    x: Callable[[Sortie, Pilot], range] | None = None
    options: Callable[[Sortie, Pilot, Moment | None], Sequence[str]] | None = None
    needs: Requirement | None = None
    role: str = ""
    says: str = ""  # in place of the words that its effects make
    sequel: Ability | None = None  # what it does later, learnt along with it
    twin_of: str = ""  # the ability that it is another way to pay for
    rests_on: str = ""  # it does nothing without this, which is given as a sortie begins
    worth: float = 0.0  # to a bot, of each use that is Granted, or of what else it leaves that shows only later
    unlock: str = ""  # what a perk asks for

    @cached_property
    def nested(self) -> tuple[Ability, ...]:
        return tuple(_within((self.effects, self.sequel)))

    @cached_property
    def choices(self) -> tuple[str, ...]:
        """The options that its effects ask for."""
        return next((effect.options for effect in self.effects if effect.options), ())

    @cached_property
    def tagged(self) -> frozenset[str]:
        return frozenset(self.tags.split())

    @cached_property
    def roll(self) -> Rolled | None:
        return next((effect for effect in self.effects if isinstance(effect, Rolled)), None)

    @cached_property
    def is_talent(self) -> bool:
        """A Tactic, a perk or a module, or a part of one."""
        return self.rule.startswith("AC")

    @cached_property
    def takes_slot(self) -> bool:
        return self.kind in ("act", "react")

    @cached_property
    def plannable(self) -> bool:
        """AE-24: as a step, or as the Positioning."""
        return self.kind in ("pos", "act", "step") or (self.on is not None and self.on.happening == "open")

    @cached_property
    def text(self) -> str:
        when = f"{self.on.text}, " if self.on and self.on.text else ""
        limits = [f"{tag.title()}." for tag in ("FATIGUE", "EXHAUST") if tag in self.tagged]
        return " ".join(filter(None, [sentence(when + (self.says or worded(self.effects))), self.cost.text, *limits]))


@dataclass(slots=True)
class Use:
    """An ability being resolved."""

    table: SortieTable
    owner: int
    ability: Ability
    step: Step
    moment: Moment  # that it answers; effects may change it
    planned: bool
    roll: Moment | None = None  # its own Check, once rolled
    card: Card | None = None  # the reactions that were declared to that Check
    giver: int | None = None  # whose ability it is, while its effects fall on another pilot

    @property
    def sortie(self) -> Sortie:
        return self.table.position

    @property
    def pilot(self) -> Pilot:
        return self.table.position.pilot(self.owner)

    @property
    def allies(self) -> list[Pilot]:
        return [self.sortie.pilot(number) for number in self.step.allies]

    @property
    def enemy(self) -> Enemy:
        """The one that it names, or else the one in the moment that it answers."""
        number = self.moment.enemy if self.step.target is None else self.step.target
        assert number is not None
        return self.sortie.enemy(number)

    def run(self, effects: Sequence[Effect]) -> None:
        for effect in effects:
            effect.apply(self)
