"""A user's own Energy files play, or are refused with the file, the line and the cause."""

import pytest

from engine import FileError, load_scenario, simulate, tally
from engine.catalogue import scenario_files
from engine.hangar import Hangar
from engine.rulesets.aces_energy.setup import Squadron

HEAD = "title: Mine\nruleset: aces-energy\n"
PAIR = "pilots: [shiv, heron]\n"
MISSIONS = [name for name, path in scenario_files().items() if path.parent.name == "aces-energy"]


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Loads a scenario with this text, beside these data files."""
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path))
    (data := tmp_path / "aircraft_data" / "aces-energy").mkdir(parents=True)

    def load(text, **files):
        for name, rows in files.items():
            (data / f"{name}.yaml").write_text(f"# Mine\n{rows}\n")
        (tmp_path / "mine.yaml").write_text(HEAD + text)
        return load_scenario(tmp_path / "mine.yaml")

    return load


def names(scenario):
    return [unit.name for unit in scenario.start.units]


def plays(scenario):
    return tally(simulate(scenario, 1, blue="random", red="random")).games == 1


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("pilots:\n- shiv\n- herron", 5, "'herron' is not a known pilot. Did you mean 'heron'?"),
        ("pilots:\n- shiv\n- {pilot: heron, aircraft: f15a}", 5, "Did you mean 'f-15a'?"),
        ("pilots:\n- shiv\n- {pilot: heron, ordnance: QAM}", 5, "Did you mean 'qaam'?"),
        ("pilots:\n- shiv\n- {pilot: heron, ordinance: qaam}", 5, "Did you mean 'ordnance'?"),
        ("pilots:\n- shiv\n- {aircraft: f-15a}", 5, "'pilot' is missing"),
        (PAIR + "sitrep: escourt", 4, "Did you mean 'escort'?"),
        (PAIR + "options: {difficulty: gail}", 4, "Gale"),
        ("pilots: [shiv]", 3, "2 to 6 pilots, not 1"),
        ("pilots: [shiv, anvil, spanner, static, gauntlet, heron, shiv]", 3, "2 to 6 pilots, not 7"),
        ("sitrep: escort", 1, "2 to 6 pilots, not 0"),
    ],
)
def test_a_mistake_in_a_scenario_is_named(load, text, line, cause):
    with pytest.raises(FileError) as refused:
        load(text)
    assert (refused.value.path.name, refused.value.line) == ("mine.yaml", line)
    assert cause in refused.value.cause


@pytest.mark.parametrize(
    ("table", "row", "cause"),
    [
        ("pilots", "shiv: {name: Shiv, aircraft: f-15a, tactics: [Razorwire]}", "Did you mean 'Razor Wire'?"),
        ("pilots", "shiv: {name: Shiv, aircraft: tornadoe}", "Did you mean 'tornado'?"),
        ("pilots", "shiv: {name: Shiv, aircraft: f-15a, air_ordnance: hpa}", "Did you mean 'hpaa'?"),
        ("pilots", "shiv: {name: Shiv, aircraft: f-15a, nerve: 8}", "from 0 to 7"),
        ("weapons", "mlaa: {name: Mine, against: ground}", "Choose from: air, surface."),
        ("enemies", "fighter: {hp: 5}", "'name' is missing"),
        ("enemies", "fighter: {name: Fighter, points: 2}", "no hit points"),
        ("enemies", "fighter: {name: Flanker, points: 2, hp: 3}", "does not match its key"),
        ("sitreps", "furball: {name: Mine, base: 9, per_pair: [bommer]}", "Did you mean 'bomber'?"),
        ("sitreps", "furball: {name: Mine, base: 9, prize: {unit: tanks, lead: 1}}", "Did you mean 'tank'?"),
        ("sitreps", "furball: {name: Mine, base: 9, ordnance: lbg}", "Did you mean 'lgb'?"),
        ("sitreps", "furball: {name: Mine, base: 9, rule: AE-999}", "is not a known rule"),
        ("sitreps", "furball: {name: Mine, base: 9, task: {name: Look, stat: Nerve, zone: B}}", "Add 'zones: 2'"),
        ("sitreps", f"furball: {{name: Mine, base: 9, extra: [{'aaa, ' * 21}]}}", "at most 20"),
    ],
)
def test_a_mistake_in_a_table_is_named(load, table, row, cause):
    with pytest.raises(FileError) as refused:
        load(PAIR, **{table: row})
    assert (refused.value.path.name, refused.value.line) == (f"{table}.yaml", 2)
    assert cause in refused.value.cause


def test_the_same_pilot_twice_is_numbered(load):
    scenario = load("pilots: [shiv, Shiv]")
    assert names(scenario)[:2] == ["Shiv #1", "Shiv #2"]
    assert plays(scenario)


@pytest.mark.parametrize("callsigns", [("Fighter 1", "Rival"), ("AWACS", "The AWACS"), ("Convoy", "Bomber")])
def test_a_pilot_shares_no_name_with_an_enemy_or_the_ward(load, callsigns):
    seats = "".join(f"- {{pilot: shiv, name: {name}}}\n" for name in callsigns)
    scenario = load(f"sitrep: escort\noptions: {{difficulty: Gale}}\npilots:\n{seats}")
    everyone = [*names(scenario), "Convoy"]
    assert len(set(everyone)) == len(everyone)
    assert plays(scenario)


def test_a_users_row_replaces_one_enemy_and_leaves_the_rest(load):
    scenario = load(PAIR + "sitrep: escort", enemies="Fighter: {name: Fighter, points: 2, hp: 19}")
    assert {enemy.type.name: enemy.hp == 19 for enemy in scenario.start.enemies} == {"Fighter": True, "Bomber": False}
    assert plays(scenario)


def test_a_broken_aircraft_or_pilot_hides_no_other(load):
    load(PAIR, junk="name: [", pilots="owl: {name: Owl, aircraft: junk}\nlark: {name: Lark, aircraft: f-4e}")
    stock = Squadron(Hangar("aces-energy")).stock()
    assert (len(stock.aircraft), len(stock.pilots), stock.pilots[-1].profile.name) == (20, 7, "Lark")
    assert ["junk.yaml" in fault for fault in stock.faults] == [True]


@pytest.mark.parametrize("name", MISSIONS)
def test_the_flight_can_be_recovered_from_a_mission(name):
    start, squadron = load_scenario(name).start, Squadron(Hangar("aces-energy"))
    assert squadron.flown_by(start, squadron.flight_of(start)) == start


def test_a_recovered_flight_keeps_names_and_loads_when_its_row_has_changed(load):
    start = load("pilots: [{pilot: shiv, name: Razor, ordnance: lgb}, heron]").start
    load(PAIR, pilots="heron: {name: Heron, nerve: 7, aircraft: f-5e}")
    squadron = Squadron(Hangar("aces-energy"))
    assert squadron.flown_by(start, squadron.flight_of(start)) == start
