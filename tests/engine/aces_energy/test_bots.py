from functools import cache
from itertools import pairwise
from statistics import median

from engine import Match, load_scenario, make_bot
from engine.rulesets.aces_energy.orders import standing_answer
from engine.rulesets.aces_energy.planning import Add, Commit, TakeTurn, spelt_out
from engine.rulesets.aces_energy.plans import preview
from engine.simulation import play_out
from tests.engine.aces_energy.fights import FAIL, FOE, LEAD, SECOND, STRAIGHT, WING, Fight, shoot, sitrep


def plan_of(fight):
    match, bot = fight.turn().match, make_bot("veteran", 1)
    while (action := bot.choose(match)) != Commit():
        match.play(action)
    return match.position.turn.plan


def paused(fight, plan, dice):
    match = fight.turn().script(dice).match
    for action in spelt_out(match.position, plan):
        match.play(action)
    return match


@cache
def sortie():
    return play_out(load_scenario("aces-energy-duel"), 1, "veteran", "veteran")


def test_ae_94_a_veteran_never_plans_a_stall_an_overstress_or_a_break():
    steps = sortie().steps
    committed = [before.state.position for before, step in pairwise(steps) if step.label == str(Commit())]
    assert len(committed) > 8
    assert [leg.dangers for sky in committed for leg in preview(sky, sky.turn.plan) if leg.dangers] == []


def test_ae_94_the_less_locked_pilot_of_a_pair_goes_first():
    assert make_bot("veteran", 1).choose(Fight().locked((FOE, 2)).match) == TakeTurn("Wing")


def test_ae_94_it_finishes_off_the_enemy_that_locks_its_wingman():
    fight = Fight(advanced_maneuvers=False).set(FOE, hp=2).set(SECOND, hp=2).locked((SECOND, 2), who=WING)
    assert next(step.target for step in plan_of(fight) if step.maneuver == "Shoot") == SECOND


def test_ae_94_it_flies_dangerously_to_afford_an_attack():
    fight = Fight(advanced_maneuvers=False).set(LEAD, energy=2, cap=0).set(WING, zone=1)
    assert [step.maneuver for step in plan_of(fight)][:4] == ["Fly Straight", "Fly Dangerously", "Catch", "Shoot"]


def test_ae_94_it_rerolls_a_failed_attack_but_keeps_its_last_coin():
    def answer(coins):
        fight = Fight(advanced_maneuvers=False).set(LEAD, coins=coins, stats=(2, 2, 0, 0)).set(FOE, hp=2)
        return str(make_bot("veteran", 1).choose(paused(fight, [STRAIGHT, shoot()], FAIL)))

    assert (answer(3), answer(1)) == ("Lead: Coin", "Pass")


def test_ae_94_it_sheds_locked_that_would_make_it_critical():
    fight = Fight(advanced_maneuvers=False).set(LEAD, surv=0).locked((FOE, 1))
    assert "against Fighter 1" in str(make_bot("veteran", 1).choose(paused(fight, [STRAIGHT], ())))


def test_ae_94_it_crosses_to_the_zone_where_the_task_is():
    fight = Fight(foes="fighter jammer", sitrep=sitrep("reconnaissance"), advanced_maneuvers=False).set(SECOND, zone=1)
    maneuvers = [step.maneuver for step in plan_of(fight)]
    assert maneuvers[0] == "Reposition" and "Task" in maneuvers


def test_a_bot_takes_over_a_plan_that_a_person_began():
    match = Fight().turn().match
    match.play(next(action for action in match.actions() if isinstance(action, Add)))
    bot = make_bot("veteran", 1)
    while match.position.turn and match.position.turn.pilot == LEAD:
        match.play(bot.choose(match))
    assert str(Commit()) in [step.label for step in match.steps]


def test_ae_36_a_usual_turn_brings_at_most_one_prompt():
    match, bot, prompts = Match(load_scenario("aces-energy-duel"), 2), make_bot("veteran", 2), []
    while not match.outcome:
        given = match.question and standing_answer(match.position, match.question, {})
        if match.question and not given and prompts:
            prompts[-1] += 1
        action = given or bot.choose(match)
        prompts += [0] * (action == Commit())
        match.play(action)
    assert len(prompts) > 8 and median(prompts) <= 1
