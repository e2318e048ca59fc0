"""A unit's figures, each with its working and its rule, for its card."""

from engine.events import Side
from engine.rolls import Figure, counted, held, total
from engine.rulesets.aces_altitude import victory
from engine.rulesets.aces_altitude.aiming import armor
from engine.rulesets.aces_altitude.data import HIGH, LOW, TERRAIN_DC, Area, Attack
from engine.rulesets.aces_altitude.pools import stunt_dice
from engine.rulesets.aces_altitude.state import Member, Sky, Unit
from engine.words import listed, percent, signed


def hit_points(unit: Unit) -> Figure:
    body = unit.body
    note = "Below half it is Going Down, and at 0 it is destroyed."
    return Figure("Hit points", f"{body.hit_points} of {body.full_hit_points}", "AH-31", note=note)


def stats(sky: Sky, unit: Unit) -> tuple[Figure, ...]:
    profile, parts = unit.body.profile, armor(unit, unit.body)
    flight = counted(
        (f"Speed {profile.speed} ft", profile.speed // 10, "AH-3"), (profile.size.title(), -profile.bulk, "AH-3")
    )
    dice = f"Added to Flight checks and saves. It rolls {stunt_dice(unit)}d4 as stunt dice at this altitude."
    return (
        Figure("Altitude", str(unit.altitude or "–"), "AH-21", note="Attacks from above have advantage."),
        Figure("AC", str(total(parts)), "AH-22", parts, "An attack must reach this."),
        Figure("Flight", "–" if unit.faller else signed(unit.flight), "AH-3", () if unit.faller else flight, dice),
        Figure("Grip", signed(profile.grip), "AH-41", note=f"For grapples. {_saves(unit.body)}"),
    )


def _saves(member: Member) -> str:
    profile = member.profile
    return f"Saves: Dex {signed(profile.dex)}" + ("." if profile.kind == "vehicle" else f", Con {signed(profile.con)}.")


def equipment(sky: Sky, unit: Unit) -> tuple[Figure, ...]:
    """The body's weapons, then its crew."""
    return (*weapons(unit.body), *(_rider(unit, member) for member in unit.crew))


def weapons(member: Member) -> tuple[Figure, ...]:
    profile = member.profile
    return (*(_attack(member, each) for each in profile.attacks), *(_area(member, each) for each in profile.areas))


def _left(member: Member, weapon: Attack | Area) -> str:
    return f" {weapon.uses - member.spent.count(weapon.name)} of {weapon.uses} left." if weapon.uses else ""


def _attack(member: Member, attack: Attack) -> Figure:
    note = f"{attack.range.title()}, {attack.type} damage."
    if extra := attack.extra:
        note += f" Also {extra.damage} {extra.type}" + (f", halved by a DC {extra.dc} Con save." if extra.dc else ".")
    if attack.grab_dc:
        note += f" It can seize a smaller body: DC {attack.grab_dc} to escape."
    name = f"{attack.name} ×{attack.times}" if attack.times > 1 else attack.name
    return Figure(name, f"{signed(attack.to_hit)}, {attack.damage}", "AH-22", note=note + _left(member, attack))


def _area(member: Member, area: Area) -> Figure:
    note = f"A {area.shape} of {area.type}, halved by a DC {area.dc} Dex save."
    note += " It recharges on a 5 or 6." if area.recharge else _left(member, area)
    return Figure(area.name, area.damage if member.has(area) else "spent", "AH-25", note=note)


def _rider(unit: Unit, member: Member) -> Figure:
    state = f"{member.hit_points} of {member.full_hit_points}" if member.conscious else "unconscious"
    arms = "; ".join(f"{weapon.name} {weapon.value}" for weapon in weapons(member))
    role = "pilot" if member.name == unit.helm else "passenger"
    note = f"AC {total(armor(unit, member))}. {_saves(member)} {arms}."
    return Figure(f"{member.profile.name}, {role}", state if member.hit_points else "dead", "AH-2", note=note)


def conditions(sky: Sky, unit: Unit) -> tuple[Figure, ...]:
    if not unit.flying:
        return held(
            (unit.fate != "waiting", unit.fate.title(), "AH-55", "It is out of the fight."),
            ((unit.arrives or 1) > 1, f"Arrives in round {unit.arrives}", "AH-10", "It scrambles with one roll."),
        )
    partner = sky.partner(unit)
    other, dc = partner.name if partner else "", TERRAIN_DC[sky.options.terrain]
    return held(
        (unit.freefall, "Freefall", "AH-36", "It falls 1, then 2, then 3 a turn, and has no stunt phase."),
        (unit.body.wake_dc, "Unconscious", "AH-34", f"It wakes on a DC {unit.body.wake_dc} Con save."),
        (unit.going_down, "Going Down", "AH-32", "It loses 1 altitude at the end of each of its turns."),
        (unit.altitude >= HIGH, "High Altitude", "AH-33", f"More dice, but a DC {2 * unit.altitude} Con save."),
        (unit.altitude == LOW, "Low Altitude", "AH-35", f"A DC {dc} Flight save if its turn ends here."),
        (unit.held, f"Held by {other}", "AH-42", "It cannot climb, dive, evade or bug out."),
        (partner and not unit.held, f"Holding {other}", "AH-42", "They rise and fall together."),
    )


def advantages(sky: Sky, unit: Unit) -> tuple[Figure, ...]:
    profile = unit.body.profile
    return held(
        (unit.dive_attack, f"Dive: +{unit.dive_attack} attack", "AH-16", "On attack and damage, until its next turn."),
        (unit.dive_ac, f"Dive: +{unit.dive_ac} AC", "AH-16", "Until its next turn."),
        (unit.evasive, "Dodging", "AH-27", "Attacks on it have disadvantage, and its Dex saves advantage."),
        (profile.resists, f"Resists {listed(profile.resists)}", "AH-23", "It takes half of such damage."),
        (profile.immune, f"Immune to {listed(profile.immune)}", "AH-23", "It takes none of such damage."),
        (profile.sealed, "Sealed", "AH-33", "Its crew are safe from thin air."),
        (not profile.breathes, "Does not breathe", "AH-33", "It is safe from thin air."),
        (profile.grapnel, "Grapnel", "AH-41", "It can grapple within 1 altitude."),
        (unit.faller and profile.speed, "Wings of flying", "AH-38", "Opening them takes an action."),
    )


def score(sky: Sky, side: Side) -> Figure:
    units = victory.bodies(sky, side)
    parts = counted(*((unit.name, victory.points(unit), "AH-56") for unit in units))
    note = f"Hit points in the air and half of those that escaped, out of {sum(u.body.full_hit_points for u in units)}."
    if late := [unit.name for unit in units if unit.fate == "waiting"]:
        note += f" Yet to arrive, and so not counted: {listed(late)}."
    return Figure(f"{side.title()}'s strength", percent(victory.score(sky, side)), "AH-56", parts, note)
