"""Something to do in a sortie, in words and as a test of its record, and the tests that several share."""

from collections.abc import Callable
from typing import NamedTuple

from engine.rulesets.aces_energy.career.record import Deed, Record
from engine.rulesets.aces_energy.career.state import Airman, Tally, added, tallied
from engine.rulesets.aces_energy.data import POOLS
from engine.rulesets.aces_energy.ladder import Tier

JAMS = "Ally Jam", "Enemy Jam"
LURES = "Bait", "Draw Fire", "To Release the Known"
ELITE = "Rival", "Ace"


class Feat(NamedTuple):
    text: str
    met: Callable[[Record], object]
    tally: str = ""  # for one that takes a career
    goal: int = 0

    def worded(self, airman: Airman) -> str:
        so_far = min(self.goal, tallied(airman.tallies, self.tally))
        return f"{self.text} ({so_far} of {self.goal})" if self.tally else self.text


def over_a_career(text: str, tally: str, goal: int) -> Feat:
    return Feat(text, lambda record: tallied(record.airman.tallies, tally) >= goal, tally, goal)


def emptied(record: Record, pool: str) -> bool:
    pilots = [each.pilot(record.number) for each in record.positions]
    return bool(pilots[0].pool(pool)) and any(not each.pool(pool) for each in pilots)


def _elite_downed(record: Record) -> int:
    damaged = {deed.text("unit") for deed in record.blows(*ELITE)}
    return sum(deed.text("unit") in damaged for deed in record.every("destroyed"))


def counted_up(record: Record) -> tuple[Tally, ...]:
    """The pilot's tallies, with this sortie added."""
    counts = {
        "missions": 1,
        "kills": len(record.kills()),
        "air kills": len(record.kills("air")),
        "Rivals and Aces": _elite_downed(record),
        "Ward missions": int(bool(record.end.sitrep.ward)),
        "Jams": len(record.flew(*JAMS)),
        "elevens": sum(deed.total == 11 for deed in record.checks()),
        "Energy": sum(deed.number("amount") for deed in record.own("energy") if "gains" in deed.event.wording),
        **{f"{pool} emptied": int(emptied(record, pool)) for pool in POOLS},
        **{f"met {name}": 1 for name in types_met(record)},
    }
    tallies = record.airman.tallies
    for name, count in counts.items():
        tallies = added(tallies, name, count) if count else tallies
    return tallies


def types_met(record: Record) -> list[str]:
    return sorted({each.type.name for each in record.end.roster if each.status not in ("reserve", "inbound")})


def faced_consequences(check: Deed) -> bool:
    return check.tier <= Tier.MIXED and not check.tagged("INTERNAL")


def helped_everyone(record: Record) -> bool:
    return len(record.helped) == len(record.allies)


def failed_under_jamming(record: Record) -> bool:
    return any(deed.modified_by("Jamming") for deed in record.failed())


def killed_from_overwatch(record: Record) -> bool:
    return any(deed.via == "Overwatch attack" for deed in record.kills())


def won_as_top_gun(record: Record) -> bool:
    return record.won and record.top_gun


def ended_with_no_surv(record: Record) -> bool:
    return not record.pilot.surv


def rolled_double_six(record: Record) -> bool:
    return any(deed.total - deed.bonus == 12 for deed in record.checks())


def passed_on_empty(record: Record, left: int, *pools: str) -> bool:
    """A Check on one of these pools succeeded with no more than so much of it left."""
    return any(
        sum(each.value for each in deed.event.throw.modifiers if deed.text("stat") in each.label) <= left
        for deed in record.reached(Tier.MIXED, *pools)
        if deed.event.throw
    )


def full_on(record: Record, maneuver: str) -> bool:
    return any(deed.name == maneuver for deed in record.reached(Tier.FULL))


def rescues(record: Record, ally: Record) -> list[Deed]:
    """Each time that they took Locked off this ally, by Defeating it or destroying its source."""
    defeats = [deed for deed in ally.own("defeat") if deed.by == record.pilot.name]
    return [*defeats, *(deed for deed in record.kills() if ally.pilot.name in deed.frees)]


def incidents_seen(record: Record) -> list[Deed]:
    return [deed for deed in record.every("incident") if deed.sortie.pilot(record.number).flying]
