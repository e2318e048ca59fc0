"""What a computer pilot makes of each reaction on a card."""

from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from engine.rulesets.aces_energy import plans, steps, worth
from engine.rulesets.aces_energy.abilities import Moment
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.checks import CONSEQUENCES
from engine.rulesets.aces_energy.control import Chance
from engine.rulesets.aces_energy.critical import BAIL_OUT, FIX, LEAVE, STAY
from engine.rulesets.aces_energy.foresight import Foresight
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.luck import Reroll, RerollDie
from engine.rulesets.aces_energy.objectives import SortieOver
from engine.rulesets.aces_energy.piloting import expected_gain
from engine.rulesets.aces_energy.prices import price, strains
from engine.rulesets.aces_energy.reactions import Offer
from engine.rulesets.aces_energy.state import Sortie, Step
from engine.state import Choice, Question

NEVER = -5.0
# Leaving costs Lead at once, and a pilot who Stays may never be hit again.
_FIXED = {FIX: 1.0, STAY: 1.0, LEAVE: 0.0, BAIL_OUT: 0.0}


def worth_of(values: worth.Values, sortie: Sortie, question: Question[Any], choice: Choice[Any]) -> float:
    offer = choice.value
    if not isinstance(offer, Offer):
        return _FIXED.get(choice.label, 0.0 if choice is question.choices[0] else -1.0)
    pilot, moment = sortie.pilot(offer.pilot), offer.moment
    due = price(pilot, offer.ability, offer.step)
    if moment.happening == "open" and (question.kind == "incoming" or not _may_defend(question, offer)):
        return NEVER  # the enemy that Locks it may yet be destroyed
    if moment.happening == "rolled" and moment.tier.succeeds:
        return NEVER
    if offer.later and moment.happening == "dealt" and moment.enemy is not None:
        enemy = sortie.enemy(moment.enemy)
        sortie = sortie.with_unit(replace(enemy, hp=enemy.hp - moment.amount))
    if offer.ability.roll:
        points = expected_gain(values, sortie, offer.perform)
    else:
        chancy = any(isinstance(effect, Chance) for effect in offer.ability.effects)
        lucks = (Tier.FAILURE, Tier.FULL) if chancy else (Tier.FAILURE,)  # bare dice at their worst and their best
        points = sum([_without_a_check(values, sortie, offer, luck) for luck in lucks]) / len(lucks)
    points += offer.ability.worth
    if points > 0 and (due.energy or due.cap) and not strains(pilot, due) and _spoils_the_plan(sortie, offer):
        return points - worth.STALL
    return points - 0.05


def _may_defend(question: Question[Any], offer: Offer) -> bool:
    return question.kind == "switches" or "DEFEND" in offer.ability.tagged


def _tried(sortie: Sortie, offer: Offer, luck: Tier = Tier.FAILURE) -> tuple[Sortie, Moment]:
    table, moment = Foresight(sortie, luck), offer.moment
    with suppress(SortieOver):
        moment = steps.perform(table, sortie.pilot(offer.pilot), offer.step, moment)
    return table.position, moment


def _without_a_check(values: worth.Values, sortie: Sortie, offer: Offer, luck: Tier) -> float:
    """What it does to the position, and to the thing that it answers."""
    before, (after, moment) = offer.moment, _tried(sortie, offer, luck)
    points = values.gain(sortie, after)
    if before.check and before.happening == "rolled":
        results = _results(values, sortie, before)
        match next(iter(offer.ability.effects), None):
            case Reroll():
                hope = sum(
                    odds * results[max(tier, before.tier)]
                    for tier, odds in zip(Tier, before.check.rough_odds, strict=True)
                )
            case RerollDie():
                hope = (
                    sum(results[RerollDie.with_face(before, offer.step.option, face).tier] for face in range(1, 7)) / 6
                )
            case _:
                hope = results[moment.tier]
        return points + hope - results[before.tier]
    if moment.cancelled and before.happening == "hit":
        victim = sortie.pilot(before.pilot)
        return points + values.health(victim, []) - values.health(victim, [before.amount])
    if moment.cancelled:
        return points + values.escalation * before.amount
    return points + worth.HP * (moment.amount * (1 + moment.doublings) - before.amount * (1 + before.doublings))


def _results(values: worth.Values, sortie: Sortie, roll: Moment) -> list[float]:
    """What each tier of the roll on show is worth."""
    assert roll.check
    ability = abilities()[roll.ability]
    if roll.enemy is not None and roll.check.damage[Tier.MIXED]:
        step = Step(ability.name, roll.enemy)
        return values.attack_results(sortie, sortie.pilot(roll.pilot), ability, step, roll.check, roll.check.hp)
    stakes = 2.0 if ability.name == "Task" else 0.5
    if "DEFEND" in ability.tagged:
        stakes = values.defence(sortie.pilot(roll.pilot))
    return [stakes * min(2, max(0, tier - 1)) ** 0.5 - values.escalation * CONSEQUENCES[tier] for tier in Tier]


def _spoils_the_plan(sortie: Sortie, offer: Offer) -> bool:
    """Whether what it spends would make a later step Stall."""
    turn = sortie.turn
    if not turn or turn.pilot != offer.pilot:
        return False
    after = _tried(sortie, offer)[0]
    for step in turn.plan:
        pilot = plans.planner(after)
        if strains(pilot, price(pilot, abilities()[step.maneuver], step)):
            return True
        after = plans.leg_of(after, step).after
    return False
