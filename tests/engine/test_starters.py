"""The starters and the schemas."""

import json

import jsonschema
import pytest
import yaml

import engine
from engine.briefing import USUAL_RULESETS
from engine.folders import SHIPPED
from engine.formats import TABLES
from engine.schemas import kinds, schema, schema_path
from engine.starters import write_starter
from tests.rulesets import WITH_DATA_FILES, WITH_STARTERS


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


def validate(path, ruleset, kind):
    published = json.loads(schema_path(ruleset, kind).read_bytes())
    jsonschema.Draft7Validator(published).validate(yaml.load(path.read_bytes(), yaml.CSafeLoader))


@pytest.mark.parametrize("ruleset", WITH_DATA_FILES)
def test_the_published_schemas_are_current(ruleset):
    """`python -m engine.schemas` rewrites them."""
    for kind in kinds(ruleset):
        published = json.loads(schema_path(ruleset, kind).read_bytes())
        jsonschema.Draft7Validator.check_schema(published)
        assert published == json.loads(json.dumps(schema(ruleset, kind)))


@pytest.mark.parametrize("ruleset", WITH_DATA_FILES)
def test_the_shipped_files_fit_the_schemas(ruleset):
    for path in (SHIPPED / "maps" / ruleset).glob("*.yaml"):
        validate(path, ruleset, "scenario")
    for path in (SHIPPED / "aircraft_data" / ruleset).glob("*.yaml"):
        validate(path, ruleset, path.stem if path.stem in TABLES else "aircraft")


@pytest.mark.parametrize("ruleset", WITH_STARTERS)
@pytest.mark.parametrize("kind", ["aircraft", "scenario"])
def test_a_starter_plays_and_fits_the_schema_that_it_names(ruleset, kind):
    path, playable = write_starter(kind, ruleset, "sea, hawk #1")
    scenario = engine.load_scenario(playable.stem)
    assert path in scenario.sources
    assert engine.tally(engine.simulate(scenario, 1, blue="random", red="random")).games == 1
    text = path.read_text(encoding="utf-8")
    assert text.startswith(f"# yaml-language-server: $schema={schema_path(ruleset, kind).as_uri()}\n")
    validate(path, ruleset, kind)
    path.write_text(text + "wings: 2\n", encoding="utf-8")
    with pytest.raises(jsonschema.ValidationError, match="wings"):
        validate(path, ruleset, kind)


@pytest.mark.parametrize("ruleset", ["savage-skies", "d20maks"])
def test_a_new_map_is_listed_and_plays(ruleset):
    write_starter("map", ruleset)
    scenario = engine.load_scenario("my-map")
    assert scenario.ruleset.key == ruleset and engine.Match(scenario, 1).actions()


def test_a_new_map_names_its_ruleset_if_another_is_usual_on_its_grid(monkeypatch):
    monkeypatch.setitem(USUAL_RULESETS, "hex", "d20maks")
    write_starter("map", "savage-skies")
    assert engine.load_scenario("my-map").ruleset.key == "savage-skies"


def test_a_ruleset_with_no_grid_has_no_new_map():
    with pytest.raises(engine.FurballError, match="not played on a map"):
        write_starter("map", "aces-energy")


def test_no_file_is_replaced():
    first = write_starter("scenario").path
    first.write_text("mine")
    assert write_starter("scenario").path.name == "my-scenario-2.yaml"
    with pytest.raises(engine.FileError, match="already exists"):
        write_starter("scenario", name="my-scenario")
    assert first.read_text() == "mine"


def test_a_files_name_goes_where_it_says(tmp_path, home):
    flight = write_starter("aircraft", name="hawk.yaml").playable
    assert (tmp_path / "hawk.yaml").exists() and not home.exists()
    assert engine.load_scenario(flight).start.units[0].craft.name == "Hawk"
