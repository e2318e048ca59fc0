"""What its events sound like. Any other throw is heard as dice."""

from engine.events import Event

SOUNDS = {
    **dict.fromkeys(("position", "free", "jink", "chase", "escape"), "propeller"),
    "shot": "guns",
    "hit": "hit",
    "shot down": "explosion",
}


def sound_of(event: Event) -> str | None:
    return SOUNDS.get(event.kind)
