"""Rolls, the order of a turn, and the end of the battle (D20-10 to D20-17, D20-58 to D20-60)."""

import pytest
from msgspec.structs import replace

from engine.rulesets.d20maks.actions import obvious
from engine.rulesets.d20maks.attacks import Fire
from engine.rulesets.d20maks.landing import Land, TakeOff
from engine.rulesets.d20maks.movement import Declare
from engine.rulesets.d20maks.stunts import Dash, HardBrake
from engine.rulesets.d20maks.victory import score
from tests.engine.d20maks.fights import (
    AHEAD,
    ALL_OUT,
    ALLEY,
    CRUISE,
    END,
    GUN,
    LINE_UP,
    LOCK,
    RAM,
    RIGHT,
    SEA,
    STEP,
    STILL,
    STOP,
    STREET,
    SUPERSONIC,
    Fight,
    S,
    blue,
    defense_of,
    red,
    scenario,
    strip,
)


def scores(fight):
    return score(fight.position, "blue"), score(fight.position, "red")


def test_d20_10_a_check_adds_crew_and_maneuver_less_speed():
    assert Fight(blue("a-10", speed=ALL_OUT, pilot="normal")).needs(Dash()) == (2 + 1 - 4, 15)


def test_d20_10_natural_1_and_20_mean_nothing():
    assert Fight(blue(speed=ALLEY, pilot="ace")).go(Dash(), dice=[1]).blue.speed == STREET
    assert Fight(blue("b-52")).go(Dash(), dice=[20]).blue.speed == CRUISE


@pytest.mark.parametrize(("reflex", "face", "saved"), [(30, 1, False), (-30, 20, True), (5, 10, True), (5, 9, False)])
def test_d20_11_a_save_ignores_speed_and_heeds_natural_1_and_20(reflex, face, saved):
    quarry = red(at=AHEAD, crew=replace(red().crew, reflex=reflex))
    assert Fight(blue(), quarry).go(LINE_UP, dice=[face]).blue.line_up.halved is saved


def test_d20_12_defense_adds_size_speed_and_stance():
    sizes = "small", "medium", "large", "huge", "gargantuan", "colossal"
    assert [defense_of(blue(speed=STILL, craft={"size": size})) for size in sizes] == [11, 10, 9, 8, 6, 2]
    assert [defense_of(blue(speed=STILL, craft={"length": feet})) for feet in (64, 65)] == [6, 2]
    assert defense_of(blue(speed=SUPERSONIC, stance="defensive")) == 18


def test_d20_13_ties_are_rolled_off_and_the_order_stands():
    fight = Fight.opened(scenario(blue(), red(), red(at=(50, 55, 5))), 9, 9, 9, 5, 5, 2, 3, 4)
    assert fight.position.order == (1, 0, 2)
    assert fight.next_round().position.order == (1, 0, 2)


def test_d20_13_a_reinforcement_rolls_when_it_arrives():
    fight = Fight.opened(scenario(blue(), red(), red(at=(50, 55, 5), arrives=2)), 12, 3)
    assert fight.position.order == (0, 1)
    assert fight.finish().finish(dice=[12, 8, 7]).position.order == (0, 2, 1)


def test_d20_14_speed_is_declared_first_and_once():
    fight = Fight(blue(), red(at=AHEAD), declared=False)
    assert all("D20-14" in fight.refusal(action) for action in (STEP, GUN, LOCK, END))
    assert "D20-14" in fight.go(Declare(CRUISE)).refusal(Declare(ALL_OUT))


def test_d20_14_last_turns_stance_ends_before_an_owed_check():
    fight = Fight(blue(), red(stance="defensive", owes_check="collision")).finish(dice=[20])
    assert (fight.mover, fight.red.stance, fight.red.owes_check, len(fight.throws("control"))) == (
        "Red",
        "normal",
        "",
        1,
    )


def test_d20_14_ending_the_turn_is_obvious_once_nothing_else_is_left():
    assert obvious(Fight(blue()).go(*[STEP] * 6).position, None) is None
    assert obvious(Fight(blue()).go(*[STEP] * 6, STOP).position, None) == END
    assert obvious(Fight(blue()).go(*[STEP] * 6, HardBrake(1), dice=[20]).position, None) == END
    assert obvious(Fight(blue(), red(at=(10, 9, 5))).go(*[STEP] * 6, STOP).position, None) is None


@pytest.mark.parametrize(
    ("speed", "cap", "speeds"),
    [(4, "Hypersonic", {3, 4, 5}), (6, "Hypersonic", {5, 6}), (0, "Hypersonic", {0, 1}), (4, "All-out", {3, 4})],
)
def test_d20_15_speed_changes_by_one_up_to_the_top_or_the_cap(speed, cap, speeds):
    fight = Fight(blue(speed=speed), declared=False, speed_cap=cap)
    assert {action.speed for action in fight.actions()} == speeds


def test_d20_16_the_pilot_attacks_once_and_never_during_the_move():
    fight = Fight(blue(), red(at=(10, 9, 5)))
    assert "D20-16" in fight.copy().go(GUN, dice=[1]).go(*[STEP] * 6, STOP).refusal(GUN)
    assert "never during" in fight.go(*[STEP] * 6).refusal(GUN)
    assert fight.go(STOP).offers(GUN)


def test_d20_16_the_attack_action_buys_an_attack_or_a_second_stunt():
    fight = Fight(blue(), red(at=AHEAD)).go(Dash(), dice=[1])
    assert "D20-16" in fight.copy().go(GUN, dice=[1]).refusal(Dash())
    fight.go(Dash(), dice=[1])
    assert "D20-16" in fight.refusal(GUN) and "D20-16" in fight.refusal(Dash())


