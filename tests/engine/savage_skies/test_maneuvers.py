"""Maneuvers: SS-27 to SS-33. A Veteran Spitfire rolls Piloting at +1."""

import pytest

from engine.rulesets.savage_skies.maneuvers import Evade, Flee, Force, Ram
from engine.rulesets.savage_skies.shooting import Fire
from tests.engine.savage_skies.fights import AHEAD, END, FLY, Fight, blue, by_rule, on_the_tail, red

FORCE, RAM = Force("Red"), Ram("Red")


@pytest.mark.parametrize("penalty", [2, 4])
def test_ss_27_evade_hampers_shots_both_ways_until_the_next_turn(penalty):
    fight = Fight(blue("defiant"), red(at=(10, 11)))
    fight.go(Evade(penalty))
    assert fight.modifiers(Fire("Turret", "Red"))["SS-27"] == -penalty
    fight.cruise()
    assert fight.modifiers(Fire("Cannon", "Blue"))["SS-27"] == -penalty
    fight.cruise()
    assert fight.blue.evade == 0


def test_ss_27_evade_does_not_affect_force():
    fight = on_the_tail(evade=4)
    fight.go(Evade(2))
    assert all("SS-27" not in by_rule(roll) for roll in fight.forecast(FORCE))


def test_ss_28_only_the_nearest_enemy_aircraft_hinders_flight():
    fight = Fight(blue(), red("flak", at=AHEAD), red(at=(10, 15)), red(), blue(at=(10, 11)))
    assert fight.modifiers(Flee())["SS-28"] == -2


def test_ss_28_a_plain_failure_only_wastes_the_action():
    fight = Fight(blue(), red())
    fight.go(Flee(), dice=[2, 2])
    assert fight.blue.in_play and not fight.blue.distracted
    assert "SS-18" in fight.refusal(Flee())


def test_ss_29_the_defender_does_not_roll_against_less_than_four():
    (throw,) = on_the_tail().go(FORCE, dice=[2, 2])
    assert throw.total == 3


def test_ss_29_the_defender_wins_a_tie():
    fight = on_the_tail("spitfire")
    fight.go(FORCE, dice=[5, 2, 5, 2], pause=True)
    assert (fight.question, fight.red.hex) == (None, AHEAD)


def test_ss_29_the_attacker_finishes_rerolling_before_the_defender_rolls():
    fight = on_the_tail("spitfire")
    fight.go(FORCE, dice=[2, 2], pause=True)
    assert fight.side == "blue"
    fight.go("Reroll", dice=[5, 2, 4, 2], pause=True)
    assert (fight.side, fight.question.kind) == ("red", "reroll")


def test_ss_29_a_defenders_critical_failure_loses_whatever_its_total():
    fight = on_the_tail("zero", craft={"climb": 9})
    ours, theirs, _, table = fight.go(FORCE, "Bump north", dice=[3, 2, 1, 1, 1, 3, 4])
    assert (ours.total, theirs.total, fight.red.hex, table.name) == (4, 5, (10, 8), "Out of Control")


@pytest.mark.parametrize(
    ("theirs", "option", "bonuses"),
    [(3, True, [0, 0]), (2, True, [1, 0]), (1, True, [2, 0]), (5, True, [0, 1]), (6, True, [0, 2]), (1, False, [0, 0])],
)
def test_ss_30_the_better_climber_has_the_edge(theirs, option, bonuses):
    fight = Fight(blue(), red(at=AHEAD, craft={"climb": theirs}), climb=option)
    assert [by_rule(roll).get("SS-30", 0) for roll in fight.forecast(FORCE)] == bonuses


def test_ss_31_force_needs_an_enemy_aircraft_in_any_neighbouring_hex():
    fight = Fight(blue(), red(at=(10, 11)), red(at=(10, 8)), red("trucks", at=AHEAD), blue(at=(11, 9)))
    assert [action for action in fight.actions() if isinstance(action, Force)] == [FORCE]


@pytest.mark.parametrize(("defence", "table"), [([4, 2], []), ([3, 2], [3, 4]), ([1, 1], [3, 4])])
def test_ss_31_a_raise_or_a_critical_failure_also_sends_the_target_out_of_control_once(defence, table):
    fight = on_the_tail("spitfire", bennies=0)
    fight.go(FORCE, "Bump north", dice=[7, 2, *defence, 1, *table])
    assert bool(fight.red.distracted) == bool(table)


def test_ss_32_the_winner_picks_a_hex_free_of_aircraft_and_off_the_border():
    fight = Fight(blue(at=(10, -3)), red(pilot="rookie", at=(10, -4)), red("trucks", at=(11, -4)))
    fight.go(FORCE, dice=[5, 2, 2])
    # Row 1 of an even column: the three hexes to its north are all in row 0.
    assert (fight.side, list(map(str, fight.actions()))) == ("blue", ["Bump south-east", "Bump south-west"])
    fight.go("Bump south-east", dice=[6])
    assert (fight.red.hex, fight.red.facing) == ((11, -4), 5)


def test_ss_32_a_bump_into_a_peak_takes_the_roll():
    fight = Fight(blue(), red(pilot="rookie", at=AHEAD), peaks=[(10, 8)])
    fight.go(FORCE, "Bump north", dice=[7, 2, 2, 1, 2, 4])
    assert fight.red.fate == "wrecked"


def test_ss_32_with_nowhere_to_go_only_the_facing_changes():
    fight = Fight(blue(at=(0, 1)), red(pilot="rookie", at=(0, 0)))
    fight.go(FORCE, dice=[5, 2, 2, 3])
    assert (fight.red.hex, fight.red.facing) == ((0, 0), 2)


def test_ss_33_ram_needs_the_same_hex():
    assert "SS-33" in on_the_tail().refusal(RAM)


@pytest.mark.parametrize(
    ("craft", "attack", "dealt", "taken"),
    [
        ({}, 4, 5, 5),
        ({}, 7, 6, 5),
        ({"size": 3, "mph": 59}, 4, 2, 3),
        ({"size": 8, "mph": 60}, 4, 5, 4),
        ({"size": 12, "mph": 120}, 4, 6, 4),
        ({"toughness": 29, "mph": 121}, 4, 6, 5),
        ({"toughness": 30}, 4, 7, 5),
        ({"toughness": 14}, 4, 5, 6),
    ],
)
def test_ss_33_size_toughness_speed_and_a_raise_add_dice(craft, attack, dealt, taken):
    fight = on_the_tail("spitfire", "rookie", shooter=blue(craft=craft))
    _, _, ours, theirs = fight.go(FLY, RAM, dice=[attack, 2, 3, *[1] * (dealt + taken)])
    assert (len(ours.dice), len(theirs.dice), ours.target) == (dealt, taken, 15)


def test_ss_33_the_rammer_is_hurt_even_if_the_target_is_wrecked_through_heavy_armor():
    fight = on_the_tail("spitfire", "rookie", craft={"heavy_armor": True})
    fight.go(FLY, RAM, dice=[4, 2, 3, *[5] * 5, *[4] * 5, 3, 4, 5, 2])
    assert (fight.red.fate, fight.blue.wounds, fight.outcome.margin) == ("wrecked", 1, 3)


def test_ss_33_a_defenders_critical_failure_is_out_of_control_even_without_damage():
    fight = on_the_tail("spitfire")
    fight.go(FLY, RAM, dice=[3, 2, 1, 1, *[1] * 10, 5, 5])
    assert fight.red.vulnerable and END in fight.actions()
