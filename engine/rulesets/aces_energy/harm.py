"""AE-13, AE-14 and AE-18: hits, Locked and Stress."""

from msgspec.structs import replace

from engine.rulesets.aces_energy import critical, reactions
from engine.rulesets.aces_energy.data import POOLS, TRACKS
from engine.rulesets.aces_energy.figures import stress_room, track_of
from engine.rulesets.aces_energy.moments import Moment
from engine.rulesets.aces_energy.state import NOBODY, Lock, Pilot, SortieTable


def hit(table: SortieTable, pilot: Pilot, size: int, rule: str, source: int = NOBODY) -> None:
    coming = Moment("hit", pilot.id, None if source == NOBODY else source, amount=size, what=rule)
    if not table.now(pilot).flying or (coming := reactions.respond(table, coming)).cancelled:
        return
    before, size = table.now(pilot).surv, coming.amount * (1 + coming.doublings)
    pilot = table.change(pilot, surv=max(0, before - size))
    wording = "{unit} takes a hit of {size}" + " from {source}" * (source != NOBODY) + ": Surv {surv}"
    table.tell("hit", rule, pilot, wording, size=size, source=table.position.name_of(source), surv=pilot.surv)
    reactions.respond(table, replace(coming, happening="hurt"))
    if not before:
        critical.go_critical(table, table.now(pilot))


def lock(table: SortieTable, pilot: Pilot, source: int, stacks: int, rule: str) -> None:
    _set_stacks(table, pilot, source, table.now(pilot).stacks_from(source) + stacks)
    wording = "{unit} gains {stacks} Locked" + " from {source}" * (source != NOBODY)
    table.tell("locked", rule, pilot, wording, stacks=stacks, source=table.position.name_of(source))
    reactions.respond(table, Moment("got", pilot.id, amount=stacks, what="Locked"))


def _set_stacks(table: SortieTable, pilot: Pilot, source: int, stacks: int) -> None:
    piles = {each.source: each.stacks for each in table.now(pilot).locks} | {source: stacks}
    table.change(pilot, locks=tuple([Lock(*pile) for pile in piles.items() if pile[1]]))


def defeat(table: SortieTable, pilot: Pilot, stacks: int, first: int | None) -> list[Lock]:
    """From the source that was named, then from the smallest piles, since each pile is one hit."""
    shed = []
    for pile in sorted(table.now(pilot).locks, key=lambda each: (each.source != first, each.stacks)):
        if taken := min(stacks, pile.stacks):
            stacks -= taken
            shed.append(Lock(pile.source, taken))
            _set_stacks(table, pilot, pile.source, pile.stacks - taken)
            wording = "{unit} sheds {stacks} Locked" + " from {source}" * (pile.source != NOBODY)
            table.tell("defeat", "AE-14", pilot, wording, stacks=taken, source=table.position.name_of(pile.source))
    return shed


def strike_home(table: SortieTable, pilot: Pilot, source: int, rule: str) -> None:
    """One source's stacks become a hit."""
    if stacks := table.now(pilot).stacks_from(source):
        _set_stacks(table, pilot, source, 0)
        hit(table, pilot, stacks, rule, source)


def resolve_locked(table: SortieTable, pilot: Pilot) -> None:
    for pile in table.now(pilot).locks:
        strike_home(table, pilot, pile.source, "AE-14")


def release(table: SortieTable, source: int) -> None:
    """Its stacks vanish as it leaves play."""
    for pilot in table.position.pilots:
        if pilot.stacks_from(source):
            _set_stacks(table, pilot, source, 0)


def mark_stress(table: SortieTable, pilot: Pilot, track: str) -> None:
    pilot = table.now(pilot)
    stress = tuple([marked + (name == track) for name, marked in zip(TRACKS, pilot.stress, strict=True)])
    pilot = table.change(pilot, stress=stress)
    table.tell("stress", "AE-18", pilot, "{unit} marks 1 {track} Stress", track=track)
    if stress_room(pilot, track) < 0:
        both = [pool for pool in POOLS if track_of(pool) == track]
        table.tell("break", "AE-18", pilot, "{unit} Breaks: {first} and {second} drop", first=both[0], second=both[1])
        for pool in both:
            weaken(table, pilot, pool)


def weaken(table: SortieTable, pilot: Pilot, pool: str) -> None:
    """The permanent stat drops by 1, and its pool with it."""
    table.change(pilot, stats=_moved(table.now(pilot).stats, pool, -1))
    move_pool(table, pilot, pool, -1)


def move_pool(table: SortieTable, pilot: Pilot, pool: str, by: int) -> None:
    table.change(pilot, pools=_moved(table.now(pilot).pools, pool, by))


def _moved(values: tuple[int, ...], pool: str, by: int) -> tuple[int, ...]:
    return tuple([max(0, value + by * (name == pool)) for name, value in zip(POOLS, values, strict=True)])
