"""A map on which a person plans turns. A ruleset adds its markers, its animations and its planning."""

from abc import abstractmethod
from collections.abc import Iterable
from functools import partial

from pygame import FRect

from engine.maps.chart import Cell, Chart, Terrain
from engine.match import Match
from engine.placing import Exits
from engine.scenario import Scenario
from engine.state import Action, Answer, P
from game.boards.grid.scene import MapScene
from game.ui import theme, turn_order
from game.ui.controls import Ui
from game.ui.spacing import around

BROKEN_OFF = "A roll or a kill has changed things. Plan the rest of this turn."
# The most room that the battle screen takes at the board's foot: for dice, and for a tall question or a wide one.
DICE, QUESTION = [(460, 72)], [(540, 252), (940, 114)]


class GridBoard(MapScene[P]):
    view_help = (
        ("Right-click", "Drop the plan; on a button or a figure, open its rule"),
        ("Drag, or W A S D", "Pan. C centres on the unit whose turn it is"),
        ("Wheel, or + −", "Zoom"),
        ("Point at a unit, or I", "See its card and its arcs"),
    )
    cell_sizes = 35.0, 62.0  # the range that the view chooses from by itself

    def __init__(self, scenario: Scenario[P], chart: Chart, exits: Exits) -> None:
        super().__init__(scenario, chart, exits)
        self.pointed: Cell | None = None  # the cell under the pointer
        self.opened_roll: int | None = None  # on the odds card, if one was chosen
        self.notice = ""  # a word about the plan, such as why it is not what was asked for
        self._framed: object = None
        self._asked: object = None

    @abstractmethod
    def places(self) -> list[turn_order.Place]: ...

    @abstractmethod
    def about(self, terrain: Terrain) -> str:
        """What that ground does, if anything."""

    # Planning

    @abstractmethod
    def click(self, match: Match[P], cell: Cell) -> bool:
        """Returns whether the click was an order."""

    @abstractmethod
    def cancel(self) -> None: ...

    @abstractmethod
    def next_target(self) -> None:
        """Plan an attack on the enemy after the one that is planned for."""

    @abstractmethod
    def of_interest(self) -> Iterable[Cell]:
        """What a person should see when their turn comes."""

    def prepare(self) -> bool:
        """A chore for the pause before a turn: a little of the work of planning it. Returns whether there is more."""
        return False

    def open_roll(self, number: int) -> None:
        self.opened_roll = number

    @abstractmethod
    def goes_to_plan(self, position: P, steps_left: int) -> bool:
        """Whether that is where the plan being flown expected to be, with so many of its steps to come."""

    def next_order(self, match: Match[P]) -> Action[P] | None:
        """A plan waits for a question, and is dropped once it goes astray. A shot with no target is left out."""
        if match.question:
            return self.queued.popleft() if self.queued and isinstance(self.queued[0], Answer) else None
        while self.queued and self.goes_to_plan(match.position, len(self.queued)):
            if (action := self.queued.popleft()) in match.actions():
                return action
        if self.queued and self._framed == (match.position.active.id, match.position.round):
            self.notice = BROKEN_OFF
            self.reframe()
        self.queued.clear()
        return None

    def catch_up(self, position: P, *, jump: bool = False) -> None:
        self.notice = ""
        super().catch_up(position, jump=jump)

    # Drawing, from the ground up

    @abstractmethod
    def draw_under(self, ui: Ui, match: Match[P] | None) -> None:
        """What lies between the ground and the units."""

    @abstractmethod
    def draw_plan(self, ui: Ui) -> None:
        """What lies over the units while a person plans. Their names are written afterwards, clear of it."""

    @abstractmethod
    def draw_panels(self, ui: Ui) -> None: ...

    @abstractmethod
    def draw_odds(self, ui: Ui) -> None:
        """The card of the plan's rolls, clear of the panels."""

    @abstractmethod
    def draw_notes(self, ui: Ui) -> None:
        """Last, in the room that the names have left."""

    def draw(self, ui: Ui, area: FRect, match: Match[P] | None) -> None:
        opening, planning = not self.view.area, match is not None and not match.question
        self.view.fit(ui, area)
        self._frame(match, opening)
        if ui.still:
            self.view.arrive()
        self._take_input(ui, match)
        with ui.clipped(area):
            self.view.draw(ui)
            if self._pause > 0 and self.position.outcome is None:
                ui.later(self.prepare)
            foot = [] if planning else QUESTION if match else DICE
            self.marks.begin(self.clear_area, [FRect((0, 0), size).move_to(midbottom=area.midbottom) for size in foot])
            self.marks.exit_lines(ui, self.exits)
            self.draw_under(ui, match)
            looks, visible = [token.looks for token in self.tokens], self._visible()
            ring = self.position.outcome is None
            ui.keep("units", (self.view.viewpoint, self.position, looks), partial(self._draw_units, ui, visible, ring))
            self.effects.draw(ui)
            if planning:
                self.draw_plan(ui)
            self._draw_panels(ui, planning)
            if planning:
                self.draw_odds(ui)
            self.marks.names(ui, visible)
            self.marks.edge_markers(ui, self._nearest_first(self.present), self._follow)
            self.marks.exit_names(ui, self.exits)
            if planning:
                self.draw_notes(ui)

    def _draw_panels(self, ui: Ui, planning: bool) -> None:
        first = len(ui.controls)
        self.view.draw_minimap(ui, ((token.place, token.marker.side) for token in self.present))
        pointed_unit = ui.keep("turn order", (self, self.position), partial(self._draw_order, ui))
        self.inspected = self.inspected if pointed_unit is None else pointed_unit
        if planning:
            self.draw_panels(ui)
            ui.hotkey("tab", self.next_target, "Plan an attack on the next enemy")
            self._draw_notice(ui)
        self.marks.cover(control.rect for control in ui.controls[first:] if control.rect)

    def _draw_notice(self, ui: Ui) -> None:
        spot = self.clear_area.move(0, 14).midtop
        terrain = self.pointed and self.view.chart.at(self.pointed)
        if words := self.notice or (terrain and self.about(terrain)):
            self.marks.taken.append(ui.tag(words, spot, theme.GOLD if self.notice else theme.TEXT))

    def _draw_order(self, ui: Ui) -> int | None:
        return turn_order.draw(ui, self.view.area, self.places(), self.active, self.look_at)

    # The pointer and the view

    def _take_input(self, ui: Ui, match: Match[P] | None) -> None:
        over_map = self.view.controls(ui, partial(self._click, ui, match), self.cancel)
        ui.hotkey("c", self._centre, "Centre on the unit whose turn it is")
        self.pointed = self.view.cell_at(ui.pointer) if over_map else None
        pointed_unit = self.unit_at(self.pointed)
        self.inspected = self.pinned if pointed_unit is None else pointed_unit

    def _click(self, ui: Ui, match: Match[P] | None) -> None:
        cell, self.notice = self.view.cell_at(ui.pointer), ""
        self.pinned = None if match and self.click(match, cell) else self.unit_at(cell)

    def _centre(self) -> None:
        self.view.bring_into_view([self.tokens[self.active].place], self.clear_area, (self.view.cell_size,) * 2)

    def _frame(self, match: Match[P] | None, opening: bool) -> None:
        """Point the view at the start, at each person's turn, and at whoever is asked a question."""
        turn, clear = self.turn, self.clear_area
        question = match.question if match else None
        if question is not self._asked:
            self._asked, self.pinned = question, question.unit.id if question else None
            if question:
                above = clear.move_to(height=self.view.area.bottom - QUESTION[0][1] - clear.top)
                asked = self.tokens[question.unit.id]
                places = [token.place for token in (self.watched if asked in self.watched else [asked])]
                self.view.bring_into_view(places, above.inflate(-80, -40))
        if match and not question and self._framed != turn:
            places = [self.view.camera.place(cell) for cell in self.of_interest()]
            sizes = None if self.view.zoomed_by_hand else self.cell_sizes
            self.view.bring_into_view(places, frame := clear.inflate(-24, -16), sizes)
            minimap = self.view.minimap_frame.inflate(40, 40)
            if any(minimap.collidepoint(self.view.on_arrival(place)) for place in places):
                self.view.bring_into_view(places, frame.move_to(width=minimap.left - frame.left), sizes)
            self._framed = turn
        elif opening:
            self.view.bring_into_view([token.place for token in self.present or self.tokens], clear, self.cell_sizes)
        if opening:
            self.view.arrive()

    def reframe(self) -> None:
        self._framed = None

    def reveal(self, cell: Cell) -> None:
        """Where a plan ends, if that is out of the clear."""
        if not self.clear_area.contains(around(self.view.spot(cell), 40)):
            self._follow(self.view.camera.place(cell))
