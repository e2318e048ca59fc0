"""Hexes in axial coordinates. A facing is 0 to 5, clockwise; on flat-topped hexes 0 is north."""

from functools import lru_cache

from engine.maps.chart import Cell, Grid

DIRECTIONS: tuple[Cell, ...] = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))


def compass(grid: Grid) -> tuple[str, ...]:
    """The six facings, named as the map is drawn."""
    if grid.pointy:
        return "north-west", "north-east", "east", "south-east", "south-west", "west"
    return "north", "north-east", "south-east", "south", "south-west", "north-west"


def ahead(cell: Cell, facing: int, hexes: int = 1) -> Cell:
    dq, dr = DIRECTIONS[facing]
    return cell[0] + dq * hexes, cell[1] + dr * hexes


def distance(start: Cell, end: Cell) -> int:
    dq, dr = end[0] - start[0], end[1] - start[1]
    return (abs(dq) + abs(dr) + abs(dq + dr)) // 2


def seen_from(cell: Cell, facing: int, other: Cell) -> Cell:
    """Where the other hex would lie if the viewer stood at (0, 0) with facing 0."""
    q, r = other[0] - cell[0], other[1] - cell[1]
    s = -q - r
    return ((q, r), (-s, -q), (r, s), (-q, -r), (s, q), (-r, -s))[facing]


def facings_apart(one: int, other: int) -> int:
    return min((one - other) % 6, (other - one) % 6)


def facing_toward(start: Cell, end: Cell) -> int:
    def how_far_ahead(facing: int) -> int:
        q, r = seen_from(start, facing, end)
        return -q - 2 * r

    return max(range(6), key=how_far_ahead)


def within(centre: Cell, reach: int) -> list[Cell]:
    span = range(-reach, reach + 1)
    return [(centre[0] + q, centre[1] + r) for q in span for r in span if abs(q + r) <= reach]


def lines_between(start: Cell, end: Cell) -> list[list[Cell]]:
    """The hexes strictly between two. A line that runs along hex edges has two readings, and both are given."""
    lines = _lines_to(end[0] - start[0], end[1] - start[1])
    return [[(start[0] + q, start[1] + r) for q, r in line] for line in lines]


@lru_cache(maxsize=4096)
def _lines_to(q: int, r: int) -> tuple[tuple[Cell, ...], ...]:
    length = distance((0, 0), (q, r))
    lines = (
        tuple(_nearest(q * step / length + nudge, r * step / length + 2 * nudge) for step in range(1, length))
        for nudge in (1e-6, -1e-6)
    )
    return tuple(dict.fromkeys(lines))


def _nearest(q: float, r: float) -> Cell:
    exact = q, r, -q - r
    rounded = [round(axis) for axis in exact]
    worst = max(range(3), key=lambda axis: abs(rounded[axis] - exact[axis]))
    rounded[worst] -= sum(rounded)
    return rounded[0], rounded[1]
