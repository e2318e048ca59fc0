"""The flight's decisions: who flies next, and building and committing a plan."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from engine.rolls import Roll
from engine.rulesets.aces_energy import plans, rounds, steps
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.foresight import thrown_in
from engine.rulesets.aces_energy.moves import NOT_NOW, Move, named
from engine.rulesets.aces_energy.state import BLANK, NOBODY, Sortie, SortieTable, Step, Turn
from engine.rulesets.aces_energy.switches import ORDNANCE, STACKING, SWEEP, switched
from engine.state import Action, Refusal


def _turn(sortie: Sortie) -> Turn:
    assert sortie.turn
    return sortie.turn


def planned(sortie: Sortie) -> Sortie:
    """As the plan so far is sure to leave things."""
    turn = _turn(sortie)
    unplanned = replace(sortie, turn=replace(turn, plan=(), readied=BLANK))  # so that earlier previews serve again
    legs = plans.preview(unplanned, turn.plan)
    return replace(legs[-1].after, turn=turn) if legs else sortie


class TakeTurn(Move, frozen=True):
    pilot: str

    def __str__(self) -> str:
        return f"Take {self.pilot}'s turn"

    def refusal(self, position: Sortie) -> Refusal | None:
        return None if position.phase == "pick" else NOT_NOW

    def make(self, table: SortieTable) -> None:
        rounds.begin_turn(table, table.position.pilot(named(table.position, self.pilot)))


class Ready(Move, frozen=True):
    """A switch for the step that is added next."""

    switch: str

    def __str__(self) -> str:
        return f"Ready {self.switch} for the next step"

    def peers(self, position: Sortie) -> Iterable[Action[Sortie]]:
        return _switches(planned(position)) if position.phase == "plan" else ()

    def make(self, table: SortieTable) -> None:
        turn = _turn(table.position)
        table.update(turn=replace(turn, readied=switched(turn.readied, self.switch)))


class AlsoTarget(Move, frozen=True):
    """An extra target for the step that is added next."""

    enemy: str

    def __str__(self) -> str:
        return f"Make {self.enemy} an extra target of the next step"

    def make(self, table: SortieTable) -> None:
        turn = _turn(table.position)
        others = (*turn.readied.others, named(table.position, self.enemy))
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

    def peers(self, position: Sortie) -> Iterable[Action[Sortie]]:
        if position.phase != "plan" or not (ability := abilities().get(self.step.maneuver)):
            return ()
        ahead, turn = planned(position), _turn(position)
        if plans.out_of_place(ahead, ability, first=not turn.plan):
            return ()
        return _additions(
            ahead, (step for step in plans.ways_to_fly(ahead, ability, turn.readied) if step == self.step)
        )

    def forecast(self, position: Sortie) -> tuple[Roll, ...]:
        """Its rolls are thrown once the plan is committed."""
        turn = _turn(position)
        longer = replace(position, turn=replace(turn, plan=(*turn.plan, self.step)))
        return Commit().forecast(longer)[len(Commit().forecast(position)) :]

    def make(self, table: SortieTable) -> None:
        turn = _turn(table.position)
        table.update(turn=replace(turn, plan=(*turn.plan, self.step), readied=BLANK))


class Commit(Move, frozen=True):
    def __str__(self) -> str:
        return "Commit the turn"

    def refusal(self, position: Sortie) -> Refusal | None:
        if position.phase != "plan":
            return NOT_NOW
        return None if _turn(position).plan else Refusal("AE-23", "A turn begins with a Positioning.")

    def peers(self, position: Sortie) -> Iterable[Action[Sortie]]:
        return () if self.refusal(position) else (self,)

    def forecast(self, position: Sortie) -> tuple[Roll, ...]:
        return thrown_in(position, plans.fly_plan)

    def make(self, table: SortieTable) -> None:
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


def planning_actions(sortie: Sortie) -> Iterator[Action[Sortie]]:
    turn, ahead = _turn(sortie), planned(sortie)
    pilot, readied = plans.planner(ahead), turn.readied
    yield from _additions(ahead, plans.next_steps(ahead, first=not turn.plan, like=readied))
    yield from _switches(ahead)
    if turn.plan:
        room = pilot.ordnance.extra_targets if ORDNANCE in readied.switches else pilot.pool("Reflex") - 1
        if len(readied.others) < room:
            yield from (AlsoTarget(enemy.name) for enemy in ahead.enemies if enemy.id not in readied.others)
        yield Commit()


def _additions(ahead: Sortie, ways: Iterable[Step]) -> Iterator[Add]:
    pilot = plans.planner(ahead)
    return (Add(step, steps.describe(ahead, pilot, step)) for step in ways)


def _switches(ahead: Sortie) -> Iterator[Ready]:
    turn, pilot = _turn(ahead), plans.planner(ahead)
    readied = turn.readied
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
