"""The end of the war: how it came out, its course on the map, and the roll of all who served."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine.rulesets.aces_energy.career import war
from engine.rulesets.aces_energy.career.state import Airman
from engine.words import count
from game.boards.aces_energy.career import page
from game.boards.aces_energy.career.dossier import FATES, service
from game.boards.aces_energy.career.insignia import draw_portrait
from game.boards.aces_energy.career.page import Passage
from game.boards.aces_energy.career.war_map import RESULTS, draw_map
from game.ui import theme, widgets
from game.ui.controls import Control, Ui

if TYPE_CHECKING:
    from game.boards.aces_energy.career.headquarters import Headquarters

ROLL = 190  # its height


def draw_ending(ui: Ui, area: FRect, hq: "Headquarters") -> None:
    career, (main, side) = hq.career, page.columns(area)
    assert career.ending
    draw_map(ui, main.move_to(height=main.height - ROLL - 30), career)
    roll = main.move_to(height=ROLL).move_to(bottom=main.bottom)
    widgets.caption(ui, "They came home", roll.left, roll.top - 13)
    for airman, place in zip(career.roster, page.cells(roll, war.ROSTER, 1, 6), strict=False):
        _draw_veteran(ui, place, hq, airman)
    colour = RESULTS[career.ending.victory][1]
    passages = page.opening("The end of the war", career.ending.title, career.ending.text, colour)
    passages.append(
        Passage(f"{career.wins} of {count(len(career.flown), 'mission')} won", theme.LABEL, theme.GOLD, gap=3)
    )
    for number, flown in enumerate(career.flown, 1):
        result, ink = RESULTS[flown.won]
        passages.append(Passage(f"{number}. {flown.mission}: {result.lower()}", colour=ink, gap=1))
    if lost := [each for each in career.units if each.status in FATES]:
        passages[-1] = passages[-1]._replace(gap=14)
        passages.append(Passage("They did not see the end", theme.LABEL, theme.GOLD, gap=3))
        fates = (f"{each.name}: {FATES[each.status].lower()}. {', '.join(service(career, each))}." for each in lost)
        passages += [Passage(fate, colour=theme.QUIET, gap=1) for fate in fates]
    page.write(ui, page.sheet(ui, side, colour), passages, hq.scrollers["chapter"])
    hq.scrollers["chapter"].keys(ui)


def _draw_veteran(ui: Ui, rect: FRect, hq: "Headquarters", airman: Airman) -> None:
    hovered = ui.add(Control(rect, f"Pilot: {airman.name}", partial(hq.show, "Roster", airman.id)))
    ui.box(rect, theme.CARD if hovered else theme.PANEL, theme.LINE)
    photo = rect.inflate(-10, -10).move_to(height=rect.height - 90)
    draw_portrait(ui, photo, airman.name, airman.specialization)
    ui.text(airman.name, (rect.centerx, photo.bottom + 15), theme.LABEL, anchor="center", room=rect.width - 8)
    for number, words in enumerate(service(hq.career, airman)):
        ui.text(words, (rect.centerx, photo.bottom + 36 + 17 * number), theme.SMALL, theme.QUIET, "center")
