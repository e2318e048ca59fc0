"""AC-289: where the campaign stands, and what its twists do to the mission ahead."""

from engine.rulesets.aces_energy.career.campaign import Ending, Mission, Twist, When
from engine.rulesets.aces_energy.career.state import Airman, Base, Career
from engine.rulesets.aces_energy.data import DIFFICULTIES

ROSTER, FLIGHT = 6, 4


def holds(when: When, career: Career) -> bool:
    last = ("a win" if career.flown[-1].won else "a loss") if career.flown else None
    return (
        (not when.missions or career.round in when.missions)
        and (not when.flag or when.flag in career.flags)
        and when.no_flag not in career.flags
        and when.after in (None, last)
        and career.wins >= when.wins_at_least
        and (when.wins_under is None or career.wins < when.wins_under)
    )


def mission_ahead(career: Career) -> Mission:
    """Until its debrief is over, that is the one just flown."""
    if len(career.flown) == career.round:
        return career.last_mission
    return next(each for each in career.campaign.missions if each.number == career.round and holds(each.when, career))


def missions_flown(career: Career) -> list[tuple[Mission, bool]]:
    """Each with whether it was won."""
    known = {(each.number, each.title): each for each in career.campaign.missions}
    return [(known[number, each.mission], each.won) for number, each in enumerate(career.flown, 1)]


def twists(career: Career) -> list[Twist]:
    return [twist for twist in career.campaign.twists if holds(twist.when, career)]


def difficulty(career: Career) -> int:
    twisted = mission_ahead(career).difficulty + sum(twist.difficulty for twist in twists(career))
    return max(1, min(len(DIFFICULTIES), twisted))


def ending(career: Career) -> Ending | None:
    """Once the mission has been flown."""
    last = career.round == career.campaign.length
    endings = career.campaign.endings
    return next((each for each in endings if (last or each.when.missions) and holds(each.when, career)), None)


def boon(table: Base, amount: int, rule: str = "AC-12") -> None:
    if amount:
        table.update(favour=table.position.favour + amount)
        table.tell("boon", rule, None, "The squadron gains {amount} Favour", amount=amount)


def heat(table: Base, amount: int, rule: str = "AC-12") -> None:
    if amount:
        table.update(heat=table.position.heat + amount)
        table.tell("heat", rule, None, "The squadron draws {amount} Heat", amount=amount)


def earn(table: Base, airman: Airman, rp: int, rule: str) -> None:
    """Or pay, if it is negative."""
    if rp:
        table.change(airman, rp=max(0, table.now(airman).rp + rp))
        table.tell("rp", rule, airman, "{unit} gets {rp} RP" if rp > 0 else "{unit} pays {rp} RP", rp=abs(rp))
