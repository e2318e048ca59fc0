"""The skirmish builder, by mouse and keys."""

import time

import pygame
import pytest

from engine import load_scenario
from engine.simulation import play_out
from game.screens.skirmish import SkirmishScreen, balance
from tests.engine.test_files import AIRCRAFT, write
from tests.game.driver import Driver
from tests.game.test_saving import full_disk


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("FURBALL_HOME", str(tmp_path))
    return tmp_path


class Builder(Driver):
    def __init__(self, ruleset="Savage Skies"):
        super().__init__()
        self.click("Skirmish")
        self.screen = self.app.screen
        self.bench = self.screen.bench
        self.click(f"Ruleset: {ruleset}")

    @property
    def units(self):
        return self.bench.scenario.start.units

    def step(self, title, sign="+"):
        row = next(control.rect for control in self.ui.controls if control.name == title)
        (button,) = (c for c in self.ui.controls if c.name == sign and abs(c.rect.centery - row.centery) < 4)
        self.click_at(button.rect.center)

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)
        self.press("return")

    def take(self, aircraft):
        self.click(f"Bay {aircraft}")
        self.click("Take it")

    def carry(self, start, cell):
        self.drag(start, self.bench.board.view.spot(cell))

    def save_and_fly(self):
        self.click("Save")
        self.type("My Fight")
        assert load_scenario("my-fight") == self.bench.scenario
        self.click("Take off")
        assert self.match.scenario == self.bench.scenario


def test_savage_skies_add_name_drag_and_turn():
    game = Builder()
    game.click("Add to red")
    game.take("he-111")
    game.click("Rename")
    game.type("Fat Hans")
    game.step("Pilot")
    game.carry(game.find("Move Fat Hans").rect.center, (8, 6))
    game.carry(game.find("Turn").rect.center, (5, 9))  # three hexes to the south-west
    unit = game.units[-1]
    assert (unit.name, unit.side, unit.craft.sprite, unit.crew.name) == ("Fat Hans", "red", "he-111", "Legend")
    assert (unit.hex, unit.facing) == ((8, 6), 4)
    game.save_and_fly()


def test_d20maks_on_a_generated_map(home):
    game = Builder("d20MAKS")
    game.click("Choose or generate")
    game.click("Map: Generate")
    game.step("Width", "−")
    game.click("Use this map")
    assert game.bench.scenario.map_path == home / "maps" / "generated-1.tmx"
    assert game.bench.scenario.start.chart.width == 60
    game.step("Altitude")
    pose = game.units[0].pose
    assert pose.z - game.bench.scenario.start.elevation(pose.cell) == 6
    game.save_and_fly()


def test_altitude_crews_and_options():
    game = Builder("Aces High: Altitude")
    game.click("Add to blue")
    game.take("airship-2")
    before = game.units[-1].crew[0].profile.name
    game.step("Pilot")
    assert game.units[-1].crew[0].profile.name != before
    game.click("Show: Options")
    game.click("Target crew: On")
    assert game.bench.scenario.start.options.target_crew
    game.save_and_fly()


def test_energy_flight_and_sitrep():
    game = Builder("Aces High: Energy")
    game.click("Change the flight")
    game.click("Add a pilot")
    game.press("tab", "right", "tab", "right")
    picked = game.app.screen.scenario.start
    game.click("Done")
    assert game.bench.scenario.start == picked
    game.click("Show: Options")
    before = picked.sitrep.name
    game.step("Sitrep")
    assert game.bench.scenario.start.sitrep.name != before
    assert len(game.bench.scenario.start.pilots) == 3
    game.save_and_fly()


def test_fate_aircraft_and_backdrop():
    game = Builder("Fate Dogfight")
    game.click("Select Baron")
    game.click("Swap aircraft")
    game.take("comet")
    game.step("Minions")
    game.click("Choose or generate")
    game.click("Gorge")
    game.click("Use this map")
    assert (game.units[1].plane.sprite, game.units[1].minions) == ("comet", 1)
    assert game.bench.scenario.map_path.name == "gorge.tmx"
    game.save_and_fly()


def test_by_keys_alone():
    game = Builder()
    game.press("h", "right", "return")
    (col, row), facing = game.bench.skirmish.place_of(4), game.units[4].facing
    game.press("e", "up", "up", "g")
    assert game.bench.skirmish.place_of(4) == (col, row - 2)
    assert (game.units[4].side, game.units[4].facing) == ("red", (facing + 1) % 6)
    game.press("delete")
    assert len(game.units) == 4
    game.press("z", "tab")
    assert (len(game.units), game.bench.selected) == (5, 0)


