"""What the ace sees that the veteran does not."""

import pytest

from engine import make_bot
from engine.rulesets.savage_skies.courses import courses
from engine.rulesets.savage_skies.movement import turn_roll
from engine.rulesets.savage_skies.replies import best_turn, persistence
from tests.engine.savage_skies.fights import Fight, blue, red


def first_turn(fight, level):
    bot = make_bot(level, 1)
    while fight.position.turns_begun == 1 and not fight.outcome:
        fight.play(bot.choose(fight))
    return fight


@pytest.mark.parametrize(("bennies", "chance"), [(0, 2 / 3), (2, 8 / 9)])
def test_it_counts_on_one_benny_for_a_hard_turn(bennies, chance):
    fight = Fight(blue(bennies=bennies), red())
    assert persistence(fight.blue, turn_roll(fight.blue, fight.position.turn, 2))[0] == pytest.approx(chance)


def test_a_boost_carries_its_guns_two_hexes_further():
    passes = courses(blue(), 4).passes  # a Spitfire flies 7 hexes, and its guns reach 4
    assert not all(each.course.boosts for each in passes[0, -11])
    assert {each.course.boosts for each in passes[0, -13]} == {True}
    assert (0, -14) not in passes


def test_the_next_turn_is_worth_more_to_the_fighter_behind():
    fight = Fight(blue(), red("spitfire", at=(10, 6)))
    hunter = best_turn(fight.position, fight.blue, fight.red, leads=False)
    assert hunter > 2 * abs(best_turn(fight.position, fight.red, fight.blue, leads=False))


def test_it_evades_whenever_it_has_no_shot_in_case_the_enemy_moves_twice():
    def evade(level):
        return first_turn(Fight(blue(), red("spitfire", at=(20, 10), facing=3)), level).blue.evade

    assert (evade("ace"), evade("veteran")) == (4, 0)
