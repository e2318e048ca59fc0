"""What is written and drawn over the map. It remembers where this frame's words are, so that none covers another."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from pygame import FRect, Vector2

from engine.events import SIDES
from engine.maps.chart import Cell
from engine.placing import Exits
from game.boards.grid.map_view import MapView
from game.boards.grid.tokens import Token
from game.ui import theme, widgets
from game.ui.controls import Control, Tip, Ui
from game.ui.odds_card import OddsCard, clear_place

MOST_NAMES, MOST_ARROWS = 24, 12  # more would hide the aircraft, and stray too far from their own
ARROW_STEP = 6  # degrees: each new angle is a picture to draw
RISK_DASHES = {theme.GOLD: 4, theme.DANGER: 9}  # round an arrow: the riskier, the more broken


def around(spot: Vector2, size: float) -> FRect:
    return FRect(0, 0, size, size).move_to(center=spot)


class Marks:
    def __init__(self, view: MapView) -> None:
        self._view = view
        self._clear = FRect()
        self.taken: list[FRect] = []

    def begin(self, clear: FRect, covered: list[FRect]) -> None:
        """`clear` is the part of the board that no panel ever hides."""
        self._clear, self.taken = clear, covered

    def is_free(self, rect: FRect) -> bool:
        return self._view.area.contains(rect) and rect.collidelist(self.taken) < 0

    @property
    def _foot(self) -> float:
        """Below this, the commands hide the map."""
        return self._clear.bottom + 38

    def _shows(self, spot: Vector2) -> bool:
        return self._view.area.collidepoint(spot) and spot.y < self._foot

    def in_sight(self, spot: Vector2) -> Vector2:
        """The spot itself or, if it is out of view, the place at the edge that lies toward it."""
        frame = self._clear.inflate(-24, -24)
        inside = frame.clipline(frame.center, spot)
        return spot if self._shows(spot) or not inside else Vector2(inside[1])

    def label(self, ui: Ui, text: str, spot: Vector2, gap: float, colour: str, stack: int = 4) -> FRect:
        """A tag beside a spot, wherever there is room. With none, it is left out."""
        box = ui.tag_box(text, spot)
        across, down = gap + box.width / 2, gap + box.height / 2
        for further in range(0, 23 * stack, 23):  # further tags stack up, above or below
            for shift in (0, down + further), (0, -down - further), (across, further), (-across, further):
                if self.is_free(rect := box.move(shift)):
                    self.taken.append(rect)
                    return ui.tag(text, rect.center, colour)
        return FRect()

    def names(self, ui: Ui, tokens: Sequence[Token]) -> None:
        """In a crowd, only the first tokens are named."""
        named = [(token, self._view.at(token.place)) for token in tokens if token.marker.present]
        self.taken += [around(spot, 0.7 * token.size) for token, spot in named]
        in_sight = [(token, spot) for token, spot in named if self._shows(spot)]
        stack = 1 if len(in_sight) > MOST_NAMES else 4  # in a crowd, a name further off would seem to be another's
        for token, spot in in_sight[:MOST_NAMES]:
            marker = token.marker
            tag = self.label(ui, marker.name + marker.note, spot, 0.64 * token.size, theme.SIDE[marker.side], stack)
            if tag and marker.health[0] < marker.health[1]:
                widgets.meter(ui, FRect(tag.left + 4, tag.bottom - 2, tag.width - 8, 4), *marker.health)

    def edge_markers(self, ui: Ui, tokens: Iterable[Token], look_at: Callable[[Vector2], object]) -> None:
        """An arrow at the board's edge for each unit beyond it, or in a crowd for the first few."""
        view = self._view
        corner = view.place_at(view.area.topleft)
        shown = FRect(corner, view.place_at((view.area.right, self._foot)) - corner)
        for token in [token for token in tokens if not shown.collidepoint(token.place)][:MOST_ARROWS]:
            spot = self._view.at(token.place)
            if (edge := self.in_sight(spot)) is not spot:
                name, colour = token.marker.name, theme.SIDE[token.marker.side]
                # Units in one direction line up along the edge.
                along = (spot - self._clear.center).rotate(90).normalize() * 26
                places = (around(edge + along * step, 24).clamp(self._clear) for step in (0, 1, -1, 2, -2, 3, -3))
                if rect := next(filter(self.is_free, places), None):
                    self.taken.append(rect)
                    ui.add(Control(rect, f"Look at {name}", partial(look_at, token.place)))
                    ui.circle(rect.center, 11, theme.GLASS, colour, 1.5)
                    angle = Vector2(0, -1).angle_to(spot - rect.center)
                    ui.icon("arrow", rect.center, 14, colour, ARROW_STEP * round(angle / ARROW_STEP))
                    self.label(ui, name, Vector2(rect.center), 14, colour)

    def exits(self, ui: Ui, exits: Exits) -> None:
        view, world = self._view, self._view.camera.world
        edges = {
            "north": (world.topleft, world.topright),
            "east": (world.topright, world.bottomright),
            "south": (world.bottomleft, world.bottomright),
            "west": (world.topleft, world.bottomleft),
        }
        for side in SIDES:
            for edge in exits.of(side):
                if seen := view.area.inflate(-4, -4).clipline(*map(view.at, edges[edge])):
                    ui.dashes(*seen, theme.SIDE[side], 4, 12)
                    self.label(ui, f"{side.title()}'s exit", Vector2(seen[0]).lerp(seen[1], 0.5), 4, theme.SIDE[side])

    def route(self, ui: Ui, cells: Sequence[Cell], colour: str = theme.WHITE) -> None:
        spots = [self._view.spot(cell) for cell in cells]
        ui.line(spots, theme.BACKGROUND, 6)
        ui.line(spots, colour, 3)

    def arrow(
        self,
        ui: Ui,
        cell: Cell,
        angle: float,
        colour: str,
        name: str,
        click: Callable[[], object],
        tip: Tip,
        gap: float = 22,
    ) -> None:
        """A button beside a cell, to face that way there."""
        spot = self._view.spot(cell) + Vector2(0, -max(gap, 0.55 * self._view.cell_size)).rotate(angle)
        hovered = ui.add(Control(around(spot, 20), name, click, tip=tip))
        ui.circle(spot, 10, colour if hovered else theme.GLASS)
        ui.circle(spot, 10, None, colour, 1.5, RISK_DASHES.get(colour, 0))
        ui.icon("arrow", spot, 13, theme.BACKGROUND if hovered else colour, angle)

    def odds(
        self,
        ui: Ui,
        card: OddsCard,
        vital: Sequence[Cell],
        lit: Iterable[Cell],
        open_roll: Callable[[int], object] | None,
    ) -> None:
        """The card, near the first of the vital cells but over none of them."""
        view = self._view
        keep_clear = [(around(view.spot(cell), max(70, 2 * view.cell_size)), 100.0) for cell in vital]
        keep_clear += [(rect, 12) for rect in self.taken]
        keep_clear += [(around(view.spot(cell), 8), 0.15) for cell in lit]
        card.draw(ui, clear_place(card.size(ui), view.spot(vital[0]), self._clear, keep_clear), open_roll)
