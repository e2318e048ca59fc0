"""The effects that change a Check once it is rolled."""

from dataclasses import dataclass

from msgspec.structs import asdict, replace

from engine.rolls import Modifier, Roll
from engine.rulesets.aces_energy.abilities import Effect, Use
from engine.rulesets.aces_energy.ladder import LastDie, Tier, tier_thrown
from engine.rulesets.aces_energy.moments import Moment
from engine.rulesets.aces_energy.variants import bought_tier
from engine.words import signed


@dataclass(frozen=True)
class SetTier(Effect):
    tier: Tier

    def __str__(self) -> str:
        return f"make it {self.tier}"

    def apply(self, use: Use) -> None:
        use.moment = replace(use.moment, tier=self.tier)
        use.table.tell("tier", use.ability.rule, use.pilot, "The roll becomes {tier}", tier=str(self.tier))


@dataclass(frozen=True)
class Reroll(Effect):
    stands: bool = False  # whether the new roll counts even if it is worse

    def __str__(self) -> str:
        return f"roll again and keep the {'new' if self.stands else 'better'} result"

    def apply(self, use: Use) -> None:
        assert use.moment.check
        if use.ability.cost.coin and (bought := bought_tier(use.sortie)):
            SetTier(max(bought, use.moment.tier)).apply(use)
            return
        throw = use.table.throw(use.moment.check)
        tier = tier_thrown(throw)
        kept = self.stands or tier > use.moment.tier
        wording = "{unit} rerolls: {tier}" if kept else "{unit} rerolls: {tier}, which is no better"
        use.table.tell("reroll", use.ability.rule, use.pilot, wording, throw, tier=str(tier))
        if kept:
            use.moment = replace(use.moment, faces=tuple(throw.faces), tier=tier)


@dataclass(frozen=True)
class RerollDie(Effect):
    """The one whose face is in the step's option. The new face stands."""

    def __str__(self) -> str:
        return "reroll one die and keep the new face"

    @staticmethod
    def with_face(roll: Moment, option: str, face: int) -> Moment:
        assert roll.check
        place = roll.faces.index(int(option[-1]), roll.check.hand(roll.faces).start)
        faces = (*roll.faces[:place], face, *roll.faces[place + 1 :])
        return replace(roll, faces=faces, tier=roll.check.read(faces)[0])

    def odds(self, roll: Moment, option: str) -> LastDie:
        assert roll.check
        return LastDie(
            **asdict(roll.check), tiers=tuple(self.with_face(roll, option, face).tier for face in range(1, 7))
        )

    def apply(self, use: Use) -> None:
        throw = use.table.throw(Roll(name=use.ability.name, rule=use.ability.rule, sides=(6,)))
        use.moment = self.with_face(use.moment, use.step.option, throw.total if throw.dice else 1)
        wording = "{unit} rerolls {die}: {tier}"
        use.table.tell(
            "reroll", use.ability.rule, use.pilot, wording, throw, die=use.step.option, tier=str(use.moment.tier)
        )


@dataclass(frozen=True)
class ShiftTier(Effect):
    steps: int

    def __str__(self) -> str:
        return f"make it one tier {'better' if self.steps > 0 else 'worse'}"

    def apply(self, use: Use) -> None:
        tier = use.moment.tier
        SetTier(Tier(min(Tier.PERFECT, max(min(tier, Tier.FAILURE), tier + self.steps)))).apply(use)  # AE-1


@dataclass(frozen=True)
class Bonus(Effect):
    amount: int

    def __str__(self) -> str:
        return f"add {signed(self.amount)} to it"

    def apply(self, use: Use) -> None:
        check, ability = use.moment.check, use.ability
        assert check
        check = replace(check, modifiers=(*check.modifiers, Modifier(ability.name, self.amount, ability.rule)))
        use.moment = replace(use.moment, check=check)
        if use.moment.faces:
            SetTier(check.read(use.moment.faces)[0]).apply(use)
