"""AE-1 to AE-21: dice, Energy, damage and conditions."""

import pytest
from msgspec.structs import replace

from engine.rulesets.aces_energy import figures
from engine.rulesets.aces_energy.commanding import Ploy
from engine.rulesets.aces_energy.planning import TakeTurn
from engine.rulesets.aces_energy.state import NOBODY, Step
from tests.engine.aces_energy.fights import (
    BRAKES,
    DRILL,
    FAIL,
    FOE,
    FULL_SHOT,
    FUMBLE,
    LEAD,
    MIXED,
    PERFECT_SHOT,
    SECOND,
    WING,
    Fight,
    for_wing,
    shoot,
)


def doomed(**lead):
    """Lead goes Critical as the turn ends."""
    return Fight().set(surv=0, **lead).locked((FOE, 1))


@pytest.mark.parametrize(
    ("total", "tier"),
    [
        (6, "Failure"),
        (7, "Mixed"),
        (11, "Mixed"),
        (12, "Full"),
        (13, "Perfect"),
        (14, "Full"),
        (20, "Full"),
        (21, "Perfect"),
        (22, "Full"),
    ],
)
def test_ae_1_the_total_gives_the_tier(total, tier):
    assert Fight().holding("Forward", total - 5).fly(shoot(), dice=(2, 2)).tiers == [tier]


def test_ae_2_a_test_is_bare_and_brings_no_consequences():
    fight = Fight().awacs_turn(1).holding("Forward", 3).holding("Advantage").go(Ploy("Event"), dice=(2, 3, 3, 4, 4, 4))
    assert (fight.lead.energy, fight[WING].energy, fight.lead.has("Forward"), fight.escalation) == (6, 7, 3, 0)


def test_ae_3_pools_drain_and_plane_stats_do_not():
    fight = Fight().fly(Step("Search"), shoot(), dice=MIXED * 2)
    assert (fight.lead.pools, fight.lead.stats, figures.stat(fight.lead, "A2A")) == ((2, 2, 1, 2), (2, 2, 2, 2), 2)
    Fight().set(pools=(2, 0, 2, 2)).bars("AE-3", for_wing("Overwatch"))


def test_ae_4_the_capacity_die_costs_a_cap_once_and_only_on_a_plane_stat():
    assert Fight().fly(shoot(FOE, "Capacity die"), dice=(1, 4, 4)).lead.cap == 6
    Fight().bars("AE-4", Step("Search", switches=("Capacity die",))).bars(
        "AE-4", shoot(FOE, "Capacity die", "Capacity die")
    )


def test_ae_5_edges_cancel_share_one_cap_and_are_used_up():
    fight = Fight().holding("Advantage", 2).holding("Disadvantage").fly(shoot(), dice=MIXED)
    assert not fight.lead.has("Advantage") and not fight.lead.has("Disadvantage")
    fight = Fight().holding("Disadvantage").fly(shoot(FOE, "Capacity die"), dice=(6, 6, 6, 1, 2, 2))
    assert (fight.tiers, fight.lead.cap) == (["Failure"], 6)


def test_ae_6_all_forward_goes_on_the_next_check_that_it_fits():
    fight = Fight().holding("Forward", 3).holding("Forward", -1)
    assert [roll.bonus for roll in fight.rolls(shoot(), Step("Search"))] == [3, 2]
    assert [
        roll.bonus
        for roll in Fight().rolls(Step("Search"), shoot(), pos=Step("Speed Spree", option="Forward, Energy for Manu"))
    ] == [2, 3]


@pytest.mark.parametrize(
    ("dice", "escalation"), [(FUMBLE, 3), (FAIL, 2), (MIXED, 2), (FULL_SHOT, 0), (PERFECT_SHOT, -1)]
)
def test_ae_7_consequences(dice, escalation):
    assert Fight().fly(shoot(), dice=dice).escalation == escalation


@pytest.mark.parametrize(("again", "hp"), [(PERFECT_SHOT, 0), (FAIL, 1)])
def test_ae_8_a_coin_rerolls_once_and_the_better_result_is_kept(again, hp):
    fight = Fight().fly(shoot(), dice=MIXED + again, say=["Coin"])
    assert (fight[FOE].hp, fight.lead.coins, fight.lead.spent_coins, fight.lead.slots) == (hp, 2, 1, 3)
    del fight.questions[0]
    assert not fight.offered("Coin") and not Fight().set(coins=0).fly(shoot(), dice=FAIL).offered("Coin")


