"""The war on a chart of the islands: the missions won, lost and ahead."""

from functools import lru_cache
from itertools import pairwise

import numpy as np
import pygame
from pygame import FRect, Surface, Vector2

from engine.rulesets.aces_energy.career import war
from engine.rulesets.aces_energy.career.campaign import Island, Mission
from engine.rulesets.aces_energy.career.state import Career
from game.boards.aces_energy import backdrop
from game.ui import theme
from game.ui.controls import Tip, Ui
from game.ui.spacing import least_hidden

SEED, SQUASH, GRID = 7, 0.8, 64  # an island is that much less tall than wide
CHART, OFFING = (1100, 620), 120  # in pixels; the shallows reach that far past its edges
SEA = (9, 27, 46), (14, 47, 72), (26, 82, 104), (58, 128, 136)
LAND: dict[str, backdrop.Tints] = {
    "green": ((168, 160, 116), (70, 112, 68), (52, 88, 58), (132, 128, 104)),
    "rock": ((150, 138, 112), (118, 104, 84), (98, 86, 76), (150, 144, 136)),
    "ice": ((150, 186, 198), (168, 192, 204), (184, 200, 210), (204, 212, 220)),
}
RESULTS = {True: ("Won", theme.SAFE), False: ("Lost", theme.DANGER)}


@lru_cache(maxsize=4)
def _fitted(islands: tuple[Island, ...], size: tuple[int, int]) -> Surface:
    """The chart keeps its shape, and open sea fills the rest."""
    picture = Surface(size)
    picture.fill(SEA[0])
    chart = pygame.transform.smoothscale_by(_painted(islands), _chart(FRect((0, 0), size)).width / CHART[0])
    picture.blit(chart, chart.get_rect(center=picture.get_rect().center))
    return picture


def _chart(area: FRect) -> FRect:
    return FRect((0, 0), CHART).fit(area)


@lru_cache(maxsize=2)
def _painted(islands: tuple[Island, ...]) -> Surface:
    patch, coasts, hills = backdrop.surveyed(SEED, CHART)
    coasts, hills = (np.pad(noise, OFFING, "reflect") for noise in (coasts, hills))
    ys, xs = ((np.arange(length, dtype=np.float32) - OFFING) / CHART[1] for length in coasts.shape)
    wide, rough = CHART[0] / CHART[1], 0.34 * coasts + 0.16 * hills
    heights = {terrain: np.full_like(coasts, -2.4) for terrain in LAND}
    for island in (each for each in islands if each.terrain in LAND):
        across, down = xs - island.x * wide, (ys - island.y) / SQUASH
        inland = 1 - np.hypot(across[None, :], down[:, None]) / max(0.01, island.size * wide / 2)
        np.maximum(heights[island.terrain], inland * np.where(inland > 0, 2, 1.3), out=heights[island.terrain])
    highest = np.maximum.reduce(list(heights.values()))
    colours = np.zeros((*coasts.shape, 3), np.float32)
    for terrain, height in heights.items():
        tinted = backdrop.coloured(patch, highest + rough, hills, (*SEA, *LAND[terrain]))
        np.copyto(colours, tinted, where=(height == highest)[..., None])
    return backdrop.pictured(colours, (len(xs), len(ys)))


