"""AE-22 to AE-36: rounds, plans, attacks and the cards that ask."""

import pytest
from msgspec.structs import replace

from engine.rulesets.aces_energy import figures, plans
from engine.rulesets.aces_energy.commanding import Command
from engine.rulesets.aces_energy.orders import standing_answer
from engine.rulesets.aces_energy.planning import Commit, spelt_out
from engine.rulesets.aces_energy.state import Step
from engine.state import Answer
from tests.engine.aces_energy.fights import (
    BRAKES,
    DRILL,
    END,
    FAIL,
    FOE,
    FULL,
    LEAD,
    MIXED,
    NAMES,
    PERFECT,
    SECOND,
    STRAIGHT,
    THIRD,
    WING,
    Fight,
    for_wing,
    shoot,
)


def turns_in_a_round(fight):
    order = []
    while fight.sky.round == 1:
        if fight.sky.phase == "awacs":
            order.append("AWACS")
            fight.go(END)
        elif fight.sky.phase == "plan":
            order.append(NAMES[fight.sky.turn.pilot])
            fight.fly(who=fight.sky.turn.pilot)
        else:
            fight.go(fight.match.actions()[-1])
    return order


def test_ae_22_teams_act_in_any_order_and_the_awacs_after_or_before_each():
    assert turns_in_a_round(Fight(size=3)) == ["Three", "AWACS", "Wing", "Lead", "AWACS"]
    first = Fight(size=4, sitrep=replace(DRILL, awacs_first=True))
    assert turns_in_a_round(first) == ["AWACS", "Four", "Three", "AWACS", "Wing", "Lead"]


def test_ae_23_a_turn_has_fresh_slots_and_opens_with_one_positioning():
    fight = Fight().set(slots=0).turn().refuses("AE-23", Commit()).bars("AE-23", pos=shoot()).bars("AE-23", BRAKES)
    assert fight.lead.slots == 4


def test_ae_24_four_slots_of_which_tricks_and_tokens_take_none():
    pincers = [for_wing("Pincer Maneuver")] * 4
    fight = Fight().holding("Catch").bars("AE-24", *pincers, shoot()).bars("AE-24", Step("Joust", FOE))
    fight.fly(*pincers, Step("Catch"), Step("Afterburner On")).attacked()
    assert fight.lead.slots == 0 and fight.offered("Troika") and not fight.offered("Joust")


def test_ae_24_a_reaction_cannot_take_a_slot_that_the_plan_needs():
    assert not Fight().fly(shoot(), *[for_wing("Pincer Maneuver")] * 3, dice=FAIL).offered("High-G")


def test_ae_25_an_attack_moves_to_the_weakest_like_target_that_is_not_locking():
    fight = Fight(foes="old-fighter old-fighter aaa rival fighter core turret").set(8, hp=1).locked((SECOND, 1))
    assert fight.fly(shoot(), shoot(), dice=MIXED + FAIL).told("attack", "target") == ["Old Fighter 1", "Fighter 1"]


def test_ae_25_a_step_with_no_target_or_no_means_is_skipped_free():
    lead = Fight(foes="old-fighter aaa").fly(shoot(), shoot(), dice=MIXED).lead
    assert (lead.energy, lead.slots) == (8, 3)
    fight = (
        Fight(tactics=("Bloodletting",)).set(cap=1).fly(shoot(), shoot(SECOND, "ordnance"), dice=MIXED, say=["Blood"])
    )
    assert (len(fight.told("skip")), fight.lead.energy, fight.lead.slots) == (1, 7, 2)


def test_ae_25_x_is_fixed_when_the_plan_is_committed():
    fight = Fight().locked((FOE, 2)).fly(Step("Break", FOE), Step("Flare Dump", FOE, x=2), dice=MIXED)
    assert (fight.lead.cap, fight.lead.surv) == (5, 4)


