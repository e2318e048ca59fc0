"""A unit's figures, each with its working and its rule, for its card."""

from engine.events import Side
from engine.rolls import Figure, counted, held
from engine.rulesets.savage_skies import victory
from engine.rulesets.savage_skies.aiming import RANGE_BANDS
from engine.rulesets.savage_skies.data import PINTLES, SIZE_CLASSES
from engine.rulesets.savage_skies.piloting import piloting
from engine.rulesets.savage_skies.state import Battery, Sky, Unit
from engine.words import count, signed

EDGES = {
    "Steady Hands": Figure("Steady Hands", "", "SS-39", note="No Unstable Platform penalty, and Boost costs only −1."),
    "Ace": Figure("Ace Edge", "", "SS-11", note="Cancels up to 2 points of Piloting penalties, and may Soak Wounds."),
}


def wounds(unit: Unit) -> Figure:
    size = SIZE_CLASSES[unit.craft.size_class]
    whose = f"A {size} aircraft flown by {'an Ace' if unit.crew.wild_card else 'a Wingman'}" if unit.flies else "It"
    note = f"{whose} is wrecked by {count(unit.wound_limit, 'Wound')}."
    return Figure("Wounds", f"{unit.wounds} of {unit.wound_limit}", "SS-52", note=note)


def stats(unit: Unit) -> tuple[Figure, ...]:
    craft = unit.craft
    body = counted(("Structure", craft.toughness - craft.armor, "SS-49"), ("Armor", craft.armor, "SS-49"))
    note = "Damage that reaches this jolts, and every 4 more is a Wound. AP cancels Armor."
    toughness = Figure("Toughness", str(craft.toughness), "SS-49", body, note)
    if not unit.flies:
        scale = f"A {SIZE_CLASSES[craft.size_class]} target is {signed(2 * craft.size_class)} to hit."
        return toughness, Figure("Size", str(craft.size), "SS-41", note=scale)
    speed = f"{unit.top_speed:.0f} mph is {unit.hex_speed} hexes. Flying fewer than {unit.minimum} risks a stall."
    handling = counted(
        (craft.name, craft.handling, "SS-53"),
        ("Wounds", -unit.wounds, "SS-53"),
        ("Controls hits", -unit.controls_hits, "SS-54"),
    )
    return (
        Figure("Speed", f"{unit.minimum}–{unit.hex_speed}", "SS-2", note=speed),
        Figure("Handling", signed(unit.handling), "SS-53", handling, "Added to every Piloting roll. Never below −4."),
        toughness,
        Figure("Bennies", str(unit.bennies), "SS-9", note="An Ace may spend one to roll a failed roll again."),
    )


def equipment(unit: Unit) -> tuple[Figure, ...]:
    rows = [_battery(unit, battery) for battery in unit.batteries]
    if unit.rack:
        bomb = unit.rack.weapon
        note = f"{bomb.damage} damage, AP {bomb.ap}. Dropped on a ground unit in the aircraft's own hex."
        rows.append(Figure("Bombs", f"{unit.bombs} left", "SS-47", note=note))
    if unit.flies:
        crew = unit.crew
        note = f"{crew.name}: " + (
            "an Ace, who also rolls a Wild Die." if crew.wild_card else "a Wingman, with no Wild Die."
        )
        skills = f"Piloting {crew.piloting} · Shooting {crew.shooting}"
        rows.append(
            Figure("Pilot", skills, "SS-7", piloting(unit, "", "").modifiers, f"{note} Climb {unit.craft.climb}.")
        )
    return tuple(rows)


def _battery(unit: Unit, battery: Battery) -> Figure:
    weapon = battery.weapon
    mount = PINTLES[battery.offset] if battery.mount == "pintle" else battery.mount
    ranges = "/".join(map(str, weapon.hex_ranges))
    state = "destroyed" if battery.destroyed else "jammed" if battery.jammed else "" if battery.ready else "has fired"
    bands = ", ".join(f"{band} to {hexes}" for band, hexes in zip(RANGE_BANDS, weapon.hex_ranges, strict=True))
    note = (
        f"{battery.count} × {weapon.name}: {weapon.damage} damage, AP {weapon.ap}, Rate of Fire {weapon.rof}"
        f"{', Heavy' * weapon.heavy}. Range in hexes: {bands}."
    )
    gunner = f" Its gunner rolls {unit.crew.gunners}." * battery.has_gunner
    return Figure(battery.name, state or f"{mount} · range {ranges}", "SS-34", note=note + gunner)


def conditions(unit: Unit) -> tuple[Figure, ...]:
    return held(
        (not unit.in_play, unit.fate.title(), "SS-58", "It is out of the fight."),
        (unit.distracted, "Distracted", "SS-12", "−2 to every Trait roll aboard, to the end of its next turn."),
        (unit.vulnerable, "Vulnerable", "SS-12", "+2 to attacks on it, to the end of its next turn."),
        (unit.sitting_duck, "Sitting duck", "SS-20", "It flew too slowly: shots at it suffer no deflection."),
        (unit.engine_hits, f"Engine −{10 * unit.engine_hits}%", "SS-54", "Each Engine hit takes a tenth of its speed."),
        (unit.controls_hits, f"Controls −{unit.controls_hits}", "SS-54", "Each Controls hit is −1 Handling."),
        (unit.injuries, f"Injured −{unit.injuries}", "SS-54", "A penalty on all the pilot's Trait rolls."),
        (unit.system_hit, "No Boost", "SS-54", "A System hit has put an end to Boost."),
    )


def advantages(unit: Unit) -> tuple[Figure, ...]:
    now = held(
        (unit.evade, f"Evading −{unit.evade}", "SS-27", "To shots at it and by it, until its next turn."),
        (unit.has_joker, "Joker +2", "SS-15", "To all its Trait and damage rolls this round."),
        (unit.craft.heavy_armor, "Heavy Armor", "SS-50", "Only Heavy weapons can harm it."),
    )
    return now + tuple(EDGES[edge] for edge in unit.crew.edges)


def score(sky: Sky, side: Side) -> Figure:
    def deed(unit: Unit) -> str:
        only_wounded = unit.side != side and unit.fate in ("fighting", "exited")
        return f"{unit.name}: {count(unit.wounds, 'Wound') if only_wounded else unit.fate}"

    working = counted(*((deed(unit), victory.points(unit, side), "SS-58") for unit in sky.units))
    note = "A wreck scores twice its Wound limit, an enemy that flees scores its limit, and any other its Wounds."
    return Figure(f"{side.title()}'s score", str(victory.score(sky, side)), "SS-58", working, note)
