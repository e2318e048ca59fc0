"""Twenty cases that were worked out before the engine was written."""

from fractions import Fraction

import pytest

from engine.maps.hexes import within
from engine.rulesets.savage_skies.aiming import in_arc
from engine.rulesets.savage_skies.maneuvers import Evade, Flee, Force, Ram
from engine.rulesets.savage_skies.movement import Bank, Boost
from engine.rulesets.savage_skies.piloting import Commit
from engine.rulesets.savage_skies.shooting import Bomb, Fire
from tests.engine.savage_skies.fights import (
    AHEAD,
    BURST,
    END,
    FLY,
    ONE_DIE,
    Fight,
    blue,
    dealing,
    on_the_tail,
    red,
    scenario,
)


def test_example_1_engine_hits_slow_a_spitfire():
    turns = [Fight(blue(engine_hits=hits), red()).position.turn for hits in range(5)]
    assert [turn.allowance for turn in turns] == [7, 6, 5, 5, 4]
    assert [turn.minimum for turn in turns] == [4, 3, 3, 3, 2]
    assert red().battery("Cannon").weapon.hex_ranges == (2, 4, 7)


def test_example_2_both_dice_ace():
    (throw,) = Fight(blue(), red()).go(FLY, END, dice=[8, 3, 6, 2])
    assert (throw.total, throw.success) == (12, True)


@pytest.mark.parametrize(
    ("pilot", "hard", "reversal"),
    [("rookie", "1/3", "1/6"), ("regular", "1/2", "1/4"), ("veteran", "2/3", "3/8"), ("legend", "14/15", "11/15")],
)
def test_example_3_the_odds_of_a_turn(pilot, hard, reversal):
    fight = Fight(blue(pilot=pilot), red())
    fight.go(FLY)
    assert (fight.roll(Bank(2)).chance, fight.roll(Bank(3)).chance) == (Fraction(hard), Fraction(reversal))


def test_example_4_a_failed_turn():
    fight = Fight(blue(), red())
    turn, _ = fight.go(FLY, FLY, Bank(2), FLY, FLY, END, dice=[4, 2, 3, 4])
    assert (turn.total, turn.success) == (3, False)
    assert (fight.blue.hex, fight.blue.facing) == ((12, 6), 1)
    fight.cruise()
    assert fight.blue.distracted
    fight.cruise()
    assert not fight.blue.distracted


def test_example_5_a_stall():
    fight = Fight(blue("hurricane", "rookie"), red())
    stall, *_ = fight.go(FLY, FLY, END, dice=[2, 1, 2, 3, 4])
    assert (stall.total, stall.success, stall.chance) == (3, False, 2 / 3)
    unit = fight.blue
    assert (unit.wounds, unit.wound_limit, unit.handling, unit.sitting_duck) == (1, 2, 0, True)


@pytest.mark.parametrize(("pilot", "shot", "turn"), [("rookie", -2, -3), ("veteran", 1, -2)])
def test_example_6_boost(pilot, shot, turn):
    fight = Fight(blue("hurricane", pilot), red(at=(10, 8)))
    fight.go(Boost(), FLY, dice=[2])
    assert (fight.position.turn.allowance, fight.position.turn.minimum) == (8, 3)
    assert [fight.roll(action).bonus for action in (BURST, Bank(2), END)] == [shot, turn, 1]


def test_example_7_a_joker_goes_last():
    units = blue(), blue(at=(12, 10)), red(), red(at=(20, 2))
    cards = "K♣", "K♥", "red Joker", "2♠"
    fight = Fight.dealt(scenario(*units), *cards)
    fight.go("Go last")
    assert fight.position.order == (1, 0, 3, 2)
    assert [unit.bennies for unit in fight.position.units] == [2, 2, 3, 3]
    fight.cruise(3)
    fight.go(FLY, FLY, FLY, END, dice=dealing("K♣", "K♥", "3♠", "2♠"))
    assert len(fight.position.deck) == 50


def test_example_8_arcs():
    def covered(mount, offset=0):
        return {cell for cell in within((10, 10), 4) if in_arc(mount, offset, (10, 10), 1, cell)}

    arcs = fixed, tail, turret = covered("fixed"), covered("pintle", 3), covered("turret")
    assert [len(arc) for arc in arcs] == [4, 24, 60]
    assert (13, 7) in fixed & turret - tail
    assert {(10, 12), (8, 10), (8, 11)} <= tail & turret - fixed
    assert {(12, 9), (11, 11)} <= turret - tail - fixed


def test_example_9_a_burst_with_two_hits():
    fight = on_the_tail()
    burst, first, _, second, control = fight.go(BURST, dice=[7, 1, 3, 1, 5, 4, 3, 2, 3, 6, 3, 4, 2])
    assert burst.totals == (9, 5, 3)
    assert (first.total, first.target, second.total) == (17, 13, 14)
    assert (control.total, control.success) == (4, True)
    assert (fight.red.wounds, fight.red.engine_hits, fight.red.hex_speed) == (1, 1, 6)


def test_example_10_the_odds_of_a_hit():
    chances = [on_the_tail(facing=facing).roll(BURST).chance for facing in (0, 1, 3)]
    assert chances == [Fraction(1525, 1536), Fraction(31, 32), Fraction(1219, 1536)]
    evading = Fight(blue(), red(at=(10, 8), evade=4))
    assert (evading.roll(BURST).chance, evading.roll(ONE_DIE).chance) == (Fraction(7781, 18432), Fraction(23, 48))
    only_a_jam_misses = on_the_tail(vulnerable=1).roll(BURST)
    assert 1 - only_a_jam_misses.chance == Fraction(11, 1536)


