"""Taking back several steps at once."""

import pytest
from msgspec.structs import replace

from engine import IllegalActionError, Match, load_scenario
from engine.dice import Dice
from engine.state import Options, Position, State, Step


class Guessing(Position, frozen=True, kw_only=True):
    hidden: bool

    @property
    def secrets(self):
        return frozenset({"a guess"} if self.hidden else ())


def match_of(*moments):
    """Each moment is how many dice have been drawn, and whether a guess is hidden."""
    position = Guessing(units=(), options=Options(round_limit=1), hidden=False)
    steps = [Step("blue", "", (), State(replace(position, hidden=hidden), Dice(1, drawn))) for drawn, hidden in moments]
    return Match.from_steps(load_scenario("fate-dogfight-duel"), steps)


def test_steps_since_the_last_die_are_taken_back_together():
    match = match_of((0, False), (1, False), (1, False), (1, True))
    match.undo_to(2)
    assert (len(match.steps), match.position.hidden) == (2, False)


@pytest.mark.parametrize(
    ("moments", "reason"),
    [
        ([(0, False), (1, False), (1, False)], "dice have been rolled"),
        ([(0, False), (0, True), (0, False), (0, False)], "secret has been shown"),
        ([(0, False)], "nothing to undo"),
    ],
)
def test_if_one_step_cannot_be_taken_back_none_is(moments, reason):
    match = match_of(*moments)
    with pytest.raises(IllegalActionError, match=reason):
        match.undo_to(1)
    assert len(match.steps) == len(moments)
