"""The units that a card may be aimed at, each as a card of its own."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from engine.rulesets.aces_energy import steps
from engine.rulesets.aces_energy.abilities import Ability
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.objectives import RUNS_TO_ESCAPE
from engine.rulesets.aces_energy.state import NOBODY, Pilot, Sortie, Step
from game.boards.aces_energy.desk import tuning
from game.boards.aces_energy.desk.cards import Card, portrait_of
from game.boards.aces_energy.desk.draft import Draft, danger_of
from game.boards.aces_energy.desk.insight import first_check


class Aim(NamedTuple):
    """A card that waits for its target."""

    place: int
    ability: Ability
    extra: bool = False  # the step is there already, and this is for its extra targets


def by_unit(draft: Draft, place: int, ability: Ability) -> dict[int | None, Step]:
    """The usual way to fly it at each unit that it may name. Aimed afresh, a step keeps its switches if it can."""
    ways: dict[int | None, list[Step]] = {}
    for step in draft.ways(place, ability):
        ways.setdefault(tuning.named_by(step), []).append(step)
    usual = {unit: draft.usual(place, each) for unit, each in ways.items()}
    if 0 < place < len(draft.legs):
        kept = {unit: replace(step, switches=draft.steps[place].switches) for unit, step in usual.items()}
        usual |= {unit: step for unit, step in kept.items() if not draft.trying(place, step).skipped}
    return usual


def extras(draft: Draft, place: int) -> dict[int | None, Step]:
    """For each unit that can be an extra target, the step with it ticked or unticked."""
    step, sortie, pilot = draft.steps[place], draft.before(place), draft.pilot_at(place)
    room = steps.room_for_others(pilot, step)
    return {
        enemy.id: replace(step, others=tuning.ticked(step.others, enemy.id, room))
        for enemy in sortie.enemies
        if steps.others_fit(sortie, pilot, abilities()[step.maneuver], replace(step, others=(enemy.id,)))
    }


def target_cards(draft: Draft, aim: Aim, put: Callable[[int, Step], object]) -> list[Card]:
    place, cards = aim.place, []
    sortie, pilot = draft.before(place), draft.pilot_at(place)
    for unit, step in (extras(draft, place) if aim.extra else by_unit(draft, place, aim.ability)).items():
        assert unit is not None
        leg, ticked = draft.trying(place, step), aim.extra and unit not in step.others
        check = None if ticked else first_check(leg.rolls)
        cards.append(
            Card(
                sortie.name_of(unit),
                "An extra target. Click to let it go." if ticked else _standing(sortie, pilot, unit),
                aim.ability.rule,
                partial(put, place, step),
                partial(tuning.insight_into, draft, place, step),
                check=check,
                danger=danger_of(leg),
                unit=None if unit == NOBODY else unit,
                portrait=None
                if unit == NOBODY
                else portrait_of(sortie.pilot(unit) if unit < sortie.size else sortie.enemy(unit)),
            )
        )
    return cards


def _standing(sortie: Sortie, pilot: Pilot, unit: int) -> str:
    """What bears on the choice of this unit."""
    if unit == NOBODY:
        return f"{pilot.stacks_from(unit)} Locked."
    if unit < sortie.size:
        ally = sortie.pilot(unit)
        turn = "Has flown this round." if unit in sortie.acted else "Has yet to fly."
        return f"{turn} Energy {ally.energy}." + f" {ally.locked} Locked." * bool(ally.locked)
    enemy = sortie.enemy(unit)
    victims = [
        f"{stacks} Locked on {'you' if each.id == pilot.id else each.name}."
        for each in sortie.flight
        if (stacks := each.stacks_from(unit))
    ]
    armour = [f"{enemy.type.armour} armour."] * (enemy.type.armour != "none")
    ready = ["Ready to attack."] * (enemy.armed and enemy.charge >= enemy.type.charge > 0)
    runs = [f"Run {len(enemy.runs)} of {RUNS_TO_ESCAPE}."] * bool(enemy.runs)
    return " ".join([*victims, *["Hidden."] * enemy.hidden, *armour, *runs, *ready])