def test_ae_25_a_plan_counts_only_on_sure_tokens_and_keeps_a_catch_that_would_overstress():
    assert Fight().fly(shoot(), Step("Fly Dangerously"), Step("Catch"), dice=FAIL).lead.energy == 10
    Fight().bars("AE-32", Step("Search"), shoot(FOE, "Lock On")).holding("Catch").bars("AE-25", Step("Catch"))
    fight = Fight(foes="old-fighter aaa").set(energy=10).holding("Catch").holding("Snapshot")
    fight.fly(Step("Snapshot", FOE), shoot(), Step("Catch"), pos=Step("Fly Straight", x=3), dice=MIXED)
    assert (fight.lead.energy, fight.lead.has("Catch")) == (13, 1)


def test_ae_26_discounts_come_after_ordnance_and_leave_x_alone():
    Fight().set(energy=2).bars("AE-26", shoot(), pos=BRAKES)
    assert Fight().holding("Closure", 4).fly(shoot(FOE, "ordnance", *["Closure"] * 4), dice=FAIL).lead.energy == 11
    lead = Fight("j35j").holding("Closure").fly(Step("Cobra", x=3, switches=("Closure",))).lead
    assert (lead.energy, lead.has("Forward")) == (9, 3)


def test_ae_27_the_last_window_comes_before_locked_and_then_effects_lapse():
    fight = Fight().holding("Dive").locked((FOE, 2)).fly(Step("Dive"), pos=BRAKES, dice=(3, 3), say=["Break"])
    assert (fight.tiers, fight.lead.surv, figures.stat(fight.lead, "Manu")) == (["Mixed"], 3, 2)


def test_ae_28_an_attack_takes_its_stat_from_the_target_and_resolves_in_order():
    fight = Fight(foes="fighter sam destroyer")
    assert [fight.rolls(shoot(foe))[0].bonus for foe in (FOE, SECOND, THIRD)] == [1, -1, -1]
    fight.locked((FOE, 1)).fly(shoot(), dice=FAIL + MIXED, say=["Coin"])
    order = ["attack", "reroll", "bane", "damage", "escalation"]
    assert [event.kind for event in fight.events if event.kind in order] == order


def test_ae_28_a_pilot_put_out_by_the_bane_deals_damage_but_gives_no_escalation():
    fight = Fight().set(surv=0).locked((FOE, 1)).fly(shoot(), dice=(4, 4, 2), say=["Leave"])
    assert (fight[FOE].hp, fight.told("escalation")) == (1, [])


@pytest.mark.parametrize(
    ("foe", "load", "damage"),
    [
        ("sam", "", (2, 2, 4)),
        ("sam", "ugb", (3, 3, 5)),
        ("tank", "", (1, 1, 3)),
        ("tank", "atgm", (3, 3, 6)),
        ("bunker", "atgm", (0, 0, 0)),
        ("bunker", "lgb", (4, 4, 8)),
    ],
)
def test_ae_29_a_perfect_doubles_and_then_armour_counts(foe, load, damage):
    step = shoot(FOE, "ordnance") if load else shoot()
    for dice, dealt in zip((MIXED, FULL, PERFECT), damage, strict=True):
        fight = Fight("a-4e", foe, load=load or "ugb")
        assert fight.rolls(step)[0].damage == (0, 0, *damage)
        assert fight.fly(step, dice=dice).told("damage", "amount") == [dealt]


def test_ae_30_ordnance_costs_more_buys_no_die_and_suits_one_kind_of_target():
    lead = Fight().fly(shoot(FOE, "ordnance"), dice=MIXED).lead
    assert (lead.energy, lead.cap) == (7, 6)
    Fight(foes="sam").bars("AE-30", shoot(FOE, "ordnance"))


