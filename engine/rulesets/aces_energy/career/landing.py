"""AC-7 to AC-11: what a finished sortie does to the career."""

from engine.match import Match
from engine.rolls import Modifier, counted, total
from engine.rulesets.aces_energy.career import feats, health, licenses, progress, record, war
from engine.rulesets.aces_energy.career.shopping import lose_a_level
from engine.rulesets.aces_energy.career.state import Airman, Base, Career, Flown
from engine.rulesets.aces_energy.figures import full_cap, full_surv
from engine.rulesets.aces_energy.state import Pilot, Sortie

PAY, PAY_PER_DIFFICULTY, UPKEEP_ALLOWANCE = 10, 5, 3
SIDE_OBJECTIVE = 10  # RP, for each Transport
CRASH_LANDING = 2  # Heat


def land(table: Base, match: Match[Sortie]) -> None:
    career, start, sortie = table.position, match.scenario.start, match.position
    mission, won = war.mission_ahead(career), bool(match.outcome and match.outcome.winner == "blue")
    result = mission.won if won else mission.lost
    table.update(phase="debrief", flown=(*career.flown, Flown(mission.title, won, career.flight)), takeoff=None)
    table.update(heat=0)
    table.tell("mission", "AC-289", None, "{title} is won" if won else "{title} is lost", title=mission.title)
    flight = [career.units[number] for number in career.flight]
    for airman, before, after in zip(flight, start.pilots, sortie.pilots, strict=True):
        table.change(airman, prepared=airman.lingering, rp=after.rp)
        health.carry_over(table, airman, before, after)
        _pay(table, airman, pay_parts(career, sortie, after, won))
        _count_the_cost(table, airman, after, _lost_the_aircraft(match, before, after))
    for airman in career.roster:
        if airman.id not in career.flight:
            health.sit_out(table, airman)
    _review(table, match)
    table.update(favours=())
    _follow_the_rival(table, sortie)
    war.boon(table, sortie.favour)
    war.heat(table, sortie.heat)
    if result.text:
        table.tell("story", "AC-289", None, "{text}", text=result.text)
    table.update(flags=(*career.flags, *filter(None, [result.flag])))
    war.boon(table, result.favour, "AC-289")
    war.heat(table, result.heat, "AC-289")
    for airman in table.position.roster:
        war.earn(table, airman, result.rp, "AC-289")


def _review(table: Base, match: Match[Sortie]) -> None:
    for each in record.records(match, table.position):
        if each.airman.status == "fit":
            progress.review(table, each)
        else:  # for the roll of honour
            table.change(each.airman, tallies=feats.counted_up(each))


def pay_parts(career: Career, sortie: Sortie, pilot: Pilot, won: bool) -> tuple[Modifier, ...]:
    """AC-8."""
    bounty, upkeep = PAY_PER_DIFFICULTY * sortie.difficulty * won, career.options.upkeep
    halved = any(twist.half_pay for twist in war.twists(career))
    damage, used = max(0, full_surv(pilot) - pilot.surv), max(0, full_cap(pilot) - pilot.cap)
    transports = sum("Bystander" in each.type.traits and each.status == "destroyed" for each in sortie.roster)
    return counted(
        ("For flying", PAY, "AC-8"),
        ("For a Transport", SIDE_OBJECTIVE * transports, "AC-8"),
        (f"For a win at difficulty {sortie.difficulty}", bounty, "AC-8"),
        ("Halved by the war", (bounty // 2 - bounty) * halved, "AC-289"),
        ("Upkeep allowance", UPKEEP_ALLOWANCE * upkeep, "AC-14"),
        ("Repairs", -(damage // 2) * upkeep, "AC-14"),
        ("Stores", -(2 * used // max(1, full_cap(pilot))) * upkeep, "AC-14"),
    )


def _pay(table: Base, airman: Airman, parts: tuple[Modifier, ...]) -> None:
    table.change(airman, rp=max(0, table.now(airman).rp + total(parts)), pay=parts)
    table.tell("pay", "AC-8", airman, "{unit} is paid {rp} RP", rp=total(parts))


def _lost_the_aircraft(match: Match[Sortie], before: Pilot, after: Pilot) -> bool:
    """By Bailing Out, or by Fixing the Odds: Burning a Coin in the Critical State without flipping for it."""
    risked = any(
        (each.kind, each.rule, each.facts.get("unit")) == ("flip", "AE-19", after.name) for each in match.events
    )
    burnt = after.coins + after.spent_coins < before.coins + before.spent_coins
    return after.status == "bailed out" or (after.critical and burnt and not risked)


def _count_the_cost(table: Base, airman: Airman, pilot: Pilot, wrecked: bool) -> None:
    if pilot.status == "dead":
        table.change(airman, status="dead")
        table.tell("death", "AC-11", airman, "{unit} did not come back")
        return
    if pilot.critical and pilot.status != "bailed out":
        table.tell("landing", "AC-7", airman, "{unit} brings a wreck home and blocks the runway")
        war.heat(table, CRASH_LANDING, "AC-7")
    name, _ = licenses.license_for("aircraft", airman.aircraft)
    if wrecked and "Common" not in pilot.aircraft.tags and licenses.level(airman, name):
        lose_a_level(table, airman, name, "AC-10")
    if not table.now(airman).coins:
        table.change(airman, status="grounded")
        table.tell("grounded", "AC-11", airman, "{unit} has no Coins left, and is grounded")


def _follow_the_rival(table: Base, sortie: Sortie) -> None:
    career = table.position
    for enemy in sortie.roster:
        if enemy.name == career.campaign.rival and enemy.status not in ("reserve", "inbound"):
            fell = enemy.status == "destroyed" and not sortie.sitrep.mock
            table.update(rival="destroyed" if fell else "at large")
            wording = "{name} has been shot down, and will not be back" if fell else "{name} will remember you"
            table.tell("rival", "AC-289", None, wording, name=enemy.name)
