"""Scenario and aircraft files as people write them, and what they are told when one is wrong."""

import pytest

from engine import FileError, FurballError, Match, load_scenario
from engine.catalogue import briefings
from engine.folders import SHIPPED
from engine.hangar import Hangar
from tests.maps.samples import HEX_TILES, HEXES, layer, write_map

SCENARIO = """\
title: Patrol
ruleset: savage-skies
map: sortie.tmx
options:
  round_limit: 9
  wingmen: false
exits:
  red: [south, west]
units:
  - name: Müller
    side: blue
    aircraft: spitfire
    pilot: regular
    at: [2, 6]
    facing: north-east
  - {name: No, side: red, aircraft: bf-109, at: [5, 1]}
"""
AIRCRAFT = """\
name: Whirlwind
mph: 360
size: 7
handling: -1
toughness: 16
armor: 2
guns:
  - weapon: cannon
    count: 4
"""
PEAK = 4


def hex_map(folder, *parts):
    """Eight hexes by eight, with a peak in the top left corner."""
    ground = layer(",".join(map(str, [PEAK, *[1] * 63])), size=(8, 8))
    return write_map(folder, HEX_TILES, ground, *parts, **HEXES, staggerindex="odd", width=8, height=8)


def write(path, text, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return path


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path))
    return tmp_path


@pytest.fixture
def patrol(home):
    path = write(home / "maps" / "patrol.yaml", SCENARIO)
    hex_map(path.parent)
    return path


@pytest.fixture
def own_spitfire(home, patrol):
    return write(home / "aircraft_data" / "savage-skies" / "spitfire.yaml", AIRCRAFT)


def retype(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    write(path, text.replace(old, new))


def refusal(name):
    with pytest.raises(FileError) as refused:
        load_scenario(name)
    return refused.value


def test_a_scenario_is_read_as_written(patrol):
    sky = load_scenario(patrol).start
    assert [(unit.name, unit.crew.name, unit.hex) for unit in sky.units] == [
        ("Müller", "Regular", (2, 5)),
        ("No", "Veteran", (5, -1)),
    ]
    assert (sky.units[0].facing, sky.exits.red) == (1, ("south", "west"))
    assert (sky.options.round_limit, sky.options.wingmen, sky.options.climb) == (9, False, True)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n"),
        ("\n", "  # a note\n\n"),
        (" ", "\N{NO-BREAK SPACE}"),
        ("title:", "---\nTitle:"),
        ("savage-skies", "Savage Skies"),
        ("round_limit: 9", "Round Limit: '9'"),
        ("round_limit: 9", "round-limit: 9.0"),
        ("false", "Off"),
        ("north-east", "North East"),
        ("bf-109", "Bf 109"),
        ("[2, 6]", "2, 6"),
        ("[south, west]", "South, West"),
        ("sortie.tmx", ".\\sortie.tmx"),
        ("name: No,", "name: No, pilot: ~,"),
        ("side: red,", "<<: {side: red, aircraft: zero},"),
    ],
)
def test_another_way_of_typing_it_reads_the_same(patrol, old, new):
    expected = load_scenario(patrol).start
    retype(patrol, old, new)
    assert load_scenario(patrol).start == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_notepad_reads_the_same(patrol, encoding):
    assert load_scenario(write(patrol, SCENARIO, encoding)).start.units[0].name == "Müller"


def test_an_old_encoding_is_refused_with_the_mend(patrol):
    assert "Save it as UTF-8" in refusal(write(patrol, SCENARIO, "cp1252")).cause


@pytest.mark.parametrize(
    ("old", "new", "line", "says"),
    [
        ("savage-skies", "savage-sky", 2, "Did you mean 'savage-skies'?"),
        ("sortie.tmx", "sorti.tmx", 3, "'sorti.tmx' is not beside this file"),
        ("options", "optoins", 4, "Did you mean 'options'?"),
        ("limit: 9", "limit: 0", 5, "from 1 to 200"),
        ("limit: 9", "limit: nine", 5, "whole number"),
        ("  wingmen", "\twingmen", 6, "not tabs"),
        ("wingmen: false", "Round Limit: 3", 6, "given twice"),
        ("south,", "suoth,", 8, "Did you mean 'south'?"),
        ("    side: blue\n", "", 10, "'side' is missing"),
        ("spitfire", "spitfier", 12, "Did you mean 'spitfire'?"),
        ("regular", "zzz", 13, "Choose from: "),
        ("[2, 6]", "[2, 8]", 14, "rows from 0 to 7"),
        ("[2, 6]", "[2]", 14, "2 values"),
        ("north-east", "east", 15, "Choose from: north, north-east"),
        ("[5, 1]", "[2, 6]", 16, "same hex as Müller"),
        ("bf-109, at: [5, 1]", "flak, at: [0, 0]", 16, "cannot stand on a peak"),
        ("Patrol", "Patrol: dawn", 1, "quotes"),
        ("title: Patrol\n", "", None, "'title' is missing"),
        (SCENARIO, "# nothing yet", None, "is empty"),
        (SCENARIO, "just some words", 1, "key: value"),
    ],
)
def test_a_fault_in_a_scenario_is_given_with_its_file_line_and_mend(patrol, old, new, line, says):
    retype(patrol, old, new)
    error = refusal(patrol)
    assert (error.path, error.line) == (patrol, line)
    assert says in str(error) and patrol.name in str(error)


