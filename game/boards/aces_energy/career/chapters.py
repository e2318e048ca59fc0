"""The pages that are mostly story: the muster, a scene, a sortie left waiting and the log."""

from operator import attrgetter
from typing import TYPE_CHECKING

from pygame import FRect

from engine.rulesets.aces_energy.career import war
from game.boards.aces_energy.career import page
from game.boards.aces_energy.career.page import Passage
from game.boards.aces_energy.career.pilot_tag import SQUADRON, draw_squadron
from game.boards.aces_energy.career.question import draw_side
from game.boards.aces_energy.career.war_map import draw_map
from game.ui import theme
from game.ui.controls import Tip, Ui

if TYPE_CHECKING:
    from game.boards.aces_energy.career.headquarters import Headquarters

ROUTINE = (
    ("Briefing", "Pick four of your six pilots, and fit out their aircraft in the Hangar.", "AC-7"),
    ("Sortie", "Fly the mission. Won or lost, the war goes on from there.", "AC-289"),
    ("Debrief", "They are paid in RP, learn from their feats, and keep their Stress and injuries.", "AC-3"),
    ("Downtime", "They train and rest together before the next briefing.", "AC-237"),
)


def draw_muster(ui: Ui, area: FRect, hq: "Headquarters") -> None:
    campaign = hq.career.campaign
    passages = page.opening("The muster", campaign.title, campaign.story)
    for title, text, rule in ROUTINE:
        tip = Tip("", rule=rule)
        passages += [Passage(title, theme.LABEL, theme.GOLD, tip, gap=0), Passage(text, colour=theme.QUIET, tip=tip)]
    _draw_chapter(ui, area, hq, passages)


def draw_waiting(ui: Ui, area: FRect, hq: "Headquarters") -> None:
    mission = war.mission_ahead(hq.career)
    objective = Passage(mission.objective, theme.LABEL, theme.GOLD)
    _draw_chapter(ui, area, hq, [*page.opening("In the air", mission.title, mission.briefing), objective])


def draw_scene(ui: Ui, area: FRect, hq: "Headquarters") -> None:
    scene = hq.career.last_mission.scene
    assert scene
    main, side = page.columns(area)
    story = page.opening("On the ground" + ", under fire" * scene.armed, scene.title, scene.text)
    depth = round(min(page.depth(ui, story, main.width), main.height / 3))
    page.write(ui, main.move_to(height=depth), story, hq.scrollers["chapter"])
    _draw_war(ui, FRect(main.left, main.top + depth, main.width, main.height - depth), hq)
    draw_side(ui, side, hq)


def draw_log(ui: Ui, area: FRect, hq: "Headquarters") -> None:
    main, side = page.columns(area)
    _draw_war(ui, main, hq)
    hq.log.draw(ui, page.sheet(ui, side.move_to(height=side.height - 48)))
    hq.way_back.draw(ui, side.move_to(height=40).move_to(bottom=side.bottom))


def _draw_chapter(ui: Ui, area: FRect, hq: "Headquarters", passages: list[Passage]) -> None:
    main, side = page.columns(area)
    _draw_war(ui, main, hq)
    if hq.logbook.question:
        draw_side(ui, side, hq)
    else:
        page.write(ui, page.sheet(ui, side), passages, hq.scrollers["chapter"])
        hq.scrollers["chapter"].keys(ui)


def _draw_war(ui: Ui, main: FRect, hq: "Headquarters") -> None:
    draw_map(ui, main.move_to(height=main.height - SQUADRON - 12), hq.career)
    area = FRect(main.left, main.bottom - SQUADRON, main.width, SQUADRON)
    note = attrgetter("specialization")
    draw_squadron(ui, area, hq.career, note, lambda airman: hq.show("Roster", airman.id), enlist=hq.enlisting)
