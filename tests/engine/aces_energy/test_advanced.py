"""AE-71 to AE-85: the advanced maneuvers."""

import pytest

from engine.rulesets.aces_energy import figures
from engine.rulesets.aces_energy.state import Step
from tests.engine.aces_energy.fights import (
    BRAKES,
    FAIL,
    FOE,
    FULL,
    MIXED,
    SECOND,
    WING,
    Fight,
    for_wing,
    shoot,
)


def test_ae_71_advanced_maneuvers_are_an_option():
    Fight(advanced_maneuvers=False).bars("AE-71", pos=Step("Spin to Win"))


def test_ae_71_spin_to_win():
    spin, fight = Step("Spin to Win"), Fight().set(energy=11)
    assert [roll.bonus for roll in fight.rolls(shoot(), shoot(), pos=spin)] == [1, 1]
    lead = fight.fly(*[for_wing("Pincer Maneuver")] * 6, pos=spin).lead
    assert (lead.energy, lead.slots) == (7, 0)
    fight.bars("AE-31", pos=spin)


def test_ae_72_speed_spree():
    def after(items):
        return Fight().fly(pos=Step("Speed Spree", option=items)).lead

    lead = after("Snapshot, Mitigate")
    assert (lead.has("Snapshot"), lead.energy, lead.has("Mitigate")) == (1, 6, 1)
    lead = after("Energy for Speed, glory")
    assert (lead.energy, figures.stat(lead, "Speed"), lead.surv) == (9, 1, 2)
    picks = [str(each) for each in Fight().turn().match.actions() if "Spree" in str(each)]
    assert max(pick.count(",") + 1 for pick in picks) == 2 and max(pick.count("Energy") for pick in picks) == 1


def test_ae_73_preflare_and_notch():
    lead = Fight().fly(pos=Step("Preflare", x=3)).lead
    assert (lead.energy, lead.cap, lead.has("Dazzle")) == (9, 4, 3)
    lead = Fight().fly(pos=Step("Notch", x=3)).lead
    assert (lead.energy, lead.has("Mitigate")) == (4, 3)


def test_ae_74_afterburner_on():
    lead = Fight().fly(Step("Afterburner On")).lead
    assert (lead.energy, lead.cap, lead.slots) == (12, 6, 4)


def test_ae_75_yo_yo():
    fight = Fight().fly(Step("Yo-Yo", option="Manu"))
    assert (fight.lead.energy, figures.stat(fight.turn().lead, "Manu")) == (10, 3)
    assert figures.stat(fight.fly(pos=BRAKES).lead, "Manu") == 2


@pytest.mark.parametrize(("dice", "gains"), [(FAIL, (0, 0)), (MIXED, (2, 0)), (FULL, (2, 1))])
def test_ae_76_high_side_pass(dice, gains):
    lead = Fight().fly(Step("High Side Pass"), dice=dice).lead
    assert (lead.energy, lead.has("Forward"), lead.has("Closure")) == (9, *gains)


@pytest.mark.parametrize(
    ("dice", "tier", "mitigated"), [(FAIL, "Failure", []), (MIXED, "Mixed", []), (FULL, "Mixed", [1])]
)
def test_ae_77_turnfight(dice, tier, mitigated):
    fight = Fight().set(energy=9).fly(shoot(), Step("Turnfight"), shoot(), dice=FAIL + dice + (3, 3))
    assert (fight.tiers[-1], fight.told("mitigate", "amount"), fight.lead.energy) == (tier, mitigated, 4)


def test_ae_78_formation_flight():
    fight = Fight().fly(for_wing("Formation Flight", option="Nerve for Shoot"))
    assert [(pilot.pool("Nerve"), pilot.has("Meld", "Shoot")) for pilot in fight.sky.pilots] == [(1, 1), (1, 1)]
    assert fight.bars("AE-32", Step("Search", switches=("Meld",))).rolls(shoot(FOE, "Meld"))[0].edge == 1


def test_ae_79_immelmann_attacks_right_after_the_next_positioning():
    attack = Step("Immelmann attack", FOE)
    fight = Fight().bars("AE-32", Step("Immelmann"), attack).fly(Step("Immelmann"))
    assert (fight.lead.energy, [roll.bonus for roll in fight.rolls(attack, shoot())]) == (8, [1, -1])
    fight.bars("AE-32", shoot(), attack).fly().bars("AE-32", attack, pos=BRAKES)


def test_ae_79_two_immelmanns_both_end_the_same_positioning():
    attack = Step("Immelmann attack", FOE)
    fight = Fight().fly(Step("Immelmann"), Step("Immelmann"))
    assert [roll.bonus for roll in fight.rolls(attack, attack)] == [1, -1]
    fight.bars("AE-32", shoot(), attack).fly().bars("AE-32", attack, pos=BRAKES)


def test_ae_80_flat_scissors():
    fight = Fight(foes="ace").fly(Step("Flat Scissors", FOE, x=3), dice=MIXED * 3)
    assert (fight.tiers, fight.lead.energy, fight.escalation) == (["Mixed", "Mixed", "Failure"], 8, 3 * 2 + 3)


def test_ae_81_defensive_turn():
    fight = Fight().fly(shoot(), dice=(2, 3, 6), say=["Defensive Turn (the 2)"])
    assert (fight[FOE].hp, fight.lead.energy, fight.offered("Defensive Turn (the 3)")) == (1, 5, False)
    assert not fight.fly(shoot(), dice=FAIL).offered("Defensive Turn")


def test_ae_82_desperate_bait():
    fight = Fight().attacked((5, 5), ["Lead: Desperate Bait"], target="Wing")
    assert (fight.lead.stacks_from(FOE), fight[WING].locked, fight.lead.has("Catch"), fight.lead.energy) == (2, 1, 1, 4)


@pytest.mark.parametrize(
    ("dice", "hits", "tired"), [(FAIL, [3, 1], False), (MIXED, [2], True), ((5, 4), [1], True), ((5, 5), [1], False)]
)
def test_ae_83_herbst_maneuver(dice, hits, tired):
    fight = Fight("j35j").attacked((5, 5, *dice), ["Herbst"])
    assert (fight.told("hit", "size"), fight.lead.energy) == (hits, 5) and fight.escalation <= 0
    assert fight.set(surv=4).locked((FOE, 1)).fly().offered("Herbst") != tired


def test_ae_84_kulbit():
    fight = Fight("j35j").locked((FOE, 1), (SECOND, 2))
    assert fight.rolls(Step("Kulbit", FOE))[0].bonus == -2
    assert (fight.fly(dice=(5, 4), say=["Kulbit at Fighter 1"]).lead.surv, fight.lead.energy) == (2, 8)


def test_ae_85_slide_and_bell():
    lead = Fight("j35j").fly(Step("Knife-Edge Slide")).lead
    assert (lead.energy, lead.cap, lead.slots) == (9, 3, 5)
    fight = Fight("j35j").fly(Step("Kvochur's Bell"))
    assert (fight.lead.energy, fight.lead.has("Snapshot"), fight.escalation) == (10, 1, 1)
    fight.bars("AE-31", Step("Kvochur's Bell"), pos=BRAKES)