@pytest.mark.parametrize(
    ("old", "new", "line", "says"),
    [
        ("mph: 360", "mph: 360 mph", 2, "digits alone"),
        ("mph: 360\n", "", 1, "needs 'mph'"),
        ("armor: 2", "armour: 2", 6, "Did you mean 'armor'?"),
        ("armor: 2", "armor: 20", 6, "more than toughness"),
        ("armor: 2", "wounds: 2", 6, "follows from its size"),
        ("cannon", "canon", 8, "Did you mean 'cannon'?"),
        ("cannon", "bomb", 8, "could never fire"),
        ("count: 4", "count: 3", 9, "1, 2, 4"),
        ("count: 4", "faces: tail", 9, "mount: pintle"),
    ],
)
def test_a_fault_in_an_aircraft_is_given_with_its_file_line_and_mend(own_spitfire, old, new, line, says):
    retype(own_spitfire, old, new)
    error = refusal("patrol")
    assert (error.path, error.line) == (own_spitfire, line)
    assert says in error.cause


def test_an_unknown_name_or_path_is_refused(patrol):
    with pytest.raises(FurballError, match="Did you mean 'patrol'"):
        load_scenario("petrol")
    assert "no such file" in refusal(patrol.with_stem("petrol")).cause


def test_a_map_alone_is_a_scenario_with_two_fighters_a_side(tmp_path):
    scenario = load_scenario(hex_map(tmp_path))
    assert (scenario.title, scenario.ruleset.key) == ("Sortie", "savage-skies")
    units = scenario.start.units
    assert [unit.side for unit in units] == ["blue", "blue", "red", "red"]
    assert len({unit.name for unit in units}) == len({unit.hex for unit in units}) == 4
    assert Match(scenario, 1).actions()


def test_a_maps_own_aircraft_faces_the_centre_with_a_veteran_aboard(tmp_path):
    said = '<property name="Side" value="Red"/><property name="aircraft" value="Zero"/><property name="x" value="1"/>'
    thing = f'<object id="1" name="Saburo" type="aircraft" x="224" y="28"><properties>{said}</properties></object>'
    zero, *others = load_scenario(hex_map(tmp_path, f"<objectgroup>{thing}</objectgroup>")).start.units
    assert (zero.name, zero.side, zero.hex, zero.facing, zero.crew.name) == ("Saburo", "red", (4, -2), 3, "Veteran")
    assert [unit.side for unit in others] == ["blue", "blue"]


def test_the_users_files_hide_shipped_ones_of_the_same_name(patrol, own_spitfire):
    patrol.rename(patrol.with_name("Savage Skies Duel.YML"))
    scenario = load_scenario("savage-skies-duel")
    assert (scenario.title, scenario.start.units[0].craft.name) == ("Patrol", "Whirlwind")


def test_the_users_weapons_are_added_to_the_shipped_ones(own_spitfire):
    write(own_spitfire.with_name("weapons.yaml"), "Hispano:\n  name: Hispano\n  range: 60/120/240\n  damage: 3D8 + 1\n")
    retype(own_spitfire, "cannon", "hispano")
    ours, theirs = load_scenario("patrol").start.units
    assert (ours.batteries[0].weapon.hex_ranges, theirs.batteries[0].weapon.name) == ((2, 4, 8), "Cannon")


def test_a_loose_aircraft_file_belongs_to_the_ruleset_that_it_names(home, patrol):
    write(home / "aircraft_data" / "spitfire.yaml", AIRCRAFT + "ruleset: Savage Skies\n")
    write(home / "aircraft_data" / "bf-109.yaml", AIRCRAFT + "ruleset: another\n")
    write(home / "aircraft_data" / "broken.yaml", "[")
    assert [unit.craft.name for unit in load_scenario("patrol").start.units] == ["Whirlwind", "Bf 109E"]


def test_a_broken_scenario_is_listed_with_its_fault_and_a_hidden_file_is_not_listed(patrol):
    write(patrol.with_name("broken.yaml"), "[")
    write(patrol.with_name("._patrol.yaml"), "\0")
    listed = dict(briefings())
    assert listed["patrol"].title == "Patrol"
    assert [name for name, briefing in listed.items() if isinstance(briefing, FileError)] == ["broken"]


def test_a_scenario_in_the_checkout_takes_no_other_games_aircraft():
    assert Hangar("savage-skies", [SHIPPED]).aircraft["spitfire"].parent.name == "savage-skies"
