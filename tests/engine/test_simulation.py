"""Batches of games between bots."""

import json
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from math import sqrt
from multiprocessing import get_context

import pytest

from engine import FurballError, load_scenario, make_bot, simulate, tally
from engine.dice import Dice
from engine.events import Event
from engine.results import Ending, Game, share_of
from engine.rolls import Modifier
from engine.rulesets.savage_skies.traits import TraitRoll
from engine.scoring import on_points
from engine.simulation import play_out
from engine.state import Outcome


@pytest.fixture(scope="module")
def duel():
    return load_scenario("savage-skies-duel")


def random_games(duel, games, seed=7, **more):
    return list(simulate(duel, games, seed, "random", "random", with_events=True, **more))


def test_a_game_follows_from_the_seed_and_its_number_alone(duel):
    games = random_games(duel, 5)
    assert [game.number for game in games] == [1, 2, 3, 4, 5]
    assert random_games(duel, 3) == games[:3]
    assert all(game.events != games[0].events for game in [*games[1:], *random_games(duel, 5, seed=-7)])


def test_other_processes_play_the_same_games_in_the_same_order(duel):
    def batch(executor):
        return list(simulate(duel, 2, 3, "veteran", "rookie", with_events=True, executor=executor))

    with ProcessPoolExecutor(2, get_context("spawn")) as executor:
        assert batch(executor) == batch(None)


def test_events_are_kept_only_on_request(duel):
    assert [game.events for game in simulate(duel, 2, 1, "random", "random")] == [(), ()]


def test_a_tally_counts_wins_draws_and_rounds():
    results = [("blue", 3), ("blue", 4), ("red", 8), (None, 15)]
    games = [Game(1, Outcome(winner, "", 0), rounds, ()) for winner, rounds in results]
    result = tally(games)
    assert (result.games, result.wins, result.draws, result.mean_rounds) == (4, {"blue": 2, "red": 1}, 1, 7.5)
    assert tally([]).games == 0


def test_endings_that_differ_only_in_the_score_are_one():
    games = [Game(1, on_points("Time is up", blue, 1), 3) for blue in (0, 2, 5)]
    assert tally(games).endings == [Ending("blue", "Time is up", 2), Ending("red", "Time is up", 1)]


@pytest.mark.parametrize(("count", "games"), [(81, 263), (1, 29), (50, 100)])
def test_an_interval_ends_where_the_count_is_just_significant(count, games):
    share = share_of(count, games)
    deviations = [(count - games * end) / sqrt(games * end * (1 - end)) for end in (share.low, share.high)]
    assert deviations == pytest.approx([1.96, -1.96], abs=0.001)


def test_a_long_batch_is_shared_out_whole_and_in_order(monkeypatch):
    monkeypatch.setattr("engine.simulation.AHEAD", 8)
    short = load_scenario("fate-dogfight-duel").with_options(round_limit=1, chase_legs=1)
    with ThreadPoolExecutor(2) as executor:
        assert [game.number for game in random_games(short, 250, executor=executor)] == list(range(1, 251))


def test_logged_rolls_succeed_as_often_as_their_chances_say(duel):
    records = [json.loads(json.dumps(event.record())) for game in random_games(duel, 300) for event in game.events]
    assert all({"round", "kind", "rule", "text"} <= set(record) for record in records)
    rolls = [record for record in records if "chance" in record]
    assert len(rolls) > 300 and all(roll["dice"] and "modifiers" in roll for roll in rolls)
    surplus = sum(roll["success"] - roll["chance"] for roll in rolls)
    assert abs(surplus) < 4 * sqrt(sum(roll["chance"] * (1 - roll["chance"]) for roll in rolls))


def test_a_number_below_zero_is_told_with_a_minus_sign():
    assert Event("x", "X-1", 1, "{unit} is at {level}", {"unit": "F-86", "level": -1}).text == "F-86 is at −1"


def test_a_logged_roll_can_be_checked_by_hand():
    """A d8 aces to 11 beside a Wild Die of 2. The better die, less 2, makes 9 against 4."""
    roll = TraitRoll(name="Piloting", rule="SS-10", sides=(8,), wild=True, modifiers=(Modifier("Wounds", -2, "SS-49"),))
    faces = iter([8, 3, 2])
    record = Event("roll", "SS-10", 1, "", {}, throw=roll.throw(lambda sides: next(faces))).record()
    logged = json.loads(json.dumps(record))
    assert logged["each_die"] == [{"name": "d8", "faces": [8, 3]}, {"name": "Wild Die", "faces": [2]}]
    assert [logged[key] for key in ("roll", "totals", "target", "success", "fumble")] == [
        "Piloting",
        [9],
        4,
        True,
        False,
    ]


@pytest.mark.parametrize("sides", [3, 6, 10])
def test_the_dice_are_fair(sides):
    faces = [Dice(1).face(place, sides) for place in range(1000 * sides)]
    assert all(abs(faces.count(face) - 1000) < 4 * sqrt(1000) for face in range(1, sides + 1))


def test_an_unknown_bot_is_refused_with_a_suggestion(duel):
    with pytest.raises(FurballError, match="Did you mean 'veteran'"):
        list(simulate(duel, 1, blue="vetran"))


def test_a_bot_has_nothing_to_choose_once_the_game_is_over(duel):
    with pytest.raises(FurballError, match="game is over"):
        make_bot("veteran").choose(play_out(duel, 1, "random", "random"))
