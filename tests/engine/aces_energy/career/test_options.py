"""AC-14."""

import pytest

from engine.rulesets.aces_energy.career.actions import BuyLicense, ChooseAircraft, SellLicense
from engine.rulesets.aces_energy.career.sorties import sortie_of
from engine.rulesets.aces_energy.catalogue import abilities
from engine.rulesets.aces_energy.prices import SPARE_COIN, unaffordable
from engine.rulesets.aces_energy.state import Step
from tests.engine.aces_energy.career.logbooks import SHIV, SURPLUS, War
from tests.engine.aces_energy.fights import BRAKES, FAIL, FOE, PERFECT_SHOT, Fight, shoot


def fight(**options):
    return Fight().arrange(variants=sortie_of(War(**options).career).variants)


def test_ac_14_all_are_off_by_default():
    assert sortie_of(War().career).variants == ()


def test_ac_14_lethal_returns_one_spent_coin():
    war = War(lethal=True).land(coins=0, spent_coins=3)
    assert (war[SHIV].coins, war[SHIV].spent_coins) == (3, 2)


@pytest.mark.parametrize(("hard_deck", "surv"), [(False, 2), (True, 0)])
def test_ac_14_hard_deck(hard_deck, surv):
    flown = fight(hard_deck=hard_deck).set(altitude="Low", energy=4).fly(shoot(), pos=BRAKES, dice=(6, 5))
    assert flown.lead.surv == surv


@pytest.mark.parametrize("tier", ["Full", "Perfect"])
def test_ac_14_generous_coins_buy_a_tier_with_no_roll(tier):
    flown = fight(generous_coins=tier).fly(shoot(), dice=FAIL, say=["Coin"])
    assert [event.facts["tier"] for event in flown.events if event.kind == "tier"] == [tier]
    assert flown[FOE].hp < 3 and flown.lead.coins == 2


@pytest.mark.parametrize(("spent", "spare"), [(1, 0), (0, 1)])
def test_ac_14_every_third_perfect_earns_a_coin(spent, spare):
    flown = fight(earned_luck=True).set(coins=3 - spent, spent_coins=spent).set(FOE, hp=50)
    for number in 1, 2, 3:
        assert (flown.lead.coins, flown.lead.has(SPARE_COIN)) == (3 - spent, 0)
        flown.to_round(number).set(energy=7).fly(shoot(), dice=PERFECT_SHOT)
    assert (flown.lead.coins, flown.lead.spent_coins, flown.lead.has(SPARE_COIN)) == (3, 0, spare)


def test_ac_14_big_planes():
    pilot = sortie_of(War(big_planes=True).career).pilots[0]
    assert (pilot.surv, pilot.cap) == (8, 14)
    flown = fight(big_planes=True)
    assert unaffordable(flown.sky, flown.lead, abilities()["Flare Dump"], Step("Flare Dump", x=1), True).rule == "AC-14"


def test_ac_14_upkeep():
    """15 for the win and 3 more, less 1 for 3 Surv and 1 for 4 Cap of 7."""
    assert War(upkeep=True).land(surv=1, cap=3)[SHIV].rp == 50 + 15 + 3 - 1 - 1


def test_ac_14_standing_budget_sells_back_once_a_deployment():
    assert War().licensed(SURPLUS, 2).refusal(SellLicense(SHIV, SURPLUS))
    war = War(standing_budget=True).licensed(SURPLUS, 2, ordnance="mlaa").go(SellLicense(SHIV, SURPLUS))
    assert (war[SHIV].rp, war[SHIV].ordnance) == (100, "")
    assert "already" in war.refusal(SellLicense(SHIV, SURPLUS))
    assert war.set(deployments=1).go(SellLicense(SHIV, SURPLUS))[SHIV].rp == 120


def test_ac_14_slow_market():
    war = War(slow_market=True).go(ChooseAircraft(SHIV, "j35j"), ChooseAircraft(SHIV, "f-5e")).through("W")
    war.go(BuyLicense(SHIV, SURPLUS), ChooseAircraft(SHIV, "f-15a"))
    assert "already" in war.refusal(ChooseAircraft(SHIV, "f-5e"))
    assert war.set(deployments=war[SHIV].deployments + 1).refusal(ChooseAircraft(SHIV, "f-5e")) is None
