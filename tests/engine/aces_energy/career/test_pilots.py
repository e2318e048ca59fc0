"""Creation, gear, and what a sortie leaves behind."""

import pytest
from msgspec.structs import replace

from engine import Match, load_scenario
from engine.dice import Dice
from engine.errors import IllegalActionError
from engine.rulesets.aces_energy import critical, harm
from engine.rulesets.aces_energy.career import gear, health, licenses
from engine.rulesets.aces_energy.career.actions import (
    BuyLicense,
    ChooseAircraft,
    ChooseOrdnance,
    Dismiss,
    Enlist,
    FitModule,
    GiveRP,
    Proceed,
    SpendFavour,
)
from engine.rulesets.aces_energy.career.creation import Recruit, fault_in
from engine.rulesets.aces_energy.career.recruiting import ready_made, suggested_recruit
from engine.rulesets.aces_energy.career.sorties import crews, sortie_of
from engine.rulesets.aces_energy.career.state import Injury, tallied
from engine.rulesets.aces_energy.catalogue import groups
from engine.rulesets.aces_energy.forces import joined
from engine.rulesets.aces_energy.state import Held
from engine.rulesets.aces_energy.talents import SPECIALIZATIONS
from engine.state import Answer
from engine.table import Table
from tests.engine.aces_energy.career.logbooks import ANVIL, HERON, MODERN, SHIV, SURPLUS, War
from tests.engine.aces_energy.fights import squadron

KNIFE = Recruit(
    callsign="Pike",
    specialization="Knife Fighter",
    traits=("Reckless", "Loyal", "Cool"),
    tactics=("Bloodletting", "Razor Wire"),
)


def test_worked_example_1_a_new_knife_fighter():
    war = War(mustering=True).go(Enlist(KNIFE), BuyLicense(0, SURPLUS))
    war.go(ChooseAircraft(0, "f-15a"), ChooseOrdnance(0, "hpaa"))
    assert (war[0].stats, health.track_sizes(war[0]), war[0].rp) == ((2, 2, 4, 2), (4, 6), 30)
    assert (war[0].coins, war[0].stress) == (3, (0, 0))
    war.carry_on().arrange(round=7, flags=())  # The Last Ferry is of difficulty 2, and its win pays no more
    war.arrange(flown=War().through("LLLLLL").career.flown).land()
    assert war[0].rp == 50


def test_worked_example_6_fixing_the_odds_in_an_f_15e():
    war = War().licensed(MODERN, 3, aircraft="f-15e", spent_coins=2, rp=0).arrange(round=2)
    war.arrange(flown=War().through("W").career.flown).take_off()
    sortie = war.logbook.sortie.position
    table = Table(sortie, Dice(0, 0, (6,)), answers=map(Answer, [critical.FIX, "Nerve", critical.LEAVE]))
    critical.go_critical(table, sortie.pilots[0])
    war.restate(table.position)
    shiv = war.land(won=False)[SHIV]
    assert (shiv.coins, shiv.stats, shiv.injuries) == (2, (2, 2, 4, 2), (Injury("Hurt limb", ("Nerve",), 1),))
    assert (shiv.stat("Nerve"), licenses.level(shiv, MODERN), shiv.aircraft) == (1, 2, "f-4e")
    assert "costs 80 RP" in war.refusal(BuyLicense(SHIV, MODERN))


@pytest.mark.parametrize(
    ("slip", "told"),
    [
        ({"callsign": " "}, "Give a callsign"),
        ({"callsign": "a\nb"}, "Give a callsign"),
        ({"callsign": "x" * 17}, "at most 16"),
        ({"callsign": "fighter 2"}, "is taken"),
        ({"specialization": "Cook"}, "Specialization"),
        ({"points": (4, 1, 0, 0)}, "exactly 4"),
        ({"points": (5, -1, 0, 0)}, "exactly 4"),
        ({"traits": ("Reckless", "Careful", "Cool")}, "opposed"),
        ({"tactics": ("Bloodletting", "Bloodletting")}, "Tactics"),
        ({"tactics": ("Bloodletting", "Punchdagger")}, "Tactics"),
        ({"perk": "Ace Hunter"}, "base perks"),
        ({"tour": "Wolf"}, "Tour"),
        ({"deployment": "Mastery"}, "is for"),
    ],
)
def test_ac_1_a_faulty_recruit_is_refused(slip, told):
    war = War(mustering=True)
    with pytest.raises(IllegalActionError, match=told):
        war.go(Enlist(replace(KNIFE, **slip)))
    assert not war.career.units


def test_ac_1_suggested_recruits_are_legal_and_varied():
    career = War(mustering=True).career
    recruits = [suggested_recruit(career, seed) for seed in range(90)]
    assert not any(fault_in(each, career) for each in recruits)
    assert {each.specialization for each in recruits} == set(SPECIALIZATIONS)
    assert len({each.callsign for each in recruits}) > 30


