"""Taking hold of an enemy (AH-41 to AH-44)."""

from engine.rulesets.aces_altitude.aiming import Shot, reaches
from engine.rulesets.aces_altitude.falling import place
from engine.rulesets.aces_altitude.state import Link, SkyTable, Unit
from engine.state import Choice, Question, Refusal

WORDINGS = {
    "hold": ("AH-42", "{unit} holds {target}"),
    "lock": ("AH-43", "{unit} locks with {target}, and both are in Freefall"),
    "talons": ("AH-44", "{unit} seizes {target} in its talons"),
}


def link_refusal(unit: Unit, enemy: Unit) -> Refusal | None:
    """AH-41."""
    if unit.link or enemy.link:
        return Refusal("AH-41", "One of the two is in a grapple already.")
    if unit.freefall or enemy.freefall:
        return Refusal("AH-41", "One of the two is in Freefall.")
    if enemy.body.profile.bulk > unit.body.profile.bulk + 1:
        return Refusal("AH-41", f"{enemy.name} is more than one size larger.")
    return None


def grapple_link(unit: Unit, enemy: Unit) -> Link:
    """AH-43."""
    locks = not unit.is_vehicle and enemy.body.profile.bulk >= unit.body.profile.bulk
    return Link(unit.id, enemy.id, "lock" if locks else "hold")


def join(table: SkyTable, link: Link) -> None:
    """AH-42."""
    holder, held = (table.change(table.position.units[number], link=link) for number in (link.holder, link.held))
    rule, wording = WORDINGS[link.kind]
    table.tell("link", rule, holder, wording, target=held.name, link=link.kind)
    if held.altitude != holder.altitude:
        place(table, held, holder.altitude, "link")


def talon_grab(table: SkyTable, shot: Shot) -> None:
    """AH-44, after a hit."""
    sky = table.position
    (unit, attacker), (enemy, target), dc = sky[shot.attacker], sky[shot.target], shot.attack.grab_dc
    if not (dc and attacker is unit.body and target is enemy.body and unit.flying and enemy.flying):
        return
    smaller = target.profile.bulk < attacker.profile.bulk
    if smaller and reaches(sky, unit, shot.attack, enemy) and not link_refusal(unit, enemy):
        choices = Choice("Seize it", True), Choice("Let it go", False)
        if table.ask(Question("grab", "AH-44", unit, f"{unit.name} can seize {enemy.name}.", choices)):
            join(table, Link(unit.id, enemy.id, "talons", dc))
