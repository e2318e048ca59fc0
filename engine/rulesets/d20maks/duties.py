"""Which errand a bot's vehicle is on, decided afresh each time that it thinks."""

from engine.rulesets.d20maks import worth
from engine.rulesets.d20maks.airfields import approaches
from engine.rulesets.d20maks.errands import Errand, Loiter, Taxi
from engine.rulesets.d20maks.hunting import Hunt
from engine.rulesets.d20maks.journeys import ComeHome, Drive, Escort, Leave
from engine.rulesets.d20maks.marksman import Marksman
from engine.rulesets.d20maks.state import Battle, Unit
from engine.rulesets.d20maks.threats import Threats
from engine.rulesets.d20maks.victory import points

SPARE_ROUNDS = 3  # that it allows for a landing


def errand_of(battle: Battle, marksman: Marksman, threats: Threats, hunt: type[Hunt] = Hunt) -> Errand:
    unit = battle.active
    if not unit.airborne:
        return _on_the_surface(battle, unit)
    prey, exits = _prey(battle, marksman), battle.exits.of(unit.side)
    if exits and unit.exit_points and not prey:
        return Leave(battle)
    if home := _time_to_land(battle, unit, work_left=bool(prey)):
        return home
    if prey:
        return hunt(battle, prey, marksman, threats)
    return Leave(battle) if exits else Loiter(battle)


def _on_the_surface(battle: Battle, unit: Unit) -> Errand:
    if unit.is_aircraft:
        return Errand(battle) if points(unit, unit.side) else Taxi(battle)
    if not battle.exits.of(unit.side):
        return Errand(battle)
    drives = unit.craft.kind == "land"
    if unit.exit_points:
        return Drive(battle) if drives else Leave(battle)
    charges = [other for other in battle.units if other.side == unit.side and other.in_play and other.exit_points]
    return Escort(battle, charges) if charges and drives else Errand(battle)


def _time_to_land(battle: Battle, unit: Unit, *, work_left: bool) -> ComeHome | None:
    """When its work is done, or when time is running out and the points could win the battle."""
    if not unit.landing_points or not (landings := approaches(battle, unit)):
        return None
    home = ComeHome(battle, landings)
    last_chance = home.turns <= battle.rounds_left + 1 <= home.turns + SPARE_ROUNDS
    could_win = worth.lead_of(battle, unit.side) + unit.landing_points > 0
    return home if home.prize > 0 and (not work_left or (last_chance and could_win)) else None


def _prey(battle: Battle, marksman: Marksman) -> list[Unit]:
    """A tail gun is for defense, and is no reason to go after anything."""
    guns = [gun for gun in worth.loaded(battle.active) if gun.mount != "rear"]
    enemies = battle.enemies_of(battle.active)
    return [enemy for enemy in enemies if any(gun.suits(enemy) and marksman.hit_worth(gun, enemy) for gun in guns)]
