"""What every scenario says of itself, and what is said when it cannot be read."""

import pytest

from engine import FurballError, load_scenario
from engine.errors import suggestion
from tests.maps.samples import write_map


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("title: Dawn\nunits: []", "ruleset is missing. Choose from: aces-altitude, "),
        ("name: Dawn\nruleset: d20maks\nunits: []", "line 1: 'name' is not a key here. Did you mean 'title'?"),
        ("title: Dawn\nruleset: d20maks\nmap: savage-skies/long-water.tmx", "has a hex one. Choose another map"),
    ],
)
def test_a_slip_in_the_shared_keys_is_given_its_mend(tmp_path, text, says):
    (path := tmp_path / "dawn.yaml").write_text(text)
    with pytest.raises(FurballError) as refusal:
        load_scenario(path)
    assert says in str(refusal.value)


def bare_map(path, ruleset=""):
    properties = f'<properties><property name="ruleset" value="{ruleset}"/></properties>' * bool(ruleset)
    return write_map(path.parent, properties, width=11, height=11).rename(path)


@pytest.mark.parametrize(("name", "title"), [("the-narrows", "The Narrows"), ("MiG-Alley 2", "MiG-Alley 2")])
def test_a_map_with_no_title_is_called_after_its_file(tmp_path, name, title):
    assert load_scenario(bare_map(tmp_path / f"{name}.tmx")).title == title


def test_a_map_for_a_game_that_has_none_is_told_so(tmp_path):
    with pytest.raises(FurballError, match="Aces High: Altitude is not played on a map"):
        load_scenario(bare_map(tmp_path / "sky.tmx", "aces-altitude"))


def test_a_name_that_is_near_nothing_gets_no_guess():
    assert suggestion("weapons", ["wounds", "guns"]) == "Choose from: guns, wounds."
    with pytest.raises(FurballError, match=r"'zzz'\. 'furball list' names them all\.$"):
        load_scenario("zzz")


def test_a_scenario_saved_with_two_endings_is_pointed_out(tmp_path, monkeypatch):
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path))
    (tmp_path / "maps").mkdir()
    (path := tmp_path / "maps" / "ambush.yaml.txt").write_text("title: Ambush")
    for name in "ambush", path:
        with pytest.raises(FurballError, match=r"Rename it to ambush\.yaml"):
            load_scenario(name)


def test_a_file_in_the_users_folder_goes_by_its_name_from_anywhere(tmp_path, monkeypatch):
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path))
    (maps := tmp_path / "maps").mkdir()
    bare_map(maps / "the-narrows.tmx")
    (maps / "ambush.yaml").write_text("title: Ambush\nruleset: d20maks\nmap: the-narrows.tmx")
    assert [load_scenario(name).title for name in ("the-narrows", "ambush.yaml")] == ["The Narrows", "Ambush"]
