"""Saves written by earlier versions. Add to them, but never write one again: every version must open them all."""

import json
from pathlib import Path

import pytest

from engine import Match, make_bot
from engine.ruleset import packages

FOLDER = Path(__file__).parent
KEPT = json.loads((FOLDER / "kept.json").read_text(encoding="utf-8"))  # what each game was as it was saved


def test_every_ruleset_has_one():
    assert {name.rpartition("-")[0] for name in KEPT} == set(packages())


@pytest.mark.parametrize("name", KEPT)
def test_it_opens_with_its_story_and_plays_on(name):
    match = Match.load(FOLDER / f"{name}.furball")
    found = {"round": match.position.round, "side": match.side, "events": len(match.events)}
    assert found | {"last": match.events[-1].text} == KEPT[name]
    bot = make_bot("random", 1)
    while match.outcome is None:
        match.play(bot.choose(match))
