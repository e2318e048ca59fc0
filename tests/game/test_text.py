"""Play in the terminal, through the command."""

import os
import re
import subprocess
import sys
from dataclasses import replace

import pytest
from click.testing import CliRunner

from engine import Match, load_scenario, make_bot
from engine.folders import SHIPPED
from engine.guide import Guide
from engine.ruleset import packages
from engine.savefile import Seating
from engine.saves import Recorder
from game.cli import main
from game.text import menu, prose


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)


def played(name, *replies, options=("--seed", "1"), **how):
    typed = "".join(f"{reply}\n" for reply in replies)
    result = CliRunner().invoke(main, ["play", "--text", str(name), *options], typed, catch_exceptions=False, **how)
    assert result.exit_code == 0, result.output
    return result.output


def saved(output):
    return re.findall(r'"?(\S+\.furball)', output)[-1]


@pytest.mark.parametrize("key", packages())
def test_a_duel_is_played_to_its_end(key):
    output = played(
        f"{key}-duel", *["1"] * 3000, options=("--seed", "1", "--red", "random" if key == "d20maks" else "rookie")
    )
    assert Match.load(saved(output)).outcome.reason.rstrip(".") in output
    assert re.search(r"^\d+\. .*\d%", output, re.MULTILINE)
    assert not re.search("[\x1b─-╿]", output)


@pytest.mark.parametrize("key", packages())
def test_every_legal_action_is_in_a_short_list_and_leads_to_a_rule(key):
    def leaves(entries):
        assert len(entries) <= 12
        return [leaf for each in entries for leaf in (leaves(each.entries) if isinstance(each, menu.Group) else [each])]

    match, bot = Match(load_scenario(f"{key}-duel"), seed=3), make_bot("random", seed=3)
    while len(match.steps) < 8 and not match.outcome:
        assert set(leaves(menu.menu(match))) >= set(match.actions())
        assert all("Type rule" in list(menu.reasons(match, action))[-1] for action in match.actions()[::5])
        match.play(bot.choose(match))


def test_range_and_bearing_are_told():
    # Cobra is 27 squares east and 53 north: 53 + 13 squares of 500 ft, 27 degrees to the right.
    assert "Cobra is 33,000 ft off at 1 o'clock" in played("d20maks-duel")


def test_a_route_ends_where_it_said():
    output = played("savage-skies-duel", "1", options=("--seed", "1", "--red", "person"))
    column, row = map(int, re.search(r"^1\. .*Ends at column (\d+), row (\d+)", output, re.MULTILINE).groups())
    sky = Match.load(saved(output)).position
    assert sky.chart.grid.col_row(sky.units[0].hex) == (column, row)


def test_odds_open_to_their_modifiers_and_rule():
    output = played("fate-dogfight-duel", "why 1", "rule fd-16", "look jack")
    # Equal pilots: eight Fate dice make 3 or more in 504 + 266 + 112 + 36 + 8 + 1 of 6,561 throws.
    assert "1. Take position. 14% to get behind" in output
    assert "Pilot +4 (FD-4)" in output
    assert "\nFD-16, " in output
    assert "Guns: +4" in output


def test_a_rule_is_found_by_any_form_of_its_words():
    assert "SS-20, Stalling." in played("savage-skies-duel", "rule why do I stall")


def test_without_a_guide_a_round_is_called_what_its_ruleset_calls_it():
    match = Match(load_scenario("savage-skies-duel").with_options(round_limit=7), seed=1)
    match.ruleset = replace(match.ruleset, round_name="Pass", guide=Guide())
    assert prose.situation(match)[0] == "Pass 1 of 7."


def test_a_hint_can_be_taken_and_undone():
    output = played("aces-energy-duel", "hint", "0", "undo", "undo")
    assert "The bot would choose: Take" in output
    assert "nothing to undo" in output
    assert len(Match.load(saved(output)).steps) == 1


def test_dice_cannot_be_undone():
    assert "cannot be undone" in played("aces-altitude-duel", "2", "undo")


def test_bad_input_asks_again_and_plays_nothing():
    replies = "99", "0", "-1", "²", "9" * 5000, "why", "look nobody", "rule zzz", "save a/b", "save \0", "1 2"
    output = played("fate-dogfight-duel", *replies)
    assert output.count("your choice?") == len(replies) + 1
    assert len(Match.load(saved(output)).steps) == 1


def test_the_end_of_input_saves_and_the_game_resumes_with_its_players(tmp_path):
    first = played("fate-dogfight-duel", "1", options=("--seed", "1", "--red", "rookie"))
    state = Match.load(saved(first)).state
    second = played(saved(first), "quit", options=())
    assert "Red is played by a rookie bot" in second
    assert Match.load(saved(second)).state == state
    assert len(list(tmp_path.rglob("*.furball"))) == 1


def test_ctrl_c_saves(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("engine.bots.Bot.choose", interrupt)
    assert Match.load(saved(played("fate-dogfight-duel", "1"))).steps[-1].label == "Take position"


def test_a_save_replaces_no_file_unasked(tmp_path):
    (tmp_path / "mine.furball").write_text("precious")
    played("fate-dogfight-duel", "save mine.furball", "no", "save dawn")
    assert (tmp_path / "mine.furball").read_text() == "precious"
    assert Match.load(tmp_path / "saves" / "dawn.furball").scenario.title == "Duel"


def test_a_game_that_cannot_be_saved_is_not_quit_unasked(tmp_path):
    (tmp_path / "saves").write_text("in the way")
    output = played("fate-dogfight-duel", "quit", "no", "save here.furball")
    assert output.count("The autosave failed") == 1
    assert "The game is saved" not in output
    assert (tmp_path / "here.furball").exists()


def test_two_people_do_not_see_each_others_scramble():
    output = played("aces-altitude-duel", "", "1", "", "look", options=("--seed", "1", "--red", "person"), color=True)
    blue, red = output.split("\x1b[2J")
    assert "Zephyr has rolled" in blue
    assert "Ember has rolled" not in blue
    assert "Ember has rolled" in red
    assert "Zephyr has rolled" not in red


def test_names_from_files_cannot_steer_the_terminal(tmp_path):
    duel = (SHIPPED / "maps/aces-altitude/aces-altitude-duel.yaml").read_text(encoding="utf-8")
    (tmp_path / "odd.yaml").write_text(re.sub("title: .*", r'title: "Odd\\e[2J"', duel), encoding="utf-8")
    assert played("odd.yaml", color=True).startswith("Odd [2J")


def test_it_never_imports_pygame():
    script = "import sys; sys.modules['pygame'] = None; from game.cli import main; main()"
    command = [sys.executable, "-c", script, "play", "--text", "savage-skies-duel"]
    done = subprocess.run(
        command, input=b"\xff\nhint\n0\n", cwd=SHIPPED, env=os.environ, capture_output=True, check=True
    )
    assert b"The game is saved" in done.stdout


def test_players_are_chosen_only_for_the_terminal():
    assert CliRunner().invoke(main, ["play", "first-blood", "--red", "rookie"]).exit_code == 2


def test_a_friends_side_is_not_played_unless_asked_for(tmp_path):
    match, path = Match(load_scenario("fate-dogfight-duel"), seed=1), tmp_path / "letter.furball"
    Recorder(match.scenario, match.steps[0].state.dice).snapshot(match.steps, Seating(red="friend")).write(path)
    refused = CliRunner().invoke(main, ["play", "--text", str(path)])
    assert refused.exit_code == 1
    assert "--red person" in refused.stderr
    assert "Red is played by a person" in played(path, options=("--red", "person"))
