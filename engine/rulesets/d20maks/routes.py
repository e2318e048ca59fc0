"""The route planner, for the mouse and the bots: where simple maneuvers can take a vehicle this turn, and how.

One fast turn has hundreds of thousands of end states, so they are never listed. Instead all the squares that can be
reached in one attitude at one cost are the bits of one number, and a move shifts them all at once. What each move
does to an attitude comes from the rules' own functions. A route is then read backward from its end.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, reduce
from operator import or_
from sys import maxsize
from typing import NamedTuple

from engine.maps.chart import Cell
from engine.rulesets.d20maks import flight
from engine.rulesets.d20maks.actions import STEP
from engine.rulesets.d20maks.attitudes import attitude_of, moves_from
from engine.rulesets.d20maks.bearings import can_strike, footprint
from engine.rulesets.d20maks.control import obstacle
from engine.rulesets.d20maks.flight import Limits, Pose
from engine.rulesets.d20maks.state import Battle, BattleAction
from engine.rulesets.d20maks.timing import move_refusal

MOST_WORK = 1_500_000_000  # bits shifted; a search that would take more looks less far ahead


class Move(NamedTuple):
    action: BattleAction
    start: int  # attitudes, by number
    end: int
    shift: int
    cost: int
    into: int  # the squares where it may end


class End(NamedTuple):
    """A place to stop. Its pose's `run` counts no further than the turn number."""

    pose: Pose
    attitude: int


def _span(start: int, far: int, size: int) -> tuple[int, int]:
    """The first and last column, or row, within reach. An aircraft on a deck may start well beyond the edge."""
    return min(start, max(-1, start - far)), max(start, min(size, start + far))


