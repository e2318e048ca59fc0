"""A board that is a map with units on it. A ruleset adds its markers, its animations and its planning."""

from abc import abstractmethod
from collections.abc import Iterable
from functools import partial

from pygame import FRect, Surface, Vector2

from engine.events import Event
from engine.maps.chart import Cell, Chart
from engine.match import Match
from engine.placing import Exits
from engine.scenario import Scenario
from engine.state import P
from game import sprites
from game.boards.board import Board
from game.boards.effects import Effects
from game.boards.grid.map_view import MapView
from game.boards.grid.marks import Marks
from game.boards.grid.tokens import Marker, Token, draw_tokens
from game.ui import theme, turn_order
from game.ui.controls import Ui

TOP_STRIP, BOTTOM_BAR = 54, 120  # points kept clear for the turn order and the commands
MOST_TRAILS = 12


class GridBoard(Board[P]):
    view_help = (
        ("Right-click", "Drop the plan; on a button or a figure, open its rule"),
        ("Drag, or W A S D", "Pan. C centres on the unit whose turn it is"),
        ("Wheel, or + −", "Zoom"),
        ("Point at a unit, or I", "See its card and its arcs"),
    )
    cell_sizes = 35.0, 62.0  # the range that the view chooses from by itself
    scene_sizes = 44.0, 84.0  # and behind the title
    flowing = frozenset({"move", "turn"})  # events that run on without waiting for the aircraft to settle

    def __init__(self, scenario: Scenario[P], chart: Chart, exits: Exits) -> None:
        super().__init__(scenario)
        self.exits = exits
        self.view = MapView(chart, scenario.map_path)
        self.effects = Effects(self.view)
        self.tokens = [Token(marker, self.view) for marker in self.markers()]
        self.pointed: Cell | None = None  # the cell under the pointer
        self.marks = Marks(self.view)
        self.opened_roll: int | None = None  # on the odds card, if one was chosen
        self._framed: object = None
        self._asked: object = None
        self._pause = 0.0

    @abstractmethod
    def markers(self) -> list[Marker]: ...

    @abstractmethod
    def places(self) -> list[turn_order.Place]: ...

    @abstractmethod
    def draw_under(self, ui: Ui, match: Match[P] | None) -> None:
        """What lies between the ground and the units."""

    @abstractmethod
    def draw_over(self, ui: Ui, match: Match[P] | None) -> None: ...

    @abstractmethod
    def click(self, match: Match[P], cell: Cell) -> bool:
        """Returns whether the click was an order."""

    @abstractmethod
    def cancel(self) -> None: ...

    @abstractmethod
    def of_interest(self) -> Iterable[Cell]:
        """What a person should see when their turn comes."""

    def prepare(self) -> bool:
        """A chore for the pause before a turn: a little of the work of planning it. Returns whether there is more."""
        return False

    # Animation

    def token(self, name: object) -> Token:
        return next(token for token in self.tokens if token.marker.name == name)

    def catch_up(self, position: P, *, jump: bool = False) -> None:
        before = self.active, self.position.round
        super().catch_up(position)
        if jump:
            self.tokens = [Token(marker, self.view) for marker in self.markers()]
            self.effects.clear()
        else:
            for number, marker in enumerate(self.markers()):
                if self.tokens[number].marker.present:
                    self.tokens[number].follow(marker)
                elif marker.present:
                    self.tokens[number] = Token(marker, self.view)
        if before != (self.active, position.round):
            self.pinned, self._pause = None, 0.35
            self._follow(self.tokens[self.active].place)

    def ready_for(self, event: Event | None) -> bool:
        if self._pause > 0:
            return False
        return (event is not None and event.kind in self.flowing) or all(
            token.settled for token in self.tokens if token.marker.present and token.opacity == 1
        )

    def fly(self, token: Token, cell: Cell, seconds: float) -> float:
        token.fly_to(cell, seconds)
        self._follow(self.view.camera.place(cell))
        return seconds

    def watch(self, *tokens: Token) -> None:
        self._follow(*(token.place for token in tokens))

    def look_at(self, unit: int) -> None:
        self.pinned = unit
        self._follow(self.tokens[unit].place)

    def look_at_the_action(self) -> None:
        self.watch(self.tokens[self.active])
        self.view.arrive()

    def _follow(self, *places: Vector2) -> None:
        if self.view.area:
            self.view.bring_into_view(places, self.clear_area.inflate(-80, -40))

    def update(self, seconds: float) -> bool:
        self._pause -= seconds
        moving = [self.view.update(seconds), self.effects.update(seconds)]
        moving += [token.update(seconds) for token in self.tokens]
        return any(moving) or self._pause > 0

    def sharpen(self) -> None:
        self.view.arrive()
        self.view.stamps.clear()
        self.view.ground.finish(self.view.camera)

    # Drawing

    @property
    def clear_area(self) -> FRect:
        area = self.view.area
        return FRect(area.left + 8, area.top + TOP_STRIP, area.width - 16, area.height - TOP_STRIP - BOTTOM_BAR)

    @property
    def present(self) -> list[Token]:
        return [token for token in self.tokens if token.marker.present]

    def unit_at(self, cell: Cell | None) -> int | None:
        """The nearest whose picture covers that cell; of two in one cell, the higher. The active one comes last."""
        if cell is None:
            return None
        place, points = self.view.camera.place(cell), self.view.cell_size / self.view.unit
        gaps = {token: place.distance_to(token.place) * points for token in self.present}
        there = [token for token, gap in gaps.items() if token.marker.cell == cell or gap < 0.35 * token.size]
        nearest = min(
            there,
            key=lambda token: (token is self.tokens[self.active], round(gaps[token]), -token.marker.height),
            default=None,
        )
        return self.tokens.index(nearest) if nearest else None

    def draw(self, ui: Ui, area: FRect, match: Match[P] | None) -> None:
        opening = not self.view.area
        self.view.fit(ui, area)
        self._frame(match, opening)
        if ui.still:
            self.view.arrive()
        over_map = self.view.controls(ui, partial(self._click, ui, match), self.cancel)
        ui.hotkey(
            "c",
            lambda: self.view.bring_into_view(
                [self.tokens[self.active].place], self.clear_area, (self.view.cell_size,) * 2
            ),
            "Centre on the unit whose turn it is",
        )
        ui.hotkey("i", self.inspect_next, "See the next unit's card")
        self.pointed = self.view.cell_at(ui.pointer) if over_map else None
        pointed_unit = self.unit_at(self.pointed)
        self.inspected = self.pinned if pointed_unit is None else pointed_unit
        with ui.clipped(area):
            self.view.draw(ui)
            if self._pause > 0 and self.position.outcome is None:
                ui.later(self.prepare)
            self.marks.begin(
                self.clear_area, [area.move_to(height=TOP_STRIP - 6), self.view.minimap_frame, *self.covered(match)]
            )
            self.marks.exits(ui, self.exits)
            self.draw_under(ui, match)
            looks, visible = [token.looks for token in self.tokens], self._visible()
            ring = self.position.outcome is None
            ui.keep("units", (self.view.viewpoint, self.position, looks), partial(self._draw_units, ui, visible, ring))
            self.marks.names(ui, visible)
            self.effects.draw(ui)
            self.marks.edge_markers(ui, self._nearest_first(self.present), self._follow)
            self.view.draw_minimap(ui, ((token.place, token.marker.side) for token in self.present))
            self.draw_over(ui, match)
            pointed_unit = ui.keep("turn order", (self, self.position), partial(self._draw_order, ui))
            self.inspected = self.inspected if pointed_unit is None else pointed_unit

    def _draw_order(self, ui: Ui) -> int | None:
        return turn_order.draw(ui, self.view.area, self.places(), self.active, self.look_at)

    def covered(self, match: Match[P] | None) -> list[FRect]:
        """What the board's own panels hide."""
        area = self.view.area
        return [
            FRect((0, 0), size).move_to(midbottom=area.midbottom) for size in ((860, 70), (420, BOTTOM_BAR)) if match
        ]

    def _frame(self, match: Match[P] | None, opening: bool) -> None:
        """Point the view at the start, and again at each person's turn."""
        turn = self.active, self.position.round
        question = match.question if match else None
        if question is not self._asked:
            self._asked, self.pinned = question, None
            if question:
                self.look_at(question.unit.id)
        if match and not question and self._framed != turn:
            places = [self.view.camera.place(cell) for cell in self.of_interest()]
            self.view.bring_into_view(places, self.clear_area, None if self.view.zoomed_by_hand else self.cell_sizes)
            self._framed = turn
        elif opening:
            self.view.bring_into_view(
                [token.place for token in self.present or self.tokens], self.clear_area, self.cell_sizes
            )
        if opening:
            self.view.arrive()

    def reframe(self) -> None:
        self._framed = None

    def _click(self, ui: Ui, match: Match[P] | None) -> None:
        cell = self.view.cell_at(ui.pointer)
        self.pinned = None if match and self.click(match, cell) else self.unit_at(cell)

    def _nearest_first(self, tokens: list[Token]) -> list[Token]:
        """To the unit whose turn it is. In a crowd, these are the ones that get names, arrows and trails."""
        here = self.tokens[self.active].place
        return sorted(tokens, key=lambda token: here.distance_squared_to(token.place))

    def _visible(self) -> list[Token]:
        near = self.view.camera.visible.inflate(6 * self.view.unit, 6 * self.view.unit)
        visible = [token for token in self.tokens if token.opacity and near.collidepoint(token.place)]
        # A few keep their order, or their names would change places as the turn passes.
        return self._nearest_first(visible) if len(visible) > MOST_TRAILS else visible

    def _draw_units(self, ui: Ui, tokens: list[Token], ring: bool) -> None:
        for token in tokens[:MOST_TRAILS]:
            token.draw_trail(ui)
        if ring and (active := self.tokens[self.active]).marker.present:
            active.draw_ring(ui, 0.6, theme.WHITE)
        draw_tokens(ui, self.view, sorted(tokens, key=lambda token: token.marker.height))

    def draw_scene(self, ui: Ui, area: FRect, *, whole: bool) -> None:
        opening = not self.view.area
        self.view.fit(ui, area)
        if whole:
            self.view.show_all()
        else:
            stage = FRect(area.left + 0.4 * area.width, area.top, 0.6 * area.width, area.height)
            self.view.bring_into_view(
                [token.place for token in self.present or self.tokens], stage.inflate(0, -120), self.scene_sizes
            )
            if opening or ui.still:
                self.view.arrive()
        with ui.clipped(area):
            self.view.draw(ui)
            self.marks.begin(area, [])
            if whole:
                self.marks.exits(ui, self.exits)
            self._draw_units(ui, self._visible(), ring=False)
            if whole:
                self.marks.names(ui, self._visible())
            self.effects.draw(ui)

    def poster(self, size: tuple[int, int]) -> Surface:
        """The middle of the map, with the sides' chief units closing on each other."""
        world = self.view.camera.world
        picture = self.view.ground.picture(FRect((0, 0), size).fit(world.scale_by(0.8)), size)
        for side, across, angle in ("blue", 0.3, 68), ("red", 0.72, 250):
            fliers = [token.marker for token in self.tokens if token.marker.side == side]
            marker = max(fliers, key=lambda marker: (marker.height > 0, marker.size))
            spot, span = Vector2(across * size[0], (0.68 - 0.36 * across) * size[1]), round(0.6 * size[1])
            for layer, fall in (
                (sprites.shadow(marker.sprite, span, angle), 0.12),
                (sprites.sprite(marker.sprite, side, span, angle), 0),
            ):
                picture.blit(layer, layer.get_rect(center=spot + (fall * span, fall * span)))
        return picture
