"""The end of a unit's own turn (AH-32 to AH-35)."""

from engine.rehearsal import Rehearsal
from engine.rolls import Roll
from engine.rulesets.aces_altitude.checks import con_save, flight_check, save
from engine.rulesets.aces_altitude.data import HIGH, LOW, TERRAIN_DC
from engine.rulesets.aces_altitude.falling import hit_ground, settle, shift
from engine.rulesets.aces_altitude.state import Member, Sky, SkyAction, SkyTable, Unit, change_member
from engine.rulesets.aces_altitude.timing import phase_refusal
from engine.state import Refusal
from engine.turns import mark_turn


def needs_air(unit: Unit, member: Member) -> bool:
    """AH-33."""
    return member.profile.breathes and member.profile.kind != "vehicle" and not unit.body.profile.sealed


def thin_air_save(member: Member, altitude: int) -> Roll:
    return con_save(member, "AH-33", 2 * altitude, "to stay conscious")


def low_save(sky: Sky, unit: Unit) -> Roll:
    return flight_check(unit, "Flight save", "AH-35", TERRAIN_DC[sky.options.terrain], "to stay in the air")


def end_of_turn(table: SkyTable) -> None:
    """AH-12, step 6."""
    unit = table.position.active
    if unit.going_down:
        shift(table, unit, -1, "going-down")
    if table.now(unit).flying:
        _breathe(table, table.now(unit))
    unit = table.now(unit)
    if unit.flying and unit.altitude == LOW:
        roll = low_save(table.position, unit)
        if unit.freefall or not save(table, unit.name, roll, "skims the ground", "cannot pull up"):
            hit_ground(table, unit)


def _breathe(table: SkyTable, unit: Unit) -> None:
    """AH-33, AH-34."""
    for member in unit.members:
        if member.wake_dc:
            roll: Roll = con_save(member, "AH-34", member.wake_dc, "to wake")
            if save(table, member.name, roll, "comes round", "is still unconscious"):
                change_member(table, member.name, wake_dc=0)
        elif unit.altitude >= HIGH and needs_air(unit, member):
            roll = thin_air_save(member, unit.altitude)
            if not save(table, member.name, roll, "bears the thin air", "blacks out"):
                change_member(table, member.name, wake_dc=roll.target)
    settle(table, unit)


def rolls_due(sky: Sky) -> tuple[Roll, ...]:
    """What the active unit would roll if its turn ended now, and every save were passed."""
    rehearsal = Rehearsal(sky)
    end_of_turn(rehearsal)
    return tuple(rehearsal.rolls)


class EndTurn(SkyAction, frozen=True):
    def __str__(self) -> str:
        return "End turn"

    def refusal(self, sky: Sky) -> Refusal | None:
        return phase_refusal(sky, "action")

    def forecast(self, sky: Sky) -> tuple[Roll, ...]:
        return rolls_due(sky)

    def perform(self, table: SkyTable) -> None:
        end_of_turn(table)
        mark_turn(table, phase="over")
