"""The position on show, moved on by one event at a time. It copies what each event says, and works nothing out."""

from typing import Any

from msgspec.structs import replace

from engine.events import Event
from engine.rulesets.aces_energy.data import ZONES
from engine.rulesets.aces_energy.moves import named
from engine.rulesets.aces_energy.state import Lock, Pilot, Sortie, Turn

# The facts that are a field of the event's unit, under the same name.
FIELDS = {
    "damage": ("hp",),
    "hit": ("surv",),
    "energy": ("energy",),
    "maneuver": ("energy",),
    "altitude": ("altitude",),
    "leak": ("cap",),
    "line-up": ("charge",),
    "leave": ("status", "returns"),
    "escalation": ("escalation",),
    "awacs": ("escalation",),
    "stakes": ("escalation",),
}
SETTINGS: dict[str, dict[str, Any]] = {
    "destroyed": {"status": "destroyed"},
    "gone": {"status": "gone"},
    "arrive": {"status": "in play"},
    "return": {"status": "flying", "zone": 0},
    "hide": {"hidden": True},
    "found": {"hidden": False},
    "enemy-attack": {"charge": 0, "hidden": False},
    "stall": {"stalled": 1},
    "critical": {"critical": True},
    "leave": {"locks": ()},
    "awacs": {"stale": 0},
}


def after(shown: Sortie, event: Event, coming: Sortie) -> Sortie:
    """Whatever no event tells of is left until the board catches up with `coming`."""
    facts: dict[str, Any] = event.facts
    number = named(coming, facts.get("unit"))
    if number >= len(shown.units):  # a stranger has flown in
        shown = replace(shown, units=(*shown.units, *coming.units[len(shown.units) : number + 1]))
    changes = {name: facts[name] for name in FIELDS.get(event.kind, ())} | SETTINGS.get(event.kind, {})
    if event.kind == "move":
        changes["zone"] = ZONES.index(facts["zone"])
    elif event.kind == "baited":
        changes["baited_by"] = named(shown, facts["target"])
    if changes:
        shown = shown.with_unit(replace(shown.units[number], **changes))
    match event.kind:
        case "round":
            return replace(shown, round=facts["round"], acted=())
        case "turn":
            return replace(shown, phase="plan", turn=Turn(number), acted=(*shown.acted, number))
        case "awacs":
            return replace(shown, phase="awacs", turn=None)
        case "lead":
            return replace(shown, lead=facts["lead"])
        case "ward":
            return replace(shown, ward_damage=shown.ward_damage + facts["amount"])
        case "task":
            return replace(shown, progress=shown.progress + facts["amount"])
        case "locked" | "defeat":
            pilot, source = shown.pilot(number), named(shown, facts["source"])
            by = facts["stacks"] if event.kind == "locked" else -facts["stacks"]
            return shown.with_unit(_holding(pilot, source, pilot.stacks_from(source) + by))
        case "hit" if event.rule in ("AE-14", "AE-15", "AE-50"):
            return shown.with_unit(_holding(shown.pilot(number), named(shown, facts["source"]), 0))
        case "destroyed" | "gone":
            return replace(
                shown, units=(*(_holding(each, number, 0) for each in shown.pilots), *shown.units[shown.size :])
            )
    return shown


def _holding(pilot: Pilot, source: int, stacks: int) -> Pilot:
    piles = {lock.source: lock.stacks for lock in pilot.locks} | {source: stacks}
    return replace(pilot, locks=tuple(Lock(*pile) for pile in piles.items() if pile[1] > 0))
