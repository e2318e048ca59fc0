"""The rule sheet's worked examples."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from msgspec.structs import replace

from engine.rulesets.aces_energy import figures, objectives
from engine.rulesets.aces_energy.commanding import Command
from engine.rulesets.aces_energy.ladder import Check, bare_test
from engine.rulesets.aces_energy.state import NOBODY, Step
from tests.engine.aces_energy.fights import (
    AWACS,
    BRAKES,
    FAIL,
    FOE,
    FUMBLE,
    MIXED,
    PERFECT,
    PERFECT_SHOT,
    SECOND,
    WING,
    Fight,
    for_wing,
    shoot,
    sitrep,
    ways_in,
)


def at_plus_two():
    """An F-15A against a Bomber, which has no Evasion."""
    return Fight(foes="bomber bomber")


def test_example_1_the_ladder():
    assert [at_plus_two().fly(shoot(), dice=dice).tiers[0] for dice in [(6, 5), (6, 6), (2, 2)]] == [
        "Perfect",
        "Full",
        "Failure",
    ]
    assert at_plus_two().holding("Forward", 3).fly(shoot(), dice=(1, 1)).tiers == ["Critical Failure"]
    assert ways_in(at_plus_two().rolls(shoot())[0], 36) == [1, 5, 24, 4, 2]


def test_example_2_the_capacity_die():
    step = shoot(FOE, "Capacity die")
    assert [at_plus_two().fly(step, dice=dice).tiers[0] for dice in [(2, 5, 6), (5, 6, 6), (1, 1, 4)]] == [
        "Perfect",
        "Full",
        "Mixed",
    ]
    assert ways_in(at_plus_two().rolls(step)[0], 216) == [1, 10, 128, 50, 27]


def test_example_3_advantage():
    assert at_plus_two().holding("Advantage").fly(shoot(), dice=(6, 6, 6, 5)).tiers == ["Perfect"]
    assert ways_in(at_plus_two().holding("Advantage").rolls(shoot())[0], 1296) == [1, 35, 864, 256, 140]
    assert ways_in(at_plus_two().holding("Disadvantage").rolls(shoot())[0], 1296) == [71, 325, 864, 32, 4]


@pytest.mark.parametrize(("pool", "tier", "left"), [(3, "Mixed", 2), (0, "Failure", 0)])
def test_example_4_a_pilot_check(pool, tier, left):
    fight = Fight().set(pools=(2, pool, 2, 2)).fly(Step("Show Yourself", option="Nerve"), dice=(3, 3))
    assert (fight.tiers, fight.lead.pool("Nerve"), fight.escalation) == ([tier], left, 2)
    assert bare_test("Test").chance == Fraction(15, 36)


def test_example_5_two_shots():
    fight = Fight()
    assert (fight.lead.energy, figures.floor(fight.lead), figures.ceiling(fight.lead)) == (7, 3, 14)
    fight.fly(shoot(), shoot(), dice=(4, 3, 4, 3))
    assert fight.told("energy", "energy") + fight.told("maneuver", "energy")[1:] == [11, 8, 5]
    assert (fight.tiers, fight[FOE].hp, fight.escalation, fight.lead.slots) == (["Mixed", "Failure"], 1, 4, 2)


def test_example_6_a_stall_ends_the_turn():
    fight = Fight("f-4e").set(energy=8).bars("AE-10", shoot(), for_wing("Pincer Maneuver"), pos=BRAKES)
    fight.fly(shoot(), pos=BRAKES, dice=MIXED)
    assert (fight.lead.energy, fight.lead.stalled, fight.lead.altitude, fight[FOE].hp) == (5, 1, "Low", 1)
    assert (fight.turn().lead.energy, fight.lead.stalled) == (5, 0)


def test_example_7_overstress():
    fight = Fight("f-5e").set(energy=12).holding("Catch").fly(Step("Catch", switches=("force",)), pos=BRAKES)
    assert (fight.lead.energy, fight.lead.surv) == (15, 1)
    fight.fly(pos=Step("Fly Straight", x=1))
    assert (fight.lead.energy, fight.lead.surv, fight.lead.critical) == (16, 0, False)


def test_example_8_locked_lands():
    fight = Fight("f-5e").locked((FOE, 2), (SECOND, 2)).fly(pos=BRAKES)
    assert (fight.told("hit", "size"), fight.lead.surv, fight.lead.critical) == ([2, 2], 0, False)
    lead = Fight("f-5e").locked((FOE, 2), (SECOND, 2)).fly(pos=BRAKES, say=["Flare Dump 2"]).lead
    assert (lead.energy, lead.cap, lead.surv) == (4, 4, 1)


def test_example_9_the_bane():
    fight = Fight().locked((FOE, 2))
    assert sum(ways_in(fight.rolls(shoot())[0], 36)[:3]) == 33
    fight.fly(shoot(), dice=(3, 4))
    assert (len(fight.told("bane")), fight.lead.surv, fight.lead.locked, fight[FOE].hp, fight.escalation) == (
        1,
        2,
        0,
        1,
        2,
    )


def test_example_10_bombs():
    fight = Fight("a-4e", "sam aaa tank", load="ugb").fly(shoot(FOE, "ordnance"), dice=(4, 4))
    assert (fight.lead.energy, fight.lead.cap, fight.tiers) == (5 + 4 - 4, 5, ["Mixed"])
    assert (fight.told("damage", "amount"), [enemy.hp for enemy in fight.sky.roster]) == ([3, 2, 0], [0, 0, 3])
    for step, dealt in (shoot(FOE, "ordnance"), 8), (shoot(), 0):
        assert Fight("a-4e", "bunker", load="lgb").fly(step, dice=PERFECT).told("damage", "amount") == [dealt]


def test_example_11_escalation():
    fight = Fight().set(AWACS, escalation=1, stale=1).holding("Mitigate", who=WING)
    fight.fly(shoot(), shoot(), dice=MIXED + FUMBLE).holding("Snapshot", who=WING)
    fight.fly(shoot(SECOND), Step("Snapshot", SECOND), who=WING, dice=MIXED + PERFECT_SHOT)
    assert (fight.told("escalation", "escalation")[-1], fight.escalation) == (6, 8)


def test_example_12_an_enemy_attack():
    assert Fight().attacked((5, 5)).lead.locked == 3
    fight, attack = Fight().awacs_turn().set(FOE, charge=1), Command("Fighter 1", "Attack", "Lead")
    assert ways_in(fight.match.forecast(attack)[0], 36) == [1, 2, 23, 7, 3]
    assert ways_in(fight.set(stalled=1).match.forecast(attack)[0], 1296) == [1, 8, 667, 413, 207]


@pytest.mark.parametrize(
    ("dice", "after"), [((2, 3), (2, 0, 3, 1)), ((4, 4), (4, 1, 3, 0)), ((6, 5), (4, 1, 2, 0)), ((6, 6), (4, 1, 2, -1))]
)
def test_example_13_a_joust(dice, after):
    fight = Fight().attacked(MIXED + dice, ["Joust"])
    assert (fight.lead.surv, fight.lead.locked, fight[FOE].hp, fight.escalation) == after


def test_example_14_breaks():
    fight, troika = Fight().set(stress=(3, 0)), Step("Troika", FOE, option="Temper")
    for stats in (2, 2), (1, 1), (0, 0):
        assert fight.turn().locked((FOE, 1)).fly(troika, pos=BRAKES, dice=FAIL).lead.stats[:2] == stats
    fight.turn().locked((FOE, 1)).bars("AE-18", troika, pos=BRAKES)


@pytest.mark.parametrize(("coins", "injuries"), [(1, 0), (2, 2), (3, 6)])
def test_example_15_risking_the_odds(coins, injuries):
    fates = Counter()
    for flips in product((1, 2), repeat=coins):
        fight = Fight(foes="").set(surv=0, coins=coins).locked((NOBODY, 1))
        lead = fight.fly(dice=flips + (2,) * (len(set(flips)) - 1), say=["Risk"]).lead
        fates["injured" if lead.injuries else lead.status] += 1
    assert fates == Counter(dead=1, flying=1, injured=injuries)


def test_example_16_a_patrol():
    patrol = sitrep("patrol", base=8, per_pair=("intruder", "intruder"))
    fight = Fight(foes=None, sitrep=patrol, size=4, grade=3)
    sky = fight.sky
    assert Counter(enemy.type.name for enemy in sky.enemies) == {"Intruder": 4, "Fighter": 3, "Rival": 1}
    assert (sky.full_strength, objectives.step_size(sky)) == (18, 10)
    assert len(sky.roster) - len(sky.enemies) == 8  # two for each pilot, by our AE-98
    assert [objectives.balance_of_power(replace(sky, lead=lead)) for lead in (0, 4, -4)] == [-3, 1, -7]
    assert fight.awacs_turn().escalation == 4


@pytest.mark.parametrize(
    ("faces", "size", "edge", "counted"),
    [((2, 5), 2, 0, [2, 5]), ((4, 1, 6), 3, 0, [4, 6]), ((3, 3, 3), 3, 0, [3, 3]), ((6, 5, 1, 2), 2, -1, [1, 2])],
)
def test_the_dice_that_do_not_count_are_dropped(faces, size, edge, counted):
    script = iter(faces)
    throw = Check(name="Test", rule="AE-1", sides=(6,) * size, edge=edge).throw(lambda sides: next(script))
    assert [die.value for die in throw.dice if not die.dropped] == counted
