"""AE-37 to AE-70: the basic, team and role maneuvers, and tokens."""

import pytest
from msgspec.structs import replace

from engine.rulesets.aces_energy import figures
from engine.rulesets.aces_energy.commanding import Command
from engine.rulesets.aces_energy.data import Task
from engine.rulesets.aces_energy.state import Step
from tests.engine.aces_energy.fights import (
    BRAKES,
    DRILL,
    END,
    FAIL,
    FOE,
    FULL,
    FULL_SHOT,
    FUMBLE,
    MIXED,
    PERFECT,
    PERFECT_SHOT,
    SECOND,
    THIRD,
    WING,
    Fight,
    for_wing,
    shoot,
    ways_in,
)


def spent(fight):
    """The Energy, Cap and slots that Lead has used since Flying Straight."""
    lead = fight.lead
    return 9 + lead.aircraft.speed - lead.energy, lead.aircraft.cap - lead.cap, 4 - lead.slots


def test_ae_37_fly_straight():
    assert [Fight().fly(pos=Step("Fly Straight", x=x)).lead.energy for x in range(5)] == [7, 8, 9, 10, 11]
    assert "Plan Fly Straight 5" not in map(str, Fight().turn().match.actions())


def test_ae_38_full_throttle_fatigues_for_a_turn():
    throttle = Step("Full Throttle", x=7)
    fight = Fight().set(energy=4).fly(pos=throttle)
    assert (fight.lead.energy, fight.lead.cap) == (11, 6)
    assert fight.bars("AE-31", pos=throttle).fly(pos=BRAKES).set(energy=4).fly(pos=throttle).lead.cap == 5


def test_ae_39_boom_and_zoom_trickles_and_a_new_use_resets_the_count():
    fight = Fight().set(energy=4).fly(pos=Step("Boom and Zoom")).fly(pos=Step("Boom and Zoom"))
    assert (fight.lead.energy, fight.lead.cap) == (11, 5)
    assert [fight.fly(pos=BRAKES).lead.energy for _ in range(3)] == [12, 13, 13]


def test_ae_40_enter_a_rate_fight():
    lead = Fight("j35j").fly(pos=Step("Enter a Rate Fight")).lead
    assert (lead.energy, lead.cap, lead.has("Closure")) == (9, 3, 3)


def test_ae_41_reposition():
    lead = Fight(sitrep=replace(DRILL, zones=2)).fly(pos=Step("Reposition")).lead
    assert (lead.energy, lead.zone) == (9, 1)
    Fight().bars("AE-41", pos=Step("Reposition"))


@pytest.mark.parametrize(("energy", "back"), [(7, 5), (12, 3)])
def test_ae_42_resupply(energy, back):
    home = Step("Withdraw", option="to Resupply")
    fight = (
        Fight()
        .set(energy=energy, cap=1, altitude="Low")
        .locked((FOE, 1))
        .bars("AE-42", shoot(), pos=home)
        .fly(pos=home)
    )
    assert (fight.lead.surv, fight.lead.energy, fight.lead.stalled, fight.sky.lead) == (3, 3, 0, 0)
    assert not fight.to_round(back - 1).lead.flying
    lead = fight.awacs_turn().go(END, say=["LGB"]).lead
    assert (lead.flying, lead.energy, lead.cap, lead.surv, lead.altitude, lead.ordnance.name) == (
        True,
        7,
        7,
        4,
        "Medium",
        "LGB",
    )


def test_ae_42_a_critical_pilot_withdraws_only_for_good():
    fight = Fight().set(critical=True).turn()
    assert [str(each) for each in fight.match.actions() if "Withdraw" in str(each)] == ["Plan Withdraw (for good)"]
    assert fight.fly(pos=Step("Withdraw", option="for good")).lead.status == "withdrawn"


def test_ae_43_shoot():
    fight = Fight().fly(shoot(), dice=MIXED)
    assert (spent(fight), fight[FOE].hp) == ((3, 0, 1), 1)


def test_ae_44_fly_dangerously():
    fight = Fight().fly(Step("Fly Dangerously"))
    assert (spent(fight), fight.lead.has("Catch"), fight.escalation) == ((1, 0, 1), 1, 1)


def test_ae_45_zoom_climb():
    fight = Fight().fly(Step("Zoom Climb"))
    assert (spent(fight), fight.lead.altitude, figures.stat(fight.lead, "Speed")) == ((2, 0, 1), "High", 1)
    assert figures.stat(fight.fly(Step("Dive"), pos=BRAKES).lead, "Speed") == 2


