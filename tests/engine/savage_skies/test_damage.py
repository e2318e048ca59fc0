"""Damage and victory: SS-49 to SS-58."""

import pytest
from msgspec.structs import replace

from engine.rulesets.savage_skies.maneuvers import Flee, Ram
from engine.rulesets.savage_skies.movement import Bank, Boost
from engine.rulesets.savage_skies.shooting import Fire
from engine.rulesets.savage_skies.victory import score
from tests.engine.savage_skies.fights import (
    AHEAD,
    BURST,
    END,
    FLY,
    ONE_DIE,
    Fight,
    blue,
    on_the_tail,
    red,
    scenario,
)

HIT = [2, 2]
JOLT, ONE_WOUND, TWO_WOUNDS = [4, 4], [6, 6], [8, 1, 7]  # 13, 17 and 21 against 13
NOTHING_VITAL, STEADY = [3, 4], [7, 2]


def critical_hit(*dice, aircraft="bf-109", **state):
    """The fight after Red takes one Wound and these dice are rolled for its Critical Hit."""
    target = red(aircraft, at=AHEAD, craft={"toughness": 15, "size": 6, "handling": 4}, **state)
    fight = Fight(blue(), target, return_fire=False)
    fight.go(ONE_DIE, dice=[*HIT, *ONE_WOUND, *dice, *STEADY])
    return fight


def out_of_control(*dice, pilot="veteran"):
    """Blue after a failed turn and these dice."""
    fight = Fight(blue(pilot=pilot), red())
    fight.go(FLY, Bank(3), dice=[2, 2, *dice])
    assert fight.question is None
    return fight.blue


def destroyed(unit):
    return [guns.name for guns in unit.batteries if guns.destroyed]


@pytest.mark.parametrize(
    ("dice", "wounds"),
    [([3, 4], 0), ([*JOLT, *STEADY], 0), ([5, 6, *STEADY], 0), ([*ONE_WOUND, *NOTHING_VITAL, *STEADY], 1)],
)
def test_ss_49_reaching_toughness_jolts_and_each_four_more_wounds(dice, wounds):
    fight = on_the_tail()
    fight.go(ONE_DIE, dice=[*HIT, *dice])
    assert fight.red.wounds == wounds


@pytest.mark.parametrize(("armor", "toughness"), [(0, 15), (1, 14), (2, 13), (5, 13)])
def test_ss_49_armor_piercing_cancels_only_armor(armor, toughness):
    assert on_the_tail(craft={"armor": armor}).roll(BURST).damage.target == toughness


def test_ss_50_only_heavy_weapons_may_fire_at_heavy_armor():
    fight = on_the_tail("bunker", shooter=blue("bf-109"))
    assert Fire("Cannon", "Red") in fight.actions()
    assert "SS-50" in fight.refusal(Fire("Cowl guns", "Red"))


def test_ss_51_a_soak_cancels_a_wound_for_every_four_and_leaves_the_jolt():
    fight = on_the_tail("bf-109", "legend")
    *_, soak, control = fight.go(ONE_DIE, "Soak", dice=[*HIT, *TWO_WOUNDS, 7, 2, *STEADY])
    assert (soak.total, control.name, fight.red.wounds, fight.red.bennies) == (8, "Control roll", 0, 2)


def test_ss_51_a_soak_may_be_declined():
    fight = on_the_tail("bf-109", "legend")
    fight.go(ONE_DIE, "Take the hit", dice=[*HIT, *TWO_WOUNDS, *NOTHING_VITAL, *STEADY])
    assert (fight.red.wounds, fight.red.bennies) == (2, 3)


def test_ss_51_a_ram_can_be_soaked_by_the_rammer():
    fight = on_the_tail("spitfire", "rookie", shooter=blue(pilot="legend"))
    fight.go(FLY, Ram("Red"), dice=[4, 2, 3, *[1] * 5, *[4] * 5])
    assert (fight.side, fight.question.kind) == ("blue", "soak")


def test_ss_51_wounds_from_going_out_of_control_cannot_be_soaked():
    assert out_of_control(1, 2, *NOTHING_VITAL, pilot="legend").wounds == 1


def test_ss_52_no_more_dice_are_rolled_for_a_wreck():
    fight = on_the_tail(wounds=3)
    burst, _ = fight.go(BURST, dice=[3, 3, 3, 3, *TWO_WOUNDS])
    assert (burst.totals, fight.red.fate, fight.red.wounds) == ((5, 5, 5), "wrecked", 4)


@pytest.mark.parametrize(("aircraft", "handling"), [("spitfire", -2), ("he-111", -4)])
def test_ss_53_wounds_and_controls_hits_lower_handling_to_minus_four(aircraft, handling):
    assert Fight(blue(aircraft, wounds=2, controls_hits=1), red()).modifiers(Flee()) == {"SS-53": handling}


@pytest.mark.parametrize(
    ("dice", "effect"),
    [
        *[(dice, {}) for dice in ([1, 1], [3, 3], [3, 4], [4, 4])],
        ([1, 2], {"controls_hits": 1}),
        *[(dice, {"engine_hits": 1}) for dice in ([2, 2], [2, 3])],
        *[(dice, {"injuries": 1}) for dice in ([4, 5], [5, 5])],
        ([6, 6], {"system_hit": True}),
    ],
)
def test_ss_54_the_table(dice, effect):
    fight = critical_hit(*dice)
    assert fight.red == replace(fight.steps[0].state.position.units[1], wounds=1, **effect)


