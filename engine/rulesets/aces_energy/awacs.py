"""AE-86 to AE-90: what the AWACS and its units may do, and doing it."""

from typing import Literal

from engine.rolls import counted, held
from engine.rulesets.aces_energy import damage, harm, objectives, reactions
from engine.rulesets.aces_energy.data import ZONES
from engine.rulesets.aces_energy.incidents import arrival, can_hide, charge, hide
from engine.rulesets.aces_energy.ladder import Check, Tier, tier_thrown
from engine.rulesets.aces_energy.state import NOBODY, Enemy, NewLock, Sortie, SortieTable
from engine.state import Refusal

Order = Literal["Attack", "Line up", "Move", "Hide", "Run"]
ORDERS: tuple[Order, ...] = ("Attack", "Line up", "Move", "Hide", "Run")
INTERRUPT = 2  # Escalation
SEEN_THROUGH = "Seen through"  # while any pilot holds it there is no ploy and no Hiding
MOST_SOURCES = 2
MOST_REINFORCEMENTS = 2


def begin_turn(table: SortieTable) -> None:
    sortie, awacs = table.position, table.position.awacs
    pool = awacs.escalation - awacs.stale + sortie.difficulty + 1
    table.update(phase="awacs", turn=None)
    table.change(
        awacs, escalation=pool, stale=0, reinforced=0, ploy_used=False, interference=False, last_round=sortie.round
    )
    wording = (
        "The AWACS " + "drops {stale} Stale, " * bool(awacs.stale) + "gains {income} and has {escalation} Escalation"
    )
    table.tell("awacs", "AE-86", awacs, wording, stale=awacs.stale, income=sortie.difficulty + 1, escalation=pool)
    for enemy in sortie.roster:
        if enemy.acted:
            table.change(enemy, acted=0)
        if enemy.status == "inbound" and enemy.called < sortie.round and awacs.last_round < sortie.round:
            table.tell("arrive", "AE-86", table.change(enemy, status="in play"), arrival(sortie))
            reactions.announce(table, "arrive", enemy.id)


def spend(table: SortieTable, amount: int) -> None:
    awacs = table.position.awacs
    table.change(awacs, escalation=awacs.escalation - amount, stale=max(0, awacs.stale - amount))


def seen_through(sortie: Sortie) -> Refusal | None:
    seen = any(pilot.has(SEEN_THROUGH) for pilot in sortie.flight)
    return Refusal("AC-146", "The flight has seen through the AWACS's tricks for now.") if seen else None


def cost_of(sortie: Sortie, enemy: Enemy) -> int:
    """Of one of its actions."""
    return (INTERRUPT if sortie.phase == "interrupt" else 1) + enemy.hindrance


def next_reserve(sortie: Sortie) -> Enemy | None:
    """AE-90: the unit that may be called now."""
    enemy = next((each for each in sortie.roster if each.status == "reserve"), None)
    if enemy is None or sortie.awacs.escalation < 1 or sortie.awacs.reinforced >= MOST_REINFORCEMENTS:
        return None
    strength = sum([each.type.points for each in sortie.roster if each.status in ("in play", "inbound")])
    return enemy if strength + enemy.type.points <= sortie.full_strength else None


def reinforce(table: SortieTable) -> None:
    enemy, awacs = next_reserve(table.position), table.position.awacs
    assert enemy
    spend(table, 1)
    table.change(awacs, reinforced=awacs.reinforced + 1)
    table.change(enemy, status="inbound", called=table.position.round)
    table.tell("reinforce", "AE-90", awacs, "The AWACS calls in {target}, due next round", target=enemy.name)
    reactions.announce(table, "awacs", what="Reinforce")


def victims(sortie: Sortie, enemy: Enemy) -> list[int]:
    """AE-88: whom it may attack once Charged. NOBODY is the Ward."""
    pilots = [
        pilot.id
        for pilot in sortie.flight
        if pilot.zone == enemy.zone and len(pilot.locks) < MOST_SOURCES and not pilot.stacks_from(enemy.id)
        if not ("Gun" in enemy.type.traits and pilot.altitude == "High")
    ]
    if enemy.baited_by is not None and enemy.baited_by in pilots:
        return [enemy.baited_by]
    if "Raider" in enemy.type.traits:
        return [NOBODY] if sortie.sitrep.ward and not enemy.zone else []
    return pilots


def applies(sortie: Sortie, enemy: Enemy, order: Order) -> bool:
    """Whether the order has any meaning for that unit in this sortie."""
    return {"Move": sortie.sitrep.zones > 1, "Run": "Runner" in enemy.type.traits}.get(order, True)