def test_ac_1_the_ready_made_pilots_keep_their_figures():
    made = {each.callsign: each.stats for each in ready_made(War(mustering=True).career)}
    assert (len(made), made["Shiv"], made["Static"]) == (6, (2, 2, 4, 2), (2, 3, 3, 2))


def test_ac_1_a_recruit_is_dismissed_only_at_the_muster():
    war = War(mustering=True).go(Enlist(KNIFE), Enlist(replace(KNIFE, callsign="Carp")), Dismiss(0))
    assert [(each.id, each.name) for each in war.career.units] == [(0, "Carp")]
    assert "5 more pilots" in war.refusal(Proceed())
    assert War().refusal(Dismiss(SHIV))


@pytest.mark.parametrize(
    ("dice", "say", "stats", "coins"),
    [((3, 4), [], (2, 3, 3, 2), 3), ((1, 1, 6, 6), ["Burn"], (3, 3, 3, 3), 2), ((5, 6), [], (2, 2, 2, 4), 3)],
)
def test_ac_121_a_high_roller_rolls_for_a_bonus(dice, say, stats, coins):
    tactics = tuple(each.name for each in SPECIALIZATIONS["High-Roller"][:2])
    war = War(mustering=True).go(
        Enlist(replace(KNIFE, specialization="High-Roller", tactics=tactics)), dice=dice, say=say
    )
    assert (war[0].stats, war[0].coins) == (stats, coins)


def test_ac_7_stress_and_breaks_last_but_pools_and_spent_coins_come_back():
    war = War().set(stress=(4, 0), traits=()).take_off()
    table = Table(war.logbook.sortie.position, Dice(0))
    harm.mark_stress(table, table.position.pilots[0], "Mental")
    war.restate(table.position)
    war.land(coins=1, spent_coins=2, surv=1, cap=0).go(Proceed(), Proceed()).take_off()
    pilot = war.logbook.sortie.scenario.start.pilots[0]
    assert (pilot.stats, pilot.pools, pilot.stress) == ((1, 1, 4, 2), (1, 1, 4, 2), (5, 0))
    assert (pilot.coins, pilot.surv, pilot.cap) == (3, 4, 7)


def test_ac_7_landing_critical_draws_heat():
    assert War().land(critical=True).career.heat == 2


def test_ac_8_pay_goes_to_those_who_flew_and_may_be_given_away():
    won, lost = War().land(), War().land(won=False)
    assert (won[SHIV].rp, lost[SHIV].rp, won[HERON].rp) == (65, 60, 50)
    assert won.refusal(GiveRP(SHIV, HERON, 66)) and won.refusal(GiveRP(SHIV, HERON, -1))
    won.go(GiveRP(SHIV, HERON, 65))
    assert (won[SHIV].rp, won[HERON].rp) == (0, 115)


def test_ac_8_a_transport_destroyed_pays_each_pilot_10():
    war = War().take_off()
    war.restate(joined(war.logbook.sortie.position, "transport"))
    assert war.land(won=False, units={"Transport": {"status": "destroyed"}})[ANVIL].rp == 70


def test_ac_9_sitting_out_heals_a_step_and_sheds_stress():
    limb = Injury("Lost limb", ("Temper", "Nerve"), 2)
    war = War().set(HERON, injuries=(limb,), stress=(3, 1)).set(SHIV, injuries=(limb,)).through("W")
    assert (war[HERON].injuries[0].steps, war[HERON].stress, war[SHIV].injuries[0].steps) == (1, (1, 0), 2)
    assert war.through("W")[HERON].injuries == ()


def test_ac_9_the_staff_rest_the_hurt_and_the_stressed():
    war = War().set(ANVIL, stress=(6, 0), traits=()).set(traits=()).land(stress=(4, 0)).go(Proceed(), Proceed())
    assert war.career.flight == (2, 3, 4, 5)


def test_ae_21_a_spine_injury_is_for_good():
    war = War().land(stats=(2, 2, 4, 1), injuries=("Spine",), lowered=(("G-Resist",),))
    assert (war[SHIV].stats, war[SHIV].injuries) == ((2, 2, 4, 1), ())


@pytest.mark.parametrize(
    ("aircraft", "status", "level"), [("j-10a", "bailed out", 2), ("f-15a", "bailed out", 3), ("j-10a", "withdrawn", 3)]
)
def test_ac_10_bailing_out_costs_a_level_unless_the_aircraft_is_common(aircraft, status, level):
    war = War().licensed(SURPLUS, 3, aircraft=aircraft).land(status=status)
    assert licenses.level(war[SHIV], SURPLUS) == level


