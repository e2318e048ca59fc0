"""The usual mistakes of a map maker. Each works as it was meant, or is told with its file, line and mend."""

import json
import shutil

import pytest

from engine import FileError, check, load_scenario
from engine.checking import hangar_faults
from engine.entries import read_yaml
from engine.folders import SHIPPED
from engine.maps.naming import find_map
from engine.maps.tiled import read_map
from tests.engine.test_files import AIRCRAFT, SCENARIO, hex_map, write
from tests.maps.samples import CASES, HEXES, layer, write_map

UNIT = '<objectgroup>\n<object id="7" x="100" y="100" {}><properties>{}</properties></object></objectgroup>'
ZERO = '<property name="aircraft" value="zero"/><property name="side" value="red"/>'


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path))
    (tmp_path / "maps").mkdir()
    return tmp_path


def scenario(home, old="", new=""):
    assert old in SCENARIO
    hex_map(home / "maps")
    return write(home / "maps" / "patrol.yaml", SCENARIO.replace(old, new, 1))


def fault(path):
    with pytest.raises(FileError) as caught:
        check(path)
    return caught.value


@pytest.mark.parametrize(
    ("old", "new", "line", "mend"),
    [
        ("map:", "map", 3, "Write 'map: sortie.tmx'"),
        ("title:", "title", 1, "Write 'title: Patrol'"),
        ("units:", "units", 9, "Write 'units:'"),
        ("map: ", "map = ", 3, "Write 'map: sortie.tmx'"),
        ("map: ", "map:", 3, "a space after it"),
        ("side: red", "side red", 16, "'side: red'"),
        ("side: red", "side:red", 16, "'side: red'"),
        ("title:", "\ttitle:", 1, "not tabs"),
        ("title:", " title:", 1, "left margin"),
        ("  round_limit", "   round_limit", 5, "by 2 spaces, not 3"),
        ("at: [5", "at [5", 16, "at: [5, 1]}"),
        ("at: [5", "at: 5", 16, "at: [5, 1]}"),
        ("name: No", 'name: "No', 16, '{name: "No", side'),
        ("map:", " map:", 3, "left margin"),
        ("  round_limit", "round_limit", 5, "by 2 spaces, not 0"),
        ("  wingmen", "wingmen", 6, "under 'options:'"),
        ("    side: blue", "  side: blue", 11, "by 4 spaces, not 2"),
        ("    side: blue", "      side: blue", 11, "by 4 spaces, not 6"),
        ("  - {", "  -{", 16, "a dash and a space"),
        ("  - {", "  {", 16, "a dash and a space"),
        ("  - {", "   {", 16, "a dash and a space"),
        ("red, air", "red air", 16, "a comma is missing"),
        ("[5, 1]}", "[5, 1]", 16, "a brace is not closed"),
        ("[2, 6]", "[2, 6", 14, "Write 'at: [2, 6]'"),
        ("Patrol", '"Patrol', 1, "Write 'title: \"Patrol\"'"),
        ("Patrol", '"Patrol”', 1, "curly"),
        ("Patrol", "Patrol: at dawn", 1, "Write 'title: \"Patrol: at dawn\"'"),
        ("sortie.tmx", '"C:\\Users\\sortie.tmx"', 3, "backslash"),
        ("map:", "// mine\nmap:", 3, "start it with #"),
        ("Müller", "Müller #2", 10, '"Müller #2"'),
        ("Müller", "Müller #2  # the wingman", 10, '"Müller #2"'),
        ("Patrol", "Raid #2 on the coast", 1, '"Raid #2 on the coast"'),
        ("name: No", "name: Squadron 1,000", 16, "put quotes round"),
        ("name: No", "name: No, John", 16, "put quotes round"),
        ("side: red, ", "", 16, "blue or red"),
        ("bf-109", "f-86", 16, "It flies in d20MAKS"),
    ],
)
def test_a_slip_is_told_on_its_own_line_with_its_mend(home, old, new, line, mend):
    error = fault(scenario(home, old, new))
    assert error.line == line
    assert mend in error.cause


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Müller", "“Müller”"),
        ("bf-109", "\u2018bf-109\u2019"),
        ("[5, 1]", "5, 1"),
        ("[5, 1]", "(5, 1)"),
        ("9", "9 #10"),
        ("side: blue", "side: blue #1"),
    ],
)
def test_what_can_mean_only_one_thing_is_read_so(home, old, new):
    meant = load_scenario(scenario(home)).start
    assert load_scenario(scenario(home, old, new)).start == meant


