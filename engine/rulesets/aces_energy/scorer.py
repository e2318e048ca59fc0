"""What the debrief counts."""

from collections.abc import Iterator, Sequence

from engine.deeds import Deed, Harm, Hit, Scorer, Shot, amount, named
from engine.events import Event
from engine.rolls import Figure
from engine.rulesets.aces_energy.state import Enemy, Pilot
from engine.state import Unit

HITS = "Mixed", "Full", "Perfect"


def deeds(events: Sequence[Event]) -> Iterator[Deed]:
    attacker, missing = "", False
    for event in events:
        unit = named(event)
        match event.kind:
            case "attack" | "enemy-attack":
                attacker, missing = unit, True
                yield Shot(unit)
            case "check":
                missing = False
            case "damage":
                yield Harm(named(event, "by"), unit, amount(event, "amount"))
            case "hit":
                yield Harm(named(event, "source"), unit, amount(event, "size"))
            case "ward":
                yield Harm(attacker, named(event, "ward"), amount(event, "amount"))
        # A reroll or a reaction may yet turn a miss into a hit.
        if missing and named(event, "tier") in HITS:
            missing = False
            yield Hit(attacker)


def is_loss(event: Event) -> bool:
    return event.kind == "destroyed" or named(event, "status") in ("bailed out", "tagged out", "dead")


def took_part(unit: Unit) -> bool:
    """Not the AWACS, nor a unit that never came out of the Reserve."""
    return isinstance(unit, Pilot) or (isinstance(unit, Enemy) and unit.status not in ("reserve", "inbound"))


SCORER = Scorer(
    damage=Figure("HP and Surv", "", "AE-29", note="An enemy's hit gives Locked, which is damage only once it lands."),
    deeds=deeds,
    is_loss=is_loss,
    took_part=took_part,
)
