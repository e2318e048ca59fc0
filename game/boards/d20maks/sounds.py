"""What its events sound like. Any other throw is heard as dice."""

from engine.events import Event

SOUNDS = {
    "move": "jet",
    "gun": "guns",
    "guided": "missile",
    "bomb": "swipe",
    "damage": "hit",
    "collision": "hit",
    **dict.fromkeys(("disabled", "destroyed", "crashed"), "explosion"),
}


def sound_of(event: Event) -> str | None:
    if event.kind == "lock" and event.throw and event.throw.success:
        return "lock"
    return SOUNDS.get(event.kind)
