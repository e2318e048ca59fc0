"""What the battle screen needs from a ruleset's board."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Sequence
from copy import copy
from typing import TYPE_CHECKING, Generic, Self

from pygame import FRect, Surface

from engine.events import Event, Side
from engine.match import Match
from engine.rolls import Figure
from engine.scenario import Scenario
from engine.state import Action, P
from game.standing_orders import StandingOrders
from game.ui.controls import Ui
from game.ui.unit_card import UnitCard

if TYPE_CHECKING:
    from game.screens.lineup import LineupScreen

READING_TIME = 0.4  # seconds for an event that has no animation
POSTER_HEIGHT = 360  # of a scene, before it is shrunk to a mission's card


class Board(ABC, Generic[P]):
    help: tuple[tuple[str, str], ...] = ()  # each command, and what it does
    view_help: tuple[tuple[str, str], ...] = ()  # the same, for looking around
    narrates = False  # whether it shows questions, dice and whose turn it is in its own way
    skippable = True  # whether a click or Space hurries its animation. In a replay they do not
    legend = ""  # what the marks on the board mean
    lineup: "type[LineupScreen[P]] | None" = None  # the screen on which the player picks the flight, if they do

    def __init__(self, scenario: Scenario[P]) -> None:
        self.scenario = scenario
        self.position = scenario.start  # the one on show, which lags the match while events play
        self.coming = scenario.start  # the one that they lead to
        self.standing_orders = StandingOrders(scenario.ruleset.key)
        self.pinned: int | None = None  # the unit whose card was last asked for
        self.inspected: int | None = None  # the unit under the pointer, or else the pinned one
        self.queued: deque[Action[P]] = deque()  # asked for, and not yet played

    # What to say about a position

    @property
    def active(self) -> int:
        """The unit whose turn it is."""
        return self.position.active.id

    @property
    def on_card(self) -> int:
        """The unit whose card is on show."""
        return self.active if self.inspected is None else self.inspected

    @property
    def turn(self) -> tuple[int, int]:
        """Changes whenever a new turn begins."""
        return self.active, self.position.round

    @property
    def progress(self) -> str:
        return self.scenario.ruleset.progress(self.position)

    @abstractmethod
    def card(self, unit: int) -> UnitCard: ...

    def card_in(self, position: P, unit: int) -> UnitCard:
        """The card of a unit in some other position."""
        return self.moved_to(position).card(unit)

    def moved_to(self, position: P) -> Self:
        """A stand-in, to describe some other position."""
        other = copy(self)
        other.position = other.coming = position
        return other

    def inspect_next(self) -> None:
        shown = self.on_card if self.pinned is None else self.pinned
        self.inspected = self.pinned = (shown + 1) % len(self.position.units)

    def score(self, side: Side) -> Figure | None:
        return self.scenario.ruleset.guide.score(self.position, side)

    # Animation

    def expect(self, events: Sequence[Event], position: P) -> None:
        """These events are about to be told, and lead there."""
        self.coming = position

    def catch_up(self, position: P, *, jump: bool = False) -> None:
        """The events are told, and this is where they led. With `jump` it came from nowhere, as after an undo."""
        before, self.position = self.turn, position
        if self.turn != before:
            self.inspected = self.pinned = None
        if jump:
            self.queued.clear()

    def ready_for(self, event: Event | None) -> bool:
        """Whether what is playing has gone far enough for this event, or with None for a new turn."""
        return True

    def show(self, event: Event) -> float:
        """Start an event's animation. Returns the seconds before the next may start."""
        return READING_TIME

    def update(self, seconds: float) -> bool:
        """Returns whether anything still moves."""
        return False

    # Drawing

    @abstractmethod
    def draw(self, ui: Ui, area: FRect, match: Match[P] | None) -> None:
        """The board with its controls, covering all of `area`. `match` is given while a person is to decide."""

    @abstractmethod
    def draw_scene(self, ui: Ui, area: FRect, *, whole: bool) -> None:
        """The board as a picture, for menus: all of it with names, or the action from close by."""

    def poster(self, size: tuple[int, int]) -> Surface:
        """A picture for the mission's card."""
        ui = Ui(Surface(size, depth=32), size[1] / POSTER_HEIGHT)
        self.draw_scene(ui, ui.area, whole=False)
        return ui.surface

    def look_at_the_action(self) -> None:
        """After a jump, on a board whose view can be elsewhere."""

    def sharpen(self) -> None:
        """Finish now whatever drawing would improve over the next frames."""

    # Orders

    def order(self, *actions: Action[P]) -> None:
        self.queued.extend(actions)

    def next_order(self, match: Match[P]) -> Action[P] | None:
        """The next action of what the person has asked for, or else what their standing orders answer."""
        if (action := self.next_queued(match)) or not (question := match.question):
            return action
        return match.ruleset.guide.standing_answer(match.position, question, self.standing_orders.given)

    def next_queued(self, match: Match[P]) -> Action[P] | None:
        """Any that is no longer legal is dropped."""
        while self.queued:
            if not match.why_not(action := self.queued.popleft()):
                return action
        return None
