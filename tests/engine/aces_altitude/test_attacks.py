"""Attacks, areas and what they do to altitude."""

import pytest

from engine.rulesets.aces_altitude.areas import Blast
from engine.rulesets.aces_altitude.attacks import FangsOut, Strike
from tests.engine.aces_altitude.fights import BALLISTA, BOW, CLAWS, DONE, END, SHEET, SPIKES, Fight, blue, red

BREATH, STING = Blast("Blue", "Fire breath", 3), Strike("Blue", "Bite and stinger", "Red")


def test_ah_19_a_routine_can_be_stopped_and_spikes_run_out():
    assert len(Fight(blue("manticore"), red()).go(SPIKES, "Stop", dice=[1]).told("attack")) == 1
    Fight(blue("manticore"), red(), angles=8).go(*[SPIKES] * 8, dice=[1] * 24).refuses(SPIKES, "AH-19")


def test_ah_20_reach():
    Fight(blue(at=5), red()).refuses(CLAWS, "AH-20")
    Fight(blue("wyvern", 6), red()).refuses(STING, "AH-20")
    assert len(Fight(blue("young-red-dragon", 5), red()).match.forecast(Strike("Blue", "Bite and claws", "Red"))) == 1


def test_ah_20_a_direct_hit_ends_the_allowance_for_the_drop():
    fight = Fight(blue(at=6), red(at=6), angles=1).go(CLAWS, dice=[20, 1, 1, 1])
    assert (len(fight.told("attack")), fight["Red"].altitude) == (1, 4)


def test_ah_21_the_body_has_disadvantage_from_below_and_a_passenger_does_not():
    fight = Fight(blue("airship-2", 3), red())
    assert (fight.roll(BALLISTA).edge, fight.roll(BOW).edge) == (-1, 0)


def test_ah_22_a_natural_1_misses_whatever_the_bonus():
    fight = Fight(blue("roc"), red("airship-1")).go(Strike("Blue", "Beak and talons", "Red"), "Stop", dice=[1])
    assert not fight.told("attack")[0].throw.success


def test_ah_22_an_attack_is_lost_if_on_your_six_knocks_it_out_of_reach():
    fight = Fight(blue("pegasus"), red(), red(name="Ally", pool=(1,)))
    fight.go(Strike("Blue's Knight", "Lance", "Red"), "Spend a 1", "Ally: Spike", dice=[20, 1, 20, 1, 1, 1])
    assert [event.facts["unit"] for event in fight.told("attack-lost")] == ["Blue"]


@pytest.mark.parametrize(
    ("target", "dice", "damage"),
    [
        ("manticore", [15, 3, 3, *[3] * 7, 1], 31),
        ("manticore", [15, 3, 3, *[3] * 7, 12], 20),
        ("manticore", [20, 3, 3, 3, 3, *[3] * 7, 1, 1], 37),
        ("airship-2", [15, 3, 3], 10),
        ("gargoyle", [15, 3, 4], 5),
    ],
)
def test_ah_23_poison_criticals_and_resistance(target, dice, damage):
    fight = Fight(blue("wyvern"), red(target)).go(STING, dice=[1, *dice])
    assert SHEET[target][2] - fight.at("Red")[0] == damage
    assert fight.match.state.dice.drawn == len(dice) + 1


def test_ah_24_crew_are_targets_only_with_the_option():
    shot = Strike("Blue", "Ballista", "Red's Knight")
    Fight(blue("airship-2"), red("pegasus")).refuses(shot, "AH-24")
    fight = Fight(blue("airship-2"), red("pegasus"), target_crew="on").go(shot, dice=[19, 12, 1, 1, 1])
    assert (fight.at("Red"), fight.at("Red's Knight")) == ((150, 3), (49, 3))


def test_ah_25_a_cone_holds_its_user_and_three_enemies():
    fight = Fight(blue("young-red-dragon"), *(red(at=5, name=name) for name in "ABCD"), blue(name="Friend"))
    fight.refuses(Blast("Blue", "Fire breath", 5), "AH-25").go(BREATH, "Spare B")
    assert [event.facts["member"] for event in fight.told("damage")] == ["A", "C", "D"]


