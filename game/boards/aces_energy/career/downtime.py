"""Between missions: who leads which activity, and with whom. It opens on what the staff suggest."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from pygame import FRect

from engine.rulesets.aces_energy.career import creation, downtime
from engine.rulesets.aces_energy.career.downtime import ACTIVITIES, Activity, SpendDowntime
from engine.rulesets.aces_energy.career.state import Airman, Career
from engine.state import Refusal
from engine.words import listed
from game.boards.aces_energy.career import insignia, page
from game.boards.aces_energy.career.emblem_cards import badged, draw_picture
from game.boards.aces_energy.career.pilot_tag import SQUADRON, draw_pilot_row, draw_squadron, stats_in_words
from game.boards.aces_energy.career.question import draw_side
from game.boards.aces_energy.lineup.shelf import Item, Words
from game.ui import theme, widgets
from game.ui.controls import Ui
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.boards.aces_energy.career.headquarters import Headquarters

PARTNER, PLAN = 49, 0.3  # a row's height, and their column's share of the width
TAKEN = Refusal("AC-237", "They have joined an activity already, or this one is not for them.")


def plan_of(hq: "Headquarters") -> SpendDowntime | None:
    return hq.plan or downtime.suggested(hq.career)


def in_words(career: Career, plan: SpendDowntime) -> str:
    company = listed([career.units[each].name for each in plan.partners]) if plan.partners else "nobody yet"
    return f"{career.units[plan.airman].name} leads {plan.activity}, with {company}."


def draw_downtime(ui: Ui, area: FRect, hq: "Headquarters") -> None:
    main, side = page.columns(area, PLAN)
    career, question = hq.career, hq.logbook.question
    plan = None if question or hq.enlisting else plan_of(hq)
    widgets.caption(ui, "Downtime · who leads?" if plan else "Downtime", main.left, main.top + 6)
    squadron = FRect(main.left, main.top + 20, main.width, SQUADRON)
    state, leads = partial(_state_of, career), plan.airman if plan else None
    draw_squadron(
        ui,
        squadron,
        career,
        state,
        partial(_lead, hq),
        leads,
        hq.enlisting,
        lambda each: not downtime.may_lead(career, each),
    )
    shelf = FRect(main.left, squadron.bottom + 30, main.width, main.bottom - squadron.bottom - 30)
    if not plan:
        _draw_interlude(ui, shelf.move(0, -9).inflate(0, 18), hq)
        draw_side(ui, side, hq)
        return
    leader = career.units[plan.airman]
    widgets.caption(ui, f"What does {leader.name} do?", main.left, shelf.top - 13)
    lasts = "Changes to stats last for each pilot's next mission."
    ui.text(lasts, (main.right, shelf.top - 13), theme.SMALL, theme.QUIET, "midright")
    cards = [_card(hq, leader, activity, plan) for activity in downtime.offered(career, leader)]
    hq.browsing.shelf(f"Downtime of {leader.id}").draw(ui, shelf, cards, 340)
    bottom = _draw_partners(ui, side, hq, plan)
    draw_side(ui, FRect(side.left, bottom + 6, side.width, side.bottom - bottom - 6), hq)


def _draw_interlude(ui: Ui, area: FRect, hq: "Headquarters") -> None:
    """While there is no activity to choose."""
    career, question = hq.career, hq.logbook.question
    emblem, title, text = "career", "The downtime is spent", "The next briefing is waiting."
    if question:
        school = career.units[question.unit.id].specialization
        emblem, title, text = school, question.unit.name, "The squadron waits for an answer."
        for activity in (each for each in ACTIVITIES.values() if each.rule == question.rule):
            emblem, title, text = _emblem(activity, school), activity.name, activity.text
    elif hq.enlisting:
        lost = listed([each.name for each in creation.vacancies(career)])
        title, text = "A place to fill", f"The squadron has lost {lost}. Whoever takes a pilot's place gets their RP."
    inside = page.sheet(ui, area)
    picture = inside.move_to(height=inside.height - 140).inflate(12, 8)
    draw_picture(ui, picture, emblem)
    passages = [page.Passage(title, theme.HEADLINE, gap=2), page.Passage(text, theme.PROSE, theme.QUIET)]
    page.write(ui, FRect(inside.left, picture.bottom + 8, inside.width, 128), passages, hq.scrollers["activity"])


def _emblem(activity: Activity, specialization: str) -> str:
    return activity.name if activity.name in insignia.emblems() else specialization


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
    pick = partial(setattr, hq, "plan", drafted if kept.refusal(hq.career) else kept)
    words = Words(activity.text, activity.company * (activity.partners[-1] > 1), activity.rule)
    card = words.item(activity.name, activity.name == plan.activity, pick, drafted.refusal(hq.career))
    return badged(_emblem(activity, leader.specialization), card)


def _draw_partners(ui: Ui, area: FRect, hq: "Headquarters", plan: SpendDowntime) -> float:
    """Returns where they end."""
    career, activity = hq.career, ACTIVITIES[plan.activity]
    free = downtime.partners_for(career, career.units[plan.airman], activity)
    ui.text(
        f"{activity.company}: who joins?".upper(), (area.left, area.top + 6), theme.TAG, theme.QUIET, room=area.width
    )
    y = area.top + 20
    for key, airman in enumerate((each for each in career.roster if each.id != plan.airman), 1):
        joins = airman.id in plan.partners
        rest = tuple(each for each in plan.partners if each != airman.id)
        partners = rest if joins else (*rest, airman.id)[-activity.partners[-1] :]
        toggle = partial(setattr, hq, "plan", replace(plan, partners=partners))
        refusal = None if airman in free else TAKEN
        button = Button(airman.name, toggle, str(key), stats_in_words(airman), chosen=joins, refusal=refusal)
        draw_pilot_row(ui, FRect(area.left, y, area.width, PARTNER - 5), airman, button)
        y += PARTNER
    return y
