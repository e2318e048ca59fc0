"""AC-19 and AC-21: the effects that say whom others fall on, and whether and when they do."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from engine.rolls import Roll
from engine.rulesets.aces_energy import reactions
from engine.rulesets.aces_energy.abilities import Ability, Effect, Use, worded
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.holdings import EVERY, LASTING, Until, give, take
from engine.rulesets.aces_energy.prices import FREE, SLOTLESS
from engine.rulesets.aces_energy.state import GRANTED, Pilot
from engine.rulesets.aces_energy.steps import LIMITS
from engine.state import Choice, Question

Effects = tuple[Effect, ...]
Whom = Literal["ally", "that", "allies", "flight", "kin"]
KIN = "Kin"  # held, and tied to the name of each pilot in the holder's family
_WHOM = {
    "ally": "an ally",
    "that": "that pilot",
    "allies": "each ally",
    "flight": "you and each ally",
    "kin": "your kin",
}


@dataclass(frozen=True)
class For(Effect):
    """The effects fall on others: those that the step names, the other pilot in the moment, or a group."""

    whom: Whom
    effects: Effects

    def __str__(self) -> str:
        return f"for {_WHOM[self.whom]}, {worded(self.effects)}"

    def pilots(self, use: Use) -> list[Pilot]:
        sortie, pilot, moment = use.sortie, use.pilot, use.moment
        match self.whom:
            case "ally":
                return use.allies
            case "that":
                other = moment.other if moment.pilot == pilot.id else moment.pilot
                return [] if other is None else [sortie.pilot(other)]
            case "kin":
                return [each for each in sortie.flight if each.id != pilot.id and pilot.has(KIN, each.name)]
        return [*[pilot] * (self.whom == "flight"), *sortie.allies(pilot)]

    def apply(self, use: Use) -> None:
        for pilot in self.pilots(use):
            if pilot.flying:
                theirs = replace(use, owner=pilot.id, giver=use.owner, roll=None, card=None)
                theirs.run(self.effects)
                use.moment = theirs.moment


@dataclass(frozen=True)
class Pick(Effect):
    """The step's option says which, or else the pilot is asked."""

    among: dict[str, Effects]

    def __str__(self) -> str:
        return "either " + ", or ".join(map(worded, self.among.values()))

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(self.among)

    def apply(self, use: Use) -> None:
        if (option := use.step.option) not in self.among:
            choices = tuple([Choice(label, label) for label in self.among])
            option = use.table.ask(
                Question("pick", use.ability.rule, use.pilot, f"{use.ability.name}: which?", choices)
            )
        use.run(self.among[option])


@dataclass(frozen=True)
class Chance(Effect):
    """Bare dice. Each result runs from its least total up to the next one's."""

    sides: tuple[int, ...]
    results: dict[int, Effects]
    low_is_good: bool = False

    def __str__(self) -> str:
        if self.sides == (2,):
            return f"flip a coin: heads, {worded(self.results[2])}; tails, {worded(self.results[1])}"
        ends = [*(least - 1 for least in list(self.results)[1:]), sum(self.sides)]
        spans = [
            f"{least}–{most}" if most > least else str(least) for least, most in zip(self.results, ends, strict=True)
        ]
        lines = [f"on {span}, {worded(each)}" for span, each in zip(spans, self.results.values(), strict=True) if each]
        return f"roll {Roll(name='', rule='', sides=self.sides).dice}: {'; '.join(lines)}"

    def apply(self, use: Use) -> None:
        throw = use.table.throw(Roll(name=use.ability.name, rule=use.ability.rule, sides=self.sides))
        shows = ("tails", "heads")[throw.total - 1] if self.sides == (2,) else throw.total
        wording = "{unit}'s {name}: {shows}"
        use.table.tell("chance", use.ability.rule, use.pilot, wording, throw, name=use.ability.name, shows=shows)
        # Foresight throws no dice: it gives the lowest total where it means the worst.
        total = sum(self.sides) + len(self.sides) - throw.total if self.low_is_good and not throw.dice else throw.total
        use.run(self.results[max(least for least in self.results if least <= total)])


