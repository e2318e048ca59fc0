"""A recorded game, played in either direction. It shows the states and events that were kept, and runs no rule."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from concurrent.futures import Executor
from typing import NamedTuple

from msgspec.structs import replace

from engine.debrief import losses
from engine.events import SIDES, Event
from engine.match import Match
from engine.savefile import FRIEND
from engine.state import P, Step
from game.session import Session


class Kill(NamedTuple):
    moment: int
    event: Event


class Playback(Session[P]):
    """A session in which nobody decides. A moment is a number of steps seen."""

    def __init__(self, match: Match[P], thinker: Executor) -> None:
        self._goal = 1  # it plays on until it has seen this many steps
        steps = [_discreet(step, match.position.secrets) for step in match.steps]
        super().__init__(Match.from_steps(match.scenario, steps), dict.fromkeys(SIDES, FRIEND), thinker, 1)
        self.board.skippable = False
        self.last = len(steps)
        # A decision that told of nothing, such as adding to a plan, is not worth stopping at.
        self.stops = sorted({1, self.last, *(moment for moment, step in enumerate(steps, 1) if step.events)})
        self.rounds: dict[int, int] = {}  # the moment at which each begins
        for moment, step in enumerate(steps, 1):
            self.rounds.setdefault(max(1, step.state.position.round), moment)
        lost = {id(event) for event in losses(match.events, match.ruleset.scorer).values()}
        self.kills = [
            Kill(moment, event) for moment, step in enumerate(steps, 1) for event in step.events if id(event) in lost
        ]

    @property
    def catching_up(self) -> bool:
        return self.seen < self._goal

    @property
    def playing(self) -> bool:
        return self._goal == self.last and not self._all_shown

    def _decide(self) -> bool:
        """Not even a forced move: the record ends where it ends."""
        return False

    def jump(self, moment: int) -> None:
        """And pause there."""
        self._goal = max(1, min(moment, self.last))
        self._jump(self._goal)
        self.board.look_at_the_action()

    def toggle(self) -> None:
        if self.playing:
            self.jump(self.seen)
            return
        if self.seen == self.last:
            self.jump(1)
        self._goal = self.last

    def step_on(self) -> None:
        """Play out the next decision."""
        if not self._all_shown:
            self.jump(self.seen)
        self._goal = _beside(self.stops, self.seen, 1) or self.last

    def skip(self, moments: Sequence[int], way: int) -> None:
        """To the next of these moments that way, or else to that end."""
        self.jump(_beside(moments, self.seen, way) or (self.last if way > 0 else 1))


def _beside(moments: Sequence[int], moment: int, way: int) -> int | None:
    place = bisect_right(moments, moment) if way > 0 else bisect_left(moments, moment) - 1
    return moments[place] if 0 <= place < len(moments) else None


def _discreet(step: Step[P], untold: frozenset[str]) -> Step[P]:
    """Without the secrets that the game has yet to show, since anyone may be watching."""
    position = step.state.position
    if not (untold and untold & position.secrets):
        return step
    for side in SIDES:
        position = position.seen_by(side)
    return replace(step, state=replace(step.state, position=position))
