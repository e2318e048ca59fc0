"""AC-289, and campaigns of the user's own."""

import json
import re

import jsonschema
import pytest
import yaml

import engine
from engine.errors import FileError
from engine.folders import SHIPPED
from engine.rulesets.aces_energy.career import gear
from engine.rulesets.aces_energy.career.autopilot import play_campaign
from engine.rulesets.aces_energy.career.campaigns import campaign_files, load_campaign
from engine.rulesets.aces_energy.career.logbook import Logbook
from engine.rulesets.aces_energy.career.sorties import sortie_of
from engine.schemas import schema_path
from tests.engine.aces_energy.career.logbooks import War

EXAMPLE = re.search(r"```yaml\n(.*?)```", (SHIPPED / "docs/campaigns.md").read_text(encoding="utf-8"), re.DOTALL)[1]
SABLE = "Major Sable"


@pytest.fixture
def own(tmp_path, monkeypatch):
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path))
    (tmp_path / "campaigns").mkdir()
    return tmp_path / "campaigns/herring-war.yaml"


@pytest.mark.parametrize(
    ("results", "ending"),
    [
        ("LLLWWWWWWW", "Vanadia Collapses"),
        ("LLLLWWWWWW", "Armistice"),
        ("WWWWWWWLLL", "An Armed Truce"),
        ("WWWWWWLLLL", "Acken Is Annexed"),
        ("WWWLLLLLL", "Acken Is Annexed"),
    ],
)
def test_ac_289_the_endings(results, ending):
    assert War().through(results).career.ending.title == ending


def test_ac_289_a_win_and_a_loss_branch_apart():
    won, lost = War().through("W" * 9), War().through("L" * 9)
    branches = [(a.mission, b.mission) for a, b in zip(won.career.flown, lost.career.flown, strict=True)]
    assert [number for number, (a, b) in enumerate(branches, 1) if a != b] == [3, 5, 7, 9]


def test_ac_289_losses_weigh_on_later_missions():
    war = War().through("LL")
    assert sortie_of(war.career).sitrep.awacs_first
    assert sortie_of(war.through("L").career).pilots[0].cap == 7 - 1
    assert gear.price(war.through("LL").career, 1) == 30
    core = next(each for each in sortie_of(war.through("LLLW").career).roster if each.name == "Core")
    assert (core.hp, core.type.skill) == (4 * 3 + 4, 3 + 1)


def test_ac_289_wins_help_in_later_missions():
    war = War().through("WWWWW").take_off()
    assert war.logbook.sortie.position.pilots[0].energy == 5 + 2 + 1 + 1  # an F-4E, with Quartz and the charts
    sortie = sortie_of(war.through("W").career)
    assert len(sortie.roster) - len(sortie.enemies) == 8 - 2


def test_ac_289_vanadia_answers_a_winning_squadron_alone():
    def last_mission(results):
        sortie = sortie_of(War().through(results).career)
        core = next(each for each in sortie.roster if each.name == "Core")
        return sortie.difficulty, sortie.sitrep.base, sortie.sitrep.clock, core.hp, core.type.evasion

    assert last_mission("WWWWWWWWW") == (4, 7 + 4, 1, 12 + 4, 1)
    assert last_mission("LLLWLLLLW") == (3, 7, 1, 12, 0)


def test_ac_289_the_rival_returns_until_she_is_destroyed():
    war = War().land(units={SABLE: {"status": "destroyed"}}).carry_on()
    assert war.career.rival == "at large"  # the air display's kills are mock ones
    names = [each.name for each in sortie_of(war.through("WWWWW").career).enemies]
    assert SABLE in names and "Ace" in names
    war.land(units={SABLE: {"status": "destroyed"}}).carry_on().through("W")
    assert war.career.rival == "destroyed"
    assert SABLE not in [each.name for each in sortie_of(war.career).roster]


def test_the_example_in_the_docs_is_found_and_flown(own):
    own.write_text(EXAMPLE, encoding="utf-8")
    assert [load_campaign(name)[0].title for name in campaign_files()] == ["The Quartz War", "The Herring War"]
    assert engine.check(own).understood["kind"] == "campaign"
    logbook = Logbook.begin("herring-war", seed=1)
    own.unlink()
    play_campaign(logbook, "random", "random")
    assert logbook.career.ending.victory == logbook.career.flown[1].won


def test_the_schema_fits_both_campaigns():
    validator = jsonschema.Draft7Validator(json.loads(schema_path("aces-energy", "campaign").read_bytes()))
    for text in EXAMPLE, (SHIPPED / "campaigns/quartz-war.yaml").read_bytes():
        assert not list(validator.iter_errors(yaml.load(text, yaml.CSafeLoader)))


@pytest.mark.parametrize(
    ("good", "bad", "told"),
    [
        ("sitrep: patrol", "sitrep: petrol", "Did you mean 'patrol'"),
        ("x: 0.5\n", "x: 1.5\n", "from 0 to 1"),
        ("when: {flag: SHOAL}", "when: {flag: SHOL}", "no mission brings the flag"),
        ("title: Harbour Lights", "title: The Cannery ", "Rename one"),
        ("title: First Blood", "when: {after: a win}\n    title: First Blood", "Remove its 'when'"),
        ("title: Empty Nets,", "title: Empty Nets, when: {after: a loss},", "Remove its 'when'"),
        ("cap: -1", "fuel: -1", "not a key here"),
    ],
)
def test_a_fault_is_told_by_its_line(own, good, bad, told):
    own.write_text(EXAMPLE.replace(good, bad), encoding="utf-8")
    with pytest.raises(FileError, match=told) as refusal:
        engine.check(own)
    assert refusal.value.line == EXAMPLE[: EXAMPLE.index(good)].count("\n") + 1
    with pytest.raises(FileError, match=told):
        load_campaign("herring-war")