@pytest.mark.parametrize("name", ["Sortie.TMX", "sortie"])
def test_a_maps_ending_and_letter_case_may_differ(home, name):
    write(home / "maps" / "sortie.json", '{"type": "tileset"}')
    assert find_map(read_yaml(scenario(home, "sortie.tmx", name))).samefile(home / "maps" / "sortie.tmx")


def test_a_shipped_map_never_stands_in_for_a_lost_one_of_the_same_name(home):
    path = scenario(home, "sortie.tmx", "atolls.tmx")
    assert fault(path).cause.endswith("Did you mean 'savage-skies/atolls.tmx'?")
    lost = hex_map(home).rename(home / "atolls.tmx")
    assert f"{lost} is in the wrong folder" in fault(path).cause


def test_a_key_of_the_rulesets_own_is_not_blamed_for_a_missing_one(home):
    assert "ruleset is missing" in fault(write(home / "maps/a.yaml", "title: A\nfleet: true")).cause


@pytest.mark.parametrize(
    ("place", "mend"),
    [
        ("aircraft_data/savage-skies/whirlwind.yaml.txt", "Rename it to whirlwind.yaml."),
        ("aircraft_data/savage-skies/whirlwind.txt", "Rename it to whirlwind.yaml."),
        ("aircraft_data/d20maks/whirlwind.yaml", "move it to"),
        ("aircraft/whirlwind.yaml", "Move it to"),
        ("whirlwind.yaml", "Move it to"),
    ],
)
def test_a_mislaid_aircraft_is_pointed_out(home, place, mend):
    path = write(home / place, AIRCRAFT)
    cause = fault(scenario(home, "spitfire", "whirlwind")).cause
    assert str(path) in cause
    assert mend in cause


def test_mislaid_files_are_listed_with_the_broken_ones(home):
    places = "maps/a.yaml.txt", "b.yaml", "aircraft_data/c.yaml"
    paths = {write(home / place, SCENARIO.replace("sortie", "savage-skies/atolls")) for place in places}
    paths.add(write(home / "aircraft_data/d20maks/whirlwind.yaml", AIRCRAFT))
    write(home / "maps/notes.txt", "To do")
    faults = hangar_faults()
    assert {error.path for error in faults} == paths
    assert all("Move it to" in error.cause or "Rename it" in error.cause for error in faults)


@pytest.mark.parametrize(("picture", "mend"), [("whirlwind.jpg", "Export it"), ("whirlwind.png.png", "Rename it")])
def test_a_picture_that_would_go_unused_is_pointed_out(home, picture, mend):
    write(home / "aircraft_data/savage-skies/whirlwind.yaml", AIRCRAFT)
    path = write(home / "aircraft_data/savage-skies" / picture, "")
    assert fault("whirlwind").path == path
    assert mend in fault("whirlwind").cause


def own_tiles(home, old="", new=""):
    shutil.copytree(SHIPPED / "maps/tiles", home / "maps/tiles")
    tileset = home / "maps/tiles/hex.tsx"
    tileset.write_text(tileset.read_text().replace(old, new))
    return tileset, write_map(home / "maps", '\n<tileset firstgid="1" source="tiles/hex.tsx"/>', layer("1,2"), **HEXES)


@pytest.mark.parametrize(
    ("old", "new", "mend"),
    [('"water"', '"watter"', "'water'?"), ('terrain" value="w', 'terain" value="w', "'terrain'?")],
)
def test_misspelt_terrain_is_told_in_its_tileset(home, old, new, mend):
    tileset, path = own_tiles(home, old, new)
    error = fault(path)
    assert error.path == tileset
    assert '<tile id="1"' in tileset.read_text().splitlines()[error.line - 1]
    assert error.cause.endswith(mend)


