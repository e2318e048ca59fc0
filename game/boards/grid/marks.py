"""What a plan draws over the map, and the exits. Each mark tells the labels to keep off it."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from pygame import Vector2

from engine.events import SIDES, Side
from engine.maps.chart import Cell
from engine.placing import Exits
from game.boards.grid.labels import Labels
from game.boards.grid.tokens import Token
from game.ui import theme
from game.ui.controls import Control, Tip, Ui
from game.ui.odds_card import OddsCard
from game.ui.spacing import CROWDED, around, clear_place

# Over the cells in reach. They are dark, so that they show on land as well as on the sea.
WASHES = {theme.SAFE: "#2a9c86", theme.GOLD: "#3d3514", theme.DANGER: "#57201f"}
EXIT_DASH = 12
RISK_DASHES = {theme.GOLD: 4, theme.DANGER: 9}  # round an arrow: the riskier, the more broken


class Marks(Labels):
    def exits(self, ui: Ui, exits: Exits) -> None:
        self.exit_lines(ui, exits)
        self.exit_names(ui, exits)

    def exit_lines(self, ui: Ui, exits: Exits) -> None:
        for side, start, end in self._exits_in_view(exits):
            # Red's dashes fall in the gaps between Blue's, where they share an edge.
            ui.dashes(start.move_towards(end, EXIT_DASH * (side == "red")), end, theme.SIDE[side], 4, EXIT_DASH)
            self.keep_off((start, end))

    def exit_names(self, ui: Ui, exits: Exits) -> None:
        for side, start, end in self._exits_in_view(exits):
            # The middle comes last, since the view keeps the lit cells there.
            spots = (start.lerp(end, share) for share in (0.15, 0.85, 0.05, 0.95, 0.3, 0.7, 0.5))
            self.label(ui, f"{side.title()}'s exit", next(filter(self._shows, spots), start), 4, theme.SIDE[side])

    def _exits_in_view(self, exits: Exits) -> Iterator[tuple[Side, Vector2, Vector2]]:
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
                    yield side, Vector2(seen[0]), Vector2(seen[1])

    def route(self, ui: Ui, cells: Sequence[Cell], colour: str = theme.WHITE) -> None:
        spots = [self._view.spot(cell) for cell in cells]
        ui.line(spots, theme.BACKGROUND, 6)
        ui.line(spots, colour, 3)
        self.keep_off(spots)

    def line_of_fire(self, ui: Ui, start: Cell, target: Token) -> None:
        ends = self._view.spot(start), self._view.at(target.place)
        ui.dashes(*ends, theme.GOLD, 2.5)
        self.keep_off(ends)

    def ghost(self, ui: Ui, token: Token, cell: Cell, angle: float) -> None:
        token.draw_ghost(ui, cell, angle, 0.7)
        self.taken.append(around(self._view.spot(cell), token.size))

    def arrow(
        self,
        ui: Ui,
        token: Token,
        cell: Cell,
        angle: float,
        colour: str,
        name: str,
        click: Callable[[], object],
        tip: Tip,
    ) -> None:
        """A button beside the token's ghost, to face that way there."""
        spot = self._view.spot(cell) + Vector2(0, -max(28, 0.45 * token.size + 10)).rotate(angle)
        self.taken.append(rect := around(spot, 20))
        hovered = ui.add(Control(rect, name, click, tip=tip))
        ui.circle(spot, 10, colour if hovered else theme.GLASS)
        ui.circle(spot, 10, None, colour, 1.5, RISK_DASHES.get(colour, 0))
        ui.icon("arrow", spot, 13, theme.BACKGROUND if hovered else colour, angle)

    def odds(
        self,
        ui: Ui,
        card: OddsCard,
        vital: Sequence[Cell],
        units: Iterable[Token],
        lit: Iterable[Cell],
        open_roll: Callable[[int], object] | None,
    ) -> None:
        """The card, near the first of the vital cells but over none of them."""
        view = self._view
        keep_clear = [(around(view.spot(cell), max(70, 2 * view.cell_size)), 3.0 * CROWDED) for cell in vital]
        keep_clear.append((around(view.spot(vital[0]), 200), 2.5))  # room for the names there
        keep_clear += [(rect, 30 * CROWDED) for rect in self._panels]
        keep_clear += [(around(view.at(token.place), 1.5 * token.size), CROWDED) for token in units]
        keep_clear += [(around(start.lerp(end, share), 30), 3) for start, end in self.lines for share in (0.3, 0.7)]
        keep_clear += [(rect, 12) for rect in self.taken]
        keep_clear += [(around(view.spot(cell), 8), 0.15) for cell in lit]
        self._card = clear_place(card.size(ui), view.spot(vital[0]), self._clear, keep_clear)
        self.taken.append(self._card.inflate(14, 8))
        card.draw(ui, self._card, open_roll)
