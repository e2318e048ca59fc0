"""What its events sound like. Any other throw is heard as dice."""

from engine.events import Event

SOUNDS = {
    "turn": "jet",
    "arrive": "jet",
    "attack": "guns",
    "enemy-attack": "missile",
    "bane": "missile",
    "locked": "lock",
    "damage": "hit",
    "hit": "hit",
    "ward": "hit",
    "destroyed": "explosion",
    "critical": "explosion",
}


def sound_of(event: Event) -> str | None:
    if event.kind == "maneuver" and event.facts.get("ordnance"):
        return "missile"
    return SOUNDS.get(event.kind)
