"""What its events sound like. Any other throw is heard as dice."""

from engine.events import Event

SOUNDS = {
    "altitude": "wings",
    "enter": "wings",
    "wings": "wings",
    "attack": "swipe",
    "blast": "breath",
    "damage": "hit",
    "destroyed": "explosion",
    "crash": "explosion",
}


def sound_of(event: Event) -> str | None:
    if event.kind == "attack" and "cannon" in str(event.facts.get("weapon")).casefold():
        return "guns"
    return SOUNDS.get(event.kind)
