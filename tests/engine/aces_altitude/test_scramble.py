"""Entering the fight, and the secrets of the Scramble."""

import pytest
from msgspec.structs import replace

from engine import IllegalActionError, Match, make_bot
from engine.rulesets.aces_altitude import scramble
from engine.rulesets.aces_altitude.orders import obvious
from engine.rulesets.aces_altitude.piloting import BugOut
from engine.rulesets.aces_altitude.scramble import Keep, Reroll
from tests.engine.aces_altitude.fights import DONE, END, Fight, blue, red, scenario

DUEL = blue(), red("griffon")


def scrambled(*actions, dice, units=DUEL, **options):
    match = Match(scenario(*units, **options), 1, script=dice)
    for action in actions:
        match.play(action)
    return match


def test_ah_6_the_last_roll_stands_and_a_tie_is_rolled_off():
    sky = scrambled(Reroll(), Keep(), Keep(), dice=[20, 9, 9, 7, 7, 3, 4]).position
    assert [(unit.name, unit.initiative) for unit in sky.in_turn_order] == [
        ("Red", (14, 5, 7, 4)),
        ("Blue", (14, 5, 7, 3)),
    ]


def test_ah_7_four_rolls_fit_the_clock_and_the_engine_plays_the_same():
    assert scramble.SCRAMBLE_SECONDS / scramble.ROLL_SECONDS == 4
    assert scrambled(Keep(), Keep(), dice=[], scramble="timed").events == scrambled(Keep(), Keep(), dice=[]).events


def test_ah_8_the_fourth_roll_stands():
    match = scrambled(*[Reroll()] * 3, dice=[])
    assert match.actions() == (Keep(),) == (obvious(match.position, None),)
    assert "AH-8" in match.why_not(Reroll())


def test_ah_8_neither_the_events_nor_the_bots_view_give_a_roll_away():
    lucky, unlucky = scrambled(Keep(), dice=[20, 9]), scrambled(Reroll(), Reroll(), Keep(), dice=[1, 2, 3, 9])
    assert lucky.side == "red" and lucky.events == unlucky.events
    views = [make_bot("veteran", 1).problem(match).args[-1] for match in (lucky, unlucky)]
    assert views[0] == views[1]
    assert [unit.scramble for unit in views[0].position.units] == [(), (9,)]
    assert [event.throw.faces for event in lucky.play(Keep()) if event.kind == "enter"] == [[20], [9]]
    assert lucky.position.seen_by("red") == lucky.position


def test_ah_8_showing_a_secret_stops_undo_even_with_no_die_thrown():
    *earlier, last = scrambled(Keep(), Keep(), dice=[20, 9]).steps
    no_dice = replace(last, state=replace(last.state, dice=earlier[-1].state.dice))
    with pytest.raises(IllegalActionError, match="secret"):
        Match.from_steps(scenario(*DUEL), [*earlier, no_dice]).undo()


def test_ah_9_opening_altitude():
    assert [scramble.opening_altitude(face) for face in range(1, 21)] == sorted([2, 3, 4, 5, 6] * 4)


def test_ah_10_a_late_joiner_rolls_once_and_takes_its_place():
    fight = Fight(blue(), red(), blue("giant-eagle", name="Late", arrives=2)).until("Red").go(DONE, END, dice=[18])
    assert (fight.sky.round, fight.sky.active.name, fight["Late"].altitude) == (2, "Late", 6)


def test_ah_10_an_escaped_unit_rejoins_with_its_wounds_and_without_its_pool():
    fight = Fight(blue(hp=99, pool=(1, 2), rejoins=2), red(reaction=False), opening_die="off").go(BugOut())
    fight.go(DONE, END, DONE).go(END, dice=[1])
    assert (fight.sky.round, fight.at("Blue"), fight["Blue"].pool) == (3, (99, 2), ())


@pytest.mark.parametrize(("option", "pool"), [("on", (3,)), ("off", ())])
def test_ah_11_the_opening_die(option, pool):
    assert scrambled(Keep(), Keep(), dice=[20, 9, 1, 3], opening_die=option).position.units[1].pool == pool
