"""What every ruleset promises the rest of the game. A ruleset joins by shipping scenarios."""

import re
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest
from msgspec.structs import replace

from engine import FurballError, IllegalActionError, Match, load_scenario, make_bot
from engine.bots import LEVELS
from engine.folders import SHIPPED, files_in
from engine.rulebook import find_rule, rulebook
from engine.ruleset import packages
from engine.rulesets.aces_energy.ladder import LastDie
from engine.rulesets.aces_energy.planning import Add, Commit
from engine.state import Answer

SCENARIOS = [path.stem for folder in sorted((SHIPPED / "maps").glob("*/")) for path in files_in(folder)]
SCENARIOS = [name for name in SCENARIOS if not name.endswith("-lesson")]  # those are played as scripted
TESTS = Path(__file__).parents[1]
LONGEST_GAME = 20_000
# Random pilots flee before they meet, and bots are slow. So bots open each game, and chance finishes it.
BOT_DECISIONS = 110
WHIMS = 0.05
ENERGY = "aces-energy"
SPARSER = 7  # times fewer of its moments are tried, since each offers up to a hundred steps

every_scenario = pytest.mark.parametrize("name", SCENARIOS)
every_ruleset = pytest.mark.parametrize("key", packages())


def fresh(name):
    """The missions of Aces High: Energy are long and share all their rules, so only its duel is flown to the end."""
    whole = load_scenario(name)
    return whole.with_options(round_limit=1) if whole.ruleset.key == ENERGY and name != f"{ENERGY}-duel" else whole


scenario = cache(fresh)


class Game(NamedTuple):
    match: Match
    actions: list

    def at(self, played):
        """The match when so many actions had been played."""
        return Match.from_steps(self.match.scenario, self.match.steps[: played + 1])

    def moments(self, every=1):
        """The match before an action, and that action."""
        every *= SPARSER if self.match.ruleset.key == ENERGY else 1
        return [(self.at(played), self.actions[played]) for played in range(0, len(self.actions), every)]


def play(name, seed, bot_decisions=0):
    match, actions = Match(scenario(name), seed), []
    bot, chance = make_bot("rookie", seed), Random(seed)
    while not match.outcome and match.actions() and len(actions) < LONGEST_GAME:
        by_bot = len(actions) < bot_decisions and chance.random() > WHIMS
        actions.append(bot.choose(match) if by_bot else chance.choice(match.actions()))
        match.play(actions[-1])
    return Game(match, actions)


@cache
def game(name):
    return play(name, 1, BOT_DECISIONS)


@every_ruleset
def test_a_ruleset_ships_a_duel(key):
    assert scenario(f"{key}-duel").ruleset.key == key


@every_scenario
def test_a_game_has_an_action_until_it_ends_and_none_after(name):
    seeds = range(1 if scenario(name).ruleset.key == ENERGY else 4)
    for match, _ in [game(name), *(play(name, seed) for seed in seeds)]:
        assert match.outcome and not match.actions() and not match.question
        assert (match.outcome.winner is None) == (match.outcome.margin == 0)


@every_scenario
def test_every_offered_action_is_accepted_and_has_a_label_of_its_own(name):
    for match, _ in game(name).moments(every=3):
        offered = match.actions()
        assert len({str(action) for action in offered}) == len(offered)
        for action in offered:
            trial = Match.from_steps(match.scenario, match.steps[-1:])
            trial.play(action)
            assert trial.outcome or trial.actions()


@every_scenario
def test_an_illegal_action_raises_and_changes_nothing(name):
    tried = {Answer("Nonsense"), "not an action", *game(name).actions}
    for match in [game(name).match, *(match for match, _ in game(name).moments(every=7))]:
        state, steps = match.state, len(match.steps)
        for action in tried - set(match.actions()):
            with pytest.raises(IllegalActionError, match=re.escape(str(action))):
                match.play(action)
        assert (match.state, len(match.steps)) == (state, steps)


@every_scenario
def test_the_same_seed_gives_the_same_game(name):
    match = Match(fresh(name), 1)
    for action in game(name).actions:
        match.play(action)
    assert match.steps == game(name).match.steps


