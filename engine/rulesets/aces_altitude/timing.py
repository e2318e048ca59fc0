"""When an action may be taken, and who pays for it (AH-12, AH-18, AH-19, AH-38)."""

from engine.rulesets.aces_altitude.data import Area, Attack
from engine.rulesets.aces_altitude.state import Phase, Sky, SkyTable, change_member
from engine.state import Refusal
from engine.turns import mark_turn

IN_FREEFALL = Refusal("AH-38", "That cannot be done in Freefall.")
PHASES = {"scramble": "Scramble", "stunt": "stunt phase", "action": "action phase"}


def phase_refusal(sky: Sky, phase: Phase) -> Refusal | None:
    return None if sky.turn.phase == phase else Refusal("AH-12", f"That belongs to the {PHASES[phase]}.")


def actor_refusal(sky: Sky, name: str) -> Refusal | None:
    """Whether the active unit's body or crew member of that name can take an action."""
    if refusal := phase_refusal(sky, "action"):
        return refusal
    unit = sky.active
    actor = unit.body if name == unit.name else next((each for each in unit.aboard if each.name == name), None)
    if actor is None:
        return Refusal("AH-18", f"{name} is not aboard {unit.name}.")
    if not (payer := unit.payer(actor)):
        return Refusal("AH-34", f"{name} {'has no pilot' if actor.conscious else 'is unconscious'}.")
    return None if payer.actions else Refusal("AH-18", f"{payer.name} has no action left.")


def pilot_refusal(sky: Sky) -> Refusal | None:
    """For what only a pilot can do, and not in Freefall."""
    return IN_FREEFALL if sky.active.freefall else actor_refusal(sky, sky.active.name)


def pay(table: SkyTable, name: str) -> None:
    unit, actor = table.position[name]
    payer = unit.payer(actor)
    assert payer
    change_member(table, payer.name, actions=payer.actions - 1)


def use_up(table: SkyTable, name: str, weapon: Attack | Area) -> None:
    if weapon.uses:
        change_member(table, name, spent=(*table.position[name][1].spent, weapon.name))


def open_action_phase(table: SkyTable) -> None:
    """AH-18."""
    unit, actions = table.position.active, 1 + table.position.turn.angles
    mark_turn(table, phase="action")
    for member in unit.hands:
        change_member(table, member.name, actions=actions)
