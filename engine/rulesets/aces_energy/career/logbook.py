"""A career from its muster to its ending. The window, the bots and the tests all play one through this."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from engine.dice import Dice, mixed
from engine.errors import IllegalActionError
from engine.events import Event
from engine.match import Match
from engine.referee import advance
from engine.rulesets.aces_energy.career import keeping
from engine.rulesets.aces_energy.career.actions import Land, Landing
from engine.rulesets.aces_energy.career.campaigns import load_campaign
from engine.rulesets.aces_energy.career.sorties import scenario_of
from engine.rulesets.aces_energy.career.state import Base, Career, Options
from engine.rulesets.aces_energy.state import Sortie
from engine.saves import Recorder
from engine.state import Action, Answer, Question, State

LONGEST_NAME = 40


class _Rules(NamedTuple):
    """Each action runs on to the next decision itself."""

    begin: Callable[[Base], None] = lambda table: None
    carry_on: Callable[[Base], None] = lambda table: None


RULES = _Rules()


class Logbook:
    def __init__(self, state: State[Career], events: list[Event], last_sortie: Match[Sortie] | None = None) -> None:
        self.state = state
        self.events = events  # an event's `round` is the number of its mission
        self.last_sortie = last_sortie  # under way or finished
        self._recorder: Recorder[Sortie] | None = None

    @classmethod
    def begin(
        cls,
        campaign: str | Path = "quartz-war",
        name: str = "Acken Squadron",
        options: Options | None = None,
        seed: int | None = None,
    ) -> Logbook:
        """With nobody on the roster yet. Without a seed each career differs."""
        course, stores = load_campaign(campaign)
        name = " ".join(name.split())[:LONGEST_NAME] or course.title
        career = Career(units=(), options=options or Options(), round=1, name=name, campaign=course, stores=stores)
        return cls(State(career, Dice.seeded(seed)), [])

    @property
    def career(self) -> Career:
        return self.state.position

    @property
    def question(self) -> Question[Any] | None:
        """What a paused action is waiting to hear. It is answered by playing `Answer(label)`."""
        return self.state.pause.question if self.state.pause else None

    @property
    def sortie(self) -> Match[Sortie] | None:
        """The mission under way. Play it to its end, then play `Land()` here."""
        return self.last_sortie if self.career.phase == "sortie" else None

    @property
    def luck(self) -> int:
        """A seed for whatever is suggested at random. It moves on with the career, and draws no die."""
        return mixed(self.state.dice.seed, -len(self.events) - 2)

    def why_not(self, action: Action[Any]) -> str | None:
        """Why an action cannot be played, or None if it can."""
        if question := self.question:
            return None if question.choice(action) else f"First answer this: {question.prompt}"
        if isinstance(action, Answer):
            return "Nothing has been asked."
        if isinstance(action, Land) and self.sortie and not self.sortie.outcome:
            return "The sortie is not over yet."
        refusal = action.refusal(self.career)
        return str(refusal) if refusal else None

    def play(self, action: Action[Any]) -> list[Event]:
        if reason := self.why_not(action):
            raise IllegalActionError(f"{action}: {reason}")
        if isinstance(action, Land) and self.sortie:
            action = Landing(self.sortie)
        grounded = self.career.phase != "sortie"
        self.state, events = advance(RULES, self.state, action)
        self.events += events
        if grounded and self.career.phase == "sortie":
            self.last_sortie = Match(scenario_of(self.career), mixed(self.state.dice.seed, -1) + self.career.round)
            self._recorder = None
        return events

    def snapshot(self) -> keeping.Snapshot:
        """The career at this moment, which any thread may write. It costs only the sortie's new steps."""
        if match := self.last_sortie:
            self._recorder = self._recorder or Recorder(match.scenario, match.steps[0].state.dice)
        return keeping.snapshot(self.state, self.events, self.last_sortie, self._recorder)

    def save(self, path: str | Path) -> None:
        self.snapshot().write(Path(path))

    @classmethod
    def load(cls, path: str | Path) -> Logbook:
        return cls(*keeping.read(Path(path), RULES))