@every_scenario
def test_saving_and_loading_anywhere_changes_nothing(name, tmp_path):
    whole, actions = game(name)
    pauses = [played for played, step in enumerate(whole.steps) if step.state.pause]
    for played in {0, len(actions) // 2, len(actions), *pauses[:1], *pauses[-1:]}:
        match = game(name).at(played)
        match.save(tmp_path / "fight.furball")
        loaded = Match.load(tmp_path / "fight.furball")
        assert (loaded.scenario, loaded.state, loaded.events) == (match.scenario, match.state, match.events)
        for action in actions[played:]:
            loaded.play(action)
        assert loaded.steps == whole.steps


@every_scenario
def test_undo_works_exactly_until_a_die_is_thrown(name):
    with pytest.raises(IllegalActionError):
        game(name).at(0).undo()
    for match, action in game(name).moments():
        before, offered = match.state, match.actions()
        events = match.play(action)
        after = match.state
        if after.dice != before.dice or any(event.throw for event in events):
            with pytest.raises(IllegalActionError):
                match.undo()
            assert match.state == after
        else:
            match.undo()
            assert (match.state, match.actions()) == (before, offered)


@every_scenario
def test_the_first_roll_forecast_is_the_first_roll_thrown(name):
    compared = 0
    for match, _ in game(name).moments(every=2):
        for action in match.actions():
            for roll in match.forecast(action)[:1]:
                trial = Match.from_steps(match.scenario, match.steps[-1:])
                events = trial.play(action)
                if isinstance(action, Add):  # its dice are thrown at Commit, after those of the steps before it
                    if len(trial.forecast(Commit())) > len(match.forecast(action)):
                        continue
                    events = trial.play(Commit())
                throw = next((event.throw for event in events if event.throw), None)
                if not throw and trial.question:  # someone may cut in before the dice
                    continue
                if isinstance(roll, LastDie):  # one die is thrown, and the forecast is of the Check that it mends
                    told = next(event for event in events if event.throw)
                    assert told.facts["tier"] == str(roll.tiers[throw.total - 1])
                    continue
                assert (throw.name, throw.modifiers) == (roll.name, roll.modifiers)
                assert throw.chance == (None if roll.target is None else float(roll.chance))
                compared += 1
    assert compared


@every_scenario
def test_every_rule_that_is_cited_is_in_the_rulebook(name):
    match = game(name).match
    modifiers = [modifier for event in match.events if event.throw for modifier in event.throw.modifiers]
    questions = [step.state.pause.question for step in match.steps if step.state.pause]
    assert {thing.rule for thing in [*match.events, *modifiers, *questions]} <= set(rulebook(match.ruleset.key))


@every_scenario
def test_every_event_fills_all_its_blanks(name):
    for event in game(name).match.events:
        assert set(re.findall(r"\{(\w+)", event.wording)) <= set(event.facts)
        assert "{" not in str(event)


def case_ids(path):
    """Those given with `pytest.param(..., id=...)` or `ids=[...]` in one file of tests."""
    module = import_module(".".join(path.relative_to(TESTS.parent).with_suffix("").parts))
    tests = [test for name, test in vars(module).items() if name.startswith("test_")]
    tables = [mark for test in tests for mark in getattr(test, "pytestmark", ()) if mark.name == "parametrize"]
    listed = [ids for table in tables if isinstance(ids := table.kwargs.get("ids"), list)]
    return {getattr(case, "id", None) for table in tables for case in table.args[1]}.union(*listed)


@every_ruleset
def test_every_rule_is_named_by_a_test(key):
    """In the test's own name, or as the id of a case in the ruleset's folder."""
    sources = (path.read_text(encoding="utf-8") for path in TESTS.rglob("test_*.py"))
    names = " ".join(f"{name}_" for source in sources for name in re.findall(r"def (test_\w+)", source))
    cases = {each for path in (TESTS / "engine" / packages()[key].name).rglob("test_*.py") for each in case_ids(path)}
    assert rulebook(key)
    unnamed = [rule for rule in rulebook(key) if f"_{rule.lower().replace('-', '_')}_" not in names]
    assert [rule for rule in unnamed if rule not in cases] == []


@every_ruleset
def test_every_rule_has_words_and_can_be_looked_up(key):
    for rule in rulebook(key).values():
        assert rule.title and rule.chapter and rule.text
        assert find_rule(rule.id.lower()) == rule


@every_ruleset
@pytest.mark.parametrize("level", LEVELS)
def test_the_hidden_dice_do_not_change_a_bots_choice(key, level):
    duel = game(f"{key}-duel")
    for match, _ in duel.moments(every=max(1, len(duel.actions) // 4)):
        last = match.steps[-1]
        other_dice = replace(last.state, dice=replace(last.state.dice, seed=99))
        other = Match.from_steps(match.scenario, [*match.steps[:-1], replace(last, state=other_dice)])
        assert make_bot(level, 5).choose(match) == make_bot(level, 5).choose(other)


@every_scenario
def test_a_state_is_hashable(name):
    states = [step.state for step in game(name).match.steps]
    assert Match(fresh(name), 1).state in set(states)


@every_ruleset
def test_asking_a_bot_twice_gives_the_same_answer(key):
    match, bot = Match(scenario(f"{key}-duel"), 1), make_bot("random", 1)
    while not match.outcome:
        action = bot.choose(match)
        assert bot.choose(match) == action
        match.play(action)


@every_scenario
def test_options_are_checked_when_they_are_changed(name):
    assert scenario(name).with_options() == scenario(name)
    assert scenario(name).with_options(round_limit=3).start.options.round_limit == 3
    with pytest.raises(FurballError, match="round_limit is 0, but should be from 1"):
        scenario(name).with_options(round_limit=0)
