"""What damage does to a unit's altitude (AH-28 to AH-30, AH-52)."""

from engine.rolls import Roll
from engine.rulesets.aces_altitude import gut
from engine.rulesets.aces_altitude.data import CEILING, LOW
from engine.rulesets.aces_altitude.falling import settle, shift
from engine.rulesets.aces_altitude.state import Sky, SkyTable, Unit
from engine.turns import mark_turn

DIRECT_HIT = Roll(name="Direct hit", rule="AH-29", sides=(4,))


def may_evade(sky: Sky, unit: Unit) -> bool:
    """AH-42, AH-52."""
    return gut.ready(unit) and unit.body.hit_points > 0 and not unit.link and unit.id not in sky.turn.evaded


def reel(table: SkyTable, unit: Unit, attacker: Unit, *, hurt: bool, knocked: bool, critical: bool = False) -> None:
    """AH-22, steps 6 to 9. It is `knocked` by damage from a hit or a failed save."""
    tumble = 0
    if critical:
        throw = table.throw(DIRECT_HIT)
        tumble = throw.total
        table.tell("direct-hit", "AH-29", unit, "A direct hit costs {unit} {loss} altitude", throw, loss=tumble)
    drop = int(knocked and unit.id not in table.position.turn.dropped)
    climb = _evade(table, table.now(unit), attacker, drop, tumble) if hurt else 0
    turn = table.position.turn
    if climb or drop:
        mark_turn(table, dropped=(*turn.dropped, unit.id))
    if climb or tumble:
        mark_turn(table, reeling=tuple(number for number in turn.reeling if number != unit.id))
    elif drop:
        mark_turn(table, reeling=(*turn.reeling, unit.id))
    change = (climb or -drop) - tumble
    shift(table, unit, change, "evade" if change > 0 else "direct-hit" if tumble else "drop")
    settle(table, unit)


def _evade(table: SkyTable, unit: Unit, attacker: Unit, drop: int, tumble: int) -> int:
    """AH-52: how far it climbs."""
    if not may_evade(table.position, unit):
        return 0

    def ends_at(face: int) -> int:
        return min(max(unit.altitude + (face or -drop) - tumble, 0), CEILING)

    urgent = tumble > 0 or ends_at(0) < LOW
    fate = f"be at altitude {ends_at(0)}" if ends_at(0) else "hit the ground"
    why = f"{unit.name} is hit, and will {fate}. Spend a die to climb by it?"
    face = gut.offer(
        table, "evasive-action", unit, why, lambda die: gut.Spend(die, attacker.name, ends_at(die), urgent)
    )
    if face:
        mark_turn(table, evaded=(*table.position.turn.evaded, unit.id))
    return face
