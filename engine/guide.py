"""A position and its choices in words, for someone who cannot see the board."""

from collections.abc import Hashable, Iterator, Mapping
from math import atan2, pi
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, NamedTuple

from engine.events import SIDES, Side
from engine.maps.chart import Cell, Chart
from engine.rolls import Figure, Roll
from engine.state import Action, Answer, Choice, P, Question
from engine.words import listed, repeated

if TYPE_CHECKING:
    from engine.placing import Exits

Order = Literal["ask", "always", "never"]
Orders = Mapping[str, Order]
"""Standing orders, by the name of what they are about."""


class Report(NamedTuple):
    """One unit."""

    name: str
    side: Side
    standing: str  # where it is and how it fares
    conditions: tuple[Figure, ...] = ()  # always worth hearing
    figures: tuple[Figure, ...] = ()  # told on request


class Guide(Generic[P]):
    """This one knows only what all rulesets share. Each ruleset's says more."""

    rules: ClassVar[Mapping[type, str]] = {}  # the rule of each kind of action
    groups: ClassVar[Mapping[type, tuple[str, ...]]] = {}  # and its headings

    def heading(self, position: P) -> str:
        """In place of the round and its limit."""
        return ""

    def turn(self, position: P) -> str:
        """What the next decision hangs on. It is told again whenever it changes."""
        return ""

    def surroundings(self, position: P) -> list[str]:
        return []

    def reports(self, position: P) -> list[Report]:
        return [Report(unit.name, unit.side, "in play") for unit in position.units]

    def score(self, position: P, side: Side) -> Figure | None:
        """None in a game with no points."""
        return None

    def scores(self, position: P) -> list[Figure]:
        return [score for side in SIDES if (score := self.score(position, side))]

    def group(self, position: P, action: Action[P]) -> tuple[str, ...]:
        """The headings that it goes under in a long list, the widest first."""
        return self.groups.get(type(action), ())

    def about(self, position: P, action: Action[P]) -> Figure | None:
        """Its rule, with its cost as the value and what it does as the note."""
        rule = self.rules.get(type(action))
        return Figure(str(action), "", rule) if rule else None

    def about_answer(self, question: Question[Any], choice: Choice[Any]) -> Figure:
        return Figure(choice.label, "", question.rule)

    def rolls(self, position: P, action: Action[P]) -> tuple[Roll, ...]:
        """As the one who is choosing sees them."""
        return action.forecast(position)

    def repeated(self, action: Action[P], times: int) -> str:
        return repeated(action, times)

    def track(self, position: P) -> Hashable:
        """On a map, who is moving and where they have got to."""
        return None

    def arrival(self, position: P) -> str:
        """On a map, where a route that leads here leaves the unit. Elsewhere there are no routes, and it is empty."""
        return ""

    def standing_answer(self, position: P, question: Question[Any], given: Orders) -> Answer | None:
        return None


def cell_name(chart: Chart, cell: Cell) -> str:
    return "column {}, row {}".format(*chart.grid.col_row(cell))


def o_clock(right: float, ahead: float) -> str:
    return f"{round(atan2(right, ahead) * 6 / pi) % 12 or 12} o'clock"


def map_lines(chart: Chart, exits: "Exits", cell: Cell) -> Iterator[str]:
    margins = listed([f"{edge} {gap}" for edge, gap in chart.margins(cell).items()])
    yield f"The map has {chart.width} columns and {chart.height} rows, from 0 at the north-west corner."
    yield f"Room to its edges: {margins}."
    yield from (f"{side.title()} exits by the {listed(exits.of(side))} edge." for side in SIDES if exits.of(side))