def test_another_programs_tile_property_is_left_alone(home):
    _, path = own_tiles(home, '"terrain" value="water"', '"terrains" value="3"')
    assert [terrain.kind for terrain in read_map(path).chart.legend] == ["open"]


def test_a_moved_file_is_told_in_the_file_that_names_it(home):
    tileset, path = own_tiles(home)
    picture = (home / "maps/tiles/hex.png").rename(home / "maps/hex.png")
    assert fault(path).path == tileset
    assert f"There is one at {picture}" in fault(path).cause
    tileset.unlink()
    assert (fault(path).path, fault(path).line) == (path, 2)


@pytest.mark.parametrize(
    ("part", "meant"),
    [
        (UNIT.format('type="exti"', ""), "exit"),
        (UNIT.format('type="aircraft"', ZERO + '<property name="pilto" value="legend"/>'), "pilot"),
        ('<properties>\n<property name="stlye" value="painted"/></properties>', "style"),
        ('<properties>\n<property name="style" value="paintd"/></properties>', "painted"),
    ],
)
def test_a_misspelling_on_a_map_is_not_passed_over(home, part, meant):
    error = fault(hex_map(home, part))
    assert error.line == 2
    assert error.cause.endswith(f"Did you mean '{meant}'?")


@pytest.mark.parametrize(("name", "value"), [("debriefing", "Well done"), ("tile", "3"), ("style", "unpainted")])
def test_a_word_that_is_no_slip_is_left_alone(home, name, value):
    plain = read_map(hex_map(home)).chart
    assert read_map(hex_map(home, f'<properties><property name="{name}" value="{value}"/></properties>')).chart == plain


@pytest.mark.parametrize("kind", ["", 'type="plane"'])
def test_an_object_with_a_side_and_an_aircraft_is_a_unit(home, kind):
    assert [unit.properties["aircraft"] for unit in read_map(hex_map(home, UNIT.format(kind, ZERO))).objects] == [
        "zero"
    ]


def test_a_map_is_read_whichever_ending_was_typed(home):
    xml = hex_map(home)
    chart = read_map(xml).chart
    assert read_map(xml.rename(home / "xml.tmj")).chart == chart
    folder = shutil.copytree(CASES / "json-embedded", home / "json")
    [path] = (
        path for path in folder.iterdir() if path.with_suffix(".expected.json").exists() and path.suffix != ".png"
    )
    assert read_map(shutil.copy(path, folder / "json.tmx")).chart == read_map(path).chart


@pytest.mark.parametrize(
    ("axis", "cells", "pixels"), [("y", (5, 1), (320, 56)), ("x", (1, 5), (64, 280)), ("x", (5, 1), (256, 84))]
)
def test_a_lone_row_of_hexes_is_framed_as_tiled_frames_it(home, axis, cells, pixels):
    """The sizes are those of tmxrasterizer 1.8.2."""
    path = write_map(home, **HEXES | {"staggeraxis": axis}, staggerindex="even", width=cells[0], height=cells[1])
    assert read_map(path).frame[2:] == pixels


def test_a_sprawling_infinite_map_is_refused_before_its_end_is_read(home):
    chunks = [{"x": 16 * col, "y": 0, "width": 1, "height": 1, "data": [1]} for col in range(5000)]
    as_xml = "".join(f'<chunk x="{chunk["x"]}" y="0" width="1" height="1">1</chunk>' for chunk in chunks)
    for text in json.dumps({"layers": [{"chunks": chunks}]})[:-3], f"<map><layer><data>{as_xml}":
        assert "1,000 cells between its farthest tiles" in fault(write(home / "cut-short.tmx", text)).cause


def test_an_svg_that_would_draw_nothing_is_refused(home):
    path = write(home / "photo.svg", '<svg xmlns="http://www.w3.org/2000/svg"><g><image href="a.png"/></g></svg>')
    assert "as a PNG" in fault(path).cause
