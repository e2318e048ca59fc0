"""The effects that give a pilot something, or call for a Check."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from engine.rulesets.aces_energy import checks, energy, harm, reactions
from engine.rulesets.aces_energy.abilities import CHOSEN, Ability, Effect, Rolled, Use
from engine.rulesets.aces_energy.data import PLANE_STATS, POOLS
from engine.rulesets.aces_energy.escalation import escalate
from engine.rulesets.aces_energy.figures import stat
from engine.rulesets.aces_energy.holdings import LASTING, Until, give
from engine.rulesets.aces_energy.ladder import Check
from engine.rulesets.aces_energy.moments import Moment
from engine.rulesets.aces_energy.state import Pilot, Sortie, Step
from engine.words import signed

Amount = int | Literal["X", "Speed", "Manu"]
Who = Literal["you", "ally"]
FOE = "that enemy"  # as what a thing is tied to
TASK = "task"  # as the stat of a Check


def amount_of(amount: Amount, pilot: Pilot, step: Step) -> int:
    return amount if isinstance(amount, int) else step.x if amount == "X" else max(0, stat(pilot, amount))


def receivers(use: Use, who: Who) -> list[Pilot]:
    return [pilot for pilot in ([use.pilot] if who == "you" else use.allies) if pilot.flying]


@dataclass(frozen=True)
class Energy(Effect):
    amount: Amount

    def __str__(self) -> str:
        return (
            f"lose {-self.amount} Energy"
            if isinstance(self.amount, int) and self.amount < 0
            else f"gain {self.amount} Energy"
        )

    def apply(self, use: Use) -> None:
        amount = amount_of(self.amount, use.pilot, use.step)
        (energy.gain if amount > 0 else energy.lose)(use.table, use.pilot, abs(amount))


@dataclass(frozen=True)
class Gain(Effect):
    """A token, a condition, or a change to a stat. With `says`, its name is ours and the player need not see it."""

    what: str
    amount: Amount = 1
    who: Who = "you"
    only: str = ""
    until: Until = "mission"
    says: str = ""

    def __str__(self) -> str:
        if self.says:
            return self.says
        figure = signed(self.amount) if isinstance(self.amount, int) else f"+{self.amount}"
        tied = f" on {self.only}" * bool(self.only) + LASTING[self.until]
        if self.what in ("Forward", "Cap", "Surv", "slot next turn", *PLANE_STATS, CHOSEN):
            thing = f"{figure} {self.what}{tied}"
        elif self.what == "Mitigate":
            thing = f"Mitigate {self.amount}"
        else:
            thing = f"gain {self.what}{tied}" if self.amount == 1 else f"gain {self.amount} {self.what}s{tied}"
        return thing if self.who == "you" else f"an ally gets {thing.removeprefix('gain ')}"

    def apply(self, use: Use) -> None:
        table, ability, amount = use.table, use.ability, amount_of(self.amount, use.pilot, use.step)
        what = use.step.option if self.what == CHOSEN else self.what
        until = self.until if what != "Mitigate" else "round" if self.who == "you" else "second round"  # AE-16
        only, giver = use.enemy.name if self.only == FOE else self.only, use.owner if use.giver is None else use.giver
        for pilot in receivers(use, self.who) * bool(amount):
            give(table, pilot, what, amount, ability.name, ability.rule, only, until)
            if what in ("Cap", "Surv"):
                table.change(pilot, **{what.lower(): max(0, getattr(pilot, what.lower()) + amount)})
            if not self.says:
                thing = str(Gain(what, amount, only=only)).removeprefix("gain ")
                table.tell("gain", ability.rule, pilot, "{unit} gets {thing}", thing=thing, what=what)
            if what == "Snapshot" and not use.planned and pilot.id == use.owner:  # AE-32
                reactions.respond(table, Moment("snapshot", pilot.id))
            if not self.says:
                reactions.respond(table, Moment("got", pilot.id, None, ability.name, amount, what=what, other=giver))
            if not self.says and giver != pilot.id:
                reactions.respond(table, Moment("gave", giver, None, ability.name, amount, what=what, other=pilot.id))


@dataclass(frozen=True)
class Slots(Effect):
    amount: Amount
    says: str

    def __str__(self) -> str:
        return self.says

    def apply(self, use: Use) -> None:
        use.table.change(use.pilot, slots=max(0, use.pilot.slots + amount_of(self.amount, use.pilot, use.step)))


@dataclass(frozen=True)
class Restore(Effect):
    """Points of a pool, or of the one in the step's option, up to its full value."""

    who: Who = "you"
    pool: str = CHOSEN
    amount: int = 1

    def __str__(self) -> str:
        pool = "of a pilot stat" if self.pool == CHOSEN else self.pool
        return f"{'an ally regains' if self.who == 'ally' else 'regain'} {self.amount} {pool}"

    def apply(self, use: Use) -> None:
        pool = use.step.option if self.pool == CHOSEN else self.pool
        for pilot in receivers(use, self.who):
            if (amount := min(self.amount, pilot.stats[POOLS.index(pool)] - pilot.pool(pool))) > 0:
                harm.move_pool(use.table, pilot, pool, amount)
                use.table.tell(
                    "gain", use.ability.rule, pilot, "{unit} regains {amount} {what}", what=pool, amount=amount
                )


@dataclass(frozen=True)
class Climb(Effect):
    bands: int

    def __str__(self) -> str:
        return "climb one altitude band" if self.bands > 0 else "drop one altitude band"

    def apply(self, use: Use) -> None:
        energy.climb(use.table, use.pilot, self.bands)


@dataclass(frozen=True)
class Escalate(Effect):
    times: Amount = 1

    def __str__(self) -> str:
        return "Escalate" if self.times == 1 else f"Escalate {self.times}"

    def apply(self, use: Use) -> None:
        escalate(use.table, use.pilot, amount_of(self.times, use.pilot, use.step), use.ability.rule)


@dataclass(frozen=True)
class Special(Effect):
    """For an ability that fits no pattern."""

    does: Callable[[Use], object]
    says: str

    def __str__(self) -> str:
        return self.says

    def apply(self, use: Use) -> None:
        self.does(use)


@dataclass(frozen=True)
class Checked(Rolled):
    stat: str = CHOSEN

    def __str__(self) -> str:
        name = {CHOSEN: "a pilot stat", TASK: "the Task's stat"}.get(self.stat, self.stat)
        return f"Check {name}. {self.results_text}"

    def on_pool(self, sortie: Sortie, step: Step) -> bool:
        return self.stat_for(sortie, step) in POOLS

    def stat_for(self, sortie: Sortie, step: Step) -> str:
        task = sortie.sitrep.task
        return step.option if self.stat == CHOSEN else task.stat if task and self.stat == TASK else self.stat

    def check(self, sortie: Sortie, pilot: Pilot, ability: Ability, step: Step) -> Check:
        return checks.check_for(sortie, pilot, step, self.stat_for(sortie, step), ability.rule)

    def apply(self, use: Use) -> None:
        tier = checks.roll_check(use, checks.prepared(use, self))
        use.run(self.results(tier))
        checks.conclude(use)
