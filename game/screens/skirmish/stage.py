"""The middle of the builder: a picture of the battle or, where units stand on a map, the map to place them on."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect, Vector2

from engine.maps.chart import Cell
from game.boards.grid.board import GridBoard
from game.boards.grid.tokens import Token
from game.screens.skirmish.bench import Bench
from game.ui import theme
from game.ui.controls import Control, Tip, Ui
from game.ui.settings import Row
from game.ui.spacing import around

NUDGES = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
LONG_NUDGE = 5  # cells, with Shift
HINT = "Drag a unit to move it and its arrow to turn it, or use the arrow keys, Q and E. The wheel zooms."
UP = Vector2(0, -1)


class Stage:
    def __init__(self, bench: Bench, select: Callable[[int], object]) -> None:
        self._bench, self._select = bench, select
        self._carried: Cell | None = None  # where the selected unit would be dropped
        self._turned: int | None = None  # and by how many facings it would be turned
        self._followed: object = None

    def draw(self, ui: Ui, area: FRect) -> None:
        board = self._bench.board
        if isinstance(board, GridBoard):
            area = area.move_to(height=area.height - 20)
            ui.text(HINT, (area.centerx, area.bottom + 14), theme.SMALL, theme.QUIET, "center")
            with ui.clipped(area):
                self._draw_map(ui, area, board)
        else:
            board.draw_scene(ui, area, whole=True)
        ui.box(area, None, theme.LINE, radius=0)

    def _draw_map(self, ui: Ui, area: FRect, board: GridBoard[Any]) -> None:
        view, token = board.view, board.tokens[self._bench.selected]
        self._frame(ui, area, board, token)
        view.controls(ui, lambda: None, lambda: None)
        view.draw(ui)
        # Each change makes new tokens, so the selected one stands for all that is shown.
        ui.keep("forces", (view.viewpoint, token, self._turned), partial(self._draw_units, ui, area, board, token))
        if self._carried:
            view.light(ui, [self._carried], theme.faded(theme.GOLD, 0.3), theme.GOLD)
            token.draw_ghost(ui, self._carried, token.angle, 0.8)
        for key, by in NUDGES.items():
            ui.hotkey(key, partial(self._nudge, ui, by), "Move the unit")

    def _draw_units(self, ui: Ui, area: FRect, board: GridBoard[Any], token: Token) -> None:
        board.marks.begin(area, [])
        for number, each in enumerate(board.tokens):
            if area.collidepoint(board.view.at(each.place)):
                self._draw_unit(ui, area, board, number, each)
        token.draw_ring(ui, 0.62, theme.GOLD)
        self._draw_handle(ui, area, board, token)
        board.marks.names(ui, board.tokens)
        board.marks.exits(ui, board.exits)

    def _frame(self, ui: Ui, area: FRect, board: GridBoard[Any], token: Token) -> None:
        """Start with the whole map, and keep the selected unit in view."""
        view, opening = board.view, not board.view.area
        view.fit(ui, area)
        if opening:
            view.show_all()
        elif self._followed != (token, self._bench.selected) and not area.collidepoint(view.at(token.place)):
            view.bring_into_view([token.place], area.inflate(-80, -80))
        self._followed = token, self._bench.selected

    def _draw_unit(self, ui: Ui, area: FRect, board: GridBoard[Any], number: int, token: Token) -> None:
        def carry(_: Vector2) -> None:
            if number != self._bench.selected:
                self._select(number)
            self._carried = board.view.cell_at(ui.pointer) if area.collidepoint(ui.pointer) else None

        grip = around(board.view.at(token.place), max(22, 0.8 * token.size)).clip(area)
        select = partial(self._select, number)
        if ui.add(Control(grip, f"Move {token.marker.name}", select, drag=carry, drop=partial(self._drop, board))):
            token.draw_ring(ui, 0.62, theme.WHITE, 1.5)
        if token.marker.present:
            token.draw(ui)
        else:  # it joins later
            token.draw_ghost(ui, token.marker.cell, token.angle, 0.5)

    def _drop(self, board: GridBoard[Any]) -> None:
        cell, self._carried = self._carried, None
        if cell:
            self._bench.change_unit(at=list(board.view.chart.grid.col_row(cell)))

    def _nudge(self, ui: Ui, by: tuple[int, int]) -> None:
        (col, row), cells = self._bench.skirmish.place_of(self._bench.selected), LONG_NUDGE if ui.shift else 1
        self._bench.change_unit(at=[col + cells * by[0], row + cells * by[1]])

    def _draw_handle(self, ui: Ui, area: FRect, board: GridBoard[Any], token: Token) -> None:
        facing = next((row for row in self._bench.unit_rows if row.option.key == "facing"), None)
        if facing is None:
            return
        centre, step = board.view.at(token.place), 360 / len(facing.option.values)

        def turn(_: Vector2) -> None:
            self._turned = round((UP.angle_to(ui.pointer - centre) - token.angle) / step)

        angle = token.angle + step * (self._turned or 0)
        if self._turned:
            token.draw_ghost(ui, token.marker.cell, angle, 0.8)
        spot = centre + UP.rotate(angle) * (0.62 * token.size + 12)
        tip = Tip("Turn", "Drag this round the unit, or click it to turn right.")
        grip, drop = around(spot, 22), partial(self._face, facing)
        hovered = ui.add(Control(grip.clip(area), "Turn", partial(facing.step, 1), tip=tip, drag=turn, drop=drop))
        board.marks.taken.append(grip)
        ui.circle(spot, 10, theme.GOLD if hovered else theme.GLASS, theme.GOLD, 1.5)
        ui.icon("arrow", spot, 13, theme.BACKGROUND if hovered else theme.GOLD, angle)
        ui.hotkey("q", partial(facing.step, -1), "Turn the unit")
        ui.hotkey("e", partial(facing.step, 1), "Turn the unit")

    def _face(self, facing: Row) -> None:
        turned, self._turned = self._turned, None
        if turned:
            facing.choose(facing.following(turned)[0])
