"""AE-23 to AE-25: drawing up a turn, seeing where it leads, and flying it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from msgspec.structs import replace

from engine.rolls import Roll
from engine.rulesets.aces_energy import harm, steps
from engine.rulesets.aces_energy.abilities import Ability
from engine.rulesets.aces_energy.catalogue import abilities, repertoire
from engine.rulesets.aces_energy.foresight import foreseen
from engine.rulesets.aces_energy.state import BLANK, Pilot, Sortie, SortieTable, Step
from engine.rulesets.aces_energy.switches import STEADY
from engine.rulesets.aces_energy.weapons import bane_looms, through_armour, weapon
from engine.state import Refusal


class Leg(NamedTuple):
    """One step of a plan, as it goes if no roll succeeds."""

    step: Step
    skipped: Refusal | None
    rolls: tuple[Roll, ...]
    dangers: tuple[str, ...]  # "stall", "overstress", "break", "critical"
    after: Sortie


def planner(sortie: Sortie) -> Pilot:
    assert sortie.turn
    return sortie.pilot(sortie.turn.pilot)


def preview(sortie: Sortie, plan: Sequence[Step]) -> list[Leg]:
    """For the pilot whose turn it is."""
    legs: list[Leg] = []
    for step in plan:
        legs.append(leg_of(legs[-1].after if legs else sortie, step, first=not legs))
    return legs


@lru_cache(maxsize=256)  # a plan is previewed again as each step is added
def leg_of(sortie: Sortie, step: Step, *, first: bool = False) -> Leg:
    pilot = planner(sortie)
    if skipped := out_of_place(sortie, abilities()[step.maneuver], first=first) or steps.refusal(sortie, pilot, step):
        return Leg(step, skipped, (), (), sortie)
    table = foreseen(sortie, partial(steps.perform, pilot=pilot, step=step))
    return Leg(step, None, tuple(table.rolls), tuple(table.dangers), table.position)


def locked_toll(sortie: Sortie) -> tuple[int, bool]:
    """The Surv that Locked would cost if the turn ended here, and whether it would bring a Critical State."""
    pilot = planner(sortie)
    table = foreseen(sortie, partial(harm.resolve_locked, pilot=pilot))
    return pilot.surv - table.now(pilot).surv, "critical" in table.dangers


def out_of_place(sortie: Sortie, ability: Ability, *, first: bool) -> Refusal | None:
    """Why a maneuver cannot come next, in a plan that has led here."""
    pilot = planner(sortie)
    if ability.name not in repertoire(sortie, pilot).known:
        return Refusal(ability.rule, f"{pilot.name} does not have it.")
    if not ability.plannable:
        return Refusal("AE-24", "It is a reaction that needs its trigger.")
    if first != (ability.kind == "pos"):
        return Refusal("AE-23", "A turn has one Positioning, and it comes first.")
    if pilot.stalled or sortie.outcome:
        return Refusal("AE-10", "A Stall ends the turn.") if pilot.stalled else Refusal("AE-96", "The sortie is won.")
    if "DEFEND" not in ability.tagged and (pilot.has("Withdrawing") or pilot.has("Resupplying")):
        return Refusal("AE-42", "A pilot who Withdraws may only defend.")
    return None


def next_steps(sortie: Sortie, *, first: bool, like: Step = BLANK) -> Iterator[Step]:
    """Every step that may come next, with the switches and extra targets of `like`."""
    pilot = planner(sortie)
    for ability in repertoire(sortie, pilot).known.values():
        if ability.plannable and first == (ability.kind == "pos"):
            yield from ways_to_fly(sortie, ability, like)


def ways_to_fly(sortie: Sortie, ability: Ability, like: Step = BLANK) -> Iterator[Step]:
    pilot = planner(sortie)
    if not (steps.barred(sortie, pilot, ability) or out_of_place(sortie, ability, first=ability.kind == "pos")):
        for step in steps.ways(sortie, pilot, ability, like):
            if not steps.unsound(sortie, pilot, ability, step):
                yield step


def why_no_way(sortie: Sortie, ability: Ability, *, first: bool) -> Refusal | None:
    """Why a maneuver cannot be added in any way, or None if it can."""
    pilot = planner(sortie)
    if reason := out_of_place(sortie, ability, first=first) or steps.barred(sortie, pilot, ability):
        return reason
    reasons = [steps.unsound(sortie, pilot, ability, step) for step in steps.ways(sortie, pilot, ability)]
    if not reasons:
        return Refusal(
            ability.rule, ability.targets.lacking if ability.targets else "There is nothing to choose for it."
        )
    return reasons[0] if all(reasons) else None


def fly_plan(table: SortieTable) -> None:
    assert table.position.turn
    table.update(turn=replace(table.position.turn, committed=True, readied=BLANK))
    while (turn := table.position.turn) and turn.plan:
        pilot = planner(table.position)
        if pilot.stalled or not pilot.flying:
            table.update(turn=replace(turn, plan=()))
            break
        table.update(turn=replace(turn, plan=turn.plan[1:]))
        step = _adapted(table.position, pilot, turn.plan[0])
        if skipped := steps.refusal(table.position, pilot, step):
            table.tell("skip", "AE-25", pilot, "{unit} skips {step}. {why}", step=step.maneuver, why=skipped.reason)
        else:
            steps.perform(table, pilot, step)


def _adapted(sortie: Sortie, pilot: Pilot, step: Step) -> Step:
    """AE-25: a committed step, aimed at what is still there."""
    ability = abilities()[step.maneuver]
    if ability.targets is None or step.target is None:
        return step
    found = ability.targets.find(sortie, pilot, step)
    if step.target not in found and ability.targets.replaceable:
        stand_ins = _next_victims(sortie, pilot, step) if "ATTACK" in ability.tagged else found
        step = replace(step, target=next(iter(stand_ins), step.target))
    unsteadied = replace(step, switches=tuple([switch for switch in step.switches if switch not in STEADY]))
    step = step if bane_looms(pilot, ability, unsteadied) else unsteadied
    fitting = [
        other for other in step.others if steps.others_fit(sortie, pilot, ability, replace(step, others=(other,)))
    ]
    return replace(step, others=tuple(fitting[: steps.room_for_others(pilot, step)]))


def _next_victims(sortie: Sortie, pilot: Pilot, step: Step) -> list[int]:
    assert step.target is not None
    load, kind = weapon(pilot, step), sortie.enemy(step.target).kind
    return [
        enemy.id
        for enemy in sorted(sortie.enemies_in(pilot.zone), key=lambda each: each.hp)
        if enemy.kind == kind and not pilot.stacks_from(enemy.id)
        if through_armour(sortie, enemy, load.damage, load.pierces)
    ]
