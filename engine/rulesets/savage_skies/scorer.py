"""What the debrief counts."""

from collections.abc import Iterator, Sequence

from engine.deeds import Deed, Harm, Hit, Scorer, Shot, amount, named
from engine.events import Event
from engine.rolls import Figure


def deeds(events: Sequence[Event]) -> Iterator[Deed]:
    rerolling = False
    for event in events:
        unit = named(event)
        if event.kind in ("shot", "bomb"):
            if not rerolling:
                yield Shot(unit)
            if amount(event, "hits"):
                yield Hit(unit)
        elif event.kind == "damage":
            yield Harm(unit, named(event, "target"), amount(event, "wounds"))
        rerolling = (event.kind, event.rule) == ("benny", "SS-9")


SCORER = Scorer(
    damage=Figure("Wounds", "", "SS-49", note="As rolled, before any Soak."),
    deeds=deeds,
    is_loss=lambda event: event.kind in ("wrecked", "lost"),
)
