"""A new pilot as they stand so far, and the aircraft that waits for them."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from engine.rolls import Figure
from engine.rulesets.aces_energy.career.creation import Recruit
from engine.rulesets.aces_energy.career.state import Airman, Career
from engine.rulesets.aces_energy.data import POOLS
from game import sprites
from game.boards.aces_energy import backdrop
from game.boards.aces_energy.career import insignia
from game.boards.aces_energy.career.creation_stats import working
from game.boards.aces_energy.lineup import figures
from game.boards.aces_energy.lineup.cards import draw_figures
from game.ui import theme, widgets
from game.ui.controls import Control, Ui

ROW, SEED, HEADING = 42, 23, 68


def draw_recruit(
    ui: Ui, rect: FRect, career: Career, recruit: Recruit, page: str, turn_to: Callable[[str], object]
) -> None:
    """Each part of it leads to the page that changes it."""
    craft = career.stores.aircraft.get(recruit.subject)
    chosen = {
        "Tactics": recruit.tactics,
        "Traits": [", ".join(recruit.traits)],
        "Perk": [recruit.perk or "None"],
        "Tour": [recruit.tour],
        "Deployment": [": ".join(filter(None, (recruit.deployment, craft.name if craft else recruit.subject)))],
    }
    area = widgets.panel(ui, rect, theme.PANEL)
    photo = area.move_to(height=area.height - 166 - ROW * len(chosen))
    insignia.draw_portrait(ui, photo, recruit.callsign, recruit.specialization)
    x, y, room = area.left + 6, photo.bottom + 24, area.width - 12
    ui.text(recruit.callsign, (x, y), theme.HEADLINE, room=room)
    ui.text(recruit.full_name, (x, y + 30), room=room)
    ui.text(recruit.specialization, (x, y + 50), colour=theme.LINK)
    stats = [
        Figure(pool, str(stat), "AC-1", working(recruit, pool), figures.POOL_USES[pool])
        for pool, stat in zip(POOLS, recruit.stats, strict=True)
    ]
    draw_figures(ui, FRect(x, y + 66, room, 46), stats, partial(turn_to, "Stats"))
    y += 120
    for name, lines in chosen.items():
        depth = ROW + 20 * (len(lines) - 1)
        line = FRect(area.left, y, area.width, depth)
        if ui.add(Control(line, f"Change: {name}", partial(turn_to, name))) or name == page:
            ui.box(line, theme.CARD, radius=6)
        else:
            ui.fill(FRect(x, y, room, 1), theme.LINE)
        ui.text(name.upper(), (x, y + 12), theme.TAG, theme.GOLD if name == page else theme.QUIET)
        for number, words in enumerate(lines):
            ui.text(words, (x, y + 30 + 19 * number), room=room)
        y = line.bottom


def draw_first_aircraft(ui: Ui, area: FRect, career: Career, recruit: Recruit) -> None:
    airman = Airman(id=0, name="", side="blue", specialization=recruit.specialization, stats=recruit.stats)
    craft = career.stores.aircraft[airman.aircraft]
    ui.image(backdrop.painted(SEED, ui.pixels(area).size, (), ()), area.topleft, "topleft")
    spot, size = Vector2(area.left + 0.68 * area.width, area.centery - 8), min(0.8 * area.height, 240)
    way = Vector2(0, -1).rotate(HEADING)
    with ui.clipped(area):
        for wing in -0.3, 0.3:
            tip = spot + size * (way.rotate(90) * wing - way * 0.25)
            ui.dashes(tip, tip - way * 300, theme.SHADES["blue"][2], 2, 5)
        ui.image(sprites.shadow(craft.sprite, ui.px(size), HEADING), spot + Vector2(16, 26))
        ui.image(sprites.sprite(craft.sprite, "blue", ui.px(size), HEADING), spot)
    ui.box(area, None, theme.LINE, radius=0)
    plate = widgets.panel(ui, FRect(area.left + 14, area.top + 14, 310, 132)).inflate(-8, 0)
    widgets.caption(ui, "Their first aircraft", plate.left, plate.top + 10)
    ui.text(craft.name, (plate.left, plate.top + 35), theme.HEADING, room=plate.width)
    row = FRect(plate.left - 8, plate.top + 62, plate.width + 16, 46)
    draw_figures(ui, row, figures.aircraft_figures(craft))
