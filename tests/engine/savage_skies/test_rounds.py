"""The round and the turn: SS-14 to SS-18."""

import pytest

from engine import Match
from engine.rulesets.savage_skies.cards import card_name
from engine.rulesets.savage_skies.maneuvers import Evade, Flee, Force
from engine.rulesets.savage_skies.movement import Bank, Boost
from engine.rulesets.savage_skies.piloting import Commit
from engine.rulesets.savage_skies.shooting import Fire
from tests.engine.savage_skies.fights import (
    BURST,
    END,
    FLY,
    JOKER,
    ONE_DIE,
    Fight,
    blue,
    by_rule,
    dealing,
    on_the_tail,
    red,
    scenario,
)

OUTER = Fire("Outer guns", "Red")
MISS = [1, 2, 2, 2]


def crowd(number):
    return scenario(red(), *(blue("flak", at=(place % 20, place // 20)) for place in range(number - 1)))


def test_ss_14_high_cards_go_first_and_suits_break_ties():
    fight = Fight.dealt(crowd(6), "9♣", "9♥", "A♣", "9♠", "10♣", "9♦")
    assert fight.position.order == (2, 4, 3, 1, 5, 0)


def test_ss_14_an_unarmed_ground_unit_gets_no_card():
    fight = Fight.dealt(scenario(blue(), red("trucks"), red("flak", at=(20, 2))), "5♣", "6♣")
    assert (fight.position.order, fight.red.card) == ((2, 0), None)


def test_ss_14_dealt_cards_stay_out_of_the_deck():
    fight = Fight.dealt(scenario(blue(), red()), "3♣", "2♣")
    fight.cruise()
    fight.go(FLY, FLY, FLY, END, dice=dealing("2♦", "4♣", gone=("3♣", "2♣")))
    assert [card_name(unit.card) for unit in fight.position.units] == ["2♦", "4♣"]
    assert len(fight.position.deck) == 50


def test_ss_14_a_deck_too_thin_for_a_deal_is_reshuffled():
    match = Match(crowd(28), 1, script=[1] * 56)
    while match.position.round == 1:
        match.play(match.actions()[0])
    assert len(match.position.deck) == 54 - 28


def test_ss_14_more_than_54_units_open_a_second_deck():
    sky = Match(crowd(60), 1).position
    assert sorted(sky.order) == list(range(60))
    assert len({unit.card for unit in sky.units}) == 54


def test_ss_15_a_joker_adds_two_to_shooting_and_damage():
    shot, damage = on_the_tail(shooter=blue(card=JOKER)).go(ONE_DIE, dice=[2, 1, 1, 1, 1])
    assert by_rule(shot)["SS-15"] == by_rule(damage)["SS-15"] == 2


def test_ss_15_a_joker_gives_a_benny_to_each_ace_of_its_side_on_the_map():
    units = blue(pilot="regular"), blue(at=(12, 10)), blue(at=(14, 10), fate="fled"), red()
    fight = Fight.dealt(scenario(*units), "black Joker", "2♣", "3♣")
    assert [unit.bennies for unit in fight.position.units] == [0, 3, 2, 2]


@pytest.mark.parametrize(
    ("red_joker", "black_joker", "order"),
    [("first", "first", (1, 0, 2)), ("last", "last", (2, 1, 0)), ("last", "first", (0, 2, 1))],
)
def test_ss_15_the_red_joker_chooses_and_goes_before_the_black(red_joker, black_joker, order):
    fight = Fight.dealt(scenario(blue(), red(), red(at=(20, 2))), "black Joker", "red Joker", "A♠")
    assert fight.side == "red"
    fight.go(f"Go {red_joker}")
    assert fight.side == "blue"
    fight.go(f"Go {black_joker}")
    assert fight.position.order == order


@pytest.mark.parametrize("stance", [(Evade(2), Boost()), (Boost(), Evade(2))])
def test_ss_16_evade_and_boost_come_in_either_order(stance):
    fight = Fight(blue(), red())
    fight.go(*stance, dice=[1])
    assert (fight.blue.evade, fight.position.turn.allowance) == (2, 8)


@pytest.mark.parametrize(("action", "dice"), [(FLY, []), (BURST, MISS)])
def test_ss_16_nothing_is_declared_after_moving_or_acting(action, dice):
    fight = on_the_tail(facing=3)
    fight.go(action, dice=dice)
    assert "SS-16" in fight.refusal(Evade(2))
    assert "SS-16" in fight.refusal(Boost())


def test_ss_16_an_engine_hit_does_not_shorten_the_turn_under_way():
    fight = Fight(blue(), red())
    fight.go(FLY, Bank(2), dice=[2, 1, 6, 6, 2, 2])
    assert (fight.blue.hex_speed, fight.position.turn.allowance, fight.position.turn.minimum) == (6, 7, 4)


def test_ss_17_a_pilot_fires_before_and_after_turning_and_flies_on():
    fight = Fight(blue(), red(at=(10, 8), facing=3), red(at=(11, 8), facing=4))
    fight.go(FLY, Commit(2), BURST, Bank(1), Fire("Outer guns", "Red 2"), FLY, dice=MISS * 2)
    assert fight.blue.hex == (11, 8)


def test_ss_18_the_first_rolled_action_is_the_only_one_unless_more_are_committed():
    fight = on_the_tail(facing=3)
    assert "SS-18" not in fight.modifiers(BURST)
    fight.go(BURST, dice=MISS)
    assert "SS-18" in fight.refusal(OUTER)
    assert "SS-18" in fight.refusal(Commit(2))


@pytest.mark.parametrize(("actions", "penalty"), [(2, -2), (3, -4)])
def test_ss_18_every_action_takes_the_penalty_but_a_turn_does_not(actions, penalty):
    fight = Fight(blue(), red(at=(10, 8), facing=3))
    fight.go(FLY, Commit(actions), BURST, dice=MISS)
    assert fight.modifiers(OUTER)["SS-18"] == fight.modifiers(Force("Red"))["SS-18"] == penalty
    assert "SS-18" not in fight.modifiers(Bank(2)) | fight.modifiers(END)
    assert "SS-18" in fight.refusal(ONE_DIE)


def test_ss_18_there_is_no_fourth_action():
    assert "SS-18" in on_the_tail().refusal(Commit(4))


def test_ss_18_a_full_evade_is_one_of_the_actions():
    fight = Fight(blue(), red())
    fight.go(Evade(4))
    assert fight.modifiers(Flee())["SS-18"] == -2
    fight.go(Commit(3))
    assert fight.modifiers(Flee())["SS-18"] == -4
