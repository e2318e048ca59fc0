"""Changing altitude, and the ways out of the sky (AH-30, AH-31, AH-36, AH-37, AH-40, AH-42)."""

from msgspec.structs import replace

from engine.rolls import Roll
from engine.rulesets.aces_altitude.data import CEILING, LOW
from engine.rulesets.aces_altitude.state import Fate, Member, Sky, SkyTable, Unit, change_member

FASTEST_FALL = 3
FALL_DICE = {0: 5, 1: 5, 2: 10, 3: 20}  # by fall count
FLYING_CRASH_DICE = 10
CAUSES = {
    "climb": ("AH-15", "climbs"),
    "dive": ("AH-15", "dives"),
    "drop": ("AH-28", "is knocked down"),
    "direct-hit": ("AH-29", "is sent tumbling"),
    "going-down": ("AH-32", "is Going Down, and sinks"),
    "fall": ("AH-37", "falls"),
    "link": ("AH-42", "is dragged"),
    "push": ("AH-50", "is forced"),
    "chase": ("AH-50", "follows"),
    "evade": ("AH-52", "jinks"),
}


def shift(table: SkyTable, unit: Unit, by: int, cause: str) -> None:
    """Move it up or down, with whatever it is linked to."""
    unit = table.now(unit)
    altitude = min(max(unit.altitude + by, 0), CEILING)
    if altitude == unit.altitude:
        return
    place(table, unit, altitude, cause)
    if partner := table.position.partner(unit):
        place(table, partner, altitude, "link")
    if altitude < LOW:
        hit_ground(table, unit)


def place(table: SkyTable, unit: Unit, altitude: int, cause: str) -> None:
    rule, verb = CAUSES[cause]
    wording = f"{{unit}} {verb} to {'{altitude}' if altitude else 'the ground'}"
    table.tell("altitude", rule, unit, wording, altitude=altitude, was=table.now(unit).altitude, cause=cause)
    table.change(unit, altitude=altitude)


def fall(table: SkyTable, unit: Unit) -> None:
    """AH-37, AH-43: a Lock falls once a round, on the held unit's turn."""
    if unit.locked and not unit.held:
        return
    for falling in _with_partner(table.position, unit):
        table.change(falling, fall_count=unit.fall_count + 1)
    shift(table, unit, -min(unit.fall_count + 1, FASTEST_FALL), "fall")


def _with_partner(sky: Sky, unit: Unit) -> list[Unit]:
    return [unit, partner] if (partner := sky.partner(unit)) else [unit]


def crash_roll(sky: Sky, unit: Unit) -> Roll:
    """AH-40."""
    dice = FALL_DICE[FASTEST_FALL]
    if sky.options.graded_falls:
        dice = FALL_DICE[min(unit.fall_count, FASTEST_FALL)] if unit.freefall else FLYING_CRASH_DICE
    return Roll(name="Falling damage", rule="AH-40", sides=(6,) * dice)


def hit_ground(table: SkyTable, unit: Unit) -> None:
    """AH-40, AH-42."""
    for fallen in _with_partner(table.position, table.now(unit)):
        throw = table.throw(crash_roll(table.position, fallen))
        table.tell(
            "crash", "AH-40", fallen, "{unit} hits the ground for {damage}", throw, damage=throw.total, altitude=0
        )
        absorbed = min(throw.total, fallen.body.hit_points)
        lose_hit_points(table, fallen.name, absorbed, "AH-40")
        for member in fallen.aboard if throw.total > absorbed else ():
            lose_hit_points(table, member.name, throw.total - absorbed, "AH-40")
        fate: Fate = "grounded" if fallen.body.hit_points else "destroyed"
        table.change(fallen, fate=fate, altitude=0, link=None)


def lose_hit_points(table: SkyTable, name: str, damage: int, rule: str) -> None:
    unit, member = table.position[name]
    left = change_member(table, name, hit_points=max(0, member.hit_points - damage)).hit_points
    wording = "{member} takes {damage} damage, and has {hit_points} left"
    table.tell("damage", rule, unit, wording, member=name, damage=damage, hit_points=left)
    if member.hit_points and not left and name != unit.name:
        table.tell("killed", "AH-31", unit, "{member} is killed", member=name)


def settle(table: SkyTable, unit: Unit) -> None:
    """Whatever follows from the state that its body and crew are now in (AH-31, AH-36, AH-44)."""
    unit = table.now(unit)
    if not unit.flying:
        return
    if unit.link and not (unit.body.conscious and unit.pilot):
        unlink(table, unit)
    if not unit.body.hit_points or (unit.is_vehicle and not unit.aboard):
        _remove(table, unit)
    elif not table.now(unit).freefall:
        table.change(unit, fall_count=0)


def unlink(table: SkyTable, unit: Unit) -> None:
    link = table.now(unit).link
    assert link
    holder, held = (table.change(table.position.units[number], link=None) for number in (link.holder, link.held))
    table.tell("unlink", "AH-44", holder, "{unit} no longer holds {target}", target=held.name)
    for freed in (holder, held):
        if not freed.freefall:
            table.change(freed, fall_count=0)


def _remove(table: SkyTable, unit: Unit) -> None:
    """AH-31."""
    table.change(unit, fate="destroyed", crew=tuple(member for member in unit.crew if not member.hit_points))
    wording = "{unit} is lost, with no one aboard" if unit.body.hit_points else "{unit} is destroyed"
    table.tell("destroyed", "AH-31", unit, wording)
    for member in reversed(unit.aboard):  # each goes straight after the body, which leaves them in seat order
        _throw_clear(table, unit, member)


def _throw_clear(table: SkyTable, unit: Unit, member: Member) -> None:
    sky = table.position
    # One who has fallen and been rescued before has a unit already.
    number = next((other.id for other in sky.units if other.name == member.name), len(sky.units))
    faller = Unit(
        id=number,
        name=member.name,
        side=unit.side,
        body=replace(member, actions=0),
        fate="flying",
        arrives=None,
        initiative=unit.initiative,
        altitude=unit.altitude,
        faller=True,
    )
    order = [other for other in sky.order if other != number]
    order.insert(order.index(unit.id) + 1, number)
    acted = [other for other in sky.acted if other != number] + [number] * (unit.id in sky.acted)
    table.update(units=sky.with_unit(faller).units, order=tuple(order), acted=tuple(acted))
    wording = "{unit} is thrown from {target} at altitude {altitude}"
    table.tell("faller", "AH-31", faller, wording, target=unit.name, altitude=unit.altitude)
