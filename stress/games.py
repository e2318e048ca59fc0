"""One seeded game: any scenario, any options and any players, with odds, saves and undoing on the way."""

from collections import Counter
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from engine import IllegalActionError, Match, load_scenario
from engine.bots import LEVELS, bot_for
from engine.debrief import Debrief
from engine.events import SIDES
from engine.folders import SHIPPED, files_in
from engine.options import options_of
from engine.ruleset import packages
from engine.scenario import Scenario
from stress.faults import DeadEnd, watchdog
from stress.sandbox import sandbox
from stress.talents import with_any_talents

BOTS = [level for level in LEVELS if level != "random"]
BOT_SHARE = 0.02  # of the seats, since a bot's game costs as much as dozens of random ones
CHECKED_SHARE = 0.1  # of the games: these are saved, loaded and debriefed
UNDO_SHARE = 0.02  # of the decisions
LONGEST_GAME = 50_000  # decisions


@cache
def _scenarios(ruleset: str) -> list[Scenario[Any]]:
    return [load_scenario(path) for path in files_in(SHIPPED / "maps" / ruleset)]


def play(seed: int, seen: Counter[str]) -> None:
    chance = Random(seed)
    with sandbox() as folder, watchdog():
        turn, ruleset = divmod(seed, len(packages()))
        scenarios = _scenarios(list(packages())[ruleset])
        scenario = _with_any_options(scenarios[turn % len(scenarios)], chance)
        match = Match(with_any_talents(scenario, chance), seed)
        levels = {side: chance.choice(BOTS) if chance.random() < BOT_SHARE else "random" for side in SIDES}
        bots = {side: bot_for(side, level, seed) for side, level in levels.items() if level != "random"}
        checked, save_at = chance.random() < CHECKED_SHARE, chance.randrange(100)
        seen.update([f"games of {match.ruleset.key}", *(f"seats for {level}" for level in levels.values())])
        for decision in range(LONGEST_GAME):
            if match.outcome:
                break
            if not match.actions():
                raise DeadEnd(f"{match.scenario.name} has no action and no outcome after '{match.steps[-1].label}'")
            if checked and decision == save_at:
                match = _reloaded(match, folder, seen)
            before, bot = match.state, bots.get(match.side)
            action = bot.choose(match) if bot else chance.choice(match.actions())
            for each in match.actions() if match.question else [action]:
                match.forecast(each)
            match.play(action)
            seen["decisions"] += 1
            if not bot and chance.random() < UNDO_SHARE:
                with suppress(IllegalActionError):  # a die was thrown
                    match.undo()
                    assert match.state == before, "undoing did not bring back the state before"
                    seen["undone"] += 1
        else:
            raise DeadEnd(f"{match.scenario.name} is not over after {LONGEST_GAME:,} decisions")
        if checked:
            assert Debrief(_reloaded(match, folder, seen)).text() == Debrief(match).text()
            seen["debriefs"] += 1


def _with_any_options(scenario: Scenario[Any], chance: Random) -> Scenario[Any]:
    """Two games in three are cut short, which is cheaper and tries the ending by the round limit."""
    usual = scenario.start.options
    changes = {option.key: chance.choice(option.values) for option in options_of(usual) if chance.random() < 0.4}
    changes["round_limit"] = chance.choice([usual.round_limit, chance.randint(1, usual.round_limit), 2])
    return scenario.with_options(**changes)


def _reloaded(match: Match[Any], folder: Path, seen: Counter[str]) -> Match[Any]:
    match.save(folder / "game.furball")
    loaded = Match.load(folder / "game.furball")
    assert loaded.steps == match.steps, f"saving and loading changed a game of {match.scenario.name}"
    seen["saved and loaded"] += 1
    return loaded
