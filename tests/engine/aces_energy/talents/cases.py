"""One row for each ability: Lead learns it, something triggers it, and its effect is read off the fight."""

import pytest

from engine import Match
from engine.rulesets.aces_energy.catalogue import groups
from engine.rulesets.aces_energy.past import Past
from engine.rulesets.aces_energy.state import Step
from tests.engine.aces_energy.fights import FOE, Fight

HEADS, TAILS = (2,), (1,)
CHASE = Step("Chase", FOE)  # a Speed Check


def shown(pool):
    """A Check on this pool."""
    return Step("Show Yourself", option=pool)


def chose(rule, option):
    return Past(choices=((rule, option),))


def rebegun(fight, *dice):
    """From before the start, for an ability that rolls then."""
    fight.match = Match(fight.match.scenario, 0, script=dice)
    return fight


def named(rule):
    return next(each.name for group in groups().values() for each in group if each.rule == rule)


def case(rule, play, read, expected, *, also=(), **setting):
    """`play` and `read` take the Fight, which `setting` sets up. `also` names more of Lead's abilities."""

    def outcome():
        fight = Fight(tactics=(named(rule), *also), **setting)
        play(fight)
        assert all(type(held.amount) is int for pilot in fight.sky.pilots for held in pilot.held), (
            "no save could hold it"
        )
        return read(fight)

    return pytest.param(outcome, expected, id=rule)


def table(*cases):
    """The test that runs them: `test_tactics = table(case(...), ...)`."""

    @pytest.mark.parametrize(("outcome", "expected"), cases)
    def test(outcome, expected):
        assert outcome() == expected

    return test
