"""A user's aircraft, tables and sprites: where they are found, and what a broken one does and does not stop."""

import struct
import zlib

import pytest

from engine import FileError, Match, check, load_scenario
from engine.catalogue import briefings
from engine.checking import hangar_faults
from engine.folders import SHIPPED
from engine.starters import write_starter
from tests.engine.test_files import AIRCRAFT, SCENARIO, hex_map, refusal, retype, write
from tests.maps.samples import expected, samples
from tests.rulesets import WITH_DATA_FILES

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8"/></svg>'
FLOWN_IN_THE_DUEL = {
    "savage-skies": "spitfire",
    "d20maks": "f-16",
    "aces-altitude": "airship-3",
    "aces-energy": "f-4e",
    "fate-dogfight": "kestrel",
}


def png(side):
    def chunk(content):
        return struct.pack(">I", len(content) - 4) + content + struct.pack(">I", zlib.crc32(content))

    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, (header, b"IDAT" + zlib.compress(b"\0\0"), b"IEND")))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def patrol(tmp_path):
    """A scenario outside the user's folder, which flies the aircraft beside it."""
    path = write(tmp_path / "gift" / "patrol.yaml", SCENARIO.replace("spitfire", "whirlwind"))
    write(path.with_name("whirlwind.yaml"), AIRCRAFT)
    hex_map(path.parent)
    return path


def craft(scenario):
    return load_scenario(scenario).start.units[0].craft


def test_an_aircraft_beside_the_scenario_wins_over_the_users(home, patrol):
    write(home / "aircraft_data" / "savage-skies" / "whirlwind.yaml", AIRCRAFT.replace("360", "100"))
    assert craft(patrol).mph == 360
    assert {patrol, patrol.with_name("whirlwind.yaml"), patrol.with_name("sortie.tmx")} <= {
        *load_scenario(patrol).sources
    }


def test_an_aircraft_beside_the_map_is_found(patrol):
    above = write(patrol.parents[1] / "patrol.yaml", patrol.read_text("utf-8").replace("sortie", "gift/sortie"))
    assert craft(above).name == "Whirlwind"


def test_a_file_with_no_ruleset_belongs_to_the_one_whose_keys_it_uses(patrol):
    write(patrol.with_name("bf-109.yaml"), "name: Other\nmph: 350\nlength: 29\npoints: 9\n")
    assert check(patrol.with_name("bf-109.yaml")).understood["ruleset"] == "d20maks"
    assert load_scenario(patrol).start.units[1].craft.name == "Bf 109E"


def test_the_ruleset_key_wins_over_the_folder(home):
    write(home / "aircraft_data" / "d20maks" / "spitfire.yaml", AIRCRAFT + "ruleset: savage-skies\n")
    assert craft("savage-skies-duel").name == "Whirlwind"


def test_a_table_beside_the_scenario_is_used(patrol):
    write(patrol.with_name("weapons.yaml"), "cannon: {name: Hispano, range: 60/120/240, damage: 3D8 − 1, rof: 2}")
    assert load_scenario(patrol).start.units[0].batteries[0].weapon.name == "Hispano"


def test_a_scenario_equals_its_save_although_only_it_knows_its_sources(patrol):
    scenario = load_scenario(patrol)
    Match(scenario, 1).save(patrol.with_suffix(".furball"))
    assert Match.load(patrol.with_suffix(".furball")).scenario == scenario
    assert check(patrol.with_suffix(".furball")).understood["title"] == "Patrol"


@pytest.mark.parametrize("ruleset", WITH_DATA_FILES)
@pytest.mark.parametrize("damage", ["[", "name: Wreck\nnonsense: 1"])
def test_a_shipped_mission_does_without_the_users_broken_files(home, ruleset, damage):
    whole = load_scenario(f"{ruleset}-duel")
    for name in (FLOWN_IN_THE_DUEL[ruleset], "weapons", "pilots", "enemies", "sitreps"):
        write(home / "aircraft_data" / ruleset / f"{name}.yaml", damage)
    write(home / "maps" / f"{ruleset}-duel.yaml", "[")
    assert load_scenario(f"{ruleset}-duel") == whole
    assert len(hangar_faults()) == 5
    assert dict(briefings())[f"{ruleset}-duel"].title == whole.title