def test_ae_46_fly_defensively():
    fight = Fight().fly(Step("Fly Defensively"), Step("Fly Defensively"))
    assert (spent(fight), fight.lead.has("Mitigate"), fight.lead.has("Lock On")) == ((4, 0, 2), 2, 0)
    assert fight.turn().lead.has("Lock On") == 2


def test_ae_47_maneuver_into_position_buys_a_slot_for_a_reaction_only():
    plan = Step("Maneuver Into Position"), *[for_wing("Pincer Maneuver")] * 4
    fight = Fight().bars("AE-24", *plan, plan[1]).fly(*plan)
    assert (spent(fight), fight.lead.pool("Temper")) == ((6, 0, 4), 1)
    assert fight.attacked().offered("Joust")


@pytest.mark.parametrize(("x", "escalation"), [(4, 1), (5, 2)])
def test_ae_48_cobra(x, escalation):
    fight = Fight("j35j").fly(Step("Cobra", x=x))
    assert (spent(fight), fight.lead.has("Forward"), fight.escalation) == ((x, 0, 1), x, escalation)


@pytest.mark.parametrize(("dice", "degree"), [(FAIL, 0), (MIXED, 1), (FULL, 2), (PERFECT, 2)])
def test_ae_49_eyes_open(dice, degree):
    def after(step):
        fight = Fight(sitrep=replace(DRILL, task=Task(name="Look", stat="Nerve", times=3))).locked((FOE, 3))
        fight.set(FOE, charge=1, hidden=True).set(SECOND, hidden=True).bars("AE-49", step, step).fly(step, dice=dice)
        assert spent(fight) == (2, 0, 1)
        return fight

    assert after(Step("Break", FOE)).lead.surv == 1 + degree
    assert after(Step("Task")).sky.progress == degree
    chase, search = after(Step("Chase", FOE)), after(Step("Search"))
    assert (chase[FOE].charge, chase[FOE].hidden, chase[SECOND].hidden) == (not degree, not degree, True)
    assert (search[FOE].charge, search[FOE].hidden, search[SECOND].hidden) == (1, not degree, not degree)
    assert chase.lead.has("Lock On") == search.lead.has("Lock On") == (degree == 2)


def test_ae_50_a_joust_borrows_only_the_aim_and_penetration_of_ordnance():
    fight = Fight(load="hpaa").attacked(MIXED + FAIL, ["Joust", "With ordnance"])
    assert (fight.lead.energy, fight.lead.cap, fight.lead.slots, fight.escalation) == (3, 6, 3, 1)
    fight = Fight(load="qaam").attacked(MIXED + (4, 4), ["Joust", "With ordnance"])
    assert (fight.tiers, fight[FOE].hp) == (["Full"], 2)
    assert (
        Fight("mirage-2000", "destroyer", load="atgm").attacked(MIXED + FULL, ["Joust", "With ordnance"])[FOE].hp == 9
    )


def test_ae_51_flare_dump():
    fight = Fight().locked((FOE, 3)).fly(Step("Flare Dump", FOE, x=2))
    assert (spent(fight), fight.lead.surv) == ((3, 2, 1), 3)


def test_ae_52_high_g_turn():
    fight = Fight().fly(shoot(), dice=FUMBLE, say=["High-G"])
    assert (spent(fight), fight.lead.pool("G-Resist"), fight.escalation) == ((5, 0, 2), 1, 0)
    assert not fight.fly(shoot(), dice=FAIL).offered("High-G")


@pytest.mark.parametrize(
    ("dice", "after"), [(FAIL, (2, 0, 0, 0)), (MIXED, (3, -1, 0, 0)), (FULL, (3, 0, 0, 0)), (PERFECT, (3, 0, 1, -1))]
)
def test_ae_53_troika(dice, after):
    fight = Fight().locked((FOE, 2)).fly(Step("Troika", FOE, option="Reflex"), dice=dice)
    assert (fight.lead.surv, fight.lead.has("Forward"), fight.lead.has("Mitigate"), fight.escalation) == after
    assert (spent(fight), fight.lead.stress) == ((0, 0, 0), (0, 1))


def test_ae_53_troika_repeats_on_one_card():
    assert Fight().locked((FOE, 2)).fly(dice=FULL * 2, say=["Troika (Nerve)", "Troika (Temper)"]).lead.surv == 4


