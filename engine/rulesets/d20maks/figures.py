"""A vehicle's figures, each with its working and its rule, for its card."""

from engine.events import Side
from engine.rolls import Figure, counted, held, total
from engine.rulesets.d20maks import victory
from engine.rulesets.d20maks.checks import defense, skill
from engine.rulesets.d20maks.speed import SQUARE_FEET
from engine.rulesets.d20maks.state import Battle, Gun, Unit
from engine.words import count, plain, signed

PITCHES = {-2: "diving straight down", -1: "diving", 0: "level", 1: "climbing", 2: "climbing straight up"}


def feet(battle: Battle, levels: int) -> str:
    return f"{levels * SQUARE_FEET[battle.options.scale]:,} ft"


def hit_points(unit: Unit) -> Figure:
    full = unit.craft.full_hit_points
    note = f"Disabled at 0, and destroyed at {plain(-full)}."
    return Figure("Hit points", f"{plain(unit.hit_points)} of {full}", "D20-48", note=note)


def stats(battle: Battle, unit: Unit) -> tuple[Figure, ...]:
    parts, check, turn_number = defense(unit), skill(unit), battle.band(unit).turn_number
    left = hit_points(unit)
    hardness = f" Hardness takes {unit.craft.hardness} off every blow."
    return (
        Figure("Defense", str(total(parts)), "D20-12", parts, "An attack or a lock must reach this."),
        Figure(
            "Pilot" if unit.is_aircraft else "Drive",
            signed(total(check)),
            "D20-10",
            check,
            "Added to the d20 for stunts and control.",
        ),
        Figure("Turn no.", str(turn_number or "–"), "D20-20", note="Squares in a straight line between turns of 45°."),
        Figure(left.name, plain(unit.hit_points), left.rule, note=left.note + hardness),
    )


def equipment(battle: Battle, unit: Unit) -> tuple[Figure, ...]:
    limits = battle.limits_at(unit, unit.speed)
    note = f"Movement {limits.least} to {limits.most}. It adds {unit.category.modifier} to Defense, and hampers rolls."
    rows = [Figure("Speed", unit.category.name, "D20-9", note=note)]
    if battle.options.altitude and unit.airborne:
        clear = unit.pose.z - battle.elevation(unit.pose.cell)
        height = f"{feet(battle, unit.pose.z)}, {PITCHES[unit.pose.pitch]}"
        rows.append(
            Figure("Altitude", height, "D20-3", note=f"Level {unit.pose.z}: {feet(battle, clear)} above the ground.")
        )
    return (*rows, *map(_gun, unit.guns))


def _gun(gun: Gun) -> Figure:
    weapon = gun.weapon
    least = f"from {weapon.minimum:,} " if weapon.minimum else ""
    worked = f"the {gun.gunner}" if gun.gunner else "the pilot"
    note = (
        f"{weapon.damage} damage to {' and '.join(weapon.targets)} targets, {least}to {weapon.reach:,} ft, "
        f"at −2 for every {weapon.increment:,} ft. Mount: {gun.mount}. Fired by {worked}."
    )
    return Figure(gun.name, f"{gun.ammunition} of {gun.full_load}", "D20-43", note=note)


def conditions(battle: Battle, unit: Unit) -> tuple[Figure, ...]:
    lockers = [other.name for other in battle.units if other.lock and other.lock.target == unit.id]
    return held(
        (
            unit.fate == "waiting" and unit.arrives > 1,
            f"Arrives in round {unit.arrives}",
            "D20-13",
            "It rolls initiative then.",
        ),
        (unit.fate not in ("active", "waiting"), unit.fate.title(), "D20-59", "It is out of the battle."),
        (unit.fuse, f"Explodes in {count(unit.fuse, 'round')}", "D20-49", "The blast reaches 30 ft."),
        (unit.in_play and unit.owes_check, "Owes a control check", "D20-51", "DC 15, as its next turn starts."),
        (lockers, "Locked", "D20-31", f"Its speed is no guard against the missiles of {', '.join(lockers)}."),
    )


def advantages(battle: Battle, unit: Unit) -> tuple[Figure, ...]:
    locked = battle.units[unit.lock.target].name if unit.lock else ""
    tailed = battle.units[unit.line_up.target].name if unit.line_up else ""
    jamming = unit.craft.countermeasures
    return held(
        (locked, f"Lock on {locked}", "D20-31", "Its missiles ignore both speeds against that target."),
        (tailed, f"Lined up on {tailed}", "D20-25", "Its speed penalty against that target is cancelled, or halved."),
        (
            unit.stance != "normal",
            unit.stance.capitalize(),
            "D20-17",
            "More Defense until its next turn, at a cost to its attacks.",
        ),
        (
            unit.is_aircraft and not unit.airborne,
            "On deck" if unit.berth else "On the ground",
            "D20-40",
            "It cannot attack until it takes off.",
        ),
        (jamming, f"Countermeasures {jamming}", "D20-44", "Taken off every missile attack on it."),
        (unit.craft.hovers, "Hovers", "D20-57", "It has no minimum airspeed."),
    )


def score(battle: Battle, side: Side) -> Figure:
    deeds = (
        (f"{unit.name}: {'landed' if unit.in_play else unit.fate}", victory.points(unit, side), "D20-59")
        for unit in battle.units
    )
    note = "A lost enemy scores its points, and one that leaves the map half of them."
    return Figure(f"{side.title()}'s score", str(victory.score(battle, side)), "D20-59", counted(*deeds), note)