def flip(heads: Effects, tails: Effects = ()) -> Chance:
    return Chance((2,), {1: tails, 2: heads})


@dataclass(frozen=True)
class If(Effect):
    holds: Callable[[Use], object]
    says: str
    then: Effects
    otherwise: Effects = ()

    def __str__(self) -> str:
        return f"if {self.says}, {worded(self.then)}" + f"; otherwise {worded(self.otherwise)}" * bool(self.otherwise)

    def apply(self, use: Use) -> None:
        use.run(self.then if self.holds(use) else self.otherwise)


@dataclass(frozen=True)
class May(Effect):
    """The pilot may use this ability now, at its own cost. It answers the same moment."""

    ability: Ability
    otherwise: Effects = ()
    forced: bool = False  # then only its target and options are chosen

    def __str__(self) -> str:
        cost = self.ability.cost
        price = " ".join(filter(None, [f"Pay {cost.energy} Energy." * bool(cost.energy), cost.text])).rstrip(".")
        does = self.ability.says or worded(self.ability.effects)
        text = f"{'you may ' * (not self.forced)}{does}" + f" ({price})" * bool(price)
        return text + f", or else {worded(self.otherwise)}" * bool(self.otherwise)

    def apply(self, use: Use) -> None:
        if moment := reactions.propose(use.table, use.pilot, self.ability, use.moment, forced=self.forced):
            use.moment = moment
        else:
            use.run(self.otherwise)


@dataclass(frozen=True)
class Do(Effect):
    """A maneuver, for no Energy and no slot."""

    maneuver: str

    def __str__(self) -> str:
        return f"use {self.maneuver} for no Energy or slot"

    def apply(self, use: Use) -> None:
        for waiver in FREE, SLOTLESS:
            give(use.table, use.pilot, waiver, 1, use.ability.name, use.ability.rule, self.maneuver)
        if not reactions.propose(use.table, use.pilot, abilities()[self.maneuver], use.moment, forced=True):
            for waiver in FREE, SLOTLESS:
                take(use.table, use.pilot, waiver, 1, self.maneuver)


@dataclass(frozen=True)
class Grant(Effect):
    """The pilot has this ability for so many uses, or until it lapses. Tag it GRANTED."""

    ability: Ability
    uses: int = 1
    until: Until = "mission"
    says: str = ""

    def __str__(self) -> str:
        times = {1: "once", EVERY: ""}.get(self.uses, f"{self.uses} times")
        when = f"{times}{LASTING[self.until]}".strip()
        return (
            self.says or f"{when}{', ' * bool(when)}{self.ability.text[0].lower()}{self.ability.text[1:].rstrip('.')}"
        )

    def apply(self, use: Use) -> None:
        give(
            use.table, use.pilot, GRANTED, self.uses, use.ability.name, use.ability.rule, self.ability.name, self.until
        )


@dataclass(frozen=True)
class Limit(Effect):
    """AE-31, for an ability that is only sometimes Exhausted or Fatigued."""

    tag: Literal["EXHAUST", "FATIGUE"] = "EXHAUST"

    def __str__(self) -> str:
        return self.tag.title()

    def apply(self, use: Use) -> None:
        name, rule = use.ability.name, use.ability.rule
        give(
            use.table,
            use.sortie.pilot(use.owner if use.giver is None else use.giver),
            self.tag,
            1,
            name,
            rule,
            name,
            LIMITS[self.tag][0],
        )


@dataclass(frozen=True)
class Times(Effect):
    """X times over."""

    effects: Effects

    def __str__(self) -> str:
        return f"X times, {worded(self.effects)}"

    def apply(self, use: Use) -> None:
        use.run(self.effects * use.step.x)
