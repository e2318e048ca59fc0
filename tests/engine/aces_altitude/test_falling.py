"""Freefall, the ground, grapples and running away."""

from fractions import Fraction

import pytest

from engine.rulesets.aces_altitude.attacks import FangsOut, Strike
from engine.rulesets.aces_altitude.grapples import Escape, Grapple, Release
from engine.rulesets.aces_altitude.piloting import BugOut, Dodge, OpenWings, Rescue, TakeHelm
from engine.rulesets.aces_altitude.stunts import Climb
from tests.engine.aces_altitude.fights import (
    BOW,
    DONE,
    END,
    Fight,
    blue,
    red,
)


def pilotless(*others, at=9):
    """An airship whose helmsman has just been shot."""
    fight = Fight(blue("airship-2", at), red("airship-2", at, pool=(1,)), *others, target_crew="on")
    return fight.go(Strike("Blue", "Ballista", "Red's Guard"), dice=[19, 19, 9, 9, 9])


def test_ah_36_a_vehicle_with_no_pilot_is_in_freefall_until_someone_takes_the_helm():
    fight = pilotless(at=6).go(END)
    assert (fight["Red"].freefall, fight["Red"].fall_count) == (True, 1)
    unit = fight.go(TakeHelm("Red's Scout"))["Red"]
    assert (unit.freefall, unit.fall_count, unit.pilot.name) == (False, 0, "Red's Scout")


def test_ah_37_a_fall_is_1_then_2_then_3_and_keeps_the_pool():
    fight = Fight(blue(), red(at=12, wake_dc=30, pool=(2,)))
    heights = [fight.until("Blue").until("Red")["Red"].altitude for _ in range(4)]
    assert (heights, fight["Red"].pool) == ([11, 9, 6, 3], (2,))


def test_ah_38_freefall_allows_attacks_but_no_flying():
    fight = pilotless(at=6).go(END)
    for action in (Dodge(), BugOut(), Grapple("Blue"), FangsOut("Blue", 1)):
        fight.refuses(action, "AH-38")
    fight.go(Strike("Red's Scout", "Longbow", "Blue"))


def test_ah_38_wings_make_a_faller_a_flier():
    fight = Fight(blue(), red("orn", hp=1, crew=["mage"])).go(BOW, END, dice=[15, 1]).go(OpenWings())
    mage = fight["Red's Mage"]
    assert (mage.freefall, mage.flight, mage.pool, mage.altitude) == (False, 4, (), 2)


def test_ah_39_a_rescuer_must_be_lower_with_a_free_seat():
    def fight(**rescuer):
        return Fight(blue(**rescuer), blue(at=5, name="Ally", wake_dc=14, fall_count=4), red())

    rescue = Rescue("Ally's Scout")
    fight(at=5).refuses(rescue, "AH-39")
    fight(crew=["scout", "guard"]).refuses(rescue, "AH-39")
    assert fight().roll(rescue).target == 19
    done = fight().go(rescue, dice=[14])
    assert (done["Ally's Scout"].name, done.member("Ally's Scout").actions, done["Ally"].crew) == ("Blue", 0, ())


@pytest.mark.parametrize(("falls", "dice"), [(0, 10), (1, 5), (2, 10), (3, 20)])
def test_ah_40_graded_falls(falls, dice):
    fight = Fight(blue(at=1, hp=9, wake_dc=14 * bool(falls), fall_count=falls), red(), graded_falls="on").go(END)
    assert len(fight.told("crash")[0].throw.dice) == dice


def test_ah_41_who_can_grapple_what():
    Fight(blue(), red("roc")).refuses(Grapple("Red", "Beak and claws"), "AH-41")
    Fight(blue("wyvern", 5), red()).refuses(Grapple("Red", "Bite and stinger"), "AH-41")
    Fight(blue("airship-4"), red()).refuses(Grapple("Red"), "AH-41")
    fight = Fight(blue(), red()).go(Grapple("Red", "Beak and claws"), dice=[1, 20])
    assert [event.facts["weapon"] for event in fight.told("attack")] == ["Claws"]


def test_ah_42_linked_units_move_together_and_the_held_one_cannot_adjust():
    fight = Fight(blue("airship-2", 5), red(pool=(1,))).go(Grapple("Red"), dice=[20, 1])
    assert fight["Red"].altitude == 5
    fight.refuses(BugOut(), "AH-42").start(BOW, dice=[15, 1, 1])
    assert fight.asked() == ("routine", "Blue") and fight["Blue"].altitude == 4
    fight.go(END).refuses(Climb(1), "AH-42")


@pytest.mark.parametrize(("prey", "locked"), [("gargoyle", False), ("manticore", True), ("airship-3", True)])
def test_ah_43_a_lock_needs_a_body_at_least_as_large(prey, locked):
    fight = Fight(blue(), red(prey)).go(Grapple("Red", "Beak and claws"), "Stop", dice=[20, 1])
    assert fight["Blue"].link and fight["Blue"].freefall == fight["Red"].freefall == locked


def test_ah_44_letting_go_of_a_lock_as_the_turn_starts_saves_the_stunt_phase():
    fight = Fight(blue(at=6), red(at=6), link=(0, 1, "lock")).go(END, END, "Let go")
    assert (fight.sky.turn.phase, fight["Red"].link, fight["Red"].fall_count) == ("stunt", None, 0)
    assert Fight(blue(), red(), link=(0, 1, "hold")).go(Release())["Red"].link is None


def test_ah_44_talons():
    fight = Fight(blue("roc", 6), red("wyvern", 6), red(at=5, name="Other"), angles=1)
    fight.go(Strike("Blue", "Beak and talons", "Red"), "Seize it", dice=[1, 15, 1, 1, 1, 1])
    assert (fight["Red"].in_talons, fight["Red"].altitude) == (True, 6)
    assert fight.roll(Strike("Blue", "Beak and talons", "Red")).edge == 1
    assert [roll.name for roll in fight.match.forecast(Strike("Blue", "Beak and talons", "Other"))] == ["Beak"]
    assert fight.go(END, DONE).roll(Strike("Red", "Bite and stinger", "Blue")).edge == -1
    assert fight.roll(Escape()).chance == Fraction(6, 20)
    assert fight.go(Escape(), dice=[15])["Blue"].link is None


def test_ah_45_boarders_fight_hand_to_hand():
    fight = Fight(blue("airship-3"), red("airship-2"), link=(0, 1, "hold"))
    assert fight.roll(Strike("Blue's Knight", "Lance", "Red's Guard")).edge == 0
    fight.refuses(Strike("Blue's Knight", "Crossbow", "Red's Guard"), "AH-24")
    fight.refuses(Strike("Blue", "Cannon", "Red's Guard"), "AH-24")


def test_ah_46_a_runner_that_is_seized_does_not_escape():
    fight = Fight(blue(), red("roc")).go(BugOut(), "Red: Talons", "Seize it", dice=[8, 15, 1, 1, 1, 1])
    assert fight["Blue"].flying and fight["Blue"].held
    assert Fight(blue(), red("roc")).go(BugOut(), dice=[7])["Blue"].fate == "escaped"
