"""What its events sound like. Any other throw is heard as dice."""

from engine.events import Event

SOUNDS = {
    "move": "propeller",
    "boost": "propeller",
    "shot": "guns",
    "wounded": "hit",
    "bump": "hit",
    "wrecked": "explosion",
}


def sound_of(event: Event) -> str | None:
    return SOUNDS.get(event.kind)
