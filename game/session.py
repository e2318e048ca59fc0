"""A match in progress in the window: whose decision is next, and its events played out one at a time."""

from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import BrokenExecutor, Executor, Future
from typing import Generic

from engine.bots import bot_for
from engine.events import SIDES, Event, Side
from engine.lessons import scripted
from engine.match import Match
from engine.savefile import FRIEND, PERSON
from engine.state import Action, P
from game.boards import board_for
from game.ui.command_bar import TUMBLE
from game.ui.log import Log

SECONDS_A_THROW = 0.6  # for reading, once the dice have settled
HURRY = 30  # times the usual speed
Players = Mapping[Side, str]
"""For each side, a bot's level, PERSON or FRIEND."""


class Session(Generic[P]):
    def __init__(self, match: Match[P], players: Players, thinker: Executor, seen: int | None = None) -> None:
        """The steps after the first `seen` are played out before anyone decides."""
        self.match, self.players, self._thinker = match, players, thinker
        self.on_event: Callable[[Event], None] = lambda event: None  # called as each is shown
        seed = match.state.dice.seed
        self._bots = {
            side: bot_for(side, players[side], seed) for side in SIDES if players[side] not in (PERSON, FRIEND)
        }
        self.board = board_for(match.scenario)
        self.throw: Event | None = None  # the dice on show
        self.throw_age = 0.0
        self._thought: tuple[Callable[[], tuple[Action[P], ...]], Future[tuple[Action[P], ...]]] | None = None
        self._asked_at: list[int] = []  # how long the match was each time a person was asked
        self._jump(seen)

    def _jump(self, seen: int | None = None) -> None:
        steps = self.match.steps[:seen]
        self.seen = len(steps)  # how many steps have been shown, or are being shown
        self.board.catch_up(self._position, jump=True)
        self.log = Log()
        for step in steps:
            for event in step.events:
                self.log.add(event)
        self._reel: deque[Event] = deque()
        self.advised: deque[Action[P]] = deque()  # the rest of a hint that a person has taken
        self._wait = 0.0
        self._thought = self.throw = None
        self._hurried: tuple[int, int] | None = None
        self.waiting = False  # for a person

    @property
    def _position(self) -> P:
        return self.match.steps[self.seen - 1].state.position if self.seen else self.match.scenario.start

    @property
    def catching_up(self) -> bool:
        return self.seen < len(self.match.steps)

    @property
    def _all_shown(self) -> bool:
        return not (self._reel or self.catching_up) and self._wait <= 0

    @property
    def to_send(self) -> bool:
        """The decision has passed to a friend."""
        return self._all_shown and not self.match.outcome and self.players[self.match.side] == FRIEND

    @property
    def over(self) -> bool:
        """The match has ended and all of it has been shown."""
        return self.match.outcome is not None and self._all_shown

    def play(self, action: Action[P]) -> None:
        """A person's decision."""
        if self.players[self.match.side] == PERSON:
            self._play(action)

    def _play(self, action: Action[P]) -> None:
        self.match.play(action)
        self._load_reel()

    def _load_reel(self) -> None:
        step = self.match.steps[self.seen]
        self.seen += 1
        self._reel.extend(step.events)
        self.board.expect(step.events, step.state.position)
        self.waiting = False

    def hurry(self) -> None:
        """Skip through the rest of this unit's turn."""
        self._hurried = self.board.turn

    def update(self, seconds: float) -> bool:
        """Returns whether another frame is needed without any input."""
        if self._hurried == self.board.turn and not self.waiting:
            seconds *= HURRY
        else:
            self._hurried = None
        self._wait -= seconds
        self.throw_age += seconds
        while self._wait <= 0 and self._advance():
            pass
        self._wait = max(self._wait, 0)
        return self.board.update(seconds) or not (self.waiting or self.over or self.to_send)

    def _advance(self) -> bool:
        """Show the next event or take the next decision. Returns whether there is more to do at once."""
        match, board = self.match, self.board
        if self._reel:
            if not board.ready_for(self._reel[0]):
                return False
            self._show_next()
            return True
        if board.position is not self._position:
            board.catch_up(self._position)
        if self.catching_up:
            self._load_reel()
            return True
        return not match.outcome and self._decide()

    def _decide(self) -> bool:
        match = self.match
        if self.players[match.side] == FRIEND:
            # No file need be sent for a decision that is not really one.
            if forced := match.ruleset.obvious(match.position, match.question):
                self._play(forced)
            return forced is not None
        action = (scripted(match) or self._bots_choice()) if match.side in self._bots else self._persons_choice()
        if action is not None:
            self._play(action)
        return action is not None

    def _show_next(self) -> None:
        event = self._reel[0]
        if event.throw and self.throw is not event:
            # The dice tumble first, so that nothing gives the result away.
            self.throw, self.throw_age = event, 0.0
            self._wait += TUMBLE
            return
        if not event.throw and self.throw_age > 2 * SECONDS_A_THROW:
            self.throw = None
        self.log.add(self._reel.popleft())
        self.on_event(event)
        self._wait += max(self.board.show(event), SECONDS_A_THROW * bool(event.throw))

    def _persons_choice(self) -> Action[P] | None:
        match = self.match
        if self.advised and (match.rolled or self.advised[0] not in match.actions()):
            self.advised.clear()
        action = self.advised.popleft() if self.advised else self.board.next_order(match)
        if not (action or self.waiting):
            action = match.ruleset.obvious(match.position, match.question)
        if action is None and not self.waiting and self.board.ready_for(None):
            self.waiting = True
            if len(match.steps) not in self._asked_at[-1:]:
                self._asked_at.append(len(match.steps))
        return action

    def _bots_choice(self) -> Action[P] | None:
        """None while it is still thinking, in the other process."""
        bot = self._bots[self.match.side]
        if not self._thought and not bot.has_plan(self.match):
            problem = bot.problem(self.match)
            self._thought = problem, self._thinker.submit(problem)
        if self._thought:
            problem, thinking = self._thought
            if not thinking.done():
                return None
            # If the process died, one slow frame is better than a lost battle.
            bot.adopt(problem() if isinstance(thinking.exception(), BrokenExecutor) else thinking.result())
            self._thought = None
        return bot.follow(self.match)

    @property
    def _undo_point(self) -> int:
        """How long the match was when a person last decided, or 0 if none has."""
        return next((length for length in reversed(self._asked_at) if length < len(self.match.steps)), 0)

    @property
    def can_undo(self) -> bool:
        return not self.match.why_no_undo_to(self._undo_point)

    def forbid_undo(self) -> None:
        self._asked_at.clear()

    def undo(self) -> None:
        if self.can_undo:
            self.match.undo_to(length := self._undo_point)
            self._asked_at = [asked for asked in self._asked_at if asked <= length]
            self._jump()
