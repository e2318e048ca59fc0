"""A pilot in brief, to be picked from a few."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from engine.rulesets.aces_energy.career import gear, health, war
from engine.rulesets.aces_energy.career.sorties import pool_at_takeoff
from engine.rulesets.aces_energy.career.state import Airman, Career
from engine.rulesets.aces_energy.data import POOLS
from game import sprites
from game.boards.aces_energy.career import page
from game.ui import theme, widgets
from game.ui.controls import Control, Tip, Ui

SQUADRON = 140  # the height of all six


def draw_squadron(
    ui: Ui,
    area: FRect,
    career: Career,
    note: Callable[[Airman], str],
    pick: Callable[[Airman], object],
    chosen: int | None = None,
) -> None:
    places = page.cells(area, war.ROSTER // 2, 2, 6)
    for airman, place in zip(career.roster, places, strict=False):
        draw_tag(ui, place, career, airman, note(airman), partial(pick, airman), chosen=airman.id == chosen)
    for place in places[len(career.roster) :]:
        ui.box(place, None, theme.CARD)
        ui.text("An empty place", place.center, colour=theme.FAINT, anchor="center")


def draw_tag(
    ui: Ui,
    rect: FRect,
    career: Career,
    airman: Airman,
    note: str,
    pick: Callable[[], object],
    *,
    chosen: bool = False,
    dim: bool = False,
) -> None:
    about = [airman.specialization, *(injury.name for injury in airman.injuries), f"{airman.rp} RP"]
    stats = ", ".join(f"{pool} {pool_at_takeoff(airman, pool)}" for pool in POOLS)
    tip = Tip(airman.name, f"{', '.join(about)}. At take-off: {stats}. {stress_in_words(airman)}", rule="AE-18")
    hovered = ui.add(Control(rect, f"Pilot: {airman.name}", pick, tip=tip))
    fill = theme.RAISED if hovered else theme.PANEL if dim else theme.CARD
    ui.box(rect, fill, theme.GOLD if chosen else theme.LINE, thickness=1 + chosen)
    picture = sprites.sprite(gear.aircraft_of(career, airman).sprite, "blue", ui.px(46), 0)
    ui.image(picture, (rect.left + 30, rect.centery))
    x, room = rect.left + 60, rect.width - 70
    hurt = ui.text(
        "Injured" * bool(airman.injuries), (rect.right - 10, rect.centery - 17), theme.SMALL, theme.DANGER, "midright"
    )
    ink = theme.GOLD if chosen else theme.QUIET if dim else theme.TEXT
    ui.text(airman.name, (x, rect.centery - 17), theme.LABEL, ink, room=room - hurt.width)
    ui.text(note, (x, rect.centery + 2), theme.SMALL, theme.QUIET, room=room)
    draw_stress(ui, FRect(x, rect.centery + 12, room, 14), airman)


def stress_in_words(airman: Airman) -> str:
    (mental, physical), sizes = airman.stress, health.track_sizes(airman)
    return f"Stress: Mental {mental} of {sizes[0]}, Physical {physical} of {sizes[1]}."


def draw_stress(ui: Ui, line: FRect, airman: Airman) -> None:
    for place, (track, marked, size) in enumerate(zip("MP", airman.stress, health.track_sizes(airman), strict=True)):
        left = line.left + place * (line.width + 8) / 2
        ui.text(track, (left, line.centery), theme.SMALL, theme.FAINT)
        bar = FRect(left + 14, line.centery - 2, (line.width - 8) / 2 - 14, 5)
        widgets.meter(ui, bar, min(marked, size), size, theme.DANGER if marked >= size - 1 else theme.GOLD)
