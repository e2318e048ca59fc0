"""AE-24 and AE-26: what a step costs, and paying for it."""

from typing import NamedTuple

from engine.rulesets.aces_energy import critical, energy, harm, reactions
from engine.rulesets.aces_energy.abilities import CHOSEN, Ability, Use
from engine.rulesets.aces_energy.catalogue import abilities, specialization_of
from engine.rulesets.aces_energy.data import TRACKS
from engine.rulesets.aces_energy.figures import floor, stress_room, track_of, track_stats
from engine.rulesets.aces_energy.holdings import give, take
from engine.rulesets.aces_energy.moments import Moment
from engine.rulesets.aces_energy.state import Pilot, Sortie, Step
from engine.rulesets.aces_energy.switches import CLOSURE, LOCK_IN, ORDNANCE, STEADY, SWEEP, TOKENS, buys_die
from engine.rulesets.aces_energy.variants import BIG_PLANES
from engine.state import Refusal

REACT_SLOT = "REACT slot"
FREE = "Free"  # held, and tied to an ability, a tag or a Specialization: its next use costs no Energy
SLOTLESS = "Slotless"  # likewise, no slot
SPARE_COIN = "Spare Coin"  # AC-128: it pays for a reroll and nothing else


class Price(NamedTuple):
    energy: int
    cap: int
    slots: int
    react_slots: int  # a slot that only a REACT may use will do for these
    pool: str
    points: int  # of that pool
    stress: tuple[str, ...]  # a track for each point
    tokens: tuple[str, ...]


def chosen_pool(step: Step) -> str:
    return step.option.partition(" for ")[0]


def _chosen_track(step: Step) -> str:
    return step.option if step.option in TRACKS else track_of(step.option)


def price(pilot: Pilot, ability: Ability, step: Step) -> Price:
    cost, switches = ability.cost, step.switches
    fuel = cost.energy + step.x * (cost.x == "energy")
    cap = cost.cap + step.x * (cost.x == "cap") + buys_die(pilot, step, "ATTACK" in ability.tagged)
    stress = [_chosen_track(step) if cost.stress == CHOSEN else cost.stress] if cost.stress else []
    tokens = [cost.token] if cost.token else []
    if switches:
        if ORDNANCE in switches:
            fuel += pilot.ordnance.energy
            cap += pilot.ordnance.cap * (pilot.ordnance_used >= pilot.ordnance.free_uses)
        stress += [STEADY.get(switch, "Mental") for switch in switches if switch in STEADY or switch == LOCK_IN]
        tokens += [switch for switch in switches if switch in TOKENS]
    waived = [held.what for held in pilot.held if held.what in (FREE, SLOTLESS) and held.only in _ties(ability)]
    slot = SLOTLESS not in waived
    return Price(
        fuel * (FREE not in waived) - switches.count(CLOSURE),
        cap,
        ability.kind == "act" and slot,
        (ability.kind == "react" and slot) + (LOCK_IN in switches),
        chosen_pool(step) if cost.pool == CHOSEN else cost.pool,
        step.x if cost.x == "pool" else bool(cost.pool),
        tuple(stress),
        tuple(tokens),
    )


def _ties(ability: Ability) -> tuple[str, ...]:
    return ability.name, *ability.tagged, specialization_of(ability.rule)


def _uses(sortie: Sortie, ability: Ability, step: Step) -> tuple[str, ...]:
    """What a token may be tied to and still serve."""
    return (*_ties(ability), *([] if step.target is None else [sortie.name_of(step.target)]))


def free_slots(sortie: Sortie, pilot: Pilot) -> int:
    """For a REACT: those that the rest of a committed plan does not need."""
    turn = sortie.turn
    ahead = turn.plan if turn and turn.committed and turn.pilot == pilot.id else ()
    needed = sum([abilities()[step.maneuver].takes_slot + (LOCK_IN in step.switches) for step in ahead])
    return pilot.slots + pilot.has(REACT_SLOT) - needed


