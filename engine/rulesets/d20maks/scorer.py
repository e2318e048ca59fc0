"""What the debrief counts."""

from collections.abc import Iterator, Sequence

from engine.deeds import Deed, Harm, Hit, Scorer, Shot, amount, named
from engine.events import Event
from engine.rolls import Figure

ATTACK, WEAPON_DAMAGE = "D20-44", "D20-47"


def deeds(events: Sequence[Event]) -> Iterator[Deed]:
    attacker = ""
    for event in events:
        if event.rule == ATTACK and event.throw:
            attacker = named(event)
            yield Shot(attacker)
            if event.throw.success:
                yield Hit(attacker)
        elif event.kind == "damage":
            yield Harm(attacker if event.rule == WEAPON_DAMAGE else "", named(event), amount(event, "blow"))


SCORER = Scorer(
    damage=Figure("hit points", "", WEAPON_DAMAGE, note="After hardness. Crashes and blasts count only as taken."),
    deeds=deeds,
    is_loss=lambda event: event.kind in ("disabled", "destroyed", "crashed"),
)
