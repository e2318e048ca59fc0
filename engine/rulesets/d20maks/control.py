"""Entering a square, and what can come of it: hazards, collisions and spins (D20-28, D20-29, D20-37, D20-50 on).

They share a file because each can lead to the others.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from typing import Literal

from engine.maps.chart import Hazard, Terrain
from engine.maps.squares import arc, between
from engine.rolls import Roll, Throw
from engine.rulesets.d20maks import flight
from engine.rulesets.d20maks.bearings import footprint, on_tail, touches
from engine.rulesets.d20maks.checks import CRASH_MARGIN, Check, ControlCheck, control_check, skill
from engine.rulesets.d20maks.damage import crash, hurt, put_out, roll_collision, saves
from engine.rulesets.d20maks.data import SIZES
from engine.rulesets.d20maks.flight import Pose
from engine.rulesets.d20maks.speed import STATIONARY
from engine.rulesets.d20maks.state import Battle, BattleTable, Unit
from engine.state import Refusal
from engine.turns import mark_turn

HAZARD_DC = {"small": 5, "medium": 10, "large": 15}
# What a collision's damage is multiplied by, according to how the two noses lie (D20-50).
CLOSING = {"front": Fraction(1, 2), "side": Fraction(1), "rear": Fraction(2)}
# Each face's swing to the right and up, in steps of 45° (D20-54, D20-55).
FLAT_SPIN = ((0, 0), (1, 0), (2, 0), (3, 0), (4, 0), (-3, 0), (-2, 0), (-1, 0))
FULL_SPIN = ((0, 0), (1, 0), (2, 0), (3, 0), (-3, 0), (-2, 0), (-1, 0), (0, 1), (0, 2), (0, 3), (0, -2), (0, -1))
Obstacle = Literal["ground", "shore"] | Hazard


def obstacle(battle: Battle, unit: Unit, terrain: Terrain, z: int) -> Obstacle | None:
    """What the unit would meet in a square of this terrain, at this level."""
    water, altitude = terrain.kind == "water", battle.options.altitude
    if unit.airborne:
        height = z - terrain.level if altitude else 1
        return "ground" if height <= 0 else terrain.hazard if height <= terrain.hazard_height else None
    if not unit.is_aircraft:
        return terrain.hazard if water == (unit.craft.kind == "ship") else "shore"
    if water and not terrain.site:
        return "ground"
    return terrain.hazard or (None if terrain.site or unit.craft.hovers else "large")


def stunt_refusal(battle: Battle) -> Refusal | None:
    """D20-16, D20-17."""
    turn = battle.turn
    if turn.stunts >= 2:
        return Refusal("D20-16", "The pilot has made both stunts this turn.")
    if turn.attacked == "after":
        return Refusal("D20-14", "Stunts belong to the move, and that is over.")
    if turn.stunts and turn.attacked:
        return Refusal("D20-16", "A second stunt takes the attack action, which has been used.")
    if turn.stunts and battle.active.stance != "normal":
        return Refusal("D20-17", "A defensive stance rules out a second stunt.")
    return None


def try_stunt(table: BattleTable, check: Check, passed: str, failed: str, kind: str = "stunt", **facts: str) -> Throw:
    mark_turn(table, stunts=table.position.turn.stunts + 1, just_entered=False)
    throw = table.throw(check)
    table.tell(kind, check.rule, table.position.active, passed if throw.success else failed, throw, **facts)
    return throw


def place(table: BattleTable, unit: Unit, pose: Pose, rule: str, wording: str, *, entering: bool) -> None:
    """Put the unit there with whatever is on its deck, and end line-ups that no longer hold (D20-26)."""
    mark_turn(table, just_entered=entering)
    battle, unit = table.position, table.now(unit)
    if entering:
        step = between(unit.pose.place, pose.place)
        pose = pose if unit.airborne else pose._replace(z=battle.elevation(pose.cell))
        table.update(clock=battle.clock + 1)
        unit = table.change(unit, pose=pose, arrival=battle.clock + 1, last_step=step)
        table.tell("move", rule, unit, wording, count=1, x=pose.x, y=pose.y, z=pose.z, pitch=pose.pitch)
    else:
        unit = table.change(unit, pose=pose)
        table.tell("turn", rule, unit, wording, heading=pose.heading, pitch=pose.pitch)
    for other in battle.units if unit.craft.deck else ():
        if other.berth and other.is_aboard(unit):
            table.change(other, pose=berthed(unit, other.berth.square, battle))
    end_broken_line_ups(table)


def end_broken_line_ups(table: BattleTable) -> None:
    """D20-26."""
    battle = table.position
    for unit in battle.units:
        if unit.line_up and not on_tail(unit, battle.units[unit.line_up.target], battle.options.scale):
            table.change(unit, line_up=None)
            table.tell("line-up-lost", "D20-26", unit, "{unit} is no longer lined up")


def berthed(ship: Unit, square: int, battle: Battle) -> Pose:
    """D20-41."""
    deck = footprint(ship, battle.options.scale)
    return Pose(*deck[min(square, len(deck) - 1)], ship.pose.heading)


def enter(table: BattleTable, unit: Unit, pose: Pose, rule: str, wording: str, *, steered: bool = True) -> None:
    """Move into the next square and meet what is there."""
    battle, unit = table.position, table.now(unit)
    terrain = battle.chart.at(pose.cell)
    meets = obstacle(battle, unit, terrain, pose.z) if terrain else None
    if meets == "shore":
        table.change(unit, speed=STATIONARY)
        mark_turn(table, stopped=True, just_entered=False)
        table.tell("halt", "D20-29", unit, "{unit} stops short at the water's edge")
        return
    struck: Unit | Hazard | None = None
    if terrain and unit.in_play and meets != "ground":
        struck = _in_the_way(battle, unit, pose) or (None if meets and steered and _avoids(table, meets) else meets)
    if struck and battle.options.scale == "character":
        mark_turn(table, stopped=True)  # D20-51: it stays in the square before
    else:
        place(table, unit, pose, rule, wording, entering=True)
    if struck:
        collide(table, table.now(unit), struck)
    elif terrain is None:
        _leave_the_map(table, table.now(unit))
    elif meets == "ground" and unit.airborne:
        crash(table, unit, "D20-28", "{unit} flies into the ground")
    elif meets == "ground":
        crash(table, unit, "D20-29", "{unit} rolls into the water")


def _in_the_way(battle: Battle, unit: Unit, pose: Pose) -> Unit | None:
    """D20-5."""
    if battle.options.scale != "character":
        return None
    square = pose.place if unit.airborne else (*pose.cell, battle.elevation(pose.cell))
    return next((other for other in battle.units if touches(square, unit, other, "character")), None)


def _leave_the_map(table: BattleTable, unit: Unit) -> None:
    """D20-58, D20-59."""
    if unit.lost:
        put_out(table, unit, unit.fate, "D20-58", "{unit}'s wreck drifts off the map")
    elif table.position.exits.lead_to(unit.side, table.position.chart, unit.pose.cell):
        put_out(table, unit, "exited", "D20-59", "{unit} gets through")
    else:
        put_out(table, unit, "disengaged", "D20-58", "{unit} leaves the battle")


def _avoids(table: BattleTable, hazard: str) -> bool:
    """D20-37."""
    if hazard not in HAZARD_DC or stunt_refusal(table.position):
        return False
    check = Check(
        name=f"Avoid a {hazard} hazard", rule="D20-37", modifiers=skill(table.position.active), target=HAZARD_DC[hazard]
    )
    return bool(try_stunt(table, check, "{unit} avoids the hazard", "{unit} cannot avoid the hazard").success)


def exchange_blows(table: BattleTable, unit: Unit, other: Unit, factor: Fraction, *, declared: bool) -> None:
    """D20-50."""
    smaller = min(unit.craft.bulk, other.craft.bulk)
    throw, damage = roll_collision(table, smaller, max(unit.speed, other.speed), "D20-50")
    wording = "{unit} strikes {target}: {damage} damage, times {factor}"
    table.tell("collision", "D20-50", unit, wording, throw, target=other.name, damage=damage, factor=str(factor))
    if (declared or other.speed) and saves(
        table, other, "D20-50", "{unit} softens the blow by half", "{unit} takes the full blow"
    ):
        factor /= 2
    for party in unit, other:
        if table.now(party).in_play:
            hurt(table, party, int(damage * factor), "D20-50")


def collide(table: BattleTable, unit: Unit, struck: Unit | Hazard, *, declared: bool = False) -> None:
    """D20-50, D20-51."""
    if isinstance(struck, Unit):
        factor = CLOSING[arc(unit.pose.nose, struck.pose.nose)] if struck.speed else Fraction(1)
        exchange_blows(table, unit, struck, factor, declared=declared)
        owed = "ram" if declared else struck.owes_check or "collision"
        table.change(struck, speed=max(0, struck.speed - 2), owes_check=owed)
    else:
        smaller = min(unit.craft.bulk, SIZES["colossal" if struck == "structure" else struck])
        throw, damage = roll_collision(table, smaller, unit.speed, "D20-50")
        table.tell("collision", "D20-37", unit, "{unit} hits the hazard for {damage}", throw, damage=damage)
        hurt(table, unit, damage, "D20-50")
    unit = table.change(unit, speed=max(0, unit.speed - 2))
    mark_turn(table, braking=True, just_entered=False)
    if unit.in_play:
        keep_control(table, control_check(unit))


@contextmanager
def scoring_nothing(table: BattleTable) -> Iterator[None]:
    """D20-59: whoever is lost meanwhile is lost to a ram or a sideswipe."""
    active = [unit for unit in table.position.units if unit.in_play]
    yield
    for unit in active:
        if table.now(unit).lost:
            table.change(unit, scoreless=True)


def keep_control(table: BattleTable, check: ControlCheck) -> None:
    """D20-52, for the unit whose turn it is."""
    unit, throw = table.position.active, table.throw(check)
    table.tell("control", check.rule, unit, "{unit} keeps control" if throw.success else "{unit} loses control", throw)
    if throw.success:
        return
    if check.target - throw.total >= CRASH_MARGIN:
        crash(table, unit, "D20-52", "{unit} crashes")
    else:
        _spin(table, unit)


def _spin(table: BattleTable, unit: Unit) -> None:
    """D20-53 to D20-55."""
    mark_turn(table, spun=True, over=True, stopped=bool(unit.berth))
    ceiling = table.position.ceiling_for(unit)
    _skid(table, unit, ceiling)
    if table.now(unit).in_play and not unit.berth:
        swings, rule = (FLAT_SPIN, "D20-54") if ceiling is None else (FULL_SPIN, "D20-55")
        throw = table.throw(Roll(name="Spin", rule=rule, sides=(len(swings),)))
        right, up = swings[throw.total - 1]
        table.tell("spin", rule, unit, "{unit} spins", throw)
        pose = flight.levelled(flight.swung(table.now(unit).pose, right, up), ceiling)
        place(table, unit, pose, rule, f"{{unit}} comes out {_swing_in_words(right, up)}", entering=False)


def _skid(table: BattleTable, unit: Unit, ceiling: int | None) -> None:
    """Free steps ahead, until something stops it."""
    battle = table.position
    for _ in range(battle.band(unit).turn_number if battle.options.scale == "character" else 1):
        if (unit := table.now(unit)).in_play and not table.position.turn.stopped:
            pose = flight.step(unit.pose, ceiling)._replace(spent=unit.pose.spent)
            enter(table, unit, pose, "D20-53", "{unit} skids {count:square}", steered=False)
    mark_turn(table, stopped=True)


def _swing_in_words(right: int, up: int) -> str:
    way = "right" if right > 0 else "left" if right else "up" if up > 0 else "down"
    return f"{45 * abs(right + up)}° {way}" if right or up else "facing as before"
