"""The lit squares. There may be thousands, so they are drawn a row at a time."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby

from pygame import FRect

from engine.maps.chart import Cell
from game.boards.d20maks.draft import Draft
from game.boards.grid.map_view import MapView
from game.boards.grid.marks import WASHES
from game.ui import theme
from game.ui.controls import Ui

Run = tuple[int, int, int]  # a line, and the first and last places along it
SAMPLE = 80
LEGIBLE = 12  # the smallest square, in points, that is lit as a tile of its own


def _runs(places: Iterable[tuple[int, int]]) -> Iterator[Run]:
    for _, group in groupby(enumerate(sorted(places)), lambda each: (each[1][0], each[1][1] - each[0])):
        run = [place for _, place in group]
        yield run[0][0], run[0][1], run[-1][1]


@lru_cache(maxsize=4)
def _shape(cells: frozenset[Cell]) -> tuple[list[Run], list[Run], list[Run], list[Run]]:
    """Thousands of squares as a few rows, as a few columns, and their border as level and upright lines."""
    level = [(y + below, x) for x, y in cells for below in (0, 1) if (x, y + 2 * below - 1) not in cells]
    upright = [(x + right, y) for x, y in cells for right in (0, 1) if (x + 2 * right - 1, y) not in cells]
    return list(_runs((y, x) for x, y in cells)), list(_runs(cells)), list(_runs(level)), list(_runs(upright))


@lru_cache(maxsize=1)
def sample(cells: frozenset[Cell]) -> list[Cell]:
    """Enough of them to show the odds card what to keep off."""
    return sorted(cells)[:: 1 + len(cells) // SAMPLE]


def draw(ui: Ui, view: MapView, draft: Draft) -> None:
    strength = 0.6 if draft.plan.end else 1
    _draw_region(ui, view, draft.cells - draft.off_limits, theme.SAFE, strength)
    _draw_region(ui, view, draft.off_limits, theme.DANGER, strength)


def _draw_region(ui: Ui, view: MapView, cells: frozenset[Cell], colour: str, strength: float) -> None:
    corner = view.at((0, 0))
    across, down = view.spot((1, 1)) - view.spot((0, 0))
    rows, columns, level, upright = _shape(cells)

    def along(runs: list[Run], depth: float) -> list[FRect]:
        return [
            FRect(corner + (first * across, y * down), ((last + 1 - first) * across, depth)) for y, first, last in runs
        ]

    def downward(runs: list[Run], width: float) -> list[FRect]:
        return [
            FRect(corner + (x * across, first * down), (width, (last + 1 - first) * down)) for x, first, last in runs
        ]

    ui.tint(along(rows, down), theme.faded(WASHES[colour], 0.34 * strength))
    if across >= LEGIBLE:
        ui.tint(along(rows, 1) + downward(columns, 1), theme.faded(colour, 0.4 * strength))
    for line in along(level, 1) + downward(upright, 1):
        ui.fill(line, colour)
