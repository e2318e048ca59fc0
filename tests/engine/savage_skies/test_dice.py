"""The map, the units and the dice: SS-1 to SS-13."""

import pytest

from engine import Match
from engine.rulesets.savage_skies.data import Weapon
from engine.rulesets.savage_skies.maneuvers import Flee, Force
from engine.rulesets.savage_skies.movement import Bank, Boost
from engine.rulesets.savage_skies.shooting import Fire
from tests.engine.savage_skies.fights import (
    AHEAD,
    BURST,
    END,
    FLY,
    JOKER,
    ONE_DIE,
    Fight,
    blue,
    on_the_tail,
    red,
    scenario,
)


def limit(unit, **options):
    return Match(scenario(unit, red(), **options), 1).position.units[0].wound_limit


@pytest.mark.parametrize(("facing", "cell"), list(enumerate([(10, 9), (11, 9), (11, 10), (10, 11), (9, 11), (9, 10)])))
def test_ss_1_facings_run_clockwise_from_north(facing, cell):
    fight = Fight(blue(facing=facing), red())
    fight.go(FLY)
    assert fight.blue.hex == cell


@pytest.mark.parametrize(("mph", "hexes"), [(1, 1), (60, 1), (61, 2), (360, 6), (361, 7)])
def test_ss_2_hex_speed_is_rounded_up(mph, hexes):
    assert blue(craft={"mph": mph}).hex_speed == hexes


def test_ss_3_ranges_are_rounded_up():
    assert Weapon(name="Gun", damage="d6", range=(30, 31, 91)).hex_ranges == (1, 2, 4)


@pytest.mark.parametrize(
    ("size", "scale", "wounds"),
    [(-1, 0, 3), (3, 0, 3), (4, 2, 4), (7, 2, 4), (8, 4, 5), (11, 4, 5), (12, 6, 6), (20, 6, 6)],
)
def test_ss_4_size_gives_scale_and_wound_limit(size, scale, wounds):
    assert on_the_tail(craft={"size": size}).modifiers(BURST).get("SS-41", 0) == scale
    assert limit(blue(craft={"size": size})) == wounds


def test_ss_5_a_wingman_has_two_wounds_fewer_unless_the_option_is_off():
    wingmen = [blue(pilot="regular", craft={"size": size}) for size in (3, 4, 8, 12)]
    assert [limit(unit) for unit in wingmen] == [1, 2, 3, 4]
    assert [limit(unit, wingmen=False) for unit in wingmen] == [3, 4, 5, 6]


def test_ss_5_a_wingman_never_has_the_wild_die():
    assert not Fight(blue(pilot="regular"), red(), wingmen=False).roll(Flee()).wild


def test_ss_6_a_gunner_is_an_extra_without_the_pilots_edges():
    fight = on_the_tail(shooter=blue("defiant", "legend"))
    roll = fight.roll(Fire("Turret", "Red"))
    assert (roll.sides, roll.wild) == ((8, 8, 8), False)
    assert fight.modifiers(Fire("Turret", "Red"))["SS-39"] == -2


@pytest.mark.parametrize(
    ("dice", "total"), [([3, 2], 4), ([2, 5], 6), ([8, 8, 8, 1, 2], 26), ([7, 6, 6, 1], 14), ([2, 1], 3)]
)
def test_ss_7_dice_ace_and_the_higher_is_kept(dice, total):
    (throw,) = Fight(blue(), red()).go(Flee(), dice=dice)
    assert (throw.total, throw.success) == (total, total >= 4)


@pytest.mark.parametrize(
    ("pilot", "dice", "critical"),
    [
        ("veteran", [1, 1, 1, 1], True),
        ("veteran", [1, 2, 1, 1], True),
        ("veteran", [1, 2, 2, 1], False),
        ("veteran", [1, 1, 1, 2], False),
        ("regular", [1, 2, 2], False),
        ("regular", [1, 2, 1, 1], True),
        ("regular", [1, 2, 1, 6], False),
    ],
)
def test_ss_8_a_critical_failure_needs_more_than_half_the_dice(pilot, dice, critical):
    (throw,) = on_the_tail(shooter=blue(pilot=pilot), facing=3).go(BURST, dice=dice)
    assert throw.fumble == critical


def test_ss_8_a_critical_failure_fails_whatever_its_total():
    (throw,) = on_the_tail().go(ONE_DIE, dice=[1, 1])
    assert (throw.total, throw.success) == (5, False)


