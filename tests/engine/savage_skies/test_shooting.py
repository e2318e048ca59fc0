"""Shooting: SS-34 to SS-48."""

import pytest

from engine.maps.hexes import DIRECTIONS, within
from engine.rulesets.savage_skies.aiming import in_arc
from engine.rulesets.savage_skies.maneuvers import Evade, Force
from engine.rulesets.savage_skies.movement import Boost
from engine.rulesets.savage_skies.piloting import Commit
from engine.rulesets.savage_skies.shooting import Bomb, Fire
from tests.engine.savage_skies.fights import (
    AHEAD,
    BURST,
    END,
    FLY,
    JOKER,
    ONE_DIE,
    Fight,
    blue,
    by_rule,
    on_the_tail,
    red,
)

CANNON, TURRET, BOMB = Fire("Cannon", "Red"), Fire("Turret", "Red"), Bomb("Red")
GUNNER_MISSES = [2, 2, 2]


@pytest.mark.parametrize("facing", range(6))
def test_ss_34_a_line_a_wedge_and_a_circle(facing):
    disc = set(within((0, 0), 4)) - {(0, 0)}

    def covered(mount, offset=0):
        return {cell for cell in within((0, 0), 4) if in_arc(mount, offset, (0, 0), facing, cell)}

    def spanned(one, other):
        (q1, r1), (q2, r2) = DIRECTIONS[one % 6], DIRECTIONS[other % 6]
        return disc & {(m * q1 + n * q2, m * r1 + n * r2) for m in range(5) for n in range(5)}

    assert covered("fixed") == spanned(facing, facing)
    assert covered("turret") == disc
    for offset in range(6):
        assert covered("pintle", offset) == spanned(facing + offset - 1, facing + offset + 1)


def test_ss_34_no_gun_fires_into_its_own_hex():
    fight = on_the_tail(shooter=blue("defiant"))
    fight.go(FLY)
    assert "SS-34" in fight.refusal(TURRET)


def test_ss_35_a_peak_blocks_only_between_the_ends_and_units_never_do():
    units = blue(), red(at=(10, 8)), blue(at=AHEAD)
    assert BURST in Fight(*units, peaks=[(10, 10), (10, 8)]).actions()
    assert "SS-35" in Fight(*units, peaks=[AHEAD]).refusal(BURST)


@pytest.mark.parametrize("cloud", [(11, 9), (11, 10)])
def test_ss_35_the_shooter_takes_the_clearer_line(cloud):
    assert "SS-35" not in Fight(blue("defiant"), red(at=(12, 9)), clouds=[cloud]).modifiers(TURRET)


def test_ss_36_an_attack_needs_four_and_an_enemy():
    fight = Fight(blue(), blue(at=AHEAD), red(at=(10, 8)))
    assert fight.roll(BURST).target == 4
    assert "SS-36" in fight.refusal(Fire("Inner guns", "Blue 2"))


def test_ss_37_range_costs_two_a_band_and_ends_at_long():
    *within_range, beyond = [Fight(blue("bf-109"), red(at=(10, 10 - gap))) for gap in range(1, 9)]
    assert [fight.modifiers(CANNON).get("SS-37", 0) for fight in within_range] == [0, 0, -2, -2, -4, -4, -4]
    assert "SS-37" in beyond.refusal(CANNON)


def test_ss_38_only_a_burst_has_recoil():
    fight = on_the_tail()
    assert (fight.roll(BURST).sides, fight.modifiers(BURST)["SS-38"]) == ((8, 8, 8), -2)
    assert fight.roll(ONE_DIE).sides == (8,) and "SS-38" not in fight.modifiers(ONE_DIE)


def test_ss_38_the_wild_die_replaces_the_lowest_and_adds_no_hit():
    burst, *damage = on_the_tail().go(BURST, dice=[2, 6, 3, 5, *[1] * 7])
    assert burst.totals == (8, 7, 5)
    assert [len(throw.dice) for throw in damage] == [3, 2, 2]


def test_ss_39_only_steady_hands_ignore_the_unstable_platform():
    assert on_the_tail(shooter=blue(pilot="rookie")).modifiers(BURST)["SS-39"] == -2
    assert "SS-39" not in on_the_tail(shooter=blue(pilot="regular")).modifiers(BURST)


@pytest.mark.parametrize(
    ("aircraft", "guns", "to_hit", "damage"),
    [("he-111", "Nose gun", 0, 0), ("bf-109", "Cannon", 1, 2), ("spitfire", "Inner guns", 2, 4)],
)
def test_ss_40_linked_guns_hit_more_often_and_harder(aircraft, guns, to_hit, damage):
    roll = on_the_tail(shooter=blue(aircraft)).roll(Fire(guns, "Red"))
    assert (by_rule(roll).get("SS-40", 0), by_rule(roll.damage).get("SS-40", 0)) == (to_hit, damage)


def test_ss_41_only_the_targets_size_counts():
    assert on_the_tail("he-111", shooter=blue("macon")).modifiers(Fire("Top turret", "Red"))["SS-41"] == 4


def test_ss_42_deflection_goes_by_the_two_facings():
    penalties = [on_the_tail(facing=facing).modifiers(BURST).get("SS-42", 0) for facing in range(6)]
    assert penalties == [0, -2, -4, -4, -4, -2]


@pytest.mark.parametrize("facing", [0, 3])
def test_ss_42_airships_and_ground_units_are_always_at_minus_two(facing):
    shots = [on_the_tail(kind, facing=facing).modifiers(BURST) for kind in ("macon", "trucks")]
    shots.append(on_the_tail(shooter=blue("flak"), facing=facing).modifiers(Fire("Flak gun", "Red")))
    assert [shot["SS-42"] for shot in shots] == [-2, -2, -2]