def test_a_held_key_does_not_run_on_into_the_next_screen():
    game = Builder()
    game.press("h")
    enter = {"key": pygame.K_RETURN, "scancode": pygame.KSCAN_RETURN, "mod": 0}
    game.send(pygame.KEYDOWN, **enter)
    game.send(pygame.KEYDOWN, **enter)
    assert (game.app.screen, len(game.units)) == (game.screen, 5)
    game.send(pygame.KEYUP, **enter)
    game.send(pygame.KEYDOWN, **enter)
    assert len(game.match.position.units) == 5


def test_a_refused_change_says_why_and_loses_nothing():
    game = Builder()
    before = game.bench.scenario
    game.carry(game.bench.board.view.spot(game.units[0].hex), game.units[1].hex)
    assert "same hex" in game.bench.refusal
    assert game.find("Message")
    game.press("f2")
    game.type("x" * 50)
    assert "40" in game.app.screen.refusal
    assert game.bench.scenario == before


def test_broken_files_are_named_and_stop_nothing_else(home):
    for name in "savage-skies/spitfire.yaml", "d20maks/dud.yaml":
        (file := home / "aircraft_data" / name).parent.mkdir(parents=True)
        file.write_text("name: [")
    game = Builder()
    assert "spitfire.yaml" in game.bench.refusal
    game.click("Add to blue")
    game.click("Bay dud")
    assert not game.find("Take it").click
    game.take("f-16")
    assert [unit.craft.sprite for unit in game.units[4:]] == ["f-16"]


def test_it_asks_before_replacing_a_file_or_leaving(home):
    (home / "maps").mkdir()
    (file := home / "maps" / "skirmish.yaml").write_text("title: Old\nruleset: fate-dogfight\n")
    game = Builder()
    game.press("c", "escape")
    game.click("Go back")
    game.press("f5", "return")
    game.click("Go back")
    assert "Old" in file.read_text()
    game.press("f5", "return")
    game.click("Replace")
    assert len(load_scenario(file).start.units) == 5
    game.press("escape")
    assert game.screen not in game.app.screens


def test_the_briefing_hands_over_its_scenario():
    game = Driver()
    scenario = load_scenario("convoy").with_options(round_limit=5)
    game.app.open(SkirmishScreen(game.app, scenario))
    game.app.frame(0)
    game.click("Take off")
    assert game.match.scenario.start == scenario.start


def test_balance_counts_real_games_and_stops_when_the_set_up_changes(monkeypatch):
    monkeypatch.setattr(balance, "GAMES", 3)
    game = Builder("Fate Dogfight")
    test = game.screen.balance
    game.click("Test balance")
    while test.running:
        time.sleep(0.05)
        game.app.frame(0)
    winners = [play_out(game.bench.scenario, seed, "veteran", "veteran").outcome.winner for seed in range(3)]
    assert sorted(test.wins.elements(), key=str) == sorted(winners, key=str)
    game.click("Test balance")
    game.step("Minions")
    assert test.stale
    assert not test.running


def test_each_ruleset_has_its_own_changes_to_undo():
    game = Builder()
    game.click("Copy")
    game.click("Ruleset: Aces High: Altitude")
    assert not game.find("Undo").click
    game.click("Ruleset: Savage Skies")
    assert len(game.units) == 5
    game.click("Undo")
    assert len(game.units) == 4


def test_it_follows_an_aircraft_file_as_it_is_saved(home):
    game = Builder()
    file = write(home / "aircraft_data/savage-skies/spitfire.yaml", "name Whirlwind\nmph: 360\n")
    game.app.look_at_files()
    assert "spitfire.yaml, line 1" in game.bench.refusal
    write(file, AIRCRAFT)
    game.app.look_at_files()
    assert (game.units[0].name, game.bench.refusal) == ("Whirlwind #1", "")


def test_closing_the_window_asks_before_a_draft_is_lost():
    game = Builder()
    game.click("Copy")
    game.send(pygame.QUIT)
    assert "Savage Skies has changes" in game.app.screen.paragraphs[0]
    game.send(pygame.QUIT)
    assert not game.app.screens


def test_closing_the_window_tells_of_the_draft_and_of_the_battle_over_it(monkeypatch):
    game = Builder()
    game.click("Copy")
    monkeypatch.setattr("os.fsync", full_disk)
    game.click("Take off")
    game.send(pygame.QUIT)
    draft, battle = game.app.screen.paragraphs
    assert "skirmish" in draft
    assert "No space left" in battle
