"""A skirmish is scenario data: it starts from any scenario, and is saved as one."""

import pytest

from engine import FurballError, load_scenario
from engine.catalogue import scenario_files
from engine.maps.generator import save_generated
from engine.ruleset import ruleset_named
from engine.skirmish import Skirmish, skirmish_rulesets


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def new(key):
    return Skirmish.new(ruleset_named(key))


def saved(skirmish, title="Mine"):
    titled = skirmish.titled(title)
    titled.save()
    loaded = load_scenario(titled.path)
    assert loaded == titled.scenario
    return loaded


def test_every_shipped_scenario_comes_through_unchanged():
    for name in list(scenario_files()):
        scenario = load_scenario(name).with_options(round_limit=7)
        if scenario.ruleset.muster:
            assert saved(Skirmish.of(scenario), f"My {name}").start == scenario.start, name


@pytest.mark.parametrize("ruleset", skirmish_rulesets(), ids=lambda ruleset: ruleset.key)
def test_each_choice_shows_the_value_that_was_chosen(ruleset):
    skirmish = Skirmish.new(ruleset)
    for place, choice in enumerate(skirmish.unit_choices(0)):
        value = choice.option.values[1]
        assert skirmish.with_unit(0, choice.keys_for(value)).unit_choices(0)[place].value == value
    for place, choice in enumerate(skirmish.scene_choices()):
        for value in choice.option.values:
            assert skirmish.with_keys(choice.keys_for(value)).scene_choices()[place].value == value


@pytest.mark.parametrize("key", ["savage-skies", "d20maks", "aces-altitude", "fate-dogfight"])
def test_everything_in_the_hangar_can_be_fielded(key):
    skirmish = new(key)
    for aircraft in skirmish.muster.fielded(skirmish.hangar):
        trial = skirmish.trial("red", aircraft)
        assert trial.units[trial.on_side("red")[-1]]["aircraft"] == aircraft


@pytest.mark.parametrize("name", ["No", "null", "007", "a: [b, #c", "Łoś 'x' \"y\"", "12"])
def test_names_come_back_as_typed(name):
    assert saved(new("aces-altitude").with_unit(0, {"name": name})).start.units[0].name == name


def test_the_file_is_tidy():
    assert new("aces-altitude").with_options({"terrain": "lava"}).titled("Hot Air").text == (
        "title: Hot Air\nruleset: aces-altitude\noptions: {terrain: lava}\nunits:\n"
        "  - {side: blue, aircraft: griffon}\n  - {side: red, aircraft: manticore}\n"
    )


def test_units_that_the_map_places_can_be_moved_and_removed(tmp_path):
    save_generated(tmp_path / "field.tmx", "hex", mountains=0, starter=True)
    scenario = load_scenario(tmp_path / "field.tmx")
    skirmish = Skirmish.of(scenario)
    assert skirmish.scenario.start == scenario.start
    start = saved(skirmish.without(3).with_unit(0, {"at": [0, 0]})).start
    assert [unit.side for unit in start.units] == ["blue", "blue", "red"]
    assert start.units[0].hex == (0, 0)


def test_a_smaller_map_keeps_every_unit(tmp_path):
    save_generated(tmp_path / "tiny.tmx", "square", 6, 6)
    before = Skirmish.of(load_scenario("scramble"))
    after = before.on_map(tmp_path / "tiny.tmx")
    assert [unit.name for unit in after.scenario.start.units] == [unit.name for unit in before.scenario.start.units]
    with pytest.raises(FurballError, match="hex grid"):
        new("savage-skies").on_map(tmp_path / "tiny.tmx")


def test_saving_replaces_and_hides_nothing(home):
    saved(new("d20maks"))
    with pytest.raises(FurballError, match="cannot be written"):
        new("aces-energy").titled("Mine").save()
    assert load_scenario("mine").ruleset.key == "d20maks"
    with pytest.raises(FurballError, match="another title"):
        new("d20maks").titled("Scramble")
    assert new("d20maks").titled("../Up: there?").path == home / "maps" / "up-there.yaml"


def test_it_is_saved_beside_aircraft_that_only_lie_there(tmp_path):
    (tmp_path / "kite.yaml").write_text("{name: Kite, ruleset: fate-dogfight}")
    (tmp_path / "windy.yaml").write_text("{title: Windy, ruleset: fate-dogfight, blue: {aircraft: kite}}")
    loaded = saved(Skirmish.of(load_scenario(tmp_path / "windy.yaml")))
    assert (loaded.sources[0].parent, loaded.start.units[0].plane.name) == (tmp_path, "Kite")


@pytest.mark.parametrize("key", ["aces-altitude", "fate-dogfight", "savage-skies", "d20maks"])
def test_an_aircraft_can_be_swapped_again_and_again(key):
    skirmish = new(key)
    aircraft = skirmish.units[0]["aircraft"]
    assert skirmish.swapping(0, aircraft).swapping(0, aircraft).units[0]["aircraft"] == aircraft
