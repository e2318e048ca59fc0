"""What the debrief counts."""

from collections.abc import Iterator, Sequence

from engine.deeds import Deed, Harm, Hit, Scorer, Shot, amount, named
from engine.events import Event
from engine.rolls import Figure


def deeds(events: Sequence[Event]) -> Iterator[Deed]:
    """There are only two pilots, so whatever one takes, the other dealt."""
    pilots = {named(event) for event in events if event.side} - {""}
    for event in events:
        unit = named(event)
        if event.kind == "shot":
            yield Shot(unit)
            if event.facts["hits"]:
                yield Hit(unit)
        elif event.kind == "hit":
            yield Harm(next(iter(pilots - {unit}), ""), unit, amount(event, "stress"))


SCORER = Scorer(
    damage=Figure("stress", "", "FD-23", note="Whether it went into a box or became a consequence."),
    deeds=deeds,
    is_loss=lambda event: event.kind == "shot down",
)
