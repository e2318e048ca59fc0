"""The page on which a new pilot's points are placed."""

from functools import partial

from pygame import FRect

from engine.rolls import Modifier
from engine.rulesets.aces_energy.career import creation
from engine.rulesets.aces_energy.career.creation import Recruit
from engine.rulesets.aces_energy.career.learning import HIGHEST_STAT
from engine.rulesets.aces_energy.data import POOLS
from engine.state import Refusal
from engine.words import count
from game.boards.aces_energy.career import insignia, page
from game.boards.aces_energy.career.creation_pages import Change
from game.boards.aces_energy.career.emblem_cards import draw_picture
from game.boards.aces_energy.lineup.figures import POOL_USES
from game.ui import theme, widgets
from game.ui.controls import Ui
from game.ui.widgets import Button

SPARE = 56  # the height of the bar that counts the points


def working(recruit: Recruit, pool: str) -> tuple[Modifier, ...]:
    parts = {"To start with": 1, "Points placed": recruit.points[POOLS.index(pool)]}
    parts[recruit.specialization] = recruit.bonus.count(pool)
    return tuple(Modifier(label, value, "AC-1") for label, value in parts.items() if value)


def draw_stats(ui: Ui, area: FRect, recruit: Recruit, change: Change) -> None:
    spare = creation.POINTS - sum(recruit.points)
    bar = page.sheet(ui, area.move_to(height=SPARE), theme.GOLD if spare else theme.LINE)
    widgets.meter(ui, FRect(bar.left, bar.centery - 5, 120, 10), spare, creation.POINTS, theme.GOLD)
    left = f"{count(spare, 'point')} still to place" if spare else "Every point is placed. Take one back to move it."
    ui.text(left, (bar.left + 134, bar.centery), theme.LABEL, theme.GOLD if spare else theme.TEXT)
    if recruit.specialization == "Multitooler":
        favour = FRect(bar.right - 300, bar.centery - 16, 300, 32)
        ui.text("Their +2 goes to", favour.move(-10, 0).midleft, colour=theme.QUIET, anchor="midright")
        options = [(pool, pool) for pool in POOLS]
        widgets.switch(ui, favour, "Bonus", options, recruit.favoured, lambda pool: change(favoured=pool))
    else:
        bonus = f"{recruit.specialization}: {creation.bonus_text(recruit.specialization)}"
        ui.text(bonus, bar.midright, theme.TAG, theme.LINK, "midright")
    below = FRect(area.left, area.top + SPARE + 10, area.width, area.height - SPARE - 10)
    for place, rect in enumerate(page.cells(below, len(POOLS), 1, 10)):
        _draw_stat(ui, page.sheet(ui, rect), recruit, place, change)


def _draw_stat(ui: Ui, area: FRect, recruit: Recruit, place: int, change: Change) -> None:
    def move(by: int) -> None:
        change(points=tuple(points + by * (at == place) for at, points in enumerate(recruit.points)))

    pool, stat, x = POOLS[place], recruit.stats[place], area.left
    picture = area.move_to(height=area.height - 290).inflate(12, 8)
    draw_picture(ui, picture, pool)
    y = picture.bottom + 28
    ui.text(pool, (x, y), theme.HEADING)
    ui.text(str(stat), (area.right, y - 2), theme.HEADLINE, theme.GOLD, "midright")
    widgets.meter(ui, FRect(x, y + 24, area.width, 8), stat, HIGHEST_STAT, insignia.emblems()[pool].colour)
    widgets.modifier_lines(ui, working(recruit, pool), x, y + 42, area.width)
    ui.paragraph(POOL_USES[pool], (x, y + 106), area.width, theme.SMALL, theme.QUIET)
    none = None if recruit.points[place] else Refusal("AC-1", "You have placed no point here.")
    spent = Refusal("AC-1", "Take a point from another stat first.") if sum(recruit.points) == creation.POINTS else None
    upper, lower = page.cells(FRect(x, area.bottom - 76, area.width, 76), 1, 2, 6)
    Button(f"More {pool}", partial(move, 1), "1234"[place], refusal=spent).draw(ui, upper)
    Button(f"Less {pool}", partial(move, -1), "qwer"[place], refusal=none).draw(ui, lower)
