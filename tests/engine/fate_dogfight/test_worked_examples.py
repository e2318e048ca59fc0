"""Fourteen fights worked by hand. Dice are given in the order thrown, the actor's first."""

from fractions import Fraction

import pytest

from engine.rulesets.fate_dogfight.rolls import reaching
from engine.rulesets.fate_dogfight.state import CONSEQUENCES, Sights
from tests.engine.fate_dogfight.fights import B, Fight, J, plane

TAKE, MANEUVER = "Take position", "Maneuver"
STICKY = Sights(sticky=True, until=0, free=False)


def test_example_1_fd_1_fd_2_odds():
    assert [81 * (reaching(4, total) - reaching(4, total + 1)) for total in range(5)] == [19, 16, 10, 4, 1]
    assert [6561 * reaching(8, 1 - edge) for edge in range(3)] == [2727, 3834, 4850]
    assert [6561 * reaching(8, 3 - edge) for edge in range(3)] == [927, 1711, 2727]
    assert 6561 * (reaching(8, 0) - reaching(8, 1)) == 1107


def test_example_2_fd_14_fd_16_not_enough():
    fight = Fight().go(TAKE, MANEUVER, dice=[1, -1])
    assert fight.totals == (5, 3)
    fight.go(MANEUVER, TAKE, dice=[0, 0])
    assert (fight.phase, fight.round, [flyer.fragile for flyer in fight.units]) == ("free-for-all", 3, [None, None])


def test_example_3_fd_11_fd_15_setting_up():
    fight = Fight().go(MANEUVER, TAKE, dice=[1, 0]).go(TAKE, TAKE, "Overshot: +2", dice=[-1, 0])
    assert (fight.totals, fight.role(fight.units[J])) == ((6, 3), "hunter")
    assert (fight.units[J].fragile, fight.fate) == (None, (3, 3))


def test_example_4_fd_12_refusal():
    fight = Fight().go(MANEUVER, TAKE, "Shake it off", dice=[2, 0])
    assert (fight.units[J].fragile, fight.fate) == (None, (3, 2))


def test_example_5_fd_6_fd_9_spending():
    spends = "Born in a Barrel Roll: re-roll", "Forty Victories: +2", "Plain +1"
    fight = Fight().go(TAKE, TAKE, *spends, dice=[-3, 1, 1])
    assert (fight.totals, fight.fate, fight.phase) == ((6, 7), (1, 2), "free-for-all")


def test_example_6_fd_23_fd_24_roll_up():
    fight = Fight(hunter=J, variant="simple")
    assert [fight.go("Fire", dice=[0, 0]).units[B].marked for _ in range(3)] == [(1,), (1, 2), (1, 2)]
    assert fight.units[B].consequences == fight.units[B].untagged == ("Torn Fabric",)


def test_example_7_fd_17_simple_escape():
    fight = Fight(hunter=J, variant="simple").go("Fire", dice=[-2, 2])
    assert (fight.totals, fight.phase) == ((3, 6), "free-for-all")


def test_example_8_fd_19_fd_20_fragile_sights():
    fight = Fight(hunter=J).go("Line up", "Jink", dice=[1, 0, 0, 0]).go("Fire", "In my sights: +2", dice=[-1, 0])
    assert (fight.totals, fight.units[B].marked, fight.sights) == ((6, 4), (2,), None)
    assert fight.go("Break free", dice=[0, 0]).phase == "pursuit"


def test_example_9_fd_7_fd_8_paid_tag():
    fight = Fight(hunter=J, sights=STICKY).go("Fire", "In my sights: +2", dice=[0, 0])
    assert (fight.totals, fight.units[B].consequences, fight.fate) == ((7, 4), ("Torn Fabric",), (2, 3))
    fight.go("Break free", dice=[0, 0])
    assert (fight.fate, fight.sights) == ((2, 4), STICKY)


def test_example_10_fd_21_fd_22_defensive_spin():
    fight = Fight(hunter=J, sights=STICKY).go("Fire", dice=[-3, 1])
    assert (fight.totals, fight.phase) == ((2, 5), "pursuit")
    fight.go("Break free", dice=[1, -1])
    assert (fight.totals, fight.phase, fight.sights) == ((3, 6), "free-for-all", None)


def test_example_11_fd_5_minions():
    fight = Fight(b={"minions": 1}).go("Shoot minions", TAKE, dice=[2, 0])
    assert (fight.totals, fight.units[B].minions) == ((6, 5), 0)
    assert fight.go(TAKE, TAKE, dice=[0, 0]).totals == (4, 4)


def test_example_12_fd_10_compel():
    fight = Fight(compels=True).go(MANEUVER, MANEUVER, "Give in to it", dice=[1, 0])
    assert (fight.totals, fight.fate) == ((3, 4), (4, 3))
    assert fight.units[B].fragile


def test_example_13_fd_27_fd_28_fd_29_fd_30_chase():
    fight, leg = Fight(j={"plane": plane("comet")}).go("Break off"), "Lead at difficulty 5"
    odds = fight.action(leg).pursuers_odds(fight.match.position)
    assert (1 - odds.chance, odds.prospects[1].chance) == (Fraction(50, 81), Fraction(15, 81))
    assert fight.go(leg, "Follow", dice=[0, -1]).units[B].marked == (2,)
    lead = fight.go(leg, "Follow", dice=[-1, 3]).units[J]
    assert (lead.marked, lead.consequences) == ((1,), ("Torn Fabric",))
    harmed = fight.units
    assert not fight.go(leg, "Follow", dice=[1, 1]).outcome
    fight.go("Lead at difficulty 4", "Follow", dice=[0, 0])
    assert (fight.units, fight.outcome.winner, fight.outcome.margin, fight.round) == (harmed, "red", 1, 4)


@pytest.mark.parametrize("answer", ["Refuse", "Accept"])
def test_example_14_fd_25_fd_26_the_end(answer):
    doomed = Fight(hunter=J, variant="simple", b={"consequences": tuple(CONSEQUENCES)}).go("Fire", dice=[2, 0])
    assert (doomed.outcome.winner, doomed.outcome.margin, doomed.units[B].marked) == ("blue", 2, ())
    fight = Fight(hunter=J, variant="simple", b={"consequences": ("Torn Fabric",)})
    fight.go("Fire", "Offer to concede", answer, dice=[2, 0])
    if answer == "Refuse":
        assert (fight.fate, fight.outcome) == ((2, 4), None)
    else:
        assert (fight.outcome.winner, fight.outcome.margin) == ("blue", 1)
