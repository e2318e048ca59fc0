"""The odds that a hint shows."""

from engine import Match, load_scenario, make_bot
from engine.advice import Advice, problem
from engine.rulesets.fate_dogfight.actions import Rolled


def decisions(name, count):
    match, bot = Match(load_scenario(name), 1), make_bot("rookie", 1)
    while len(match.steps) < count:
        if not match.question:
            yield match
        match.play(bot.choose(match))


def test_an_energy_plan_lists_each_roll_once():
    planning = (match for match in decisions("aces-energy-duel", 60) if match.position.phase == "plan")
    hints = (Advice.of(match, problem(match)()) for match in planning)
    advice = next(advice for advice in hints if advice.rolls and len(advice.plan) > 2)
    assert advice.rolls == advice.plan[-1].forecast(advice.positions[-2])


def test_each_fate_pilot_is_given_their_own_odds():
    sides = set()
    for match in decisions("fate-dogfight-duel", 12):
        for action in match.actions():
            if isinstance(action, Rolled):
                sides.add(match.side)
                assert Advice.of(match, (action,)).rolls == (action.odds(match.position),)
    assert sides == {"blue", "red"}