def test_ae_9_energy_starts_from_speed_and_approach_and_carries_over():
    assert [Fight("a-4e", sitrep=replace(DRILL, approach=each)).lead.energy for each in (-1, 0, 1)] == [4, 5, 6]
    assert Fight().fly().turn().lead.energy == 11
    assert Fight().awacs_turn().set(energy=1).go(Ploy("Put Somewhere", "Lead"), dice=FAIL).lead.energy == 0
    assert not Fight().set(energy=2).fly(pos=Step("Fly Straight", x=1)).lead.stalled


def test_ae_10_a_stall_at_low_is_a_hit_and_freezes_energy():
    fight = Fight().set(energy=4, altitude="Low").fly(shoot(), pos=BRAKES, dice=MIXED)
    assert (fight.lead.surv, fight.lead.energy) == (2, 1)
    assert fight.awacs_turn().go(Ploy("Put Somewhere", "Lead"), dice=FAIL).lead.energy == 1
    fight.set(energy=3).attacked(FAIL + MIXED)
    assert fight.lead.locked == 2 and fight.offered("Troika") and not fight.offered("Lead: Flare Dump")
    assert fight.set(energy=1).turn().lead.energy == 3


def test_ae_10_a_stall_in_a_reaction_loses_the_rest_of_the_plan():
    fight = Fight().set(energy=8).fly(shoot(), for_wing("Pincer Maneuver"), pos=BRAKES, dice=FAIL, say=["High-G"])
    assert (fight.lead.stalled, fight[WING].has("Lock On")) == (1, 0)


def test_ae_10_a_second_stall_costs_a_turn_but_for_its_end():
    fight = Fight().set(stalled=2).locked((FOE, 1)).go(TakeTurn("Lead"))
    assert (fight.lead.stalled, fight.lead.surv, fight.sky.turn.pilot) == (1, 3, WING)


@pytest.mark.parametrize(("energy", "hits"), [(9, []), (10, [1]), (12, [3]), (15, [4])])
def test_ae_11_overstress_is_one_hit(energy, hits):
    fight = Fight().set(energy=energy).fly()
    assert (fight.told("hit", "size"), fight.lead.energy) == (hits, energy + 4)


def test_ae_12_altitude_stops_at_its_ends():
    up, down = Step("Fly Defensively"), Step("Fly Dangerously")
    assert Fight().fly(up, up, down).told("altitude", "altitude") == ["High", "Medium"]
    assert Fight().fly(down, down).lead.altitude == "Low"


def test_ae_13_the_excess_of_a_hit_is_lost():
    lead = Fight().set(surv=1).locked((FOE, 3)).fly().lead
    assert (lead.surv, lead.critical) == (0, False)


def test_ae_14_each_source_is_a_hit_oldest_first_in_any_zone():
    fight = Fight(sitrep=replace(DRILL, zones=2)).locked((SECOND, 2), (FOE, 1)).fly(pos=Step("Reposition"))
    assert (fight.told("hit", "source"), fight.lead.surv, fight.lead.locks) == (["Fighter 2", "Fighter 1"], 1, ())
    assert not Fight().locked((FOE, 2), who=WING).fly(shoot(), dice=PERFECT_SHOT)[WING].locks


def test_ae_14_a_defeat_beyond_its_source_takes_from_the_smallest_pile():
    fight = Fight().locked((NOBODY, 2), (SECOND, 1), (FOE, 1)).fly(Step("Flare Dump", FOE, x=2))
    assert fight.told("hit", "size") == [2]


def test_ae_15_the_bane_strikes_before_a_kill_unless_steadied_or_clean():
    def surv(step, dice):
        return Fight().set(FOE, hp=1).locked((FOE, 2)).fly(step, dice=dice).lead.surv

    assert [surv(shoot(), MIXED), surv(shoot(), FULL_SHOT), surv(shoot(FOE, "Steady (Physical)"), MIXED)] == [2, 4, 4]
    assert Fight().locked((FOE, 2)).fly(shoot(FOE, "Steady (Mental)"), dice=MIXED).lead.stress == (1, 0)


def test_ae_16_mitigate_is_all_lost_at_once_and_lapses():
    fight = Fight().holding("Mitigate", 3).fly(Step("Fly Dangerously"), shoot(), dice=MIXED)
    assert fight.escalation == 2
    fight = Fight().fly(Step("Fly Defensively"))
    assert fight.awacs_turn().lead.has("Mitigate") and not fight.turn().lead.has("Mitigate")


def test_ae_16_an_allys_mitigate_lasts_a_turn_longer():
    fight = Fight("tornado").fly(for_wing("Enemy Jam: screen"))
    assert fight.turn(WING)[WING].has("Mitigate") == 2
    assert not fight.fly(who=WING).turn(WING)[WING].has("Mitigate")


