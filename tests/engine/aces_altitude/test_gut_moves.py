"""The five gut moves, and the standing orders that answer them."""

import pytest

from engine import Match
from engine.rulesets.aces_altitude.attacks import FangsOut
from engine.rulesets.aces_altitude.orders import obvious
from engine.rulesets.aces_altitude.piloting import BugOut
from engine.rulesets.aces_altitude.stunts import Climb, Dive, Gift
from engine.state import Answer
from tests.engine.aces_altitude.fights import BALLISTA, BOW, Fight, blue, red

PASS = Answer("Pass")


def test_ah_47_units_are_asked_in_turn_order_and_pay_win_or_lose():
    fight = Fight(blue(), red(name="A", pool=(1, 1)), red(), red(name="B", pool=(2,))).start(BOW)
    assert fight.asked() == ("on-your-six", "A")
    assert [choice.value.face for choice in fight.match.question.choices] == [0, 1]
    assert fight.start("Spend a 1", dice=[1, 20]).asked() == ("on-your-six", "B")
    assert (fight["A"].pool, fight["A"].reaction) == ((1,), True)


def test_ah_47_a_unit_in_freefall_cannot_be_outflown():
    Fight(blue(pool=(1,)), red(wake_dc=14)).refuses(FangsOut("Red", 1), "AH-47")


def test_ah_48_each_ally_gives_one_die_before_the_first_spend():
    fight = Fight(blue(pool=(1, 2)), blue(name="A", pool=(3, 3)), blue(name="B", pool=(4,)), red(at=9), phase="stunt")
    fight.go(Gift("A", 3)).refuses(Gift("A", 3), "AH-47").go(Climb(1)).refuses(Gift("B", 4), "AH-48")
    assert (fight["Blue"].pool, fight["A"].pool) == ((2, 3), (3,))


@pytest.mark.parametrize(("start", "enemy", "passes"), [(4, 4, 0), (4, 6, 1), (4, 7, 0), (10, 11, 1), (10, 12, 0)])
def test_ah_49_only_passing_opens_the_window(start, enemy, passes):
    fight = Fight(blue(at=start, pool=(3,)), red(at=enemy, pool=(1,)), phase="stunt").start(Climb(3))
    assert fight.asked() == (("taxpayers", "Red") if passes else None)


def test_ah_50_a_push_skips_those_on_its_way_and_the_steps_left_do_not():
    enemies = red(at=9, pool=(2,)), red(at=8, name="Skipped", pool=(1,)), red(at=6, name="Met", pool=(1,))
    fight = Fight(blue(at=10, pool=(3,)), *enemies, phase="stunt")
    assert fight.start(Dive(3, "attack"), "Spend a 2", "Push 2", dice=[20, 1]).asked() == ("taxpayers", "Met")
    fight.go(PASS)
    assert [(fight[name].altitude, fight[name].dive_attack) for name in ("Blue", "Red")] == [(5, 3), (7, 0)]


def test_ah_51_on_your_six_needs_the_allys_altitude_and_an_attack_that_reaches():
    for ally in (red(at=5, name="Ally", pool=(1,)), red("gargoyle", name="Ally", pool=(1,))):
        assert Fight(blue("airship-2", 6), red(), ally).start(BALLISTA, dice=[1, 1]).asked() is None


def test_ah_52_evasive_action_works_once_a_turn_and_uses_up_the_drop():
    fight = Fight(blue(), red(pool=(1, 1))).start(BOW, "Spend a 1", "Go on: Longbow", dice=[15, 1, 15, 15, 1])
    assert (fight.asked(), fight.at("Red")) == (None, (134, 5))


def test_ah_52_it_does_not_undo_an_earlier_drop():
    fight = Fight(blue(), red(pool=(2,))).go(BOW, PASS, "Spend a 2", dice=[15, 1, 15, 15, 1])
    assert fight["Red"].altitude == 5


def test_ah_53_a_win_is_an_attack_with_no_bonus_and_costs_no_action():
    fight = Fight(blue(at=6, pool=(4,)), red()).go(FangsOut("Red", 4), dice=[20, 1, 10, 10, 1])
    assert (fight.at("Red"), fight.member("Blue's Scout").actions) == ((137, 3), 1)
    Fight(blue("gargoyle", 6, pool=(4,)), red()).refuses(FangsOut("Red", 4), "AH-53")


def test_ah_54_the_deepest_chain_can_be_saved_and_resumed(tmp_path):
    units = blue("manticore", pool=(1, 2)), blue(name="Wing", pool=(1,)), red(), red(name="Ally", pool=(3,))
    fight = Fight(*units).start(
        FangsOut("Red", 1), "Blue: Spike", "Spend a 3", "Ally: Spike", dice=[20, 1, 20, 1, 15, 1]
    )
    assert fight.asked() == ("evasive-action", "Blue")  # and Wing was given no On Your Six of its own
    match = fight.match
    match.save(tmp_path / "deep.furball")
    loaded = Match.load(tmp_path / "deep.furball")
    assert loaded.state == match.state
    events = loaded.play(Answer("Spend a 2"))
    assert events == match.play(Answer("Spend a 2")) and loaded.state == match.state
    assert [event.kind for event in events][:3] == ["gut-move", "altitude", "attack"]


def hit(at=4, dice=(15, 1)):
    return Fight(blue(at=at), red(at=at, pool=(1, 4))).start(BOW, dice=dice)


def answer(fight, evasive_action=None):
    """By way of the guide, as in the terminal."""
    given = {"Red: Evasive Action!": evasive_action} if evasive_action else {}
    return fight.match.ruleset.guide.standing_answer(fight.sky, fight.match.question, given)


def test_orders_ask_pass_or_choose_a_die():
    assert (answer(hit()), answer(hit(), evasive_action="never")) == (None, PASS)
    assert answer(hit(1), evasive_action="always") == Answer("Spend a 4")
    assert answer(hit(10), evasive_action="always") == PASS


@pytest.mark.parametrize(("dice", "held"), [([15, 15, 1], PASS), ([20, 1, 1, 1, 1], None)])
def test_a_pass_holds_for_the_turn_unless_a_direct_hit_is_at_stake(dice, held):
    fight = hit().start(PASS, "Go on: Longbow", dice=dice)
    assert fight.asked() == ("evasive-action", "Red")
    assert answer(fight) == obvious(fight.sky, fight.match.question) == held


def test_parting_shots_and_the_rest_of_a_routine_need_no_prompt():
    running = Fight(blue(), red()).start(BugOut())
    assert answer(running) == Answer("Take the shot")
    assert answer(hit().start(PASS)) == Answer("Go on: Longbow")
