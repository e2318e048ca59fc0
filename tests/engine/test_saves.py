"""Saves that cannot be written, read or picked up. The contract test covers those that can."""

import gzip
import json
import os

import pytest

from engine import FileError, IllegalActionError, Match, savefile
from engine.rulesets.savage_skies.maneuvers import Flee
from engine.state import Answer
from tests.engine.savage_skies.fights import FLY, blue, dealing, red, scenario

DUEL = scenario(blue(), red())


@pytest.fixture
def path(tmp_path):
    return tmp_path / "fight.furball"


@pytest.fixture
def paused(path):
    """Saved while Blue, who has flown one hex and failed to Flee, is asked about a reroll."""
    match = Match(DUEL, 1, script=[*dealing("3♣", "2♣"), 2, 1])
    match.play(FLY)
    match.play(Flee())
    match.save(path)
    return match


def edit(path, change):
    """As another version of the game might have written it."""
    label, game = savefile.read(path)
    save = json.loads(game)
    change(save)
    savefile.write(path, label, json.dumps(save).encode())


def refusal(path):
    with pytest.raises(FileError) as refused:
        Match.load(path)
    assert refused.value.path == path
    return refused.value.cause


def test_a_paused_game_goes_on_after_loading(path, paused):
    loaded = Match.load(str(path))
    assert loaded.question.kind == "reroll"
    assert loaded.play(Answer("Reroll")) == paused.play(Answer("Reroll"))


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"",
        lambda content: b"title: Not a save",
        lambda content: content[: len(content) // 2],
        lambda content: content[:-4],
        lambda content: content[:200] + bytes([content[200] ^ 1]) + content[201:],
        lambda content: gzip.compress(b"[1, 2]"),
        lambda content: gzip.compress(gzip.decompress(content).replace(b"Spitfire", b"Spit\xffire")),
        lambda content: gzip.compress(gzip.decompress(content).replace(b'"facing":', b'"facing":9')),
    ],
    ids=["empty", "text", "half", "no end", "one bit", "other JSON", "not UTF-8", "edited"],
)
def test_a_damaged_file_is_refused(path, paused, damage):
    path.write_bytes(damage(path.read_bytes()))
    assert "damaged" in refusal(path)


@pytest.mark.parametrize(
    "change",
    [
        lambda save: save["opening"].pop("start"),
        lambda save: save.update(steps=[]),
        lambda save: save["opening"]["start"].update(units="none"),
        lambda save: save["steps"][1].update(changes=[[["units", 9, "facing"], 1]]),
        lambda save: save["steps"][1].update(changes=[[["round"], "late"]]),
    ],
    ids=["no start", "no steps", "bad units", "no such unit", "bad value"],
)
def test_a_save_that_makes_no_sense_is_refused(path, paused, change):
    edit(path, change)
    assert "damaged" in refusal(path)


def test_fields_may_be_added_and_removed_by_later_versions(path, paused):
    def as_an_older_version_wrote_it(save):
        del save["opening"]["start"]["outcome"]
        save["opening"]["start"]["weather"] = "fair"
        save["steps"][1]["changes"].append([["weather"], "foul"])

    edit(path, as_an_older_version_wrote_it)
    assert Match.load(path).steps == paused.steps


def test_a_newer_save_asks_for_an_update(path):
    path.write_bytes(gzip.compress(b'{"furball": 999, "anything": "else"}'))
    assert "newer Furball" in refusal(path)


def test_a_save_of_an_unknown_ruleset_names_it(path, paused):
    edit(path, lambda save: save["opening"]["briefing"].update(ruleset="star-fighters"))
    assert "no ruleset 'star-fighters'" in refusal(path)


def test_a_missing_file_or_a_folder_is_refused(path):
    assert "cannot be read" in refusal(path)
    assert "cannot be read" in refusal(path.parent)


@pytest.mark.parametrize("place", ["absent/fight.furball", "folder", "."])
def test_a_place_that_cannot_be_written_is_refused_and_left_clean(tmp_path, monkeypatch, place):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "folder").mkdir()
    with pytest.raises(FileError, match="cannot be saved"):
        Match(DUEL, 1).save(place)
    assert [left.name for left in tmp_path.rglob("*")] == ["folder"]


def test_a_full_disk_leaves_the_old_save_whole(path, paused, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match="No space left"):
        Match(DUEL, 2).save(path)
    assert Match.load(path).state == paused.state
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    "half_done",
    [{"action": {"type": "Loop"}}, {"action": {"type": "Ram", "target": "Red"}}, {"faces": [7, 1]}, {"faces": []}],
    ids=["unknown action", "now illegal", "now succeeds", "now throws more dice"],
)
def test_an_action_that_todays_rules_cannot_pick_up_is_taken_back(path, paused, half_done):
    edit(path, lambda save: save["steps"][-1]["paused"].update(half_done))
    loaded = Match.load(path)
    assert loaded.steps == paused.steps[:-1]
    assert Flee() in loaded.actions()


def test_an_opening_that_todays_rules_cannot_pick_up_is_dealt_again(path):
    match = Match(DUEL, 1, script=dealing("red Joker", "2♣"))
    match.save(path)
    edit(path, lambda save: save["steps"][0]["paused"].update(action={"type": "Toss"}))
    assert Match.load(path).steps == match.steps


def test_a_finished_action_is_kept_whole_even_if_todays_rules_differ(path, paused):
    paused.play(Answer("Let it stand"))
    paused.save(path)
    edit(path, lambda save: save["steps"][-2]["paused"].update(action={"type": "Loop"}))
    loaded = Match.load(path)
    assert (loaded.state, loaded.events) == (paused.state, paused.events)
    with pytest.raises(IllegalActionError):
        loaded.undo()
