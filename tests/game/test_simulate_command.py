"""The files that `furball simulate` writes, and what it does when it is stopped."""

import csv
import json
import signal
from pathlib import Path

import pygame
import pytest
from click.testing import CliRunner

import engine
from engine import Match
from game.cli import main

DUEL = "fate-dogfight-duel"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path / "home"))


def simulate(words, name=DUEL):
    usual = ["--games", "5", "--blue", "random", "--red", "random", "--jobs", "1"]
    return CliRunner().invoke(main, ["simulate", name, *usual, *words.split()], catch_exceptions=False)


def rows(name):
    with Path(name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def own_duel(blue="A", red="B"):
    sides = {
        side: {"pilot": "javelin", "aircraft": "kestrel", "name": name} for side, name in (("blue", blue), ("red", red))
    }
    text = json.dumps({"title": "Mine", "ruleset": "fate-dogfight", **sides}, ensure_ascii=False)
    Path("mine.yaml").write_text(text, encoding="utf-8")
    return "mine.yaml"


def test_the_outputs_agree_with_each_other():
    result = json.loads(simulate("--json --csv g.csv --aircraft-csv a.csv --log log --chart c.png").stdout)
    assert [row["result"] for row in rows("g.csv")].count("blue") == result["wins"]["blue"]
    events = [json.loads(line) for line in Path("log").read_text().splitlines()]
    stress = sum(int(event["text"].split()[-2]) for event in events if event["kind"] == "hit")
    assert sum(int(row["taken"]) for row in rows("a.csv")) == stress > 0
    assert sum(record["taken"] for record in result["aircraft"]) == pytest.approx(stress / 5)
    assert pygame.image.load("c.png").width == 1600


def test_names_stay_text_in_a_spreadsheet():
    simulate("--aircraft-csv a.csv", own_duel("=1+1", "零戦 Été"))
    assert {row["aircraft"] for row in rows("a.csv")} == {"'=1+1", "零戦 Été"}


def test_kept_games_are_those_that_were_played():
    kept = json.loads(simulate("--json --csv g.csv --keep longest --keep 2").stdout)["kept"]
    rounds = {int(row["game"]): int(row["rounds"]) for row in rows("g.csv")}
    saved = {int(Path(path).stem.rpartition("-")[2]): Match.load(path).position.round for path in kept}
    assert saved == {number: rounds[number] for number in (2, max(rounds, key=rounds.get))}


def test_an_option_can_be_set():
    result = json.loads(simulate("--json --set round_limit=1 --set chase-legs=1").stdout)
    assert result["lengths"] == {"1": 5}


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--csv mine.yaml", "one of the scenario's own files"),
        ("--csv out --log ./out", "named for two outputs"),
        ("--csv out --chart gone/c.png", "cannot be written"),
        ("--set variant=simpel", "Did you mean 'simple'"),
        ("--set variant=", "KEY=VALUE"),
        ("--keep 6", "from 1 to 5"),
    ],
)
def test_a_refusal_touches_no_file(words, message):
    before = Path(own_duel()).read_bytes()
    result = simulate(words, "mine.yaml")
    assert result.exit_code and message in result.stderr
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"mine.yaml": before}


def stop_after_two(monkeypatch, stop):
    real = engine.simulate

    def stopped(scenario, games, *more, **named):
        yield from real(scenario, 2, *more, **named)
        stop()

    monkeypatch.setattr(engine, "simulate", stopped)


def test_ctrl_c_reports_and_writes_what_has_finished(monkeypatch):
    stop_after_two(monkeypatch, lambda: signal.raise_signal(signal.SIGINT))
    result = simulate("--json --csv g.csv")
    assert (result.exit_code, result.stderr) == (130, "Stopped after 2 of 5 games.\n")
    assert json.loads(result.stdout)["games"] == len(rows("g.csv")) == 2


def test_a_failed_run_leaves_an_old_file_whole(monkeypatch):
    stop_after_two(monkeypatch, lambda: engine.make_bot("nobody"))
    Path("log").write_text("precious")
    assert simulate("--log log").exit_code == 1
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"log": "precious"}
