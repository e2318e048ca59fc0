"""AE-93: how the computer flies the AWACS."""

from engine.rulesets.aces_energy import awacs
from engine.rulesets.aces_energy.commanding import EVENT, Command, EndTurn, HoldFire, Ploy, Reinforce
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.ploys import ASK, PUT_SOMEWHERE, SEPARATE
from engine.rulesets.aces_energy.state import NOBODY, Enemy, Pilot, Sortie
from engine.state import Action

PLOY_AT, INTERRUPT_AT = 5, 8  # Escalation


def moves(sortie: Sortie) -> list[Action[Sortie]]:
    """Its next move. Where the rule rolls for one, every equally likely result is listed."""
    pool = sortie.awacs.escalation
    if sortie.phase == "interrupt":
        return [(pool >= INTERRUPT_AT and _attack(sortie)) or HoldFire()]
    if first := duty(sortie):
        return [first]
    if pool >= PLOY_AT and not sortie.awacs.ploy_used and not awacs.seen_through(sortie):
        return [ploy for pilot in sortie.flight for ploy in _ploys(pilot)]
    return [_attack(sortie) or _prepare(sortie) or EndTurn(raise_stakes=pool >= 2)]


def duty(sortie: Sortie) -> Action[Sortie] | None:
    """What comes before all else in its turn."""
    if sortie.phase != "awacs":
        return None
    if runners := _able(sortie, "Run"):
        return Command(runners[0].name, "Run")
    return Reinforce() if awacs.next_reserve(sortie) else None


def _able(sortie: Sortie, order: awacs.Order) -> list[Enemy]:
    return [enemy for enemy in sortie.enemies if not awacs.refusal(sortie, enemy, order)]


def _ploys(pilot: Pilot) -> list[Ploy]:
    """One for each face of a d6."""
    ask = Ploy(ASK, pilot.name, min(POOLS, key=pilot.pool))
    return [ask, ask, ask, Ploy(SEPARATE, pilot.name), Ploy(PUT_SOMEWHERE, pilot.name), Ploy(EVENT)]


def _attack(sortie: Sortie) -> Command | None:
    def safety(victim: int) -> tuple[bool, int]:
        pilot = sortie.pilot(victim)
        return (False, 0) if victim == NOBODY else (not pilot.stalled, pilot.surv - pilot.locked)

    if not (ready := _able(sortie, "Attack")):
        return None
    enemy = min(ready, key=lambda each: (-each.type.damage, -each.type.skill))
    return Command(enemy.name, "Attack", awacs.victim_name(sortie, min(awacs.victims(sortie, enemy), key=safety)))


def _prepare(sortie: Sortie) -> Command | None:
    contested = {pilot.zone for pilot in sortie.flight}
    if short := [enemy for enemy in _able(sortie, "Line up") if enemy.zone in contested]:
        enemy = min(short, key=lambda each: (each.type.charge - each.charge, -each.type.damage, -each.type.skill))
        return Command(enemy.name, "Line up")
    if idle := [enemy for enemy in _able(sortie, "Move") if enemy.armed and enemy.zone not in contested]:
        return Command(idle[0].name, "Move")
    if exposed := _able(sortie, "Hide"):
        sources = {lock.source for pilot in sortie.flight for lock in pilot.locks}
        return Command(min(exposed, key=lambda each: (each.id not in sources, -each.type.points)).name, "Hide")
    return None