def test_ae_31_tags():
    assert [roll.bonus for roll in Fight().set(energy=9).rolls(shoot(), shoot(), shoot())] == [1, -1, -3]
    assert Fight().fly(shoot(), dice=FAIL).rolls(shoot())[0].bonus == 1
    Fight().bars("AE-48", Step("Cobra", x=1)).bars("AE-65", pos=Step("Interdiction"))
    Fight().set(cap=0).bars("AE-31", pos=Step("Full Throttle")).set(WING, zone=1).bars(
        "AE-31", for_wing("Pincer Maneuver")
    )


def test_ae_32_tokens_keep_and_serve_reactions_too():
    fight = Fight().holding("Lock On").holding("Closure").to_round(2)
    fight.attacked(MIXED + (2, 3), ["Joust", "With Lock On", "With Closure"])
    assert (fight.tiers, fight.lead.energy, fight.lead.has("Lock On"), fight.lead.has("Closure")) == (
        ["Mixed"],
        5,
        0,
        0,
    )


def test_ae_33_only_what_shares_a_zone_engages():
    fight = Fight(sitrep=replace(DRILL, zones=2)).set(FOE, zone=1, charge=1).bars("AE-43", shoot())
    assert fight.rolls(shoot(), pos=Step("Reposition"))
    fight.awacs_turn().refuses("AE-88", Command("Fighter 1", "Attack", "Lead"))


def test_ae_34_a_plan_shows_where_it_leads_and_can_be_undone():
    fight, plan = Fight().locked((SECOND, 2)).turn(), [STRAIGHT, shoot(), shoot(), shoot()]
    legs = plans.preview(fight.sky, plan)
    assert [(leg.after.pilot(LEAD).energy, leg.dangers) for leg in legs] == [
        (11, ()),
        (8, ()),
        (5, ()),
        (2, ("stall",)),
    ]
    assert plans.locked_toll(legs[-1].after) == (2, False)
    before = fight.sky
    fight.go(*spelt_out(before, plan)[:-1])
    for _ in plan:
        fight.match.undo()
    assert fight.sky == before


def test_ae_35_the_windows():
    def cards(fight):
        return [question.kind for question in fight.questions]

    fight = Fight().fly(shoot(), dice=FAIL)
    assert (
        cards(fight) == ["result"] and fight.offered("Coin") and fight.offered("High-G") and not fight.offered("Search")
    )
    assert cards(fight.attacked(FAIL)) == []
    assert cards(fight.attacked()) == ["incoming"] and fight.offered("Lead: Joust") and fight.offered("Wing: Search")
    assert cards(fight.fly(pos=BRAKES)) == ["end"] and fight.offered("Flare Dump") and not fight.offered("Joust")


def ordered(fight, dice, orders):
    """What the standing orders answer on the Result card of a Shoot."""
    *planning, commit = spelt_out(fight.turn().sky, [BRAKES, shoot()])
    fight.go(*planning).script(dice).match.play(commit)
    return standing_answer(fight.sky, fight.match.question, orders)


def test_ae_36_standing_orders():
    assert ordered(Fight(), FAIL, {}) is None
    assert ordered(Fight(), MIXED, {}) == Answer("Pass")
    assert ordered(Fight(), MIXED, {"Coin": "ask"}) is None
    assert ordered(Fight(tactics=("Just a Flesh Wound",)), MIXED, {}) == Answer("Lead: Just a Flesh Wound")
    assert ordered(Fight().set(energy=9), MIXED, {"High-G Turn": "always"}) == Answer("Lead: High-G Turn")
    assert ordered(Fight().set(energy=8), MIXED, {"High-G Turn": "always"}) is None


def test_ae_36_a_roll_inside_a_reaction_offers_only_rerolls():
    fight = Fight().attacked(MIXED + FAIL, ["Break"])
    assert fight.offered("Coin") and not fight.offered("High-G") and fight.escalation == 2


def test_no_roll_is_forecast_past_a_critical_state():
    fight = Fight().set(surv=0, energy=7, altitude="Low")
    assert [roll.name for roll in fight.rolls(Step("Search"), shoot(), pos=BRAKES)] == ["Search"]
