"""One game from start to finish. The window, the bots, the simulator and the tests all play through this."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Generic

from engine import saves
from engine.dice import Dice
from engine.errors import IllegalActionError
from engine.events import Event, Side
from engine.referee import Begin, advance
from engine.rolls import Roll
from engine.scenario import Scenario
from engine.state import Action, Answer, Outcome, P, Question, State, Step


class Match(Generic[P]):
    def __init__(self, scenario: Scenario[P], seed: int | None = None, *, script: Sequence[int] = ()) -> None:
        """Without a seed each game differs. The faces in `script` are the first dice to come up."""
        state, events = advance(scenario.ruleset, State(scenario.start, Dice.seeded(seed, script)), Begin())
        self._resume(scenario, [Step(None, "Begin", tuple(events), state)])

    @classmethod
    def from_steps(cls, scenario: Scenario[P], steps: Sequence[Step[P]]) -> Match[P]:
        """A match that goes on from the last of these steps."""
        match = cls.__new__(cls)
        match._resume(scenario, list(steps))
        return match

    def _resume(self, scenario: Scenario[P], steps: list[Step[P]]) -> None:
        self.scenario = scenario
        self.ruleset = scenario.ruleset
        self.steps = steps
        self.state = steps[-1].state
        self._offered: Sequence[Action[P]] | None = None

    @property
    def position(self) -> P:
        return self.state.position

    @property
    def outcome(self) -> Outcome | None:
        return self.state.position.outcome

    @property
    def side(self) -> Side:
        """Who decides."""
        return self.state.side

    @property
    def question(self) -> Question[Any] | None:
        """What a paused action is waiting to hear."""
        return self.state.pause.question if self.state.pause else None

    @property
    def events(self) -> list[Event]:
        return [event for step in self.steps for event in step.events]

    def actions(self) -> Sequence[Action[P]]:
        if self._offered is None:
            state = self.state
            if state.pause:
                self._offered = tuple([Answer(choice.label) for choice in state.pause.question.choices])
            else:
                self._offered = () if state.position.outcome else tuple(self.ruleset.actions(state.position))
        return self._offered

    def why_not(self, action: Action[P]) -> str | None:
        """Why an action is not offered, or None if it is."""
        if self._among_peers(action) or action in self.actions():
            return None
        if self.outcome:
            return "The game is over."
        if question := self.question:
            return f"First answer this: {question.prompt}"
        if type(action) not in self.ruleset.action_types:
            return f"It is not an action of {self.ruleset.title} at this point: choose one of match.actions()."
        return str(action.refusal(self.position) or "It is not one of match.actions().")

    def _among_peers(self, action: Action[P]) -> bool:
        if self._offered is not None or self.state.pause or self.outcome:
            return False
        return type(action) in self.ruleset.action_types and action in (action.peers(self.position) or ())

    def forecast(self, action: Action[P]) -> tuple[Roll, ...]:
        """The rolls that a legal action calls for, with their modifiers and exact odds."""
        self._insist_on(action)
        if (question := self.question) and (choice := question.choice(action)):
            return choice.value.forecast(self.position) if isinstance(choice.value, Action) else choice.rolls
        return action.forecast(self.position)

    def play(self, action: Action[P]) -> list[Event]:
        self._insist_on(action)
        side = self.state.side
        self.state, events = advance(self.ruleset, self.state, action)
        self.steps.append(Step(side, str(action), tuple(events), self.state))
        self._offered = None
        return events

    def _insist_on(self, action: Action[P]) -> None:
        if action not in (self._offered or ()) and (reason := self.why_not(action)):
            raise IllegalActionError(f"{action}: {reason}")

    @property
    def rolled(self) -> bool:
        """Whether the last step threw a die."""
        return len(self.steps) < 2 or self.steps[-2].state.dice.drawn != self.state.dice.drawn

    def undo(self) -> None:
        """Take back the last action, unless it threw a die or showed a secret."""
        self.undo_to(len(self.steps) - 1)

    def undo_to(self, length: int) -> None:
        """Take back every step after the first `length`, or none of them."""
        if reason := self.why_no_undo_to(length):
            raise IllegalActionError(reason)
        self._resume(self.scenario, self.steps[:length])

    def why_no_undo_to(self, length: int) -> str | None:
        if not 0 < length < len(self.steps):
            return "There is nothing to undo."
        for number in reversed(range(length, len(self.steps))):
            before, after = self.steps[number - 1].state, self.steps[number].state
            if before.position.secrets - after.position.secrets:
                return "A secret has been shown, so that cannot be undone."
            if before.dice.drawn != after.dice.drawn:
                return "The dice have been rolled, so that cannot be undone."
        return None

    def save(self, path: str | Path) -> None:
        saves.write(Path(path), self.scenario, self.steps)

    @classmethod
    def load(cls, path: str | Path) -> Match[Any]:
        return cls.from_steps(*saves.read(Path(path)))
