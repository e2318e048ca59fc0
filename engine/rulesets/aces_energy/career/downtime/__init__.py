"""AC-237: between missions each pilot may lead one activity, and join one."""

from collections.abc import Sequence

from engine.rulesets.aces_energy.career import stress
from engine.rulesets.aces_energy.career.downtime.activities import ACTIVITIES, BASIC, PAPERWORK, SPECIALIZED
from engine.rulesets.aces_energy.career.downtime.activity import Activity
from engine.rulesets.aces_energy.career.downtime.effects import Meeting
from engine.rulesets.aces_energy.career.state import Airman, Base, Career, added, tallied
from engine.state import Action, Refusal
from engine.words import listed

__all__ = ["ACTIVITIES", "Activity", "SpendDowntime", "offered", "partners_for", "suggested"]

# The activities that cost little or nothing, the best first. The staff suggest no others.
SOUND = (
    *("Whittling Down", "Sharpening the Blade", "Sight Zero", "Numbers Game", "Harnischfechten", "Captain Worldwide"),
    *("Chorus of Thought", "Casting Iron", "Posturing", "Unwind", "Color of the Sky", "Scars of the Past"),
    *("Knife Throwing", "Freshest Beats", "Tip Out the Dealer", "Can't Drive 55", "Sage Burning, Vibe Clearing"),
)


def offered(career: Career, airman: Airman) -> list[Activity]:
    """All that they know, whether or not it can be done now."""
    own = SPECIALIZED[airman.specialization] if airman.specialized else ()
    known = (*(each.name for each in (*BASIC, *own)), *airman.downtimes)
    return [ACTIVITIES[name] for name in dict.fromkeys(known) if name in ACTIVITIES]


def may_lead(career: Career, airman: Airman) -> bool:
    return airman.status == "fit" and airman.hosted.count(career.round) <= airman.catching_up


def partners_for(career: Career, airman: Airman, activity: Activity) -> list[Airman]:
    return [
        each
        for each in career.roster
        if each.id != airman.id
        and career.round not in each.joined
        and (not activity.follows or tallied(airman.tallies, _shared(activity.follows, each)))
        and (not activity.poorer_than or max(each.rp, airman.rp) < activity.poorer_than)
    ]


def _shared(activity: str, partner: Airman) -> str:
    return f"{activity} with {partner.name}"


def carry_out(table: Base, airman: Airman, activity: Activity, partners: Sequence[Airman]) -> None:
    number, tallies = table.position.round, airman.tallies
    for each in partners:
        table.change(each, joined=(*each.joined, number))
        met = _shared("downtime", each)
        tallies = added(added(tallies, "partners", not tallied(tallies, met)), met)
        if activity.follows:
            tallies = added(tallies, _shared(activity.follows, each), -1)
        if any(other.follows == activity.name for other in ACTIVITIES.values()):
            tallies = added(tallies, _shared(activity.name, each))
    table.change(airman, hosted=(*airman.hosted, number), tallies=tallies)
    company = listed([each.name for each in partners])
    table.tell("downtime", activity.rule, airman, "{unit} and {company}: {name}", company=company, name=activity.name)
    Meeting(table, activity.name, activity.rule, (airman, *partners), airman).run(activity.effects)


class SpendDowntime(Action[Career], frozen=True):
    airman: int
    activity: str
    partners: tuple[int, ...]

    def __str__(self) -> str:
        return self.activity

    def refusal(self, position: Career) -> Refusal | None:
        if position.phase != "downtime":
            return Refusal("AC-7", "That waits for the downtime.")
        airman, activity = (
            next((each for each in position.roster if each.id == self.airman), None),
            ACTIVITIES.get(self.activity),
        )
        if not airman or not activity or activity not in offered(position, airman):
            return Refusal("AC-237", "It takes a pilot on the roster who knows it.")
        if not may_lead(position, airman):
            return Refusal("AC-237", f"{airman.name} has already led an activity.")
        if activity.price > airman.rp:
            return Refusal(activity.rule, f"It costs {activity.price} RP.")
        willing = {each.id for each in partners_for(position, airman, activity)}
        if len(willing) < activity.partners[0]:
            after = f", or {activity.follows} first" * bool(activity.follows)
            return Refusal(activity.rule, f"It needs other partners{after}.")
        free = willing & set(self.partners)
        if len(free) != len(self.partners) or len(free) not in activity.partners:
            return Refusal(activity.rule, f"{activity.company}. A pilot may join only one activity.")
        return None

    def perform(self, table: Base) -> None:
        units = table.position.units
        carry_out(table, units[self.airman], ACTIVITIES[self.activity], [units[each] for each in self.partners])


def suggested(career: Career) -> SpendDowntime | None:
    """What to do next, if anything is left. The most Stressed go first, and do Paperwork together."""
    for airman in sorted(career.roster, key=_need, reverse=True):
        for activity in _preferences(career, airman):
            partners = sorted(partners_for(career, airman, activity), key=_need, reverse=activity is PAPERWORK)
            plan = SpendDowntime(airman.id, activity.name, tuple(each.id for each in partners[:1]))
            if not plan.refusal(career):
                return plan
    return None


def _need(airman: Airman) -> tuple[bool, int]:
    return stress.strained(airman), sum(airman.stress)


def _preferences(career: Career, airman: Airman) -> list[Activity]:
    known = {each.name: each for each in offered(career, airman)}
    tired = any(stress.strained(each) for each in (airman, *partners_for(career, airman, PAPERWORK)))
    own = [known[name] for name in SOUND if name in known]
    return [*[PAPERWORK] * tired, *own, BASIC[airman.stats.index(min(airman.stats))]]