class Reach:
    """Every route that ends at one level, clear of the ground, hazards and other vehicles.

    A route may leave the map, and then ends on the first square beyond it, at whatever level it has reached.
    """

    def __init__(self, battle: Battle, level: int | None = None, *, margin: int = 0) -> None:
        """`margin` is the longest offset that `covering` will be given."""
        self._battle, self._unit = battle, battle.active
        self.start = start = self._unit.pose
        self.limits = battle.limits
        if move_refusal(battle):
            self.limits = Limits(0, 0, 0, True, None)
        self.level = start.z if level is None or self.limits.ceiling is None else level
        chart, far = battle.chart, max(0, self.limits.most - start.spent)
        # The window has a rim beyond the map, then blank columns so that no shift wraps round.
        self._left, self._right = _span(start.x, far, chart.width)
        self._top, self._bottom = _span(start.y, far, chart.height)
        self._margin, self._stride = margin, self._right - self._left + 2 + 2 * margin
        self._attitudes: list[Pose] = []
        self._numbers: dict[Pose, int] = {}
        self._moves: dict[int, list[Move]] = {}
        self._arrivals: dict[int, list[Move]] = defaultdict(list)
        self._clear: dict[int, int] = {}
        self._sparing: dict[int, list[int]] = {}
        self._inside = self._squares(b"1" * len(chart.legend))
        self._rim = self._window & ~self._inside
        self._layers: dict[int, dict[int, int]] = defaultdict(dict)
        self._explore()

    # Squares as bits

    def _bit(self, cell: Cell) -> int:
        return (cell[1] - self._top) * self._stride + cell[0] - self._left

    def _cells(self, board: int) -> Iterator[Cell]:
        bits, at = f"{board:b}"[::-1], -1
        while (at := bits.find("1", at + 1)) >= 0:
            row, column = divmod(at, self._stride)
            yield column + self._left, row + self._top

    @property
    def _window(self) -> int:
        return int(("1" * (self._right - self._left + 1)).zfill(self._stride) * (self._bottom - self._top + 1), 2)

    def _squares(self, legend: bytes) -> int:
        """Those on the map whose terrain is marked "1"."""
        chart = self._battle.chart
        left, right, top = max(0, self._left), min(chart.width - 1, self._right), max(0, self._top)
        if left > right:
            return 0
        rows = (
            chart.ground[y * chart.width + left : y * chart.width + right + 1]
            for y in range(top, min(chart.height - 1, self._bottom) + 1)
        )
        table = legend.ljust(256, b"0")
        bits = b"".join(row.translate(table).ljust(self._stride, b"0") for row in rows)
        return int(bits[::-1] or b"0", 2) << self._bit((left, top))

    def _open_at(self, z: int) -> int:
        if z not in self._clear:
            battle, unit = self._battle, self._unit
            legend = b"".join(b"0" if obstacle(battle, unit, terrain, z) else b"1" for terrain in battle.chart.legend)
            self._clear[z] = self._squares(legend) & ~self._occupied_at(z) | self._rim
        return self._clear[z]

    def _occupied_at(self, z: int) -> int:
        """D20-5. A vehicle on the surface follows the ground, so it keeps clear of others at any level."""
        battle, unit, board = self._battle, self._unit, 0
        for other in battle.units if battle.options.scale == "character" else ():
            if can_strike(unit, other) and (other.pose.z == z or not unit.airborne):
                for square in filter(self._holds, footprint(other, "character")):
                    board |= 1 << self._bit(square[:2])
        return board

    def _holds(self, place: tuple[int, ...]) -> bool:
        return self._left <= place[0] <= self._right and self._top <= place[1] <= self._bottom

    # Attitudes

    def _number(self, attitude: Pose) -> int:
        if attitude not in self._numbers:
            self._numbers[attitude] = len(self._attitudes)
            self._attitudes.append(attitude)
        return self._numbers[attitude]

    def _moves_from(self, attitude: int) -> list[Move]:
        if attitude not in self._moves:
            start, moves = self._attitudes[attitude], []
            for action, pose, end in moves_from(start, self.limits, self.start.z, self.level):
                into = self._inside if pose.place == start.place else self._open_at(pose.z)
                move = Move(action, attitude, self._number(end), pose.y * self._stride + pose.x, pose.spent, into)
                moves.append(move)
                self._arrivals[move.end].append(move)
            self._moves[attitude] = moves
        return self._moves[attitude]

    def _explore(self) -> None:
        layers, work = self._layers, 0
        layers[self.start.spent][self._number(attitude_of(self.start, self.limits))] = 1 << self._bit(self.start.cell)
        for spent in range(self.start.spent, self.limits.most + 1):
            if spent > max(layers) or (work := work + len(layers[spent]) * self._inside.bit_length()) > MOST_WORK:
                break
            for attitude, reached in list(layers[spent].items()):
                if board := reached & self._inside:
                    self._spread(board, attitude, spent)

    def _spread(self, board: int, attitude: int, spent: int) -> None:
        """Make every move from all these squares at once."""
        left = self.limits.most - spent
        for _, _, end, shift, cost, into in self._moves_from(attitude):
            if cost <= left and (moved := (board << shift if shift >= 0 else board >> -shift) & into):
                layer = self._layers[spent + cost]
                layer[end] = layer.get(end, 0) | moved

    # What can be reached

    @cached_property
    def _stops(self) -> list[list[tuple[int, int, int]]]:
        """For each heading, each cost and attitude with the squares where it may stop: level and cheap ones first."""
        stops: list[list[tuple[int, int, int]]] = [[] for _ in range(8)]
        for spent, layer in self._layers.items():
            for attitude, board in layer.items():
                pose = self._attitudes[attitude]
                may_stop = pose.z == self.level and (
                    spent >= self.limits.least or flight.may_stop(pose._replace(spent=spent), self.limits)
                )
                if board := board if may_stop else board & self._rim:
                    stops[pose.heading].append((spent, attitude, board))
        for each in stops:
            each.sort(key=lambda stop: (abs(self._attitudes[stop[1]].pitch), stop[0], -self._attitudes[stop[1]].run))
        return stops

    @cached_property
    def _by_heading(self) -> list[int]:
        return self._stopping_by(maxsize)

    def _stopping_by(self, most: int) -> list[int]:
        return [reduce(or_, [board for spent, _, board in stops if spent <= most], 0) for stops in self._stops]

    def cells(self, heading: int | None = None) -> list[Cell]:
        board = 0
        for each in self._by_heading if heading is None else [self._by_heading[heading]]:
            board |= each
        return list(self._cells(board))

    def covering(self, offsets: Iterable[tuple[int, Cell]], spare: int = 0) -> Callable[[Cell], bool]:
        """A test of a square: can it stop, with `spare` movement left, with the square at one of these offsets?

        Each offset comes with the heading that it must then be on.
        """
        if spare not in self._sparing:
            self._sparing[spare] = [board & self._inside for board in self._stopping_by(self.limits.most - spare)]
        boards, margin, covered = self._sparing[spare], self._margin, 0
        lift = margin * self._stride + margin  # so that no bit falls off the low end
        for heading, (dx, dy) in offsets:
            covered |= boards[heading] << lift + dy * self._stride + dx
        columns, rows = range(self._left - margin, self._right + margin + 1), range(self._top - margin, maxsize)
        return lambda cell: cell[0] in columns and cell[1] in rows and bool(covered >> lift + self._bit(cell) & 1)

    def end(self, cell: Cell, heading: int) -> End | None:
        """The best way to stop there with that heading, if there is one."""
        if not self._holds(cell) or not self._by_heading[heading] & (bit := 1 << self._bit(cell)):
            return None
        spent, attitude, _ = next(stop for stop in self._stops[heading] if stop[2] & bit)
        pose = self._attitudes[attitude]._replace(x=cell[0], y=cell[1], spent=spent)
        return End(pose if self._unit.airborne else pose._replace(z=self._battle.elevation(cell)), attitude)

    def ends(self, cell: Cell) -> list[End]:
        return [end for heading in range(8) if (end := self.end(cell, heading))]

    def route(self, end: End) -> tuple[BattleAction, ...]:
        """It turns early rather than late, and sideslips only where it must."""
        attitude, spent, bit = end.attitude, end.pose.spent, self._bit(end.pose.cell)
        actions = []
        while (attitude, spent) != (0, self.start.spent):
            moves = (move for move in self._arrivals[attitude] if self._leads_to(move, spent, bit))
            move = min(moves, key=self._reluctance)
            actions.append(move.action)
            attitude, spent, bit = move.start, spent - move.cost, bit - move.shift
        return tuple(reversed(actions))

    def _leads_to(self, move: Move, spent: int, bit: int) -> bool:
        """Whether this move can have been the last one on the way to that square, at that cost."""
        before = self._layers.get(spent - move.cost, {}).get(move.start, 0) & self._inside
        return bit >= move.shift and bool((before >> (bit - move.shift)) & (move.into >> bit) & 1)

    def _reluctance(self, move: Move) -> tuple[bool, bool, int]:
        return move.cost == flight.SLIP_COST, move.action is not STEP, -self._attitudes[move.start].run
