"""Values over the rounds of a game, as lines. The games with no map show their tracks this way."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import groupby
from math import ceil, floor
from typing import NamedTuple

from pygame import FRect, Vector2

from engine.events import Side
from engine.state import P, Unit
from engine.words import plain
from game.boards.tracks import Tracks
from game.ui import theme, widgets
from game.ui.controls import Ui
from game.ui.spacing import spread

NAME_PITCH = 17
NAME_GAP = 12  # points, at each end of a line's name
NAMES_SHARE = 0.4  # of the width, at the most
INKS: dict[Side, tuple[str, ...]] = {
    "blue": (theme.SIDE["blue"], "#6fd6b0", "#dcecf7", "#c9a0f5", "#7f8cf0", "#a5d66f"),
    "red": (theme.SIDE["red"], "#f2d14c", "#fbc6a8", "#f08fc0", "#f0566a", "#b99a62"),
}


class Line(NamedTuple):
    unit: int | None
    name: str
    colour: str
    points: list[tuple[float, int]]  # when, in rounds from 0, and the value
    lost: bool = False


def course(positions: Sequence[P], value: Callable[[P], int | None]) -> list[tuple[float, int]]:
    """The value wherever it has one, with each round's decisions spread evenly over that round."""
    points: list[tuple[float, int]] = []
    for number, group in groupby(positions, lambda position: max(1, position.round)):
        values = [value(position) for position in group]
        points += [(number - 1 + (n + 1) / len(values), each) for n, each in enumerate(values) if each is not None]
    # Only the ends of a level stretch matter.
    return [
        point
        for n, point in enumerate(points)
        if n in (0, len(points) - 1) or not points[n - 1][1] == point[1] == points[n + 1][1]
    ]


def ink(unit: Unit, units: Sequence[Unit]) -> str:
    """Cool for Blue and warm for Red, by its place among those of its side."""
    inks = INKS[unit.side]
    return inks[sum(other.side == unit.side and other.id < unit.id for other in units) % len(inks)]


def dimmed(unit: int | None, picked: int | None) -> bool:
    return None not in (unit, picked) and unit != picked


def draw_loss(ui: Ui, spot: Vector2) -> None:
    ui.circle(spot, 8, theme.BACKGROUND, theme.DANGER, 1.5)
    for slant in Vector2(3.5, 3.5), Vector2(3.5, -3.5):
        ui.line([spot - slant, spot + slant], theme.TEXT, 2)


class Axis(NamedTuple):
    """What stacked graphs share, so that their last rounds end together."""

    name: str
    rounds: int
    room: float  # for the lines' names, right of the plot


class Graph(NamedTuple):
    title: str
    lines: Sequence[Line]
    spans: tuple[int, int] = 0, 1  # at the least
    levels: Mapping[int, str] | None = None  # names in place of the numbers
    share: float = 1.0  # of the picture's height

    def draw(self, ui: Ui, area: FRect, axis: Axis, picked: int | None) -> None:
        if picked not in (line.unit for line in self.lines):
            picked = None  # or every line would be dimmed
        widgets.caption(ui, self.title, area.left + 14, area.top + 16)
        values = [*self.spans, *(value for line in self.lines for _, value in line.points)]
        low, high = min(values), max(values)
        levels = self.levels or {value: plain(value) for value in _ticks(low, high, area.height / 44)}
        margin = 24 + max(ui.width(name, theme.SMALL) for name in levels.values())
        plot = FRect(area.left + margin, area.top + 44, area.width - margin - axis.room, area.height - 92)

        def at(when: float, value: int) -> Vector2:
            return Vector2(
                plot.left + plot.width * when / axis.rounds, plot.bottom - plot.height * (value - low) / (high - low)
            )

        for value, name in levels.items():
            y = at(0, value).y
            ui.fill(FRect(plot.left, y, plot.width, 1), theme.LINE if value else theme.FAINT)
            ui.text(name, (plot.left - 8, y), theme.SMALL, theme.QUIET, "midright")
        for number in _ticks(1, axis.rounds, plot.width / 30):
            ui.fill(FRect(at(number - 1, low).x, plot.top, 1, plot.height + 6), theme.RAISED)
            ui.text(str(number), at(number - 0.5, low) + (0, 18), theme.SMALL, theme.QUIET, "center")
        ui.text(axis.name, (plot.centerx, plot.bottom + 36), theme.SMALL, theme.QUIET, "center")
        ends = []
        for number, line in sorted(enumerate(self.lines), key=lambda each: not dimmed(each[1].unit, picked)):
            if line.points:
                apart = 0, min(2.5, 12 / len(self.lines)) * (number - (len(self.lines) - 1) / 2)
                spots = [at(*point) + apart for point in line.points]
                colour = theme.LINE if dimmed(line.unit, picked) else line.colour
                ui.line(spots, colour, 2)
                ui.circle(spots[-1], 3.5, colour)
                if line.lost:
                    draw_loss(ui, spots[-1])
                if line.name and not dimmed(line.unit, picked):
                    ends.append((spots[-1], line))
        _draw_names(ui, plot, ends, axis.room - 2 * NAME_GAP)


class GraphTracks(Tracks[P]):
    """A debrief's picture that is graphs, one above another."""

    @abstractmethod
    def plot(self, last: P) -> Sequence[Graph]:
        """From the top down. `last` is the game's last position."""

    @cached_property
    def graphs(self) -> Sequence[Graph]:
        return self.plot(self.positions[-1])

    def draw(self, ui: Ui, area: FRect, picked: int | None) -> None:
        widest = max(ui.width(line.name, theme.TAG) for graph in self.graphs for line in graph.lines)
        room = min(ceil(widest) + 2 * NAME_GAP, NAMES_SHARE * area.width)
        axis = Axis(self.debrief.match.ruleset.round_name, max(1, self.positions[-1].round), room)
        top = area.top
        for graph in self.graphs:
            band = FRect(area.left, top, area.width, round(graph.share * area.height))
            graph.draw(ui, band, axis, picked)
            top = band.bottom


def _ticks(low: int, high: int, most: float) -> Iterable[int]:
    pitch = next(pitch for power in range(9) for m in (1, 2, 5) if (high - low) / (pitch := m * 10**power) <= most)
    return range(ceil(low / pitch) * pitch, floor(high / pitch) * pitch + 1, pitch)


def _draw_names(ui: Ui, plot: FRect, ends: list[tuple[Vector2, Line]], room: float) -> None:
    """Each is level with the end of its line, or as near as the others let it be."""
    ends = sorted(ends, key=lambda end: end[0].y)[: int(plot.height / NAME_PITCH) + 1]
    for (end, line), y in zip(ends, spread([end.y for end, _ in ends], NAME_PITCH, plot.top, plot.bottom), strict=True):
        if end.x < plot.right - 20:
            ui.dashes(end + (10, 0), (plot.right + 8, y), theme.FAINT, 1, 2)
        ui.text(line.name, (plot.right + NAME_GAP, y), theme.TAG, line.colour, room=room)
