"""The effects that deal damage or Locked, and those that ward them off."""

from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from engine.rulesets.aces_energy import harm, reactions
from engine.rulesets.aces_energy.abilities import Effect, Use
from engine.rulesets.aces_energy.damage import wound
from engine.rulesets.aces_energy.effects import (
    Amount,
    Who,
    amount_of,
    receivers,
)
from engine.rulesets.aces_energy.moments import Moment
from engine.rulesets.aces_energy.state import NOBODY
from engine.rulesets.aces_energy.weapons import EVERY_ARMOUR, through_armour


@dataclass(frozen=True)
class Defeat(Effect):
    stacks: Amount = 1
    who: Who = "you"

    def __str__(self) -> str:
        return f"{'the ally Defeats' if self.who == 'ally' else 'Defeat'} {self.stacks} Locked"

    def apply(self, use: Use) -> None:
        source = use.moment.enemy if use.step.target is None else use.step.target
        for pilot in receivers(use, self.who):
            if harm.defeat(use.table, pilot, amount_of(self.stacks, use.pilot, use.step), source):
                _warded(use)


def _warded(use: Use) -> None:
    if use.ability.kind in ("react", "free"):
        reactions.respond(use.table, Moment("warded", use.owner, ability=use.ability.name))


@dataclass(frozen=True)
class Locked(Effect):
    stacks: int = 1
    sourceless: bool = False

    def __str__(self) -> str:
        return f"gain {self.stacks} Locked {'with no source' if self.sourceless else 'from an armed enemy'}"

    def apply(self, use: Use) -> None:
        source = NOBODY if self.sourceless else use.enemy.id
        harm.lock(use.table, use.pilot, source, self.stacks, use.ability.rule)
        if not self.sourceless:
            reactions.respond(use.table, Moment("locked", use.owner, source, use.ability.name, self.stacks))


@dataclass(frozen=True)
class Cancel(Effect):
    """What was about to happen does not."""

    says: str

    def __str__(self) -> str:
        return self.says

    def apply(self, use: Use) -> None:
        use.moment = replace(use.moment, cancelled=True)
        if use.moment.happening == "consequences":
            _warded(use)


@dataclass(frozen=True)
class MoreDamage(Effect):
    amount: int = 0
    doublings: int = 0

    def __str__(self) -> str:
        return "double the damage" if self.doublings else f"deal {self.amount} more damage"

    def apply(self, use: Use) -> None:
        use.moment = replace(
            use.moment, amount=use.moment.amount + self.amount, doublings=use.moment.doublings + self.doublings
        )


@dataclass(frozen=True)
class Deal(Effect):
    """Direct damage, which armour does not stop."""

    amount: int | Literal["again", "all"]

    def __str__(self) -> str:
        return {"again": "deal that much again", "all": "destroy it"}.get(
            str(self.amount), f"deal it {self.amount} damage"
        )

    def apply(self, use: Use) -> None:
        amount = (
            self.amount if isinstance(self.amount, int) else use.enemy.hp if self.amount == "all" else use.moment.amount
        )
        if wound(
            use.table,
            use.enemy,
            through_armour(use.sortie, use.enemy, amount, EVERY_ARMOUR),
            use.ability.rule,
            use.pilot,
        ):
            reactions.respond(use.table, Moment("kill", use.owner, use.enemy.id, use.ability.name))