@pytest.mark.parametrize("aircraft", ["bf-109", "macon"])
def test_ss_42_there_is_none_against_a_sitting_duck_or_with_the_option_off(aircraft):
    assert "SS-42" not in on_the_tail(aircraft, facing=3, sitting_duck=True).modifiers(BURST)
    assert "SS-42" not in Fight(blue(), red(aircraft, at=AHEAD, facing=3), deflection=False).modifiers(BURST)


def test_ss_43_some_modifiers_fall_on_the_pilot_alone():
    shooter = blue("bf-110", wounds=2, injuries=1, distracted=1, card=JOKER)
    fight = Fight(shooter, red(at=AHEAD), red(at=(10, 11)), clouds=[(10, 10)])
    fight.go(Evade(2), Boost(), Commit(2), dice=[1])
    everyone = {"SS-41": 2, "SS-38": -2, "SS-35": -2, "SS-27": -2, "SS-12": -2, "SS-15": 2}
    assert fight.modifiers(CANNON) == everyone | {"SS-40": 1, "SS-18": -2, "SS-23": -1, "SS-54": -1}
    assert fight.modifiers(Fire("Rear gun", "Red 2")) == everyone | {"SS-39": -2}


def test_ss_44_guns_that_jam_in_return_fire_miss_only_their_next_turn():
    fight = on_the_tail("defiant", facing=3)
    fight.go(ONE_DIE, dice=[1, 1, 1, 1, 7, 1])
    fight.cruise()
    assert "SS-44" in fight.refusal(Fire("Turret", "Blue"))
    fight.cruise()
    assert not fight.red.battery("Turret").jammed


def test_ss_45_a_gunner_fires_once_a_turn_and_costs_no_action():
    fight = on_the_tail(shooter=blue("defiant"), facing=3)
    fight.go(TURRET, dice=GUNNER_MISSES)
    assert "SS-45" in fight.refusal(TURRET)
    assert "SS-18" not in fight.modifiers(Force("Red"))
    fight.cruise(2)
    assert fight.blue.battery("Turret").ready


def test_ss_46_each_gunner_who_bears_fires_back_in_order_and_only_once():
    fight = on_the_tail("b-17", "rookie", evade=4)
    _, *replies = fight.go(Commit(3), BURST, dice=[2, 2, 2, 2, *GUNNER_MISSES * 5])
    stations = ["Top turret", "Ball turret", "Right waist", "Tail guns", "Left waist"]
    assert [reply.name for reply in replies] == [f"{station} on Blue" for station in stations]
    assert len(fight.go(Fire("Outer guns", "Red"), dice=[2, 2, 2, 2])) == 1


def test_ss_46_return_fire_stops_when_the_attacker_is_wrecked():
    fight = on_the_tail("b-17", shooter=blue(pilot="rookie"))
    fight.go(ONE_DIE, dice=[1, 1, 5, 2, 2, 10, 1, 9])
    assert fight.blue.fate == "wrecked"
    assert [guns.name for guns in fight.red.batteries if not guns.ready] == ["Top turret"]


def test_ss_46_a_gunners_shot_draws_return_fire_but_return_fire_draws_none():
    fight = on_the_tail("defiant", facing=3, shooter=blue("b-17"))
    throws = fight.go(Fire("Top turret", "Red"), dice=GUNNER_MISSES * 2)
    assert [throw.name for throw in throws] == ["Top turret on Red", "Turret on Blue"]


def test_ss_46_flak_and_force_draw_none_and_the_option_turns_it_off():
    assert len(on_the_tail("defiant", shooter=blue("flak")).go(Fire("Flak gun", "Red"), dice=GUNNER_MISSES)) == 1
    assert len(on_the_tail("defiant").go(Force("Red"), dice=[2, 2, 5, 2])) == 2
    assert len(Fight(blue(), red("defiant", at=AHEAD), return_fire=False).go(ONE_DIE, dice=[1, 1])) == 1


def test_ss_47_a_bomb_is_one_die_on_a_ground_unit_below():
    fight = Fight(blue("he-111"), red("trucks", at=AHEAD), red(at=AHEAD), clouds=[AHEAD])
    assert "SS-47" in fight.refusal(BOMB)
    fight.go(FLY)
    assert "SS-47" in fight.refusal(Bomb("Red 2"))
    assert (fight.roll(BOMB).sides, fight.modifiers(BOMB)) == ((8,), {"SS-41": 2, "SS-42": -2, "SS-35": -2})


def test_ss_47_a_critical_failure_only_uses_up_the_bomb():
    fight = on_the_tail("flak", shooter=blue("ju-87"))
    fight.go(FLY, Commit(2), BOMB, dice=[1, 1])
    assert fight.blue.bombs == 0 and not any(guns.jammed for guns in fight.blue.batteries)
    assert "SS-47" in fight.refusal(BOMB)


def test_ss_48_flak_stands_still_and_fires_all_round_from_firm_ground():
    fight = Fight(blue("flak"), red(at=(9, 12)))
    burst = Fire("Flak gun", "Red")
    assert set(fight.actions()) == {burst, Fire("Flak gun", "Red", burst=False), END}
    assert (fight.roll(burst).sides, fight.modifiers(burst)) == ((6, 6, 6), {"SS-41": 2, "SS-42": -2, "SS-38": -2})
    assert fight.go(END) == []


def test_ss_48_a_ground_unit_takes_no_critical_hit_and_no_control_roll():
    fight = on_the_tail("trucks")
    assert len(fight.go(ONE_DIE, dice=[2, 2, 6, 5])) == 2
    assert (fight.red.wounds, fight.red.wound_limit) == (1, 3)
