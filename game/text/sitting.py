"""A match in progress in the terminal: it plays whatever needs no person, and tells what happens."""

from collections import deque
from collections.abc import Hashable, Mapping
from typing import Any

from engine.bots import LEVELS, bot_for
from engine.events import SIDES, Side
from engine.flight_plans import FlightPlan, track_of
from engine.guide import Orders
from engine.match import Match
from engine.state import Action
from game.text.console import say
from game.text.prose import told


class Sitting:
    def __init__(self, match: Match[Any], players: Mapping[Side, str], orders: Orders) -> None:
        self.match, self.players, self._orders = match, players, orders
        seed = match.state.dice.seed
        self._bots = {side: bot_for(side, players[side], seed) for side in SIDES if players[side] in LEVELS}
        self._route: deque[tuple[Action[Any], Hashable]] = deque()
        self._chose_at: list[int] = []  # how long the match was at each of a person's choices
        self._told = 0  # steps

    @property
    def shared(self) -> bool:
        """Whether two people are at the terminal."""
        return not self._bots

    def choose(self, choice: Action[Any] | FlightPlan) -> None:
        self._chose_at.append(len(self.match.steps))
        if isinstance(choice, FlightPlan):
            self._route = deque(zip(choice.actions, choice.tracks, strict=True))
        else:
            self.match.play(choice)

    def recap(self) -> None:
        """Start the telling from a person's last decision."""
        steps = self.match.steps
        self._told = max((n for n, step in enumerate(steps) if step.side == self.match.side), default=0)

    def play_on(self) -> None:
        """To the next decision that a person must make, or to the end."""
        match = self.match
        while not match.outcome and (action := self._unasked()):
            round_was = match.position.round
            match.play(action)
            if match.position.round != round_was:
                self._tell()
        self._tell()

    def _tell(self) -> None:
        say(*told([event for step in self.match.steps[self._told :] for event in step.events]))
        self._told = len(self.match.steps)

    def _unasked(self) -> Action[Any] | None:
        match = self.match
        ruleset, position, question = match.ruleset, match.position, match.question
        if not question and (step := self._next_on_route()):
            return step
        if bot := self._bots.get(match.side):
            return bot.choose(match)
        ordered = ruleset.guide.standing_answer(position, question, self._orders) if question else None
        return ordered or ruleset.obvious(position, question)

    def _next_on_route(self) -> Action[Any] | None:
        match = self.match
        while self._route:
            action, track = self._route.popleft()
            if track != track_of(match, match.position):
                self._route.clear()
                self._tell()
                say("The rest of the plan is dropped.")
            elif not match.why_not(action):  # a shot at what is already down is left out
                return action
        return None

    def undo(self) -> None:
        """Back to a person's last choice, all the way or not at all."""
        self.match.undo_to(self._chose_at[-1] if self._chose_at else 0)
        self._told = self._chose_at.pop()
        self._route.clear()
