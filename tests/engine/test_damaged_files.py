"""However a YAML file is damaged, it gives a game or a refusal."""

import os
import re
import shutil
from random import Random

import pytest

from engine import FileError, Match, check, load_scenario, make_bot
from engine.entries import read_yaml
from engine.folders import SHIPPED
from engine.formats import TABLES
from engine.starters import write_starter
from tests.rulesets import WITH_DATA_FILES

TRIES = int(os.environ.get("FURBALL_DAMAGE_TRIES", 60))
WORD = re.compile(r"[\w+-]+")
ODDITIES = ["", "0", "1", "-1", "20", "999999999", "1.5", "~", "No", "[]", "{}", "[[a]]", "{a: b}", "*a", "&a", "!x"]
ODDITIES += [
    "99d100+999",
    "d2-999",
    "0d0",
    '"\\0\\e[2J"',
    "'{unit}'",
    "..",
    "é" * 300,
    "\t",
    ":",
    "blue",
    "red",
    "none",
]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path))
    return tmp_path


def mission_files(ruleset):
    """A starter's scenario, its aircraft and copies of the ruleset's tables."""
    aircraft, scenario = write_starter("aircraft", ruleset)
    tables = [path for path in (SHIPPED / "aircraft_data" / ruleset).iterdir() if path.stem in TABLES]
    return scenario, aircraft, *(aircraft.with_name(path.name) for path in tables if shutil.copy(path, aircraft.parent))


def damaged(text, chance):
    lines = re.sub(r" *#.*", "", text).strip().splitlines(keepends=True)
    text, place = "".join(lines), chance.randrange(len(lines))
    words, numbers = list(WORD.finditer(text)), list(re.finditer(r"(?<= )[-+]?\d+\b", text))
    word, number = chance.choice(words), chance.choice(numbers or words)
    return chance.choice(
        [
            "".join(lines[:place] + lines[place + 1 :]),
            "".join(lines[: place + 1] + lines[place:]),
            text[: word.start()],
            text[: word.start()] + chance.choice(ODDITIES) + text[word.end() :],
            text[: word.start()] + chance.choice(words)[0] + text[word.end() :],
            text[: number.start()] + str(chance.choice([-4, -1, 0, 1, 5, 20, 100, 10_000])) + text[number.end() :],
        ]
    )


def played(scenario, moves):
    match, bot = Match(scenario, 1), make_bot("random", 1)
    for _ in range(moves):
        if match.outcome is None:
            match.play(bot.choose(match))
    return match


@pytest.mark.parametrize("ruleset", WITH_DATA_FILES)
def test_a_damaged_file_gives_a_game_or_a_refusal(ruleset):
    files, chance, games = mission_files(ruleset), Random(ruleset), 0
    for _ in range(TRIES):
        path = chance.choice(files[:2] + files)
        whole = path.read_text(encoding="utf-8")
        path.write_text(damaged(whole, chance), encoding="utf-8")
        try:
            match = played(load_scenario(files[0]), 25)
            games += all(event.text for event in match.events)
            check(path)
        except FileError as error:
            assert error.path.exists() and error.cause.endswith((".", "?"))
        path.write_text(whole, encoding="utf-8")
    assert 0 < games < TRIES


@pytest.mark.parametrize("ruleset", WITH_DATA_FILES)
def test_names_are_never_taken_for_wordings_or_terminal_codes(ruleset):
    files = mission_files(ruleset)
    for path in files:
        if path.stem != "enemies":  # whose names must match their keys
            named = re.sub(r'name: "?([^,}"\n]{1,12})[^,}\n]*', r'name: "{z}\\e\1"', path.read_text("utf-8"))
            path.write_text(named, encoding="utf-8")
    events = played(load_scenario(files[0]), 400).events
    assert any("{z}" in event.text for event in events)
    assert [event.wording for event in events if "{z}" in event.wording or "\x1b" in event.text] == []


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("[" * 1_000_000, "nest"),
        ("[&a " + "x" * 9000 + ", *a" * 9000 + "]", "20,000 values"),
        ("- " * 900_000, "over 20 deep"),
        ("a: &a [*a]", "over 20 deep"),
        ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12)), "20,000 values"),
        ("[" + "a," * 900_000 + "]", "20,000 values"),
        ("#" * 2_000_001, "2,000,000 bytes"),
        ("a: !!python/object/apply:print [hello]", "tags are not read"),
    ],
    ids=range(8),
)
def test_a_file_beyond_the_limits_is_refused(home, text, says):
    (home / "big.yaml").write_text(text)
    with pytest.raises(FileError, match=says):
        read_yaml(home / "big.yaml")


def test_utf_16_keeps_letters_whose_bytes_spell_a_no_break_space(home):
    name = "\ua0c2"
    (home / "a.yaml").write_text(f"name:\N{NO-BREAK SPACE}{name}", encoding="utf-16")
    assert read_yaml(home / "a.yaml")["name"].text() == name