@pytest.mark.parametrize(("face", "hp"), [(6, 1), (1, 3)])
def test_ae_54_maximum_exertion_and_the_new_face_stands(face, hp):
    fight = Fight().fly(shoot(), dice=(2, 4, face), say=["Maximum Exertion (the 2)"])
    assert (fight[FOE].hp, fight.escalation, fight.lead.stress, spent(fight)) == (hp, 3, (0, 1), (3, 0, 2))
    assert not fight.fly(shoot(), dice=FAIL).offered("Exertion")


def test_ae_55_lock_in():
    fight = Fight().bars("AE-55", shoot(FOE, "Lock In")).fly(Step("Search", switches=("Lock In",)), dice=(5, 1, 5))
    assert (fight.tiers, fight.lead.stress, spent(fight)) == (["Full"], (1, 0), (2, 0, 2))


@pytest.mark.parametrize(("dice", "tokens"), [(FAIL, (0, 0)), (MIXED, (1, 0)), (FULL, (0, 1))])
def test_ae_56_show_yourself(dice, tokens):
    step = Step("Show Yourself", option="Temper")
    fight = Fight().fly(step, dice=dice)
    assert (fight.lead.has("Lock On"), fight.lead.has("Meld"), spent(fight)) == (*tokens, (0, 0, 0))
    fight.bars("AE-31", step, pos=BRAKES)


def test_ae_57_pincer_maneuver():
    fight = Fight().fly(for_wing("Pincer Maneuver"))
    assert (spent(fight), fight[WING].has("Lock On")) == ((1, 0, 1), 1)


def test_ae_58_pinning_shot():
    fight = Fight().fly(for_wing("Pinning Shot"))
    assert (spent(fight), fight[WING].has("Snapshot"), fight.questions) == ((3, 0, 1), 1, [])


def test_ae_59_draw_fire():
    fight = Fight(foes="fighter jammer").bars("AE-59", for_wing("Draw Fire", SECOND)).fly(for_wing("Draw Fire", FOE))
    assert (spent(fight), fight[WING].has("Catch"), fight.lead.surv, fight.offered("Joust")) == ((1, 0, 1), 1, 3, True)


def test_ae_60_bait_draws_one_attack_from_each_where_it_may():
    def targets(name):
        return [each.target for each in fight.match.actions() if str(each).startswith(f"{name}: Attack")]

    fight = Fight(foes="fighter bomber aaa").fly(for_wing("Bait", FOE, x=2, others=(SECOND,)))
    assert (spent(fight), fight.lead.pool("Reflex"), fight[WING].has("Catch")) == ((2, 0, 1), 0, 1)
    fight.awacs_turn().set(FOE, charge=1).set(SECOND, charge=2).set(THIRD, charge=1)
    assert [targets(name) for name in ("Fighter 1", "Bomber 1", "AAA 1")] == [["Lead"], ["Lead"], ["Lead", "Wing"]]
    fight.locked((FOE, 1))
    assert targets("Fighter 1") == ["Wing"]
    assert fight.attacked(FAIL, by=SECOND)[SECOND].baited_by is None


@pytest.mark.parametrize(
    ("dice", "after"), [(FAIL, (2, 3, 0)), (MIXED, (1, 3, 0)), (FULL_SHOT, (1, 2, 0)), (PERFECT_SHOT, (1, 2, 1))]
)
def test_ae_61_distracting_shot(dice, after):
    fight = Fight().locked((FOE, 2), who=WING).locked((FOE, 1)).bars("AE-61", for_wing("Distracting Shot", SECOND))
    fight.fly(for_wing("Distracting Shot", FOE), dice=dice)
    assert (fight[WING].locked, fight[FOE].hp, fight[WING].has("Lock On")) == after
    assert spent(fight) == (2, 0, 1) and fight.escalation <= 0 and not fight.told("bane")


def test_ae_62_overwatch_fires_once_for_nothing_unless_stalled():
    fight = Fight().fly(for_wing("Overwatch"))
    fight.fly(shoot(), shoot(), who=WING, dice=FAIL + MIXED + FAIL, say=["Overwatch attack at Fighter 2"])
    assert (spent(fight), fight.lead.pool("Nerve"), fight[SECOND].hp) == ((2, 0, 1), 1, 1)
    assert sum("Faced" in question.prompt for question in fight.questions) == 1 and not fight.offered("ordnance")
    assert not Fight().fly(for_wing("Overwatch")).set(stalled=1).fly(shoot(), who=WING, dice=FAIL).offered("Overwatch")


