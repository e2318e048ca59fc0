"""Movement: SS-19 to SS-26."""

import pytest

from engine.rulesets.savage_skies.maneuvers import Flee
from engine.rulesets.savage_skies.movement import Bank, Boost
from engine.rulesets.savage_skies.shooting import Fire
from tests.engine.savage_skies.fights import AHEAD, END, FLY, Fight, blue, by_rule, red


def test_ss_19_an_aircraft_flies_from_one_hex_up_to_its_allowance():
    fight = Fight(blue(), red())
    assert "SS-19" in fight.refusal(END)
    fight.go(*[FLY] * 7)
    assert fight.blue.hex == (10, 3)
    assert "SS-19" in fight.refusal(FLY)


def test_ss_20_half_of_seven_is_four():
    fight = Fight(blue(), red())
    fight.go(FLY, FLY, FLY)
    assert fight.modifiers(END) == {"SS-53": 1}
    assert fight.go(FLY, END) == []


def test_ss_20_a_slow_aircraft_is_a_sitting_duck_until_its_next_turn_even_if_it_passes():
    fight = Fight(blue(), red())
    fight.go(FLY, END, dice=[5, 2])
    assert fight.blue.sitting_duck and not fight.blue.distracted
    fight.cruise()
    assert not fight.blue.sitting_duck


def test_ss_21_one_turn_a_round_after_the_first_hex():
    fight = Fight(blue(), red())
    assert "SS-21" in fight.refusal(Bank(1))
    assert fight.go(FLY, Bank(-1), FLY) == []
    assert (fight.blue.hex, fight.blue.facing) == ((9, 9), 5)
    assert "SS-21" in fight.refusal(Bank(1))


@pytest.mark.parametrize(("facings", "penalty", "facing"), [(2, -2, 2), (-2, -2, 4), (3, -4, 3), (-3, -4, 3)])
def test_ss_21_a_hard_turn_takes_a_roll_even_in_the_last_hex(facings, penalty, facing):
    fight = Fight(blue(), red())
    (throw,) = fight.go(*[FLY] * 7, Bank(facings), dice=[7, 2])
    assert (by_rule(throw)["SS-21"], fight.blue.facing) == (penalty, facing)


@pytest.mark.parametrize(("facings", "facing"), [(3, 1), (-3, 5), (-2, 5)])
def test_ss_22_a_failed_turn_is_one_facing_the_declared_way(facings, facing):
    fight = Fight(blue(), red())
    fight.go(FLY, Bank(facings), dice=[2, 2, 3, 4])
    assert fight.blue.facing == facing and fight.blue.distracted
    assert FLY in fight.actions() and Bank(1) not in fight.actions()


def test_ss_23_boost_adds_its_die_once():
    fight = Fight(blue(), red())
    assert fight.roll(Boost()).sides == (3,)
    fight.go(Boost(), dice=[3])
    assert "SS-23" in fight.refusal(Boost())
    fight.go(*[FLY] * 10)
    assert FLY not in fight.actions()


@pytest.mark.parametrize(("pilot", "penalty"), [("rookie", -2), ("regular", -1)])
def test_ss_23_boost_hampers_actions_and_the_turn_but_nothing_else(pilot, penalty):
    fight = Fight(blue("defiant", pilot), red(at=(10, 13)), peaks=[(10, 8)])
    fight.go(Boost(), FLY, dice=[1])
    assert fight.modifiers(Flee())["SS-23"] == fight.modifiers(Bank(2))["SS-23"] == penalty
    assert all("SS-23" not in fight.modifiers(action) for action in (Fire("Turret", "Red"), FLY, END))


def test_ss_24_an_overshoot_runs_to_the_first_free_hex_and_counts_toward_the_minimum():
    fight = Fight(blue(), red(at=(10, 8)), blue(at=(10, 7)), red("trucks", at=(10, 6)))
    assert fight.go(FLY, FLY, END) == []
    assert fight.blue.hex == (10, 6)


def test_ss_24_an_overshoot_may_exceed_the_allowance_and_meet_a_peak():
    fight = Fight(blue(), red(at=(10, 3)), peaks=[(10, 2)])
    (throw,) = fight.go(*[FLY] * 7, END, dice=[5, 2])
    assert (fight.blue.hex, throw.name) == ((10, 2), "Clear the peak")


def test_ss_24_an_overshoot_may_leave_the_map():
    fight = Fight(blue(at=(10, -4)), red(at=(10, -5)))
    fight.go(FLY, END)
    assert fight.blue.fate == "lost"


@pytest.mark.parametrize(
    ("exits", "fate"),
    [({}, "lost"), ({"blue": ("north",)}, "exited"), ({"blue": ("south",)}, "lost"), ({"red": ("north",)}, "lost")],
)
def test_ss_25_only_a_sides_own_exit_edge_is_safe(exits, fate):
    fight = Fight(blue(at=(10, -5)), red(), blue(), exits=exits)
    fight.go(FLY)
    assert (fight.blue.fate, fight.side) == (fate, "red")


@pytest.mark.parametrize(
    ("exits", "reason"),
    [
        ({"blue": ("north",)}, "Blue has no unit left on the map, but is ahead on points. Blue scores 4 and Red 0."),
        ({}, "Blue has no unit left on the map. Blue scores 0 and Red 8."),
    ],
)
def test_ss_25_the_result_says_so_if_the_side_that_left_has_won(exits, reason):
    fight = Fight(blue(at=(10, -5)), red(), exits=exits)
    fight.go(FLY)
    assert fight.outcome.reason == reason


def test_ss_26_each_peak_takes_a_roll_and_cloud_takes_none():
    fight = Fight(blue(), red(), clouds=[AHEAD, (10, 8)], peaks=[(10, 7), (10, 6)])
    throws = fight.go(*[FLY] * 4, END, dice=[5, 1, 5, 1])
    assert [by_rule(throw)["SS-26"] for throw in throws] == [-2, -2]
    assert fight.blue.hex == (10, 6)


def test_ss_26_failing_at_a_peak_is_the_worst_result_and_a_survivor_flies_on():
    fight = Fight(blue(), red(), peaks=[AHEAD])
    fight.go(FLY, FLY, dice=[4, 2, 3, 3, 4])
    assert (fight.blue.wounds, bool(fight.blue.distracted), fight.blue.hex) == (3, True, (10, 8))
