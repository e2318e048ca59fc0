"""The shipped files, their page and rulebook, and files with mistakes in them."""

import re

import pytest

from engine import FileError, load_scenario
from engine.folders import SHIPPED, files_in
from engine.rulebook import rulebook, rulebook_text
from engine.rulesets.aces_altitude.data import Area, Attack, Options, Profile
from engine.rulesets.aces_altitude.setup import Deployment

MISSION = "title: T\nruleset: aces-altitude\nunits:\n  - {side: red, aircraft: roc}\n  - {side: %s}\n"
BODY = (
    "name: Kite\nspeed: 60\nac: 12\nhit_points: 30\nattacks:\n  - {name: Peck, to_hit: 3, damage: d6, range: melee}\n"
)


@pytest.mark.parametrize(
    "path",
    [path for path in files_in(SHIPPED / "maps" / "aces-altitude") if "lesson" not in path.stem],
    ids=lambda path: path.stem,
)
def test_a_briefing_fits_its_card(path):
    briefing = load_scenario(path).briefing
    assert 40 <= len(briefing.briefing.split()) <= 70
    assert max(len(briefing.objectives.blue), len(briefing.objectives.red)) < 45


@pytest.mark.parametrize(
    ("unit", "body", "refusal"),
    [
        ("blue, aircraft: grifon", BODY, "t.yaml, line 5.*Did you mean 'griffon'"),
        ("blue, aircraft: mage", BODY, "line 5: Mage is crew"),
        ("blue, aircraft: orn, crew: [roc]", BODY, "line 5: Roc cannot take a seat"),
        ("blue, aircraft: gargoyle, crew: [scout]", BODY, "line 5: Gargoyle seats 0"),
        ("blue, aircraft: airship-1, crew: none", BODY, "line 5.*needs a pilot"),
        ("red, aircraft: orn", BODY, "line 3: blue has no unit"),
        ("blue, aircraft: kite", BODY.replace("d6", "lots"), "kite.yaml, line 6: damage is 'lots'"),
        ("blue, aircraft: kite", BODY.replace("speed: 60\n", ""), "kite.yaml, line 1: 'speed' is missing"),
        ("blue, aircraft: kite", BODY + BODY.splitlines()[-1], "kite.yaml, line 7: 'Peck' is given twice"),
    ],
)
def test_a_refusal_names_the_file_the_line_and_the_mend(unit, body, refusal, tmp_path, monkeypatch):
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path))
    (folder := tmp_path / "aircraft_data" / "aces-altitude").mkdir(parents=True)
    (folder / "kite.yaml").write_text(body)
    (tmp_path / "t.yaml").write_text(MISSION % unit)
    with pytest.raises(FileError, match=refusal):
        load_scenario(tmp_path / "t.yaml")


@pytest.mark.parametrize("record", [Deployment, Options, Profile, Attack, Area])
def test_every_key_is_on_the_page(record):
    page = (SHIPPED / "docs" / "aces-altitude.md").read_text(encoding="utf-8")
    assert [key for key in record.__struct_fields__ if f"`{key}`" not in page] == []


def test_the_rulebook_is_in_order_and_says_where_each_paragraph_comes_from():
    rules, text = rulebook("aces-altitude"), rulebook_text("aces-altitude")
    assert list(rules) == [f"AH-{number}" for number in range(1, 57)]
    assert set(re.findall(r"AH-\d+", text)) == set(rules) and not re.findall(r"[^\n -~]|[|`\[]", text)
    openings = "**Published rule.** ", "**Base game.** ", "**Our ruling.** ", "- "
    assert all(part.startswith(openings) for rule in rules.values() for part in rule.text.split("\n\n"))
