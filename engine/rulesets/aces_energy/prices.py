"""AE-24 and AE-26: what a step costs, and paying for it."""

from typing import NamedTuple

from engine.rulesets.aces_energy import energy, harm, reactions
from engine.rulesets.aces_energy.abilities import CHOSEN, Ability, Moment, Use
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.figures import floor, stress_room, track_of, track_stats
from engine.rulesets.aces_energy.holdings import give, take
from engine.rulesets.aces_energy.state import Pilot, Sortie, Step
from engine.rulesets.aces_energy.switches import CLOSURE, LOCK_IN, ORDNANCE, STEADY, SWEEP, TOKENS, buys_die
from engine.state import Refusal

REACT_SLOT = "REACT slot"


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


def price(pilot: Pilot, ability: Ability, step: Step) -> Price:
    cost, switches = ability.cost, step.switches
    fuel = cost.energy + step.x * (cost.x == "energy")
    cap = cost.cap + step.x * (cost.x == "cap") + buys_die(pilot, step, "ATTACK" in ability.tagged)
    stress = [track_of(step.option) if cost.stress == CHOSEN else cost.stress] if cost.stress else []
    tokens = [cost.token] if cost.token else []
    if switches:
        if ORDNANCE in switches:
            fuel += pilot.ordnance.energy
            cap += pilot.ordnance.cap * (pilot.ordnance_used >= pilot.ordnance.free_uses)
        stress += [STEADY.get(switch, "Mental") for switch in switches if switch in STEADY or switch == LOCK_IN]
        tokens += [switch for switch in switches if switch in TOKENS]
    return Price(
        fuel - switches.count(CLOSURE),
        cap,
        ability.kind == "act",
        (ability.kind == "react") + (LOCK_IN in switches),
        chosen_pool(step) if cost.pool == CHOSEN else cost.pool,
        step.x if cost.x == "pool" else bool(cost.pool),
        tuple(stress),
        tuple(tokens),
    )


def free_slots(sortie: Sortie, pilot: Pilot) -> int:
    """For a REACT: those that the rest of a committed plan does not need."""
    turn = sortie.turn
    ahead = turn.plan if turn and turn.committed and turn.pilot == pilot.id else ()
    needed = sum([abilities()[step.maneuver].takes_slot + (LOCK_IN in step.switches) for step in ahead])
    return pilot.slots + pilot.has(REACT_SLOT) - needed


def unaffordable(sortie: Sortie, pilot: Pilot, ability: Ability, step: Step, planned: bool) -> Refusal | None:
    due = price(pilot, ability, step)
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
    if due.points and due.points > pilot.pool(due.pool):
        return Refusal("AE-3", f"It spends {due.points} {due.pool}, and you have {pilot.pool(due.pool)}.")
    for track in due.stress:
        if not all(track_stats(pilot, track)):
            return Refusal("AE-18", f"The {track} track cannot be marked while one of its stats is 0.")
    for token in due.tokens:
        if pilot.has(token, ability.name) < due.tokens.count(token):
            return Refusal("AE-32", f"You hold no {token} for it.")
    return Refusal("AE-8", "You have no unspent Coin.") if ability.cost.coin and not pilot.coins else None


def strains(pilot: Pilot, due: Price) -> bool:
    """Whether paying it would Stall or Break the pilot."""
    stalls = due.energy > 0 and pilot.energy - due.energy <= floor(pilot)
    return stalls or any(stress_room(pilot, track) < due.stress.count(track) for track in due.stress)


def pay(use: Use, due: Price) -> None:
    table, pilot, ability, step = use.table, use.pilot, use.ability, use.step
    kept_for_reacts = min(due.react_slots, pilot.has(REACT_SLOT))
    if kept_for_reacts:
        take(table, pilot, REACT_SLOT, kept_for_reacts)
    table.change(
        pilot,
        slots=pilot.slots - due.slots - due.react_slots + kept_for_reacts,
        cap=pilot.cap - due.cap,
        cap_spent=pilot.cap_spent + due.cap,
        ordnance_used=pilot.ordnance_used + (ORDNANCE in step.switches),
        coins=pilot.coins - ability.cost.coin,
        spent_coins=pilot.spent_coins + ability.cost.coin,
    )
    for token in due.tokens:
        take(table, pilot, token, 1, ability.name)
    if due.points:
        harm.move_pool(table, pilot, due.pool, -due.points)
    for track in due.stress:
        harm.mark_stress(table, pilot, track)
    for way in (SWEEP[switch] for switch in step.switches if switch in SWEEP):
        give(table, pilot, "Manu", way, "Sweep", "AE-112", until="round")
        give(table, pilot, "Speed", -way, "Sweep", "AE-112", until="round")
    energy.lose(table, pilot, due.energy, paid=True)
    if due.energy or due.cap:
        reactions.respond(table, Moment("paid", pilot.id, ability=ability.name, amount=due.energy))
