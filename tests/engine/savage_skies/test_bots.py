"""The bots' flying, judged by what happens in seeded games."""

from collections.abc import Callable
from pathlib import Path

import pytest

from engine import Match, load_scenario, make_bot, simulate, tally
from engine.rulesets.savage_skies.state import Sky
from engine.scenario import Scenario

Stage = Callable[..., Scenario[Sky]]
MAP = Path(__file__).parents[3] / "maps" / "savage-skies" / "channel.tmx"  # 28 by 24, all open sky
FAR_TRUCKS = "side: red, aircraft: trucks, at: [14, 22]"
SEEDS = range(3)


@pytest.fixture
def stage(tmp_path: Path) -> Stage:
    def scenario(*units: str, rounds: int, exits: str = "") -> Scenario[Sky]:
        lines = [
            "title: Trial",
            "ruleset: savage-skies",
            f"map: '{MAP}'",
            f"options: {{round_limit: {rounds}}}",
            f"exits: {{{exits}}}",
            "units:",
            *(f"  - {{{unit}}}" for unit in units),
        ]
        path = tmp_path / "trial.yaml"
        path.write_text("\n".join(lines), encoding="utf-8")
        return load_scenario(path)

    return scenario


def played(scenario: Scenario[Sky], seed: int, level: str = "veteran") -> Match[Sky]:
    match, bot = Match(scenario, seed), make_bot(level, seed)
    while match.outcome is None:
        match.play(bot.choose(match))
    return match


def blue_moves_first(scenario: Scenario[Sky]) -> Match[Sky]:
    matches = (Match(scenario, seed) for seed in range(100))
    return next(match for match in matches if match.side == "blue" and not match.question)


@pytest.mark.parametrize("mission", ["savage-skies-duel", "first-blood"])
def test_the_veteran_beats_random(mission: str) -> None:
    result = tally(simulate(load_scenario(mission), 8, seed=1, blue="veteran", red="random"))
    assert result.wins["blue"] >= 7


@pytest.mark.parametrize("level", ["rookie", "veteran"])
@pytest.mark.parametrize("aircraft", ["spitfire", "he-111"])
def test_it_stays_on_the_map_from_an_awkward_corner(stage: Stage, aircraft: str, level: str) -> None:
    corner = stage(f"side: blue, aircraft: {aircraft}, at: [3, 2], facing: north-west", FAR_TRUCKS, rounds=4)
    for seed in SEEDS:
        assert played(corner, seed, level).position.units[0].fate != "lost"


def test_a_bomber_keeps_its_bomb_for_the_best_target(stage: Stage) -> None:
    raid = stage(
        "side: blue, aircraft: ju-87, at: [14, 18], facing: north",
        "side: red, aircraft: trucks, at: [14, 15]",
        "side: red, aircraft: bunker, at: [17, 8], bounty: 10",
        rounds=4,
    )
    for seed in SEEDS:
        assert {event.facts["target"] for event in played(raid, seed).events if event.kind == "bomb"} == {"Bunker"}


def test_a_raider_turns_round_and_takes_its_exit(stage: Stage) -> None:
    raid = stage(
        "side: blue, aircraft: he-111, at: [14, 9], facing: south",
        "side: red, aircraft: gladiator, pilot: rookie, at: [2, 22], facing: north",
        rounds=8,
        exits="blue: [north]",
    )
    for seed in SEEDS:
        assert played(raid, seed).position.units[0].fate == "exited"


def test_it_prefers_the_tail_shot(stage: Stage) -> None:
    match = blue_moves_first(
        stage(
            "side: blue, aircraft: spitfire, at: [14, 16], facing: north",
            "side: red, name: Oncoming, aircraft: bf-109, at: [14, 10], facing: south",
            "side: red, name: Leaving, aircraft: bf-109, at: [17, 11], facing: north-east",
            rounds=15,
        )
    )
    bot = make_bot("veteran", 1)
    while not (shots := [event for event in match.events if event.kind == "shot"]):
        match.play(bot.choose(match))
    assert (shots[0].side, shots[0].facts["target"]) == ("blue", "Leaving")


@pytest.mark.parametrize(("enemy_wounds", "flees"), [(2, True), (0, False)])
def test_a_crippled_bomber_flees_only_if_that_wins(stage: Stage, enemy_wounds: int, flees: bool) -> None:
    pursuers = (
        f"side: red, aircraft: bf-109, at: [{col}, 20], facing: north, wounds: {enemy_wounds}" for col in (12, 14, 16)
    )
    bomber = "side: blue, aircraft: b-17, at: [14, 13], facing: north, wounds: 3, bounty: 6"
    match, bot = blue_moves_first(stage(bomber, *pursuers, rounds=10)), make_bot("veteran", 1)
    while match.side == "blue" and not match.outcome and match.position.round == 1:
        match.play(bot.choose(match))
    assert any(step.label == "Flee" for step in match.steps) == flees
