"""AE-22, AE-23, AE-27 and AE-92: whose turn comes next, and how each begins and ends."""

from engine.rulesets.aces_energy import absences, awacs, energy, harm, incidents, objectives, reactions
from engine.rulesets.aces_energy.figures import starting_energy
from engine.rulesets.aces_energy.holdings import take, tick
from engine.rulesets.aces_energy.moments import Moment
from engine.rulesets.aces_energy.state import EXTRA_TURN, SLOTS, Pilot, Sortie, SortieTable, Turn
from engine.words import listed


def begin(table: SortieTable) -> None:
    for pilot in table.position.pilots:
        reactions.respond(table, Moment("start", pilot.id))
        pilot = table.now(pilot)
        table.change(pilot, energy=starting_energy(table.position, pilot), altitude=table.position.sitrep.altitude)
    _begin_round(table)


def _begin_round(table: SortieTable) -> None:
    table.update(round=table.position.round + 1, acted=())
    table.tell("round", "AE-22", None, "Round {round}", round=table.position.round)
    for pilot in table.position.pilots:
        if pilot.status == "resupplying" and pilot.returns <= table.position.round:
            absences.return_from_resupply(table, pilot)
    _next_team(table)


def waiting(sortie: Sortie) -> list[Pilot]:
    """The pilots who may take the next turn: the rest of the team that has begun, or else any that has not."""
    fresh = [pilot for pilot in sortie.flight if pilot.id not in sortie.acted]
    return _wingmen(sortie) or fresh


def _wingmen(sortie: Sortie) -> list[Pilot]:
    team = sortie.pilot(sortie.acted[-1]).team if sortie.acted else None
    return [pilot for pilot in sortie.flight if pilot.team == team and pilot.id not in sortie.acted]


def _next_team(table: SortieTable) -> None:
    if not waiting(table.position):
        incidents.end_round(table)
        objectives.score_round(table)
        _begin_round(table)
    elif table.position.sitrep.awacs_first:
        awacs.begin_turn(table)
    else:
        _next_pilot(table)


def _next_pilot(table: SortieTable) -> None:
    table.update(phase="pick", turn=None)
    if len(pilots := waiting(table.position)) == 1:
        begin_turn(table, pilots[0])
    elif not pilots:
        _next_team(table)


def begin_turn(table: SortieTable, pilot: Pilot) -> None:
    table.update(phase="plan", turn=Turn(pilot.id), acted=(*table.position.acted, pilot.id))
    table.tell("turn", "AE-23", pilot, "{unit}'s turn")
    absences.lift_jams(table, pilot)
    pilot = tick(table, pilot)
    pilot = table.change(pilot, slots=max(0, SLOTS + pilot.has("slot next turn")))
    if pilot.stalled:
        energy.recover(table, pilot)
    if not table.now(pilot).stalled:
        reactions.respond(table, Moment("turn", pilot.id))
    if table.now(pilot).stalled or not table.now(pilot).flying:
        end_turn(table, pilot)


def end_turn(table: SortieTable, pilot: Pilot) -> None:
    reactions.respond(table, Moment("end", pilot.id))
    if locked := table.now(pilot).locked:
        prompt = f"{pilot.name}'s turn is ending, and {locked} Locked will hit."
        reactions.window(table, "end", [Moment("open", pilot.id)], prompt)
        harm.resolve_locked(table, pilot)
    pilot = table.now(pilot)
    if pilot.flying and (pilot.has("Withdrawing") or pilot.has("Resupplying")):
        absences.withdraw(table, pilot)
    tick(table, pilot)
    table.update(turn=None)
    if table.now(pilot).flying and pilot.has(EXTRA_TURN):
        take(table, pilot, EXTRA_TURN, 1)
        begin_turn(table, pilot)
        return
    if not _wingmen(table.position):
        _end_team(table)
        return
    table.update(phase="interrupt")
    sortie = table.position
    if all(awacs.refusal(sortie, enemy, order) for enemy in sortie.enemies for order in awacs.ORDERS):
        _next_pilot(table)


def _end_team(table: SortieTable) -> None:
    (_next_team if table.position.sitrep.awacs_first else awacs.begin_turn)(table)


def end_interrupt(table: SortieTable) -> None:
    _incoming(table)
    (_next_pilot if _wingmen(table.position) else _end_team)(table)


def end_awacs_turn(table: SortieTable, *, raise_stakes: bool) -> None:
    unit = table.position.awacs
    left = unit.escalation - raise_stakes
    table.change(unit, escalation=left, stale=0 if raise_stakes else max(0, left))
    if raise_stakes:
        table.tell("stakes", "AE-86", unit, "The AWACS Raises the Stakes, and keeps {escalation}", escalation=left)
    _incoming(table)
    objectives.end_if_clear(table)
    (_next_pilot if table.position.sitrep.awacs_first else _next_team)(table)


def _incoming(table: SortieTable) -> None:
    """AE-35: one card for the flight, if the AWACS has given any Locked."""
    sortie = table.position
    new = [lock for lock in sortie.incoming if sortie.pilot(lock.pilot).stacks_from(lock.source)]
    if new:
        moments = [
            Moment(
                "locked",
                lock.pilot,
                lock.source,
                amount=sortie.pilot(lock.pilot).stacks_from(lock.source),
                what="Bait" * lock.baited,
            )
            for lock in new
        ]
        news = listed([f"{sortie.name_of(lock.source)} Locks {sortie.name_of(lock.pilot)}" for lock in new])
        reactions.window(
            table, "incoming", [*moments, *(Moment("open", each.id) for each in sortie.flight)], f"{news}."
        )
    table.update(incoming=())