def draw_map(ui: Ui, area: FRect, career: Career) -> None:
    flown, ahead = war.missions_flown(career), len(career.flown) < career.round and not career.ending
    ui.image(_fitted(career.campaign.islands, ui.pixels(area).size), area.topleft, "topleft")
    upright = (FRect(x, area.top, 1, area.height) for x in range(round(area.left) + GRID, round(area.right), GRID))
    level = (FRect(area.left, y, area.width, 1) for y in range(round(area.top) + GRID, round(area.bottom), GRID))
    for lines in upright, level:
        ui.tint(lines, "#ffffff10")
    ui.box(area, None, theme.LINE, radius=0)
    course = [mission for mission, _ in flown] + ([war.mission_ahead(career)] if ahead else [])
    later = [] if career.ending else [each for each in career.campaign.missions if each.number > career.round]
    for start, end in pairwise(_spot(area, mission) for mission in course):
        ui.dashes(start, end, theme.PALE_GOLD, 1.5, 4)
    for island in career.campaign.islands:
        _draw_island(ui, area, island, [_spot(area, mission) for mission in (*course, *later)])
    for mission in later:
        either = sum(each.number == mission.number for each in later) > 1
        _draw_pin(ui, area, mission, "May lie ahead" if either else "Lies ahead", theme.GLASS, theme.QUIET, 10)
    for mission, won in flown:
        result, colour = RESULTS[won]
        _draw_pin(ui, area, mission, f"{mission.title}: {result.lower()}", colour, theme.BACKGROUND, 11)
        _draw_result(ui, _spot(area, mission) + Vector2(10, -10), won=won)
    if ahead:
        mission = course[-1]
        ui.circle(_spot(area, mission), 21, theme.faded(theme.GOLD, 0.2), theme.GOLD, 2, dashes=8)
        _draw_pin(ui, area, mission, f"{mission.title}: next", theme.GOLD, theme.BACKGROUND, 13)
    _draw_key(ui, area, forks=len({each.number for each in later}) < len(later))


def _draw_result(ui: Ui, spot: Vector2, *, won: bool) -> None:
    """A tick or a cross."""
    colour = RESULTS[won][1]
    ui.circle(spot, 7, theme.BACKGROUND, colour, 1)
    for stroke in [((-3.5, 0), (-1, 3), (3.5, -3))] if won else [((-3, -3), (3, 3)), ((3, -3), (-3, 3))]:
        ui.line([spot + Vector2(point) for point in stroke], colour, 1.5)


def _draw_key(ui: Ui, area: FRect, *, forks: bool) -> None:
    words = "A number shown twice: results decide" * forks
    x, y = area.right - 10, area.bottom - 14
    x = ui.text(words, (x, y), theme.SMALL, theme.QUIET, "midright").left - 14 * forks
    for won in False, True:
        x = ui.text(RESULTS[won][0], (x, y), theme.SMALL, theme.QUIET, "midright").left - 11
        _draw_result(ui, Vector2(x, y), won=won)
        x -= 18


def _spot(area: FRect, place: Island | Mission) -> Vector2:
    inside, chart = area.inflate(-44, -44), _chart(area)
    x, y = chart.left + place.x * chart.width, chart.top + place.y * chart.height
    return Vector2(min(max(x, inside.left), inside.right), min(max(y, inside.top), inside.bottom))


def _draw_island(ui: Ui, area: FRect, island: Island, pins: list[Vector2]) -> None:
    """Its name goes wherever round it is clearest of the missions."""
    centre, colour = _spot(area, island), theme.SHADES["red"][1] if island.enemy else theme.WHITE
    if island.terrain == "platform":
        ui.box(FRect(0, 0, 30, 24).move_to(center=centre), theme.RAISED, colour, radius=3)
    label, reach = (
        ui.tag_box(island.name.upper(), centre),
        max(30, SQUASH * island.size * _chart(area).width / 2 + 8),
    )
    places = [label.move(0, way * reach).clamp(area) for way in (1, -1, 0.5, -0.5, 1.5, -1.5)]
    place = least_hidden(places, [FRect(0, 0, 24, 44).move_to(center=pin) for pin in pins])
    ui.outlined(island.name.upper(), place.center, colour)


def _draw_pin(ui: Ui, area: FRect, mission: Mission, about: str, fill: str, ink: str, radius: float) -> None:
    spot, title = _spot(area, mission), f"Mission {mission.number}"
    tip = Tip(f"{title} · {mission.place}" if mission.place else title, f"{about}.", rule="AC-289")
    hovered = ui.explain(FRect(0, 0, 24, 24).move_to(center=spot), tip)
    ui.circle(spot, radius, fill, theme.WHITE if hovered else ink, 1)
    ui.text(str(mission.number), spot, theme.TAG, ink, "center")