def test_ss_9_bennies_reroll_until_the_roll_passes():
    fight = Fight(blue(), red())
    fight.go(Flee(), "Reroll", "Reroll", dice=[2, 1, 1, 2, 3, 1], pause=True)
    assert (fight.blue.fate, fight.blue.bennies) == ("fled", 0)


def test_ss_9_the_better_result_is_kept():
    fight = Fight(blue(), red(at=AHEAD, craft={"climb": 3}))
    # 7 against 4, then 3: no raise, so the Bump is all.
    fight.go(Force("Red"), "Reroll", "Let it stand", "Bump north", dice=[6, 2, 3, 1, 2, 1, 1])
    assert (fight.red.hex, fight.red.bennies) == ((10, 8), 1)


def test_ss_9_a_critical_failure_on_a_reroll_stands():
    fight = Fight(blue(), red())
    fight.go(Flee(), "Reroll", dice=[2, 1, 1, 1, 3, 4], pause=True)
    assert fight.question is None
    assert fight.blue.distracted and fight.blue.bennies == 1


def test_ss_9_no_reroll_is_offered_without_a_benny():
    fight = Fight(blue(bennies=0), red())
    fight.go(Flee(), dice=[2, 1], pause=True)
    assert fight.question is None


def test_ss_10_piloting_adds_handling_injuries_distraction_and_the_joker():
    fight = Fight(blue("zero", injuries=1, distracted=1, card=JOKER), red())
    assert fight.modifiers(Flee()) == {"SS-53": 2, "SS-54": -1, "SS-12": -2, "SS-15": 2}


def test_ss_10_a_critical_failure_means_one_roll_on_the_table_not_two():
    throws = Fight(blue(), red()).go(FLY, Bank(2), dice=[1, 1, 3, 4])
    assert [throw.name for throw in throws] == ["Hard turn", "Out of Control"]


@pytest.mark.parametrize(("injuries", "bonus"), [(0, 1), (1, 1), (2, 1), (3, 0)])
def test_ss_11_the_ace_edge_cancels_up_to_two_points_of_penalties(injuries, bonus):
    assert Fight(blue(pilot="legend", injuries=injuries), red()).roll(Flee()).bonus == bonus


def test_ss_11_the_ace_edge_does_not_help_shooting():
    assert on_the_tail(shooter=blue(pilot="legend")).roll(BURST).bonus == 2


def test_ss_12_distracted_hampers_gunners_and_does_not_stack():
    fight = on_the_tail(shooter=blue("defiant", distracted=1))
    assert fight.modifiers(Fire("Turret", "Red"))["SS-12"] == -2
    fight.go(FLY, Bank(2), dice=[2, 1, 3, 4])
    assert fight.modifiers(END)["SS-12"] == -2


def test_ss_12_vulnerable_helps_shooting_and_force():
    fight = on_the_tail(vulnerable=1)
    assert fight.modifiers(BURST)["SS-12"] == fight.modifiers(Force("Red"))["SS-12"] == 2


def test_ss_12_a_condition_from_an_enemys_turn_ends_with_the_victims_next_turn():
    fight = on_the_tail()
    fight.go(ONE_DIE, dice=[2, 2, 4, 4, 2, 1, 5, 5])
    fight.cruise()
    assert fight.red.vulnerable
    fight.cruise()
    assert not fight.red.vulnerable


def test_ss_12_a_condition_from_a_stall_lasts_through_the_next_turn():
    fight = Fight(blue(), red())
    fight.go(FLY, END, dice=[2, 1, 3, 4])
    fight.cruise()
    assert fight.blue.distracted
    fight.cruise()
    assert not fight.blue.distracted


def test_ss_13_skill_dice_come_before_the_wild_die_and_the_raise_die_comes_last():
    shot, damage = on_the_tail().go(ONE_DIE, dice=[8, 1, 6, 2, 1, 2, 3])
    assert [(die.name, die.faces) for die in shot.dice] == [("d8", (8, 1)), ("Wild Die", (6, 2))]
    assert [die.name for die in damage.dice] == ["d8", "d8", "d6"]


def test_ss_13_other_dice_do_not_ace():
    (throw,) = Fight(blue(), red()).go(Boost(), dice=[3])
    assert throw.total == 3
