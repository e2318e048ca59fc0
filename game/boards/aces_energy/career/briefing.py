"""The mission ahead: its story, its enemy, who flies it and what Favour buys."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine.rulesets.aces_energy.career import gear, war
from engine.rulesets.aces_energy.career.actions import ChooseFlight
from engine.rulesets.aces_energy.career.favours import FAVOURS, SpendFavour
from engine.rulesets.aces_energy.career.sorties import SUPPLIES, sortie_of
from engine.rulesets.aces_energy.career.state import Career
from engine.rulesets.aces_energy.state import Sortie
from game.boards.aces_energy.career import page
from game.boards.aces_energy.career.gifts import Supplies
from game.boards.aces_energy.career.page import Passage
from game.boards.aces_energy.career.pilot_tag import draw_tag
from game.boards.aces_energy.career.question import draw_side
from game.boards.aces_energy.career.war_map import draw_map
from game.boards.aces_energy.lineup import opposition
from game.ui import theme, widgets
from game.ui.controls import Tip, Ui

if TYPE_CHECKING:
    from game.boards.aces_energy.career.headquarters import Headquarters

FLIGHT, ENEMY, FAVOUR, BRIEF_FAVOUR = 164, 84, 208, 122  # their heights
GROUPS = "First pair", "Second pair", "Sitting out"


def draw_briefing(ui: Ui, area: FRect, hq: "Headquarters") -> None:
    main, side = page.columns(area)
    career, sortie = hq.career, sortie_of(hq.career)
    draw_map(ui, main.move_to(height=main.height - FLIGHT - ENEMY - 12), career)
    opposition.draw(ui, sortie, FRect(main.left, main.bottom - FLIGHT - ENEMY - 4, main.width, ENEMY - 8))
    _draw_flight(ui, FRect(main.left, main.bottom - FLIGHT, main.width, FLIGHT), hq)
    if hq.logbook.question:
        draw_side(ui, side, hq)
        return
    story = _story(career, sortie)
    roomy = page.depth(ui, story, side.width - 32) + 28 + FAVOUR <= side.height
    favours = side.move_to(height=FAVOUR if roomy else BRIEF_FAVOUR).move_to(bottom=side.bottom)
    page.write(ui, page.sheet(ui, side.move_to(height=favours.top - side.top - 8)), story, hq.scrollers["briefing"])
    hq.scrollers["briefing"].keys(ui)
    _draw_favours(ui, favours, hq, across=1 if roomy else 2)


def _story(career: Career, sortie: Sortie) -> list[Passage]:
    mission, sitrep = war.mission_ahead(career), sortie.sitrep
    hardness = f"Difficulty {sortie.difficulty}, {sortie.options.difficulty}"
    by_the_war = Tip("The course of the war", "What you have won and lost changes later missions.", rule="AC-289")
    warnings = [Passage(twist.text, colour=theme.PALE_GOLD, tip=by_the_war, gap=3) for twist in war.twists(career)]
    if career.heat:
        heat = f"Heat: the enemy starts with {career.heat} more Escalation."
        warnings.append(Passage(heat, colour=theme.DANGER, tip=Tip("Heat", heat, rule="AC-12"), gap=3))
    for rival in (enemy for enemy in sortie.roster if enemy.name == career.campaign.rival):
        words = f"{rival.name} {'flies today' if rival.in_play else 'waits in the Reserve'}."
        warnings.append(Passage(words, colour=theme.DANGER, tip=by_the_war))
    return [
        *page.opening(f"Mission {mission.number} · {mission.place}".strip(" ·"), mission.title, mission.briefing),
        Passage(mission.objective, theme.LABEL, theme.GOLD, gap=2),
        Passage(
            f"Sitrep: {sitrep.name} · how it is won",
            colour=theme.LINK,
            tip=Tip(sitrep.name, "Click to read how this kind of mission is won and lost.", rule=sitrep.rule),
            gap=2,
        ),
        Passage(hardness, colour=theme.LINK, tip=Tip(hardness, "The AWACS's income, Reserve and aces.", rule="AE-97")),
        *warnings,
    ]


def _draw_flight(ui: Ui, area: FRect, hq: "Headquarters") -> None:
    career = hq.career
    order = [*career.flight, *(each.id for each in career.roster if each.id not in career.flight)]
    for group, (name, column) in enumerate(zip(GROUPS, page.cells(area, len(GROUPS), 1), strict=True)):
        widgets.caption(ui, name, column.left, column.top + 10)
        places = page.cells(FRect(column.left, column.top + 24, column.width, column.height - 24), 1, 2, 6)
        for number, place in zip(order[2 * group :], places, strict=False):
            airman, flies = career.units[number], number in career.flight
            load = career.stores.ordnance[gear.load_of(career, airman)].name
            note = (
                f"{gear.aircraft_of(career, airman).name} · {load}"
                if flies
                else "Rests" + " and heals" * bool(airman.injuries)
            )
            pick = partial(_pick, hq, order, number)
            draw_tag(ui, place, career, airman, note, pick, chosen=number == hq.picked, dim=not flies)


def _pick(hq: "Headquarters", order: list[int], number: int) -> None:
    """The second pilot to be picked changes places with the first."""
    first, hq.picked, hq.chosen = hq.picked, number if hq.picked is None else None, number
    if first is not None and first != number:
        swapped = [{first: number, number: first}.get(each, each) for each in order]
        hq.play(ChooseFlight(tuple(swapped[: war.FLIGHT])))


def _draw_favours(ui: Ui, area: FRect, hq: "Headquarters", across: int) -> None:
    """Side by side, they have room only for their prices, and their tips say the rest."""
    career = hq.career
    caption = f"Favour to spend: {career.favour}"
    widgets.caption(ui, caption, area.left, area.top + 10)
    ui.explain(FRect(area.topleft, (160, 20)), Tip(caption, "Won by deeds, and kept until it is spent.", rule="AC-12"))
    places = page.cells(
        FRect(area.left, area.top + 24, area.width, area.height - 24), across, len(FAVOURS) // across, 4
    )
    for key, ((use, favour), place) in enumerate(zip(FAVOURS.items(), places, strict=True), 1):
        price = "Arranged" if use in career.favours else f"{favour.price} Favour"
        note, tip = price + f" · {favour.text}" * (across == 1), Tip(use, favour.text, rule="AC-12")
        button = hq.button(use, SpendFavour(use, career.roster[0].id), str(key), note=note, tip=tip)
        if use == SUPPLIES:
            button = replace(button, click=lambda: hq.app.open(Supplies(hq.app, hq)))
        button.draw(ui, place)