def refusal(sortie: Sortie, enemy: Enemy, order: Order) -> Refusal | None:
    if (sortie.phase == "awacs" and enemy.acted >= enemy.type.actions) or not enemy.type.actions:
        return Refusal("AE-87", "It has no action left in this turn.")
    if sortie.awacs.escalation < cost_of(sortie, enemy):
        return Refusal("AE-86", f"It costs {cost_of(sortie, enemy)} Escalation.")
    match order:
        case "Attack" | "Line up" if not enemy.armed:
            return Refusal("AE-111", "It is unarmed.")
        case "Attack" if enemy.charge < enemy.type.charge:
            return Refusal("AE-88", "It must Line up to full Charge first.")
        case "Attack" if not victims(sortie, enemy):
            return Refusal("AE-88", "There is nobody that it may attack.")
        case "Line up" if enemy.charge >= enemy.type.charge:
            return Refusal("AE-87", "It is at full Charge.")
        case "Move" if not enemy.nimble or not applies(sortie, enemy, order):
            return Refusal("AE-87", "Only an aircraft Moves, and only to another zone.")
        case "Hide" if not can_hide(enemy):
            return Refusal("AE-87", "Only an aircraft in plain sight can Hide.")
        case "Hide":
            return seen_through(sortie)
        case "Run" if not applies(sortie, enemy, order) or sortie.round in enemy.runs:
            return Refusal("AE-87", "Only a Runner Runs, once a round.")
    return None


def attack_roll(sortie: Sortie, enemy: Enemy, victim: int) -> Check:
    stalled = victim != NOBODY and sortie.pilot(victim).stalled > 0
    return Check(
        name="Enemy attack",
        rule="AE-88",
        sides=(6, 6),
        modifiers=counted(("Skill", enemy.type.skill, "AE-111"), ("Clear Skies", -(sortie.difficulty == 1), "AE-97")),
        edge=int(stalled),
        notes=held((stalled, "Advantage: Stalled target", "AE-10", "Roll twice and keep the better tier.")),
        aim="to hit" if victim == NOBODY else "to Lock",
    )


def victim_name(sortie: Sortie, victim: int) -> str:
    return sortie.sitrep.ward.name if sortie.sitrep.ward and victim == NOBODY else sortie.name_of(victim)


def carry_out(table: SortieTable, enemy: Enemy, order: Order, victim: int) -> None:
    sortie = table.position
    spend(table, cost_of(sortie, enemy))
    enemy = table.change(enemy, acted=enemy.acted + (sortie.phase == "awacs"))
    match order:
        case "Attack":
            _attack(table, enemy, victim)
        case "Line up":
            charge(table, enemy, "AE-87")
        case "Hide":
            hide(table, enemy, "AE-87")
        case "Move":
            enemy = table.change(enemy, zone=1 - enemy.zone)
            table.tell("move", "AE-87", enemy, "{unit} moves to zone {zone}", zone=ZONES[enemy.zone])
        case "Run":
            enemy = table.change(enemy, runs=(*enemy.runs, sortie.round))
            table.tell(
                "run",
                "AE-87",
                enemy,
                "{unit} Runs: {runs} of {needed}",
                runs=len(enemy.runs),
                needed=objectives.RUNS_TO_ESCAPE,
            )
            if len(enemy.runs) == objectives.RUNS_TO_ESCAPE:
                table.tell("gone", "AE-87", enemy, "{unit} gets through")
                damage.remove(table, enemy, "gone")
    if table.now(enemy).in_play:
        reactions.announce(table, "awacs", enemy.id, order)


def _attack(table: SortieTable, enemy: Enemy, victim: int) -> None:
    sortie = table.position
    throw = table.throw(attack_roll(sortie, enemy, victim))
    tier, target = tier_thrown(throw), victim_name(sortie, victim)
    table.change(enemy, charge=0, hidden=False, baited_by=None)
    table.tell("enemy-attack", "AE-88", enemy, "{unit} attacks {target}: {tier}", throw, target=target, tier=str(tier))
    if not tier.succeeds:
        return
    amount = enemy.type.damage + (tier == Tier.PERFECT)
    if victim == NOBODY:
        table.update(ward_damage=sortie.ward_damage + amount)
        left = objectives.ward_hp(table.position)[0]
        table.tell(
            "ward", "AE-99", None, "{ward} takes {amount} damage: {hp} HP left", ward=target, amount=amount, hp=left
        )
        objectives.settle(table)
    else:
        harm.lock(table, sortie.pilot(victim), enemy.id, amount, "AE-88")
        table.update(incoming=(*sortie.incoming, NewLock(victim, enemy.id, enemy.baited_by == victim)))
