"""What a computer pilot makes of each reaction on a card."""

from typing import Any

from msgspec.structs import replace

from engine.rolls import Modifier
from engine.rulesets.aces_energy import plans, steps, weights, worth
from engine.rulesets.aces_energy.abilities import Use
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.checks import CONSEQUENCES, roll_check
from engine.rulesets.aces_energy.critical import BAIL_OUT, FIX, LEAVE, STAY
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.foresight import Foresight, foreseen
from engine.rulesets.aces_energy.ladder import Tier
from engine.rulesets.aces_energy.moments import Moment
from engine.rulesets.aces_energy.piloting import Planner, expected_gain
from engine.rulesets.aces_energy.prices import price, strains
from engine.rulesets.aces_energy.reactions import Offer, respond
from engine.rulesets.aces_energy.state import Pilot, Sortie, SortieTable, Step
from engine.rulesets.aces_energy.trials import tried
from engine.state import Choice, Question

NEVER = -5.0
FUSS = 0.05  # so that nothing is used for nothing
# Leaving costs Lead at once, and a pilot who Stays may never be hit again.
_FIXED = {FIX: 1.0, STAY: 1.0, LEAVE: 0.0, BAIL_OUT: 0.0}


def worth_of(values: worth.Values, sortie: Sortie, question: Question[Any], choice: Choice[Any]) -> float:
    offer = choice.value
    if not isinstance(offer, Offer):
        return _plain_answer(values, sortie, question, choice)
    pilot, moment, ability = sortie.pilot(offer.pilot), offer.moment, offer.ability
    due = price(pilot, ability, offer.step)
    if _can_wait(question, offer):
        return NEVER
    if offer.later and moment.happening == "dealt" and moment.enemy is not None:
        enemy = sortie.enemy(moment.enemy)
        sortie = sortie.with_unit(replace(enemy, hp=enemy.hp - moment.amount))
    points = _used(values, sortie, offer) + values.promise(pilot, ability)
    if points > 0 and (due.energy or due.cap) and not strains(pilot, due) and _spoils_the_plan(sortie, offer):
        return points - weights.STALL
    return points - FUSS


def _plain_answer(values: worth.Values, sortie: Sortie, question: Question[Any], choice: Choice[Any]) -> float:
    if (
        question.kind == "pick"
        and choice.label in abilities()
        and sortie.turn
        and sortie.turn.pilot == question.unit.id
    ):
        ability = abilities()[choice.label]
        best = [points for points, _ in Planner(values).best_way(sortie, ability)]
        return max([0.0, *best]) + values.energy * ability.cost.energy  # the dearer, the more it does
    if sortie.in_a_career and choice.label == LEAVE and _should_get_out(sortie, sortie.pilot(question.unit.id)):
        return 2.0
    if sortie.in_a_career and question.kind == "injury" and isinstance(choice.value, tuple):
        return sum([sortie.pilot(question.unit.id).stats[POOLS.index(pool)] for pool in choice.value])
    return _FIXED.get(choice.label, 0.0 if choice is question.choices[0] else -1.0)


def _should_get_out(sortie: Sortie, pilot: Pilot) -> bool:
    """The next hit Burns a Coin, and kills if it is the last. That is worth risking only to save the mission."""
    needed = len(sortie.flight) == 1 or not sortie.rounds_left
    return pilot.coins + pilot.spent_coins <= 1 or bool(pilot.locked) or not needed


def _can_wait(question: Question[Any], offer: Offer) -> bool:
    """A defence waits for the end of the turn, as the enemy may yet be destroyed, and a Coin for a roll that fails."""
    ability, moment = offer.ability, offer.moment
    defends = "DEFEND" in ability.tagged
    if moment.happening == "open" and question.kind in ("incoming", "end"):
        return question.kind == "incoming" if defends else not ability.is_talent
    return moment.happening == "rolled" and moment.tier.succeeds and not ability.is_talent and question.kind != "target"


def _used(values: worth.Values, sortie: Sortie, offer: Offer) -> float:
    """What it does to the position, and to the thing that it answers."""
    if offer.ability.roll and not offer.ability.is_talent:
        return expected_gain(values, sortie, offer.perform)

    def fly(table: Foresight) -> float:
        moment = steps.perform(table, sortie.pilot(offer.pilot), offer.step, offer.moment)
        if not (offer.ability.is_talent or sortie.in_a_career):
            table.dangers.clear()  # single missions are balanced on a pilot who sees only the Stall, and not its hit
        return _sequel(values, sortie, table, moment)

    return tried(values, sortie, fly) - tried(
        values, sortie, lambda table: _sequel(values, sortie, table, offer.moment)
    )


def _sequel(values: worth.Values, before: Sortie, table: SortieTable, moment: Moment) -> float:
    """What the moment comes to, left like this."""
    sortie, happens = table.position, not moment.cancelled
    pilot, amount = sortie.pilot(moment.pilot), moment.amount * (1 + moment.doublings)
    match moment.happening:
        case "pre":
            return _roll_to_come(values, before, table, moment)
        case "rolled":
            spared = values.escalation * CONSEQUENCES[moment.tier] * moment.cancelled
            return _results(values, before, moment)[moment.tier] + spared
        case "dealing" if moment.enemy is not None:
            enemy = sortie.enemy(moment.enemy)
            return values.damage(sortie, enemy, enemy.hp, amount)
        case "hit":
            return (values.health(pilot, [amount]) - values.health(pilot, [])) * happens
        case "consequences":
            return -values.escalation * amount * happens
        case "critical":
            return -values.critical * happens
        case "spend":
            each = (
                values.cap(pilot)
                if moment.what == "Cap"
                else values.pool
                if moment.what in POOLS
                else worth.Values.stress
            )
            return -each * amount * happens
    return 0.0


def _roll_to_come(values: worth.Values, before: Sortie, table: SortieTable, moment: Moment) -> float:
    """The Check is rolled, with whatever has changed it since it was announced."""
    ability, check = abilities()[moment.ability], moment.check
    if not (check and ability.roll):
        return 0.0
    step = Step(ability.name, moment.enemy, option=check.stat, switches=(moment.what,) * bool(moment.what))
    old, new = (ability.roll.check(sky, sky.pilot(moment.pilot), ability, step) for sky in (before, table.position))
    change = Modifier(ability.name, new.bonus - old.bonus, ability.rule)
    edge = max(-1, min(1, check.edge + new.edge - old.edge))
    check = replace(check, modifiers=(*check.modifiers, change), edge=edge, sure=new.sure, damage=new.damage)
    use = Use(table, moment.pilot, ability, step, moment, planned=False)
    tier = roll_check(use, check)
    assert use.roll
    respond(table, replace(use.roll, happening="after"))
    return _results(values, before, use.roll)[tier]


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
    after = foreseen(sortie, offer.perform).position
    for step in turn.plan:
        pilot = plans.planner(after)
        if strains(pilot, price(pilot, abilities()[step.maneuver], step)):
            return True
        after = plans.leg_of(after, step).after
    return False
