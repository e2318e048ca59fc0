"""Checks, saves and opposed checks (AH-3 to AH-5)."""

from engine.d20 import D20, OpposedD20
from engine.rolls import Modifier, Roll, counted, total
from engine.rulesets.aces_altitude.state import Member, SkyTable, Unit

Modifiers = tuple[Modifier, ...]


def flight(unit: Unit) -> Modifiers:
    return counted(("Flight modifier", unit.flight, "AH-3"))


def grip(unit: Unit) -> Modifiers:
    return counted(("Grip", unit.body.profile.grip, "AH-41"))


def flight_check(unit: Unit, name: str, rule: str, dc: int, aim: str) -> D20:
    return D20(name=name, rule=rule, modifiers=flight(unit), target=dc, aim=aim)


def con_save(member: Member, rule: str, dc: int, aim: str) -> D20:
    modifiers = counted(("Con", member.profile.con, "AH-4"))
    return D20(name=f"{member.name}'s Con save", rule=rule, modifiers=modifiers, target=dc, aim=aim)


def dex_save(unit: Unit, member: Member, dc: int) -> D20:
    return D20(
        name=f"{member.name}'s Dex save",
        rule="AH-26",
        modifiers=counted(("Dex", member.profile.dex, "AH-4")),
        edges=counted(
            ("Dodging", int(unit.evasive), "AH-27"),
            ("In talons", -(unit.in_talons and member.name == unit.name), "AH-44"),
        ),
        target=dc,
        aim="to take half",
    )


def opposed(name: str, rule: str, own: Modifiers, rival: Unit, theirs: Modifiers) -> OpposedD20:
    """AH-5."""
    parts = (*theirs, Modifier("A tie fails", 1, "AH-5"))
    return OpposedD20(
        name=name, rule=rule, modifiers=own, rival=rival.name, target=total(parts), target_parts=parts, aim="to win"
    )


def contest(table: SkyTable, unit: Unit, rival: Unit, roll: Roll) -> bool:
    throw = table.throw(roll)
    wording = f"{{unit}} {'gets the better of' if throw.success else 'fails against'} {{target}}"
    table.tell("contest", roll.rule, unit, wording, throw, target=rival.name, move=roll.name)
    return bool(throw.success)


def save(table: SkyTable, name: str, roll: Roll, passed: str, failed: str) -> bool:
    """The two wordings follow the name of whoever saves."""
    throw = table.throw(roll)
    wording = f"{{member}} {passed if throw.success else failed}"
    table.tell("save", roll.rule, table.position[name][0], wording, throw, member=name)
    return bool(throw.success)