def test_ae_63_jettison_the_excess():
    jettison = Step("Jettison the Excess")
    fight = Fight("f-4e").set(energy=1).fly(pos=jettison)
    assert fight.lead.energy == 7
    fight.to_round(4).bars("AE-31", pos=jettison)


def test_ae_64_alley_fighter_counts_what_is_paid_until_the_next_turn():
    fight = Fight().set(energy=13).holding("Closure")
    fight.fly(shoot(), shoot(FOE, "Closure"), for_wing("Pincer Maneuver"), pos=Step("Alley Fighter"), dice=FAIL * 2)
    assert fight.lead.has("Snapshot") == 1
    fight.attacked(MIXED * 2, ["Flare Dump 2", "Snapshot at Fighter 2"])
    assert (fight[SECOND].hp, fight.lead.has("Snapshot")) == (1, 1)
    assert fight.fly(for_wing("Pinning Shot"), for_wing("Pincer Maneuver")).lead.has("Snapshot") == 1


def test_ae_65_interdiction():
    fight = Fight("a-4e", "rival").set(energy=10).fly(Step("Perfect Snapshot", FOE), pos=Step("Interdiction"))
    assert (fight.lead.energy, fight[FOE].hp, fight.escalation) == (5, 2, -1)


def test_ae_66_ally_jam():
    fight = Fight("tornado", size=4).fly(Step("Ally Jam", allies=(1, 3)))
    assert (spent(fight), [pilot.has("Lock On") for pilot in fight.sky.pilots]) == ((2, 0, 1), [0, 1, 0, 1])


def test_ae_67_enemy_jam_blinds_until_the_next_turn():
    blind = Step("Enemy Jam: blind", SECOND)
    fight = Fight("tornado", "fighter jammer").set(SECOND, charge=1).fly(blind)
    assert (spent(fight), fight[SECOND].charge, figures.jamming(fight.sky, 0)) == ((3, 0, 1), 0, 0)
    assert figures.jamming(fight.bars("AE-31", blind).sky, 0) == 1


@pytest.mark.parametrize(("bonus", "cost"), [(0, 2), (3, 4)])
def test_ae_67_enemy_jam_makes_actions_dearer(bonus, cost):
    fight = Fight("tornado").holding("A2A", bonus).fly(Step("Enemy Jam: hinder", FOE))
    assert fight.awacs_turn(5).go(Command("Fighter 1", "Line up")).escalation == 5 - cost


def test_ae_68_a_snapshot_is_free_and_outside_map():
    plan = Step("Snapshot", FOE), shoot(), Step("Snapshot", FOE)
    fight = Fight().holding("Snapshot", 2)
    assert [roll.bonus for roll in fight.rolls(*plan)] == [1, 1, 1]
    assert spent(fight.fly(*plan, dice=FAIL * 3)) == (3, 0, 1) and not fight.lead.has("Snapshot")


def test_ae_69_catch_and_dive():
    fight = Fight().holding("Catch").holding("Dive")
    assert fight.locked((FOE, 1)).rolls(Step("Dive"), Step("Break", FOE), pos=BRAKES)[0].bonus == 1
    lead = Fight().holding("Catch").holding("Dive").set(energy=6).fly(Step("Catch"), Step("Dive"), pos=BRAKES).lead
    assert (lead.energy, lead.altitude, lead.slots) == (12, "Low", 4)


def test_ae_70_lock_on_meld_closure_and_dazzle():
    step = shoot(FOE, "Lock On", "Lock On", "Meld", "Closure")
    fight = Fight().holding("Lock On", 2).holding("Meld").holding("Closure").holding("Dazzle", 2).locked((SECOND, 2))
    fight.fly(step, dice=FAIL + (5, 5), say=["Dazzle", "Dazzle"])
    assert (fight.tiers, spent(fight), fight.lead.surv, fight.lead.held) == (["Perfect"], (2, 0, 1), 4, ())


def test_ae_54_rerolling_one_die_shows_its_odds():
    fight = Fight().fly(shoot(), dice=(1, 3))  # at +1, the 3 needs a 3 or more beside it
    offer = next(each.value for each in fight.questions[0].choices if "Maximum Exertion (the 1)" in each.label)
    assert ways_in(offer.forecast(fight.sky)[0], 6) == [0, 2, 4, 0, 0]
