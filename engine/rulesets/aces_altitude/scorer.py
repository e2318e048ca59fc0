"""What the debrief counts."""

from collections.abc import Iterator, Sequence

from engine.deeds import Deed, Harm, Hit, Scorer, Shot, amount, named
from engine.events import Event
from engine.rolls import Figure

FALLING = "AH-40"


def deeds(events: Sequence[Event]) -> Iterator[Deed]:
    """An area attack is one shot, and a hit if it hurts anyone."""
    attacker, sweeping = "", False
    for event in events:
        if event.kind in ("attack", "blast"):
            attacker, sweeping = named(event), event.kind == "blast"
            yield Shot(attacker)
            if event.facts.get("hit"):
                yield Hit(attacker)
        elif event.kind == "damage":
            by, damage = "" if event.rule == FALLING else attacker, amount(event, "damage")
            if sweeping and by and damage:
                sweeping = False
                yield Hit(by)
            yield Harm(by, named(event), damage)


SCORER = Scorer(
    damage=Figure("hit points", "", "AH-23", note="A flier's and its crew's together. Falls count only as taken."),
    deeds=deeds,
    is_loss=lambda event: event.kind in ("destroyed", "crash"),
)