def test_ah_25_a_sphere_goes_anywhere_and_catches_linked_allies_and_crew():
    units = blue("roc", 6, "Friend"), red("pegasus", 6), blue(at=2, crew=["mage"])
    fight = Fight(*units, link=(0, 1, "hold"), target_crew="on").until("Blue")
    fight.go(DONE, Blast("Blue's Mage", "Fireball", 6))
    assert [event.facts["member"] for event in fight.told("damage")] == ["Friend", "Red", "Red's Knight"]


def test_ah_26_an_area_works_once_a_turn_and_may_recharge():
    Fight(blue(crew=["mage"]), red(), angles=1).go(fireball := Blast("Blue's Mage", "Fireball", 2)).refuses(
        fireball, "AH-26"
    )
    for face, ready in ((4, False), (5, True)):
        fight = Fight(blue("young-red-dragon"), red("roc")).go(BREATH, END, DONE).go(END, DONE, dice=[face])
        assert (BREATH in fight.match.actions()) == ready


def test_ah_27_dodging():
    fight = Fight(blue("young-drekkan"), red(dodging=True))
    assert (fight.roll(BOW).edge, fight.match.forecast(BREATH)[1].edge) == (-1, 1)
    assert Fight(blue(), red(dodging=True), link=(0, 1, "hold")).roll(BOW).edge == 0


def test_ah_28_one_drop_in_each_units_turn():
    fight = Fight(blue(at=5), blue(at=5, name="Ally"), red(at=5)).go(BOW, dice=[15, 1, 15, 15, 1])
    assert fight["Red"].altitude == 4
    assert fight.go(END, DONE).go(Strike("Ally's Scout", "Longbow", "Red"), dice=[15, 15, 1, 1, 1])["Red"].altitude == 3


def test_ah_29_direct_hits_add_up():
    assert Fight(blue(at=9), red(at=9)).go(BOW, dice=[20, 1, 1, 2, 20, 1, 1, 1, 3])["Red"].altitude == 3


@pytest.mark.parametrize(("at", "tumble", "altitude"), [(1, 4, 1), (11, 1, 12)])
def test_ah_30_the_climb_and_the_tumble_are_netted(at, tumble, altitude):
    fight = Fight(blue(at=at), red(at=at, pool=(4,))).go(BOW, "Spend a 4", "Stop", dice=[20, 1, 1, tumble])
    assert (fight["Red"].flying, fight["Red"].altitude) == (True, altitude)


def test_ah_31_fallers_take_the_bodys_place_in_seat_order():
    fight = Fight(blue(), red("airship-2", hp=1), red(name="Last")).go(BOW, dice=[15, 1])
    assert [unit.name for unit in fight.sky.in_turn_order] == ["Blue", "Red's Guard", "Red's Scout", "Last"]
    assert fight.go(END).sky.active.name == "Red's Guard"


def test_ah_31_fallers_wait_for_next_round_if_the_body_has_had_its_turn():
    fight = Fight(blue(hp=1, pool=(1,)), red(), blue(name="Ally")).go(FangsOut("Red", 1), dice=[1, 20, 15])
    assert (fight.sky.active.name, fight["Blue's Scout"].faller) == ("Red", True)


def test_ah_31_a_vehicle_is_lost_with_its_last_crew():
    fight = Fight(blue("airship-2"), red("airship-2", crew=["guard"]), target_crew="on")
    assert fight.go(Strike("Blue", "Ballista", "Red's Guard"), dice=[19, 19, 9, 9, 9])["Red"].fate == "destroyed"


def test_the_log_says_why_a_gargoyle_takes_half():
    fight = Fight(blue(), red("gargoyle")).start(BOW, dice=[15, 8])
    told = [event.text for event in fight.events if event.kind in ("resist", "damage")]
    assert told == ["Red resists weapon damage, and takes half", "Red takes 5 damage, and has 47 left"]
