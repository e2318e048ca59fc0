"""After a mission: what came of it, and what it did for each pilot who flew."""

from typing import TYPE_CHECKING

from pygame import FRect

from engine.rolls import total
from engine.rulesets.aces_energy.career import progress
from engine.rulesets.aces_energy.career.state import Airman
from engine.words import capitalised, count, signed
from game.boards.aces_energy.career import page
from game.boards.aces_energy.career.dossier import FATES, injury_in_words
from game.boards.aces_energy.career.insignia import draw_portrait
from game.boards.aces_energy.career.page import Passage
from game.boards.aces_energy.career.pilot_tag import draw_stress, stress_in_words
from game.boards.aces_energy.career.question import draw_side
from game.boards.aces_energy.career.war_map import RESULTS
from game.ui import theme
from game.ui.controls import Tip, Ui

if TYPE_CHECKING:
    from game.boards.aces_energy.career.headquarters import Headquarters

HEAD = 92
PIPS_FROM = 96  # the room for a row's name
GOOD_NEWS = "advancement", "learn", "stat", "deployment", "tour", "mastery"
TOLD_APART = *GOOD_NEWS, "pay", "mark"


def draw_debrief(ui: Ui, area: FRect, hq: "Headquarters") -> None:
    main, side = page.columns(area)
    career = hq.career
    mission, flown = career.last_mission, career.flown[-1]
    result, colour = RESULTS[flown.won]
    word = ui.text(result, (main.left, main.top + 20), theme.HEADLINE, colour)
    ui.text(mission.title, (word.right + 14, word.centery), theme.HEADLINE, room=main.width - word.width - 14)
    story = (mission.won if flown.won else mission.lost).text
    ui.paragraph(story, (main.left, main.top + 46), main.width, colour=theme.QUIET, most=2)
    places = page.cells(FRect(main.left, main.top + HEAD, main.width, main.height - HEAD), 2, 2)
    for number, place in zip(flown.flight, places, strict=False):
        _draw_pilot(ui, place, hq, career.units[number])
    draw_side(ui, side, hq)


def _draw_pilot(ui: Ui, rect: FRect, hq: "Headquarters", airman: Airman) -> None:
    question, standing = hq.logbook.question, progress.standing(hq.career, airman)
    inside = page.sheet(ui, rect, theme.GOLD if question and question.unit.id == airman.id else theme.LINE)
    x, y = inside.topleft
    draw_portrait(ui, FRect(x - 2, y - 4, 44, 44), airman.name, airman.specialization)
    pay = ui.text(f"{signed(total(airman.pay))} RP", (inside.right, y + 8), theme.LABEL, theme.GOLD, "midright")
    ui.text(f"{airman.rp} in all", (inside.right, y + 28), theme.SMALL, theme.QUIET, "midright")
    ui.explain(pay, Tip("Pay", working=airman.pay, rule="AC-8"))
    ui.text(airman.name, (x + 50, y + 8), theme.HEADING, room=inside.width - 120)
    troubles = [FATES[airman.status]] if airman.status in FATES else [each.name for each in airman.injuries]
    about, ink = ", ".join(troubles) or airman.specialization, theme.DANGER if troubles else theme.QUIET
    ui.text(about, (x + 50, y + 29), theme.SMALL, ink, room=inside.width - 120)
    rows = [FRect(x, y + 46 + 21 * number, inside.width, 20) for number in range(3)]
    _draw_goals(ui, rows[0], "Advancements", standing.advancements)
    _draw_goals(ui, rows[1], "Deployment", standing.marks)
    ui.explain(
        rows[1].move_to(width=PIPS_FROM), Tip("Deployment", f"{standing.deployment}. {standing.tour}.", rule="AC-4")
    )
    ui.text("Stress", rows[2].midleft, theme.SMALL, theme.QUIET)
    ui.explain(rows[2], Tip("Stress", stress_in_words(airman), rule="AE-18"))
    draw_stress(ui, FRect(x + PIPS_FROM, rows[2].top, inside.width - PIPS_FROM, 20), airman, named=True)
    ui.fill(FRect(x, y + 113, inside.width, 1), theme.LINE)
    nothing = Passage("Nothing new" + " so far" * bool(question) + ".", theme.SMALL, theme.FAINT)
    news = _news(hq, airman) or [nothing]
    page.write(ui, FRect(x, y + 119, inside.width, inside.height - 115), news, hq.scrollers[f"news of {airman.id}"])


def _news(hq: "Headquarters", airman: Airman) -> list[Passage]:
    """Injuries first, then the good news. The marks, which the log spells out, are only counted."""
    told = [each for each in hq.told_since("mission") if each.facts.get("unit") == airman.name]
    lines = [(f"{each.name}: {injury_in_words(each)}", theme.DANGER, "AC-9") for each in airman.injuries]
    lines += [(_briefly(each.text, airman), theme.SAFE, each.rule) for each in told if each.kind in GOOD_NEWS]
    lines += [(_briefly(each.text, airman), theme.TEXT, each.rule) for each in told if each.kind not in TOLD_APART]
    if marks := sum(each.kind == "mark" for each in told):
        lines.append((f"Earns {count(marks, 'Deployment mark')}", theme.TEXT, "AC-4"))
    return [Passage(text, theme.SMALL, ink, Tip("", rule=rule), 2) for text, ink, rule in lines]


def _briefly(news: str, airman: Airman) -> str:
    """Without the name, which heads the card."""
    return capitalised(news.removeprefix(airman.name).removeprefix("'s").lstrip(": "))


def _draw_goals(ui: Ui, row: FRect, name: str, goals: list[progress.Goal]) -> None:
    ui.text(name, row.midleft, theme.SMALL, theme.QUIET)
    for number, goal in enumerate(goals):
        spot = FRect(row.left + PIPS_FROM + 22 * number - 3, row.top, 20, 20)
        hovered = ui.explain(spot, Tip("Done" if goal.done else "Still to do", goal.text, rule=goal.rule))
        line = theme.WHITE if hovered else theme.SAFE if goal.done else theme.FAINT
        ui.circle(spot.center, 6, theme.SAFE if goal.done else None, line, 1.5)
