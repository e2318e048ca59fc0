"""From one state to the next."""

from collections.abc import Callable
from typing import Protocol

from engine.dice import Dice
from engine.events import Event
from engine.state import Action, Answer, P, Pause, State
from engine.table import Table, Unanswered

Result = tuple[State[P], list[Event]]


class Rules(Protocol[P]):
    """What the referee needs of a ruleset, or of a career."""

    @property
    def begin(self) -> Callable[[Table[P]], None]: ...
    @property
    def carry_on(self) -> Callable[[Table[P]], None]: ...


class Begin(Action[P], frozen=True):
    """The opening. It is run as an action because it too may pause, as when a Joker is dealt."""


def advance(ruleset: Rules[P], state: State[P], action: Action[P]) -> Result[P]:
    """The state and events after an action that is known to be legal."""
    if (pause := state.pause) is None:
        return run(ruleset, state.position, action, state.dice)
    assert isinstance(action, Answer)
    after, events = run(ruleset, pause.before, pause.action, state.dice, pause.faces, (*pause.answers, action))
    return after, events[pause.told :]


def run(
    ruleset: Rules[P],
    before: P,
    action: Action[P],
    dice: Dice,
    faces: tuple[int, ...] = (),
    answers: tuple[Answer, ...] = (),
) -> Result[P]:
    """Run an action from its start, as far as the answers reach."""
    table = Table(before, dice, faces, answers)
    try:
        if type(action) is Begin:
            ruleset.begin(table)
        else:
            action.perform(table)
            ruleset.carry_on(table)
    except Unanswered as stop:
        pause = Pause(before, action, tuple(table.faces), answers, len(table.events), stop.question)
        return State(table.position, table.dice, pause), table.events
    return State(table.position, table.dice), table.events
