"""The page for each phase of a career, and the ways on from it. Enter always takes the default."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine.rulesets.aces_energy.career import autopilot, war
from engine.rulesets.aces_energy.career.actions import Prepare, Proceed, TakeOff
from engine.state import Answer
from engine.words import count
from game.boards.aces_energy.career import chapters, downtime, page
from game.boards.aces_energy.career.briefing import draw_briefing
from game.boards.aces_energy.career.debrief import draw_debrief
from game.boards.aces_energy.career.ending import draw_ending
from game.ui.controls import Tip, Ui
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.boards.aces_energy.career.headquarters import Headquarters

PAGES: dict[str, Callable[[Ui, FRect, "Headquarters"], None]] = {
    "muster": chapters.draw_muster,
    "briefing": draw_briefing,
    "sortie": chapters.draw_waiting,
    "debrief": draw_debrief,
    "scene": chapters.draw_scene,
    "downtime": downtime.draw_downtime,
    "ended": draw_ending,
}
BY_THE_STAFF = "The staff buy licenses, pick aircraft and modules, and spend Favour."
SKIP = Tip("Skip to the briefing", f"Every choice until then takes its default. {BY_THE_STAFF} The log tells it all.")


def draw_phase(ui: Ui, area: FRect, hq: "Headquarters") -> None:
    PAGES[hq.career.phase](ui, page.draw_foot(ui, area, *_ways_on(hq)), hq)


def _ways_on(hq: "Headquarters") -> tuple[str, list[Button]]:
    """With a line of advice."""
    career, short = hq.career, war.ROSTER - len(hq.career.roster)
    between = career.phase in ("debrief", "scene", "downtime")
    last = career.phase == "debrief" and war.ending(career)
    skip = [Button("Skip to the briefing", partial(hq.run, autopilot.carry_on), "s", tip=SKIP)] * (between and not last)
    if question := hq.logbook.question:
        default = hq.button("Take the default", Answer(question.choices[0].label), "return", primary=True)
        return "Choose on the right. You can look at the Roster and the Hangar first.", [*skip, default]
    if hq.enlisting:
        fill = Button("Find them for me", partial(hq.run, autopilot.fill_roster), "return", primary=True)
        return f"The squadron needs {count(short, 'more pilot')}.", [
            *skip,
            Button("Enlist a pilot", hq.enlist, "e"),
            fill,
        ]

    def proceed(label: str) -> list[Button]:
        return [*skip, hq.button(label, Proceed(), "return", primary=True)]

    match career.phase:
        case "muster":
            return "Click a pilot to meet them. Until the war begins, any can be sent home.", proceed("Begin the war")
        case "briefing":
            tip = Tip("Outfit the flight", BY_THE_STAFF)
            staff = partial(hq.button, "Leave it to the staff", Prepare(), tip=tip)
            take_off = partial(hq.button, "Take off", TakeOff())
            if career.flown or any(career.units[number].licenses for number in career.flight):
                advice, ways = "Click two pilots to swap their places.", [staff("l"), take_off("return", primary=True)]
            else:
                advice = "Nobody has bought a license yet. Shop in the Hangar, or leave it to the staff."
                ways = [take_off("t"), staff("return", primary=True)]
            if hq.picked is not None:
                advice = f"Now click the pilot who changes places with {career.units[hq.picked].name}."
            return advice, ways
        case "sortie":
            return "The flight is still in the air.", [Button("Back to the sortie", hq.fly, "return", primary=True)]
        case "debrief":
            return "Point at a mark to see what earns it.", proceed("See how the war ends" if last else "Go on")
        case "scene":
            return "Clearing every obstacle earns Favour, and Trouble draws Heat.", proceed("Play the scene")
        case "downtime" if plan := downtime.plan_of(hq):
            ways = [
                *skip,
                hq.button("End the downtime", Proceed(), "n"),
                hq.button("Do it", plan, "return", primary=True),
            ]
            refusal = hq.refusal(plan)
            return refusal.reason if refusal else downtime.in_words(career, plan), ways
        case "downtime":
            return "There is still time to shop in the Hangar.", proceed("To the briefing")
    return "The career stays in your list.", [Button("Close the logbook", hq.leave, "return", primary=True)]
