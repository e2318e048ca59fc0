"""A pilot in brief, to be picked from a few."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from engine.rulesets.aces_energy.career import gear, health, war
from engine.rulesets.aces_energy.career.sorties import pool_at_takeoff
from engine.rulesets.aces_energy.career.state import Airman, Career
from engine.rulesets.aces_energy.data import POOLS, TRACKS
from game import sprites
from game.boards.aces_energy.career import insignia, page
from game.ui import theme, widgets
from game.ui.controls import Control, Tip, Ui
from game.ui.widgets import Button

SQUADRON = 140  # the height of all six


def draw_squadron(
    ui: Ui,
    area: FRect,
    career: Career,
    note: Callable[[Airman], str],
    pick: Callable[[Airman], object],
    chosen: int | None = None,
    enlist: Callable[[], object] | None = None,
    spent: Callable[[Airman], bool] = lambda airman: False,
) -> None:
    places = page.cells(area, war.ROSTER // 2, 2, 6)
    for airman, place in zip(career.roster, places, strict=False):
        draw_tag(
            ui,
            place,
            career,
            airman,
            note(airman),
            partial(pick, airman),
            chosen=airman.id == chosen,
            dim=spent(airman),
        )
    for place in places[len(career.roster) :]:
        hovered = ui.add(Control(place, "An empty place", enlist)) and enlist
        ui.box(place, theme.CARD if hovered else None, theme.LINE)
        words, ink = ("+ Enlist a pilot", theme.LINK) if enlist else ("An empty place", theme.FAINT)
        ui.text(words, place.center, colour=ink, anchor="center")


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
    photo = FRect(rect.left + 5, rect.top + 5, rect.height - 14, rect.height - 10)
    draw_photo(ui, photo, airman)
    x, room = photo.right + 9, rect.right - photo.right - 18
    picture = sprites.sprite(gear.aircraft_of(career, airman).sprite, "blue", ui.px(26), 0)
    ui.image(picture, (rect.right - 18, rect.top + 17))
    ink = theme.GOLD if chosen else theme.QUIET if dim else theme.TEXT
    ui.text(airman.name, (x, rect.centery - 18), theme.LABEL, ink, room=room - 24)
    ui.text(note, (x, rect.centery + 2), theme.SMALL, theme.QUIET, room=room)
    ui.text("Stress", (x, rect.centery + 20), theme.SMALL, theme.QUIET)
    draw_stress(ui, FRect(x + 40, rect.centery + 13, room - 40, 14), airman)


def draw_photo(ui: Ui, rect: FRect, airman: Airman) -> None:
    insignia.draw_portrait(ui, rect, airman.name, airman.specialization)
    if airman.injuries:
        band = rect.move_to(height=16).move_to(bottom=rect.bottom)
        ui.box(band, theme.DANGER, radius=4)
        ui.text("Injured", band.center, theme.TAG, theme.BACKGROUND, "center")


def stats_in_words(airman: Airman) -> str:
    return " · ".join(f"{pool} {airman.stat(pool)}" for pool in POOLS)


def stress_in_words(airman: Airman) -> str:
    (mental, physical), sizes = airman.stress, health.track_sizes(airman)
    return f"Stress: Mental {mental} of {sizes[0]}, Physical {physical} of {sizes[1]}."


def draw_stress(ui: Ui, line: FRect, airman: Airman, *, named: bool = False) -> None:
    halves = page.cells(line, len(TRACKS), 1, 10)
    for half, track, marked, size in zip(halves, TRACKS, airman.stress, health.track_sizes(airman), strict=True):
        left = ui.text(track, half.midleft, theme.SMALL, theme.FAINT).right + 5 if named else half.left
        bar = FRect(left, line.centery - 2, half.right - left, 5)
        widgets.meter(ui, bar, marked, size, theme.DANGER if marked >= size - 1 else theme.GOLD)


def draw_pilot_row(ui: Ui, row: FRect, airman: Airman, button: Button) -> None:
    """Their portrait, and a button in the rest of the row."""
    insignia.draw_portrait(ui, row.move_to(width=row.height), airman.name, airman.specialization)
    button.draw(ui, row.move_to(width=row.width - row.height - 6).move_to(right=row.right))
