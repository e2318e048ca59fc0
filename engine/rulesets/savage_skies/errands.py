"""What a bot's aircraft is there to do: bomb, get through, guard, hunt or go home."""

from typing import NamedTuple

from engine.maps.chart import Edge
from engine.maps.hexes import distance
from engine.rulesets.savage_skies import worth
from engine.rulesets.savage_skies.gunnery import bomb_targets
from engine.rulesets.savage_skies.outlook import lead_of
from engine.rulesets.savage_skies.state import Sky, Unit
from engine.rulesets.savage_skies.threats import ready_batteries

PRIZE = 0.6  # the hexes that it will go out of its way for each point that a target is worth
GUARDING = 0.5  # and for each hex that a target is nearer to its charge


class Errand(NamedTuple):
    exits: tuple[Edge, ...] = ()  # that it is making for
    quarry: tuple[tuple[Unit, float], ...] = ()  # each with the hexes by which it is less tempting than the best


def errand_of(sky: Sky, unit: Unit) -> Errand:
    if targets := bomb_targets(sky, unit):
        return Errand(quarry=_ranked(sky, targets, []))
    friends = [other for other in sky.units if other.side == unit.side and other.in_play and other.id != unit.id]
    charges = [] if _needs_escort(sky, unit) else [friend for friend in friends if _needs_escort(sky, friend)]
    ahead = lead_of(sky, unit.side) > 0
    done = not worth.armed(unit) or (ahead and not charges)
    if worth.exit_worth(sky, unit) or (done and sky.exits.of(unit.side)):
        return Errand(exits=sky.exits.of(unit.side))
    if worth.lumbers(unit) and (ahead or friends):
        return Errand()
    prey = [enemy for enemy in sky.enemies_of(unit) if ready_batteries(unit, enemy)]
    aircraft = [enemy for enemy in prey if enemy.flies]
    return Errand(quarry=_ranked(sky, aircraft if charges and aircraft else prey, charges))


def _needs_escort(sky: Sky, unit: Unit) -> bool:
    return unit.flies and bool(unit.rack or unit.bounty or worth.exit_worth(sky, unit))


def _ranked(sky: Sky, targets: list[Unit], charges: list[Unit]) -> tuple[tuple[Unit, float], ...]:
    def lure(target: Unit) -> float:
        from_charge = min((distance(target.hex, charge.hex) for charge in charges), default=0)
        return PRIZE * worth.unit_worth(sky, target) - GUARDING * from_charge

    lures = [lure(target) for target in targets]
    return tuple((target, max(lures) - hexes) for target, hexes in zip(targets, lures, strict=True))
