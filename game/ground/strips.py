"""Runways and roads as SVG. Lengths are in cells, and square (0, 0) is centred on the origin."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import count
from typing import NamedTuple

from pygame import Vector2

from engine.maps.chart import Cell, Chart, Site

Step = tuple[int, int]

STEPS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
AXES = ((-1, 0), (1, 0)), ((0, -1), (0, 1))
LEAD = 0.1  # of each half of a curve is straight, or a crack would open where it meets the next
DEAD_END = 0.46  # of a step past the centre of a strip's last square
THRESHOLD = 0.26  # the same, for the middle of the bars across a runway's end
WHITE = "#d9dcd8"


class Stroke(NamedTuple):
    colour: str
    width: float
    opacity: float = 1
    dashes: str = "none"  # lengths on and off

    def along(self, path: str) -> str:
        return (
            f'<path d="{path}" fill="none" stroke="{self.colour}" stroke-width="{self.width}"'
            f' stroke-opacity="{self.opacity}" stroke-dasharray="{self.dashes}"/>'
        )


class Surfacing(NamedTuple):
    strokes: tuple[Stroke, ...]  # each narrower than the last, so that edge lines merge at junctions
    bars: int = 0  # across each end


CENTRE_LINE = Stroke(WHITE, 0.04, dashes="0.28 0.22")
BAR = 0.05  # the width of each, and of the gaps between them
BARS = (Stroke("#3a3d42", 0.36), Stroke(WHITE, 0.28, dashes=f"{BAR} {BAR}"))

# From the bottom up, where two kinds meet.
SURFACINGS: dict[Site, Surfacing] = {
    "dirt strip": Surfacing(
        (
            Stroke("#8f7c52", 0.8, 0.35),
            Stroke("#a08a5e", 0.6),
            Stroke("#86704a", 0.32),
            Stroke("#a58f63", 0.18),
        )
    ),
    "road": Surfacing((Stroke("#a39b78", 0.38, 0.6), Stroke("#55565a", 0.27), Stroke(WHITE, 0.022, 0.7, "0.13 0.12"))),
    "highway": Surfacing(
        (
            Stroke("#8d8a70", 0.72, 0.5),
            Stroke("#b4b6b2", 0.58),
            Stroke("#46484d", 0.53),
            Stroke("#a4a6a4", 0.31, dashes="0.12 0.13"),
            Stroke("#46484d", 0.27),
            Stroke("#c9ab55", 0.04),
        )
    ),
    "short runway": Surfacing(
        (Stroke("#7e8c5c", 0.9, 0.6), Stroke(WHITE, 0.62), Stroke("#63666a", 0.56), CENTRE_LINE), bars=5
    ),
    "runway": Surfacing(
        (Stroke("#7e8c5c", 1.1, 0.6), Stroke("#55585c", 0.9), Stroke(WHITE, 0.8), Stroke("#3a3d42", 0.73), CENTRE_LINE),
        bars=7,
    ),
    "deck": Surfacing((Stroke("#c9ab55", 0.86), Stroke("#4a545e", 0.78), CENTRE_LINE)),
}


class Piece(NamedTuple):
    """One square's share of a strip, as path data."""

    site: Site
    course: str
    bars: str


class Strips:
    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        self._piece = cache(self._make_piece)

    def svg(self, squares: Iterable[Cell]) -> str:
        """The elements that draw the strips on these squares."""
        pieces = [piece for piece in map(self._piece, squares) if piece]
        return "".join(
            element
            for site, surfacing in SURFACINGS.items()
            for element in _elements(surfacing, [piece for piece in pieces if piece.site == site])
        )

    def links(self, square: Cell) -> list[Step]:
        """The ways that the strip goes on. It cuts no corner of its own, and a wide one runs in parallel lanes."""
        alike = [step for step in STEPS if self._site(square, step) == self._site(square)]
        if any(x and y and (x, 0) in alike and (0, y) in alike for x, y in alike):
            lengthwise = max(AXES, key=lambda axis: sum(self._run(square, step) for step in axis))
            return [step for step in lengthwise if step in alike]
        return [(x, y) for x, y in alike if not (x and y and ((x, 0) in alike or (0, y) in alike))]

    def _run(self, square: Cell, step: Step) -> int:
        """How many steps it takes to leave the strip."""
        return next(n for n in count(1) if self._site(square, (n * step[0], n * step[1])) != self._site(square))

    def _site(self, square: Cell, step: Step = (0, 0)) -> Site | None:
        terrain = self._chart.at((square[0] + step[0], square[1] + step[1]))
        return terrain.site if terrain else None

    def _make_piece(self, square: Cell) -> Piece | None:
        if not (site := self._site(square)):
            return None
        centre, links = Vector2(square), self.links(square)
        dead_ends = [] if len(links) > 1 else [(-x, -y) for x, y in links] or [(-1, 0), (1, 0)]
        ends = [centre + Vector2(step) / 2 for step in links]
        # A strip that runs into one of another kind carries on beneath it.
        ends += [centre + Vector2(step) * (1 if self._site(square, step) else DEAD_END) for step in dead_ends]
        bars = "".join(_across(centre, Vector2(step), SURFACINGS[site].bars) for step in dead_ends)
        return Piece(site, _course(centre, ends), bars)


def _elements(surfacing: Surfacing, pieces: list[Piece]) -> Iterator[str]:
    if course := "".join(piece.course for piece in pieces):
        yield from (stroke.along(course) for stroke in surfacing.strokes)
    if bars := "".join(piece.bars for piece in pieces):
        yield from (stroke.along(bars) for stroke in BARS)


def _course(centre: Vector2, ends: list[Vector2]) -> str:
    """A curve between two ends, or else the spokes of a junction."""
    if len(ends) == 2:
        first, last = sorted(ends, key=tuple)  # always the same way, so that dashes keep step
        into, out = first.lerp(centre, LEAD), last.lerp(centre, LEAD)
        return f"M{_point(first)}L{_point(into)}Q{_point(centre)} {_point(out)}L{_point(last)}"
    return "".join(f"M{_point(centre)}L{_point(end)}" for end in ends)


def _across(centre: Vector2, step: Vector2, bars: int) -> str:
    if not bars:
        return ""
    middle, half = centre + step * THRESHOLD, step.normalize().rotate(90) * BAR * (bars - 0.5)
    return f"M{_point(middle - half)}L{_point(middle + half)}"


def _point(place: Vector2) -> str:
    return f"{place.x:.3f} {place.y:.3f}"