def unaffordable(sortie: Sortie, pilot: Pilot, ability: Ability, step: Step, planned: bool) -> Refusal | None:
    due = price(pilot, ability, step)
    if BIG_PLANES in sortie.variants and ability.name == "Flare Dump":
        return Refusal("AC-14", "Big planes have no Flare Dump.")
    if due.energy < 0:
        return Refusal("AE-26", "It has no more Energy cost for a Closure to take off.")
    if due.energy and pilot.stalled:
        return Refusal("AE-10", "While Stalled you can use nothing that costs Energy.")
    if due.slots or due.react_slots:
        slots = pilot.slots + pilot.has(REACT_SLOT) if planned else free_slots(sortie, pilot)
        if due.slots > pilot.slots or due.slots + due.react_slots > slots:
            return Refusal("AE-24", "No slot is left for it.")
    if due.energy > pilot.energy:
        return Refusal("AE-26", f"It costs {due.energy} Energy, and you have {pilot.energy}.")
    if due.cap > pilot.cap:
        return Refusal("AE-31", f"It costs {due.cap} Cap, and you have {pilot.cap}.")
    for pool in (points := _points(ability, due)):
        if points.count(pool) > pilot.pool(pool):
            return Refusal("AE-3", f"It spends {points.count(pool)} {pool}, and you have {pilot.pool(pool)}.")
    for track in due.stress:
        if not all(track_stats(pilot, track)):
            return Refusal("AE-18", f"The {track} track cannot be marked while one of its stats is 0.")
    for token in due.tokens:
        if pilot.has(token, *_uses(sortie, ability, step)) < due.tokens.count(token):
            return Refusal("AE-32", f"You hold no {token} for it.")
    cost = ability.cost
    if cost.coin and not (pilot.coins or _spare_coin(pilot, ability)):
        return Refusal("AE-8", "You have no unspent Coin.")
    if cost.burn > pilot.coins + pilot.spent_coins or cost.rp > pilot.rp or cost.surv > pilot.surv:
        return Refusal(ability.rule, f"You cannot pay for it. {cost.text}")
    return None


def _points(ability: Ability, due: Price) -> tuple[str, ...]:
    """A pool for each point."""
    return (due.pool,) * due.points + ability.cost.pools


def _spare_coin(pilot: Pilot, ability: Ability) -> bool:
    return ability.name == "Coin" and pilot.has(SPARE_COIN) > 0


def strains(pilot: Pilot, due: Price) -> bool:
    """Whether paying it would Stall or Break the pilot."""
    stalls = due.energy > 0 and pilot.energy - due.energy <= floor(pilot)
    return stalls or any(stress_room(pilot, track) < due.stress.count(track) for track in due.stress)


def pay(use: Use, due: Price) -> None:
    table, ability, step, cost = use.table, use.ability, use.step, use.ability.cost
    cap = due.cap * _goes_through(use, "Cap", due.cap)
    points = [pool for pool in _points(ability, due) if _goes_through(use, pool, 1)]
    pilot = use.pilot
    kept_for_reacts, spare = min(due.react_slots, pilot.has(REACT_SLOT)), cost.coin and _spare_coin(pilot, ability)
    if pilot.held:
        priced = bool(cost.energy or cost.x == "energy" or ORDNANCE in step.switches)  # or else a waiver is kept
        for what, amount in (REACT_SLOT, kept_for_reacts), (SPARE_COIN, spare), (FREE, priced), (SLOTLESS, 1):
            take(table, pilot, what, amount, *_ties(ability))
    table.change(
        pilot,
        slots=pilot.slots - due.slots - due.react_slots + kept_for_reacts,
        cap=pilot.cap - cap,
        cap_spent=pilot.cap_spent + cap,
        ordnance_used=pilot.ordnance_used + (ORDNANCE in step.switches),
        coins=pilot.coins - (cost.coin and not spare),
        spent_coins=pilot.spent_coins + (cost.coin and not spare),
        rp=pilot.rp - cost.rp,
        surv=pilot.surv - cost.surv,
    )
    for _ in range(cost.burn):
        critical.burn_any(table, use.pilot)
    for token in due.tokens:
        take(table, pilot, token, 1, *_uses(use.sortie, ability, step))
    for pool in points:
        harm.move_pool(table, pilot, pool, -1)
    for track in due.stress:
        if _goes_through(use, track, 1):
            harm.mark_stress(table, pilot, track)
    for way in (SWEEP[switch] for switch in step.switches if switch in SWEEP):
        give(table, pilot, "Manu", way, "Sweep", "AE-112", until="round")
        give(table, pilot, "Speed", -way, "Sweep", "AE-112", until="round")
    energy.lose(table, pilot, due.energy, paid=True)
    if due.energy or due.cap:
        reactions.respond(table, Moment("paid", pilot.id, ability=ability.name, amount=due.energy))


def _goes_through(use: Use, what: str, amount: int) -> bool:
    """Whether nothing spares the pilot this part of the price."""
    moment = Moment("spend", use.owner, ability=use.ability.name, amount=amount, what=what)
    return bool(amount) and not reactions.respond(use.table, moment).cancelled
