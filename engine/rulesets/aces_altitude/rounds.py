"""From one decision to the next (AH-12)."""

from engine.rulesets.aces_altitude.areas import recharge
from engine.rulesets.aces_altitude.falling import fall, unlink
from engine.rulesets.aces_altitude.pools import roll_into_pool, stunt_dice, why_so_many
from engine.rulesets.aces_altitude.scramble import join_late, next_to_scramble
from engine.rulesets.aces_altitude.state import SkyTable, Turn, Unit, change_member
from engine.rulesets.aces_altitude.timing import open_action_phase
from engine.rulesets.aces_altitude.victory import call_time, check_victory
from engine.state import Choice, Question


def begin(table: SkyTable) -> None:
    # The briefing can change the options after the units are set up.
    for unit in table.position.units if table.position.options.srd_hp else ():
        if full := unit.body.profile.srd_hit_points:
            change_member(table, unit.name, hit_points=full, full_hit_points=full)
    _open_round(table)
    next_to_scramble(table)
    carry_on(table)


def carry_on(table: SkyTable) -> None:
    while not (sky := table.position).outcome and sky.turn.phase != "scramble":
        if sky.turn.phase == "over" or not sky.active.flying:
            _next_turn(table)
        elif sky.turn.phase == "stunt" and not sky.active.pool:  # AH-17
            open_action_phase(table)
        else:
            return


def _open_round(table: SkyTable) -> None:
    table.update(round=table.position.round + 1, acted=())
    table.tell("round", "AH-12", None, "Round {round}", round=table.position.round)


def _next_turn(table: SkyTable) -> None:
    for member in table.position.active.members:
        if member.actions:
            change_member(table, member.name, actions=0)
    check_victory(table)
    while not (sky := table.position).outcome:
        if unit := next((unit for unit in sky.in_turn_order if unit.id not in sky.acted), None):
            _start_turn(table, unit)
            return
        if sky.round >= sky.options.round_limit:
            call_time(table)
        else:
            _open_round(table)
            join_late(table)


def _start_turn(table: SkyTable, unit: Unit) -> None:
    """AH-12, steps 1 to 4."""
    table.update(turn=Turn(unit.id, "stunt"), acted=(*table.position.acted, unit.id))
    unit = table.change(unit, dive_attack=0, dive_ac=0, dodging=False, reaction=True)
    table.tell("turn", "AH-12", unit, "{unit}'s turn")
    recharge(table, unit)
    # Only a Lock costs the stunt phase. Any other grapple can be let go just as well after the dice are seen.
    if unit.locked and not unit.held:
        choices = Choice("Let go", True), Choice("Hold on", False)
        prompt = f"{unit.name} has no stunt phase unless it lets go."
        if table.ask(Question("release", "AH-44", table.now(unit), prompt, choices)):
            unlink(table, unit)
    unit = table.now(unit)
    if unit.freefall:
        fall(table, unit)
        open_action_phase(table)
    else:
        roll_into_pool(table, unit, stunt_dice(unit), "AH-13", why_so_many(unit))
