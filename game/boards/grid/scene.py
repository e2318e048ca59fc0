"""A map with units on it, and a view that follows them as events play out. It takes no orders."""

from abc import abstractmethod

from pygame import FRect, Surface, Vector2

from engine.events import Event
from engine.maps.chart import Cell, Chart
from engine.placing import Exits
from engine.scenario import Scenario
from engine.state import P
from game import sprites
from game.boards.board import Board
from game.boards.effects import Effects
from game.boards.grid.map_view import MapView
from game.boards.grid.marks import Marks
from game.boards.grid.tokens import Marker, Token, draw_tokens
from game.ui import theme
from game.ui.controls import Ui

TOP_STRIP, BOTTOM_BAR = 54, 120  # points kept clear for the turn order and the commands
MOST_TRAILS = 12


class MapScene(Board[P]):
    scene_sizes = 44.0, 84.0  # the range of cell sizes behind the title
    flowing = frozenset({"move", "turn"})  # events that run on without waiting for the aircraft to settle

    def __init__(self, scenario: Scenario[P], chart: Chart, exits: Exits) -> None:
        super().__init__(scenario)
        self.exits = exits
        self.view = MapView(chart, scenario.map_path)
        self.effects = Effects(self.view)
        self.tokens = [Token(marker, self.view) for marker in self.markers()]
        self.marks = Marks(self.view)
        self.watched: tuple[Token, ...] = ()  # this turn's last attacker and target
        self._pause = 0.0  # before a turn

    @abstractmethod
    def markers(self) -> list[Marker]: ...

    @abstractmethod
    def act_out(self, event: Event, token: Token, target: Token) -> float:
        """Like `show`, for something that a unit does. If it has no target, that is the unit itself."""

    # Animation

    def token(self, name: object) -> Token:
        return next(token for token in self.tokens if token.marker.name == name)

    def catch_up(self, position: P, *, jump: bool = False) -> None:
        before = self.turn
        super().catch_up(position, jump=jump)
        if jump:
            self.tokens = [Token(marker, self.view) for marker in self.markers()]
            self.effects.clear()
        else:
            for number, marker in enumerate(self.markers()):
                if self.tokens[number].marker.present:
                    self.tokens[number].follow(marker)
                elif marker.present:
                    self.tokens[number] = Token(marker, self.view)
        if before != self.turn:
            self.watched, self._pause = (), 0.35
            self._follow(self.tokens[self.active].place)

    def ready_for(self, event: Event | None) -> bool:
        if self._pause > 0:
            return False
        return (event is not None and event.kind in self.flowing) or all(
            token.settled for token in self.tokens if token.marker.present and token.opacity == 1
        )

    def show(self, event: Event) -> float:
        if "unit" not in event.facts:
            return super().show(event)
        token, target = self.token(event.facts["unit"]), self.token(event.facts.get("target", event.facts["unit"]))
        return self.act_out(event, token, target)

    def shoot_down(self, token: Token) -> float:
        self.effects.blast(token.place, 1.15)
        token.leave(falling=True)
        return 1.0

    def fly(self, token: Token, cell: Cell, seconds: float) -> float:
        token.fly_to(cell, seconds)
        self._follow(self.view.camera.place(cell))
        return seconds

    def watch(self, *tokens: Token) -> None:
        self.watched = tokens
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
            # While the sides are too far apart to show together, it follows whoever is flying.
            here, reach = self.tokens[self.active].place, (stage.height - 240) / self.scene_sizes[0] * self.view.unit
            near = [token.place for token in self.present if here.distance_to(token.place) < reach]
            self.view.bring_into_view(near or [here], stage.inflate(0, -120), self.scene_sizes)
            if opening or ui.still:
                self.view.arrive()
        with ui.clipped(area):
            self.view.draw(ui)
            self._draw_units(ui, self._visible(), ring=False)
            if whole:
                self.marks.begin(area, [])
                self.marks.names(ui, self._visible())
                self.marks.exits(ui, self.exits)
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