def test_d20_16_a_control_check_is_not_a_stunt():
    assert Fight(blue()).go(HardBrake(1), dice=[1, 20]).offers(Dash())


@pytest.mark.parametrize(("stance", "defense", "penalty"), [("defensive", 10, -4), ("total defense", 12, -8)])
def test_d20_17_a_stance_lasts_until_the_next_turn(stance, defense, penalty):
    fight = Fight(blue("b-52"), red(at=(10, 24, 5), heading=S), declared=False).go(Declare(CRUISE, stance))
    assert fight.modifier(Fire("Machine guns", "Red"), "D20-17") == penalty
    assert "D20-17" in fight.go(Dash(), dice=[1]).refusal(Dash())
    assert defense_of(fight.finish().blue) == defense
    assert defense_of(fight.finish().blue) == 8


def test_d20_17_in_total_defense_the_pilot_cannot_attack():
    assert "D20-17" in Fight(blue(stance="total defense"), red(at=AHEAD)).refusal(GUN)


def test_d20_58_stepping_off_the_map_is_disengaging():
    fight = Fight(blue(at=(10, 0, 5)), blue()).go(STEP)
    assert (fight.blue.fate, fight.blue.on_map, fight.mover) == ("disengaged", False, "Blue 2")
    assert fight.next_round().position.order == (1, 2)


def test_d20_58_a_wreck_that_drifts_off_counts_only_as_lost():
    fight = Fight(blue(at=(10, 4, 5)), red(at=(10, 1, 5), hit_points=1), red()).go(GUN, dice=[20, 2, 2, 2, 2])
    fight.go(RIGHT, STEP, STEP, RIGHT).finish()
    assert (fight.red.fate, fight.red.on_map, scores(fight)) == ("disabled", False, (40, 0))


@pytest.mark.parametrize(
    ("exits", "points"), [({}, (0, 4)), ({"red": ("north",)}, (0, 4)), ({"blue": ("north",)}, (7, 0))]
)
def test_d20_59_leaving_costs_half_except_by_an_exit(exits, points):
    assert scores(Fight(blue("spitfire", (10, 0, 5), exit_points=7), exits=exits).go(STEP)) == points


def test_d20_59_a_ram_scores_nothing():
    fight = Fight(blue(), red(at=(10, 19, 5), heading=S)).go(STEP, RAM, dice=[*[20] * 16, 1])
    assert (fight.blue.fate, fight.red.fate, scores(fight)) == ("destroyed", "destroyed", (0, 0))


@pytest.mark.parametrize(("cause", "points"), [("ram", 0), ("collision", 40)])
def test_d20_59_nor_does_the_control_check_that_a_ram_causes(cause, points):
    fight = Fight(blue(), red(owes_check=cause, pilot="untrained")).finish(dice=[1] * 17)
    assert (fight.red.fate, scores(fight)) == ("crashed", (points, 0))


@pytest.mark.parametrize(("site", "points"), [(None, 10), ("runway", 10), ("road", 0)])
def test_d20_59_landing_points_count_while_it_stays_landed(site, points):
    lander = blue("ah-64", (10, 20, 1), speed=STILL, landing_points=10, lands_on=site)
    fight = Fight(lander, tiles=strip()).go(Land(), dice=[10])
    assert scores(fight) == (points, 0)
    assert scores(fight.next_round().go(TakeOff(), dice=[10])) == (0, 0)


def test_d20_60_the_battle_ends_after_the_turn_that_empties_a_side():
    fight = Fight(blue(), red(at=AHEAD, hit_points=1)).go(GUN, dice=[20, 2, 2, 2, 2])
    assert fight.outcome is None
    assert (fight.finish().outcome.winner, fight.outcome.margin) == ("blue", 40)


def test_d20_60_equal_scores_draw_after_the_last_round():
    fight = Fight(blue(), round_limit=2).next_round().finish()
    assert fight.outcome is None
    assert (fight.finish().outcome.winner, fight.position.round) == (None, 2)


def test_d20_60_reinforcements_on_their_way_keep_a_side_in_the_battle():
    fight = Fight(blue(at=(10, 0, 5)), blue(arrives=3), red(arrives=4)).go(STEP, dice=[10])
    assert (fight.outcome, fight.position.round, fight.mover) == (None, 3, "Blue 2")


def test_a_ship_at_rest_is_not_asked_once_the_last_enemy_is_gone():
    def ships_turn(*more, **ship):
        units = red(at=(3, 0, 5)), blue("carrier", (30, 30), **{"speed": STILL} | ship), blue(), *more
        return Fight(*units, ground=SEA, play_on=True).go(STEP)  # the MiG leaves the map

    fight = ships_turn()
    assert obvious(fight.position) == Declare(STILL)
    assert obvious(fight.go(Declare(STILL)).position) == END
    for busy in ships_turn(red()), ships_turn(red(arrives=3)), ships_turn(exit_points=5), ships_turn(speed=ALLEY):
        assert obvious(busy.position) is None


def test_d20_60_playing_on_waits_for_the_survivors_to_land():
    units = red(at=(3, 0, 5)), blue(at=(10, 20, 1), speed=ALL_OUT)
    fight = Fight(*units, tiles=strip(), play_on=True).go(STEP)
    assert fight.outcome is None
    assert fight.go(Declare(ALL_OUT), Land(), END).outcome.winner == "blue"
