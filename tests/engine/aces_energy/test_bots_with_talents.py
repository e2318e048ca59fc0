import pytest

from engine import make_bot
from engine.rolls import Roll
from engine.rulesets.aces_energy.critical import LEAVE, STAY
from engine.rulesets.aces_energy.ladder import Check, tier_thrown
from engine.rulesets.aces_energy.trials import tried
from engine.rulesets.aces_energy.worth import Values
from tests.engine.aces_energy.fights import FAIL, FOE, LEAD, MIXED, STRAIGHT, Fight, shoot
from tests.engine.aces_energy.test_bots import paused, plan_of

LEVELS = pytest.mark.parametrize("level", ["veteran", "ace"])


def answer(match, level):
    return str(make_bot(level, 1).choose(match))


def test_a_trial_averages_over_bare_dice_and_checks():
    sky = Fight().sky
    die, check = Roll(name="", rule="", sides=(6,)), Check(name="", rule="", sides=(6, 6))
    assert tried(Values(sky), sky, lambda table: table.throw(die).total) == pytest.approx(3.5)
    assert tried(Values(sky), sky, lambda table: tier_thrown(table.throw(check)).succeeds) == pytest.approx(21 / 36)


@LEVELS
@pytest.mark.parametrize(("hp", "expected"), [(4, "Lead: Ace Hunter"), (2, "Pass")])
def test_it_doubles_damage_only_where_there_is_hp_to_take(level, hp, expected):
    fight = Fight(tactics=("Ace Hunter",), advanced_maneuvers=False).set(FOE, hp=hp).set(LEAD, coins=0)
    assert answer(paused(fight, [STRAIGHT, shoot()], MIXED), level) == expected


@LEVELS
def test_it_takes_a_hit_for_a_perfect_but_not_one_that_would_make_it_critical(level):
    def rebukes(surv):
        fight = Fight(tactics=("To Rebuke the Heavens",), advanced_maneuvers=False).set(FOE, hp=4)
        return "Rebuke" in answer(paused(fight.set(LEAD, surv=surv, coins=0), [STRAIGHT, shoot()], FAIL), level)

    assert (rebukes(6), rebukes(0)) == (True, False)


def test_in_a_career_it_does_not_burn_a_coin_to_end_an_easy_sortie():
    fight = Fight(foes="fighter", tactics=("Make Your Own Luck",)).arrange(in_a_career=True)
    assert "Make Your Own Luck" not in [step.maneuver for step in plan_of(fight)]


@LEVELS
@pytest.mark.parametrize(("career", "expected"), [(False, STAY), (True, LEAVE)])
def test_in_a_career_a_critical_pilot_gets_out(level, career, expected):
    fight = Fight().arrange(in_a_career=career).set(LEAD, surv=0).locked((FOE, 1))
    match = paused(fight, [STRAIGHT], (2,))
    while match.question.kind != "stay":
        match.play(match.actions()[0])
    assert answer(match, level) == expected
