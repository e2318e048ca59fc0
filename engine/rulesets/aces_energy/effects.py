"""The few things that abilities are made of."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from engine.rulesets.aces_energy import checks, energy, harm, reactions
from engine.rulesets.aces_energy.abilities import CHOSEN, Ability, Effect, Moment, Rolled, Use
from engine.rulesets.aces_energy.damage import wound
from engine.rulesets.aces_energy.data import PLANE_STATS, POOLS
from engine.rulesets.aces_energy.escalation import escalate
from engine.rulesets.aces_energy.figures import stat
from engine.rulesets.aces_energy.holdings import LASTING, Until, give
from engine.rulesets.aces_energy.ladder import Check
from engine.rulesets.aces_energy.state import NOBODY, Pilot, Sortie, Step
from engine.rulesets.aces_energy.weapons import EVERY_ARMOUR, through_armour
from engine.words import signed

Amount = int | Literal["X", "Speed", "Manu"]
Who = Literal["you", "ally"]
FOE = "that enemy"  # as what a thing is tied to
TASK = "task"  # as the stat of a Check


def amount_of(amount: Amount, pilot: Pilot, step: Step) -> int:
    return amount if isinstance(amount, int) else step.x if amount == "X" else max(0, stat(pilot, amount))


def _receivers(use: Use, who: Who) -> list[Pilot]:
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
        for pilot in _receivers(use, self.who) * bool(amount):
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
        for pilot in _receivers(use, self.who):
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
class Defeat(Effect):
    stacks: Amount = 1
    who: Who = "you"

    def __str__(self) -> str:
        return f"{'the ally Defeats' if self.who == 'ally' else 'Defeat'} {self.stacks} Locked"

    def apply(self, use: Use) -> None:
        source = use.moment.enemy if use.step.target is None else use.step.target
        for pilot in _receivers(use, self.who):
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
