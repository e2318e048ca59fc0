"""Between missions: who leads which activity, and with whom. It opens on what the staff suggest."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from pygame import FRect

from engine.rulesets.aces_energy.career import downtime
from engine.rulesets.aces_energy.career.downtime import ACTIVITIES, Activity, SpendDowntime
from engine.rulesets.aces_energy.career.state import Airman, Career
from engine.state import Refusal
from engine.words import listed
from game.boards.aces_energy.career import page
from game.boards.aces_energy.career.pilot_tag import SQUADRON, draw_squadron
from game.boards.aces_energy.career.question import draw_side
from game.boards.aces_energy.lineup.shelf import Item, Words
from game.ui import theme, widgets
from game.ui.controls import Ui
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.boards.aces_energy.career.headquarters import Headquarters

PARTNERS = 66
TAKEN = Refusal("AC-237", "They have joined an activity already, or this one is not for them.")


def plan_of(hq: "Headquarters") -> SpendDowntime | None:
    return hq.plan or downtime.suggested(hq.career)


def in_words(career: Career, plan: SpendDowntime) -> str:
    company = listed([career.units[each].name for each in plan.partners]) if plan.partners else "nobody yet"
    return f"{career.units[plan.airman].name} leads {plan.activity}, with {company}."


def draw_downtime(ui: Ui, area: FRect, hq: "Headquarters") -> None:
    main, side = page.columns(area)
    career, question = hq.career, hq.logbook.question
    plan = None if question else plan_of(hq)
    draw_side(ui, side, hq)
    widgets.caption(ui, "Downtime · who leads?", main.left, main.top + 6)
    squadron = FRect(main.left, main.top + 20, main.width, SQUADRON)
    draw_squadron(ui, squadron, career, partial(_state_of, career), partial(_lead, hq), plan.airman if plan else None)
    shelf = FRect(main.left, squadron.bottom + 30, main.width, main.bottom - PARTNERS - squadron.bottom - 34)
    if question or not plan:
        rule = question and question.rule
        under_way = [(each.name, each.text) for each in ACTIVITIES.values() if each.rule == rule]
        for title, text in under_way if question else [("The downtime is spent", "The next briefing is waiting.")]:
            passages = [page.Passage(title, theme.HEADLINE), page.Passage(text, theme.PROSE, theme.QUIET)]
            page.write(ui, shelf, passages, hq.scrollers["activity"])
        return
    leader = career.units[plan.airman]
    widgets.caption(ui, f"What does {leader.name} do?", main.left, shelf.top - 13)
    lasts = "Changes to stats last for each pilot's next mission."
    ui.text(lasts, (main.right, shelf.top - 13), theme.SMALL, theme.QUIET, "midright")
    cards = [_card(hq, leader, activity, plan) for activity in downtime.offered(career, leader)]
    hq.browsing.shelf(f"Downtime of {leader.id}").draw(ui, shelf, cards)
    _draw_partners(ui, FRect(main.left, main.bottom - PARTNERS, main.width, PARTNERS), hq, plan)


def _state_of(career: Career, airman: Airman) -> str:
    leads = "May lead" if downtime.may_lead(career, airman) else "Has led"
    return f"{leads} · {'has joined' if career.round in airman.joined else 'may join'}"


def _drafted(career: Career, leader: Airman, activity: Activity) -> SpendDowntime:
    partners = downtime.partners_for(career, leader, activity)[: activity.partners[0]]
    return SpendDowntime(leader.id, activity.name, tuple(each.id for each in partners))


def _lead(hq: "Headquarters", leader: Airman) -> None:
    hq.plan, hq.chosen = _drafted(hq.career, leader, downtime.offered(hq.career, leader)[0]), leader.id


def _card(hq: "Headquarters", leader: Airman, activity: Activity, plan: SpendDowntime) -> Item:
    """Picking it keeps the partners, if they suit it."""
    kept, drafted = replace(plan, activity=activity.name), _drafted(hq.career, leader, activity)
    refusal = drafted.refusal(hq.career)
    pick = partial(setattr, hq, "plan", drafted if kept.refusal(hq.career) else kept)
    short = "Has led already" if not downtime.may_lead(hq.career, leader) else "Needs other partners, or RP"
    words = Words(f"{activity.company}. {activity.text}", rule=activity.rule)
    return words.item(activity.name, activity.name == plan.activity, pick, refusal and Refusal(refusal.rule, short))


def _draw_partners(ui: Ui, area: FRect, hq: "Headquarters", plan: SpendDowntime) -> None:
    career, activity = hq.career, ACTIVITIES[plan.activity]
    free = downtime.partners_for(career, career.units[plan.airman], activity)
    others = [each for each in career.roster if each.id != plan.airman]
    ui.text(activity.company.upper(), (area.left, area.top + 12), theme.TAG, theme.QUIET, room=area.width)
    places = page.cells(FRect(area.left, area.top + 26, area.width, area.height - 26), max(1, len(others)), 1, 6)
    for key, (airman, place) in enumerate(zip(others, places, strict=False), 1):
        joins = airman.id in plan.partners
        rest = tuple(each for each in plan.partners if each != airman.id)
        partners = rest if joins else (*rest, airman.id)[-activity.partners[-1] :]
        toggle = partial(setattr, hq, "plan", replace(plan, partners=partners))
        Button(airman.name, toggle, str(key), chosen=joins, refusal=None if airman in free else TAKEN).draw(ui, place)
