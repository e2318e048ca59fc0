"""The effects that cost a pilot dear, or reach beyond the sortie."""

from dataclasses import dataclass

from engine.rulesets.aces_energy import checks, harm
from engine.rulesets.aces_energy.abilities import Effect, Use
from engine.rulesets.aces_energy.effects import Escalate, Gain
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.moments import Moment
from engine.words import signed


@dataclass(frozen=True)
class Face(Effect):
    def __str__(self) -> str:
        return "Face Consequences"

    def apply(self, use: Use) -> None:
        amount = checks.CONSEQUENCES[Tier.MIXED]
        checks.face(use, Moment("consequences", use.owner, ability=use.ability.name, amount=amount, tier=Tier.MIXED))


@dataclass(frozen=True)
class Hit(Effect):
    size: int

    def __str__(self) -> str:
        return f"take a hit of {self.size}"

    def apply(self, use: Use) -> None:
        harm.hit(use.table, use.pilot, self.size, use.ability.rule)


@dataclass(frozen=True)
class Earn(Effect):
    rp: int

    def __str__(self) -> str:
        return f"{signed(self.rp)} RP"

    def apply(self, use: Use) -> None:
        use.table.change(use.pilot, rp=max(0, use.pilot.rp + self.rp))
        use.table.tell("gain", use.ability.rule, use.pilot, "{unit} gets {thing}", thing=str(self), what="RP")


@dataclass(frozen=True)
class Boon(Effect):
    """AC-12."""

    amount: int

    def __str__(self) -> str:
        return f"the squadron gains {self.amount} Favour"

    def apply(self, use: Use) -> None:
        if not use.sortie.in_a_career:
            return Gain("Meld").apply(use)
        use.table.update(favour=use.sortie.favour + self.amount)
        return use.table.tell("boon", "AC-12", use.pilot, "{unit} earns {amount} Favour", amount=self.amount)


@dataclass(frozen=True)
class Heat(Effect):
    """AC-12."""

    amount: int

    def __str__(self) -> str:
        return f"the squadron draws {self.amount} Heat"

    def apply(self, use: Use) -> None:
        if not use.sortie.in_a_career:
            return Escalate(self.amount).apply(use)
        use.table.update(heat=use.sortie.heat + self.amount)
        return use.table.tell("heat", "AC-12", use.pilot, "{unit} draws {amount} Heat", amount=self.amount)
