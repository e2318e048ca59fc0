"""The decisions of both sides, and which of them are open."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec.structs import replace

from engine.rolls import Roll
from engine.rulesets.aces_energy import awacs, incidents, plans, reactions, rounds, steps
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.foresight import thrown_in
from engine.rulesets.aces_energy.objectives import SortieOver
from engine.rulesets.aces_energy.ploys import ASK, PUT_SOMEWHERE, SEPARATE
from engine.rulesets.aces_energy.state import BLANK, NOBODY, Enemy, Pilot, Sky, Sortie, Step, Turn
from engine.rulesets.aces_energy.switches import ORDNANCE, STACKING, SWEEP, switched
from engine.state import Action, Refusal

EVENT = "Event"
NOT_NOW = Refusal("AE-22", "It is not the moment for that.")


class Move(Action[Sortie], frozen=True):
    """An action that stops short if it decides the sortie."""

    def perform(self, table: Sky) -> None:
        with suppress(SortieOver):
            self.make(table)

    def make(self, table: Sky) -> None:
        raise NotImplementedError


def _named(sortie: Sortie, name: str) -> int:
    return next((unit.id for unit in sortie.units if unit.name == name), NOBODY)


def _turn(sortie: Sortie) -> Turn:
    assert sortie.turn
    return sortie.turn


def planned(sortie: Sortie) -> Sortie:
    """As the plan so far is sure to leave things."""
    legs = plans.preview(sortie, _turn(sortie).plan)
    return legs[-1].after if legs else sortie


class TakeTurn(Move, frozen=True):
    pilot: str

    def __str__(self) -> str:
        return f"Take {self.pilot}'s turn"

    def refusal(self, position: Sortie) -> Refusal | None:
        return None if position.phase == "pick" else NOT_NOW

    def make(self, table: Sky) -> None:
        rounds.begin_turn(table, table.position.pilot(_named(table.position, self.pilot)))


class Ready(Move, frozen=True):
    """A switch for the step that is added next."""

    switch: str

    def __str__(self) -> str:
        return f"Ready {self.switch} for the next step"

    def make(self, table: Sky) -> None:
        turn = _turn(table.position)
        table.update(turn=replace(turn, readied=switched(turn.readied, self.switch)))


class AlsoTarget(Move, frozen=True):
    """An extra target for the step that is added next."""

    enemy: str

    def __str__(self) -> str:
        return f"Make {self.enemy} an extra target of the next step"

    def make(self, table: Sky) -> None:
        turn = _turn(table.position)
        others = (*turn.readied.others, _named(table.position, self.enemy))
        table.update(turn=replace(turn, readied=replace(turn.readied, others=others)))


class Add(Move, frozen=True):
    """Put a step on the plan. Nothing is rolled until the plan is committed."""

    step: Step
    words: str

    def __str__(self) -> str:
        return f"Plan {self.words}"

    def refusal(self, position: Sortie) -> Refusal | None:
        if position.phase != "plan" or self.step.maneuver not in abilities():
            return NOT_NOW
        ids = range(NOBODY, len(position.units))
        if not all(number in ids for number in (self.step.target or 0, *self.step.allies, *self.step.others)):
            return Refusal("AE-25", "It names a unit that is not in this sortie.")
        return plans.leg_of(planned(position), self.step, first=not _turn(position).plan).skipped

    def forecast(self, position: Sortie) -> tuple[Roll, ...]:
        """Its rolls are thrown once the plan is committed."""
        turn = _turn(position)
        longer = replace(position, turn=replace(turn, plan=(*turn.plan, self.step)))
        return Commit().forecast(longer)[len(Commit().forecast(position)) :]

    def make(self, table: Sky) -> None:
        turn = _turn(table.position)
        table.update(turn=replace(turn, plan=(*turn.plan, self.step), readied=BLANK))


class Commit(Move, frozen=True):
    def __str__(self) -> str:
        return "Commit the turn"

    def refusal(self, position: Sortie) -> Refusal | None:
        if position.phase != "plan":
            return NOT_NOW
        return None if _turn(position).plan else Refusal("AE-23", "A turn begins with a Positioning.")

    def forecast(self, position: Sortie) -> tuple[Roll, ...]:
        return thrown_in(position, plans.fly_plan)

    def make(self, table: Sky) -> None:
        pilot = plans.planner(table.position)
        plans.fly_plan(table)
        rounds.end_turn(table, pilot)


def spelt_out(sortie: Sortie, plan: Sequence[Step]) -> list[Action[Sortie]]:
    """The actions that add these steps and commit them."""
    pilot = plans.planner(sortie)
    actions: list[Action[Sortie]] = []
    for step in plan:
        actions += [*map(Ready, step.switches), *(AlsoTarget(sortie.name_of(other)) for other in step.others)]
        actions.append(Add(step, steps.describe(sortie, pilot, step)))
    return [*actions, Commit()]


class Command(Move, frozen=True):
    """One action of one enemy unit."""

    unit: str
    order: awacs.Order
    target: str = ""  # a pilot or the Ward

    def __str__(self) -> str:
        return f"{self.unit}: {self.order} {self.target}".strip()

    def _enemy(self, sortie: Sortie) -> Enemy | None:
        return next((enemy for enemy in sortie.enemies if enemy.name == self.unit), None)

    def _victim(self, sortie: Sortie) -> int:
        return next((pilot.id for pilot in sortie.pilots if pilot.name == self.target), NOBODY)

    def refusal(self, position: Sortie) -> Refusal | None:
        if position.side != "red" or not (enemy := self._enemy(position)):
            return NOT_NOW
        return awacs.refusal(position, enemy, self.order) or (
            None if self.order == "Run" else _must_reinforce(position)
        )

    def forecast(self, position: Sortie) -> tuple[Roll, ...]:
        enemy = self._enemy(position)
        return (awacs.attack_roll(position, enemy, self._victim(position)),) if enemy and self.order == "Attack" else ()

    def make(self, table: Sky) -> None:
        sortie, enemy = table.position, self._enemy(table.position)
        assert enemy
        if sortie.phase == "interrupt":
            table.tell("interrupt", "AE-92", sortie.awacs, "The AWACS Interrupts")
        awacs.carry_out(table, enemy, self.order, self._victim(sortie))
        if sortie.phase == "interrupt":
            rounds.end_interrupt(table)


def _must_reinforce(sortie: Sortie) -> Refusal | None:
    due = sortie.phase == "awacs" and awacs.next_reserve(sortie)
    return Refusal("AE-93", "The AWACS must Reinforce first.") if due else None


class Reinforce(Move, frozen=True):
    def __str__(self) -> str:
        return "Reinforce"

    def refusal(self, position: Sortie) -> Refusal | None:
        return None if _must_reinforce(position) else Refusal("AE-90", "No Reserve unit can be called now.")

    def make(self, table: Sky) -> None:
        awacs.reinforce(table)


class Ploy(Move, frozen=True):
    name: str
    pilot: str = ""
    stat: str = ""

    def __str__(self) -> str:
        return f"{self.name}" + f": {self.pilot}" * bool(self.pilot) + f"'s {self.stat}" * bool(self.stat)

    def refusal(self, position: Sortie) -> Refusal | None:
        if position.phase != "awacs":
            return NOT_NOW
        if position.awacs.ploy_used or position.awacs.escalation < 1:
            return Refusal("AE-91", "The AWACS has one ploy a turn, for 1 Escalation.")
        return _must_reinforce(position)

    def forecast(self, position: Sortie) -> tuple[Roll, ...]:
        return (incidents.EVENT,) if self.name == EVENT else thrown_in(position, self.make)[:1]

    def make(self, table: Sky) -> None:
        sortie = table.position
        awacs.spend(table, 1)
        table.change(sortie.awacs, ploy_used=True)
        if self.name == EVENT:
            incidents.roll_event(table)
        else:
            wording = "The AWACS's ploy against {target}: {ploy}"
            table.tell("ploy", "AE-91", sortie.awacs, wording, ploy=self.name, target=self.pilot)
            reactions.compel(table, sortie.pilot(_named(sortie, self.pilot)), self.name, self.stat)


class EndTurn(Move, frozen=True):
    raise_stakes: bool = False

    def __str__(self) -> str:
        return "Raise the Stakes and end the turn" if self.raise_stakes else "End the turn"

    def refusal(self, position: Sortie) -> Refusal | None:
        if position.phase != "awacs":
            return NOT_NOW
        short = self.raise_stakes and position.awacs.escalation < 2
        return Refusal("AE-86", "There would be no Escalation left to keep.") if short else _must_reinforce(position)

    def make(self, table: Sky) -> None:
        rounds.end_awacs_turn(table, raise_stakes=self.raise_stakes)


class HoldFire(Move, frozen=True):
    def __str__(self) -> str:
        return "Do not Interrupt"

    def refusal(self, position: Sortie) -> Refusal | None:
        return None if position.phase == "interrupt" else NOT_NOW

    def make(self, table: Sky) -> None:
        rounds.end_interrupt(table)


ACTION_TYPES = TakeTurn, Ready, AlsoTarget, Add, Commit, Command, Reinforce, Ploy, EndTurn, HoldFire


def legal_actions(sortie: Sortie) -> list[Action[Sortie]]:
    match sortie.phase:
        case "pick":
            return [TakeTurn(pilot.name) for pilot in rounds.waiting(sortie)]
        case "plan":
            return list(_planning(sortie))
        case "interrupt":
            return [*commands(sortie), HoldFire()]
    if _must_reinforce(sortie):
        return [*commands(sortie, ("Run",)), Reinforce()]
    ploys = (
        []
        if Ploy(EVENT).refusal(sortie)
        else [*(ploy for pilot in sortie.flight for ploy in ploys_on(pilot)), Ploy(EVENT)]
    )
    return [*commands(sortie), *ploys, *(end for end in (EndTurn(), EndTurn(True)) if not end.refusal(sortie))]


def _planning(sortie: Sortie) -> Iterator[Action[Sortie]]:
    turn, ahead = _turn(sortie), planned(sortie)
    pilot, readied = plans.planner(ahead), turn.readied
    for step in plans.next_steps(ahead, first=not turn.plan, like=readied):
        yield Add(step, steps.describe(sortie, pilot, step))
    for switch in steps.at_hand(pilot):
        held = sum([each.amount for each in pilot.held if each.what == switch])
        if readied.switches.count(switch) >= (held if switch in STACKING else 1):
            continue
        if turn.plan:
            fits = switch not in SWEEP
        else:  # with no Positioning to commit yet, a switch that fits none would be a dead end
            fits = any(plans.next_steps(ahead, first=True, like=switched(readied, switch)))
        if fits:
            yield Ready(switch)
    if turn.plan:
        room = pilot.ordnance.extra_targets if ORDNANCE in readied.switches else pilot.pool("Reflex") - 1
        if len(readied.others) < room:
            yield from (AlsoTarget(enemy.name) for enemy in ahead.enemies if enemy.id not in readied.others)
        yield Commit()


def commands(sortie: Sortie, orders: Sequence[awacs.Order] = awacs.ORDERS) -> Iterator[Command]:
    for enemy in sortie.enemies:
        for order in orders:
            if awacs.refusal(sortie, enemy, order):
                continue
            targets = (
                [awacs.victim_name(sortie, each) for each in awacs.victims(sortie, enemy)]
                if order == "Attack"
                else [""]
            )
            yield from (Command(enemy.name, order, target) for target in targets)


def ploys_on(pilot: Pilot) -> list[Ploy]:
    return [
        *(Ploy(ASK, pilot.name, pool) for pool in POOLS),
        Ploy(SEPARATE, pilot.name),
        Ploy(PUT_SOMEWHERE, pilot.name),
    ]