@pytest.mark.parametrize(
    ("fate", "status", "perk", "favour"),
    [
        pytest.param({"coins": 0}, "grounded", "Benefactor's Support", 3, id="AC-235"),
        pytest.param({"status": "dead"}, "dead", "Catch-Up Courier", 0, id="AC-236"),
    ],
)
def test_ac_11_a_successor_inherits(fate, status, perk, favour):
    war = War().land(won=False, **fate).go(Proceed())
    assert war[SHIV].status == status
    assert "1 more pilot" in war.refusal(Proceed())
    war.go(Enlist(KNIFE))
    assert (war[6].rp, war[6].perks, war.career.favour) == (50 + 60, (perk,), favour)
    assert war.refusal(Enlist(replace(KNIFE, callsign="Carp")))


def test_ac_11_a_lost_pilots_last_sortie_is_counted():
    assert tallied(War().land(status="dead")[SHIV].tallies, "missions") == 1


def test_the_hangar_says_when_the_war_is_over():
    war = War()
    war.arrange(phase="ended", ending=war.career.campaign.endings[0])
    assert "The war is over" in war.refusal(BuyLicense(SHIV, SURPLUS))


def test_ac_12_heat_is_the_next_missions_opening_escalation_alone():
    war = War().through("L")
    assert sortie_of(war.career).awacs.escalation == 2
    assert sortie_of(war.through("W").career).awacs.escalation == 0


def test_ac_12_each_use_of_favour_is_bought_once():
    war = War().through("W").arrange(favour=6)
    before, rp = sortie_of(war.career), war[HERON].rp
    uses = "A better approach", "Thin the Reserve", "A diversion"
    after = sortie_of(war.go(*map(SpendFavour, uses), SpendFavour("Supplies", HERON)).career)
    assert (after.sitrep.approach, len(after.enemies), len(after.roster)) == (
        0,
        len(before.enemies) - 1,
        len(before.roster) - 2,
    )
    assert (war.career.favour, war[HERON].rp) == (1, rp + 10)
    assert "already" in war.refusal(SpendFavour("Supplies"))


def test_ac_15_levels_cost_20_50_and_80_and_open_their_gear():
    war = War().set(rp=150)
    assert "level 3" in war.refusal(ChooseAircraft(SHIV, "j-10a"))
    assert [war.go(BuyLicense(SHIV, SURPLUS))[SHIV].rp for _ in range(3)] == [130, 80, 0]
    war.go(ChooseAircraft(SHIV, "j-10a"), ChooseOrdnance(SHIV, "mlaa"), FitModule(SHIV, "Upgraded Avionics"))
    pilot = sortie_of(war.career).pilots[0]
    assert (pilot.aircraft.name, pilot.ordnance.name, pilot.tactics[-1]) == ("J-10A", "MLAA", "Upgraded Avionics")
    assert "every level" in war.refusal(BuyLicense(SHIV, SURPLUS))


def test_ac_15_modules_take_slots_and_may_change_the_aircraft():
    assert set(licenses.every("module")) <= {each.name for each in groups()["modules"]}
    war = (
        War().set(rp=1000).go(*[BuyLicense(SHIV, name) for name in (SURPLUS, "Arm", "Grunder Nord") for _ in range(3)])
    )
    fitted = "Dedicated EWO", "AOA Package", "Armor Cladding", "Improved Fuel"
    war.go(*[FitModule(SHIV, name) for name in fitted], ChooseAircraft(SHIV, "rafale"))
    aircraft = gear.aircraft_of(war.career, war[SHIV])
    assert (aircraft.role, aircraft.tags, war[SHIV].modules) == ("EWO", ("AOA",), fitted[:3])
    assert "no free slot" in war.refusal(FitModule(SHIV, "Improved Fuel"))


def test_ac_237_only_the_best_bonus_counts_and_for_one_mission():
    changes = ("Temper", 1), ("Temper", 2), ("Temper", -1), ("Nerve", -1), ("Nerve", -2), ("Cap", 1)
    war = War().set(prepared=tuple(Held(what, amount, "Sparring", "AC-238") for what, amount in changes))
    pilot = sortie_of(war.career).pilots[0]
    assert (pilot.pools, pilot.stats, pilot.cap) == ((3, 0, 4, 2), (2, 2, 4, 2), 8)
    assert war.land()[SHIV].prepared == ()


def test_career_pilots_fly_a_single_mission():
    scenario = load_scenario("aces-energy-duel")
    start = squadron().flown_by(scenario.start, crews(War().set(stats=(5, 2, 4, 2)).career)[:2])
    pilot = Match(replace(scenario, start=start), 1).position.pilots[0]
    assert (pilot.name, pilot.pools, pilot.ordnance.name, start.in_a_career) == ("Shiv", (5, 2, 4, 2), "QAAM", False)
