"""What may still be chosen for a step of the plan, and what each choice would change."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from engine.rulesets.aces_energy import plans, steps
from engine.rulesets.aces_energy import switches as sw
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.state import NOBODY, Pilot, Step
from engine.state import Refusal
from engine.words import capitalised, count
from game.boards.aces_energy.desk.chips import Chip
from game.boards.aces_energy.desk.draft import Draft, warnings_of
from game.boards.aces_energy.desk.insight import Insight, Line, chance_of, first_check

MOST_OPTIONS = 4  # any more share two chips that step through them


def named_by(step: Step) -> int | None:
    """The unit that is clicked to aim it."""
    return next(iter(step.allies), None) if step.target is None else step.target


def lines_of(pilot: int, step: Step) -> tuple[Line, ...]:
    return tuple((pilot, unit) for unit in (named_by(step), *step.others) if unit is not None and unit != NOBODY)


def switch_name(pilot: Pilot, switch: str) -> str:
    return pilot.ordnance.name if switch == sw.ORDNANCE else capitalised(switch)


def switch_text(pilot: Pilot, switch: str) -> str:
    return f"{pilot.ordnance.about} " * (switch == sw.ORDNANCE) + sw.SWITCHES[switch][1]


def toggled(step: Step, switch: str, fits: Callable[[Step], object]) -> Step:
    """On, or off. A token that stacks goes up by one for as long as that fits."""
    more = sw.switched(step, switch)
    if switch not in step.switches or (switch in sw.STACKING and fits(more)):
        return more
    others = () if switch == sw.ORDNANCE else step.others
    return replace(step, switches=tuple(each for each in step.switches if each != switch), others=others)


def switch_label(pilot: Pilot, step: Step, switch: str) -> str:
    times = step.switches.count(switch)
    return switch_name(pilot, switch) + f" ×{times}" * (times > 1)


def insight_into(draft: Draft, place: int, step: Step, subject: str = "", text: str = "", rule: str = "") -> Insight:
    leg, sortie, pilot = draft.trying(place, step), draft.before(place), draft.pilot_at(place)
    return Insight(
        steps.describe(sortie, pilot, replace(step, switches=(), others=())),
        text,
        rule or abilities()[step.maneuver].rule,
        first_check(leg.rolls),
        tuple(_hints(draft, place, step)),
        (leg.skipped.reason,) if leg.skipped else warnings_of(leg),
        lines_of(pilot.id, step),
        plans.planner(leg.after).energy,
        subject,
    )


def _hints(draft: Draft, place: int, step: Step) -> Iterator[str]:
    for switch in sw.CAPACITY_DIE, sw.ORDNANCE:
        if switch not in step.switches and (check := first_check(draft.trying(place, sw.switched(step, switch)).rolls)):
            damage = f", deals {check.damage[Tier.MIXED]}" if switch == sw.ORDNANCE else ""
            if switch == sw.ORDNANCE and (more := draft.pilot.ordnance.extra_targets):
                damage += f", {count(more, 'more target')}"
            yield f"With {switch_name(draft.pilot, switch)}: {chance_of(check)}{damage}"


def chips_for(draft: Draft, place: int, choose: Callable[[Step], object]) -> list[Chip]:
    step, sortie, pilot = draft.steps[place], draft.before(place), draft.pilot_at(place)
    ability = abilities()[step.maneuver]

    def chip(label: str, changed: Step, *, on: bool = False, text: str = "", rule: str = "", key: str = "") -> Chip:
        # One that is lit tells of the step as it stands, and any other of what it would become.
        explain = partial(insight_into, draft, place, step if on else changed, label, text, rule)
        # A step that is at fault already may need more than one change to mend it.
        refusal: Refusal | None = None if draft.legs[place].skipped else draft.trying(place, changed).skipped
        return Chip(label, partial(choose, changed), on, explain, rule or ability.rule, refusal, key)

    ways = list(steps.ways(sortie, pilot, ability))
    chips = []
    figures = {way.x for way in ways} if ability.x else set()
    less, more = ("Spend less", "Spend more") if ability.cost.x else ("Less Energy", "More Energy")
    for label, x, key in (less, step.x - 1, "-"), (more, step.x + 1, "="):
        if len(figures) > 1 or (figures and step.x not in figures):
            nearest = min(figures, key=lambda figure: abs(figure - x))
            limit = Refusal(ability.rule, f"It runs from {min(figures)} to {max(figures)}.")
            changed = replace(step, x=nearest, others=())
            chips.append(
                Chip(label, list, refusal=limit, key=key) if changed.x == step.x else chip(label, changed, key=key)
            )
    options = list(dict.fromkeys(way.option for way in ways))
    if len(options) > MOST_OPTIONS:
        at = options.index(step.option) if step.option in options else 0
        for label, by in ("Previous option", -1), (f"Next option ({at + 1} of {len(options)})", 1):
            changed = replace(step, option=options[(at + by) % len(options)])
            chips.append(
                Chip(
                    label,
                    partial(choose, changed),
                    explain=partial(insight_into, draft, place, changed, label, changed.option),
                )
            )
    elif len(options) > 1:
        chips += [chip(option, replace(step, option=option), on=option == step.option) for option in options]
    parties = list(dict.fromkeys(way.allies for way in ways))
    if len(parties) > 1 and (ability.targets or ability.allies > 1):
        for ally in steps.helpable(sortie, pilot, ability):
            party = ticked(step.allies, ally, ability.allies) or step.allies
            changed = replace(step, allies=next(each for each in (*parties, party) if set(each) == set(party)))
            chips.append(chip(f"For {sortie.name_of(ally)}", changed, on=ally in step.allies))
    for switch in steps.at_hand(pilot):
        if switch in step.switches or not steps.misfit(sortie, pilot, ability, sw.switched(step, switch), switch):
            changed = toggled(step, switch, lambda stacked: not draft.trying(place, stacked).skipped)
            text, rule = switch_text(pilot, switch), sw.SWITCHES[switch][0]
            chips.append(
                chip(switch_label(pilot, step, switch), changed, on=switch in step.switches, text=text, rule=rule)
            )
    return chips


def ticked(chosen: tuple[int, ...], unit: int, most: int) -> tuple[int, ...]:
    """With no room left, the earliest gives way."""
    return tuple(each for each in chosen if each != unit) if unit in chosen else (*chosen, unit)[-most:]
