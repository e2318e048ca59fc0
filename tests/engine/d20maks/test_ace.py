"""What the ace sees that the veteran does not."""

import pytest
from msgspec.structs import replace

from engine import make_bot
from engine.dice import Dice
from engine.rulesets.d20maks.marksman import Marksman
from engine.rulesets.d20maks.replies import Replies, ring
from engine.rulesets.d20maks.routes import Reach
from tests.engine.d20maks.fights import ALL_OUT, SUPERSONIC, E, Fight, N, S, blue, red


def turn_of(level, first_die):
    """Red is well behind Blue, so Blue must come about before it can lock."""
    fight = Fight(
        blue(at=(30, 30, 5), speed=SUPERSONIC), red(at=(33, 36, 5), heading=E, speed=SUPERSONIC), declared=False
    )
    fight.state = replace(fight.state, dice=Dice(1, script=(first_die,)))
    bot = make_bot(level, 1)
    while fight.side == "blue":
        fight.play(bot.choose(fight))
    return [step.label for step in fight.steps[1:]]


@pytest.mark.parametrize(("lock_die", "weapons"), [(20, ("Infrared", "Radar")), (1, ("20 mm",))])
def test_the_ace_tries_for_a_lock_on_the_way_and_then_flies_for_the_weapon_that_suits(lock_die, weapons):
    labels = turn_of("ace", lock_die)
    after_lock = labels[labels.index("Lock on to Red") :]
    assert "Go one square" in after_lock
    assert any(f"Fire {weapon} at Red" in after_lock for weapon in weapons)


def test_a_tail_that_is_against_the_edge_cannot_be_lined_up_on():
    def reply(heading):
        hunter = red("f-86", (30, 50, 5), S, SUPERSONIC, craft={"mph": 1500})
        battle = Fight(blue(at=(30, 59, 5), heading=heading, speed=SUPERSONIC), hunter).position
        return Replies(battle, battle.units[1], Marksman(battle)).worst(battle.active)

    assert 0 < reply(N) < reply(S)


@pytest.mark.parametrize("at", [(1, 2, 5), (58, 30, 5), (30, 58, 5)])
def test_the_squares_covered_are_those_found_by_trying_every_stop(at):
    battle = Fight(blue(at=at, heading=E if at[0] < 50 else N, speed=ALL_OUT)).position
    reach, offsets = Reach(battle, margin=3), ring(3, 0)
    expected = {
        (x + dx, y + dy) for heading, (dx, dy) in offsets for x, y in reach.cells(heading) if battle.chart.at((x, y))
    }
    covers = reach.covering(offsets)
    assert {(x, y) for x in range(-9, 70) for y in range(-9, 70) if covers((x, y))} == expected != set()
