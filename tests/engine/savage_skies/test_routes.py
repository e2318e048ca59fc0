"""The route planner against flying every move that the rules allow."""

import pytest
from msgspec.structs import replace

from engine import Match
from engine.dice import Dice
from engine.rulesets.savage_skies.movement import Bank, Boost, Fly
from engine.rulesets.savage_skies.routes import routes
from tests.engine.savage_skies.fights import END, FLY, Fight, blue, red

PASSING = Dice(0, script=(7,) * 20)  # enough for any roll by a Regular in a Gladiator


def gladiator(*others, at=(10, 10), facing=0, **setting):
    return Fight(blue("gladiator", "regular", at, facing), red(), *others, **setting)


def after(fight, *actions, dice=()):
    fight.go(*actions, dice=dice)
    return fight


FIGHTS = {
    "open sky": gladiator,
    "peaks and a crowd": lambda: gladiator(
        red(at=(10, 8)), blue(at=(10, 7)), red(at=(11, 8)), red("trucks", at=(9, 9)), peaks=[(10, 6), (10, 8), (12, 7)]
    ),
    "a corner with an exit": lambda: gladiator(red(at=(0, 1)), at=(2, 1), facing=5, exits={"blue": ("north",)}),
    "boosting": lambda: after(gladiator(peaks=[(10, 4)]), Boost(), dice=[2]),
    "on the way": lambda: after(gladiator(red(at=(10, 8))), FLY, FLY),
    "after the turn": lambda: after(gladiator(), FLY, Bank(1)),
}


def flown(match, moves=()):
    """Every way to finish the turn: its moves, where it ends, and the rolls thrown."""
    sky = match.position
    unit = sky.units[0]
    if sky.outcome or sky.active.id != unit.id:
        throws = [event.throw for event in match.events if event.throw]
        rolls = tuple((throw.name, throw.modifiers, throw.chance) for throw in throws)
        yield moves, unit.hex, unit.facing, unit.fate, unit.sitting_duck, rolls
        return
    for action in match.actions():
        if isinstance(action, Fly | Bank) or action == END:
            branch = Match.from_steps(match.scenario, match.steps)
            branch.play(action)
            yield from flown(branch, moves if action == END else (*moves, action))


@pytest.mark.parametrize("name", FIGHTS)
def test_the_planner_lists_every_route_once_with_the_rolls_that_are_thrown(name):
    fight = FIGHTS[name]()
    start = replace(fight.steps[-1], events=(), state=replace(fight.state, dice=PASSING))
    expected = list(flown(Match.from_steps(fight.scenario, [start])))
    planned = [
        (
            *(route.moves, route.end, route.facing, route.fate, route.stalls),
            tuple((roll.name, roll.modifiers, float(roll.chance)) for roll in route.rolls),
        )
        for route in routes(fight.position)
    ]
    assert set(planned) == set(expected)
    assert len(planned) == len(expected) > 0
