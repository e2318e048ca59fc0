"""A map as the rules see it: a set of cells, each with its terrain."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct

Cell = tuple[int, int]
"""Axial (q, r) on hexes; (x, y) on squares."""

Edge = Literal["north", "east", "south", "west"]
TerrainKind = Literal["open", "water", "cloud", "peak"]
Hazard = Literal["small", "medium", "large", "structure"]
Site = Literal["runway", "short runway", "highway", "road", "dirt strip", "deck"]
PEAK_LEVEL = 3


class Terrain(Struct, frozen=True, omit_defaults=True):
    """Each field but the first is set by the tile property of its name."""

    kind: TerrainKind = "open"
    elevation: Annotated[int, Meta(ge=0, le=200)] | None = None
    hazard: Hazard | None = None
    hazard_height: Annotated[int, Meta(ge=0, le=200)] = 1
    site: Site | None = None

    @property
    def level(self) -> int:
        """Its height, in squares' lengths."""
        return self.elevation if self.elevation is not None else PEAK_LEVEL * (self.kind == "peak")


class Grid(Struct, frozen=True):
    """How the map's columns and rows, counted from its top left, become cells."""

    shape: Literal["hex", "square"]
    pointy: bool = False  # hexes staggered by row; otherwise flat-topped and staggered by column
    even: bool = False  # the even columns or rows are the shifted ones

    def cell(self, col: int, row: int) -> Cell:
        if self.shape == "square":
            return col, row
        return (col - (row + self.even) // 2, row) if self.pointy else (col, row - (col + self.even) // 2)

    def col_row(self, cell: Cell) -> tuple[int, int]:
        q, r = cell
        if self.shape == "square":
            return cell
        return (q + (r + self.even) // 2, r) if self.pointy else (q, r + (q + self.even) // 2)


class Chart(Struct, frozen=True, cache_hash=True):
    grid: Grid
    width: int
    height: int
    legend: tuple[Terrain, ...]
    ground: bytes  # row by row, one index into the legend for each cell

    def at(self, cell: Cell) -> Terrain | None:
        """The cell's terrain, or None off the map."""
        col, row = self.grid.col_row(cell)
        if 0 <= col < self.width and 0 <= row < self.height:
            return self.legend[self.ground[row * self.width + col]]
        return None

    def holds(self, cell: Cell, kind: TerrainKind) -> bool:
        terrain = self.at(cell)
        return terrain is not None and terrain.kind == kind

    def cells(self) -> Iterator[Cell]:
        return (self.grid.cell(col, row) for row in range(self.height) for col in range(self.width))

    @property
    def centre(self) -> Cell:
        return self.grid.cell(self.width // 2, self.height // 2)

    def margins(self, cell: Cell) -> dict[Edge, int]:
        """How many cells lie between this one and each edge: 0 on the border, negative beyond it."""
        col, row = self.grid.col_row(cell)
        return {"north": row, "east": self.width - 1 - col, "south": self.height - 1 - row, "west": col}

    def on_border(self, cell: Cell) -> bool:
        return min(self.margins(cell).values()) == 0