def test_ae_16_a_negate_spares_mitigate_but_not_the_bane_or_triggers():
    fight = Fight(tactics=("Just a Flesh Wound",)).holding("Mitigate").locked((FOE, 1))
    fight.fly(shoot(), dice=MIXED, say=["High-G", "Flesh Wound"])
    assert (fight.escalation, fight.lead.has("Mitigate"), len(fight.told("bane")), fight.lead.has("Forward")) == (
        0,
        1,
        1,
        1,
    )


def test_ae_17_slow_and_isolated():
    assert Fight().holding("Slow", 2).rolls(Step("Chase", FOE))[0].bonus == 0
    fight = Fight().awacs_turn().go(Ploy("Separate", "Lead"), dice=FAIL)
    fight.bars("AE-31", Step("Pincer Maneuver", allies=(LEAD,)), who=WING).bars("AE-17", for_wing("Pincer Maneuver"))
    assert not fight.fly().lead.has("Isolated")


def test_ae_17_hidden_lasts_until_it_is_damaged_or_attacks():
    assert Fight().set(FOE, hidden=True).fly(shoot(), dice=MIXED + FAIL)[FOE].hidden
    assert not Fight().set(FOE, hidden=True).fly(shoot(), dice=MIXED * 2)[FOE].hidden
    assert not Fight().set(FOE, hidden=True).attacked(FAIL)[FOE].hidden


def test_ae_18_a_track_is_sized_by_stats_and_a_break_lowers_pools_too():
    steady = shoot(FOE, "Steady (Physical)")
    for marked, stats, pools in (3, (2, 2, 2, 2), (2, 2, 1, 0)), (4, (2, 2, 1, 1), (2, 2, 0, 0)):
        lead = Fight().set(stress=(0, marked), pools=(2, 2, 1, 0)).locked((FOE, 1)).fly(steady, dice=MIXED).lead
        assert (lead.stats, lead.pools) == (stats, pools)


@pytest.mark.parametrize(("before", "after"), [((2, 1), (1, 1)), ((0, 3), (0, 1)), ((0, 1), (0, 0))])
def test_ae_19_fixing_the_odds_burns_coins_and_leaving_is_then_free(before, after):
    fight = doomed(coins=before[0], spent_coins=before[1]).fly(dice=[2], say=["Leave"])
    assert (fight.lead.coins, fight.lead.spent_coins, fight.lead.status) == (*after, "bailed out")
    assert fight.offered("Risk") == bool(before[0])


def test_ae_19_risking_the_odds():
    lead = doomed(coins=2).fly(dice=(2, 2), say=["Risk"]).lead
    assert (lead.coins, lead.spent_coins, lead.injuries, lead.flying) == (1, 2, (), True)
    lead = doomed().fly(dice=(2, 1, 1, 2), say=["Risk", "Bail Out"]).lead
    assert (lead.coins, lead.spent_coins, lead.injuries, lead.status) == (0, 2, ("Spine",), "bailed out")
    fight = doomed(coins=1).fly(dice=(1, 5, 5), say=["Risk", "Fighter 2"])
    assert (fight[SECOND].hp, fight.lead.status) == (1, "dead")


def test_ae_19_a_last_attack_that_wins_the_sortie_is_still_the_last():
    fight = doomed(coins=1).arrange(sitrep=replace(DRILL, base=1)).set(SECOND, status="destroyed").set(FOE, hp=1)
    fight.fly(dice=(1, 5, 5), say=["Risk"])
    assert (fight.winner, fight.lead.status) == ("blue", "dead")


def test_ae_19_with_no_coin_there_is_no_choice():
    fight = doomed(coins=0).fly(dice=[2])
    assert fight.lead.flying and fight.lead.critical and not fight.offered("Odds") and not fight.offered("Stay")


@pytest.mark.parametrize(("coins", "status"), [(1, "bailed out"), (0, "dead")])
def test_ae_20_a_crippled_aircraft_takes_no_second_hit(coins, status):
    fight = doomed(critical=True, coins=coins).holding("Manu", 2)
    assert {figures.stat(fight.lead, name) for name in ("A2A", "A2G", "Manu", "Speed")} == {-1}
    assert (fight.fly(pos=BRAKES).lead.status, fight.lead.coins) == (status, 0)


@pytest.mark.parametrize(
    ("dice", "say", "stats"),
    [
        ([2], [], (2, 2, 2, 1)),
        ([3], ["Nerve"], (2, 1, 2, 2)),
        ([4], ["Temper and Reflex"], (1, 2, 1, 2)),
        ([5], [], (1, 1, 1, 1)),
        ([6], ["Reflex"], (2, 2, 1, 2)),
        ([1, 2, 1], ["Concussion"], (1, 1, 1, 0)),
    ],
)
def test_ae_21_injuries(dice, say, stats):
    lead = doomed().fly(dice=dice, say=["Fix", *say]).lead
    assert lead.stats == lead.pools == stats