@pytest.mark.parametrize(("ruleset", "row"), [("savage-skies", "mg"), ("d20maks", "20-mm"), ("aces-energy", "hpaa")])
def test_a_shipped_mission_warns_of_the_bad_row_that_it_does_without(home, ruleset, row):
    write(home / "aircraft_data" / ruleset / "weapons.yaml", f"{row}: {{nmae: Mine}}")
    [warning] = load_scenario(f"{ruleset}-duel").warnings
    assert "weapons.yaml, line 1" in warning


def test_a_broken_table_stops_only_a_scenario_that_needs_it(patrol):
    table = write(patrol.with_name("weapons.yaml"), "hispano: [")
    assert craft(patrol).name == "Whirlwind"
    retype(patrol.with_name("whirlwind.yaml"), "cannon", "hispano")
    assert refusal(patrol).path == table


def test_the_list_has_scenarios_and_unclaimed_maps_but_no_aircraft(home, patrol):
    shipped = set(dict(briefings()))
    home.mkdir()
    patrol.parent.rename(home / "maps")
    write(home / "maps" / "notes.json", "{}")
    write(home / "maps" / "torn.tmx", "<ma")
    for folder in ("north", "south"):
        (home / "maps" / folder).mkdir()
        hex_map(home / "maps" / folder)
    assert set(dict(briefings())) - shipped == {"patrol", "torn", "sortie", "south-sortie"}
    assert load_scenario("south-sortie").map_path.parent.name == "south"


@pytest.mark.parametrize(
    ("file", "line"),
    [
        ("whirlwind.svg", ""),
        ("Whirlwind.PNG", ""),
        ("sprites/twin.svg", "sprite: twin"),
        ("a/b.png", r"sprite: a\b.png"),
    ],
)
def test_an_aircraft_has_its_own_sprite(patrol, file, line):
    picture = write(patrol.parent / file, SVG)
    if picture.suffix.casefold() == ".png":
        picture.write_bytes(png(1))
    write(patrol.with_name("whirlwind.yaml"), AIRCRAFT + line)
    assert craft(patrol).sprite == picture.as_posix()


@pytest.mark.parametrize(
    ("file", "content", "says"),
    [
        ("twin.png", png(5000), "5000x5000"),
        ("twin.png", png(1)[:-20], "damaged"),
        ("twin.svg", b"<svg", "damaged"),
        ("twin.svg", b"<html/>", "not an SVG"),
        ("twin.svg", b" " * 1_000_001, "1,000,000 bytes"),
        ("twins.svg", SVG.encode(), "line 10: there is no SVG or PNG 'twin'.*Did you mean 'twins'"),
    ],
    ids=range(6),
)
def test_a_bad_sprite_is_refused(patrol, file, content, says):
    patrol.with_name(file).write_bytes(content)
    write(patrol.with_name("whirlwind.yaml"), AIRCRAFT + "sprite: twin")
    with pytest.raises(FileError, match=says):
        load_scenario(patrol)


@pytest.mark.parametrize("ruleset", WITH_DATA_FILES)
def test_an_aircraft_with_no_sprite_gets_one_of_its_rulesets(ruleset):
    sprite = check(write_starter("aircraft", ruleset).path).understood["aircraft"]["sprite"]
    assert sprite.startswith(ruleset) and (SHIPPED / "sprites" / f"{sprite}.svg").exists()


def test_every_shipped_aircraft_and_table_passes_the_check():
    for path in (SHIPPED / "aircraft_data").glob("*/*.yaml"):
        assert check(path).understood["ruleset"] == path.parent.name


@pytest.mark.parametrize("path", samples(refused=False))
def test_a_map_is_checked_as_tiled_shows_it(path):
    understood, wanted = check(path).understood, expected(path)
    assert list(understood) == ["grid", "width", "height", "terrain", "units"]
    assert [key for key in understood if understood[key] != wanted.get(key, understood[key])] == []
