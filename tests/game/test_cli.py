"""Every command, and every way that it says no."""

import json
import os
import subprocess
import sys
from concurrent.futures import BrokenExecutor
from pathlib import Path
from typing import Any

import pygame
import pytest
from click.testing import CliRunner

import engine
from engine import Match, load_scenario
from engine.folders import SHIPPED
from engine.rulebook import rulebook
from game import launch
from game.app import App
from game.cli import main

DUEL = "savage-skies-duel"
MAPS = SHIPPED / "tests" / "maps"
HEX_MAP = MAPS / "hex-x-odd-csv" / "hex-x-odd-csv.tmx"
SQUARE_MAP = MAPS / "square-csv" / "square-csv.tmx"
FULL_DISK = Path("/dev/full")
needs_a_full_disk = pytest.mark.skipif(not FULL_DISK.exists(), reason="this system has no /dev/full")


@pytest.fixture(autouse=True)
def folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """Each test works in an empty folder, which is also the user's own."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path))
    (tmp_path / "maps").mkdir()


def furball(*words: object) -> tuple[int, str, str]:
    result = CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)
    return result.exit_code, result.stdout, result.stderr


def output(*words: object) -> str:
    status, out, err = furball(*words)
    assert (status, err) == (0, "")
    return out


def refusal(*words: object) -> str:
    status, out, err = furball(*words)
    assert (status, out) == (1, "")
    (message,) = err.splitlines()
    return message


def in_a_process(*words: str, stdout: Any = subprocess.PIPE, first: str = "") -> subprocess.CompletedProcess[bytes]:
    """For what needs real streams or a window. `first` is Python to run before the command."""
    program = f"{first}\nfrom game.cli import main\nmain()"
    env = os.environ | {"PYTHONPATH": str(SHIPPED), "PYGAME_HIDE_SUPPORT_PROMPT": "1", "PYTHONUNBUFFERED": ""}
    return subprocess.run([sys.executable, "-c", program, *words], stdout=stdout, stderr=subprocess.PIPE, env=env)


def write_scenario(name: str, title: str, more: str = "") -> None:
    text = f"title: {title}\nruleset: savage-skies\nmap: savage-skies/long-water.tmx\n{more}"
    Path("maps", f"{name}.yaml").write_text(text, encoding="utf-8")


def write_save() -> str:
    Match(load_scenario(DUEL), seed=0).save("duel.furball")
    return "duel.furball"


# list and rules


def test_list_gives_the_same_scenarios_as_a_table_and_as_json() -> None:
    rows, lines = json.loads(output("list", "--json")), output("list").splitlines()
    assert [line.split()[0] for line in lines] == [row["name"] for row in rows]
    duel = rows.index({"name": DUEL, "title": "Duel", "ruleset": "savage-skies"})
    assert lines[duel].split() == [DUEL, "Duel", "savage-skies"]
    assert rows[duel + 1]["name"] == "first-blood"


def test_list_shows_the_users_scenarios_and_names_a_broken_one() -> None:
    write_scenario("mine", "Mine")
    write_scenario("broken", "[")
    status, out, err = furball("list", "--json")
    assert status == 0
    assert {"mine", "broken"} & {row["name"] for row in json.loads(out)} == {"mine"}
    assert err.startswith(f"Skipped {Path.cwd() / 'maps' / 'broken.yaml'}, line ")


def test_a_title_cannot_steer_the_terminal() -> None:
    write_scenario("noisy", r'"Ding\aDong"')
    assert "Ding Dong" in output("list")


def test_rules_prints_a_whole_rulebook() -> None:
    book = SHIPPED / "engine" / "rulesets" / "savage_skies" / "rulebook.md"
    assert output("rules", "Savage-Skies") == book.read_text(encoding="utf-8")


def test_rules_prints_one_rule() -> None:
    assert output("rules", "ss-21") == f"### SS-21 Turning\n\n{rulebook('savage-skies')['SS-21'].text}\n"


# simulate


def test_simulate_reports_what_the_engine_plays() -> None:
    words = "simulate", DUEL, "--games", 4, "--seed", 7, "--blue", "Rookie", "--red", "random", "--jobs", 1
    tally = engine.tally(engine.simulate(load_scenario(DUEL), 4, 7, "rookie", "random"))
    expected = {"games": 4, "wins": tally.wins, "draws": tally.draws, "mean_rounds": tally.mean_rounds}
    assert json.loads(output(*words, "--json")).items() >= expected.items()
    heading, blue, red, draws, *_ = output(*words).splitlines()
    assert heading == f"Duel: 4 games, {tally.mean_rounds:.1f} rounds on average"
    assert blue.split()[:4] == ["Blue", "(rookie)", str(tally.wins["blue"]), f"{25 * tally.wins['blue']}.0%"]
    assert red.split()[:3] == ["Red", "(random)", str(tally.wins["red"])]
    assert draws.split()[:2] == ["Draws", str(tally.draws)]


def test_the_seed_decides_the_result_and_the_log_and_the_jobs_do_not() -> None:
    def played(seed: int, jobs: int) -> tuple[str, bytes]:
        result = output("simulate", DUEL, "--games", 3, "--seed", seed, "--jobs", jobs, "--json", "--log", "log")
        return result, Path("log").read_bytes()

    assert played(5, jobs=1) == played(5, jobs=2) == played(5, jobs=8) != played(6, jobs=1)


def test_the_log_has_every_game_in_order_with_its_dice() -> None:
    *lines, result = output("simulate", DUEL, "--games", 3, "--jobs", 1, "--json", "--log", "-").splitlines()
    events = [json.loads(line) for line in lines]
    games = engine.simulate(load_scenario(DUEL), 3, with_events=True)
    assert [(event["game"], event["round"], event["kind"], event["rule"], event["text"]) for event in events] == [
        (game.number, event.round, event.kind, event.rule, event.text) for game in games for event in game.events
    ]
    shot = next(event for event in events if event["kind"] == "shot")
    assert {"game", "round", "kind", "rule", "text", "dice", "modifiers", "chance", "success"} < set(shot)
    assert {"label": "Large target", "value": 2, "rule": "SS-41"} in shot["modifiers"]
    assert json.loads(result)["games"] == 3


def test_simulate_plays_a_map_with_no_scenario() -> None:
    assert output("simulate", HEX_MAP, "--games", 1).startswith("Hex X Odd Csv: 1 game, ")


# render


def test_render_draws_a_scenario_and_its_save_alike() -> None:
    for name, picture in (DUEL, "scenario.png"), (write_save(), "save.PNG"):
        assert output("render", name, "-o", picture, "--size", 400, 320) == ""
    board = pygame.image.load("scenario.png")
    assert board.size == (400, 320)
    assert len({tuple(board.get_at((200, y))) for y in range(320)}) > 50
    assert Path("scenario.png").read_bytes() == Path("save.PNG").read_bytes()


def test_render_bare_is_tileds_size_even_for_a_map_that_cannot_be_played() -> None:
    output("render", SQUARE_MAP, "--bare", "-o", "bare.png")
    assert pygame.image.load("bare.png").size == pygame.image.load(SQUARE_MAP.with_suffix(".tiled.png")).size


def test_render_bare_finds_a_scenarios_map() -> None:
    output("render", "needle-pass", "--bare", "-o", "bare.png")
    assert pygame.image.load("bare.png").size == (26 * 48 + 16, 20 * 56 + 28)


# play


@pytest.mark.parametrize(
    ("name", "screen"),
    [
        (None, "LessonOffer"),  # on a first launch
        (DUEL, "BriefingScreen"),
        (str(HEX_MAP), "BriefingScreen"),
        ("duel.furball", "BattleScreen"),
    ],
    ids=["nothing", "scenario", "map", "save"],
)
def test_play_opens_the_screen_that_suits_the_file(
    name: str | None, screen: str, monkeypatch: pytest.MonkeyPatch
) -> None:
    write_save()
    app = App(pygame.Surface((1280, 720)))
    monkeypatch.setattr(launch, "run", lambda start: start(app))
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    assert output(*(["play", name] if name else [])) == ""
    assert type(app.screen).__name__ == screen


def test_closing_the_window_ends_the_program() -> None:
    run = in_a_process(first="import pygame; pygame.display.init(); pygame.event.post(pygame.Event(pygame.QUIT))")
    assert (run.returncode, run.stdout, run.stderr) == (0, b"", b"")


def test_with_no_display_it_says_so_and_does_not_wait() -> None:
    fall_back = "import os, pygame; pygame.display.init(); del os.environ['SDL_VIDEODRIVER']"
    run = in_a_process(first=f"{fall_back}; pygame.event.post(pygame.Event(pygame.QUIT))")
    assert run.returncode == 1
    assert run.stderr.startswith(b"Error: There is no display to open a window on.")


def test_a_window_that_fails_is_refused(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("SDL_VIDEODRIVER", "abacus")
    run = in_a_process()
    assert run.returncode == 1
    assert run.stderr.startswith(b"Error: The window failed: abacus not available.")


# Refusals


@pytest.mark.parametrize("command", ["play", "simulate", "render -o out.png"])
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("first-blod", "There is no scenario called 'first-blod'. Did you mean 'first-blood'?"),
        ("gone.yaml", "gone.yaml: there is no such file."),
        ("typo", "typo.yaml, line 5: 'spitfyre' is not a known aircraft. Did you mean 'spitfire'?"),
        (MAPS / "broken" / "truncated" / "truncated.tmx", "It is damaged or cut short"),
        ("a" * 300, "a" * 300),
    ],
    ids=["misspelt", "missing", "faulty", "damaged", "overlong"],
)
def test_a_bad_scenario_is_refused_in_one_line(command: str, name: str | Path, cause: str) -> None:
    write_scenario("typo", "Typo", "units:\n  - {side: blue, aircraft: spitfyre, at: [1, 1]}")
    assert cause in refusal(*command.split(), name)
    assert not Path("out.png").exists()


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("rules SS-999", "'SS-999' is neither a ruleset nor a rule"),
        ("play torn.furball", "torn.furball: is damaged, or is not a Furball save."),
        ("play gone.furball", "gone.furball: cannot be read"),
        ("render torn.furball -o out.png", "torn.furball: is damaged, or is not a Furball save."),
        ("render gone.tmx --bare -o out.png", "gone.tmx: It cannot be read"),
        (f"render {DUEL} --size 320 320 -o gone/out.png", f"{Path('gone/out.png')}: cannot be written."),
        ("simulate duel.furball", "duel.furball: is a save, not a scenario."),
        (f"simulate {DUEL} --log gone/log", f"{Path('gone/log')}: cannot be written"),
        (f"simulate {DUEL} --log maps", "maps: cannot be written"),
        pytest.param(
            f"simulate {DUEL} --games 1 --log /dev/full", "/dev/full: cannot be written", marks=needs_a_full_disk
        ),
    ],
)
def test_other_refusals_name_the_file_and_the_cause(command: str, message: str) -> None:
    Path("torn.furball").write_bytes(Path(write_save()).read_bytes()[:100])
    assert refusal(*command.split()).startswith(f"Error: {message}")


@pytest.mark.parametrize("command", ["play --text", "simulate", "render -o out.png"])
def test_a_career_is_sent_to_the_window(command: str) -> None:
    Path("war.career").touch()
    assert "is a career, which opens only in the window" in refusal(*command.split(), "war.career")


def test_a_refused_scenario_leaves_an_old_log_alone() -> None:
    Path("log").write_text("precious")
    refusal("simulate", "nothing", "--log", "log")
    assert Path("log").read_text() == "precious"


def test_a_lost_worker_is_reported(monkeypatch: pytest.MonkeyPatch) -> None:
    def lose_a_worker(*given: object, **named: object) -> None:
        raise BrokenExecutor

    monkeypatch.setattr(engine, "simulate", lose_a_worker)
    assert refusal("simulate", DUEL, "--jobs", 1).startswith("Error: A bot's process was stopped")


@pytest.mark.parametrize(
    ("command", "culprit"),
    [
        ("fly", "fly"),
        ("play", "NAME-OR-FILE"),
        ("rules", "RULESET-OR-ID"),
        ("list --jsno", "--jsno"),
        (f"render {DUEL}", "--out"),
        (f"render {DUEL} -o map.tmx", ".png"),
        (f"render {DUEL} -o out.png --size 10 10", "--size"),
        (f"simulate {DUEL} --games 0", "--games"),
        (f"simulate {DUEL} --jobs 0", "--jobs"),
        (f"simulate {DUEL} --seed x", "--seed"),
        (f"simulate {DUEL} --blue biggles", "'veteran'"),
    ],
)
def test_a_mistyped_command_has_status_2(command: str, culprit: str) -> None:
    status, out, err = furball(*command.split())
    assert (status, out) == (2, "")
    assert err.count("Error: ") == 1
    assert culprit in err.partition("Error: ")[2]


@pytest.mark.parametrize("command", main.commands)
def test_every_command_has_help(command: str) -> None:
    assert f"\n  {command} " in output("-h")
    assert f" {command} [OPTIONS]" in output(command, "--help")


# Awkward places to print


@pytest.mark.parametrize("encoding", ["cp1252", "cp437"])
def test_a_windows_code_page_keeps_the_rules_minus_signs(encoding: str, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    run = in_a_process("rules", "savage-skies")
    assert (run.returncode, run.stderr) == (0, b"")
    assert b"a hard turn: Piloting at -2." in run.stdout


def test_letters_beyond_the_code_page_become_question_marks(monkeypatch: pytest.MonkeyPatch) -> None:
    write_scenario("far", "Été 零戦")
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert "Été ??" in in_a_process("list").stdout.decode("cp1252")


@pytest.mark.parametrize("command", ["list", "rules savage-skies", f"simulate {DUEL} --games 1 --log -"])
def test_a_closed_pipe_ends_the_command_quietly(command: str) -> None:
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        run = in_a_process(*command.split(), stdout=pipe)
    assert (run.returncode, run.stderr) == (1, b"")


@needs_a_full_disk
def test_output_to_a_full_disk_is_one_message() -> None:
    with FULL_DISK.open("wb") as disk:
        run = in_a_process("list", stdout=disk)
    assert (run.returncode, run.stderr) == (1, b"Error: No space left on device.\n")