def test_example_11_a_soak():
    fight = on_the_tail("spitfire", "legend", shooter=blue("bf-109"))
    _, damage, soak, _, control = fight.go(Fire("Cannon", "Red", False), "Soak", dice=[2, 2, 10, 10, 4, 2, 3, 4, 5, 1])
    assert (damage.total, damage.target, soak.total, control.success) == (22, 13, 5, True)
    assert (fight.red.wounds, fight.red.handling, fight.red.bennies) == (1, 0, 2)


def test_example_12_a_wingman_goes_down_sooner():
    hit_for_21 = [2, 2, 8, 1, 7]
    fight = on_the_tail("bf-109", "regular")
    fight.go(ONE_DIE, dice=hit_for_21)
    assert fight.red.fate == "wrecked"

    fight = Fight(blue(), red(pilot="regular", at=AHEAD), wingmen=False)
    *_, control = fight.go(ONE_DIE, dice=[*hit_for_21, 3, 3, 5])
    assert (fight.red.wounds, fight.red.wound_limit, control.total, control.success) == (2, 4, 4, True)


def test_example_13_a_jam():
    fight = on_the_tail()
    (burst,) = fight.go(BURST, dice=[1, 7, 1, 1], pause=True)
    assert burst.fumble and not burst.success and fight.question is None
    fight.cruise()
    fight.go(*[FLY] * 4, END)
    assert "SS-44" in fight.refusal(BURST)
    assert Fire("Outer guns", "Red") in fight.actions()
    fight.cruise()
    fight.go(*[FLY] * 4, END)
    assert BURST in fight.actions()


def test_example_14_two_batteries_while_evading():
    fight = Fight(blue("bf-109"), red("hurricane", at=(10, 8), facing=1, vulnerable=1))
    fight.go(Evade(2), Commit(2))
    cannon = {"SS-40": 1, "SS-41": 2, "SS-12": 2, "SS-38": -2, "SS-42": -2, "SS-27": -2, "SS-18": -2}
    assert fight.modifiers(Fire("Cannon", "Red")) == cannon
    assert fight.roll(Fire("Cowl guns", "Red")).bonus == -5


def test_example_15_a_force_with_a_raise():
    fight = Fight(blue("bf-109"), red("hurricane", "regular", at=(11, 9)))
    ours, theirs, *_ = fight.go(Force("Red"), "Bump south-east", dice=[5, 2, 3, 5, 5, 6])
    assert (ours.total, theirs.total) == (8, 4)
    assert (fight.red.hex, fight.red.facing, bool(fight.red.vulnerable)) == ((12, 9), 4, True)


def test_example_16_a_ram():
    fight = on_the_tail("he-111", "regular", shooter=blue("hurricane", "regular"))
    throws = fight.go(FLY, Ram("Red"), dice=[4, 7, 5, 5, 4, 5, 5, 2, 3, 1, 4, 2, 3, 2, 3, 4, 7, 6])
    assert [throw.total for throw in throws] == [7, 5, 24, 17, 7, 4, 7]
    assert [throw.target for throw in throws[2:4]] == [20, 16]
    assert (fight.red.wounds, fight.blue.wounds) == (1, 0)


def test_example_17_the_odds_of_fleeing():
    near, *others = [Fight(blue(), red(at=(10, 10 + gap))) for gap in (3, 4, 5, 6)]
    assert "SS-28" in near.refusal(Flee())
    assert [fight.roll(Flee()).chance for fight in others] == [Fraction(3, 8), Fraction(2, 3), Fraction(11, 12)]


def test_example_18_return_fire():
    fight = on_the_tail("ju-87", "regular", shooter=blue("hurricane", "rookie"))
    burst, reply, damage, control = fight.go(BURST, dice=[2, 3, 3, 6, 1, 2, 5, 7, 6, 4])
    assert (burst.totals, reply.totals) == ((3, 3, 2), (5, 3, 0))
    assert (damage.total, damage.target, control.total) == (14, 14, 5)
    assert not fight.red.battery("Rear gun").ready


def test_example_19_two_lines_of_fire():
    def cloud_penalty(peaks, clouds=()):
        fight, shot = Fight(blue("defiant"), red(at=(12, 9)), peaks=peaks, clouds=clouds), Fire("Turret", "Red")
        return fight.modifiers(shot).get("SS-35", 0) if shot in fight.actions() else "blocked"

    clouds = [(11, 10), (12, 9), (10, 10)]
    assert [cloud_penalty([(11, 9)], clouds[:number]) for number in range(4)] == [0, -2, -4, "blocked"]
    assert cloud_penalty([(11, 9), (11, 10)]) == "blocked"


def test_example_20_a_bomb_on_a_bunker():
    fight = on_the_tail("bunker", shooter=blue("ju-87"))
    assert "SS-50" in fight.refusal(Fire("Wing guns", "Red"))
    bomb, damage = fight.go(FLY, Bomb("Red"), dice=[6, 2, 7, 3, 9, 5, 4])
    assert (bomb.total, damage.total, damage.target, fight.red.wounds) == (8, 28, 16, 3)
    fight.cruise()
    fight.go(Flee(), dice=[5, 2])
    assert (fight.outcome.winner, fight.outcome.margin) == ("red", 1)
    assert "Blue scores 3 and Red 4" in fight.outcome.reason