def test_ss_54_a_crew_hit_picks_among_the_pilot_and_the_gunners():
    pilot, gunner = (critical_hit(4, 5, pick, aircraft="bf-110").red for pick in (1, 2))
    assert (pilot.injuries, destroyed(pilot)) == (1, [])
    assert (gunner.injuries, destroyed(gunner)) == (0, ["Rear gun"])


def test_ss_54_injuries_stop_at_three_and_hex_speed_at_one():
    assert critical_hit(4, 5, injuries=3).red.injuries == 3
    assert critical_hit(2, 2, engine_hits=10).red.hex_speed == 1


def test_ss_54_a_weapon_hit_destroys_a_battery_that_is_left():
    first = critical_hit(5, 6, 2).red
    assert destroyed(first) == ["Cowl guns"]
    second = critical_hit(5, 6, batteries=first.batteries).red
    assert destroyed(second) == ["Cannon", "Cowl guns"]
    assert critical_hit(5, 6, batteries=second.batteries).red.batteries == second.batteries
    assert "SS-54" in on_the_tail(shooter=blue(batteries=second.batteries)).refusal(Fire("Cannon", "Red"))


def test_ss_54_a_system_hit_ends_boost():
    assert "SS-54" in Fight(blue(system_hit=True), red()).refusal(Boost())


def test_ss_55_one_control_roll_follows_all_the_hits():
    fight = on_the_tail()
    throws = fight.go(BURST, dice=[3, 3, 3, 3, *JOLT, *JOLT, 1, 1, 2, 2, 3, 4])
    assert [throw.name for throw in throws[1:]] == [*["Damage"] * 3, "Control roll", "Out of Control"]
    assert fight.red.distracted


def test_ss_55_a_critical_failure_on_a_soak_replaces_the_control_roll():
    fight = on_the_tail("bf-109", "legend")
    throws = fight.go(ONE_DIE, "Soak", dice=[*HIT, *ONE_WOUND, 1, 1, *NOTHING_VITAL, 3, 4])
    assert [throw.name for throw in throws[2:]] == ["Soak", "Critical Hit", "Out of Control"]
    assert fight.red.wounds == 1


@pytest.mark.parametrize(
    ("dice", "wounds", "distracted", "vulnerable", "engine_hits"),
    [
        ([1, 1, 3, 2, 2], 3, True, False, 1),
        ([1, 2, 2, 2], 1, False, False, 1),
        ([2, 2, 2, 2], 1, False, False, 1),
        ([2, 3], 0, True, False, 0),
        ([4, 5], 0, True, False, 0),
        ([5, 5], 0, False, True, 0),
        ([5, 6], 0, False, True, 0),
        ([6, 6, 4, 5, 5, 5, 2, 2], 0, False, False, 1),
    ],
)
def test_ss_56_the_table(dice, wounds, distracted, vulnerable, engine_hits):
    unit = out_of_control(*dice)
    assert (unit.wounds, unit.engine_hits, unit.hex) == (wounds, engine_hits, AHEAD)
    assert (bool(unit.distracted), bool(unit.vulnerable)) == (distracted, vulnerable)


def test_ss_56_an_aircraft_that_breaks_up_in_its_own_turn_passes_play_on():
    fight = Fight(blue(), red(), blue(at=(4, 10)))
    fight.go(FLY, Bank(3), dice=[2, 2, 1, 1, 4])
    assert (fight.blue.fate, fight.position.active.name) == ("wrecked", "Red")


def test_ss_57_the_game_ends_when_a_side_has_no_unit_left():
    fight = on_the_tail("bf-109", "rookie")
    fight.go(ONE_DIE, dice=[*HIT, *TWO_WOUNDS])
    assert (fight.outcome.winner, fight.actions()) == ("blue", ())


def test_ss_57_the_game_ends_when_only_ground_units_are_left():
    fight = Fight(blue(), blue("flak", at=AHEAD), red("flak"))
    fight.go(Flee(), dice=[5, 2])
    assert "No aircraft" in fight.outcome.reason


def test_ss_57_the_game_ends_after_the_last_round():
    assert scenario(blue(), red()).start.options.round_limit == 15
    fight = Fight.dealt(scenario(blue(), red(), round_limit=1), "3♣", "2♣")
    fight.cruise()
    assert fight.outcome is None
    fight.go(FLY, FLY, FLY, END)
    assert (fight.outcome.winner, fight.outcome.margin, fight.position.round) == (None, 0, 1)


@pytest.mark.parametrize(
    ("state", "blue_scores", "red_scores"),
    [
        ({"fate": "wrecked", "wounds": 4}, 8, 0),
        ({"fate": "lost"}, 8, 0),
        ({"fate": "fled", "wounds": 1}, 4, 0),
        ({"wounds": 3}, 3, 0),
        ({"fate": "exited", "wounds": 1}, 1, 4),
        ({"fate": "exited", "exit_points": 0}, 0, 0),
        ({"fate": "exited", "exit_points": 9}, 0, 9),
        ({"fate": "wrecked", "bounty": 5}, 13, 0),
        ({"fate": "fled", "bounty": 5}, 4, 0),
    ],
)
def test_ss_58_what_a_unit_is_worth(state, blue_scores, red_scores):
    sky = Fight(blue(), red(**state)).position
    assert (score(sky, "blue"), score(sky, "red")) == (blue_scores, red_scores)
