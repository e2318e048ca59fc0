"""AE-96 to AE-100: the Balance of Power, and how a sortie ends."""

from typing import NoReturn

from engine.entries import slug
from engine.events import Side
from engine.rolls import Modifier, Term, counted, total
from engine.rulesets.aces_energy.state import Enemy, Sortie, SortieTable
from engine.state import Outcome
from engine.words import count, signed

DECISIVE = 4  # the Lead that ends it, either way
STARTING_BALANCE = 4, 0, -3, -4  # by difficulty
STEP_BONUS = 0, 1, 2, 3
RUNS_TO_ESCAPE = 3
ESCAPE = -2


class SortieOver(Exception):
    """The sortie ends at the moment it is decided, whatever was under way."""


def balance_of_power(sortie: Sortie) -> int:
    return STARTING_BALANCE[sortie.difficulty - 1] + sortie.lead


def step_size(sortie: Sortie) -> int:
    """The Points to destroy for each point of Lead."""
    return max(1, (sortie.sitrep.base + STEP_BONUS[sortie.difficulty - 1]) * sortie.size // 4)


def points_destroyed(sortie: Sortie) -> int:
    return sum([enemy.type.points for enemy in sortie.roster if enemy.status == "destroyed"])


def ward_hp(sortie: Sortie) -> tuple[int, int]:
    """What is left, of how much."""
    full = sortie.sitrep.ward.hp_per_pilot * sortie.size if sortie.sitrep.ward else 0
    return max(0, full - sortie.ward_damage), full


def task_stages(sortie: Sortie) -> int:
    task = sortie.sitrep.task
    return min(task.times, sortie.progress // (task.per_pilot * sortie.size)) if task else 0


def task_done(sortie: Sortie) -> bool:
    return sortie.sitrep.task is None or task_stages(sortie) == sortie.sitrep.task.times


def prizes(sortie: Sortie) -> list[Enemy]:
    prize = sortie.sitrep.prize
    return [enemy for enemy in sortie.roster if slug(enemy.type.name) == prize.unit] if prize else []


def pilot_loss(sortie: Sortie) -> int:
    return -2 if sortie.size < 4 else -1


def lead_terms(sortie: Sortie) -> list[Term]:
    """Each objective of this sitrep as (how it stands, the Lead that it has brought, its rule)."""
    sitrep, size, rule = sortie.sitrep, sortie.size, sortie.sitrep.rule
    destroyed, step = points_destroyed(sortie), step_size(sortie)
    terms: list[Term] = [(f"{count(destroyed, 'Point')} destroyed, +1 per {step}", destroyed // step, "AE-99")]
    if task := sitrep.task:
        each = task.per_pilot * size
        standing = f"{task.name}: {min(sortie.progress, each * task.times)} of {each * task.times}, +1 per {each}"
        terms.append((standing, task_stages(sortie), rule))
    if sitrep.prize and (wanted := prizes(sortie)):
        left = sum([enemy.status != "destroyed" for enemy in wanted])
        worth = "wins" if sitrep.prize.lead >= 2 * DECISIVE else f"+{sitrep.prize.lead}"
        terms.append(
            (f"{wanted[0].type.name}: {left} left, destroying all {worth}", sitrep.prize.lead * (not left), rule)
        )
    if sitrep.hold:
        once = " once the Task is done" * (not task_done(sortie))
        terms.append((f"Hold: +1 a round from round {sitrep.hold}{once}", sortie.rounds_held, "AE-100"))
    if sitrep.clock:
        terms.append((f"Clock: −1 a round from round {sitrep.clock}", -sortie.rounds_overdue, "AE-100"))
    if sitrep.ward:
        left, full = ward_hp(sortie)
        terms.append((f"{sitrep.ward.name}: {left} of {full} HP, −1 per {size}", -((full - left) // size), "AE-99"))
    if runners := [enemy for enemy in sortie.roster if "Runner" in enemy.type.traits]:
        through = sum([len(enemy.runs) >= RUNS_TO_ESCAPE for enemy in runners])
        terms.append((f"{count(through, 'Runner')} through, −{-ESCAPE} each", ESCAPE * through, "AE-87"))
    out = sum([pilot.status not in ("flying", "resupplying") for pilot in sortie.pilots])
    terms.append((f"{count(out, 'pilot')} out, −{-pilot_loss(sortie)} each", out * pilot_loss(sortie), "AE-99"))
    return terms


def lead_parts(sortie: Sortie) -> tuple[Modifier, ...]:
    return counted(*lead_terms(sortie))


def settle(table: SortieTable) -> None:
    """Bring the Lead up to date, and end the sortie if that decides it."""
    sortie = table.position
    lead = max(-DECISIVE, min(DECISIVE, total(lead_parts(sortie))))
    if lead != sortie.lead:
        table.update(lead=lead)
        wording = (
            "The flight gains ground: Lead {shown}" if lead > sortie.lead else "The AWACS gains ground: Lead {shown}"
        )
        table.tell("lead", "AE-96", None, wording, lead=lead, by=lead - sortie.lead, shown=signed(lead))
    if sortie.sitrep.ward and not ward_hp(sortie)[0]:
        finish(table, "red", f"The {sortie.sitrep.ward.name.lower()} is lost")
    if lead == DECISIVE:
        finish(table, "blue", "The Balance of Power has tipped to the flight")
    if lead == -DECISIVE:
        finish(table, "red", "The Balance of Power has tipped to the AWACS")
    if not sortie.flight:
        finish(table, "red", "No pilot is left in the fight")


def end_if_clear(table: SortieTable) -> None:
    roster = table.position.roster
    if not any(each.status in ("in play", "inbound") and "Bystander" not in each.type.traits for each in roster):
        finish(table, "blue", "No enemy is left")


def score_round(table: SortieTable) -> None:
    """AE-100, after a pending Order."""
    sortie = table.position
    if sortie.sitrep.hold and sortie.round >= sortie.sitrep.hold and task_done(sortie):
        table.update(rounds_held=sortie.rounds_held + 1)
        table.tell("hold", "AE-100", None, "The flight holds on for another round")
        settle(table)
    if sortie.sitrep.clock and sortie.round >= sortie.sitrep.clock:
        table.update(rounds_overdue=sortie.rounds_overdue + 1)
        table.tell("clock", "AE-100", None, "The Clock runs against the flight")
        settle(table)
    if not sortie.rounds_left:
        end_if_clear(table)
        if table.position.lead > 0:
            finish(table, "blue", "Time is up, with the flight in the Lead")
        finish(table, "red", "Time is up, and the flight has no Lead")


def finish(table: SortieTable, winner: Side, reason: str) -> NoReturn:
    lead = table.position.lead
    table.update(outcome=Outcome(winner, f"{reason}.", max(1, lead if winner == "blue" else -lead)))
    table.tell("result", "AE-96", None, "{reason}: {winner} wins", reason=reason, winner=winner.title())
    raise SortieOver
